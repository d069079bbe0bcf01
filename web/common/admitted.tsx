import type { ComponentType, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { explain, problemOf } from './api.js';
import { keepKey, keptKey } from './memory.js';
import type { Route } from './route.js';

export interface PageProps {
  readonly route: Route;
  /** The link's own token, or else the reader's API key, which is never put in a link. */
  readonly credential: string;
  /** What to show in place of a page that could not be loaded. */
  failure(error: unknown): VNode;
}

/** Opens a page with the token in its link. A link without one needs an API key. */
export function Admitted({ route, page: Page }: { route: Route; page: ComponentType<PageProps> }): VNode {
  const [key, setKey] = useState(keptKey);
  const credential = route.token ?? key;
  const notice = (text: string, asksKey: boolean): VNode => (
    <main class="notice card">
      <h1>This {route.page} cannot be opened yet</h1>
      <p role="alert">{text}</p>
      {asksKey && <KeyForm action="Open" onKey={setKey} />}
    </main>
  );
  if (!credential) return notice('The link has no token, so it takes an API key.', true);
  if (!/^[!-~]+$/.test(credential)) return notice('The token in this link is damaged. Ask for the link again.', false);
  const failure = (error: unknown): VNode => notice(explain(error), !route.token && problemOf(error) !== undefined);
  return <Page key={credential} route={route} credential={credential} failure={failure} />;
}

export function KeyForm({ action, onKey }: { action: string; onKey(key: string): void }): VNode {
  const [key, setKey] = useState('');
  const submit = (event: Event): void => {
    event.preventDefault();
    keepKey(key.trim());
    onKey(key.trim());
  };
  return (
    <form class="inline-form" onSubmit={submit}>
      <label>
        API key
        <input
          type="password"
          required
          pattern="\s*[!-~]+\s*"
          autocomplete="off"
          value={key}
          onInput={({ currentTarget }) => setKey(currentTarget.value)}
        />
      </label>
      <button type="submit" class="primary">
        {action}
      </button>
    </form>
  );
}
