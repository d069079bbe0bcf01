/** CAM-10: hiring and firing between matches. */

import type { Refusal } from '../../rules/referee/game.js';
import type { Ruleset } from '../../rules/rulesets/ruleset.js';
import { checkSheet, wizardProblems } from '../../rules/teams/check.js';
import { findPosition } from '../../rules/teams/races.js';
import type { Staff, TeamAction } from '../shapes/actions.js';
import type { CampaignEvent } from '../shapes/events.js';
import { freeNumber, raceOf, refusePlayer, rookie, sheetOf } from './roster.js';
import type { Team } from './season.js';

export type Deal = Extract<
  TeamAction,
  { type: 'hire' | 'fire' | 'hire-staff' | 'fire-staff' | 'book-wizard' | 'cancel-wizard' }
>;

const MOST_STAFF = 99;

function staffOf(team: Team, staff: Staff): number {
  return {
    'assistant-coach': team.assistantCoaches,
    cheerleader: team.cheerleaders,
    apothecary: Number(team.apothecary),
  }[staff];
}

export function priceOf(ruleset: Ruleset, team: Team, deal: Deal): number {
  const { teams } = ruleset;
  if (deal.type === 'hire') return findPosition(raceOf(ruleset, team), deal.position)?.cost ?? 0;
  if (deal.type === 'hire-staff') return deal.staff === 'apothecary' ? teams.apothecaryPrice : teams.staffPrice;
  return deal.type === 'book-wizard' ? teams.wizardPrice : 0;
}

/** The events of a deal that is made in entry `seq`, or why it cannot be made. */
export function strike(ruleset: Ruleset, team: Team, deal: Deal, seq: number): CampaignEvent[] | Refusal {
  const [teamId, rule] = [team.id, 'CAM-10'];
  const paidFor = (event: CampaignEvent, cause: string): CampaignEvent[] | Refusal => {
    const price = priceOf(ruleset, team, deal);
    if (price <= team.treasury) return [event, { type: 'treasury-changed', teamId, amount: -price, cause, rule }];
    return { rule, detail: `That costs ${price}, and the treasury holds ${team.treasury}. There is no debt.` };
  };

  switch (deal.type) {
    case 'hire': {
      const { number = freeNumber(team.players), position, name } = deal;
      const player = rookie(`${seq}-${number}`, number, position, name);
      const joined = { type: 'player-joined', teamId, player, cause: 'hired', rule } as const;
      return refusePlayer(ruleset, team, player) ?? paidFor(joined, 'player');
    }
    case 'fire': {
      const player = team.players.find(({ number }) => number === deal.number);
      const { minPlayers } = ruleset.teams;
      if (!player) return { rule, detail: `Nobody on the roster wears number ${deal.number}.` };
      if (team.players.length <= minPlayers) return { rule, detail: `A team keeps ${minPlayers} players. Hire first.` };
      return [{ type: 'player-left', teamId, playerId: player.id, number: player.number, cause: 'fired', rule }];
    }
    case 'hire-staff': {
      const { staff } = deal;
      const most = staff === 'apothecary' ? 1 : MOST_STAFF;
      if (staffOf(team, staff) >= most) return { rule: 'TEAM-5', detail: `The team has ${most}, which is the most.` };
      const { problems } = checkSheet(ruleset, sheetOf({ ...team, apothecary: staff === 'apothecary' }));
      return problems[0] ?? paidFor({ type: 'staff-changed', teamId, staff, change: 1 }, 'staff');
    }
    case 'fire-staff':
      if (staffOf(team, deal.staff) === 0) return { rule, detail: `The team has no ${deal.staff}.` };
      return [{ type: 'staff-changed', teamId, staff: deal.staff, change: -1 }];
    case 'book-wizard':
      if (team.wizardBooked) return { rule: 'CAM-1', detail: 'The team has booked its wizard already.' };
      return wizardProblems(ruleset, sheetOf(team))[0] ?? [{ type: 'wizard-booked', teamId, booked: true }];
    case 'cancel-wizard':
      if (!team.wizardBooked) return { rule: 'CAM-1', detail: 'The team has booked no wizard.' };
      return [{ type: 'wizard-booked', teamId, booked: false }];
  }
}

/** Every deal that is worth asking `strike` about. */
export function dealsFor(ruleset: Ruleset, team: Team): Deal[] {
  const staff = ['assistant-coach', 'cheerleader', 'apothecary'] as const;
  return [
    ...raceOf(ruleset, team).positions.map(({ id }): Deal => ({ type: 'hire', position: id })),
    ...staff.map((each): Deal => ({ type: 'hire-staff', staff: each })),
    { type: 'book-wizard' },
    { type: 'cancel-wizard' },
    ...team.players.map(({ number }): Deal => ({ type: 'fire', number })),
    ...staff.map((each): Deal => ({ type: 'fire-staff', staff: each })),
  ];
}
