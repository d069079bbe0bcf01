import { expect, test } from 'vitest';
import {
  activate,
  block,
  cast,
  decline,
  endActivation,
  endTurn,
  measure,
  move,
  reroll,
  run,
} from '../../support/actions.js';
import { scenesWith } from '../../support/measures.js';
import { waitingFor } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';

const scene = scenesWith('home', 'magic-scroll', { home: ['1 5,5'], away: ['1 9,5'] });
const scroll = measure('magic-scroll');
const fireball = cast('fireball', '9,5');
/** Nobody is near, so it needs no dice. */
const wasted = cast('fireball', '15,1');
const FELLS = { fireball: [6], armour: HOLDS };

test('DM-12: it gives a spell, to cast at the start of the turn', () => {
  const after = scene().rolling(FELLS).exactly(scroll, fireball);

  expect(after.where('away-1')).toBe('prone 9,5');
  expect(waitingFor(after)).toBe('home turn');
});

test('DM-12: it may be revealed and cast just after the turn', () => {
  const after = scene().rolling(FELLS).exactly(endTurn, scroll, fireball);

  expect(after.where('away-1')).toBe('prone 9,5');
  expect(waitingFor(after)).toBe('away turn');
});

test('DM-12, WIZ-2: revealed in mid-action, it waits for a moment when a wizard could cast', () => {
  const revealed = [...run('6,5'), scroll, move('6,6'), endActivation];

  expect(scene().refuses(revealed, wasted).rule).toBe('WIZ-2');
  expect(scene().rolling(FELLS).exactly(revealed, endTurn, fireball).where('away-1')).toBe('prone 9,5');
});

test("DM-12: revealed at a decision in the opponent's turn, it leaves that decision open", () => {
  const after = scene({ active: 'away', home: ['1 8,5 st4'] })
    .rolling({ block: [1, 3] })
    .exactly(activate('away-1', 'block'), block('home-1'), scroll);

  expect(waitingFor(after)).toBe('home block-die');
  expect(after.state.home.wizard).toBe(true);
});

test('DM-12: revealed at a re-roll decision, it leaves the re-roll to be taken', () => {
  const after = scene({ home: { rerolls: 1, players: ['1 8,5'] } })
    .rolling({ dodge: [1, 6] })
    .exactly(run('7,5'), scroll, reroll('team'));

  expect(after.where('home-1')).toBe('standing 7,5');
});

test('DM-12: revealed at a set-up, its spell keeps for the next drive', () => {
  const after = scene({ home: ['1 18,5'], ball: '18,5' }).exactly(run('19,5'), scroll);

  expect(waitingFor(after)).toBe('home setup');
  expect(after.state.home.wizard).toBe(true);
});

test('DM-12: there is no spell until it is revealed', () => {
  expect(scene().refuses(wasted).rule).toBe('S7-21');
  expect(scene().exactly(endTurn, decline).state.home).toMatchObject({ wizard: false, measureHeld: true });
});

test('DM-12: it is one spell, and is used once', () => {
  expect(scene().refuses(scroll, wasted, wasted).rule).toBe('S7-21');
  expect(scene().refuses(scroll, scroll).rule).toBe('DM-0');
});

test('DM-12: a team with a wizard has two spells', () => {
  expect(scene({ home: { wizard: true, players: ['1 5,5'] } }).refuses(scroll, wasted, wasted, wasted).rule).toBe(
    'S7-21',
  );
});
