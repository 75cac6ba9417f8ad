import { type AdvertCorrections, AdvertError, type Arrangement } from "../domain/advert/advert.ts";
import { readAdvert } from "../domain/advert/read-advert.ts";
import type { JobStatus } from "../domain/pipeline/stages.ts";
import { formatPlace } from "../domain/places/format-place.ts";
import { fold } from "../domain/text/fold.ts";
import { idFor, takeNumbers } from "../store/ids.ts";
import { jobsWhere, putJob, type StoredJob } from "../store/jobs.ts";
import type { Db } from "../store/tables.ts";
import { Page } from "../toolkit/page.ts";
import { ToolError } from "../toolkit/tool-error.ts";
import { type AdvertSource, type AdvertText, advertText } from "./advert-text.ts";
import type { Call, Desk } from "./desk.ts";
import { digestOf } from "./digests.ts";
import type { Edition } from "./edition.ts";
import { invalid, refusing } from "./failures.ts";
import { JobSearches } from "./job-searches.ts";
import { currentJob, skillIdsFor, standingCorrections, storedJob } from "./lookup.ts";

export interface JobSearch {
  query?: string;
  requiredSkillIds?: string[];
  countryCode?: string;
  arrangement?: Arrangement;
  status?: JobStatus;
}

export interface JobChange extends AdvertSource, AdvertCorrections {
  jobId?: string;
  reference?: string;
  status?: JobStatus;
}

/** A job as callers see it. */
function described({ id, status, advert: { place, familyIds, vagueTitle: _, ...advert }, versions }: StoredJob) {
  const location = place && formatPlace(place);
  return { id, status, ...advert, roleFamilies: familyIds, location, countryCode: place?.countryCode, versions };
}

const given = <Fields extends object>(fields: Fields): Partial<Fields> =>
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
  return given({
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

export class Jobs {
  readonly #searches: JobSearches;

  constructor(private readonly desk: Desk) {
    this.#searches = new JobSearches(desk.database.db);
  }

  async search({ requiredSkillIds = [], countryCode, ...filter }: JobSearch, { page }: Call) {
    const { profiles } = this.desk;
    const skillIds = requiredSkillIds.length > 0
      ? skillIdsFor(requiredSkillIds, (await profiles.edition()).taxonomy)
      : [];
    const { total, rows } = await this.#searches.find({
      ...filter,
      skillIds,
      countryCode: countryCode?.toUpperCase(),
      page,
    });
    return { jobs: Page.of(rows, page.size), totalMatches: total };
  }

  /** A job without a country is served in every region. */
  async get({ jobId, region }: { jobId: string; region?: string }) {
    const job = currentJob(await storedJob(this.desk.database.db, jobId), await this.desk.profiles.edition());
    const [country, asked] = [job.advert.place?.countryCode, region?.toUpperCase()];
    if (asked && country && asked !== country) {
      const message =
        `Job ${job.id} is not served in region ${asked}: it is in ${country}. Ask with that region, or none.`;
      throw new ToolError("JOB_NOT_IN_REGION", message);
    }
    const { text, createdAt, updatedAt } = job;
    return { job: { ...described(job), createdAt, updatedAt, text }, servedRegion: asked ?? country ?? "global" };
  }

  async save({ jobId, reference, status, text, document, ...corrections }: JobChange, call: Call) {
    const source = await advertText({ text, document }, this.desk.reader);
    const edition = await this.desk.profiles.edition();
    const change = { source, corrections: given(corrections) };
    return await call.write(async (db) => {
      const existing = jobId ? await storedJob(db, jobId) : await this.#existing(db, { ...change, reference });
      const revised = this.#revised(existing, { ...change, edition });
      const now = new Date().toISOString();
      const serial = existing?.serial ?? await takeNumbers(db, "job");
      const job: StoredJob = {
        ...revised,
        id: idFor("job", serial),
        serial,
        reference: reference ?? existing?.reference,
        status: status ?? existing?.status ?? "open",
        createdAt: existing?.createdAt ?? now,
        updatedAt: now,
      };
      const [earlierHolder] = reference === undefined ? [] : await jobsWhere(db, { reference });
      if (earlierHolder && earlierHolder.id !== job.id) await putJob(db, { ...earlierHolder, reference: undefined });
      const isUnchanged = existing && (["advertDigest", "versions", "status", "reference"] as const)
        .every((field) => existing[field] === job[field]);
      if (!isUnchanged) await putJob(db, job);
      call.concerns({ job: job.id });
      return { job: described(job), created: !existing };
    });
  }

  /** The open job that was saved under this reference, or else from this advert. */
  async #existing(
    db: Db,
    { source, corrections, reference }: { source?: AdvertText; corrections: AdvertCorrections; reference?: string },
  ) {
    const [referred] = reference === undefined ? [] : await jobsWhere(db, { reference, status: "open" });
    // Jobs that have no advert share one digest, and only a title tells them apart.
    if (referred || (!source && !corrections.title)) return referred;
    const alike = await jobsWhere(db, { text_digest: digestOfAdvert(source), status: "open" });
    return alike.find((job) => isSameJob(job, corrections));
  }

  #revised(
    existing: StoredJob | undefined,
    change: { source?: AdvertText; corrections: AdvertCorrections; edition: Edition },
  ) {
    const { taxonomy, versions } = change.edition;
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
    const advert = refusing(AdvertError, () => readAdvert(text, { taxonomy, corrections }));
    const advertDigest = digestOf(JSON.stringify([textDigest, Object.entries(corrections).sort()]));
    return { text, textDigest, corrections, advert, advertDigest, versions };
  }
}
