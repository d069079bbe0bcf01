import { useEffect, useRef, useState } from 'preact/hooks';

export interface Loaded<T> {
  readonly value?: T;
  readonly error?: unknown;
}

/** Loads again when `inputs` change. The old value stays until then, and a late answer is dropped. */
export function useLoad<T>(load: () => Promise<T>, inputs: readonly unknown[]): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value }),
      (error: unknown) => wanted && setLoaded({ error }),
    );
    return () => {
      wanted = false;
    };
  }, [...inputs]);
  return loaded;
}

/** State that goes back to `undefined` whenever `topic` changes. */
export function useStateAbout<T>(topic: string): [T | undefined, (value: T | undefined) => void] {
  const held = useRef<{ topic: string; value?: T | undefined }>({ topic });
  const [, redraw] = useState({});
  if (held.current.topic !== topic) held.current = { topic };
  const set = (value: T | undefined): void => {
    held.current.value = value;
    redraw({});
  };
  return [held.current.value, set];
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · bb7-referee`;
  }, [title]);
}
