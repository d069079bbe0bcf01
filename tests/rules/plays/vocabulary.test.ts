import { describe, expect, test } from 'vitest';
import { activate, block, endTurn, hit, play, push, run } from '../../support/actions.js';
import { ABOUT_TO_SCORE, BY_ONE, holding, idle, playOptions, SCORER, score, withTrick } from '../../support/plays.js';
import { needed, rollOrder, turnovers, waitingFor } from '../../support/readings.js';
import { BREAKS, HOLDS, KNOCK_OUT, STUN } from '../../support/rolls.js';
import { strengths } from '../../support/skill-readings.js';

const SCENE = {
  home: ['1 8,5 @blitzer', '2 8,6 @catcher', '3 3,3 prone', '4 3,7 big-guy', SCORER],
  away: ['1 9,5 @thrower', '2 10,5 @lineman', '3 1,1 prone'],
  ...ABOUT_TO_SCORE,
};
const trick = (aim = {}) => play('trick', aim);
const scene = (when, effects, more = {}, where = {}) =>
  withTrick({ when, effects: [effects].flat(), ...more }, { ...SCENE, ...where });
const SPRINT = { grant: 'sprint', until: 'end-of-turn' };
const sprinters = ({ state }) =>
  [...state.home.players, ...state.away.players].filter(({ skills }) => skills.includes('sprint')).map(({ id }) => id);
const forOne = (effect, where = {}) =>
  scene('before-action', { who: 'player', until: 'end-of-turn', ...effect }, {}, where);

describe('verbs', () => {
  test.each([
    ['ma', 3, 10],
    ['st', -1, 2],
    ['ag', 1, 4],
    ['av', -2, 6],
    ['st', -3, 1],
  ])('SP-7: a boost of %s by %i leaves a Blitzer with %i', (boost, by, value) => {
    expect(forOne({ boost, by }).when(trick(BY_ONE)).player('home-1')[boost]).toBe(value);
  });

  test('SP-7: the coach picks a characteristic and a skill together', () => {
    const picks = [{ boost: 'st-or-ag', by: 2 }, { grant: 'any-normal-skill' }].map((verb) => ({
      ...verb,
      who: 'player',
      until: 'end-of-turn',
    }));
    const after = scene('before-action', picks).when(trick({ ...BY_ONE, characteristic: 'ag', skill: 'guard' }));
    expect(after.player('home-1')).toMatchObject({ st: 3, ag: 5, skills: ['block', 'guard'] });
  });

  test('SP-7: a skill that is granted is used', () => {
    expect(
      forOne({ grant: 'dodge' })
        .rolling({ dodge: [1, 6] })
        .when(trick(BY_ONE), run('7,5'))
        .where('home-1'),
    ).toBe('standing 7,5');
  });

  test('SP-7: no-dodges on him, or no-tackle-zone on the opponents, spares him the dodge', () => {
    for (const effect of [{ impose: 'no-dodges' }, { impose: 'no-tackle-zone', who: 'opponents' }])
      expect(rollOrder(forOne(effect).when(trick(BY_ONE), run('7,5')))).toEqual(['special-play']);
  });

  test.each([
    ['double-strength', `${6 + 1} v 3`, [3, 3, 3]],
    ['full-assists', `${3 + 2} v 3`, [3, 3]],
  ])('SP-7: %s makes his block %s', (impose, compared, faces) => {
    expect(strengths(forOne({ impose }).rolling({ block: faces }).when(trick(BY_ONE), hit))).toEqual([compared]);
  });

  test.each(['blitz', 'pass', 'hand-off', 'foul'])('SP-7: a second %s can be allowed', (allow) => {
    const after = forOne({ allow }).when(idle('home-2', allow), trick(BY_ONE), idle('home-1', allow));
    expect(after.state.home.declared).toEqual([allow, allow]);
  });

  test('SP-7: a second action can be allowed', () => {
    expect(
      forOne({ allow: 'second-action' }).when(trick(BY_ONE), idle('home-1'), idle('home-1')).happened('activated'),
    ).toHaveLength(2);
  });

  test.each([
    ['armour', { armour: BREAKS, injury: STUN }, 'stunned 9,5'],
    ['injury', { injury: KNOCK_OUT }, 'knocked-out'],
    ['no-roll', {}, 'prone 9,5'],
  ])('SP-7: a knock-down with %s', (knockDown, dice, where) => {
    const after = scene('own-turn', { knockDown, who: 'target' }, { target: { is: 'opponent' } })
      .rolling(dice)
      .when(trick({ target: 'away-1' }));
    expect([after.where('away-1'), turnovers(after)]).toEqual([where, []]);
  });

  test('SP-7: a knock-down passes over those who are down', () => {
    const after = scene('own-turn', { knockDown: 'armour', who: 'opponents' })
      .rolling({ armour: [...HOLDS, ...HOLDS] })
      .when(trick());
    expect(after.rolls('armour').map(({ player }) => player)).toEqual(['away-1', 'away-2']);
  });

  test("SP-7, TO-1: knocking down one's own player is a turnover, within an action too", () => {
    const after = scene('own-turn', { knockDown: 'no-roll', who: 'player' }).when(
      activate('home-1', 'move'),
      trick(BY_ONE),
    );
    expect([after.where('home-1'), waitingFor(after)]).toEqual(['prone 8,5', 'away turn']);
  });
});

describe('timings', () => {
  const MOMENTS = {
    first: [],
    'in-a-move': [activate('home-1', 'move')],
    'at-a-block': [activate('home-1', 'block')],
    later: idle('home-2'),
    theirs: [endTurn],
  };

  test.each([
    ['start-of-turn', ['first']],
    ['before-action', ['first', 'later']],
    ['before-block', ['at-a-block']],
    ['own-turn', ['first', 'in-a-move', 'at-a-block', 'later']],
    ['end-of-turn', ['first', 'later']],
  ])('SP-7: %s is offered at %j, and works there', (when, expected) => {
    const timed = scene(when, { grant: 'sprint', who: 'team', until: 'end-of-drive' });
    const optionsAt = (moment) => playOptions(timed.rolling({ 'special-play': [] }).exactly(MOMENTS[moment]));
    expect(Object.keys(MOMENTS).filter((moment) => optionsAt(moment).length > 0)).toEqual(expected);
    for (const moment of expected) {
      const after = timed.exactly(MOMENTS[moment], optionsAt(moment)[0].action);
      expect(sprinters(after)).toContain('home-1');
      expect(after.active).toBe(when === 'end-of-turn' ? 'away' : 'home');
    }
  });

  test('SP-7: `action` keeps a play for those who could take it', () => {
    const unrolled = scene('before-action', { ...SPRINT, who: 'player' }, { action: 'block' }).rolling({
      'special-play': [],
    });
    expect(playOptions(unrolled.when()).map(({ action }) => action.player)).toEqual(['home-1', 'home-2']);
  });

  test("SP-7, SP-3: another race's play needs a 6", () => {
    const after = scene('own-turn', { ...SPRINT, who: 'team' }, { race: 'orc' }).when(trick());
    expect([needed(after, 'special-play'), sprinters(after)]).toEqual([[6], []]);
  });
});

describe('subjects and filters', () => {
  const aims = (definition) =>
    playOptions(
      withTrick({ when: 'own-turn', ...definition }, SCENE)
        .rolling({ 'special-play': [] })
        .when(),
    ).map(({ action }) => action);

  test.each([
    ['player', BY_ONE, {}, ['home-1']],
    ['target', { target: 'home-2' }, { target: { is: 'team-mate' } }, ['home-2']],
    ['team', {}, {}, ['home-1', 'home-2', 'home-3', 'home-6']],
    ['opponents', {}, {}, ['away-1', 'away-2', 'away-3']],
  ])('SP-7: an effect for the %s', (who, aim, more, ids) => {
    expect(sprinters(scene('own-turn', { ...SPRINT, who }, more).when(trick(aim)))).toEqual(ids);
  });

  test.each([
    [{ position: 'catcher' }, ['home-2']],
    [{ standing: true }, ['home-1', 'home-2', 'home-6']],
    [{ standing: false }, ['home-3']],
    [{ hasBall: true }, ['home-6']],
    [{ hasBall: false, standing: true }, ['home-1', 'home-2']],
    [{ nextTo: 'catcher' }, ['home-1']],
  ])('SP-7: %j picks the same players as `player`, `target` and `only`', (filter, ids) => {
    expect(aims({ player: filter, effects: [{ ...SPRINT, who: 'player' }] }).map(({ player }) => player)).toEqual(ids);
    expect(
      aims({ target: { is: 'team-mate', ...filter }, effects: [{ ...SPRINT, who: 'target' }] }).map(
        ({ target }) => target,
      ),
    ).toEqual(ids);
    const aim = 'nextTo' in filter ? { player: 'home-6' } : {};
    expect(sprinters(scene('own-turn', { ...SPRINT, who: 'team', only: filter }).when(trick(aim)))).toEqual(ids);
  });

  test.each([
    ['adjacent', ['away-1']],
    ['in-tackle-zone', []],
  ])('SP-7: a player who is down has as %s targets %j', (near, ids) => {
    const definition = { when: 'own-turn', target: { is: 'opponent', near }, effects: [{ ...SPRINT, who: 'target' }] };
    const after = withTrick(definition, { ...SCENE, home: ['1 8,5 prone'] })
      .rolling({ 'special-play': [] })
      .when();
    expect(playOptions(after).map(({ action }) => action.target)).toEqual(ids);
  });
});

describe.each(['player', 'opponents'])('durations, for the %s', (who) => {
  const DURATIONS = [
    'end-of-block',
    'end-of-action',
    'end-of-turn',
    'end-of-opponents-next-turn',
    'end-of-drive',
    'end-of-half',
    'end-of-match',
  ];
  const subject = who === 'player' ? 'home-1' : 'away-2';
  const blitz = [activate('home-1', 'blitz'), block('away-1'), push('10,4')];
  const surviving = (actions, dice = {}, where = {}) =>
    DURATIONS.filter((until) =>
      sprinters(forOne({ grant: 'sprint', who, until }, where).rolling(dice).when(trick(BY_ONE), actions)).includes(
        subject,
      ),
    );

  test.each([
    ['the declaration', [], {}, {}, 0],
    ['his block', blitz, { block: [3, 3] }, {}, 1],
    ['his action', idle('home-1'), {}, {}, 2],
    ['the turn', [endTurn], {}, {}, 3],
    ["the opponents' turn", [endTurn, endTurn], {}, {}, 4],
    ['a touchdown', [...idle('home-1'), ...score], {}, {}, 5],
    ['the half', [endTurn], {}, { turn: 8 }, 6],
  ])('SP-7: what outlasts %s', (_, actions, dice, where, ended) => {
    expect(surviving(actions, dice, where)).toEqual(DURATIONS.slice(ended));
  });

  test("SP-7, SP-14: a turn that is missed counts as the opponents' next", () => {
    const custom = [
      { id: 'trick', when: 'before-action', effects: [{ grant: 'sprint', who, until: 'end-of-opponents-next-turn' }] },
    ];
    const after = holding(['trick', 'razzle-dazzle'], 'human', {
      ...SCENE,
      options: { specialPlays: { cost: 'free', custom } },
    })
      .rolling({ 'special-play': [4, 4] })
      .when(play('razzle-dazzle'), trick(BY_ONE), endTurn);
    expect(sprinters(after)).toEqual([]);
  });
});
