import { describe, expect, test } from 'vitest';
import { cast, decline, endActivation, endTurn, hit, kick, run, setup } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { atKickOff, DRIFT } from '../../support/kick-offs.js';
import { markers, offered, turnovers, waitingFor } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';
import { withWizard } from '../../support/wizards.js';

const spellsOffered = (after) => [...new Set(offered(after).flatMap(({ spell }) => spell ?? []))];
const waive = (until) => ({ type: 'decline', until });
/** Nobody is near, so it needs no dice. */
const wasted = cast('fireball', '3,1');
const fireball = cast('fireball', '9,5');
const FELLS = { fireball: [6], armour: HOLDS };

describe.each([
  { ruleset: 'sevens', hiring: 'S7-21', endZone: 19, lines: [6, 13] },
  { ruleset: 'classic', hiring: 'WIZ-1', endZone: 25, lines: [12, 13] },
])('in $ruleset', ({ ruleset, hiring, endZone, lines }) => {
  const scene = (changes = {}) => withWizard({ ruleset, home: ['1 5,5'], away: ['1 9,5'], ...changes });
  const aboutToScore = scene({ home: [`1 ${endZone - 1},5`], ball: `${endZone - 1},5` });
  const score = run(`${endZone},5`);

  test('WIZ-1, S7-21: the spell is chosen as it is cast, from all three', () => {
    expect(spellsOffered(scene().exactly())).toEqual(['fireball', 'lightning-bolt', 'zap']);
  });

  test('WIZ-1, S7-21: a team with no wizard has no spell and no window', () => {
    const without = given({ ruleset, home: ['1 5,5'], away: { wizard: true, players: ['1 9,5'] } });

    expect(spellsOffered(without.exactly())).toEqual([]);
    expect(without.refuses(wasted).rule).toBe(hiring);
    expect(waitingFor(without.exactly(endTurn))).toBe('away turn');
  });

  test('WIZ-1, S7-21: he casts one spell in a match, even if it hits nobody', () => {
    expect(scene().refuses(wasted, cast('zap', 'away-1')).rule).toBe(hiring);
    expect(waitingFor(scene().exactly(wasted, endTurn))).toBe('away turn');
  });

  test('WIZ-1: half time brings no second spell', () => {
    const after = scene({ home: { turn: 8, players: ['1 5,5'] } }).exactly(wasted, endTurn, endTurn);

    expect(after.state).toMatchObject({ half: 2, home: { wizard: false } });
  });

  test('WIZ-2: after a spell at its start, the turn goes on', () => {
    const after = scene().rolling(FELLS).exactly(fireball, run('6,5'));

    expect(['home-1', 'away-1'].map(after.where)).toEqual(['standing 6,5', 'prone 9,5']);
  });

  test('WIZ-2: a team-mate who has turned face up does not make it too late', () => {
    const after = scene({ active: 'away', home: ['1 5,5 stunned'] })
      .rolling(FELLS)
      .exactly(endTurn, fireball);

    expect(['home-1', 'away-1'].map(after.where)).toEqual(['prone 5,5', 'prone 9,5']);
  });

  test('WIZ-2: no spell is cast during an action, or between two', () => {
    expect(scene().refuses(run('6,5'), wasted).detail).toContain('activation');
    expect(scene().refuses(run('6,5'), endActivation, wasted).rule).toBe('WIZ-2');
    expect(spellsOffered(scene().exactly(run('6,5'), endActivation))).toEqual([]);
  });

  test("WIZ-2: a window opens when the turn ends, before the opponent's marker moves", () => {
    const after = scene().exactly(run('6,5'), endActivation, endTurn);

    expect(after.decision).toMatchObject({ side: 'home', kind: 'window', default: decline });
    expect(spellsOffered(after)).toEqual(['fireball', 'lightning-bolt', 'zap']);
    expect(markers(after)).toEqual([1, 0]);
  });

  test("WIZ-2: the opponent's turn follows a spell in the window", () => {
    const after = scene().rolling(FELLS).exactly(endTurn, fireball);

    expect(after.where('away-1')).toBe('prone 9,5');
    expect(waitingFor(after)).toBe('away turn');
  });

  test('WIZ-2: the window takes only a spell or a decline', () => {
    const after = scene().exactly(endTurn);

    expect(new Set(offered(after).map(({ type }) => type))).toEqual(new Set(['cast', 'decline']));
    expect(() => scene().exactly(endTurn, endTurn)).toThrow(/illegal-action/);
    expect(scene().refuses(endTurn, cast('zap', 'away-9')).rule).toBe('WIZ-7');
  });

  test('WIZ-2: it opens after a turnover too', () => {
    const after = scene({ home: ['1 8,5'] })
      .rolling({ block: [1], armour: HOLDS })
      .exactly(hit);

    expect(turnovers(after)).toEqual(['TO-1']);
    expect(waitingFor(after)).toBe('home window');
  });

  test('WIZ-2: it does not open after a touchdown', () => {
    expect(waitingFor(aboutToScore.exactly(score))).toBe('home setup');
  });

  test("WIZ-2: nor after the opponent's touchdown in his turn", () => {
    const after = scene({ home: ['1 2,5'], away: ['1 1,5'], ball: '1,5' })
      .rolling({ block: [3] })
      .when(hit);

    expect(after.score).toBe('0-1');
    expect(after.asked).not.toContain('home window');
  });

  test("WIZ-2: it opens after his own team's turns only, and a decline keeps the spell", () => {
    const after = scene().exactly(endTurn, decline, endTurn, endTurn);

    expect(after.asked).toEqual(['home turn', 'home window', 'away turn', 'home turn', 'home window']);
  });

  test('WIZ-2: it opens after the last turn of a half', () => {
    const last = scene({ home: { turn: 8, players: ['1 5,5'] }, away: { turn: 8, players: ['1 9,5'] } });

    expect(waitingFor(last.exactly(endTurn))).toBe('home window');
    expect(last.exactly(endTurn, decline).state.half).toBe(2);
  });

  test.each([
    ['turn', 'home window'],
    ['drive', 'away turn'],
    ['match', 'away turn'],
  ])('WIZ-2: waived for the %s, his next turn leads to the %s decision', (until, next) => {
    expect(waitingFor(scene().exactly(endTurn, waive(until), endTurn, endTurn))).toBe(next);
  });

  test.each([
    ['drive', 'home window'],
    ['match', 'away turn'],
  ])('WIZ-2: waived for the %s, his turn in the next drive leads to the %s decision', (until, next) => {
    const setUp = [setup('home', `1 ${lines[0]},5`), setup('away', `1 ${lines[1]},5`)];
    const after = aboutToScore
      .rolling({ 'kick-off': [3, 4], weather: [3, 4], ...DRIFT, bounce: [5] })
      .exactly(endTurn, waive(until), endTurn, score, setUp, kick('16,5'), endTurn, endTurn);

    expect(waitingFor(after)).toBe(next);
  });

  test('WIZ-2: a waiver still lets him cast at the start of a turn', () => {
    const after = scene().rolling(FELLS).exactly(endTurn, waive('match'), endTurn, fireball);

    expect(after.where('away-1')).toBe('prone 9,5');
  });

  describe('the Blitz! turn', () => {
    const blitz = atKickOff({
      ruleset,
      home: { wizard: true, players: [`1 ${lines[0]},5`] },
      away: [`1 ${lines[1]},5`],
    }).rolling({ 'kick-off': [4, 6], ...DRIFT });
    const aim = kick('16,5');

    test('WIZ-2, KO-10: a spell may open it', () => {
      const after = blitz.rolling(FELLS).exactly(aim, cast('fireball', '14,5'));

      expect(after.where('away-1')).toBe('prone 13,5');
      expect(after).toMatchObject({ active: 'home', state: { bonusTurn: true } });
    });

    test('WIZ-2, KO-10: its window comes before the ball lands', () => {
      const after = blitz.rolling({ ...FELLS, bounce: [5] }).exactly(aim, endTurn, cast('fireball', '14,5'));

      expect(blitz.exactly(aim, endTurn)).toMatchObject({ ball: null, decision: { kind: 'window' } });
      expect(after.ball).toBe('18,5');
      expect(waitingFor(after)).toBe('away turn');
    });
  });
});
