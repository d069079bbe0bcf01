import { sum } from '../../rules/referee/dice.js';
import type { TeamSheet } from '../../rules/teams/team-sheet.js';
import type { CampaignEvent, RosterPlayer } from '../shapes/events.js';
import {
  type Account,
  type Fixed,
  type Fixture,
  fixtureOf,
  isFriendly,
  type Season,
  type Squad,
  type Stage,
  sideOf,
  stageOf,
  type Team,
  teamOf,
} from './season.js';

const STAFF_COUNTS = { 'assistant-coach': 'assistantCoaches', cheerleader: 'cheerleaders' } as const;

function squadOf(sheet: TeamSheet, seq: number): Omit<Squad, 'treasury'> {
  const { name, race, fanFactor = 1, apothecary = false, assistantCoaches = 0, cheerleaders = 0, rerolls = 0 } = sheet;
  const players = sheet.players.map(({ number, name = null, position, advances = [] }) => {
    return { id: `${seq}-${number}`, number, name, position, advances, rolls: advances.length, missing: false };
  });
  return { name, race, fanFactor, apothecary, assistantCoaches, cheerleaders, rerolls, players };
}

const NEW_TEAM = {
  ...squadOf({ name: '', race: '', players: [] }, 0),
  treasury: 0,
  lot: 0,
  dropped: false,
  wizardBooked: false,
  owes: [],
  departed: [],
  adjustments: [],
  granted: 0,
  lastFixture: null,
  generation: 0,
};

/** Applies one event of entry `seq`. It runs no rule. */
export function evolve(season: Season, event: CampaignEvent, seq: number): void {
  const team = (id: string, change: (was: Team) => Partial<Team>): void => {
    const was = teamOf(season, id);
    season.teams.set(id, { ...was, ...change(was), seq });
  };
  const player = (of: { teamId: string; playerId: string }, change: (was: RosterPlayer) => Partial<RosterPlayer>) =>
    team(of.teamId, ({ players }) => ({
      players: players.map((each) => (each.id === of.playerId ? { ...each, ...change(each) } : each)),
    }));
  const stage = (id: string, change: (was: Stage) => Partial<Stage>): void => {
    const was = stageOf(season, id);
    season.stages.set(id, { ...was, ...change(was) });
  };
  const fixture = (id: string, change: (was: Fixture) => Partial<Fixture>): void => {
    const was = fixtureOf(season, id);
    season.fixtures.set(id, { ...was, ...change(was) });
  };
  const account = (of: { teamId?: string; fixtureId?: string }, change: (was: Account) => Partial<Account>): void => {
    if (!of.fixtureId) return;
    fixture(of.fixtureId, (was) => {
      const [side, { fixed }] = [sideOf(was, of.teamId ?? null), was];
      if (!side || !fixed) return {};
      const { account: before } = fixed[side];
      return { fixed: { ...fixed, [side]: { ...fixed[side], account: { ...before, ...change(before) } } } };
    });
  };

  switch (event.type) {
    case 'settings-set':
      season.settings = event.settings;
      break;
    case 'campaign-finished':
      season.finished = true;
      break;
    case 'token-reissued':
      if (event.teamId) team(event.teamId, ({ generation }) => ({ generation: generation + 1 }));
      else season.generation += 1;
      break;
    case 'rolled':
      if (event.for === 'lot' && event.teamId) team(event.teamId, () => ({ lot: sum(event.values) }));
      if (event.for === 'winnings') account(event, () => ({ winningsDie: sum(event.values) }));
      if (event.for === 'fan-factor') account(event, () => ({ fanFactorDie: sum(event.values) }));
      break;
    case 'team-entered':
      season.teams.set(event.teamId, {
        ...NEW_TEAM,
        id: event.teamId,
        externalId: event.externalId,
        bot: event.bot,
        seq,
      });
      break;
    case 'sheet-handed-in':
      team(event.teamId, () => squadOf(event.sheet, seq));
      break;
    case 'team-dropped':
    case 'team-rejoined':
      team(event.teamId, () => ({ dropped: event.type === 'team-dropped' }));
      break;
    case 'treasury-changed':
      team(event.teamId, ({ treasury }) => ({ treasury: treasury + event.amount }));
      if (event.cause === 'adjustment') team(event.teamId, ({ granted }) => ({ granted: granted + event.amount }));
      if (event.cause === 'winnings') account(event, ({ winnings }) => ({ winnings: winnings + event.amount }));
      if (event.cause === 'wizard') account(event, ({ wizard }) => ({ wizard: wizard + event.amount }));
      break;
    case 'points-adjusted':
      team(event.teamId, ({ adjustments }) => ({ adjustments: [...adjustments, event] }));
      break;
    case 'player-joined':
      team(event.teamId, ({ players, departed }) => ({
        players: [...players, event.player].sort((a, b) => a.number - b.number),
        departed: departed.filter((each) => each.player.id !== event.player.id),
      }));
      break;
    case 'player-left':
      team(event.teamId, ({ players, departed }) => {
        const { playerId, cause, fixtureId } = event;
        const gone = players.filter(({ id }) => id === playerId).map((each) => ({ player: each, cause, fixtureId }));
        return { players: players.filter(({ id }) => id !== playerId), departed: [...departed, ...gone] };
      });
      break;
    case 'fitness-changed':
      player(event, () => ({ missing: event.missing }));
      break;
    case 'player-advanced':
      player(event, ({ advances, rolls }) => ({
        advances: event.advance === null ? advances : [...advances, event.advance],
        rolls: rolls + 1,
      }));
      account(event, () => ({ star: event.playerId }));
      break;
    case 'staff-changed':
      team(event.teamId, (was) => {
        if (event.staff === 'apothecary') return { apothecary: event.change > 0 };
        return { [STAFF_COUNTS[event.staff]]: was[STAFF_COUNTS[event.staff]] + event.change };
      });
      break;
    case 'fan-factor-changed':
      team(event.teamId, ({ fanFactor }) => ({ fanFactor: fanFactor + event.change }));
      account(event, ({ fanFactor }) => ({ fanFactor: fanFactor + event.change }));
      break;
    case 'wizard-booked':
      team(event.teamId, () => ({ wizardBooked: event.booked }));
      break;
    case 'step-owed':
      // A roll that has been made is seen through before any other.
      team(event.teamId, ({ owes }) => ({
        owes: event.step.kind === 'advance' ? [event.step, ...owes] : [...owes, event.step],
      }));
      break;
    case 'step-closed':
      team(event.teamId, ({ owes }) => ({ owes: owes.filter(({ id }) => id !== event.stepId) }));
      break;
    case 'stage-added':
      season.stages.set(event.stageId, { id: event.stageId, terms: event.stage, teams: null, rounds: [] });
      break;
    case 'stage-seeded':
      stage(event.stageId, () => ({ teams: event.teams }));
      break;
    case 'round-paired': {
      const { type: _, roundId: id, ...round } = event;
      stage(event.stageId, ({ rounds }) => ({ rounds: [...rounds, { id, ...round }] }));
      break;
    }
    case 'fixture-added': {
      const { type: _, fixtureId: id, ...added } = event;
      season.fixtures.set(id, { id, ...added, fixed: null, matchId: null, result: null, corrected: false });
      break;
    }
    case 'fixture-cancelled': {
      const was = fixtureOf(season, event.fixtureId);
      if (was.result) season.cancelled.set(was.id, was);
      season.fixtures.delete(was.id);
      break;
    }
    case 'rosters-fixed':
      fixture(event.fixtureId, (was) => {
        const [home, away] = [was.home, was.away ?? was.home].map((id, index): Fixed => {
          if (!isFriendly(was)) team(id, () => ({ lastFixture: was.id }));
          const account = { winnings: 0, wizard: 0, fanFactor: 0 };
          return { squad: teamOf(season, id), rating: event.ratings[index] ?? 0, account };
        }) as [Fixed, Fixed];
        return { fixed: { home, away, seq }, matchId: null };
      });
      break;
    case 'match-opened':
      fixture(event.fixtureId, () => ({ matchId: event.matchId, result: null }));
      break;
    case 'result-recorded':
      fixture(event.fixtureId, (was) => ({ result: event.result, corrected: was.corrected || was.result !== null }));
      break;
    case 'round-redrawn':
    case 'not-undone':
      break;
  }
}
