import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { PageProps } from '../common/admitted.js';
import { type Action, SIDES, type Square, type View } from '../common/api.js';
import { type Catalogue, useCatalogue } from '../common/catalogue.js';
import { Dialog } from '../common/dialog.js';
import { useTitle } from '../common/hooks.js';
import { keptMatches } from '../common/memory.js';
import { linkTo, type Route } from '../common/route.js';
import { StandingAnswers } from '../decisions/standing-answers.js';
import { useAnswering } from '../decisions/use-answering.js';
import { DecisionPanel } from './decision-panel.js';
import { LiveMatch } from './live-match.js';
import { SharedLink } from './share.js';
import { Table } from './table.js';

export function MatchPage({ route, credential, failure }: PageProps): VNode {
  const [, redraw] = useState({});
  const match = useMemo(() => new LiveMatch(route.id, credential, () => redraw({})), [route.id, credential]);
  useEffect(() => {
    void match.follow();
    return () => match.leave();
  }, [match]);
  const catalogue = useCatalogue(match.view?.state.ruleset);
  const error = match.error ?? catalogue.error;
  if (error) return failure(error);
  if (!match.view || !catalogue.value) return <main class="notice">Loading the match…</main>;
  return <Playing route={route} match={match} view={match.view} catalogue={catalogue.value} />;
}

/** The coach's share in the dice, so that the service cannot have picked them. */
function newNonce(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

interface Props {
  readonly route: Route;
  readonly match: LiveMatch;
  readonly view: View;
  readonly catalogue: Catalogue;
}

function Playing({ route, match, view, catalogue }: Props): VNode {
  const [pointed, setPointed] = useState<Square>();
  const [dialog, setDialog] = useState<'share' | 'concede'>();
  const side = SIDES.find((each) => each === view.seat);
  const decision = match.current && view.decision?.side === side ? (view.decision ?? undefined) : undefined;
  const topic = useMemo(() => JSON.stringify(view.decision), [view.decision]);
  // A seeded match is meant to repeat, which a nonce would prevent.
  const send = (action: Action): void =>
    void match.send(action.type === 'ready' && view.dice.mode !== 'seeded' ? { ...action, nonce: newNonce() } : action);
  const { board, controls } = useAnswering({ api: match.api, view, catalogue, decision, topic, pointed, send });
  const kept = useMemo(() => keptMatches().find(({ token }) => token === route.token), [route.token]);
  useTitle(`${decision ? '● ' : ''}${view.state.home.name} v ${view.state.away.name}`);

  // A bot needs nobody to wait for it.
  const startsAtOnce = decision?.kind === 'ready' && SIDES.some((each) => view.bots[each]);
  useEffect(() => {
    if (startsAtOnce) send({ type: 'ready' });
  }, [startsAtOnce]);

  const linkFor = (token: string): string => linkTo({ ...route, token });
  const invitation = kept?.invitation && <SharedLink label="Your friend's seat" link={linkFor(kept.invitation)} />;
  const replay = linkTo({ ...route, page: 'replay' });
  const close = (): void => setDialog(undefined);
  const extras = (
    <>
      {side && !view.result && <StandingAnswers view={view} side={side} send={send} />}
      <a class="button" href={replay}>
        Replay
      </a>
      {kept && (
        <button type="button" onClick={() => setDialog('share')}>
          Share
        </button>
      )}
      {side && !view.result && (
        <button type="button" onClick={() => setDialog('concede')}>
          Concede
        </button>
      )}
      {dialog === 'share' && (
        <Dialog title="Share this match" onClose={close}>
          {invitation}
          {kept?.spectator && <SharedLink label="For spectators" link={linkFor(kept.spectator)} />}
          <p class="hint">This page's own address is your seat. Whoever has it can play for you.</p>
        </Dialog>
      )}
      {dialog === 'concede' && !view.result && (
        <Dialog title="Concede the match?" onClose={close}>
          <p>It ends at once, and your opponent wins.</p>
          <button type="button" class="danger" onClick={() => send({ type: 'concede' })}>
            Yes, concede
          </button>
        </Dialog>
      )}
    </>
  );

  return (
    <Table {...{ view, catalogue, board, pointed, extras }} entries={match.entries} onPoint={setPointed}>
      <DecisionPanel match={match} view={view} topic={topic} send={send}>
        {view.decision?.kind === 'ready' && invitation}
        {controls}
        {view.result && (
          <div class="options">
            <a class="button primary" href={replay}>
              Watch the replay
            </a>
            <a class="button" href="/#">
              New match
            </a>
          </div>
        )}
      </DecisionPanel>
    </Table>
  );
}
