import type { VNode } from 'preact';
import type { State } from '../common/api.js';
import { findPlayer, nameOf } from '../common/words.js';

/** One of the service's sentences, with each player's id shown as his number and name. */
export function Told({ text, state }: { text: string; state: State }): VNode {
  return (
    <>
      {text.split(/\b((?:home|away)-\d+)\b/).map((part) => {
        const player = findPlayer(state, part);
        return player ? <b class={`who ${player.side}`}>{nameOf(player)}</b> : part;
      })}
    </>
  );
}
