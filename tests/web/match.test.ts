import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { asks, openMatch, seeded, sheetOf } from '../support/served-match.js';
import {
  andWait,
  asked,
  button,
  CHROMIUM,
  drawn,
  MARKUP,
  option,
  PHONE,
  placed,
  scrollsSideways,
  seqShown,
  square,
  useBrowser,
} from './browser.js';
import { clickThrough } from './clicking-coach.js';

describe.skipIf(!CHROMIUM)('a match in the browser', () => {
  const { replica, open, sitAt } = useBrowser({ BB7_GUEST_PLAY: 'on' });

  /** The API, as the seat that the page's address names. */
  function seatOf(page) {
    const fields = new URLSearchParams(new URL(page.url()).hash.slice(1));
    return { seat: replica.admin.as(fields.get('token')), path: `/v1/matches/${fields.get('match')}` };
  }

  test('a newcomer picks two teams and is playing the bot in three clicks', async () => {
    const page = await open();
    await page.getByRole('group', { name: 'Your team' }).getByLabel('Skaven').click();
    await page.getByRole('group', { name: 'Your opponent' }).getByLabel('Norse').click();
    await button(page, 'Play the bot').click();
    await asked(page, 'pick-play');

    const { seat, path } = seatOf(page);
    expect(await seat.get(path)).toMatchObject({
      bots: { home: null, away: 'coach' },
      state: { home: { race: 'skaven' }, away: { race: 'norse' } },
    });
    expect((await seat.get(`${path}/log`)).items[1].action.nonce).toMatch(/.{16}/);
    const policy = (await fetch(replica.url)).headers.get('content-security-policy');
    expect(policy).toContain("default-src 'none'");
    expect(policy).not.toMatch(/unsafe|\*|http/);
  });

  test('a whole match is played by clicking, then replayed and verified, and markup in names stays text', async () => {
    // The lobby offers no seed, so the test adds one to its request.
    const seed = (route) => route.continue({ postData: { ...route.request().postDataJSON(), ...seeded('whistle') } });
    const page = await open('', { prepare: (it) => it.route('**/v1/matches', seed, { times: 1 }) });
    const sheet = sheetOf(8, { name: MARKUP });
    for (const player of sheet.players) player.name = MARKUP;
    const file = { name: 'team.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(sheet)) };
    await page.locator('.home input[type=file]').setInputFiles(file);
    await page.getByText('Match settings').click();
    await page.getByLabel('Turns per half').fill('2');
    await button(page, 'Play the bot').click();
    await clickThrough(page);

    const { seat, path } = seatOf(page);
    const { seq, result } = await seat.get(path);
    const entries = (await seat.pages(`${path}/log`)).flat();
    const clicked = entries.filter(({ by }) => by.kind === 'coach').map(({ action }) => action.type);
    expect(result.kind).toBe('played');
    expect(clicked).toEqual(expect.arrayContaining(['setup', 'kick', 'activate', 'move', 'block', 'end-turn']));
    expect(await page.locator('.score h1').textContent()).toBe(`${result.score.home}–${result.score.away}`);
    expect(await page.locator('.team.home h2').textContent()).toBe(MARKUP);
    expect(await page.getByRole('log').textContent()).toContain(MARKUP);
    expect(await page.locator('main img').count()).toBe(0);

    await page.getByRole('link', { name: 'Watch the replay' }).click();
    const slider = page.getByRole('slider');
    const dice = entries.findLast(({ events }) => events.some((it) => it.for === 'block'));
    for (const at of [Math.floor(seq / 3), seq, 1, dice.seq]) {
      await slider.fill(String(at));
      await expect.poll(() => seqShown(page)).toBe(at);
      expect(await drawn(page)).toEqual(placed(await seat.get(`${path}?at=${at}`)));
    }
    const roll = page.getByRole('log').locator('.roll', { hasText: 'for block' }).last();
    expect(await roll.locator('.die').count()).toBe(dice.events.findLast((it) => it.for === 'block').values.length);
    await andWait(page, () => slider.press('ArrowLeft'));
    expect(await seqShown(page)).toBe(dice.seq - 1);
    await button(page, 'Play').click();
    await expect.poll(() => seqShown(page)).toBeGreaterThanOrEqual(dice.seq);

    await page.getByRole('heading', { name: 'Verified' }).waitFor();
    expect(await page.locator('.verification .passed').count()).toBe(4);
    const [saved] = await Promise.all([page.waitForEvent('download'), button(page, 'Save the transcript').click()]);
    expect(await readFile(await saved.path(), 'utf8')).toContain(MARKUP);
    const [exported] = await Promise.all([page.waitForEvent('download'), button(page, 'Save the export').click()]);
    expect(JSON.parse(await readFile(await exported.path(), 'utf8')).entries).toHaveLength(seq);

    // An export that was changed on its way does not verify.
    await page.route('**/export', async (route) => {
      const json = await (await route.fetch()).json();
      json.entries[3].at = '2003-01-01T00:00:00.000Z';
      await route.fulfill({ json });
    });
    await page.reload();
    await page.getByRole('heading', { name: 'Not valid' }).waitFor();
    expect(await page.getByRole('alert').first().textContent()).toMatch(/^Entry 4:/);
  });

  test("a friend's link opens the other seat, and each sees the other act", async () => {
    const host = await open('', { reducedMotion: 'no-preference' });
    await button(host, 'Invite a friend').click();
    const link = await host.getByLabel("Your friend's seat").inputValue();
    const friend = await open(new URL(link).hash.slice(1));
    await option(host, 'ready').click();
    await option(friend, 'ready').click();
    await asked(host, 'pick-play');

    await button(friend, 'Concede').click();
    await button(friend, 'Yes, concede').click();
    await host.getByText('Millbrook Rovers win. The match was conceded.').waitFor();
  });

  test('at phone width the keyboard alone starts a match and moves a player', async () => {
    const page = await open('', { viewport: PHONE.viewport });
    async function tabTo(locator, key = 'Tab') {
      await locator.waitFor();
      for (let presses = 0; !(await locator.evaluate((it) => it === document.activeElement)); presses++) {
        expect(presses).toBeLessThan(20);
        await page.keyboard.press(key);
      }
    }
    await page.getByText('Match settings').waitFor();
    expect(await scrollsSideways(page)).toBe(false);
    await tabTo(button(page, 'Play the bot'));
    await page.keyboard.press('Enter');
    await tabTo(option(page, 'pick-play').first());

    const match = await openMatch(replica.admin, seeded('keys'));
    const { seat, state } = await match.playUntil(asks('turn'));
    await page.goto(`${replica.url}/#match=${match.id}&token=${match.created.tokens[seat]}`);
    const player = state[seat].players[0];
    await tabTo(page.locator('.squad button').first());
    await page.keyboard.press('Enter');
    await tabTo(option(page, 'activate:move'));
    await page.keyboard.press('Enter');
    await asked(page, 'activation');

    // The pitch stands on end, so up is toward the away end zone and right is a higher y.
    await tabTo(square(page, player.at), 'Shift+Tab');
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('ArrowRight');
    await andWait(page, () => page.keyboard.press('Enter'));
    expect(placed(await match.deciding())[player.id]).toBe(`${player.at.x + 1},${player.at.y + 1}`);
    expect(await scrollsSideways(page)).toBe(false);
    expect((await page.locator('.pitch').boundingBox()).height).toBeGreaterThan(500);
  });

  test('a finger looks with its first tap, and acts with its second', async () => {
    const match = await openMatch(replica.admin, seeded('keys'));
    const { seat, seq, decision } = await match.playUntil(asks('kick'));
    const page = await sitAt(match, seat, PHONE);
    const to = decision.options[0].squares[7];
    await square(page, to).tap();
    await page.locator('.forecast', { hasText: `(${to.x},${to.y})` }).waitFor();
    expect((await match.deciding()).seq).toBe(seq);
    await andWait(page, () => square(page, to).tap());
    expect((await match.log())[seq].action).toEqual({ type: 'kick', to });
  });
});
