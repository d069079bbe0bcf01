/** Clients who know nothing of faults. All that they do about one is what the typed client does: send it again. */
import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, type Schemas, unwrap } from '../../src/client/index.js';
import { type PlayedCampaign, type PlayedMatch, receiptOf } from './evidence.js';

const OPTIONS = { turnsPerHalf: 1 };
const PRESETS = ['human', 'orc', 'dwarf', 'skaven'];
const POLL_MS = 100;

const anyOf = <T>(list: readonly T[]): T => list[Math.floor(Math.random() * list.length)] as T;
const at = (id: string) => ({ params: { path: { id } } });

/** Often enough the default, so that every turn ends. */
function answerTo({ options = [], default: usual }: Schemas['Decision']): Schemas['SubmissionInput'] {
  if (options.length === 0 || Math.random() < 0.4) return { action: usual };
  const { id, squares } = anyOf(options);
  const square = squares && anyOf(squares);
  return { optionId: id, ...(square && { to: { x: square.x, y: square.y } }) };
}

export class Players {
  readonly matches: PlayedMatch[] = [];
  actions = 0;

  constructor(
    private readonly organiser: Client,
    private readonly signal: AbortSignal,
  ) {}

  /** Every fourth is against the service's bot, whose turns must also outlast the replica that was playing them. */
  async playMatch(number: number): Promise<void> {
    const side = () => ({ team: { preset: anyOf(PRESETS) } });
    const away = { ...side(), ...(number % 4 === 0 && { bot: 'random' as const }) };
    const body = { home: side(), away, options: OPTIONS };
    await this.#playOut(await unwrap(this.organiser.POST('/v1/matches', { body })));
  }

  async #playOut({ id, tokens, bots }: Schemas['CreatedMatch' | 'FixtureMatch']): Promise<void> {
    const match: PlayedMatch = { id, spectatorToken: tokens.spectator, acknowledged: [], streamed: [] };
    this.matches.push(match);
    const seat = (side: string): Client => this.organiser.as((side === 'away' && tokens.away) || (tokens.home ?? ''));
    const look = (side: string) => unwrap(seat(side).GET('/v1/matches/{id}', at(id)));

    const watch = async (): Promise<void> => {
      const entries = this.organiser.as(tokens.spectator).entries(id, { signal: this.signal });
      for await (const entry of entries) match.streamed.push(receiptOf(entry));
    };
    const play = async (): Promise<void> => {
      let view: Schemas['MatchView'] = await look('home');
      while (view.decision) {
        const { side } = view.decision;
        if (side === 'away' && bots.away) view = await sleep(POLL_MS).then(() => look('home'));
        else if (side !== view.seat) view = await look(side);
        else {
          const body = { expectedSeq: view.seq, ...answerTo(view.decision) };
          const answer = await unwrap(seat(side).POST('/v1/matches/{id}/actions', { ...at(id), body }));
          match.acknowledged.push(receiptOf(answer.entry));
          this.actions += 1;
          view = answer;
        }
      }
    };
    await Promise.all([watch(), play()]);
  }

  async openCampaign(teams: number): Promise<PlayedCampaign> {
    const { organiser } = this;
    const { id } = await unwrap(organiser.POST('/v1/campaigns', { body: { name: 'Chaos Cup', options: OPTIONS } }));
    const campaign: PlayedCampaign = { id, teamIds: [], writes: 1, acknowledged: [] };
    for (let index = 0; index < teams; index++) {
      const body = { name: `Team ${index + 1}`, team: { preset: anyOf(PRESETS) } };
      campaign.teamIds.push((await unwrap(organiser.POST('/v1/campaigns/{id}/teams', { ...at(id), body }))).id);
      campaign.writes += 1;
    }
    return campaign;
  }

  /** Plays one round-robin after another, until `enough` says so at the end of a round. */
  async playCampaign(campaign: PlayedCampaign, enough: () => boolean): Promise<void> {
    const { organiser } = this;
    const write: typeof unwrap = async (call) => {
      const answer = await unwrap(call);
      campaign.writes += 1;
      return answer;
    };
    for (;;) {
      const terms = { ...at(campaign.id), body: { format: 'round-robin' as const } };
      const stage = at((await write(organiser.POST('/v1/campaigns/{id}/stages', terms))).id);
      while ((await unwrap(organiser.GET('/v1/stages/{id}', stage))).status !== 'finished') {
        const round = await write(organiser.POST('/v1/stages/{id}/rounds', { ...stage, body: {} }));
        const open = (id: string) => write(organiser.POST('/v1/fixtures/{id}/match', { ...at(id), body: {} }));
        await Promise.all(round.fixtures.map(async ({ id }) => this.#playOut(await open(id))));
        await Promise.all(campaign.teamIds.map((id) => this.#manage(campaign, id)));
        if (enough()) return;
      }
    }
  }

  /** None of these names the seq that it expects, so only its idempotency key keeps a retry from counting twice. */
  async #manage(campaign: PlayedCampaign, id: string): Promise<void> {
    const grant = { ...at(id), body: { treasury: 10, reason: 'Sponsors.' } };
    let team = await unwrap(this.organiser.POST('/v1/teams/{id}/adjustments', grant));
    for (;;) {
      campaign.writes += 1;
      campaign.acknowledged.push(receiptOf(team.entry));
      if (!team.decision) return;
      const body = { action: team.decision.default } as Schemas['TeamSubmissionInput'];
      team = await unwrap(this.organiser.POST('/v1/teams/{id}/actions', { ...at(id), body }));
    }
  }
}
