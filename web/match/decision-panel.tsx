import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Action, Entry, Schemas, State, View } from '../common/api.js';
import { RuleLink } from '../common/dialog.js';
import { Clock } from './clock.js';
import { Roll } from './dice.js';
import type { LiveMatch } from './live-match.js';
import { Told } from './told.js';

export function verdictOf({ winner, kind }: Schemas['MatchResult'], state: State): string {
  if (kind === 'void') return 'The match is void.';
  const how = kind === 'played' ? '' : ` The match was ${kind}.`;
  return `${winner ? `${state[winner].name} win.` : 'A draw.'}${how}`;
}

/** The roll that the decision follows from, if it is the last thing that happened. */
function lastRoll(entry: Entry | undefined): Schemas['RolledEvent'] | undefined {
  const event = entry?.events.findLast(({ type }) => type !== 'asked');
  return event?.type === 'rolled' ? event : undefined;
}

interface Props {
  readonly match: LiveMatch;
  readonly view: View;
  readonly topic: string;
  readonly children: ComponentChildren;
  send(action: Action): void;
}

export function DecisionPanel({ match, view, topic, children, send }: Props): VNode {
  const { decision, result, state, seat } = view;
  const heading = useRef<HTMLHeadingElement>(null);
  const mine = match.current && decision?.side === seat;
  const roll = lastRoll(match.entries[view.seq - 1]);

  // The button that was pressed has gone with its decision, and a keyboard must not be sent back to the top.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [topic, mine]);

  return (
    <section
      class={`panel card ${decision?.side ?? ''} ${mine ? 'mine' : ''}`}
      aria-label="Decision"
      aria-busy={match.sending || !match.current}
      data-kind={decision?.kind ?? 'finished'}
    >
      <header>
        <h3>{decision ? (mine ? 'Your decision' : `Waiting for ${state[decision.side].name}`) : 'Full time'}</h3>
        {decision && mine && <RuleLink rule={decision.rule} />}
        {view.clock && match.current && <Clock clock={view.clock} />}
        {view.canUndo && match.current && (
          <button type="button" class="small" onClick={() => send({ type: 'undo' })}>
            Undo
          </button>
        )}
      </header>
      <h2 ref={heading} tabIndex={-1} aria-live="polite">
        {result ? verdictOf(result, state) : <Told text={decision?.prompt ?? ''} state={state} />}
      </h2>
      {roll && <Roll roll={roll} state={state} />}
      {view.paused && <p class="hint">The commissioner has rewound the match, and has yet to release it.</p>}
      {match.offline && <p role="alert">The connection is lost. Trying again…</p>}
      {match.refusal && (
        <p role="alert">
          <Told text={match.refusal} state={state} />
        </p>
      )}
      <div key={topic} class="controls">
        {children}
      </div>
    </section>
  );
}
