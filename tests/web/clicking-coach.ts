/** A coach who sees only the page. Each turn he blitzes, throws any block that is offered, and ends the turn. */
import { andWait, button, option } from './browser.js';

const READY = '.panel[aria-busy=false]:is(.mine:not([data-kind=ready]), [data-kind=finished])';

async function firstOf(...locators) {
  for (const locator of locators) if ((await locator.count()) > 0) return locator.first();
  return undefined;
}

async function takeTurn(page) {
  const player = await firstOf(page.locator('.square.player >> nth=-1'));
  await player?.click();
  return firstOf(option(page, 'activate:block'), option(page, 'activate:blitz'), option(page, 'end-turn'));
}

/** The lit square nearest to an opponent, unless the player is beside one already. */
async function closingIn(page) {
  const to = await page.evaluate(() => {
    const squares = (selector) => [...document.querySelectorAll(selector)].map(({ dataset }) => dataset.square);
    const foes = squares('.square[aria-label*=", away #"]').map((foe) => foe.split(','));
    const gap = (it) => Math.min(...foes.map(([x, y]) => Math.hypot(x - it.split(',')[0], y - it.split(',')[1])));
    return squares('.square.reach').sort((a, b) => gap(a) - gap(b))[0];
  });
  return to && page.locator(`[data-square="${to}"]`);
}

/** Plays to the final whistle. */
export async function clickThrough(page) {
  let moved = false;
  const choices = {
    setup: () => button(page, 'Confirm set-up'),
    turn() {
      moved = false;
      return takeTurn(page);
    },
    async activation() {
      const choice = (await firstOf(page.locator('.square.target'))) ?? (!moved && (await closingIn(page)));
      moved = true;
      return choice || option(page, 'end-activation');
    },
  };
  const anyOther = () => firstOf(page.locator('.square:is(.target, .reach)'), page.locator('[data-option]:visible'));
  for (;;) {
    const kind = await page.locator(READY).getAttribute('data-kind');
    if (kind === 'finished') return;
    const choice = await (choices[kind] ?? anyOther)();
    await andWait(page, () => choice.click());
  }
}
