import { describe, expect, test } from 'vitest';
import { stateFrom } from '../../../src/rules/position.js';
import { advance, resume } from '../../../src/rules/referee/checkpoint.js';
import { Referee } from '../../../src/rules/referee/referee.js';
import { sevens } from '../../../src/rules/rulesets/sevens.js';
import { activate, block, endTurn, move, play } from '../../support/actions.js';
import { positionFrom, square } from '../../support/given.js';
import { BY_ONE, FAILS, FREE, holding, idle, playOptions, WORKS } from '../../support/plays.js';
import { offered } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';
import { playOut, scriptedDice } from '../../support/scripted-match.js';

const two = (plays, more = {}) => holding(plays, 'orc', { home: ['1 8,5', '2 3,3'], ...more });
const blitzkrieg = play('blitzkrieg', BY_ONE);

describe('a play that is declared before an action', () => {
  test('SP-1: if it works, the named player acts next or the turn ends', () => {
    const bound = two('blitzkrieg').rolling(WORKS);
    expect(new Set(offered(bound.when(blitzkrieg)).map(({ type, player }) => player ?? type))).toEqual(
      new Set(['home-1', 'end-turn']),
    );
    expect(bound.refuses(blitzkrieg, activate('home-2', 'move')).rule).toBe('SP-12');
  });

  test('SP-1: the others are free after his action, in the next turn, and if it fails', () => {
    const second = activate('home-2', 'move');
    const freed = [
      two('blitzkrieg').rolling(WORKS).when(blitzkrieg, idle('home-1'), second),
      two('blitzkrieg').rolling(WORKS).when(blitzkrieg, endTurn, endTurn, second),
      two('blitzkrieg').rolling(FAILS).when(blitzkrieg, second),
    ];
    expect(freed.map(({ decision }) => decision.about)).toEqual(['home-2', 'home-2', 'home-2']);
  });

  test('SP-1: a second play cannot name somebody else meanwhile', () => {
    expect(
      two(['blitzkrieg', 'spike'], { options: FREE })
        .rolling(WORKS)
        .refuses(blitzkrieg, play('spike', { player: 'home-2' })).rule,
    ).toBe('SP-13');
  });
});

test('SP-2, SP-3: an option shows the price, the roll needed and what the play does', () => {
  expect(playOptions(two('get-em-lads').when())).toMatchObject([
    {
      action: play('get-em-lads'),
      label: "Get 'Em, Lads! (costs a team re-roll, works on 6+)",
      price: 'team-reroll',
      needed: 6,
      summary: expect.stringContaining('+1 ST'),
    },
  ]);
});

describe('fields that are left out', () => {
  const declared = (scene, action) => scene.rolling(WORKS).when(action).happened('play-declared');
  const crowd = two('whooooops', { home: ['1 8,5', '2 10,5'], away: ['1 9,5', '2 11,5'] }).rolling({ armour: HOLDS });

  test('SP-1: they are filled in where only one use fits', () => {
    expect(declared(two('hide-the-ball', { ball: '8,5' }), play('hide-the-ball'))).toMatchObject([BY_ONE]);
    expect(declared(crowd, play('whooooops', BY_ONE))).toMatchObject([{ target: 'away-1' }]);
  });

  test('SP-1: the player may be left out, or be any who fits, where it makes no difference', () => {
    expect(declared(crowd, play('whooooops', { target: 'away-1' }))).toMatchObject([{ target: 'away-1' }]);
    expect(declared(crowd, play('whooooops', { player: 'home-2', target: 'away-1' }))).toMatchObject([
      { player: 'home-2' },
    ]);
  });

  test('SP-1: a declaration that could mean two things is refused', () => {
    const three = two('old-switcheroo', { home: ['1 8,5', '2 3,3', '3 3,5'] });
    const refusals = [
      two('blitzkrieg').refuses(play('blitzkrieg')),
      two('sewer-map').refuses(play('sewer-map', { player: 'home-7' })),
      crowd.refuses(play('whooooops', { player: 'home-2' })),
      three.refuses(play('old-switcheroo', { player: 'home-2' })),
      three.refuses(play('old-switcheroo', { target: 'home-2' })),
    ];
    for (const { detail } of refusals) expect(detail).toContain('several ways');
  });
});

describe('in a match that keeps secrets', () => {
  const stored = (value) => JSON.parse(JSON.stringify(value));
  function played(id, dice, actions, options = undefined, rerolls = 1) {
    const home = { race: 'goblin', rerolls, specialPlays: [id], players: ['1 7,5 st2', '2'] };
    const state = stateFrom(sevens, options, positionFrom({ home, away: ['1 9,5 st4'] }));
    const stepStart = stored(state);
    const live = new Referee(state, sevens);
    const start = { stepStart, opening: live.start(scriptedDice({})), plays: [] };
    return { live, checkpoint: stored(advance(start, playOut(live, scriptedDice(dice), actions))) };
  }
  const charge = [activate('home-1', 'blitz'), move('8,5')];

  test.each([
    ['low-blow', { 'special-play': [4] }, play('low-blow'), [3], 4],
    ['sewer-map', { 'special-play': [6] }, play('sewer-map', { to: square('9,4') }), [3, 3], 3],
  ])('SP-1: a match resumes after %s is declared within an action', (id, dice, declaration, faces, total) => {
    const { live, checkpoint } = played(id, dice, [charge, declaration]);
    const resumed = resume(checkpoint);
    expect(resumed.state).toEqual(live.state);
    const [{ events }] = playOut(resumed, scriptedDice({ block: faces }), [block('away-1')]);
    expect(events.find(({ type }) => type === 'strengths-compared').attack.total).toBe(total);
  });

  test.each(['heroic-effort', 'spike'])('DM-13: block dice bring the same pause for a side that holds %s', (id) => {
    expect(played(id, { block: [3, 3] }, [charge, block('away-1')], FREE, 0).live.question.kind).toBe('window');
  });

  test('DM-13: there is no pause for a side that cannot pay', () => {
    expect(played('heroic-effort', { block: [3, 3] }, [charge, block('away-1')], undefined, 0).live.question.kind).toBe(
      'push',
    );
  });
});
