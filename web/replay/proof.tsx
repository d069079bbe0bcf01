import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { byId, type Client, explain, type Schemas, unwrap } from '../common/api.js';
import { download } from '../common/download.js';
import { useLoad } from '../common/hooks.js';
import { titleCase } from '../common/words.js';

interface Props {
  readonly api: Client;
  readonly id: string;
}

export function Verification({ api, id }: Props): VNode {
  const { value, error } = useLoad(async () => {
    const file = await unwrap(api.GET('/v1/matches/{id}/export', byId(id)));
    return unwrap(api.POST('/v1/verify', { body: file as Schemas['AnchoredExportInput'] }));
  }, [api, id]);
  return (
    <section class="verification card" aria-label="Verification">
      <h3>{value ? (value.valid ? 'Verified' : 'Not valid') : 'Verification'}</h3>
      <div class="tags">
        {Object.entries(value?.checks ?? {}).map(([check, holds]) => (
          <span key={check} class={`tag ${holds ? 'passed' : holds === false ? 'failed' : ''}`}>
            {titleCase(check)}: {holds === null ? 'unknown' : holds ? 'yes' : 'no'}
          </span>
        ))}
      </div>
      <p>{value?.summary ?? (error ? explain(error) : 'Checking the log…')}</p>
      {value?.problems.map(({ seq, detail }) => (
        <p key={detail} role="alert">
          Entry {seq}: {detail}
        </p>
      ))}
      <p class="hint">
        That is the service's own word. To check it, save the export and run <code>bb7 verify</code>.
      </p>
    </section>
  );
}

export function Downloads({ api, id }: Props): VNode {
  const [failure, setFailure] = useState('');
  const saving = (label: string, extension: string, type: string, read: () => Promise<string>): VNode => (
    <button
      type="button"
      onClick={() =>
        read().then(
          (content) => download(`match-${id}.${extension}`, content, type),
          (error: unknown) => setFailure(explain(error)),
        )
      }
    >
      {label}
    </button>
  );
  return (
    <>
      {saving('Save the export', 'json', 'application/json', () =>
        unwrap(api.GET('/v1/matches/{id}/export', { ...byId(id), parseAs: 'text' })),
      )}
      {saving('Save the transcript', 'txt', 'text/plain', () =>
        unwrap(
          api.GET('/v1/matches/{id}/transcript', { ...byId(id), headers: { accept: 'text/plain' }, parseAs: 'text' }),
        ),
      )}
      {failure && <p role="alert">{failure}</p>}
    </>
  );
}
