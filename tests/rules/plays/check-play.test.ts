import { expect, test } from 'vitest';
import { checkPlay } from '../../../src/rules/plays/check-play.js';
import { refuseOptions } from '../../../src/rules/plays/play-options.js';
import { classic } from '../../../src/rules/rulesets/classic.js';
import { sevens } from '../../../src/rules/rulesets/sevens.js';

const DODGE = { grant: 'dodge', who: 'player', until: 'end-of-turn' };
const SOUND = { id: 'trick', when: 'before-action', effects: [DODGE] };
const AT_OPPONENT = { target: { is: 'opponent' } };
const ON_TARGET = { effects: [{ ...DODGE, who: 'target' }] };
const FALL = { knockDown: 'armour', until: undefined };
const doing = (effect) => ({ effects: [{ who: 'player', until: 'end-of-turn', ...effect }] });

test('SP-7: a sound play has no problem', () => {
  expect(checkPlay(sevens, SOUND)).toEqual([]);
});

test.each([
  ['/id', 'built-in', { id: 'spike' }],
  ['/race', 'no race', { race: 'gnome' }],
  ['/action', 'goes only with', { when: 'own-turn', action: 'pass' }],
  ['/player/standing', 'about to block', { when: 'before-block', player: { standing: false } }],
  ['/target', 'No effect', AT_OPPONENT],
  ['/target', 'Before a block', { when: 'before-block', ...AT_OPPONENT, ...ON_TARGET }],
  [
    '/target/near',
    'no tackle zone',
    { player: { standing: false }, target: { is: 'opponent', near: 'in-tackle-zone' }, ...ON_TARGET },
  ],
  ['/target/hasBall', 'both', { player: { hasBall: true }, target: { is: 'opponent', hasBall: true }, ...ON_TARGET }],
  ['/player/position', 'No race has', { player: { position: 'juggler' } }],
  ['/target/nextTo', 'No race has', { target: { is: 'opponent', nextTo: 'juggler' }, ...ON_TARGET }],
  ['/effects/0/only/hasBall', 'never has', doing({ ...DODGE, who: 'team', only: { hasBall: true, standing: false } })],
  ['/effects/1', 'Merge', { effects: [DODGE, DODGE] }],
  ['/effects/0/by', 'other than 0', doing({ boost: 'st' })],
  ['/effects/0/by', 'other than 0', doing({ boost: 'st', by: 0 })],
  ['/effects/0/by', 'only with', doing({ ...DODGE, by: 1 })],
  ['/effects/0/who', 'has no `target`', ON_TARGET],
  ['/effects/0/who', 'can pick', doing({ boost: 'st-or-ag', by: 1, who: 'team' })],
  ['/effects/0/who', 'can pick', doing({ grant: 'any-normal-skill', who: 'team' })],
  ['/effects/0/who', 'own players', doing({ allow: 'blitz', who: 'opponents' })],
  ['/effects/0/who', 'own players', { ...AT_OPPONENT, ...doing({ allow: 'blitz', who: 'target' }) }],
  ['/effects/0/who', 'one player', doing({ allow: 'second-action', who: 'team' })],
  ['/effects/0/who', 'about to act', doing(FALL)],
  ['/effects/0/knockDown', 'is down', doing({ ...FALL, who: 'opponents', only: { standing: false } })],
  ['/effects/0/only', 'narrows', doing({ ...DODGE, only: { standing: true } })],
  ['/effects/0/grant', 'no skill', doing({ grant: 'juggling' })],
  ['/effects/0/grant', 'for good', doing({ grant: 'spikes' })],
  ['/effects/0/grant', 'ordinary block', { when: 'before-block', ...doing({ grant: 'multiple-block' }) }],
  ['/effects/0/until', 'does not last', doing({ knockDown: 'armour', who: 'opponents' })],
  ['/effects/0/until', 'how long', doing({ ...DODGE, until: undefined })],
  ['/effects/0/until', 'breed', doing({ allow: 'second-action', until: 'end-of-drive' })],
  ['/effects/0/until', 'breed', { when: 'own-turn', ...doing({ allow: 'second-action' }) }],
  [
    '/effects/0/until',
    'before an action or a block',
    { when: 'own-turn', ...doing({ ...DODGE, until: 'end-of-action' }) },
  ],
  [
    '/effects/0/until',
    'before he could',
    { when: 'before-block', ...doing({ allow: 'blitz', until: 'end-of-block' }) },
  ],
  [
    '/effects/0/until',
    'before he could',
    { target: { is: 'team-mate' }, ...doing({ allow: 'pass', who: 'target', until: 'end-of-action' }) },
  ],
  ['/effects/0/until', 'do nothing', { when: 'end-of-turn' }],
  ['/effects/0/until', 'takes no action', doing({ allow: 'blitz', until: 'end-of-opponents-next-turn' })],
])('SP-7: the fault at %s says "%s"', (pointer, words, change) => {
  expect(checkPlay(sevens, { ...SOUND, ...change })).toEqual([{ pointer, detail: expect.stringContaining(words) }]);
});

test('SP-7: every fault is listed at once', () => {
  expect(checkPlay(sevens, { ...SOUND, id: 'spike', race: 'gnome' }).map(({ pointer }) => pointer)).toEqual([
    '/id',
    '/race',
  ]);
});

test.each([
  ['SP-7', 'wrong at /race', { custom: [{ ...SOUND, race: 'gnome' }] }],
  ['SP-7', 'Two custom plays', { custom: [SOUND, SOUND] }],
  ['SP-6', 'no such play', { banned: ['trick'] }],
  ['SP-6', 'Nothing is picked', { allowance: 'open', count: 2 }],
  ['SP-6', 'Nothing is picked', { allowance: 'off', count: 2 }],
])('SP-6, SP-7: options are refused under %s with "%s"', (rule, words, specialPlays) => {
  expect(refuseOptions(sevens, { specialPlays })).toEqual({ rule, detail: expect.stringContaining(words) });
});

test.each([
  {},
  { allowance: 'open' },
  { allowance: 'half', count: 3 },
  { custom: [SOUND], banned: ['trick', 'spike'] },
])('SP-6, SP-7: the options %j are accepted', (specialPlays) => {
  expect(refuseOptions(classic, { specialPlays })).toBeNull();
});

test('DM-0: classic refuses the option of Desperate Measures', () => {
  expect(refuseOptions(classic, { desperateMeasures: true }).rule).toBe('DM-0');
});
