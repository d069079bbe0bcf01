import type { Answering, Asked } from './answering.js';
import { FreeAnswer } from './free-answer.js';
import { PlayPicker } from './play-picker.js';
import { TableDice } from './table-dice.js';
import { useOptions } from './use-options.js';
import { useSetup } from './use-setup.js';

/** The options answer every decision. Where they are only samples, an editor offers the rest. */
export function useAnswering(asked: Asked): Answering {
  const { board, controls } = useOptions(asked);
  const setup = useSetup(asked);
  const { decision, send } = asked;
  if (!decision) return { board, controls: null };
  if (setup) return setup;
  if (decision.exhaustive !== false) return { board, controls };

  const sample = decision.options?.[0]?.action;
  if (decision.dice) return { board, controls: <TableDice key={asked.view.seq} asked={asked} dice={decision.dice} /> };
  if (sample?.type === 'pick-play') return { board, controls: <PlayPicker asked={asked} sample={sample.plays} /> };
  return {
    board,
    controls: (
      <>
        {controls}
        <FreeAnswer decision={decision} send={send} />
      </>
    ),
  };
}
