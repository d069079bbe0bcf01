import type { ComponentChildren, VNode } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { connect, explain, unwrap } from './api.js';
import { CatalogueContext } from './catalogue.js';
import { useLoad } from './hooks.js';

interface Props {
  readonly title: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

export function Dialog({ title, children, onClose }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="card" aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <button type="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </header>
      {children}
    </dialog>
  );
}

/** A rule's id or name, which opens the catalogue's text of it. */
export function RuleLink({ rule, children }: { rule: string; children?: ComponentChildren }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={children ? 'tag' : 'rule'} title="Read the rule" onClick={() => setOpen(true)}>
        {children ?? rule}
      </button>
      {open && <RuleText rule={rule} onClose={() => setOpen(false)} />}
    </>
  );
}

function RuleText({ rule, onClose }: { rule: string; onClose(): void }): VNode {
  const id = useContext(CatalogueContext)?.ruleset.id ?? '';
  const { value, error } = useLoad(async () => {
    const read = (ruleId: string) =>
      unwrap(connect().GET('/v1/rulesets/{id}/rules/{ruleId}', { params: { path: { id, ruleId } } }));
    const first = await read(rule);
    return { ...first, amendment: first.amendedBy ? await read(first.amendedBy) : undefined };
  }, [id, rule]);
  return (
    <Dialog title={value ? `${rule}: ${value.title}` : rule} onClose={onClose}>
      <p>{error ? explain(error) : (value?.text ?? 'Loading…')}</p>
      {value?.amendment && (
        <p>
          <strong>Amended by {value.amendment.id}.</strong> {value.amendment.text}
        </p>
      )}
    </Dialog>
  );
}
