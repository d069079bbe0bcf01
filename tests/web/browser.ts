import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { useReplica } from '../support/replica.js';
import { findChromium } from './chromium.js';

export const CHROMIUM = findChromium();
export const MARKUP = '<img src=x onerror=alert(1)>';
/** An id is no token, though its hex digits may spell `bb7` by chance. */
const UUID = /\b[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b/g;
export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

/** A server and a browser. A test fails on a console error, an alert, a request to another host or a token in a URL. */
export function useBrowser(env) {
  const replica = useReplica(env);
  const faults = [];
  let browser = null;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: CHROMIUM });
  });
  afterEach(async () => {
    const found = faults.splice(0);
    await Promise.all(browser.contexts().map((context) => context.close()));
    faults.length = 0;
    expect(found).toEqual([]);
  });
  afterAll(() => browser?.close());

  /** Chromium logs every refused request, so a test names the statuses that it means to cause. */
  async function open(fragment = '', { refusals = [], prepare = async (_page) => {}, ...device } = {}) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce', ...device });
    page.on('console', (message) => {
      const meant = refusals.some((status) => message.text().includes(`status of ${status}`));
      if (message.type() === 'error' && !meant) faults.push(message.text());
    });
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('dialog', (dialog) => faults.push(`a dialog: ${dialog.message()}`) && dialog.dismiss());
    page.on('request', (request) => {
      const [url] = request.url().split('#');
      if (!url.startsWith(`${replica.url}/`) || /bb7\w+/.test(url.replace(UUID, '')))
        faults.push(`a request for ${url}`);
    });
    await prepare(page);
    await page.goto(`${replica.url}/#${fragment}`);
    return page;
  }

  const sitAt = (match, seat, options) => open(`match=${match.id}&token=${match.created.tokens[seat]}`, options);
  return { replica, open, sitAt };
}

export const square = (page, { x, y }) => page.locator(`[data-square="${x},${y}"]`);
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const option = (page, start) => page.locator(`[data-option^="${start}"]`);
export const asked = (page, kind) => page.locator(`.panel.mine[aria-busy=false][data-kind="${kind}"]`).waitFor();
export const seqShown = async (page) => Number(await page.locator('main').getAttribute('data-seq'));
export const scrollsSideways = (page) =>
  page.evaluate((width) => document.documentElement.scrollWidth > width, page.viewportSize().width);

/** Does something, and waits until the page shows a later entry. */
export async function andWait(page, act) {
  const seq = await seqShown(page);
  await act();
  await page.locator(`main[data-seq]:not([data-seq="${seq}"])`).waitFor();
}

/** Each player's square, measured from where his token is drawn. */
export function drawn(page) {
  return page.evaluate(() => {
    const squareUnder = (token) => {
      const { x, y, width, height } = token.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2).closest('[data-square]').dataset.square;
    };
    const tokens = [...document.querySelectorAll('[data-player]')];
    return Object.fromEntries(tokens.map((token) => [token.dataset.player, squareUnder(token)]));
  });
}

export function placed({ state: { home, away } }) {
  const fielded = [...home.players, ...away.players].filter(({ at }) => at);
  return Object.fromEntries(fielded.map(({ id, at }) => [id, `${at.x},${at.y}`]));
}
