import { describe, expect, test } from 'vitest';
import { sheetOf } from '../support/served-match.js';
import { button, CHROMIUM, MARKUP, PHONE, scrollsSideways, useBrowser } from './browser.js';

describe.skipIf(!CHROMIUM)('a campaign in the browser', () => {
  const { replica, open } = useBrowser();

  /** Four teams. In the first round one fixture ended 2-1 on a table, and the other is being played here. */
  async function league() {
    const { admin } = replica;
    const campaign = await admin.post('/v1/campaigns', { name: MARKUP, progression: 'resurrection' });
    const path = `/v1/campaigns/${campaign.id}`;
    const teams = [];
    for (const name of ['Anvils', MARKUP, 'Cobblers', 'Drovers']) {
      const team = name === MARKUP ? sheetOf(7) : { preset: 'skaven' };
      teams.push((await admin.post(`${path}/teams`, { coach: { name: `${name}'s coach` }, team, name })).id);
    }
    const stage = await admin.post(`${path}/stages`, { format: 'swiss' });
    const draw = [
      { home: teams[0], away: teams[1] },
      { home: teams[2], away: teams[3] },
    ];
    const { fixtures } = await admin.post(`/v1/stages/${stage.id}/rounds`, { fixtures: draw });
    await admin.post(`/v1/fixtures/${fixtures[0].id}/result`, { home: { touchdowns: 1 }, away: { touchdowns: 2 } });
    await admin.post(`/v1/fixtures/${fixtures[1].id}/match`, {});
    return campaign;
  }

  test('the spectator link shows standings, fixtures and rosters on a phone, and leads to a live match', async () => {
    const { id, spectatorToken } = await league();
    const page = await open(`campaign=${id}&token=${spectatorToken}`, PHONE);
    expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe(MARKUP);
    const leader = await page.locator('.standings tbody tr').first().locator('td').allTextContents();
    expect(leader).toEqual(['1', `${MARKUP}Human · ${MARKUP}'s coach`, '1', '1', '0', '0', '2–1', '0–0', '3']);
    expect(await page.locator('.standings .hint').textContent()).toMatch(
      /: 3 points\. Tie-breakers, in order: opponents' points 0; net touchdowns 1; net casualties 0; the drawn lot [\d,]+\.$/,
    );
    expect(await page.locator('.standings tbody tr').nth(1).textContent()).toMatch(
      /^2Anvils.*Ahead on opponents' points, 3 to 0/,
    );
    expect(await page.locator('.fixture').first().textContent()).toBe(`Anvils1–2${MARKUP}`);
    expect(await page.locator('.roster tbody tr').count()).toBe(7);
    await button(page, 'Cobblers').tap();
    await page.locator('.roster', { hasText: 'Gutter Runner' }).waitFor();
    expect(await page.locator('main img').count()).toBe(0);
    expect(await scrollsSideways(page)).toBe(false);

    await button(page, 'Open the match').tap();
    await page.getByText('Waiting for Cobblers').waitFor();
    expect(await button(page, 'Concede').count()).toBe(0);
  });

  test('a link with no token asks for an API key, and again after a wrong one', async () => {
    const page = await open(`campaign=${(await league()).id}`, { refusals: [401] });
    for (const key of ['a-wrong-key', replica.admin.token]) {
      await page.getByLabel('API key').fill(key);
      await Promise.all([page.waitForResponse(/campaigns/), button(page, 'Open').click()]);
    }
    await page.getByRole('region', { name: 'Standings' }).waitFor();
  });
});
