import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Entry, MatchEvent, State } from '../common/api.js';
import { Roll } from './dice.js';
import { Told } from './told.js';

/** Bookkeeping. Any other event is shown, those of a later release included. */
const QUIET = new Set(['step-began', 'asked', 'turn-ended', 'activation-ended', 'effect-shortened', 'hand-restored']);
const HEADLINES = new Set(['touchdown', 'turnover', 'injured', 'sent-off', 'match-ended', 'time-expired', 'ruled']);
/** These quote what a user wrote, which is shown to the letter. */
const QUOTING = new Set(['match-created', 'ruled']);
const ENTRIES_SHOWN = 40;

/** Of a run of plain steps, only the last. */
export function worthTelling({ action, events }: Entry): MatchEvent[] {
  // Going back plays the start of a step again, which has been told once.
  if (['undo', 'rewind'].includes(action.type)) return events.slice(0, 1);
  const isStep = (event: MatchEvent | undefined): boolean => event?.type === 'moved' && event.motion === 'step';
  return events.filter((event, index) => !QUIET.has(event.type) && !(isStep(event) && isStep(events[index + 1])));
}

function Line({ event, state }: { event: MatchEvent; state: State }): VNode {
  if (event.type === 'rolled') return <Roll roll={event} state={state} />;
  const style = event.type === 'turn-started' ? `turn ${event.side}` : HEADLINES.has(event.type) ? 'headline' : '';
  return <p class={style}>{QUOTING.has(event.type) ? event.text : <Told text={event.text} state={state} />}</p>;
}

export function Transcript({ entries, state, upTo }: { entries: readonly Entry[]; state: State; upTo: number }): VNode {
  const [whole, setWhole] = useState(false);
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const last = Math.min(upTo, entries.length);
  const first = whole ? 0 : Math.max(0, last - ENTRIES_SHOWN);
  const lines = useMemo(
    () =>
      entries.slice(first, last).map((entry) => (
        <div key={entry.seq}>
          {worthTelling(entry).map((event) => (
            <Line event={event} state={state} />
          ))}
        </div>
      )),
    [entries, first, last, state],
  );
  const keepUp = (): void => {
    if (following.current) scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  };
  useLayoutEffect(keepUp);
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(keepUp);
    if (scroller.current) resizes.observe(scroller.current);
    return () => resizes.disconnect();
  }, []);

  return (
    <section class="transcript card">
      <h3>Transcript</h3>
      <div
        ref={scroller}
        role="log"
        aria-label="Transcript"
        onScroll={({ currentTarget: box }) => {
          following.current = box.scrollHeight - box.scrollTop - box.clientHeight < 60;
        }}
      >
        {first > 0 && (
          <button type="button" onClick={() => setWhole(true)}>
            Show from the start
          </button>
        )}
        {lines}
      </div>
    </section>
  );
}
