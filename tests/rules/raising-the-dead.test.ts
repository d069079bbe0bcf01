import { expect, test } from 'vitest';
import { RACES } from '../../src/rules/teams/races.js';
import { activate, block, cast, decline, endTurn, hit, move, push, stay, useApothecary } from '../support/actions.js';
import { given } from '../support/given.js';
import { offered, waitingFor } from '../support/readings.js';
import { BREAKS } from '../support/rolls.js';

const raise = (target) => ({ type: 'raise-dead', target });
const DEATH = [6, 6];
const kill = [...hit, push('10,5'), stay];
const secondKill = [activate('home-2', 'block'), block('away-2'), push('10,8'), stay];
const bench = (count) => Array.from({ length: count }, (_, index) => `${index + 3}`);

/** On the last turn of the half, home-1 of the Undead faces away-1, and home-2 faces away-2. */
function graveside({ victim = '', reserves = [], home = {}, away = {}, ...others } = {}) {
  const st = /st\d/.exec(victim)?.[0] ?? 'st3';
  return given({
    home: { race: 'undead', turn: 8, players: [`1 8,5 ${st}`, '2 8,8', ...reserves], ...home },
    away: { turn: 8, players: [`1 9,5 ${victim}`.trim(), '2 9,8', '3'], ...away },
    ...others,
  }).rolling({ block: [6], armour: BREAKS, injury: DEATH });
}

const isOffered = (scene, ...more) => scene.exactly(kill, ...more).asked.includes('home raise-dead');
const twoDeaths = graveside().rolling({ block: [6, 6], armour: [...BREAKS, ...BREAKS], injury: [...DEATH, ...DEATH] });

test('CAM-12: the coach is asked as soon as an opponent dies', () => {
  const after = graveside().exactly(kill);

  expect(after.decision).toMatchObject({ side: 'home', kind: 'raise-dead', about: 'away-1' });
  expect(offered(after)).toEqual([raise('away-1'), decline]);
  expect(graveside().refuses(kill, raise('away-2')).rule).toBe('CAM-12');
});

test.each(['undead', 'necromantic'])('CAM-12: he joins the %s reserves as a rookie Zombie', (race) => {
  const after = graveside({ victim: '@blitzer guard', home: { race } }).exactly(kill, raise('away-1'));
  const zombie = { position: 'zombie', ma: 4, st: 3, ag: 2, av: 8, skills: ['regeneration'] };

  expect(after.player('home-3')).toMatchObject({ ...zombie, status: 'reserve', at: null });
  expect(after.where('away-1')).toBe('dead');
  expect(waitingFor(after)).toBe('home turn');
});

test('CAM-12: no other race raises anyone', () => {
  const raisers = RACES.map(({ id }) => id).filter((race) => isOffered(graveside({ home: { race } })));

  expect(raisers).toEqual(['necromantic', 'undead']);
});

test('CAM-12, TEAM-2: the Zombie wears the lowest number that is free', () => {
  const { players } = graveside({ reserves: ['3', '5'] }).when(kill).state.home;

  expect(players.map(({ id }) => id)).toEqual(['home-1', 'home-2', 'home-3', 'home-5', 'home-4']);
});

test('CAM-12, SET-6: he comes on at the next set-up, and no sooner', () => {
  const [formation] = offered(graveside().when(kill, endTurn));

  expect(graveside().refuses(kill, activate('home-3', 'move')).rule).toBe('SET-6');
  expect(formation.placements.map(({ player }) => player)).toContain('home-3');
});

test.each([
  ['st4', true],
  ['st5', false],
  ['stunty', false],
])('CAM-12: he must have ST 4 or less and not be Stunty (%s: %s)', (victim, expected) => {
  expect(isOffered(graveside({ victim }))).toBe(expected);
});

test.each([
  ['st3', true],
  ['st5', false],
])('CAM-12, WIZ-8: a dead toad is judged as the player he was (%s: %s)', (st, expected) => {
  const after = graveside({ victim: st, home: { wizard: true } })
    .rolling({ zap: [6], block: [6, 6, 6] })
    .when(cast('zap', 'away-1'), hit);

  expect(after.where('away-1')).toBe('dead');
  expect(after.asked.includes('home raise-dead')).toBe(expected);
});

test('CAM-12: a lesser injury will not do', () => {
  expect(isOffered(graveside().rolling({ injury: [5, 6] }))).toBe(false);
});

test.each([
  ['sevens', 9, true],
  ['sevens', 10, false],
  ['classic', 15, true],
  ['classic', 16, false],
])('CAM-12: it needs a free place on the roster (%s, %i players: %s)', (ruleset, size, expected) => {
  const scene = graveside({ ruleset, reserves: bench(size - 2) });

  expect(isOffered(scene.rolling({ casualty: ruleset === 'classic' ? [6] : [] }))).toBe(expected);
});

test("CAM-12, CAM-4: the team's own dead hold their places until the match is over", () => {
  expect(isOffered(graveside({ reserves: [...bench(7), '10 dead'] }))).toBe(false);
});

test('CAM-12: it is done once in a match, half time or not', () => {
  const after = twoDeaths.exactly(kill, raise('away-1'), secondKill, endTurn);

  expect(after.happened('dead-raised')).toHaveLength(1);
  expect(after.state).toMatchObject({ half: 2, home: { conditions: ['dead-raised'] } });
});

test('CAM-12: declining keeps it for a later death', () => {
  const after = twoDeaths.exactly(kill, decline, secondKill, raise('away-2'));

  expect(after.happened('dead-raised')).toMatchObject([{ side: 'home', target: 'away-2' }]);
});

test("CAM-12: any death will do, even a fall in the opponent's own turn", () => {
  const after = given({ active: 'away', home: { race: 'undead', players: ['1 8,5'] }, away: ['1 9,5'] })
    .rolling({ dodge: [1], armour: BREAKS, injury: DEATH })
    .exactly(activate('away-1', 'move'), move('10,5'));

  expect(waitingFor(after)).toBe('home raise-dead');
});

test('CAM-12: a coach cannot raise his own dead', () => {
  const after = graveside()
    .rolling({ block: [1] })
    .when(hit);

  expect(after.where('home-1')).toBe('dead');
  expect(after.happened('dead-raised')).toEqual([]);
});

test('CAM-12, APO-2: the apothecary comes first, and a player whom he saves is not raised', () => {
  const tended = graveside({ away: { apothecary: true } });

  expect(waitingFor(tended.exactly(kill))).toBe('away apothecary');
  expect(isOffered(tended.rolling({ apothecary: [4] }), useApothecary)).toBe(false);
  expect(isOffered(tended.rolling({ apothecary: [3] }), useApothecary)).toBe(true);
  expect(isOffered(tended, decline)).toBe(true);
});

test.each([
  [4, 'reserve', 'home setup'],
  [3, 'dead', 'home raise-dead'],
])('CAM-12, END-1: Regeneration is waited for, and a %i at the end of the drive leaves him %s', (die, status, next) => {
  const scene = graveside({ victim: 'regeneration' });
  const after = scene.rolling({ regeneration: [die] }).exactly(kill, endTurn);

  expect(isOffered(scene)).toBe(false);
  expect(after.where('away-1')).toBe(status);
  expect(waitingFor(after)).toBe(next);
});

test('CAM-12: one who fails to regenerate at the final whistle is raised before the match ends', () => {
  const after = graveside({ victim: 'regeneration', half: 2 })
    .rolling({ regeneration: [1] })
    .exactly(kill, endTurn, raise('away-1'));

  expect(after.state.home.players).toHaveLength(3);
  expect(after.state.result).toMatchObject({ kind: 'played' });
});

test('CAM-12: one who was passed over is not offered again when the drive ends', () => {
  expect(waitingFor(graveside().exactly(kill, decline, endTurn))).toBe('home setup');
});

test('CAM-12: a player who is missing the match keeps his place on the roster, and his number', () => {
  const without = (...absent) => ({ amend: ({ home }) => Object.assign(home, { absent }) });

  expect(graveside(without(3)).exactly(kill, raise('away-1')).player('home-4').position).toBe('zombie');
  expect(isOffered(graveside({ reserves: bench(7), ...without(10) }))).toBe(false);
});
