import { useEffect, useRef, useState } from 'preact/hooks';
import { type Client, unwrap, type View } from '../common/api.js';

/** The view at an entry. One request is out at a time, so dragging a slider skips what it has already passed. */
export function useViewAt(api: Client, last: View, seq: number): { view: View; error: unknown } {
  const seen = useRef(new Map([[last.seq, last]]));
  const shown = useRef(last);
  const loading = useRef(false);
  const [failed, setFailed] = useState<{ seq: number; error: unknown }>();
  const [, redraw] = useState({});

  useEffect(() => {
    if (loading.current || seen.current.has(seq) || failed?.seq === seq) return;
    loading.current = true;
    unwrap(api.GET('/v1/matches/{id}', { params: { path: { id: last.id }, query: { at: seq } } }))
      .then(
        (view) => {
          seen.current.set(seq, view);
          shown.current = view;
          setFailed(undefined);
        },
        (error: unknown) => setFailed({ seq, error }),
      )
      .finally(() => {
        loading.current = false;
        redraw({});
      });
  });

  shown.current = seen.current.get(seq) ?? shown.current;
  return { view: shown.current, error: failed?.seq === seq ? failed.error : undefined };
}
