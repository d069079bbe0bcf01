import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { PageProps } from '../common/admitted.js';
import {
  byId,
  type Client,
  connect,
  type Entry,
  everyPage,
  explain,
  type Square,
  unwrap,
  type View,
} from '../common/api.js';
import { type Catalogue, useCatalogue } from '../common/catalogue.js';
import { useLoad, useTitle } from '../common/hooks.js';
import { linkTo, type Route } from '../common/route.js';
import { verdictOf } from '../match/decision-panel.js';
import { Table } from '../match/table.js';
import { Told } from '../match/told.js';
import { Downloads, Verification } from './proof.js';
import { useViewAt } from './use-view-at.js';

const STEP_MS = 550;

export function ReplayPage({ route, credential, failure }: PageProps): VNode {
  const { id } = route;
  const api = useMemo(() => connect(credential), [credential]);
  const { value, error } = useLoad(async () => {
    const last = await unwrap(api.GET('/v1/matches/{id}', byId(id)));
    const entries = await everyPage((query) =>
      unwrap(api.GET('/v1/matches/{id}/log', { params: { path: { id }, query } })),
    );
    return { last, entries };
  }, [api, id]);
  const catalogue = useCatalogue(value?.last.state.ruleset);
  if (error ?? catalogue.error) return failure(error ?? catalogue.error);
  if (!value || !catalogue.value) return <main class="notice">Loading the replay…</main>;
  return <Replay api={api} route={route} catalogue={catalogue.value} {...value} />;
}

interface Props {
  readonly api: Client;
  readonly route: Route;
  readonly catalogue: Catalogue;
  readonly last: View;
  readonly entries: readonly Entry[];
}

function Replay({ api, route, catalogue, last, entries }: Props): VNode {
  // A finished match ends with an empty pitch, so its replay opens at the start.
  const [seq, setSeq] = useState(last.result ? 1 : last.seq);
  const [playing, setPlaying] = useState(false);
  const [pointed, setPointed] = useState<Square>();
  const { view, error } = useViewAt(api, last, seq);
  useTitle(`Replay: ${last.state.home.name} v ${last.state.away.name}`);

  useEffect(() => {
    if (!playing || view.seq !== seq) return undefined;
    const timer = setTimeout(() => (seq < last.seq ? setSeq(seq + 1) : setPlaying(false)), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, seq, view.seq, last.seq]);

  const turns = entries.filter(({ events }) => events.some(({ type }) => type === 'turn-started')).map((it) => it.seq);
  const jump = (label: string, glyph: string, to: number): VNode => (
    <button type="button" aria-label={label} title={label} onClick={() => setSeq(Math.min(last.seq, Math.max(1, to)))}>
      {glyph}
    </button>
  );
  function toggle(): void {
    if (!playing && seq === last.seq) setSeq(1);
    setPlaying(!playing);
  }
  const extras = (
    <>
      <Downloads api={api} id={last.id} />
      {!last.result && (
        <a class="button" href={linkTo({ ...route, page: 'match' })}>
          Back to the match
        </a>
      )}
      <Verification api={api} id={last.id} />
    </>
  );

  return (
    <Table {...{ view, entries, catalogue, pointed, extras }} board={{ state: view.state }} onPoint={setPointed}>
      <section class="panel card replay" aria-label="Replay">
        <header>
          <h3>
            Replay · entry {seq} of {last.seq}
          </h3>
        </header>
        <input
          type="range"
          aria-label="Entry"
          min={1}
          max={last.seq}
          value={seq}
          onInput={({ currentTarget }) => setSeq(currentTarget.valueAsNumber)}
        />
        <div class="options transport">
          {jump('Previous turn', '«', turns.findLast((each) => each < seq) ?? 1)}
          {jump('Previous entry', '‹', seq - 1)}
          <button type="button" class="primary" onClick={toggle}>
            {playing ? 'Pause' : 'Play'}
          </button>
          {jump('Next entry', '›', seq + 1)}
          {jump('Next turn', '»', turns.find((each) => each > seq) ?? last.seq)}
        </div>
        <p class="forecast">
          {view.result ? (
            verdictOf(view.result, view.state)
          ) : (
            <Told text={view.decision?.prompt ?? ''} state={view.state} />
          )}
        </p>
        {error !== undefined && <p role="alert">{explain(error)}</p>}
      </section>
    </Table>
  );
}
