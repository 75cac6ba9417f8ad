import { type Advert, type AdvertCorrections, AdvertError } from "../../domain/advert/advert.ts";
import { readAdvert } from "../../domain/advert/read-advert.ts";
import type { Taxonomy } from "../../domain/taxonomy.ts";
import { fold } from "../../domain/text/fold.ts";
import type { App } from "../shared/app.ts";
import { digestOf } from "../shared/digests.ts";
import { invalid, refusing } from "../shared/failures.ts";
import { currentRules, type Rules } from "../shared/rules.ts";
import type { Db } from "../shared/tables.ts";
import type { AdvertText } from "./advert-text.ts";
import { jobsReadOtherwise, jobsWhere, putJob, type StoredJob } from "./jobs.ts";

export const onlyGiven = <Fields extends object>(fields: Fields): Partial<Fields> =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<Fields>;
const plainly = (text: string): string => text.trim().replace(/\s+/g, " ");

/** A posting's title and place are part of its advert. */
const digestOfAdvert = ({ text, stated = {} }: AdvertText = { text: "" }): string =>
  digestOf([plainly(text), ...Object.values(stated)].join("\n"));

/** Weights and removals add up over calls; any other correction replaces the earlier one. */
function combined(earlier: AdvertCorrections, later: AdvertCorrections): AdvertCorrections {
  const listed = new Set([...later.requiredSkills ?? [], ...later.preferredSkills ?? []].map(fold));
  const unlisted = (names?: string[]) => names?.filter((name) => !listed.has(fold(name)));
  const removed = [...new Set([...unlisted(earlier.removeRequirements) ?? [], ...later.removeRequirements ?? []])];
  const weights = { ...earlier.weights, ...later.weights };
  return onlyGiven({
    ...earlier,
    requiredSkills: unlisted(earlier.requiredSkills),
    preferredSkills: unlisted(earlier.preferredSkills),
    ...later,
    removeRequirements: removed.length > 0 ? removed : undefined,
    weights: Object.keys(weights).length > 0 ? weights : undefined,
  });
}

/** One advert under two titles, or for two places, is two jobs. */
function isSameJob(job: StoredJob, { title, location, requiredSkills }: AdvertCorrections): boolean {
  return (title === undefined || fold(plainly(title)) === fold(job.advert.title)) &&
    (location === undefined || location === (job.corrections.location ?? location)) &&
    (job.text !== "" || String(requiredSkills) === String(job.corrections.requiredSkills));
}

/** Those of earlier corrections that still apply: a weight may name a requirement that the advert has lost. */
function standingCorrections(
  earlier: AdvertCorrections,
  { text, taxonomy }: { text: string; taxonomy: Taxonomy },
): AdvertCorrections {
  const { weights, removeRequirements, ...rest } = earlier;
  const applies = (correction: AdvertCorrections) => {
    try {
      return Boolean(readAdvert(text, { taxonomy, corrections: { ...rest, ...correction } }));
    } catch (error) {
      if (error instanceof AdvertError) return false;
      throw error;
    }
  };
  if ((!weights && !removeRequirements) || applies(earlier)) return earlier;
  const removed = removeRequirements?.filter((label) => applies({ removeRequirements: [label] }));
  const standing = Object.entries(weights ?? {})
    .filter(([name, weight]) => applies({ removeRequirements: removed, weights: { [name]: weight } }));
  return { ...rest, removeRequirements: removed, weights: Object.fromEntries(standing) };
}

/** The job as these rules read its advert. */
export function currentJob(job: StoredJob, { taxonomy, versions }: Rules): StoredJob {
  if (job.versions === versions) return job;
  const corrections = standingCorrections(job.corrections, { text: job.text, taxonomy });
  const advert = readAdvert(job.text, { taxonomy, corrections });
  return { ...job, versions, advert: withLostWeights(advert, { before: job.corrections, after: corrections }) };
}

/** Says which of a person's weights no longer count, since scores change without them. */
function withLostWeights(advert: Advert, { before, after }: Record<"before" | "after", AdvertCorrections>): Advert {
  const lost = Object.entries(before.weights ?? {}).filter(([label]) => after.weights?.[label] === undefined)
    .map(([quote, weight]) => ({
      quote,
      reason:
        `It was given a weight of ${weight}, and the job no longer has such a requirement. Add it or weigh another.`,
    }));
  return lost.length > 0 ? { ...advert, notScored: [...lost, ...advert.notScored ?? []] } : advert;
}

/** The job that was saved under this reference, or else the open one from this advert. */
export async function existingJob(
  db: Db,
  { source, corrections, reference }: { source?: AdvertText; corrections: AdvertCorrections; reference?: string },
) {
  const [referred] = reference === undefined ? [] : await jobsWhere(db, { reference });
  // Jobs that have no advert share one digest, and only a title tells them apart.
  if (referred || (!source && !corrections.title)) return referred;
  const alike = await jobsWhere(db, { text_digest: digestOfAdvert(source), status: "open" });
  return alike.find((job) => isSameJob(job, corrections));
}

export function revisedJob(
  existing: StoredJob | undefined,
  change: { source?: AdvertText; corrections: AdvertCorrections; rules: Rules },
) {
  const { taxonomy, versions } = change.rules;
  const text = change.source?.text ?? existing?.text ?? "";
  const textDigest = existing && !change.source ? existing.textDigest : digestOfAdvert(change.source);
  // What the same posting states has been taken already, and may have been corrected since.
  const later = { ...textDigest !== existing?.textDigest && change.source?.stated, ...change.corrections };
  if (text === "" && !existing && !later.title) {
    throw invalid("Give the advert as text or document, or at least a title. To change a job, give its jobId.");
  }
  // Earlier weights are checked against the lists as they will be, which may have lost what they name.
  const { weights: _weights, removeRequirements: _removals, ...lists } = later;
  const earlier = standingCorrections(combined(existing?.corrections ?? {}, lists), { text, taxonomy });
  const corrections = combined(earlier, later);
  const read = refusing(AdvertError, () => readAdvert(text, { taxonomy, corrections }));
  const advert = withLostWeights(read, { before: existing?.corrections ?? {}, after: corrections });
  const { flagAnswers: _flags, ...scored } = corrections;
  const advertDigest = digestOf(JSON.stringify([textDigest, Object.entries(scored).sort()]));
  return { text, textDigest, corrections, advert, advertDigest, versions };
}

/** Reads every advert again that other rules read, and counts them. Job searches go by what is stored. */
export async function rereadAdverts(app: App): Promise<number> {
  const { database } = app;
  const rules = await currentRules(app);
  if ((await jobsReadOtherwise(database.db, rules.versions)).length === 0) return 0;
  return await database.write(async (db) => {
    const stale = await jobsReadOtherwise(db, rules.versions);
    for (const job of stale) await putJob(db, currentJob(job, rules));
    return stale.length;
  });
}
