import { readFile } from "node:fs/promises";
import path from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { PGlite, type PGliteOptions, types } from "@electric-sql/pglite";
import { machineDir, VERSION } from "@phonefleet/core";
import { DEFAULT_SCHEMA, LATEST_SCHEMA_VERSION, type PgPool, type PgPoolClient, runMigrations } from "bullmq";
import writeFileAtomic from "write-file-atomic";

/** Dead rows are only reclaimed by hand, as PGlite has no background workers. */
const QUERIES_BETWEEN_VACUUMS = 20_000;

function startDatabase(loadDataDir?: Blob): Promise<PGlite> {
  const asJson = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));
  const options: PGliteOptions = {
    loadDataDir,
    // Tickets are tiny, and the default buffers would be much of the process's memory.
    startParams: [...PGlite.defaultStartParams, "-c", "shared_buffers=4MB"],
    // BullMQ expects what `pg` does: 64-bit integers as text, and JSON that is already text left alone.
    parsers: { [types.INT8]: (value) => value },
    serializers: { [types.JSON]: asJson, [types.JSONB]: asJson },
  };
  return PGlite.create(options);
}

/** Creating the database takes far longer than loading one, so a copy of the empty one is kept for the next start. */
async function openEmptyDatabase(): Promise<PGlite> {
  const copy = path.join(machineDir(), `empty-queue-${VERSION}-${LATEST_SCHEMA_VERSION}.tar.gz`);
  try {
    return await startDatabase(new Blob([gunzipSync(await readFile(copy))]));
  } catch {
    const database = await startDatabase();
    await runMigrations(clientOf(database), DEFAULT_SCHEMA);
    await database.exec("CHECKPOINT");
    const dump = await (await database.dumpDataDir("none")).arrayBuffer();
    await writeFileAtomic(copy, gzipSync(dump, { level: 1 })).catch(() => {});
    return database;
  }
}

function clientOf(database: PGlite): PgPoolClient {
  let queries = 0;
  const client: PgPoolClient = {
    async query<Row>(text: string, parameters?: readonly unknown[]) {
      if (++queries % QUERIES_BETWEEN_VACUUMS === 0) await database.exec("VACUUM ANALYZE");
      // Only `exec` takes several statements at once, as the migrations are written.
      const result = parameters ? await database.query(text, [...parameters]) : (await database.exec(text)).at(-1);
      return { rows: (result?.rows ?? []) as Row[], rowCount: result?.affectedRows };
    },
    release() {},
    // Nothing here waits for a notification: the bridge knows when it has added work.
    on: () => client,
    removeListener: () => client,
    removeAllListeners: () => client,
  };
  return client;
}

/** An in-memory PostgreSQL in the shape of a `pg.Pool`, which is all that BullMQ asks for. It has one connection. */
export async function openPglitePool(): Promise<PgPool> {
  const database = await openEmptyDatabase();
  await database.exec(`SET search_path TO ${DEFAULT_SCHEMA}`);
  const client = clientOf(database);
  const pool: PgPool = {
    query: (text, parameters) => client.query(text, parameters),
    connect: async () => client,
    end: async () => {},
    on: () => pool,
    removeAllListeners: () => pool,
  };
  return pool;
}
