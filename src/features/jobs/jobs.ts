import type { Selectable } from "kysely";
import type { Advert, AdvertCorrections, Arrangement } from "../../domain/advert/advert.ts";
import type { JobStage } from "../../domain/pipeline/job-stages.ts";
import type { JobStatus } from "../../domain/pipeline/stages.ts";
import { formatPlace } from "../../domain/places/place.ts";
import { searchWords } from "../../domain/search/words.ts";
import type { PageRequest } from "../../toolkit/page.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import { digestOf } from "../shared/digests.ts";
import { quoted } from "../shared/failures.ts";
import type { Db, Tables } from "../shared/tables.ts";
import { ownStages, storedStages } from "./stages.ts";

export interface StoredJob {
  id: string;
  serial: number;
  /** The caller's own key for the advert. */
  reference?: string;
  status: JobStatus;
  stages: readonly JobStage[];
  manager?: string;
  /** Without one, everyone sees the job. */
  team?: string[];
  openings?: number;
  text: string;
  textDigest: string;
  corrections: AdvertCorrections;
  advert: Advert;
  /** Changes whenever the text or a correction does. */
  advertDigest: string;
  /** Of the reader and the taxonomy that made `advert`. */
  versions: string;
  createdAt: string;
  updatedAt: string;
}

export interface JobSummary {
  title: string;
  location?: string;
  countryCode?: string;
  arrangement?: Arrangement;
  seniority?: string;
  requiredSkills: string[];
}

export interface JobFilter {
  query?: string;
  skillIds: readonly string[];
  countryCode?: string;
  arrangement?: Arrangement;
  status?: JobStatus;
}

const SKILLS_IN_SUMMARY = 8;

export function summaryOf({ title, place, arrangement, seniority, requirements }: Advert): JobSummary {
  const required = requirements.filter(({ importance }) => importance === "required");
  return {
    title,
    location: place && formatPlace(place),
    countryCode: place?.countryCode,
    arrangement,
    seniority,
    requiredSkills: required.slice(0, SKILLS_IN_SUMMARY).map(({ label }) => label),
  };
}

function fromRow(row: Selectable<Tables["jobs"]>): StoredJob {
  return {
    id: row.id,
    serial: row.serial,
    reference: row.reference ?? undefined,
    status: row.status,
    stages: storedStages(row.stages),
    manager: row.manager ?? undefined,
    team: row.team ? JSON.parse(row.team) : undefined,
    openings: row.openings ?? undefined,
    text: row.text,
    textDigest: row.text_digest,
    corrections: JSON.parse(row.corrections),
    advert: JSON.parse(row.advert),
    advertDigest: row.advert_digest,
    versions: row.versions,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
  };
}

export async function jobsWhere(
  db: Db,
  where: Partial<Pick<Tables["jobs"], "id" | "reference" | "text_digest" | "status">>,
) {
  const rows = await db.selectFrom("jobs").selectAll().where((eb) => eb.and(where)).orderBy("serial").execute();
  return rows.map(fromRow);
}

export async function jobsReadOtherwise(db: Db, versions: string): Promise<StoredJob[]> {
  return (await db.selectFrom("jobs").selectAll().where("versions", "<>", versions).execute()).map(fromRow);
}

const spaced = (words: Iterable<string>): string => ` ${[...new Set(words)].join(" ")} `;

export async function putJob(db: Db, job: StoredJob): Promise<void> {
  const { advert } = job;
  const summary = summaryOf(advert);
  const required = advert.requirements.filter(({ importance }) => importance === "required");
  const labels = advert.requirements.map(({ label }) => label);
  const row: Tables["jobs"] = {
    id: job.id,
    serial: job.serial,
    reference: job.reference ?? null,
    title: advert.title,
    status: job.status,
    stages: ownStages(job) ? JSON.stringify(job.stages) : null,
    manager: job.manager ?? null,
    team: job.team ? JSON.stringify(job.team) : null,
    openings: job.openings ?? null,
    country_code: summary.countryCode ?? null,
    arrangement: advert.arrangement ?? null,
    text_digest: job.textDigest,
    advert_digest: job.advertDigest,
    versions: job.versions,
    summary: JSON.stringify(summary),
    created_at: job.createdAt,
    updated_at: job.updatedAt,
    skill_ids: spaced(required.flatMap(({ skillIds }) => skillIds)),
    corrections: JSON.stringify(job.corrections),
    advert: JSON.stringify(advert),
    words: spaced(searchWords([advert.title, summary.location, ...labels, job.text].join("\n"))),
    text: job.text,
  };
  await db.insertInto("jobs").values(row).onConflict((conflict) => conflict.column("id").doUpdateSet(row)).execute();
}

/** Newest first. A team has hundreds of jobs, not millions, so a scan needs no index. */
export async function jobsMatching(db: Db, { page, ...filter }: JobFilter & { page: PageRequest }) {
  let matching = db.selectFrom("jobs");
  // Words and ids hold no LIKE wildcard. A word matches by its beginning, so "nurs" finds nurses and nursing.
  for (const word of searchWords(filter.query ?? "")) matching = matching.where("words", "like", `% ${word}%`);
  for (const id of filter.skillIds) matching = matching.where("skill_ids", "like", `% ${id} %`);
  if (filter.countryCode) matching = matching.where("country_code", "=", filter.countryCode);
  if (filter.arrangement) matching = matching.where("arrangement", "=", filter.arrangement);
  if (filter.status) matching = matching.where("status", "=", filter.status);

  const counted = matching.select((eb) => eb.fn.countAll<number>().as("total"));
  const rows = await matching.select(["id", "serial", "status", "summary", counted.as("total")])
    .$if(page.after !== undefined, (query) => query.where("serial", "<", Number(page.after![0])))
    .orderBy("serial", "desc").limit(page.size + 1).execute();
  return {
    total: rows[0]?.total ?? (page.after ? (await counted.executeTakeFirstOrThrow()).total : 0),
    rows: rows.map(({ id, serial, status, summary }) => ({
      item: { id, ...JSON.parse(summary) as JobSummary, status },
      cursor: [serial],
    })),
  };
}

/** @throws {ToolError} `JOB_NOT_FOUND` */
export async function storedJob(db: Db, id: string): Promise<StoredJob> {
  const [job] = await jobsWhere(db, { id });
  if (!job) {
    throw new ToolError("JOB_NOT_FOUND", `There is no job ${quoted(id)}. search_jobs lists the jobs and their ids.`);
  }
  return job;
}

/** A job as callers see it. */
export function describeJob(
  {
    id,
    status,
    stages,
    manager,
    team,
    openings,
    advert: { place, familyIds, vagueTitle: _, requirements, minYears, yearsPreferred, ...advert },
    versions,
    corrections: { flagAnswers },
  }: StoredJob,
) {
  const location = place && formatPlace(place);
  return {
    id,
    status,
    stages: ownStages({ stages }),
    manager,
    team,
    openings,
    ...advert,
    requirements: requirements.map(({ place, ...one }) => ({
      ...one,
      place: place && formatPlace(place),
    })),
    // Years that are only wished for are no minimum.
    minYears: yearsPreferred ? undefined : minYears,
    preferredYears: yearsPreferred ? minYears : undefined,
    roleFamilies: familyIds,
    location,
    countryCode: place?.countryCode,
    flagAnswers,
    versions,
  };
}

export function jobClosed({ id }: Pick<StoredJob, "id">): ToolError {
  return new ToolError(
    "JOB_CLOSED",
    `Job ${id} is closed and takes no applicants. Nothing was changed. To reopen it, call save_job with this jobId and ` +
      `status open, or run: talent-mcp call save_job '{"jobId": "${id}", "status": "open"}'`,
    { jobId: id },
  );
}

/** @throws {ToolError} `JOB_NOT_FOUND` or `JOB_CLOSED` */
export async function openJob(db: Db, id: string): Promise<StoredJob> {
  const job = await storedJob(db, id);
  if (job.status === "closed") throw jobClosed(job);
  return job;
}

/** Ids are the same in every installation. This is not, so a file that names a job can be told from a stranger's. */
export const jobMark = ({ id, createdAt }: StoredJob): string => digestOf(`${id} ${createdAt}`).slice(0, 16);
