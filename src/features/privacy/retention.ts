import { z } from "zod";
import { daysBefore, OPEN_STAGES } from "../../domain/pipeline/stages.ts";
import { applicationsOf, inactiveSince } from "../candidates/mod.ts";
import { jobsWhere } from "../jobs/mod.ts";
import { defineTool } from "../shared/app.ts";
import { batches } from "../shared/batches.ts";
import * as field from "../shared/fields.ts";
import { SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import type { Db } from "../shared/tables.ts";
import { deleteRecords, untriedFiles } from "./delete-records.ts";
import { finishErasing } from "./erase.ts";

const ERASURES_PER_WRITE = 50;

/** Those to whom nothing has happened for this many days, and why some of them must be kept. */
async function pastRetention(db: Db, days: number, among?: readonly string[]) {
  const inactive = await inactiveSince(db, daysBefore(new Date().toISOString(), days), among);
  const openJobs = new Set((await jobsWhere(db, { status: "open" })).map(({ id }) => id));
  const inProcess = new Set(
    (await applicationsOf(db, inactive.map(({ id }) => id)))
      .filter(({ jobId, stage }) => openJobs.has(jobId) && stage !== "new" && OPEN_STAGES.includes(stage))
      .map(({ candidateId }) => candidateId),
  );
  return inactive.map(({ id, name, activeAt, legalHold }) => ({
    id,
    name: name ?? undefined,
    activeAt,
    keptFor: legalHold ? "legal hold" : inProcess.has(id) ? "application in progress" : undefined,
  }));
}

const days = z.number().min(0);

export const listExpired = defineTool({
  name: "retention",
  title: "List those past the retention period",
  description: "Lists those to whom nothing has happened for this many days, and why some of them must be kept.",
  toolset: "talent",
  scope: SCOPES.readCandidates,
  effect: "read",
  unlisted: true,
  input: z.object({ days }),
  output: z.object({
    people: z.array(
      z.object({ id: shape.text, name: shape.maybeText, activeAt: shape.text, keptFor: shape.maybeText }),
    ),
  }),
  personal: true,
  run: async ({ days }, { app }) => ({ people: await pastRetention(app.database.db, days) }),
});

export const eraseExpired = defineTool({
  name: "retention apply",
  title: "Erase those past the retention period",
  description: "Erases those of the given people who are still past the period.",
  toolset: "talent",
  scope: SCOPES.erase,
  effect: "destructive",
  unlisted: true,
  input: z.object({ days, candidateIds: z.array(field.id) }),
  output: z.object({ outcome: z.literal("erased"), count: shape.number }),
  confirm: {
    twoStep: false,
    ask({ candidateIds: { length } }) {
      const message = `Erase ${length} ${length === 1 ? "person" : "people"} for good?`;
      return Promise.resolve({ message, preview: { count: length }, binding: length });
    },
  },
  async run({ days, candidateIds }, { app, call }) {
    const skipped = await untriedFiles(app);
    let count = 0;
    for (const batch of batches(candidateIds, ERASURES_PER_WRITE)) {
      const erased = await call.write(async (db) => {
        const due = (await pastRetention(db, days, batch)).filter(({ keptFor }) => !keptFor).map(({ id }) => id);
        for (const candidateId of due) await deleteRecords(db, { candidateId, keys: app.keys, skipped });
        return due;
      });
      count += erased.length;
    }
    await finishErasing(app);
    return { outcome: "erased" as const, count };
  },
});
