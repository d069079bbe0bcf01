/** What an organiser chooses for a campaign and its stages. */

import { type Static, Type } from '@sinclair/typebox';
import { ClockChoice } from '../../matches/clock.js';
import { ExternalId } from '../../matches/views.js';
import { RulesetId } from '../../rules/rulesets/rulesets.js';
import { ChosenOptions } from '../../rules/state/options.js';
import { noted, Shape, Text, Uuid, Words } from '../../shapes/define.js';

export const MOST_TEAMS = 512;

export const TeamId = Uuid("A team's id.");
export const StageId = Uuid("A stage's id.");
export const RoundId = Uuid("A round's id.");
export const FixtureId = Uuid("A fixture's id.");

export const PointsValue = (description: string) =>
  Type.Number({ minimum: -10_000, maximum: 10_000, multipleOf: 0.25, description });

const Points = Shape('Points', 'What each result is worth.', {
  win: PointsValue('3 if left out.'),
  draw: PointsValue('1 if left out.'),
  loss: PointsValue('0 if left out.'),
  bye: PointsValue('As a win if left out. Sitting a round of a round robin out is worth nothing.'),
  concessionWin: PointsValue('As a win if left out.'),
  concessionLoss: PointsValue('As a loss if left out.'),
  forfeitWin: PointsValue('As a win if left out.'),
  forfeitLoss: PointsValue('As a loss if left out.'),
});

const Bonus = Shape('Bonus', 'Extra points for a game that was played.', {
  for: Words('BonusKind', 'Scoring or causing at least `count`, or letting in or losing by at most `count`.', [
    'touchdowns',
    'casualties',
    'touchdowns-against',
    'narrow-loss',
  ]),
  count: Type.Integer({ minimum: 0, maximum: 99 }),
  points: PointsValue('What it is worth.'),
});
export type Bonus = Static<typeof Bonus>;

export const TieBreaker = Words('TieBreaker', 'A way to part teams that are level on points. Higher is better.', [
  'opponents-points',
  'net-touchdowns',
  'net-casualties',
  'net-total',
  'touchdowns',
  'casualties',
  'wins',
  'head-to-head',
  'lot',
]);
export type TieBreaker = Static<typeof TieBreaker>;

const Credit = (description: string) => Type.Integer({ minimum: 0, maximum: 99, description });

const Walkovers = Shape('Walkovers', 'The touchdowns, to none, that the winner is credited with.', {
  bye: Credit('2 if left out.'),
  forfeit: Credit('2 if left out.'),
  concession: Type.Optional(Credit('The least that the winner gets. If left out, the score stays as played.')),
});

/** These may be changed at any time. Standings follow, and the rest holds from then on. */
const CHANGEABLE = {
  name: Text(120, "The campaign's name."),
  options: noted(ChosenOptions, 'For every match. A stage, and then a round, may override them.'),
  points: Points,
  bonuses: Type.Array(Bonus, { maxItems: 16 }),
  tieBreakers: Type.Array(TieBreaker, {
    maxItems: 9,
    uniqueItems: true,
    description: "In order. Opponents' points, net touchdowns, net casualties and lot, if left out.",
  }),
  walkovers: Walkovers,
  casualties: Words(
    'CasualtyCount',
    "Which of an opponent's casualties count: those that the team caused (the default), blocks only, or all.",
    ['caused', 'blocks', 'all'],
  ),
  starRoll: Words('StarRollDice', 'CAM-7: two dice (the default), or one that always gives a skill.', ['two-d6', 'd6']),
  fanFactorRoll: Type.Boolean({ description: 'CAM-9: whether Fan Factor is rolled for after each match.' }),
  stepHours: Type.Number({
    minimum: 0,
    maximum: 8760,
    description: 'The time for a step after a match, before its default is played. 0, the default, is no limit.',
  }),
  clock: Type.Optional(
    noted(ClockChoice, 'For every match that is played here. There is no time limit if it is left out.'),
  ),
  coachesReport: Type.Boolean({ description: 'Whether a team token may report the result of its own fixture.' }),
};

const FIXED = {
  ruleset: RulesetId,
  progression: Words(
    'Progression',
    'Whether rosters change from match to match, or are reset after each. Classic teams can only be reset.',
    ['campaign', 'resurrection'],
  ),
};

export const Settings = Shape('CampaignSettings', "Every one of a campaign's settings.", { ...CHANGEABLE, ...FIXED });
export type Settings = Static<typeof Settings>;

const CHOSEN = {
  ...Type.Partial(Type.Object(CHANGEABLE)).properties,
  points: Type.Optional(Shape('ChosenPoints', 'What each result is worth.', Type.Partial(Points).properties)),
  walkovers: Type.Optional(Shape('ChosenWalkovers', Walkovers.description ?? '', Type.Partial(Walkovers).properties)),
};

export const SettingsChange = Shape('SettingsChange', 'The settings to replace. Each is replaced whole.', {
  ...CHOSEN,
  unset: Type.Optional(
    Type.Array(Words('OptionalSetting', 'A setting that a campaign may be without.', ['clock']), {
      maxItems: 16,
      description: 'The settings to take away.',
    }),
  ),
});
export type SettingsChange = Static<typeof SettingsChange>;

export const ChosenSettings = Shape('ChosenSettings', 'The settings of a new campaign.', {
  ...CHOSEN,
  ...Type.Partial(Type.Object(FIXED)).properties,
  name: CHANGEABLE.name,
});
export type ChosenSettings = Static<typeof ChosenSettings>;

export const Format = Words('StageFormat', 'How a stage is paired.', ['ladder', 'round-robin', 'swiss', 'knockout']);

export const NewStage = Shape('NewStage', 'A stage to add. Its teams are every team, unless it says otherwise.', {
  format: Format,
  name: Type.Optional(Text(120, 'Its name.')),
  externalId: Type.Optional(ExternalId),
  legs: Type.Optional(Type.Integer({ minimum: 1, maximum: 2, description: '2 for a double round robin.' })),
  rounds: Type.Optional(Type.Integer({ minimum: 1, maximum: 99, description: 'The last round of a Swiss stage.' })),
  teams: Type.Optional(
    Type.Array(TeamId, { minItems: 2, maxItems: MOST_TEAMS, uniqueItems: true, description: 'Its teams, best first.' }),
  ),
  top: Type.Optional(
    Type.Integer({ minimum: 2, maximum: MOST_TEAMS, description: 'How many teams go through from the standings.' }),
  ),
  from: Type.Optional(noted(StageId, 'The stage whose standings pick and seed it. The one before, if left out.')),
  options: Type.Optional(noted(ChosenOptions, 'For its matches. A knock-out has overtime unless this says not.')),
  semiFinal: Type.Optional(noted(ChosenOptions, "For a knock-out's semi-finals.")),
  final: Type.Optional(noted(ChosenOptions, "For a knock-out's final.")),
});
export type NewStage = Static<typeof NewStage>;

export const Tier = Words('RoundTier', 'The last rounds of a knock-out.', ['semi-final', 'final']);
export type Tier = Static<typeof Tier>;
