import { dirname } from "node:path/posix";
import { type Stage, STAGES } from "../../domain/pipeline/stages.ts";
import { formatPlace } from "../../domain/places/place.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import { candidatesById, opinionsOn, standInFor, withoutErasedNames } from "../candidates/mod.ts";
import { jobMark } from "../jobs/mod.ts";
import type { App, Call } from "../shared/app.ts";
import { inBatches } from "../shared/batches.ts";
import { settledFilesOf } from "../shared/settled-files.ts";
import type { Db } from "../shared/tables.ts";
import { type ExportFormat, LONGEST_SHORTLIST, type Shortlist, USUAL_SHORTLIST } from "./export/shortlist.ts";
import { filesFor, type Unreadable, unreadableFor } from "./match-results.ts";
import { rankingOf, type Selection } from "./ranking.ts";

export interface ExportRequest {
  jobId: string;
  format: ExportFormat;
  top?: number;
  /** The recruiter's own picks, at whatever stage unless `stages` is given too. */
  candidateIds?: string[];
  /** How they were chosen, in words. */
  filter?: string;
  blind?: boolean;
  stages?: string[];
}

const OWN_STAGE = "stage_";
const stageInName = (stage: string): string =>
  STAGES.includes(stage as Stage) ? stage : OWN_STAGE + Buffer.from(stage).toString("hex");

/** The last part of a shortlist's URI. It holds the whole request, so any replica can make the file. */
export function resourceName(
  { top = USUAL_SHORTLIST, blind, format, stages = [], candidateIds = [] }: ExportRequest,
): string {
  return `${
    [
      `top-${top}`,
      ...stages.map(stageInName),
      ...candidateIds.map((id) => id.slice("cand_".length)),
      ...blind ? ["blind"] : [],
    ].join(
      "-",
    )
  }.${format}`;
}

const RESOURCE_NAME = /^top-([1-9]\d{0,3})((?:-\w+)*?)(-blind)?\.(html|csv|xlsx)$/;

/** The file behind the link that export_shortlist gives, as the ranking stands now. */
export async function readShortlist(
  { jobId, name }: { jobId: string; name: string },
  context: { app: App; call: Call },
) {
  const [, top, picks = "", blind, format] = RESOURCE_NAME.exec(name) ?? [];
  if (!format) return undefined;
  const { stages, people } = Object.groupBy(
    picks.split("-").slice(1),
    (pick) => STAGES.includes(pick as Stage) || pick.startsWith(OWN_STAGE) ? "stages" : "people",
  );
  const request = {
    jobId,
    top: Math.min(Number(top), LONGEST_SHORTLIST),
    blind: Boolean(blind),
    format: format as ExportFormat,
    stages: stages?.map((pick) =>
      pick.startsWith(OWN_STAGE) ? Buffer.from(pick.slice(OWN_STAGE.length), "hex").toString() : pick
    ),
    candidateIds: people?.map((id) => `cand_${id}`),
  };
  const { bytes, mimeType } = await shortlistFile(request, context);
  return format === "xlsx" ? { blob: bytes, mimeType } : { text: new TextDecoder().decode(bytes), mimeType };
}

export async function shortlistFile(
  { jobId, format, top = USUAL_SHORTLIST, blind = false, stages, candidateIds, filter }: ExportRequest,
  { app, call }: { app: App; call: Call },
) {
  const scoring = await rankingOf(app).scoring(jobId);
  const picked = candidateIds && await candidatesById(app.database.db, candidateIds);
  const selection: Selection = picked
    ? {
      pool: stages ? "applicants" : "all",
      stages: stages ?? STAGES,
      among: picked.values().map(({ serial }) => serial).toArray(),
    }
    : { stages };
  const { ranked, totalMatches, profilesToCome } = await rankingOf(app).rank(scoring, {
    ...selection,
    page: { size: top },
  });
  if (profilesToCome) {
    // A file is passed on, and its reader would not learn whom it lacks.
    const message =
      `${profilesToCome} of this job's applicants are still being read again after an upgrade. Export it in a few minutes.`;
    throw new ToolError("PROFILES_TO_COME", message, { profilesToCome });
  }
  const { title, place, requirements } = scoring.job.advert;
  const ids = ranked.map(({ resume }) => resume.candidateId);
  const opinions = await opinionsOn(app.database.db, ids, jobId);
  const shortlist: Shortlist = {
    job: { id: jobId, mark: jobMark(scoring.job), title, location: place && formatPlace(place), requirements },
    totalMatches,
    entries: ranked.map(
      ({ rank, stage, stageName, fit, resume }) => {
        const { candidateId, file, reading: { profile, warnings } } = resume;
        const { name, email, phone, location, experienceMonths, roles: [latest] } = profile;
        const role = { title: latest?.title, employer: latest?.employer };
        const identifying = [
          ...profile.roles.map((each) => each.employer),
          ...profile.education.map((each) => each.institution),
          ...profile.links,
        ].filter((each) => each !== undefined);
        return {
          ...fit,
          ...role,
          identifying,
          rank,
          candidateId,
          name,
          knownAs: standInFor(resume),
          email,
          phone,
          location,
          experienceMonths,
          stage: stageName ?? stage,
          file,
          warnings,
          opinion: opinions.find((each) => each.candidateId === candidateId)?.opinion,
        };
      },
    ),
    unreadable: await unreadableFiles(app, jobId),
    filter: filter ?? filterInWords({ stages, candidateIds }),
    madeAt: new Date().toISOString(),
    versions: scoring.rules.versions,
  };
  call.concerns({ candidate: ids, job: jobId });
  const { renderShortlist } = await import("./export/render.ts");
  return { ...await renderShortlist(shortlist, { format, blind }), ids };
}

/** Those that failed on import and are still there, under the names that they have now. */
async function stillUnreadable(app: App, jobId: string): Promise<Shortlist["unreadable"]> {
  const failures = await unreadableFor(app.database.db, jobId);
  const layInFolder = ({ folder }: Unreadable) => (folder ?? app.folder.mark) === app.folder.mark;
  const present = failures.some(layInFolder) ? await settledFilesOf(app).list().catch(() => undefined) : undefined;
  const byDigest = Map.groupBy(present?.files ?? [], ({ digest }) => digest);
  return failures.flatMap((failure) => {
    const { file, digest, entry, error, message } = failure;
    if (!present || !layInFolder(failure)) return [{ file, error, message }];
    const names = byDigest.get(digest)?.map((each) => entry === "" ? each.file : file) ?? [];
    return [...new Set(names)].map((file) => ({ file, error, message }));
  });
}

function filterInWords({ stages, candidateIds }: Pick<ExportRequest, "stages" | "candidateIds">): string {
  const parts = [candidateIds && "Chosen by hand", stages && `Stage: ${stages.join(", ")}`];
  return parts.filter(Boolean).join(" · ") || "All but rejected and withdrawn";
}

/** What failed on import, and what lies beside this job's files in the resume folder and could not even be tried. */
async function unreadableFiles(app: App, jobId: string): Promise<Shortlist["unreadable"]> {
  const { database: { db }, folder } = app;
  const { files, skipped } = await folder.list().catch(() => ({ files: [], skipped: [] }));
  const cameIn = new Set(skipped.length > 0 ? await filesFor(db, jobId) : []);
  const folders = new Set(files.filter(({ file }) => cameIn.has(file)).map(({ file }) => dirname(file)));
  const untried = await withoutErasedNames(skipped.filter(({ file }) => folders.has(dirname(file))), app);
  return [...await stillUnreadable(app, jobId), ...untried];
}

export async function recordExport(db: Db, file: string, candidateIds: readonly string[]): Promise<void> {
  await inBatches(
    candidateIds,
    (ids) =>
      db.insertInto("exports").values(ids.map((candidate_id) => ({ file, candidate_id })))
        .onConflict((conflict) => conflict.doNothing()),
  );
}

export async function exportsNaming(db: Db, candidateId: string): Promise<string[]> {
  return (await db.selectFrom("exports").select("file").where("candidate_id", "=", candidateId).execute()).map((row) =>
    row.file
  );
}

/** The shortlists that were exported for these jobs, or for any. */
export async function exportedFiles(db: Db, jobIds?: readonly string[]): Promise<string[]> {
  const rows = await db.selectFrom("exports").select("file").distinct().execute();
  return rows.map(({ file }) => file).filter((file) => jobIds?.some((jobId) => file.includes(jobId)) ?? true);
}
