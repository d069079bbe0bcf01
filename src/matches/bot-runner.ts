import type { Logger } from 'pino';
import { BOTS, type Bot } from '../analysis/bots.js';
import { Problem } from '../requests/problem.js';
import type { Question } from '../rules/referee/game.js';
import type { Db } from '../store/database.js';
import { claimDue, releaseDue } from '../store/match-log.js';
import { logFailure, Poller } from '../store/poller.js';
import { dieStream } from './dice.js';
import type { Match } from './match.js';
import type { MatchBook } from './match-book.js';
import { hideInState } from './secrets.js';
import { play } from './submit.js';
import { tableOf } from './table.js';

const MATCHES_AT_ONCE = 4;
/** A match of two bots gives way to the others after this many actions. */
const ACTIONS_PER_CLAIM = 25;
const CLAIM_SECONDS = 3;

/**
 * Plays the bots' seats. Which matches await a bot is in the database, so any replica takes them up after a restart.
 * A claim only saves work: if two replicas do play the same decision, the log takes one.
 */
export class BotRunner {
  readonly #db: Db;
  readonly #book: MatchBook;
  readonly #log: Logger;
  readonly #poller: Poller;

  constructor(db: Db, book: MatchBook, log: Logger) {
    this.#db = db;
    this.#book = book;
    this.#log = log;
    this.#poller = new Poller('matches that await a bot', log, () => this.#playDue());
  }

  start(): void {
    this.#book.onDue = () => this.#poller.nudge();
    this.#poller.start();
  }

  stop(): Promise<void> {
    return this.#poller.stop();
  }

  async #playDue(): Promise<void> {
    const ids = await claimDue(this.#db, MATCHES_AT_ONCE, CLAIM_SECONDS);
    if (ids.length > 0) this.#poller.nudge();
    // A match that fails keeps its claim, and so is tried again a little later.
    const failed = (matchId: string) => (error: unknown) =>
      logFailure(this.#log, error, { matchId }, 'a bot could not act');
    await Promise.all(ids.map((id) => this.#playMatch(id).catch(failed(id))));
  }

  async #playMatch(id: string): Promise<void> {
    try {
      for (let actions = 0; actions < ACTIONS_PER_CLAIM && this.#poller.running; actions++) {
        const { match } = await this.#book.write(id, { draft: botsPlay });
        if (!awaitedBot(match)) return;
      }
    } catch (error) {
      // The match was conceded or deleted meanwhile, or another replica got there first.
      if (error instanceof Problem && (error.code === 'wrong-seat' || error.code === 'not-found')) return;
      throw error;
    }
    await releaseDue(this.#db, id);
  }
}

function awaitedBot(match: Match): { bot: Bot; question: Question } | null {
  const { question } = tableOf(match);
  const bot = question && !match.paused && match.bots[question.side];
  return question && bot ? { bot, question } : null;
}

function botsPlay(match: Match): ReturnType<typeof play> {
  const awaited = awaitedBot(match);
  if (!awaited) throw new Problem('wrong-seat', 'No bot is awaited.');
  // A stream of its own says nothing of the match's dice, and makes a seeded match repeat, bots and all.
  const chance = dieStream(match.secret.secret, match.nonces, `bot ${match.openedAt}`, 0);
  const { bot, question } = awaited;
  // A bot has no dice of its own to roll at a table.
  if (question.kind === 'roll') return play(match, { kind: 'bot', side: question.side }, question.default);
  const seen = hideInState(tableOf(match).state, (side) => side === question.side);
  return play(match, { kind: 'bot', side: question.side }, BOTS[bot](seen, question, chance));
}
