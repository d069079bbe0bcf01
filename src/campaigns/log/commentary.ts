/** A campaign's events in sentences. */
import { titleCase } from '../../rules/referee/options.js';
import { RACES } from '../../rules/teams/races.js';
import { who } from '../season/roster.js';
import type { Season } from '../season/season.js';
import type { CampaignEvent } from '../shapes/events.js';
import type { FixtureResult } from '../shapes/results.js';
import type { Entry, StoredEntry } from './entry.js';

const CAUSES: Readonly<Record<string, string>> = {
  founding: 'left over from building the team',
  winnings: 'winnings',
  wizard: "a wizard's fee",
  player: 'the price of a player',
  staff: 'the price of staff',
  adjustment: 'an adjustment',
  hired: 'was hired by',
  raised: 'was raised from the dead by',
  rotted: 'rotted, and joined',
  'topped-up': 'made up the numbers of',
};
const LEAVING: Readonly<Record<string, string>> = { died: 'died', drafted: 'was drafted', fired: 'was fired' };

export function advanceName(advance: string): string {
  return advance.length === 2 ? `+1 ${advance.toUpperCase()}` : titleCase(advance);
}

const signed = (amount: number): string => (amount > 0 ? `+${amount}` : String(amount));
const because = (reason: string | undefined): string => (reason ? ` The reason: ${reason}` : '');

function outcome({ kind, winner, reported, ...sides }: FixtureResult, home: string, away: string): string {
  const victor = winner && { home, away }[winner];
  if (kind === 'bye') return `${home} ${victor ? 'got a bye' : 'sat the round out'}.`;
  if (kind === 'void') return `${home} against ${away} is void.`;
  if (kind === 'forfeit') return victor ? `${victor} won by forfeit.` : `${home} and ${away} both forfeited.`;
  const score = `${home} ${sides.home.touchdowns}, ${away} ${sides.away.touchdowns}`;
  return `${score} (${kind}${reported ? ', as reported' : ''}): ${victor ? `${victor} won` : 'a draw'}.`;
}

/** `season` may be from any later entry: it only gives names. */
export function tell(event: CampaignEvent, season: Season): string {
  const name = (id: string | null | undefined): string => season.teams.get(id ?? '')?.name ?? 'A team';
  const team = 'teamId' in event ? name(event.teamId) : '';
  const player = 'number' in event ? `Number ${event.number} of ${team}` : '';
  const fixtureId = ('fixtureId' in event && event.fixtureId) || '';
  const fixture = season.fixtures.get(fixtureId) ?? season.cancelled.get(fixtureId);
  const [home, away] = [name(fixture?.home), name(fixture?.away)];

  switch (event.type) {
    case 'settings-set':
      return `The settings of ${event.settings.name} were set.`;
    case 'campaign-finished':
      return 'The campaign is finished.';
    case 'token-reissued':
      return `The token of ${team || 'the spectators'} was replaced.`;
    case 'rolled': {
      if (event.for === 'draw') return 'Lots were drawn for the first round.';
      if (event.for === 'lot') return `${team} drew lot ${event.values}.`;
      const stays =
        event.needed && (event.needed > 6 ? ' No roll keeps him.' : ` He stays on ${event.needed} or more.`);
      return `${player || team} rolled ${event.values.join(' and ')} for the ${titleCase(event.for).toLowerCase()}.${stays ?? ''}`;
    }
    case 'team-entered':
      return `${team} entered.`;
    case 'sheet-handed-in': {
      const { race, players } = event.sheet;
      return `${team} handed in a sheet of ${players.length} ${RACES.find(({ id }) => id === race)?.name ?? race} players.`;
    }
    case 'team-dropped':
      return `${team} dropped out.`;
    case 'team-rejoined':
      return `${team} came back.`;
    case 'treasury-changed':
      return `The treasury of ${team}: ${signed(event.amount)}, ${CAUSES[event.cause] ?? event.cause}.${because(event.reason)}`;
    case 'points-adjusted':
      return `The points of ${team}: ${signed(event.points)}.${because(event.reason)}`;
    case 'player-joined':
      return `The ${titleCase(event.player.position)}, ${who(event.player)}, ${CAUSES[event.cause] ?? 'was given back to'} ${team}.`;
    case 'player-left':
      return `${player} ${LEAVING[event.cause] ?? 'was taken off the roster by a correction'}.`;
    case 'fitness-changed':
      return `${player} ${event.missing ? 'will miss the next match' : 'is fit again'}.`;
    case 'player-advanced':
      return `${player} gained ${event.advance ? advanceName(event.advance) : 'nothing, as no advance was left to him'}.`;
    case 'staff-changed':
      return `${team} ${event.change > 0 ? 'hired' : 'fired'} one ${event.staff.replace('-', ' ')}.`;
    case 'fan-factor-changed':
      return `The Fan Factor of ${team}: ${signed(event.change)}.`;
    case 'wizard-booked':
      return `${team} ${event.booked ? 'has a' : 'no longer has a'} wizard booked.`;
    case 'step-owed':
      return `${team} must ${event.step.kind === 'advance' ? 'choose an advance' : 'make a Star Player Roll'}.`;
    case 'step-closed':
      return `${team} no longer owes that step.`;
    case 'stage-added':
      return `A ${event.stage.format} stage was added${event.stage.name ? `: ${event.stage.name}` : ''}.`;
    case 'stage-seeded':
      return `The seeds are ${event.teams.map(name).join(', ')}.`;
    case 'round-paired':
      return `Round ${event.number} was paired${event.tier ? `: the ${event.tier}` : ''}.`;
    case 'round-redrawn':
      return `The draw of round ${event.number} was changed by hand.`;
    case 'fixture-added':
      return `${name(event.home)} ${event.away ? `are to meet ${name(event.away)}` : 'have no opponent'}.`;
    case 'fixture-cancelled':
      return `The fixture of ${name(event.home)}${event.away ? ` and ${name(event.away)}` : ''} was called off.`;
    case 'rosters-fixed':
      return `${home} are rated ${event.ratings[0]}, and ${away} ${event.ratings[1]}.`;
    case 'match-opened':
      return `The match of ${home} and ${away} opened.`;
    case 'result-recorded':
      return outcome(event.result, home, away) + because(event.reason);
    case 'not-undone':
      return `Not undone${team && ` for ${team}`}: ${event.detail}`;
  }
}

export function showEvents(events: readonly CampaignEvent[], season: Season): Entry['events'] {
  return events.map((event) => ({ ...event, text: tell(event, season) }));
}

export function showEntry(entry: StoredEntry, season: Season): Entry {
  return { ...entry, events: showEvents(entry.events, season) };
}
