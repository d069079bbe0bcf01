import { type Static, type TSchema, Type } from '@sinclair/typebox';
import { Nullable, noted, Shape } from '../shapes/define.js';
import { malformed, type Problem } from './problem.js';

export const MAX_PAGE = 1000;
const USUAL_PAGE = 100;

export function pageQuery(usual = USUAL_PAGE) {
  return {
    limit: Type.Optional(
      Type.Integer({ minimum: 1, maximum: MAX_PAGE, description: `The most items to return. ${usual} if left out.` }),
    ),
    cursor: Type.Optional(Type.String({ maxLength: 200, description: 'The `next` of the page before.' })),
  };
}
export type PageQuery = { limit?: number; cursor?: string };

export function PageOf<T extends TSchema>(item: T) {
  return Shape(`${item.title}Page`, 'One page of a list.', {
    items: Type.Array(item),
    next: noted(Nullable(Type.String()), 'The cursor of the next page, or null if this is the last.'),
  });
}
export type Page<T> = { items: T[]; next: Static<ReturnType<typeof PageOf>>['next'] };

function badCursor(): Problem {
  return malformed({ pointer: '/cursor', detail: 'must be the `next` of an earlier page of this list' });
}

/** A cursor that counts the items already seen. */
export function offsetOf(cursor: string): number {
  if (!/^\d{1,9}$/.test(cursor)) throw badCursor();
  return Number(cursor);
}

export function pageOfList<T>(all: readonly T[], { limit = MAX_PAGE, cursor = '0' }: PageQuery): Page<T> {
  const end = offsetOf(cursor) + limit;
  return { items: all.slice(end - limit, end), next: end < all.length ? String(end) : null };
}

/** A row's place in a list that runs from newest to oldest. */
export interface Place {
  readonly createdAt: Date;
  readonly id: string;
}

/** Pages by place rather than by offset, so that rows added meanwhile shift nothing. */
export async function pageOfRows<R extends Place, T>(
  { limit = USUAL_PAGE, cursor }: PageQuery,
  read: (before: Place | undefined, count: number) => Promise<R[]>,
  show: (row: R) => T,
): Promise<Page<T>> {
  const rows = await read(cursor === undefined ? undefined : placeOf(cursor), limit + 1);
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { items: rows.slice(0, limit).map(show), next: last ? `${last.createdAt.getTime()}_${last.id}` : null };
}

function placeOf(cursor: string): Place {
  const [, time, id] = /^(\d{1,14})_(.+)$/.exec(cursor) ?? [];
  if (!id || !isUuid(id)) throw badCursor();
  return { createdAt: new Date(Number(time)), id };
}

export function isUuid(text: string): boolean {
  return /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/.test(text);
}
