import { expect, test } from 'vitest';
import { activate, endActivation, throwTeamMate } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { offered } from '../../support/readings.js';

const toss = throwTeamMate('home-2', '11,5');
const scene = (thrower, ruleset = 'sevens') =>
  given({ ruleset, home: [thrower, '2 7,5 right-stuff', '3 8,4'], away: [] });

test.each(['sevens', 'classic'])(
  'SK-THROW-TEAM-MATE: in %s he may throw a team-mate who has Right Stuff',
  (ruleset) => {
    const after = scene('1 8,5 throw-team-mate', ruleset)
      .rolling({ pass: [6], landing: [6] })
      .exactly(activate('home-1', 'pass'), toss);

    expect(after.where('home-2')).toBe('standing 11,5');
  },
);

test('SK-THROW-TEAM-MATE: only such a team-mate is offered, and by default nobody is thrown', () => {
  const after = scene('1 8,5 throw-team-mate').exactly(activate('home-1', 'pass'));

  expect(offered(after).filter(({ type }) => type === 'throw-team-mate')).toMatchObject([{ player: 'home-2' }]);
  expect(after.decision.default).toEqual(endActivation);
});

test('SK-THROW-TEAM-MATE: a player without it cannot throw, however strong', () => {
  expect(scene('1 8,5 st6').refuses(activate('home-1', 'pass'), toss).rule).toBe('TURN-3');
});
