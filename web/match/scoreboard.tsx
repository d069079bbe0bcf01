import type { VNode } from 'preact';
import { SIDES, type Side, type View } from '../common/api.js';
import { titleCase } from '../common/words.js';

const HALVES = ['First half', 'Second half'];

export function Scoreboard({ view }: { view: View }): VNode {
  const { state, result } = view;
  const period = result ? 'Full time' : state.phase === 'pre-match' ? 'Pre-match' : HALVES[state.half - 1];
  return (
    <section class="scoreboard" aria-label="Scoreboard">
      {SIDES.map((side) => (
        <TeamScore key={side} side={side} view={view} />
      ))}
      <div class="score">
        <h1>
          {result?.score.home ?? state.home.score}
          <span>–</span>
          {result?.score.away ?? state.away.score}
        </h1>
        <p>
          {period ?? 'Overtime'} · {titleCase(state.weather)}
          {view.dice.mode !== 'fair' && ` · ${titleCase(view.dice.mode)} dice`}
        </p>
      </div>
    </section>
  );
}

function TeamScore({ side, view }: { side: Side; view: View }): VNode {
  const { name, race, turn } = view.state[side];
  const turns = Array.from({ length: view.state.options.turnsPerHalf }, (_, index) => index + 1);
  const coach = view.seat === side ? 'you' : view.bots[side] && `${view.bots[side]} bot`;
  return (
    <div class={`team ${side} ${view.decision?.side === side ? 'deciding' : ''}`}>
      <h2 title={name}>{name}</h2>
      <p>{[titleCase(race), side, coach].filter(Boolean).join(' · ')}</p>
      <div class="turns" role="img" aria-label={`Turn ${turn} of ${turns.length}`}>
        {turns.map((each) => (
          <i key={each} class={each === turn ? 'now' : each < turn ? 'past' : ''}>
            {each}
          </i>
        ))}
      </div>
    </div>
  );
}
