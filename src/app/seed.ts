import { SAMPLES_AS_OF } from "../demo/samples.ts";
import { SEED } from "../demo/seed-data.ts";
import { knownDocuments } from "../store/documents.ts";
import { jobsWhere } from "../store/jobs.ts";
import type { App } from "./app.ts";
import type { Call } from "./desk.ts";
import { digestOf, erasedDigests } from "./digests.ts";

/** Adds the sample jobs and their fictional applicants, and counts what was new. */
export async function seed(app: App, call: Call): Promise<{ jobs: number; candidates: number }> {
  const { database: { db }, keys } = app.desk;
  const added = { jobs: 0, candidates: 0 };
  for (const { advert, resumes } of SEED) {
    // By reference, so that a sample job that someone has closed or edited is left as they made it.
    const reference = `sample-${digestOf(advert).slice(0, 16)}`;
    const [existing] = await jobsWhere(db, { reference });
    const { job, created } = existing
      ? { job: existing, created: false }
      : await app.jobs.save({ text: advert, reference }, call);
    added.jobs += Number(created);
    const digests = resumes.map(({ text }) => digestOf(text));
    const [known, erased] = [await knownDocuments(db, digests), await erasedDigests(digests, { db, keys })];
    const documents = resumes.filter((_, i) => !known.has(digests[i]!) && !erased.has(digests[i]!));
    if (documents.length === 0) continue;
    const { counts } = await app.intake.import(
      { documents, jobId: job.id, asOf: SAMPLES_AS_OF, source: "sample" },
      call,
    );
    added.candidates += counts.imported + counts.needs_review;
  }
  return added;
}
