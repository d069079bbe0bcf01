import { expect, test } from 'vitest';
import { hit, run, setup } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { afterTouchdown } from '../../support/kick-offs.js';
import { offered, waitingFor } from '../../support/readings.js';

const ruleset = 'classic';
const TWELVE = Array.from({ length: 12 }, (_, index) => `${index + 1}`);
const LINE = ['12,4', '12,7', '12,10'];
const BACKS = ['5,4', '5,5', '5,6', '5,7', '5,8', '5,9', '5,10', '4,7', '3,7'];

const squad = (size, options = {}) => afterTouchdown({ ruleset, home: TWELVE.slice(0, size), options });
const on = (side, ...squares) => setup(side, ...squares.map((at, index) => `${index + 1} ${at}`));
const accepted = (scene, action) => waitingFor(scene.when(action)) === 'away setup';

test("GEN-1: the end zones are columns 0 and 25, so Sevens' end line is open field", () => {
  const carry = (from, to) => given({ ruleset, home: [`1 ${from}`], away: ['1'], ball: from }).when(run(to)).score;

  expect([carry('18,5', '19,5'), carry('23,5', '24,5'), carry('24,14', '25,14')]).toEqual(['0-0', '0-0', '1-0']);
});

test('GEN-1: the crowd begins past row 14', () => {
  const pushedFrom = (y) => given({ ruleset, home: [`1 9,${y - 1}`], away: [`1 9,${y}`] }).rolling({ block: [3] });

  expect(pushedFrom(13).when(hit).where('away-1')).toBe('standing 9,14');
  expect(
    pushedFrom(14)
      .rolling({ injury: [4, 4] })
      .when(hit)
      .where('away-1'),
  ).toBe('knocked-out');
});

test('SET-1: each team sets up anywhere in its own half', () => {
  const scene = afterTouchdown({ ruleset, away: TWELVE.slice(0, 4) });
  const away = (fourth) => [on('home', ...LINE), on('away', '13,4', '13,7', '13,10', fourth)];

  for (const at of ['0,0', '12,14']) expect(accepted(squad(4), on('home', ...LINE, at))).toBe(true);
  expect(squad(4).refuses(on('home', ...LINE, '13,7')).rule).toBe('SET-1');
  expect(scene.exactly(away('25,14')).where('away-4')).toBe('standing 25,14');
  expect(scene.refuses(away('12,5')).rule).toBe('SET-1');
});

test('SET-2: a team fields eleven, no more and no fewer', () => {
  const fielding = (count) => on('home', ...[...LINE, ...BACKS].slice(0, count));

  expect(accepted(squad(12), fielding(11))).toBe(true);
  for (const count of [7, 10, 12]) expect(squad(12).refuses(fielding(count)).rule).toBe('SET-2');
  expect(accepted(squad(9), fielding(9))).toBe(true);
});

test.each([
  [['9,0', '9,3', '9,4'], '8,3'],
  [['9,14', '9,11', '9,10'], '8,11'],
])('SET-3: a wide zone is four rows deep and holds two, so %j leaves no room at %s', (spots, extra) => {
  expect(accepted(squad(6), on('home', ...LINE, ...spots))).toBe(true);
  expect(squad(7).refuses(on('home', ...LINE, ...spots, extra)).rule).toBe('SET-3');
});

test.each(['12,3', '12,11', '11,7'])('SET-4: the line is the seven centre squares at halfway, and not %s', (at) => {
  expect(accepted(squad(3), on('home', ...LINE))).toBe(true);
  expect(squad(3).refuses(on('home', '12,4', '12,10', at)).rule).toBe('SET-4');
});

test.each([0, 1, 2])('SET-2, SET-3: every sample formation is legal with a wideZoneLimit of %i', (wideZoneLimit) => {
  const scene = squad(12, { wideZoneLimit });
  const samples = offered(scene.when());

  expect(samples).not.toEqual([]);
  for (const sample of samples) expect(accepted(scene, sample)).toBe(true);
});
