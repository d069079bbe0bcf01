import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { byId, type Client, explain, type Schemas, unwrap } from '../common/api.js';
import { linkTo } from '../common/route.js';
import { titleCase } from '../common/words.js';

type Fixture = Schemas['Fixture'];

export function stageName({ name, format }: Schemas['Stage']): string {
  return name ?? titleCase(format);
}

interface Props {
  readonly api: Client;
  readonly fixtures: readonly Fixture[];
  readonly stages: readonly Schemas['Stage'][];
}

export function Fixtures({ api, fixtures, stages }: Props): VNode {
  const rounds = new Map<string, Fixture[]>();
  for (const fixture of fixtures) {
    const key = `${fixture.stageId} ${fixture.roundId}`;
    rounds.set(key, [...(rounds.get(key) ?? []), fixture]);
  }
  function heading({ stageId, round }: Fixture): string {
    const stage = stages.find(({ id }) => id === stageId);
    return stage ? stageName(stage) + (round ? ` · round ${round}` : '') : 'Friendlies';
  }
  return (
    <section class="fixtures card" aria-label="Fixtures">
      <h2>Fixtures</h2>
      {fixtures.length === 0 && <p class="hint">Nothing has been paired yet.</p>}
      {[...rounds].toReversed().map(([key, round]) => (
        <div key={key}>
          <h3>{round[0] && heading(round[0])}</h3>
          {round.map((fixture) => (
            <Line key={fixture.id} api={api} fixture={fixture} />
          ))}
        </div>
      ))}
    </section>
  );
}

function Line({ api, fixture }: { api: Client; fixture: Fixture }): VNode {
  const { id, homeName, awayName, result, status, matchId } = fixture;
  const [refusal, setRefusal] = useState('');
  const scored = result && !['bye', 'forfeit', 'void'].includes(result.kind);
  const note = result ? result.kind !== 'played' && result.kind : status !== 'scheduled' && status;

  /** A campaign's token opens no match, but it is given a seat at each of its fixtures. */
  async function open(): Promise<void> {
    try {
      const seat = await unwrap(api.GET('/v1/fixtures/{id}/seat', byId(id)));
      location.assign(linkTo({ page: result ? 'replay' : 'match', id: seat.matchId, token: seat.token }));
    } catch (error) {
      setRefusal(explain(error));
    }
  }
  return (
    <div class="fixture">
      <span class={result?.winner === 'home' ? 'won' : ''}>{homeName}</span>
      <b>{scored ? `${result.home.touchdowns}–${result.away.touchdowns}` : 'v'}</b>
      <span class={result?.winner === 'away' ? 'won' : ''}>{awayName ?? '—'}</span>
      {(note || matchId) && (
        <small>
          {note && titleCase(note)}{' '}
          {matchId && (
            <button type="button" class="small" onClick={open}>
              {result ? 'Watch it again' : 'Open the match'}
            </button>
          )}
          {refusal && <p role="alert">{refusal}</p>}
        </small>
      )}
    </div>
  );
}
