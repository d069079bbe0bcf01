import { describe, expect, test } from 'vitest';
import { activate, block, decline, endTurn, measure, moveTo } from '../../support/actions.js';
import { calmKickOffs, idleUntil, opening, squadOf, underdogMatch } from '../../support/measures.js';
import { linemen } from '../../support/scripted-match.js';

const dose = (characteristic) => measure('illegal-drugs', { player: 'home-1', characteristic });
const addict = ({ state }) => state.home.players[0];
const reactions = ({ events }) => events.filter((event) => event.for === 'illegal-drugs');
const sprinters = linemen({ players: squadOf(3).players.map((player) => ({ ...player, ma: 30 })) });
const awayScores = [activate('away-1', 'move'), moveTo('18,5'), moveTo('0,5')];
const turns = (count) => Array(count).fill(endTurn);

function drugged(dice, options = {}) {
  const match = underdogMatch('illegal-drugs', {
    home: squadOf(3),
    away: sprinters,
    dice: { ...calmKickOffs(1), ...dice },
    options,
  });
  match.play(dose('st'), opening);
  return match;
}

test.each([
  ['st', { st: 4, ag: 3 }],
  ['ag', { st: 3, ag: 4 }],
])('DM-8: one player has +1 %s', (characteristic, profile) => {
  const match = underdogMatch('illegal-drugs');
  match.play(dose(characteristic));

  expect(match.state.home.players.slice(0, 2)).toMatchObject([profile, { st: 3, ag: 3 }]);
});

test('DM-8: it names a player of your own and a characteristic', () => {
  const { referee } = underdogMatch('illegal-drugs');

  expect(referee.refuse('home', measure('illegal-drugs', { player: 'home-1' })).rule).toBe('DM-8');
  expect(referee.refuse('home', measure('illegal-drugs', { player: 'away-1', characteristic: 'st' })).rule).toBe(
    'DM-8',
  );
});

describe.each([
  ['a touchdown', awayScores],
  ['the half', turns(16)],
  ['a touchdown that ends the half', [...turns(14), ...awayScores]],
])('after %s', (name, actions) => {
  const ending = (die) => {
    const match = drugged({ 'pick-up': [6], 'illegal-drugs': [die] });
    // Away goes first, so its last turn is the half's last only if home's marker is a space ahead.
    if (name.endsWith('ends the half'))
      match.referee.emit({ type: 'marker-moved', side: 'home', turn: 1, rule: 'TD-3' });
    match.play(actions);
    return match;
  };

  test('DM-8: one die is rolled, and on a 2 he plays on with the bonus', () => {
    const match = ending(2);

    expect(reactions(match)).toMatchObject([{ player: 'home-1', needed: 2, success: true }]);
    expect(addict(match)).toMatchObject({ status: 'reserve', st: 4 });
    expect(match.state.half).toBe(name === 'a touchdown' ? 1 : 2);
  });

  test('DM-8: on a 1 he is out', () => {
    expect(addict(ending(1)).status).toBe('sitting-out');
  });
});

describe('to the final whistle', () => {
  function playedOut(dice) {
    const match = drugged({ ...calmKickOffs(3), 'pick-up': [6], catch: [6, 6], 'illegal-drugs': dice });
    match.play(awayScores);
    idleUntil(match, () => false);
    return match;
  }

  test('DM-8: once out he rolls no more and never returns, but comes to no harm', () => {
    const match = playedOut([1]);

    expect(reactions(match)).toHaveLength(1);
    expect(addict(match).status).toBe('sitting-out');
    expect(match.events.filter(({ type }) => type === 'injured')).toEqual([]);
  });

  test('DM-8: he rolls after the touchdown and at half time, and not when the match is over', () => {
    const match = playedOut([2, 2]);

    expect(reactions(match)).toHaveLength(2);
    expect(addict(match)).toMatchObject({ status: 'reserve', st: 4 });
  });
});

test('DM-8: a knocked-out player rolls too, and if he is out he has no recovery roll', () => {
  const match = drugged({ block: [6, 6], armour: [6, 6], injury: [4, 4], 'illegal-drugs': [1] });
  match.play(activate('away-1', 'blitz'), moveTo('7,3'), block('home-1'));
  idleUntil(match, ({ kind }) => kind === 'setup');

  expect(match.events.filter(({ type }) => type === 'injured')).toMatchObject([
    { player: 'home-1', status: 'knocked-out' },
  ]);
  expect(addict(match).status).toBe('sitting-out');
});

test('DM-8: it is refused once the window has closed, and is used once', () => {
  const [late, used] = [underdogMatch('illegal-drugs'), underdogMatch('illegal-drugs')];
  late.play(decline);
  used.play(dose('st'));

  expect(late.referee.refuse('home', dose('ag')).rule).toBe('DM-8');
  expect(used.referee.refuse('home', dose('ag')).rule).toBe('DM-0');
});
