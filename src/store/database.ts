import {
  CamelCasePlugin,
  type ColumnType,
  type Generated,
  Kysely,
  PostgresDialect,
  type PostgresPool,
  type SelectQueryBuilder,
  sql,
} from 'kysely';
import type { Place } from '../requests/page.js';
import type { CampaignTables } from './campaign-tables.js';

/** Written as text, because pg would send an array as a Postgres array; read back parsed. */
type Json = ColumnType<unknown, string, string>;

interface Retriable {
  idempotencyKey: string | null;
  requestHash: string | null;
}

export interface Tables extends CampaignTables {
  organisations: Retriable & { id: string; name: string; createdAt: Generated<Date> };
  apiKeys: Retriable & {
    id: string;
    organisationId: string;
    name: string;
    hash: string;
    scopes: string[];
    operator: Generated<boolean>;
    createdAt: Generated<Date>;
    revokedAt: Date | null;
  };
  customPlays: Retriable & { organisationId: string; id: string; definition: Json; createdAt: Generated<Date> };
  serviceSecrets: { name: string; secret: string };
  matches: Retriable & {
    id: string;
    organisationId: string;
    externalId: string | null;
    createdAt: Date;
    diceSecret: string;
    diceSalt: string;
    status: string;
    summary: Json;
    dueAt: Date | null;
    deadlineAt: Date | null;
  };
  matchEntries: Retriable & { matchId: string; seq: number; entry: Json; hash: string };
}

export type Db = Kysely<Tables>;

export interface Database {
  readonly db: Db;
  /** With no time limit on a query, for migrations and backups. */
  readonly unhurried: Db;
  /** Null for the embedded database. */
  readonly connections: (() => Connections) | null;
  /** Null for the embedded database, which no other process shares. */
  readonly notices: Notices | null;
  close(): Promise<void>;
}

export interface Connections {
  readonly busy: number;
  readonly idle: number;
  /** Queries that have no connection yet. */
  readonly waiting: number;
  /** Since the start. */
  readonly timeouts: number;
  readonly listening: boolean;
}

/** Best-effort messages between replicas. */
export interface Notices {
  send(payload: string): Promise<void>;
  /** `onGap` is called whenever some may have been missed. */
  listen(onNotice: (payload: string) => void, onGap: () => void): Promise<void>;
}

/** A reason why the service cannot start, which the operator can mend. */
export class StartError extends Error {}

export function kyselyOn(pool: PostgresPool): Db {
  const plugins = [new CamelCasePlugin({ maintainNestedObjectKeys: true })];
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }), plugins });
}

/** Narrows a query to one page of a list that runs from newest to oldest. */
export function newestFirst<T extends keyof Tables, O>(before: Place | undefined, count: number) {
  return (query: SelectQueryBuilder<Tables, T, O>): SelectQueryBuilder<Tables, T, O> => {
    const older = before ? query.where(sql<boolean>`(created_at, id) < (${before.createdAt}, ${before.id})`) : query;
    return older.orderBy(sql`created_at desc, id desc`).limit(count);
  };
}

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** No connection could be had, or it gave no answer in time. Whatever the reason, it is not the request's fault. */
export class NoConnection extends Error {}

/** Whether an error says that the database is down, busy or failing over, so that the same request may work later. */
export function isOutage(error: unknown): boolean {
  const transient = /^(08|25006|25P03|53|55P03|57|40001|40P01|ECONN|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH)/;
  // pg gives these no code.
  const dropped = /^(Connection terminated|Client has encountered a connection error)/;
  if (!(error instanceof Error)) return false;
  return error instanceof NoConnection || transient.test(codeOf(error)) || dropped.test(error.message);
}

/** What may be logged of an error. A database error's other fields quote the row, which may hold a secret. */
export function traceOf(error: unknown): string | undefined {
  return error instanceof Error ? error.stack : String(error);
}
