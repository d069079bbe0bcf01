import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { KeyForm } from '../common/admitted.js';
import { connect, everyPage, explain, problemOf, type Schemas, unwrap } from '../common/api.js';
import { useLoad, useTitle } from '../common/hooks.js';
import { keepMatch, keptKey } from '../common/memory.js';
import { linkTo } from '../common/route.js';
import { Elsewhere } from './elsewhere.js';
import { CLOCKS, Settings, type Terms } from './settings.js';
import { type TeamPick, TeamPicker } from './team-picker.js';

type Opponent = 'bot' | 'friend';

/** The choices are text from a form, and the service checks them. */
function requestFor(terms: Terms, home: TeamPick, away: TeamPick, opponent: Opponent): Schemas['NewMatchInput'] {
  const { ruleset, dice, clock, bot, turnsPerHalf, allowance } = terms;
  const teamOf = ({ race, sheet }: TeamPick) => (sheet ? sheet.team : { preset: race });
  return {
    ruleset,
    dice: { mode: dice },
    clock: CLOCKS[clock],
    options: { turnsPerHalf, specialPlays: { allowance } },
    home: { team: teamOf(home) },
    away: { team: teamOf(away), bot: opponent === 'bot' ? bot : undefined },
  } as Schemas['NewMatchInput'];
}

export function Lobby(): VNode {
  const [terms, setTerms] = useState<Terms>({ ruleset: 'sevens', bot: 'coach', dice: 'fair', clock: 'None' });
  const [home, setHome] = useState<TeamPick>({ race: 'human' });
  const [away, setAway] = useState<TeamPick>({ race: 'orc' });
  const [starting, setStarting] = useState(false);
  const [refused, setRefused] = useState<{ opponent: Opponent; text: string; wantsKey: boolean }>();
  const { value, error } = useLoad(async () => {
    const api = connect();
    const path = { id: terms.ruleset };
    const [rulesets, races] = await Promise.all([
      everyPage((query) => unwrap(api.GET('/v1/rulesets', { params: { query } }))),
      everyPage((query) => unwrap(api.GET('/v1/rulesets/{id}/races', { params: { path, query } }))),
    ]);
    return { rulesets, races };
  }, [terms.ruleset]);
  useTitle('New match');

  async function start(opponent: Opponent): Promise<void> {
    if (starting) return;
    setStarting(true);
    const key = keptKey();
    try {
      const body = requestFor(terms, home, away, opponent);
      const { id, state, tokens } = await unwrap(connect(key).POST('/v1/matches', { body }));
      const invitation = opponent === 'friend' ? tokens.away : undefined;
      const title = `${state.home.name} v ${state.away.name}`;
      keepMatch({ id, title, token: tokens.home, invitation, spectator: tokens.spectator });
      location.assign(linkTo({ page: 'match', id, token: tokens.home }));
    } catch (failure) {
      const wantsKey = [401, 403].includes(problemOf(failure)?.status ?? 0);
      const text = wantsKey && !key ? 'Guest play is off here, so a match takes an API key.' : explain(failure);
      setRefused({ opponent, text, wantsKey });
      setStarting(false);
      scrollTo(0, 0);
    }
  }

  return (
    <main class="lobby">
      <header class="hero">
        <div>
          <h1>
            Pick two teams. <em>We know the rules.</em>
          </h1>
          <p>Blood Bowl Sevens with a referee who shows the odds, explains every die and can prove the result.</p>
        </div>
        <div class="start">
          <button type="button" class="primary" onClick={() => start('bot')}>
            Play the bot
          </button>
          <button type="button" onClick={() => start('friend')}>
            Invite a friend
          </button>
        </div>
      </header>
      {refused && (
        <div class="card refused">
          <p role="alert">{refused.text}</p>
          {refused.wantsKey && <KeyForm action="Start" onKey={() => start(refused.opponent)} />}
        </div>
      )}
      {error !== undefined && <p role="alert">{explain(error)}</p>}
      {value && (
        <>
          <div class="pickers">
            <TeamPicker side="home" title="Your team" races={value.races} pick={home} onPick={setHome} />
            <TeamPicker side="away" title="Your opponent" races={value.races} pick={away} onPick={setAway} />
          </div>
          <Settings terms={terms} rulesets={value.rulesets} onChange={setTerms} />
          <Elsewhere />
        </>
      )}
    </main>
  );
}
