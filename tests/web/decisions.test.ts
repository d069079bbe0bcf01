import { describe, expect, test } from 'vitest';
import { asks, brawler, openMatch, seeded, sheetOf } from '../support/served-match.js';
import { andWait, asked, button, CHROMIUM, drawn, option, placed, square, useBrowser } from './browser.js';

describe.skipIf(!CHROMIUM)('decisions in the browser', () => {
  const { replica, open, sitAt } = useBrowser();

  /** A match played by default up to a decision, and the deciding side's page. */
  async function reach(wanted, terms = {}, { coach = undefined, ...options } = {}) {
    const match = await openMatch(replica.admin, { ...seeded('keys'), ...terms });
    const view = await match.playUntil(typeof wanted === 'string' ? asks(wanted) : wanted, coach);
    const page = await sitAt(match, view.seat, options);
    await page.locator('.panel.mine').waitFor();
    const answer = async (locator) => {
      await andWait(page, () => locator.click());
      return (await match[view.seat].get(`${match.path}/log?after=${view.seq}`)).items.at(-1);
    };
    return { match, view, page, answer };
  }

  test('where guest play is off, the lobby asks for an API key, and makes the match with its settings', async () => {
    const page = await open('', { refusals: [401] });
    await page.getByText('Match settings').click();
    const settings = {
      Ruleset: 'classic',
      'Special Plays': 'half',
      Bot: 'random',
      Dice: 'table',
      Clock: 'Timed turns',
    };
    for (const [name, value] of Object.entries(settings))
      await page.getByRole('combobox', { name: new RegExp(`^${name}`) }).selectOption(value);
    await button(page, 'Play the bot').click();
    await page.getByText('Guest play is off').waitFor();
    await page.getByLabel('API key', { exact: true }).fill(replica.admin.token);
    await button(page, 'Start').click();
    await asked(page, 'roll');
    expect(page.url()).not.toContain(replica.admin.token);
    expect(await replica.admin.get(`/v1/matches/${page.url().match(/match=([^&]+)/)[1]}`)).toMatchObject({
      bots: { away: 'random' },
      clock: { per: 'turn' },
      state: { ruleset: 'classic', options: { specialPlays: { allowance: 'half' } } },
    });
  });

  test('a set-up starts from a formation, is changed by hand, and is judged by the service', async () => {
    const { view, page, answer } = await reach('setup', {}, { refusals: [422] });
    const { placements } = view.decision.options.find(({ id }) => id === 'setup:wedge').action;
    const [first] = placements.filter(({ at }) => [6, 13].includes(at.x));
    const [midfield, corner] = [
      { x: 10, y: 5 },
      { x: view.seat === 'home' ? 1 : 18, y: 0 },
    ];
    await button(page, 'Wedge').click();
    await square(page, first.at).click();
    await square(page, midfield).click();
    await button(page, 'Confirm set-up').click();
    expect(await page.getByRole('alert').textContent()).toContain('is at (10,5), but');

    await square(page, midfield).click();
    await square(page, corner).click();
    await page.getByRole('button', { name: 'Bring on #8' }).click();
    await square(page, corner).click();
    const { action } = await answer(button(page, 'Confirm set-up'));
    const others = placements.filter((each) => each !== first);
    expect(action.placements).toEqual([...others, { player: `${view.seat}-8`, at: corner }]);
  });

  test('reachable squares show their odds, a rule can be read, and a move can be undone', async () => {
    const { match, view, page, answer } = await reach('turn');
    const { id, at, ma } = view.state[view.seat].players[0];
    const ahead = (steps) => ({ x: at.x + (view.seat === 'home' ? steps : -steps), y: at.y });
    expect(view.state[view.seat].rerolls).toBe(0);
    await square(page, at).click();
    await answer(option(page, 'activate:move'));

    // One rush is 5/6.
    await expect.poll(() => square(page, ahead(ma + 1)).textContent()).toBe('83%');
    expect(await square(page, ahead(ma)).textContent()).toBe('');
    await square(page, ahead(ma + 1)).hover();
    await page.locator('.forecast', { hasText: '83% (5/6) · Rush 2+' }).waitFor();
    expect(await page.locator('.trail').count()).toBe(ma + 1);

    await answer(square(page, ahead(2)));
    expect((await drawn(page))[id]).toBe(`${ahead(2).x},${at.y}`);
    await answer(button(page, 'Undo'));
    expect(await drawn(page)).toEqual(placed(view));

    await button(page, 'TURN-3').click();
    await page
      .getByRole('dialog')
      .getByText((await match.home.get('/v1/rulesets/sevens/rules/TURN-3')).text)
      .waitFor();
  });

  test('a spell is cast only once it has been chosen and aimed', async () => {
    const side = { team: sheetOf(7), wizard: true };
    const { page, answer } = await reach('turn', { home: side, away: side });
    expect(await page.locator('.square.reach').count()).toBe(0);
    await page.locator('summary', { hasText: 'Fireball' }).click();
    await option(page, 'cast:fireball').click();
    const { action } = await answer(square(page, { x: 10, y: 2 }));
    expect(action).toEqual({ type: 'cast', spell: 'fireball', to: { x: 10, y: 2 } });
  });

  test('a question can be answered once and for all', async () => {
    const { match, view, page } = await reach('follow-up', {}, { coach: brawler });
    await andWait(page, () => page.getByLabel('Follow Up from now on').selectOption('never'));
    expect((await match.deciding()).state[view.seat].standingAnswers).toEqual([{ topic: 'follow-up', reply: 'never' }]);
  });

  test('any plays can be picked, where there are several to pick', async () => {
    const { page, answer } = await reach('pick-play', { options: { specialPlays: { count: 2, banned: ['spike'] } } });
    expect(await page.getByRole('checkbox', { name: /^Spike/ }).count()).toBe(0);
    for (const _ of [1, 2]) await page.getByRole('checkbox', { checked: true }).first().click();
    await page.getByRole('checkbox', { name: /^The Wall/ }).check();
    await page.getByRole('checkbox', { name: /^Low Blow/ }).check();
    const { action } = await answer(button(page, 'Pick these (2 of 2)'));
    expect(action.plays).toEqual(['the-wall', 'low-blow']);
  });

  test("table dice are entered die by die, under the clock's deadline", async () => {
    const terms = { dice: { mode: 'table' }, clock: { per: 'decision', hours: 2 } };
    const { view, page, answer } = await reach(({ decision }) => decision.dice?.for === 'weather', terms);
    expect(await page.getByRole('timer').getAttribute('datetime')).toBe(view.clock.deadline);
    expect(await page.getByRole('timer').textContent()).toMatch(/^(2 h 0|1 h 5\d) min$/);
    await button(page.getByRole('group', { name: 'Die 1' }), '6').click();
    await button(page.getByRole('group', { name: 'Die 2' }), '6').click();
    const { action } = await answer(button(page, 'Enter the roll'));
    expect(action).toEqual({ type: 'roll', values: [6, 6] });
    await page.locator('.score', { hasText: 'Blizzard' }).waitFor();
  });

  test('a kind of decision from a later release is answered from its options, or in writing', async () => {
    const later = { type: 'bribe', amount: 2 };
    const prepare = (page) =>
      page.route(/\/v1\/matches\/[^/]+$/, async (route) => {
        const json = await (await route.fetch()).json();
        const options = [{ id: 'bribe', label: 'Offer a bribe', action: later }];
        json.decision = { ...json.decision, kind: 'bribe', exhaustive: false, accepts: 'Any amount.', options };
        await route.fulfill({ json });
      });
    const { page, answer } = await reach('toss', {}, { prepare, refusals: [400] });
    const [request] = await Promise.all([page.waitForRequest('**/actions'), button(page, 'Offer a bribe').click()]);
    expect(request.postDataJSON().action).toEqual(later);
    await page.getByRole('alert').waitFor();

    await page.getByText('Write another answer').click();
    await page.getByLabel('The action, as JSON').fill('{"type":"choose-toss","choice":"kick"}');
    expect((await answer(button(page, 'Send'))).action.choice).toBe('kick');
  });
});
