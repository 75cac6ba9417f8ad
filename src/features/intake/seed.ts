import { z } from "zod";
import { SAMPLES_AS_OF } from "../../demo/samples.ts";
import { erasedDigests, knownDocuments } from "../candidates/mod.ts";
import { jobsWhere } from "../jobs/mod.ts";
import { defineTool } from "../shared/app.ts";
import { digestOf } from "../shared/digests.ts";
import { SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import type { ImportStatus } from "./arrival.ts";

export const seed = defineTool({
  name: "seed",
  title: "Add the samples",
  description: "Adds the sample jobs and their fictional applicants, and counts what was new.",
  toolset: "talent",
  scope: SCOPES.writeCandidates,
  effect: "write",
  unlisted: true,
  localOnly: true,
  input: z.object({}),
  output: z.object({ jobs: shape.number, candidates: shape.number }),
  async run(_, { app: { database: { db }, keys }, call }) {
    const { SEED } = await import("../../demo/seed-data.ts");
    const added = { jobs: 0, candidates: 0 };
    for (const { advert, resumes } of SEED) {
      // By reference, so that a sample job that someone has closed or edited is left as they made it.
      const reference = `sample-${digestOf(advert).slice(0, 16)}`;
      const [existing] = await jobsWhere(db, { reference });
      if (existing?.status === "closed") continue;
      const job = existing ?? (await call.invoke("save_job", { text: advert, reference })).job as { id: string };
      added.jobs += Number(!existing);
      const digests = resumes.map(({ text }) => digestOf(text));
      const [known, erased] = [await knownDocuments(db, digests), await erasedDigests(digests, { db, keys })];
      const documents = resumes.filter((_, i) => !known.has(digests[i]!) && !erased.has(digests[i]!));
      if (documents.length === 0) continue;
      const request = { documents, jobId: job.id, asOf: SAMPLES_AS_OF, source: "sample" };
      const counts = (await call.invoke("import_candidates", request)).counts as Record<ImportStatus, number>;
      added.candidates += counts.imported + counts.needs_review;
    }
    return added;
  },
});
