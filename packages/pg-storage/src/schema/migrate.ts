import { OpenClawError } from "@openclaw/core";
import type { Query } from "../database.js";
import { MIGRATIONS, type Migration } from "./migrations.js";

/** "openclaw" in ASCII. */
const LOCK = 0x6f70656e636c6177n;

/** Brings the schema up to date. Any number of processes may do so at once. */
export async function migrate(
  query: Query,
  place: string,
  migrations: readonly Migration[] = MIGRATIONS,
): Promise<void> {
  const [server] = await query<{ encoding: string; known: boolean }>(
    "select current_setting('server_encoding') as encoding, to_regclass('openclaw.migrations') is not null as known",
  );
  if (server?.encoding !== "UTF8") {
    throw new OpenClawError(
      "storage_misconfigured",
      `The database at ${place} has the encoding ${server?.encoding}. Create one with \`createdb --encoding UTF8 --template template0\`.`,
    );
  }
  const applied = server.known
    ? await query<{ works_from: number }>("select works_from from openclaw.migrations")
    : [];
  if (applied.some((row) => row.works_from > migrations.length)) {
    throw new OpenClawError(
      "storage_too_new",
      `The database at ${place} has version ${applied.length} of the schema, which this release cannot use. Upgrade OpenClaw.`,
    );
  }
  if (applied.length >= migrations.length) return;

  // One message is one transaction, which the server sees through whatever becomes of this process.
  await query(`
    select pg_advisory_xact_lock(${LOCK});
    do $schema$ begin
      if to_regnamespace('openclaw') is null then create schema openclaw; end if;
    end $schema$;
    create table if not exists openclaw.migrations (
      version int primary key,
      works_from int not null,
      applied_at timestamptz not null default now()
    );
    ${migrations.map((migration, index) => unlessApplied(migration, index + 1)).join("\n")}
  `);
}

function unlessApplied({ sql, worksFrom }: Migration, version: number): string {
  return `
    do $step$ begin
      if exists (select from openclaw.migrations where version = ${version}) then return; end if;
      execute $sql$${sql}$sql$;
      insert into openclaw.migrations values (${version}, ${worksFrom});
    end $step$;`;
}
