/** Databases of invented candidates, filled through the product's own import. */
import { cp } from "node:fs/promises";
import { join } from "node:path";
import postgres from "postgres";
import { run } from "../../deploy/build/project.ts";
import { AS_OF, inventResume } from "../synthetic/resumes.ts";
import { StdioServer } from "./stdio-server.ts";
import { FOLDER, installed, vacant } from "./workplace.ts";

const UPLOAD = 100;

/** A database with a name: a SQLite file, or one on the Postgres server at `serverUrl`. */
export class Pool {
  readonly env: Record<string, string>;

  constructor(readonly name: string, readonly serverUrl?: string) {
    this.env = { TALENT_DATA_DIR: join(FOLDER, serverUrl ? "postgres" : name) };
    if (serverUrl) this.env.TALENT_DATABASE_URL = Object.assign(new URL(serverUrl), { pathname: name }).href;
  }

  /** A pool of the first `size` resumes. Whatever an earlier run imported is kept. */
  static async of(size: number, serverUrl?: string): Promise<Pool> {
    const pool = new Pool(`talent_bench_${size}`, serverUrl);
    await pool.fill(size);
    return pool;
  }

  async fill(size: number): Promise<void> {
    await this.create();
    await using server = await this.serve();
    const { totalMatches } = await server.call<{ totalMatches: number }>("search_candidates", { pageSize: 1 });
    await importResumes(server, { from: totalMatches, to: size });
    if (this.serverUrl && totalMatches < size) await execute(this.env.TALENT_DATABASE_URL!, "vacuum analyze");
  }

  async create(): Promise<void> {
    if (!this.serverUrl) return;
    const found = await execute(this.serverUrl, `select from pg_database where datname = '${this.name}'`);
    if (found.length === 0) await execute(this.serverUrl, `create database ${this.name}`);
    await run(await installed(), { args: ["migrate"], env: this.env });
  }

  async serve(env: Record<string, string> = {}): Promise<StdioServer> {
    return await StdioServer.start([await installed(), "--stdio"], { ...this.env, ...env });
  }

  /** For a benchmark that adds people, so that the pool itself keeps its size. */
  async copy(): Promise<Pool> {
    const copy = new Pool("talent_bench_copy", this.serverUrl);
    await copy.drop();
    if (!this.serverUrl) await cp(this.env.TALENT_DATA_DIR!, copy.env.TALENT_DATA_DIR!, { recursive: true });
    else await execute(this.serverUrl, `create database ${copy.name} template ${this.name} strategy file_copy`);
    return copy;
  }

  async drop(): Promise<void> {
    if (this.serverUrl) await execute(this.serverUrl, `drop database if exists ${this.name}`);
    else vacant(this.name);
  }
}

async function execute(url: string, statement: string): Promise<unknown[]> {
  const sql = postgres(url, { onnotice() {} });
  try {
    return await sql.unsafe(statement);
  } finally {
    await sql.end();
  }
}

export async function importResumes(
  server: StdioServer,
  { from, to, jobId }: { from: number; to: number; jobId?: string },
): Promise<void> {
  for (let first = from; first < to; first += UPLOAD) {
    const documents = Array.from({ length: Math.min(UPLOAD, to - first) }, (_, i) => (
      { filename: `${first + i}.txt`, text: inventResume(first + i) }
    ));
    await server.call("import_candidates", { documents, jobId, asOf: AS_OF });
  }
}
