import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Action, Decision } from '../common/api.js';

/** For a decision whose options are only samples, and for which this client has no editor of its own. */
export function FreeAnswer({ decision, send }: { decision: Decision; send(action: Action): void }): VNode {
  const [text, setText] = useState(JSON.stringify(decision.default ?? decision.options?.[0]?.action));
  const [unreadable, setUnreadable] = useState(false);
  function submit(): void {
    try {
      send(JSON.parse(text));
      setUnreadable(false);
    } catch {
      setUnreadable(true);
    }
  }
  return (
    <details>
      <summary>Write another answer</summary>
      <p class="hint">{decision.accepts}</p>
      <textarea aria-label="The action, as JSON" value={text} onInput={(event) => setText(event.currentTarget.value)} />
      {unreadable && <p role="alert">That is not JSON. Check its quotes and brackets.</p>}
      <button type="button" onClick={submit}>
        Send
      </button>
    </details>
  );
}
