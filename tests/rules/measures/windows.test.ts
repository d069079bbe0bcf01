import { describe, expect, test } from 'vitest';
import { stateFrom } from '../../../src/rules/position.js';
import { Referee } from '../../../src/rules/referee/referee.js';
import { sevens } from '../../../src/rules/rulesets/sevens.js';
import {
  activate,
  block,
  decline,
  endActivation,
  endTurn,
  foul,
  hit,
  kick,
  measure,
  move,
  play,
  reroll,
  run,
  setup,
} from '../../support/actions.js';
import { given, positionFrom } from '../../support/given.js';
import { CALM, LANDS } from '../../support/kick-offs.js';
import { holding, MEASURE_IDS, underdogMatch, waive } from '../../support/measures.js';
import { waitingFor } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';
import { playOut, scriptedDice } from '../../support/scripted-match.js';

/** Plays from a position with secrets kept, and gives the decision that follows, as 'home window'. */
function secretly({ options = undefined, ...position }, script, ...actions) {
  const referee = new Referee(stateFrom(sevens, options, positionFrom(position)));
  const dice = scriptedDice(script);
  referee.start(dice);
  playOut(referee, dice, actions);
  return `${referee.question.side} ${referee.question.kind}`;
}

const awayRuns = (...path) => [activate('away-1', 'move'), move(...path)];
const FACING = { home: ['1 8,5'], away: ['1 9,5'] };

/** Each pause of home's, the measure that it is for, and the decision that comes if there is no pause. */
const MOMENTS = [
  {
    moment: 'an opponent enters a tackle zone',
    fits: 'banana-skin',
    position: { active: 'away', home: ['1 7,5'], away: ['1 9,5'] },
    actions: awayRuns('8,5'),
    otherwise: 'away activation',
  },
  {
    moment: 'a dodge fails',
    endsTurn: true,
    fits: 'spy',
    position: FACING,
    dice: { dodge: [1] },
    later: { armour: HOLDS },
    actions: run('7,5'),
    otherwise: 'away turn',
  },
  {
    moment: 'the block dice are bad',
    endsTurn: true,
    fits: 'spy',
    position: FACING,
    dice: { block: [1] },
    later: { armour: HOLDS },
    actions: hit,
    otherwise: 'away turn',
  },
  {
    moment: 'an opponent blocks',
    fits: 'biased-referee',
    position: { ...FACING, active: 'away' },
    later: { block: [3] },
    actions: [activate('away-1', 'block'), block('home-1')],
    otherwise: 'away push',
  },
  {
    moment: 'an opponent fouls',
    fits: 'biased-referee',
    position: { ...FACING, active: 'away', home: ['1 8,5 prone'] },
    later: { armour: [1, 2] },
    actions: [activate('away-1', 'foul'), foul('home-1')],
    otherwise: 'away turn',
  },
  {
    moment: 'an opponent scores',
    fits: 'is-it-a-touchdown',
    position: { active: 'away', home: ['1 8,5'], away: ['1 1,5'], ball: '1,5' },
    actions: awayRuns('0,5'),
    otherwise: 'away setup',
  },
  { moment: 'the turn has ended', fits: 'magic-scroll', position: FACING, actions: [endTurn], otherwise: 'away turn' },
];

describe.each(MOMENTS)(
  'when $moment',
  ({ fits, endsTurn = false, position, dice = {}, later = {}, actions, otherwise }) => {
    const withMeasure = (id) => ({ ...position, home: holding(id, position.home) });
    const all = { ...dice, ...later };

    test('DM-13: a window opens whichever measure is held', () => {
      expect(MEASURE_IDS.map((id) => secretly(withMeasure(id), dice, actions))).toEqual(Array(12).fill('home window'));
    });

    test('DM-13: none opens for a side with no measure', () => {
      expect(secretly(position, all, actions)).toBe(otherwise);
    });

    test('DM-13: in an adjudication it opens only for the measure that can be declared', () => {
      const next = (id) =>
        waitingFor(
          given(withMeasure(id))
            .rolling(id === fits ? dice : all)
            .exactly(actions),
        );
      // A turnover leads on to the scroll's own window.
      const pauses = (id) => id === fits || (endsTurn && id === 'magic-scroll');

      expect(MEASURE_IDS.map(next)).toEqual(MEASURE_IDS.map((id) => (pauses(id) ? 'home window' : otherwise)));
    });
  },
);

test.each(MEASURE_IDS)('DM-13: a window opens before the match for %s, and none for the other side', (id) => {
  const match = underdogMatch(id);
  expect(match.referee.question).toMatchObject({ side: 'home', kind: 'window', default: decline });
  match.play(decline);

  expect(match.referee.question.kind).toBe('toss');
});

test('DM-13: none opens once the measure is used', () => {
  const position = { home: holding('assassin', ['1 8,5']), away: ['1 9,5', '2'] };

  expect(secretly(position, { dodge: [1], armour: HOLDS }, measure('assassin', { target: 'away-2' }), run('7,5'))).toBe(
    'away turn',
  );
});

describe('after block dice', () => {
  const PLAYS = sevens.plays.map(({ id }) => id);
  const picked = (id, rerolls = 0, more = {}) => ({
    ...FACING,
    home: { specialPlays: [id], rerolls, players: FACING.home },
    ...more,
  });
  const free = { options: { specialPlays: { cost: 'free' } } };
  const PUSH = { block: [3] };

  test('DM-13: a window opens whichever play was picked', () => {
    expect(new Set(PLAYS.map((id) => secretly(picked(id, 0, free), PUSH, hit)))).toEqual(new Set(['home window']));
  });

  test('DM-13: a side with a re-roll is asked about that, and needs no window', () => {
    expect(new Set(PLAYS.map((id) => secretly(picked(id, 1), PUSH, hit)))).toEqual(new Set(['home reroll']));
    expect(secretly(picked('heroic-effort', 1), PUSH, hit, decline)).toBe('home push');
  });

  test('DM-13: none opens for a side that cannot pay', () => {
    expect(secretly(picked('heroic-effort'), PUSH, hit)).toBe('home push');
    expect(secretly(picked('heroic-effort', 2), { block: [1, 3] }, hit, reroll('team'))).toBe('home push');
  });

  test('DM-13: none opens for a side that has no play, or has attempted it', () => {
    expect(secretly({ ...FACING, ...free }, PUSH, hit)).toBe('home push');
    expect(secretly(picked('grasshopper', 0, free), { ...PUSH, 'special-play': [1] }, play('grasshopper'), hit)).toBe(
      'home push',
    );
  });

  test('DM-13: in an adjudication it opens only for the play that can be declared', () => {
    const opens = (id) =>
      given(picked(id, 0, free))
        .rolling(PUSH)
        .exactly(hit).decision.kind === 'window';

    expect(PLAYS.filter(opens)).toEqual(['heroic-effort']);
  });
});

describe('a waiver', () => {
  const position = { active: 'away', home: holding('spy', ['1 3,5']), away: ['1 5,5', '2 1,9'], ball: '1,9' };
  const enters = awayRuns('4,5');
  const restart = [setup('away', '1 13,5', '2 13,6'), setup('home', '1 6,5'), kick('3,5')];
  const dice = { dodge: [6], ...CALM, ...LANDS };

  test.each(['turn', 'drive', 'match'])('DM-13: for the %s, it closes the later windows of this turn', (until) => {
    expect(secretly(position, dice, enters, waive(until), move('4,6'))).toBe('away activation');
  });

  test('DM-13: a plain decline closes none', () => {
    expect(secretly(position, dice, enters, decline, move('4,6'))).toBe('home window');
  });

  test.each([
    ['turn', 'home window'],
    ['drive', 'away turn'],
    ['match', 'away turn'],
  ])('DM-13: for the %s, the end of the next turn leads to the %s decision', (until, next) => {
    expect(secretly(position, dice, enters, waive(until), endActivation, endTurn, endTurn)).toBe(next);
  });

  test.each([
    ['turn', 'home window'],
    ['drive', 'home window'],
    ['match', 'away turn'],
  ])('DM-13: for the %s, a turn after a touchdown leads to the %s decision', (until, next) => {
    const scores = [endActivation, activate('away-2', 'move'), move('0,9')];

    expect(secretly(position, dice, enters, waive(until), scores, restart, endTurn)).toBe(next);
  });

  test.each([
    ['drive', 'home window'],
    ['match', 'away turn'],
  ])('DM-13: for the %s, a turn after half time leads to the %s decision', (until, next) => {
    const last = { ...position, firstKicker: 'home', away: { turn: 8, players: position.away } };

    expect(secretly(last, dice, enters, waive(until), endActivation, endTurn, restart, endTurn)).toBe(next);
  });

  test('DM-13: it leaves the measure to be declared in a decision that the side has anyway', () => {
    const stocked = { ...position, home: { ...position.home, rerolls: 1 } };

    expect(
      secretly(stocked, { dodge: [1, 6] }, enters, waive('match'), endActivation, endTurn, run('2,5'), measure('spy')),
    ).toBe('home activation');
  });
});
