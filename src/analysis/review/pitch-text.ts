/** The pitch for a terminal or a forum post, in a font of fixed width. */

import { onLineOfScrimmage, wideZoneOf } from '../../rules/pitch/pitch.js';
import { type Square, same, show } from '../../rules/pitch/square.js';
import { everyone } from '../../rules/state/board.js';
import type { State } from '../../rules/state/state.js';
import { SIDES, type Side, type Status } from '../../rules/state/words.js';
import { dugoutOf, looseBall, pitchOf, type Scene, scoreOf, situationOf, standingOf } from './scene.js';
import { oneLine, words } from './sentences.js';

const KEY = [
  'H home, A away, * ball, / prone, x stunned, (*) where the kick will land',
  '# end zone, | line of scrimmage, - wide zone. Columns are x, rows are y.',
];
const POSTURES: Partial<Record<Status, string>> = { prone: '/', stunned: 'x' };

function ground(state: State, square: Square): string {
  const pitch = pitchOf(state);
  if (square.x === 0 || square.x === pitch.length - 1) return '#';
  if (SIDES.some((side) => onLineOfScrimmage(pitch, side, square))) return '|';
  return wideZoneOf(pitch, square) ? '-' : '.';
}

function cell(state: State, square: Square): string {
  const player = everyone(state).find(({ at }) => same(at, square));
  if (player) {
    const mark = state.ball.carrier === player.id ? '*' : (POSTURES[player.status] ?? '');
    return `${player.side === 'home' ? 'H' : 'A'}${player.number}${mark}`;
  }
  if (same(looseBall(state), square)) return '*';
  return same(state.ball.landing, square) ? '(*)' : ground(state, square);
}

function row(label: string, cells: readonly string[]): string {
  return `${label.padStart(2)} ${cells.map((each) => (each.length < 3 ? ` ${each}` : each).padEnd(4)).join('')}`.trimEnd();
}

function ballOf({ ball }: State): string {
  if (ball.carrier) return `${ball.carrier} has the ball.`;
  if (ball.at) return `The ball is loose in ${show(ball.at)}.`;
  return ball.landing ? `The kick is in the air, heading for ${show(ball.landing)}.` : 'The ball is not in play.';
}

function dugout(state: State, side: Side): string[] {
  const boxes = dugoutOf(state[side]).filter(({ players }) => players.length > 0);
  const lines = boxes.map(({ label, players }) => {
    const named = players.map(({ id, status }) =>
      label === 'Casualties' || label === 'Out for now' ? `${id} (${words(status)})` : id,
    );
    return `  ${label}: ${named.join(', ')}`;
  });
  return [`Dugout of ${side} (${standingOf(state[side])})${lines.length > 0 ? '' : ': empty'}`, ...lines];
}

export function pitchAsText({ seq, state, headline, happened, waiting, options }: Scene): string {
  const { length, width } = pitchOf(state);
  const xs = Array.from({ length }, (_, x) => x);
  const score = scoreOf(state);
  const lines = [
    `Home: ${state.home.name} ${score.home} - ${score.away} Away: ${state.away.name}`,
    `${situationOf(state)}.`,
    '',
    row('', xs.map(String)),
    ...Array.from({ length: width }, (_, y) =>
      row(
        String(y),
        xs.map((x) => cell(state, { x, y })),
      ),
    ),
    '',
    ...KEY,
    '',
    ballOf(state),
    ...SIDES.flatMap((side) => dugout(state, side)),
    '',
    `Entry ${seq}. ${headline}`,
    ...happened.map((line) => `  ${line}`),
    ...(waiting ? [waiting] : []),
    ...options.map((option) => `  - ${option}`),
  ];
  return `${lines.map(oneLine).join('\n')}\n`;
}
