/** Turns one action into its events, or refuses it. It is pure, so an export can be checked by running it again. */
import { limitOf } from '../../matches/clock.js';
import { rulesetOf } from '../../rules/rulesets/rulesets.js';
import type { CampaignAction, TeamAction } from '../shapes/actions.js';
import type { ChosenSettings, Settings, SettingsChange } from '../shapes/settings.js';
import { record } from './aftermath.js';
import { addFixture, cancelFixture, openMatch } from './fixtures.js';
import { type Occasion, Office, unfit } from './office.js';
import { layered } from './options.js';
import { correctResult, reportResult } from './reports.js';
import { importResults } from './result-sheet.js';
import { pairRound, redrawRound } from './rounds.js';
import { fixtureOf, isLive, newSeason, type Season } from './season.js';
import { addStage } from './stages.js';
import { adjustTeam, enterTeam, manageTeam } from './teams.js';

/** What may still be done once a campaign is finished: putting the record right, and the steps that that brings. */
const AFTER_THE_END: readonly (CampaignAction | TeamAction)['type'][] = [
  'correct-result',
  'take-result',
  'adjust-team',
  'reissue-token',
  'star-roll',
  'advance',
];

function changed(settings: Settings, { points, walkovers, unset = [], ...rest }: SettingsChange): Settings {
  const { win = 3, draw = 1, loss = 0 } = points ?? {};
  const usual = {
    win,
    draw,
    loss,
    bye: win,
    concessionWin: win,
    concessionLoss: loss,
    forfeitWin: win,
    forfeitLoss: loss,
  };
  const next = {
    ...settings,
    ...rest,
    ...(points && { points: { ...usual, ...points } }),
    ...(walkovers && { walkovers: { bye: 2, forfeit: 2, ...walkovers } }),
  };
  for (const name of unset) {
    if (rest[name]) throw unfit(`\`${name}\` cannot be both set and unset. Leave one out.`);
    delete next[name];
  }
  layered(rulesetOf(next.ruleset), next.options);
  if (next.clock) limitOf(next.clock);
  return next;
}

function settingsOf({ ruleset: id, progression, ...chosen }: ChosenSettings): Settings {
  const ruleset = rulesetOf(id);
  const hasCampaigns = !ruleset.teams.buysRerolls;
  if (progression === 'campaign' && !hasCampaigns)
    throw unfit(`The ${ruleset.id} ruleset has no campaign rules. Choose \`resurrection\`.`);
  const usual: Omit<Settings, 'points' | 'walkovers'> = {
    name: chosen.name,
    ruleset: ruleset.id,
    progression: progression ?? (hasCampaigns ? 'campaign' : 'resurrection'),
    options: {},
    bonuses: [],
    tieBreakers: ['opponents-points', 'net-touchdowns', 'net-casualties', 'lot'],
    casualties: 'caused',
    starRoll: 'two-d6',
    fanFactorRoll: false,
    stepHours: 0,
    coachesReport: false,
  };
  return changed(usual as Settings, { points: {}, walkovers: {}, ...chosen });
}

export function decide(season: Season | undefined, action: CampaignAction, occasion: Occasion): Office {
  if (action.type === 'create-campaign') {
    const settings = settingsOf(action.settings);
    const office = new Office(newSeason(settings), occasion);
    office.emit({ type: 'settings-set', settings });
    return office;
  }
  if (!season) throw new Error('a campaign must begin with its creation');
  if (season.finished && !AFTER_THE_END.includes(action.type === 'manage-team' ? action.action.type : action.type))
    throw unfit('The campaign is finished. Only its results can still be corrected.');
  const office = new Office(season, occasion);
  carryOut(office, action);
  return office;
}

function carryOut(office: Office, action: Exclude<CampaignAction, { type: 'create-campaign' }>): unknown {
  const { season } = office;
  switch (action.type) {
    case 'change-settings':
      return office.emit({ type: 'settings-set', settings: changed(season.settings, action.change) });
    case 'finish-campaign': {
      const live = [...season.fixtures.values()].find(isLive);
      if (live) throw unfit(`Match ${live.matchId} is still being played. Let it end, or rule on it.`);
      return office.emit({ type: 'campaign-finished' });
    }
    case 'reissue-token':
      return office.emit({ type: 'token-reissued', ...(action.teamId && { teamId: action.teamId }) });
    case 'enter-teams':
      return action.entrants.map((entrant) => enterTeam(office, entrant));
    case 'manage-team':
      return manageTeam(office, action.teamId, action.action);
    case 'adjust-team':
      return adjustTeam(office, action.teamId, action.adjustment);
    case 'add-stage':
      return addStage(office, action.stage);
    case 'pair-round':
      return pairRound(office, action.stageId, action.round);
    case 'redraw-round':
      return redrawRound(office, action.roundId, action.redraw);
    case 'add-fixture':
      return addFixture(office, action.challenge);
    case 'cancel-fixture':
      if (fixtureOf(season, action.fixtureId).roundId)
        throw unfit('It is part of a round. Redraw that, or forfeit it.');
      return cancelFixture(office, action.fixtureId);
    case 'open-match':
      return openMatch(office, action.fixtureId, action.terms);
    case 'take-result':
      return record(office, action.fixtureId, action.result, { receipt: action.receipt });
    case 'report-result':
      return reportResult(office, action.fixtureId, action.report);
    case 'import-results':
      return importResults(office, action.stageId, action.rows);
    case 'correct-result':
      return correctResult(office, action.fixtureId, action.correction);
  }
}
