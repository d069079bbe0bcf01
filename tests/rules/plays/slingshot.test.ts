import { expect, test } from 'vitest';
import slingshot from '../../../examples/slingshot.json' with { type: 'json' };
import { activate, move, play, throwTeamMate } from '../../support/actions.js';
import { aftermath, BY_ONE, FAILS, holding, idle, WASTED, WORKS } from '../../support/plays.js';

const options = { specialPlays: { custom: [slingshot] } };
const scene = (helper = '3 10,5 @saurus') =>
  holding('slingshot', 'lizardman', { home: ['1 8,5 @saurus', '2 9,5 @skink', helper], options });
const sling = play('slingshot', BY_ONE);
const hurl = [activate('home-1', 'pass'), throwTeamMate('home-2', '9,3')];
const LANDED = { ...WORKS, pass: [6], landing: [6] };

test('SP-40: a Saurus throws a Skink, and the second Saurus keeps his action', () => {
  const after = scene().rolling(LANDED).when(sling, hurl, activate('home-3', 'move'), move('11,5'));
  expect([after.where('home-2'), after.where('home-3')]).toEqual(['standing 9,3', 'standing 11,5']);
});

test('SP-40: both skills end with the action', () => {
  const after = scene().rolling(LANDED).when(sling, hurl);
  expect([after.player('home-1').skills, after.player('home-2').skills]).toEqual([[], ['dodge', 'stunty']]);
});

test.each(['3 11,5 @saurus', '3 10,5 @saurus prone', '3 10,5 @skink'])(
  'SP-40: "%s" is no second Saurus, and nor is the thrower',
  (helper) => {
    expect(scene(helper).rolling(WORKS).refuses(sling, hurl).rule).toBe('TTM-1');
  },
);

test('SP-40: if it fails nobody can be thrown', () => {
  expect(aftermath(scene().rolling(FAILS).when(sling))).toEqual(WASTED);
});

test("SP-40: it is for a Saurus, while the team's Pass is unspent", () => {
  expect(scene().refuses(play('slingshot', { player: 'home-2' })).rule).toBe('SP-7');
  expect(scene().refuses(idle('home-3', 'pass'), sling).rule).toBe('SP-7');
});

test('SP-40: it is not in the playbook', () => {
  expect(holding('spike', 'lizardman', { home: ['1 8,5 @saurus'] }).refuses(sling).rule).toBe('SP-6');
});
