import { type Static, Type } from '@sinclair/typebox';
import { Side } from '../../rules/state/words.js';
import { Id, Nullable, noted, Shape, Time, Words } from '../../shapes/define.js';

export const ShirtNumber = Type.Integer({ minimum: 0, maximum: 99, description: 'A shirt number.' });
const Tally = (description: string) => Type.Integer({ minimum: 0, maximum: 999, description });
const Shirts = (description: string) => Type.Array(ShirtNumber, { maxItems: 99, description });

const Casualty = Shape('Casualty', "One of the other team's casualties.", {
  cause: Id('What did it, such as block, foul, crowd, dodge or rush.'),
  by: Type.Optional(noted(ShirtNumber, 'The player of this team who did it.')),
});
export type Casualty = Static<typeof Casualty>;

const LastingInjury = Shape('LastingInjury', 'How a player ended the match.', {
  number: ShirtNumber,
  injury: Words('CasualtyKind', 'Badly hurt has no effect after the match.', [
    'badly-hurt',
    'seriously-injured',
    'dead',
  ]),
  fate: Type.Optional(
    Words('Fate', 'What the other team made of a dead player: a Zombie (CAM-12) or a Beastman (CAM-13).', [
      'raised',
      'rotted',
    ]),
  ),
});
export type LastingInjury = Static<typeof LastingInjury>;

export const SideResult = Shape('SideResult', "One team's part in a result.", {
  touchdowns: Tally('The touchdowns that it scored.'),
  casualties: Tally("The other team's casualties. As many as `inflicted` lists, if left out."),
  scorers: Shirts('Who scored, once for each touchdown that is known.'),
  inflicted: Type.Array(Casualty, { maxItems: 99, description: 'Those of `casualties` whose cause is known.' }),
  tookPart: Shirts('Who was on the pitch. Every fit player, if left out.'),
  injuries: Type.Array(LastingInjury, { maxItems: 99, description: 'What became of its own players.' }),
  wizard: Type.Boolean({ description: 'Whether it hired one.' }),
});
export type SideResult = Static<typeof SideResult>;

const SideReport = Shape('SideReport', "One team's part in a game that was played on a table.", {
  ...Type.Partial(SideResult).properties,
  touchdowns: SideResult.properties.touchdowns,
});
export type SideReport = Static<typeof SideReport>;

const excused = Type.Boolean({ description: 'END-7: the coach who conceded could not field three players.' });

export const Report = Shape('ResultReport', 'A result from a table. It needs both sides, unless it is a forfeit.', {
  home: Type.Optional(SideReport),
  away: Type.Optional(SideReport),
  winner: Type.Optional(noted(Side, 'Who won the roll-off, where the scores are level and there must be a winner.')),
  conceded: Type.Optional(noted(Side, 'Who conceded.')),
  excused: Type.Optional(excused),
  forfeited: Type.Optional(Words('Forfeiter', 'Who did not turn up.', ['home', 'away', 'both'], 'final')),
  playedAt: Type.Optional(Time('When it was played. Now, if left out.')),
});
export type Report = Static<typeof Report>;

export const FixtureResult = Shape('FixtureResult', 'How a fixture ended.', {
  kind: Words('FixtureResultKind', 'How it came about. A friendly and a void result count for nothing.', [
    'played',
    'conceded',
    'awarded',
    'forfeit',
    'bye',
    'friendly',
    'void',
  ]),
  reported: Type.Boolean({ description: "True if it is somebody's word, and no match log stands behind it." }),
  winner: noted(Nullable(Side), 'Null for a draw, and where both teams forfeited.'),
  excused,
  playedAt: Time('When it was played.'),
  home: SideResult,
  away: SideResult,
});
export type FixtureResult = Static<typeof FixtureResult>;

/** Whether the teams took the field in a game that counts. */
export function wasPlayed(result: FixtureResult | null): result is FixtureResult {
  return result?.kind === 'played' || result?.kind === 'conceded' || result?.kind === 'awarded';
}

export const NO_PART: SideResult = {
  touchdowns: 0,
  casualties: 0,
  scorers: [],
  inflicted: [],
  tookPart: [],
  injuries: [],
  wizard: false,
};

export function unplayed(kind: 'forfeit' | 'bye' | 'void', winner: Side | null, playedAt: string): FixtureResult {
  return { kind, reported: false, winner, excused: false, playedAt, home: NO_PART, away: NO_PART };
}
