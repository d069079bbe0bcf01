/** Where the reader is. It is all in the fragment, which a browser never sends, so no token reaches a log. */
import { useEffect, useState } from 'preact/hooks';

const PAGES = ['match', 'replay', 'campaign'] as const;

export interface Route {
  readonly page: (typeof PAGES)[number];
  readonly id: string;
  readonly token?: string | undefined;
}

export function linkTo({ page, id, token }: Route): string {
  return `${location.origin}/#${new URLSearchParams({ [page]: id, ...(token && { token }) })}`;
}

function currentRoute(): Route | null {
  const fields = new URLSearchParams(location.hash.slice(1));
  const page = PAGES.find((each) => fields.get(each));
  return page ? { page, id: fields.get(page) ?? '', token: fields.get('token') ?? undefined } : null;
}

export function useRoute(): Route | null {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const follow = (): void => {
      setRoute(currentRoute());
      scrollTo(0, 0);
    };
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return route;
}
