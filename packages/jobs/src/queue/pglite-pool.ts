import { PGlite, types } from "@electric-sql/pglite";
import { DEFAULT_SCHEMA, type PgPool, type PgPoolClient, runMigrations } from "bullmq";

/** Tickets are tiny, and the default buffers would be most of the process's memory. */
const SMALL_BUFFERS = ["-c", "shared_buffers=4MB"];

/** Dead rows are only reclaimed by hand, as PGlite has no background workers. */
const QUERIES_BETWEEN_VACUUMS = 20_000;

/** An in-memory PostgreSQL in the shape of a `pg.Pool`, which is all that BullMQ asks for. It has one connection. */
export async function openPglitePool(): Promise<PgPool> {
  const asIs = (value: string) => value;
  const asJson = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));
  const database = await PGlite.create({
    startParams: [...PGlite.defaultStartParams, ...SMALL_BUFFERS],
    // BullMQ expects what `pg` does: 64-bit integers as text, and JSON that is already text left alone.
    parsers: { [types.INT8]: asIs },
    serializers: { [types.JSON]: asJson, [types.JSONB]: asJson },
  });

  let queries = 0;
  async function query<Row>(text: string, parameters?: readonly unknown[]) {
    if (++queries % QUERIES_BETWEEN_VACUUMS === 0 && !database.isInTransaction()) await database.exec("VACUUM ANALYZE");
    // Only `exec` takes several statements at once, as the migrations are written.
    const result = parameters ? await database.query(text, [...parameters]) : (await database.exec(text)).at(-1);
    return { rows: (result?.rows ?? []) as Row[], rowCount: result?.affectedRows };
  }

  // Nothing here waits for a notification: the bridge knows when it has added work.
  const client: PgPoolClient = {
    query,
    release() {},
    on: () => client,
    removeListener: () => client,
    removeAllListeners: () => client,
  };
  await runMigrations(client, DEFAULT_SCHEMA);
  await database.exec(`SET search_path TO ${DEFAULT_SCHEMA}`);
  const pool: PgPool = {
    query,
    connect: async () => client,
    end: async () => {},
    on: () => pool,
    removeAllListeners: () => pool,
  };
  return pool;
}
