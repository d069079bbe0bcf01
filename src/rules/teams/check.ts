import { type Static, Type } from '@sinclair/typebox';
import { Shape } from '../../shapes/define.js';
import { sum } from '../referee/dice.js';
import type { Ruleset } from '../rulesets/ruleset.js';
import type { Lineup } from '../state/lineup.js';
import { RuleId } from '../state/words.js';
import { advanced, refuseAdvance } from './advances.js';
import { findPosition, findRace, RACES, type Race } from './races.js';
import type { TeamRules } from './team-rules.js';
import type { SheetPlayer, TeamSheet } from './team-sheet.js';

export const SheetProblem = Shape('SheetProblem', 'One thing that is wrong with a team sheet.', {
  code: Type.String(),
  rule: RuleId,
  detail: Type.String(),
});
export type SheetProblem = Static<typeof SheetProblem>;

export const SheetCheck = Shape('SheetCheck', 'What a team sheet is worth, and everything that is wrong with it.', {
  legal: Type.Boolean(),
  cost: Type.Integer({ description: 'The price of players, staff and Fan Factor.' }),
  treasury: Type.Integer({ description: 'The money left. Below zero if a new team is over its budget.' }),
  rating: Type.Integer(),
  problems: Type.Array(SheetProblem),
});
export type SheetCheck = Static<typeof SheetCheck>;

type Problems = Generator<SheetProblem>;

const MAX_NEW_FAN_FACTOR = 9;
/** TEAM-7: the base game's gold pieces to one point of rating. */
const RATING_POINT = 10_000;
export const RATING_PER_ROLL = 10;

const problem = (code: string, rule: string, detail: string): SheetProblem => ({ code, rule, detail });

/** TEAM-1 to TEAM-7 */
export function checkSheet(ruleset: Ruleset, sheet: TeamSheet): SheetCheck {
  const { teams } = ruleset;
  const race = findRace(sheet.race, teams);
  const cost = costOf(teams, sheet, race);
  const treasury = sheet.veteran ? (sheet.treasury ?? 0) : teams.budget - cost;
  const problems = [
    ...moneyProblems(teams, sheet, cost),
    ...squadProblems(teams, sheet),
    ...(race ? rosterProblems(ruleset, sheet, race) : [unknownRace(sheet)]),
    ...staffProblems(teams, sheet, race),
    ...sheet.players.flatMap((player) => playerProblems(ruleset, sheet, race, player)),
  ];
  const rolls = sum(sheet.players.map(({ advances = [] }) => advances.length));
  const rating = Math.floor(((cost + treasury) * teams.goldPiece) / RATING_POINT) + rolls * RATING_PER_ROLL;
  return { legal: problems.length === 0, cost, treasury, rating, problems };
}

/** A legal sheet as a match takes it in. */
export function lineupOf(ruleset: Ruleset, sheet: TeamSheet, wizard = false): Lineup {
  const race = findRace(sheet.race, ruleset.teams);
  const { name, fanFactor = 1, assistantCoaches = 0, cheerleaders = 0, rerolls = 0, apothecary = false } = sheet;
  const players = sheet.players.map((player) => {
    const position = findPosition(race, player.position);
    if (!position) throw new Error(`${sheet.race} has no ${player.position}`);
    return {
      number: player.number,
      name: player.name ?? null,
      position: position.id,
      ...advanced(ruleset, position, player.advances ?? []),
    };
  });
  const { rating } = checkSheet(ruleset, sheet);
  return {
    name,
    race: sheet.race,
    rating,
    fanFactor,
    assistantCoaches,
    cheerleaders,
    rerolls,
    apothecary,
    wizard,
    players,
  };
}

function costOf(teams: TeamRules, sheet: TeamSheet, race: Race | undefined): number {
  const { fanFactor = 1, assistantCoaches = 0, cheerleaders = 0, rerolls = 0 } = sheet;
  return sum([
    ...sheet.players.map(({ position }) => findPosition(race, position)?.cost ?? 0),
    fanFactor * teams.fanFactorPrice,
    (assistantCoaches + cheerleaders) * teams.staffPrice,
    sheet.apothecary ? teams.apothecaryPrice : 0,
    teams.buysRerolls ? rerolls * (race?.rerollCost ?? 0) : 0,
  ]);
}

function* moneyProblems({ budget }: TeamRules, sheet: TeamSheet, cost: number): Problems {
  if (sheet.veteran) return;
  if (cost > budget) {
    yield problem(
      'over-budget',
      'TEAM-1',
      `The team costs ${cost}, which is ${cost - budget} more than a new team's ${budget}.`,
    );
  }
  if (sheet.treasury !== undefined && sheet.treasury !== budget - cost) {
    yield problem(
      'wrong-treasury',
      'TEAM-1',
      "A new team's treasury is what it does not spend. Leave it out, or set `veteran`.",
    );
  }
}

function* squadProblems({ minPlayers, maxPlayers }: TeamRules, { players }: TeamSheet): Problems {
  const size = `A team has ${minPlayers} to ${maxPlayers} players, and this one has ${players.length}.`;
  if (players.length < minPlayers) yield problem('too-few-players', 'TEAM-2', size);
  if (players.length > maxPlayers) yield problem('too-many-players', 'TEAM-2', size);
  const numbers = players.map(({ number }) => number);
  for (const number of new Set(numbers.filter((each, index) => numbers.indexOf(each) < index))) {
    yield problem('duplicate-number', 'TEAM-2', `More than one player wears number ${number}.`);
  }
}

function unknownRace({ race }: TeamSheet): SheetProblem {
  return problem(
    'unknown-race',
    'TEAM-2',
    `There is no race ${race}. Choose from ${RACES.map(({ id }) => id).join(', ')}.`,
  );
}

function* rosterProblems(ruleset: Ruleset, { players }: TeamSheet, race: Race): Problems {
  for (const { number, position } of players) {
    if (findPosition(race, position)) continue;
    const known = race.positions.map(({ id }) => id).join(', ');
    yield problem(
      'unknown-position',
      'TEAM-2',
      `Number ${number} is a ${position}, but ${race.name} has only ${known}.`,
    );
  }
  let bigGuys = 0;
  for (const { id, name, max, skills } of race.positions) {
    const count = players.filter(({ position }) => position === id).length;
    if (count > max)
      yield problem('too-many-of-position', 'TEAM-2', `The team has ${count} of ${name}, and the most is ${max}.`);
    if (skills.includes('big-guy')) bigGuys += count;
    const missing = skills.filter((skill) => !ruleset.skills.get(skill));
    if (count > 0 && missing.length > 0) {
      yield problem(
        'unsupported-skill',
        'TEAM-2',
        `A ${name} has ${missing.join(', ')}, which this service does not play. Field another position.`,
      );
    }
  }
  if (bigGuys > race.maxBigGuys) {
    yield problem(
      'too-many-big-guys',
      'TEAM-3',
      `The team has ${bigGuys} Big Guys, and ${race.name} may have ${race.maxBigGuys}.`,
    );
  }
}

function* staffProblems(teams: TeamRules, sheet: TeamSheet, race: Race | undefined): Problems {
  const { fanFactor = 1 } = sheet;
  // Where a league rolls for Fan Factor, a veteran team's can grow past what is for sale.
  if (fanFactor < 1 || (fanFactor > MAX_NEW_FAN_FACTOR && !sheet.veteran)) {
    yield problem(
      'fan-factor-out-of-range',
      'TEAM-4',
      `Fan Factor is ${fanFactor}, and must be 1 to ${MAX_NEW_FAN_FACTOR}.`,
    );
  }
  if (sheet.apothecary && race && !race.apothecary) {
    yield problem('apothecary-not-allowed', 'TEAM-5', `${race.name} cannot have an apothecary.`);
  }
  if (sheet.rerolls && !teams.buysRerolls) {
    yield problem(
      'rerolls-not-for-sale',
      'TEAM-6',
      'Team re-rolls cannot be bought in this ruleset. Leave `rerolls` out.',
    );
  }
}

function playerProblems(
  ruleset: Ruleset,
  sheet: TeamSheet,
  race: Race | undefined,
  player: SheetPlayer,
): SheetProblem[] {
  const { number, advances = [] } = player;
  const position = findPosition(race, player.position);
  if (advances.length === 0 || !position) return [];
  if (!sheet.veteran)
    return [
      problem(
        'advances-need-veteran',
        'TEAM-1',
        `Number ${number} has advances, which a new team cannot. Set \`veteran\`.`,
      ),
    ];
  return advances.flatMap((advance, index) => {
    const fault = refuseAdvance(ruleset, position, advances.slice(0, index), advance);
    return fault
      ? [problem('illegal-advance', fault.rule, `Number ${number} cannot take ${advance}: ${fault.detail}`)]
      : [];
  });
}

/** S7-21, WIZ-1: why a team may not hire a wizard for a match. */
export function wizardProblems(ruleset: Ruleset, sheet: TeamSheet): SheetProblem[] {
  const { wizardPrice, racesWithoutWizard } = ruleset.teams;
  const rule = ruleset.amends['WIZ-1'] ?? 'WIZ-1';
  if (racesWithoutWizard.includes(sheet.race))
    return [problem('wizard-not-allowed', rule, `No wizard works for ${sheet.race} teams in this ruleset.`)];
  const { treasury } = checkSheet(ruleset, sheet);
  if (treasury >= wizardPrice) return [];
  return [
    problem(
      'wizard-unaffordable',
      rule,
      `A wizard costs ${wizardPrice}, and the treasury holds ${treasury}. Spend less on the team.`,
    ),
  ];
}
