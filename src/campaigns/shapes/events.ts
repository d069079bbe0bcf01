/** The facts of a campaign's log. Its state is these and nothing else, so no later change of rules touches the past. */

import { type Static, Type } from '@sinclair/typebox';
import { Bot } from '../../analysis/bots.js';
import { TimeLimit } from '../../matches/clock.js';
import { Bots } from '../../matches/entry.js';
import { ChosenOptions } from '../../rules/state/options.js';
import { RuleId } from '../../rules/state/words.js';
import { TeamSheet } from '../../rules/teams/team-sheet.js';
import { Nullable, noted, Shape, Time, Uuid, variantOf, Words } from '../../shapes/define.js';
import { MatchReceipt, Staff } from './actions.js';
import { FixtureResult, ShirtNumber } from './results.js';
import { FixtureId, NewStage, RoundId, Settings, StageId, TeamId, Tier } from './settings.js';

const PlayerKey = Type.String({ description: 'Tells a player from others who have worn his number.' });

export const RosterPlayer = Shape('RosterPlayer', "A player on a campaign team's books.", {
  id: PlayerKey,
  number: ShirtNumber,
  name: Nullable(Type.String()),
  position: Type.String(),
  advances: Type.Array(Type.String(), { description: 'What his Star Player Rolls gave him.' }),
  rolls: Type.Integer({ description: 'His Star Player Rolls, counting any that gave nothing.' }),
  missing: Type.Boolean({ description: 'Whether he must miss the next match.' }),
});
export type RosterPlayer = Readonly<Static<typeof RosterPlayer>>;

export const StepKind = Words('StepKind', 'What a team may owe after a match.', ['star-roll', 'advance']);

const Step = Shape('TeamStep', 'Something that a team must do before its next match.', {
  id: Type.String(),
  kind: StepKind,
  fixtureId: FixtureId,
  players: Type.Array(PlayerKey, { description: 'Those whom it may concern.' }),
  values: Type.Array(Type.Integer(), { description: 'For an advance: the dice of the roll.' }),
  deadline: noted(Nullable(Time('')), 'When its default is played.'),
});
export type Step = Readonly<Static<typeof Step>>;

const event = variantOf('CampaignEvent');
const teamId = TeamId;
const fixtureId = FixtureId;
const externalId = Nullable(Type.String());
const cause = (causes: string) => Type.String({ description: `One of ${causes}. A later release may add more.` });
const dueTo = { fixtureId: Type.Optional(FixtureId), rule: Type.Optional(RuleId) };
const player = { teamId, playerId: PlayerKey, number: ShirtNumber };
const reason = Type.Optional(Type.String());

export const EVENTS = [
  event('settings-set', 'The settings, from now on.', { settings: Settings }),
  event('campaign-finished', 'The campaign was closed.', {}),
  event('token-reissued', "A team's token was replaced, or the spectators'.", { teamId: Type.Optional(TeamId) }),
  event('rolled', 'Dice were rolled.', {
    for: cause('winnings, star-roll, draft, fan-factor, lot, draw'),
    values: Type.Array(Type.Integer()),
    sides: Type.Integer(),
    teamId: Type.Optional(TeamId),
    playerId: Type.Optional(PlayerKey),
    number: Type.Optional(ShirtNumber),
    needed: Type.Optional(Type.Integer({ description: 'For the Draft: the score that he stays on. 7 is never.' })),
    ...dueTo,
  }),

  event('team-entered', 'A team entered.', { teamId, externalId, bot: Nullable(Bot) }),
  event('sheet-handed-in', 'A team got its roster and staff.', { teamId, sheet: TeamSheet }),
  event('team-dropped', 'A team left.', { teamId }),
  event('team-rejoined', 'A team came back.', { teamId }),
  event('treasury-changed', 'Money came in or went out.', {
    teamId,
    amount: Type.Integer(),
    cause: cause('founding, winnings, wizard, player, staff, adjustment'),
    reason,
    ...dueTo,
  }),
  event('points-adjusted', 'Points were given or taken by hand.', {
    teamId,
    stageId: Nullable(StageId),
    points: Type.Number(),
    reason,
  }),
  event('player-joined', 'A player joined a roster.', {
    teamId,
    player: RosterPlayer,
    cause: cause('hired, raised, rotted, topped-up, corrected'),
    ...dueTo,
  }),
  event('player-left', 'A player left a roster.', {
    ...player,
    cause: cause('died, drafted, fired, corrected'),
    ...dueTo,
  }),
  event('fitness-changed', 'A player must miss the next match, or is fit again.', {
    ...player,
    missing: Type.Boolean(),
    ...dueTo,
  }),
  event('player-advanced', 'A Star Player Roll was added to a player.', {
    ...player,
    advance: noted(Nullable(Type.String()), 'Null where he had no legal choice left.'),
    ...dueTo,
  }),
  event('staff-changed', 'One of the staff came or went.', { teamId, staff: Staff, change: Type.Integer() }),
  event('fan-factor-changed', 'Fan Factor rose or fell.', { teamId, change: Type.Integer(), ...dueTo }),
  event('wizard-booked', 'A wizard was booked for the next match, or no longer is.', {
    teamId,
    booked: Type.Boolean(),
  }),
  event('step-owed', 'A team has a step to take.', { teamId, step: Step }),
  event('step-closed', 'A step was taken, or fell away.', { teamId, stepId: Type.String() }),

  event('stage-added', 'A stage was added.', { stageId: StageId, stage: NewStage }),
  event('stage-seeded', "A stage's teams were fixed, best first.", { stageId: StageId, teams: Type.Array(TeamId) }),
  event('round-paired', 'A round was paired. Its fixtures follow.', {
    stageId: StageId,
    roundId: RoundId,
    number: Type.Integer(),
    tables: Type.Integer({ description: 'Its places in the draw. In a knock-out, some may be empty.' }),
    tier: Nullable(Tier),
    externalId,
    options: ChosenOptions,
  }),
  event('round-redrawn', 'A draw was changed by hand.', { stageId: StageId, roundId: RoundId, number: Type.Integer() }),
  event('fixture-added', 'Two teams are to meet, or one has a bye.', {
    fixtureId,
    stageId: noted(Nullable(StageId), 'Null for a friendly.'),
    roundId: Nullable(RoundId),
    table: Nullable(Type.Integer()),
    home: TeamId,
    away: Nullable(TeamId),
    challenger: noted(Nullable(TeamId), 'The team whose coach asked for it.'),
    externalId,
  }),
  event('fixture-cancelled', 'A fixture was called off.', { fixtureId, home: TeamId, away: Nullable(TeamId) }),
  event('rosters-fixed', 'Both rosters and ratings were fixed for a fixture (CAM-1).', {
    fixtureId,
    ratings: Type.Array(Type.Integer(), { description: 'Home, then away.' }),
  }),
  event('match-opened', "A fixture's match was made.", {
    fixtureId,
    matchId: Uuid("The match's id."),
    options: ChosenOptions,
    bots: Bots,
    clock: Type.Optional(TimeLimit),
    wizards: Type.Array(TeamId, { description: 'The teams that have one.' }),
  }),
  event('result-recorded', 'A fixture got its result, or another in its place.', {
    fixtureId,
    result: FixtureResult,
    receipt: Type.Optional(MatchReceipt),
    reason,
  }),
  event('not-undone', 'Something could not follow a correction.', {
    fixtureId,
    teamId: Type.Optional(TeamId),
    cause: cause('winnings, wizard, roster, fitness, star-roll, draw'),
    amount: Type.Optional(Type.Integer({ description: 'For money: what the team has spent, and still owes.' })),
    detail: Type.String(),
  }),
] as const;

export type CampaignEvent = Static<(typeof EVENTS)[number]>;
export type EventOf<T extends CampaignEvent['type']> = Extract<CampaignEvent, { type: T }>;
