import { expect, test } from 'vitest';
import { extend, nextEntry, startOf } from '../../src/campaigns/log/campaign.js';
import { linemen, refusalOf } from '../support/league.js';

test("a coach's deals and challenges run out at 2,000, and nobody else's do", () => {
  let campaign = startOf({ id: 'league', diceSecret: 'secret' }, 'seeded');
  function act(action, teamId = null) {
    const by = { kind: teamId ? 'coach' : 'organiser', teamId };
    campaign = extend(campaign, [nextEntry(campaign, { by, action })]);
  }
  act({ type: 'create-campaign', settings: { name: 'League' } });
  act({ type: 'enter-teams', entrants: [{ team: linemen() }, { team: linemen() }] });
  const [a, b] = campaign.season.teams.keys();
  const manage = (type) => ({ type: 'manage-team', teamId: a, action: { type } });
  const challenge = { type: 'add-fixture', challenge: { home: a, away: b, friendly: true } };

  for (let made = 0; made < 2000; made++) act(manage(made % 2 ? 'cancel-wizard' : 'book-wizard'), a);

  for (const action of [manage('book-wizard'), challenge])
    expect(refusalOf(() => act(action, a)).code).toBe('limit-reached');
  act(manage('book-wizard'));
  act(challenge, b);
  act(manage('drop'), a);
  expect(campaign.season.teams.get(a)).toMatchObject({ wizardBooked: true, dropped: true });
});
