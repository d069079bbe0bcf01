import type { VNode } from 'preact';
import { keptMatches } from '../common/memory.js';
import { linkTo } from '../common/route.js';

/** The matches that this browser started, and the way to a campaign. */
export function Elsewhere(): VNode {
  const matches = keptMatches();
  function open(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const field = (name: string): string => String(new FormData(event.currentTarget).get(name)).trim();
    location.assign(linkTo({ page: 'campaign', id: field('id'), token: field('token') }));
  }
  return (
    <>
      <details class="card">
        <summary>Open a campaign</summary>
        <form class="inline-form" onSubmit={open}>
          <label>
            Campaign id
            <input name="id" required />
          </label>
          <label>
            Spectator token, if you have no API key
            <input name="token" autocomplete="off" />
          </label>
          <button type="submit">Open</button>
        </form>
      </details>
      {matches.length > 0 && (
        <section class="card recent">
          <h3>Your matches</h3>
          <ul>
            {matches.map(({ id, title, token }) => (
              <li key={id}>
                <a href={linkTo({ page: 'match', id, token })}>{title}</a>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
