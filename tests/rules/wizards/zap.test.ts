import { describe, expect, test } from 'vitest';
import {
  activate,
  cast,
  endActivation,
  endTurn,
  handOff,
  hit,
  leap,
  move,
  run,
  throwTo,
} from '../../support/actions.js';
import { needed, offered, rollOrder, turnovers, waitingFor } from '../../support/readings.js';
import { withWizard } from '../../support/wizards.js';

const TOAD = { ma: 3, st: 1, ag: 4, av: 4, skills: ['dodge', 'leap', 'stunty'] };
const zap = cast('zap', 'away-1');
const zapOwn = cast('zap', 'home-1');
const toads = ({ state }) =>
  [...state.home.players, ...state.away.players].filter((it) => it.conditions.includes('toad')).map(({ id }) => id);

describe.each(['sevens', 'classic'])('in %s', (ruleset) => {
  const scene = (position) => withWizard({ ruleset, ...position }).rolling({ zap: [6] });
  const lastTurn = (home, away) => scene({ home: { turn: 8, players: home }, away: { turn: 8, players: away } });

  test.each([4, 5, 6])('WIZ-7: a %i hits the player named', (die) => {
    expect(
      toads(
        scene({ away: ['1 9,5'] })
          .rolling({ zap: [die] })
          .when(zap),
      ),
    ).toEqual(['away-1']);
  });

  test.each([
    [1, 'away-2'],
    [2, 'home-1'],
    [3, 'away-3'],
  ])('WIZ-7: a %i scatters that many times, and hits only whoever is in the last square: %s', (die, victim) => {
    const after = scene({ home: ['1 11,5'], away: ['1 9,5', '2 10,5', '3 12,5'] })
      .rolling({ zap: [die], scatter: Array(die).fill(5) })
      .when(zap);

    expect(toads(after)).toEqual([victim]);
  });

  test('WIZ-7: it may scatter back to the player named', () => {
    const after = scene({ away: ['1 9,5'] })
      .rolling({ zap: [2], scatter: [5, 4] })
      .when(zap);

    expect(toads(after)).toEqual(['away-1']);
  });

  test.each([
    ['in an empty square', 1, [7]],
    ['as soon as it leaves the pitch', 3, [2]],
  ])('WIZ-7: it is wasted %s', (_, die, scatter) => {
    const after = scene({ away: ['1 9,0'] })
      .rolling({ zap: [die], scatter })
      .when(zap);

    expect(toads(after)).toEqual([]);
    expect(after.state.home.wizard).toBe(false);
  });

  test('WIZ-7: everyone on the pitch is offered, and nobody else', () => {
    const after = withWizard({ ruleset, home: ['1 5,5', '2'], away: ['1 9,5 stunned', '2 knocked-out'] }).when();

    expect(offered(after).filter(({ spell }) => spell === 'zap')).toEqual([zap, zapOwn]);
  });

  test.each([
    ['a reserve', cast('zap', 'away-2')],
    ['a player who is not in the match', cast('zap', 'away-9')],
    ['a square', cast('zap', '9,5')],
    ['a player and a square', { ...cast('zap', '9,5'), target: 'away-1' }],
    ['nothing', { type: 'cast', spell: 'zap' }],
  ])('WIZ-7: it cannot be aimed at %s', (_, action) => {
    expect(scene({ away: ['1 9,5', '2'] }).refuses(action).rule).toBe('WIZ-7');
  });

  test.each(['standing', 'prone', 'stunned'])("WIZ-8: a %s player stays so, with a toad's profile", (status) => {
    const after = scene({ away: [`1 9,5 ${status} @blitzer guard`] }).when(zap);

    expect(after.player('away-1')).toMatchObject({ ...TOAD, status, at: { x: 9, y: 5 } });
  });

  test('WIZ-8: a toad dodges on AG 4 with Stunty and Dodge, and may leap', () => {
    const marked = scene({ home: ['1 8,5'], away: ['1 9,5'] });
    const dodged = marked.rolling({ dodge: [1, 2] }).when(zapOwn, run('8,4'));
    const leapt = marked.rolling({ leap: [3] }).when(zapOwn, activate('home-1', 'move'), leap('10,5'));

    expect(needed(dodged, 'dodge')).toEqual([2, 2]);
    expect(leapt.where('home-1')).toBe('standing 10,5');
  });

  test('WIZ-8: he is rid of his own failings, and must rush for a fourth square', () => {
    const after = scene({ home: ['1 5,5 @ogre'] })
      .rolling({ rush: [2] })
      .when(zapOwn, run('6,5', '7,5', '8,5', '9,5'));

    expect(rollOrder(after)).toEqual(['zap', 'rush']);
  });

  test('WIZ-8: a player who had taken root is a toad like any other, free to hop away', () => {
    const after = scene({ active: 'away', away: ['1 9,5 take-root'] })
      .rolling({ 'take-root': [1] })
      .when(activate('away-1', 'move'), endTurn, zap, endTurn, activate('away-1', 'move'), move('10,5'));

    expect(after.player('away-1')).toMatchObject({ ma: 3, conditions: ['toad'], at: { x: 10, y: 5 } });
  });

  test("WIZ-8, WIZ-9: an opponent's ball bounces, and the turn goes on", () => {
    const after = scene({ away: ['1 9,5'], ball: '9,5' })
      .rolling({ bounce: [5] })
      .exactly(zap);

    expect(after).toMatchObject({ ball: '10,5', carrier: null, active: 'home' });
  });

  test('WIZ-9: making a toad of his own player is a turnover only if he held the ball', () => {
    const carrying = scene({ home: ['1 9,5'], ball: '9,5' }).rolling({ bounce: [5] });

    expect(turnovers(carrying.when(zapOwn))).toEqual(['WIZ-9']);
    expect(turnovers(scene({ home: ['1 9,5'] }).when(zapOwn))).toEqual([]);
  });

  test('WIZ-8: a toad cannot catch, even the ball that he has just dropped', () => {
    const after = scene({ away: ['1 9,5', '2 10,5 prone'], ball: '9,5' })
      .rolling({ bounce: [5, 4, 4] })
      .when(zap);

    expect(after).toMatchObject({ ball: '8,5', carrier: null });
  });

  test('WIZ-8: a toad who steps on the ball bounces it, with no turnover', () => {
    const after = scene({ home: ['1 8,5'], ball: '9,5' })
      .rolling({ bounce: [2] })
      .when(zapOwn, run('9,5'), endActivation);

    expect(after).toMatchObject({ ball: '9,4', carrier: null, active: 'home' });
  });

  test('WIZ-8, HAND-1: a toad takes no hand-off, and a pass bounces off him', () => {
    const pair = scene({ home: ['1 8,5', '2 9,5'], ball: '8,5' });
    const zapMate = cast('zap', 'home-2');
    const thrown = pair.rolling({ pass: [6], bounce: [5] }).when(zapMate, throwTo('9,5'));

    expect(pair.refuses(zapMate, activate('home-1', 'hand-off'), handOff('home-2')).rule).toBe('HAND-1');
    expect(thrown).toMatchObject({ ball: '10,5', active: 'away' });
  });

  test('WIZ-8: a toad cannot intercept', () => {
    const underThrow = { home: ['1 6,5', '2 10,5'], away: ['1 8,5'], ball: '6,5' };
    const after = scene(underThrow)
      .rolling({ pass: [6], catch: [6] })
      .exactly(zap, throwTo('10,5'));

    expect(waitingFor(withWizard({ ruleset, ...underThrow }).exactly(throwTo('10,5')))).toBe('away intercept');
    expect(after.carrier).toBe('home-2');
  });

  test('WIZ-8, END-1: he is a toad from turn to turn, and himself again when the drive ends', () => {
    const blitzer = { ma: 7, st: 3, ag: 3, av: 8, skills: ['block'], conditions: [] };
    const later = scene({ away: ['1 9,5 @blitzer'] }).when(zap, endTurn, endTurn, endTurn);

    expect(later.player('away-1')).toMatchObject(TOAD);
    expect(lastTurn(['1 5,5'], ['1 9,5 @blitzer']).exactly(endTurn, zap).player('away-1')).toMatchObject(blitzer);
  });

  test("WIZ-8: the toad's injury stays with the player, who has no Regeneration to mend it", () => {
    // ST 3 against 1 rolls three dice, and a 5 breaks AV 4.
    const after = lastTurn(['1 8,5'], ['1 9,5 regeneration', '2'])
      .rolling({ block: [6, 6, 6], armour: [2, 3], injury: [4, 6], casualty: ruleset === 'classic' ? [1] : [] })
      .when(zap, hit, endTurn);

    expect(after.player('away-1')).toMatchObject({ status: 'badly-hurt', av: 8, skills: ['regeneration'] });
  });
});
