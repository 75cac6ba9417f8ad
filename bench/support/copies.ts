/** Large pools for ranking, made by copying stored profiles: importing a million would take an hour. */
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import postgres from "postgres";
import { batches } from "../../src/features/shared/batches.ts";
import { idFor } from "../../src/features/shared/ids.ts";
import { Pool } from "./pools.ts";

/** Each copy has its own rows, as a real person would. The search index is not copied, and the files are empty. */
const COPY = [
  `insert into candidates (id, serial, name, place, experience_months, legal_hold, document_id, created_at, active_at,
     corrections)
   select copies.id, copies.serial, name, place, experience_months, 0, copies.document_id, created_at, active_at, '{}'
   from copies join candidates on candidates.id = original`,
  `insert into documents (id, candidate_id, digest, kind, filename, format, import_id, import_status, as_of,
     imported_at, reader_version, stated, content, original)
   select document_id, copies.id, copies.id, kind, filename, format, import_id, import_status, as_of,
     imported_at, reader_version, stated, content, ''
   from copies join documents on candidate_id = copies.original`,
  `insert into readings select copies.id, reading from copies join readings on candidate_id = original`,
  `insert into features (serial, revision, versions, features)
   select copies.serial, document_id, versions, features from copies join features on features.serial = original_serial`,
  `update counters set value = (select max(document_id) from copies) where name in ('entry', 'revision')`,
  `update counters set value = (select max(serial) from copies) where name = 'candidate'`,
  `delete from copies`,
];
/** Above every number that the import has given to a document or a revision. */
const FIRST_NUMBER = 100_000_000;

/** A pool of `size` people, in which each of `distinct` imported resumes recurs equally often. */
export async function poolOfCopies(
  size: number,
  { distinct, serverUrl }: { distinct: number; serverUrl?: string },
): Promise<Pool> {
  const pool = new Pool(`talent_bench_${size}_of_${distinct}`, serverUrl);
  await pool.fill(distinct);
  const server = serverUrl ? postgres(pool.env.TALENT_DATABASE_URL!, { max: 1 }) : undefined;
  await using _closed = { [Symbol.asyncDispose]: async () => await server?.end() };
  using file = server ? undefined : new DatabaseSync(join(pool.env.TALENT_DATA_DIR!, "talent.db"));
  const run = async (statement: string) => server ? await server.unsafe(statement) : file!.prepare(statement).all();

  const present = Number((await run("select count(*) as count from candidates"))[0]!.count);
  await run(`create temporary table copies (
    id text, serial integer, document_id bigint, original text, original_serial integer)`);
  for (const serials of batches(Array.from({ length: size - present }, (_, i) => present + i + 1), distinct)) {
    const rows = serials.map((serial) => {
      const original = (serial - 1) % distinct + 1;
      return `('${idFor("cand", serial)}', ${serial}, ${FIRST_NUMBER + serial}, '${
        idFor("cand", original)
      }', ${original})`;
    });
    for (const statement of ["begin", `insert into copies values ${rows.join()}`, ...COPY, "commit"]) {
      await run(statement);
    }
  }
  if (server && present < size) await run("analyze");
  return pool;
}
