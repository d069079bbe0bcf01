/** What a database holds, by its own account, so that a backup covers the tables of any migration. */
import { sql } from 'kysely';
import type { Db } from '../database.js';
import { MIGRATION_TABLE } from '../migrate.js';

export interface Table {
  readonly name: string;
  /** Generated columns are left out. */
  readonly columns: readonly { readonly name: string; readonly type: string }[];
}

const IN_OUR_SCHEMA = sql`relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())`;
const NOT_OF_AN_EXTENSION = sql`NOT EXISTS (
  SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = pg_class.oid AND deptype = 'e')`;

export async function allTables(db: Db): Promise<Table[]> {
  const { rows } = await sql<Table>`
    SELECT relname AS name, (
      SELECT coalesce(json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) ORDER BY attnum), '[]')
      FROM pg_attribute WHERE attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
    ) AS columns
    FROM pg_class
    WHERE ${IN_OUR_SCHEMA} AND relkind IN ('r', 'p') AND NOT relispartition AND ${NOT_OF_AN_EXTENSION}
    ORDER BY relname`.execute(db);
  return rows;
}

export const holdsData = ({ name }: Table): boolean => !name.startsWith(MIGRATION_TABLE);

export async function foreignKeys(db: Db): Promise<{ table: string; name: string; definition: string }[]> {
  const { rows } = await sql<{ table: string; name: string; definition: string }>`
    SELECT relname AS "table", conname AS name, pg_get_constraintdef(pg_constraint.oid) AS definition
    FROM pg_constraint JOIN pg_class ON pg_class.oid = conrelid
    WHERE contype = 'f' AND conparentid = 0 AND ${IN_OUR_SCHEMA} AND ${NOT_OF_AN_EXTENSION}`.execute(db);
  return rows;
}

/** The last value of each sequence that has given one. */
export async function sequenceValues(db: Db): Promise<Record<string, string>> {
  const { rows } = await sql<{ name: string; value: string }>`
    SELECT sequencename AS name, last_value::text AS value FROM pg_sequences
    WHERE schemaname = current_schema() AND last_value IS NOT NULL`.execute(db);
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}

/** Makes this transaction's values read and write as the same text, whatever the server's own settings are. */
export async function usePlainText(trx: Db): Promise<void> {
  await sql`SELECT set_config('DateStyle', 'ISO, YMD', true), set_config('TimeZone', 'UTC', true),
    set_config('IntervalStyle', 'postgres', true), set_config('extra_float_digits', '3', true),
    set_config('statement_timeout', '0', true), set_config('idle_in_transaction_session_timeout', '0', true)`.execute(
    trx,
  );
}
