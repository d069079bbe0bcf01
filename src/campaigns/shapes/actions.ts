/** What can be done to a campaign. An action holds all that its entry depends on, so that the entry can be checked. */

import { type Static, Type } from '@sinclair/typebox';
import { Bot } from '../../analysis/bots.js';
import { ClockChoice } from '../../matches/clock.js';
import { TeamChoice } from '../../matches/create.js';
import { ExternalId } from '../../matches/views.js';
import { ChosenOptions } from '../../rules/state/options.js';
import { exactlyOne, Id, Nullable, noted, Shape, Tagged, Text, variantOf, Words } from '../../shapes/define.js';
import { FixtureResult, Report, ShirtNumber } from './results.js';
import {
  ChosenSettings,
  FixtureId,
  MOST_TEAMS,
  NewStage,
  PointsValue,
  RoundId,
  SettingsChange,
  StageId,
  TeamId,
} from './settings.js';

export const Staff = Words('Staff', 'Who may be hired besides players.', [
  'assistant-coach',
  'cheerleader',
  'apothecary',
]);
export type Staff = Static<typeof Staff>;

export const Reason = Text(1000, 'Why. Everyone in the campaign can read it, and it stays in the log.');
const nonce = Type.Optional(Text(200, 'Any text. It goes into the dice, so that the service cannot know them ahead.'));

const teamAction = variantOf('TeamAction');

export const TeamAction = Tagged('TeamAction', 'What a coach does between matches.', [
  teamAction('star-roll', 'Make the Star Player Roll for a player who took part.', { number: ShirtNumber, nonce }),
  teamAction('advance', 'Take what the roll gives. The Draft follows.', {
    advance: Id('A skill id, or ma, st or ag.'),
    nonce,
  }),
  teamAction('hire', 'Hire a rookie. He takes the lowest free number, if none is given.', {
    position: Id("The id of a position in the race's roster."),
    number: Type.Optional(ShirtNumber),
    name: Type.Optional(Text(80, 'His name.')),
  }),
  teamAction('fire', 'Let a player go, with no refund.', { number: ShirtNumber }),
  teamAction('hire-staff', 'Hire one of the staff.', { staff: Staff }),
  teamAction('fire-staff', 'Let one of the staff go, with no refund.', { staff: Staff }),
  teamAction('book-wizard', 'Have a wizard in the next match, if the treasury can pay when it opens.', {}),
  teamAction('cancel-wizard', 'Do without him after all.', {}),
  teamAction('replace-sheet', 'Hand in another team sheet, before the first game.', { team: TeamChoice }),
  teamAction('drop', 'Leave the campaign, and forfeit any fixtures that are still to be played.', {}),
  teamAction('rejoin', 'Come back after a drop. Only an organiser may.', {}),
]);
export type TeamAction = Static<typeof TeamAction>;

export const Entrant = Shape('Entrant', 'A team that enters a campaign.', {
  team: TeamChoice,
  name: Type.Optional(Text(80, "The team's name, in place of the one on its sheet or preset.")),
  externalId: Type.Optional(ExternalId),
  bot: Type.Optional(noted(Bot, 'Set it, and the service plays its matches and takes the default at each step.')),
});
export type Entrant = Static<typeof Entrant>;

export const Pairing = Shape('Pairing', 'Two teams that are to meet.', {
  home: TeamId,
  away: Type.Optional(noted(Nullable(TeamId), 'Null or left out for a bye.')),
  externalId: Type.Optional(ExternalId),
});
export type Pairing = Static<typeof Pairing>;

const Pairings = (description: string) => Type.Array(Pairing, { minItems: 1, maxItems: MOST_TEAMS, description });
const allowRematches = Type.Optional(
  Type.Boolean({ description: 'Whether teams may meet more often than they should.' }),
);

export const NewRound = Shape('NewRound', 'The next round of a stage.', {
  number: Type.Optional(
    Type.Integer({
      minimum: 1,
      maximum: 9999,
      description: 'The round that you mean. It is refused unless it is the next, so two callers make one round.',
    }),
  ),
  fixtures: Type.Optional(Pairings('Your own draw. The service pairs the round if it is left out.')),
  allowRematches,
  externalId: Type.Optional(ExternalId),
  options: Type.Optional(noted(ChosenOptions, "For this round's matches.")),
  matches: Type.Optional(Type.Boolean({ description: 'Whether to make every match too, all or nothing.' })),
  nonce,
});
export type NewRound = Static<typeof NewRound>;

export const Redraw = Shape('Redraw', 'A change to a draw.', {
  fixtures: Pairings("These replace the fixtures that their teams have, and must place those teams' opponents too."),
  allowRematches,
});
export type Redraw = Static<typeof Redraw>;

export const Challenge = Shape('Challenge', 'A fixture outside any round: on a ladder, or a friendly.', {
  home: TeamId,
  away: TeamId,
  stageId: Type.Optional(noted(StageId, 'A ladder. The latest one, if left out.')),
  friendly: Type.Optional(Type.Boolean({ description: 'A friendly changes no standings, roster or treasury.' })),
  externalId: Type.Optional(ExternalId),
});
export type Challenge = Static<typeof Challenge>;

const SideTerms = Shape('SideTerms', "How one side plays a fixture's match.", {
  wizard: Type.Optional(Type.Boolean({ description: 'Whether it hires a wizard. As it has booked, if left out.' })),
  bot: Type.Optional(noted(Bot, 'Set it, and the service plays this side.')),
});

export const MatchTerms = Shape('MatchTerms', "How a fixture's match is played.", {
  home: Type.Optional(SideTerms),
  away: Type.Optional(SideTerms),
  clock: Type.Optional(noted(ClockChoice, "As the campaign's if left out. Only an organiser may choose.")),
});
export type MatchTerms = Static<typeof MatchTerms>;

export const Correction = exactlyOne(
  Shape('Correction', 'Another `result` in place of the one that stands, or `void`.', {
    result: Type.Optional(Report),
    void: Type.Optional(
      Type.Unsafe<true>({
        type: 'boolean',
        enum: [true],
        description: 'Takes the result away. The fixture may be played again.',
      }),
    ),
    reason: Reason,
  }),
  'result',
  'void',
);
export type Correction = Static<typeof Correction>;

export const Adjustment = Shape('Adjustment', 'Points or money given or taken by hand.', {
  points: Type.Optional(PointsValue('Added to its points. Below zero for a penalty.')),
  stageId: Type.Optional(
    noted(StageId, "The stage that the points count in. The team's latest that has begun, if left out."),
  ),
  treasury: Type.Optional(Type.Integer({ minimum: -1e7, maximum: 1e7, description: 'Added to its treasury.' })),
  reason: Reason,
});
export type Adjustment = Static<typeof Adjustment>;

export const SheetRow = Shape('ResultRow', 'One row of a sheet of results.', {
  row: Type.Integer(),
  round: Type.Optional(Type.Integer()),
  home: TeamId,
  away: Nullable(TeamId),
  report: Type.Optional(noted(Report, 'Left out where the game has not been played.')),
});
export type SheetRow = Static<typeof SheetRow>;

export const MatchReceipt = Shape('MatchReceipt', "The entry of a match's log that a result was read from.", {
  seq: Type.Integer(),
  hash: Type.String(),
});

const action = variantOf('CampaignAction');

export const CampaignAction = Tagged('CampaignAction', 'What an entry of a campaign records.', [
  action('create-campaign', 'The campaign was made.', { settings: ChosenSettings }),
  action('change-settings', 'Its settings were changed.', { change: SettingsChange }),
  action('finish-campaign', 'It was closed.', {}),
  action('enter-teams', 'Teams entered.', { entrants: Type.Array(Entrant) }),
  action('manage-team', 'A coach, or the deadline, acted for a team.', { teamId: TeamId, action: TeamAction }),
  action('adjust-team', 'Points or money were changed by hand.', { teamId: TeamId, adjustment: Adjustment }),
  action('reissue-token', "A team's token was replaced, or the spectators'.", { teamId: Type.Optional(TeamId) }),
  action('add-stage', 'A stage was added.', { stage: NewStage }),
  action('pair-round', 'A round was paired.', { stageId: StageId, round: NewRound }),
  action('redraw-round', 'A draw was changed by hand.', { roundId: RoundId, redraw: Redraw }),
  action('add-fixture', 'A challenge or a friendly was arranged.', { challenge: Challenge }),
  action('cancel-fixture', 'A challenge or a friendly was called off.', { fixtureId: FixtureId }),
  action('open-match', "A fixture's match was made.", { fixtureId: FixtureId, terms: MatchTerms }),
  action('take-result', "A fixture's match ended, or was ruled on.", {
    fixtureId: FixtureId,
    receipt: MatchReceipt,
    result: FixtureResult,
  }),
  action('report-result', 'A result was reported.', { fixtureId: FixtureId, report: Report }),
  action('import-results', 'A sheet of results was taken in.', { stageId: StageId, rows: Type.Array(SheetRow) }),
  action('correct-result', 'A result was changed or voided.', { fixtureId: FixtureId, correction: Correction }),
]);
export type CampaignAction = Static<typeof CampaignAction>;

export const Actor = Shape('CampaignActor', 'Who made an entry.', {
  kind: Words('CampaignActorKind', 'The service brings in the results of matches. The clock plays defaults.', [
    'organiser',
    'commissioner',
    'coach',
    'bot',
    'clock',
    'service',
  ]),
  teamId: noted(Nullable(TeamId), 'The team of a coach or bot.'),
});
export type Actor = Static<typeof Actor>;
