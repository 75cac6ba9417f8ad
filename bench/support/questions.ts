import type { Pool } from "./pools.ts";
import type { StdioServer } from "./stdio-server.ts";

interface Entry {
  candidateId: string;
  total: number;
}

/** The jobs' ids, from a server of their own, so that the one that is timed starts cold. */
export async function saveJobs(pool: Pool, adverts: readonly string[]): Promise<string[]> {
  await using server = await pool.serve();
  const ids = [];
  for (const text of adverts) ids.push((await server.call<{ job: { id: string } }>("save_job", { text })).job.id);
  return ids;
}

export async function topTwenty(server: StdioServer, jobId: string): Promise<Entry[]> {
  return (await server.call<{ entries: Entry[] }>("rank_candidates", { jobId, pool: "all", pageSize: 20 })).entries;
}
