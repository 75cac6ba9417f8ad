import { ENDED_STAGES, type Stage, STAGES_TO_TELL } from "../../domain/pipeline/stages.ts";
import type { ResumeReading } from "../../domain/resume/profile.ts";
import { placeAmong, stageNote } from "../../domain/sheet/stage.ts";
import {
  addCandidates,
  addDocuments,
  addErasedFiles,
  addNotes,
  addTags,
  applicationsOf,
  appliedAt,
  changeStages,
  dropUntouched,
  keyedDigests,
  markReapplied,
  type Profiles,
  putSelfReport,
  type StageChange,
  stagesIn,
  type StoredDocument,
  submissionsOf,
  submit,
  withSeveralDocuments,
} from "../candidates/mod.ts";
import type { StoredJob } from "../jobs/mod.ts";
import { dropEarlierFailures, type MatchResult, putResults } from "../ranking/mod.ts";
import type { App } from "../shared/app.ts";
import { inBatches } from "../shared/batches.ts";
import { digestOfFile } from "../shared/digests.ts";
import { idFor, takeNumbers } from "../shared/ids.ts";
import type { Rules } from "../shared/rules.ts";
import type { Db } from "../shared/tables.ts";
import { VERSIONS } from "../shared/versions.ts";
import type { Arrival } from "./arrival.ts";
import { unnameErasedContainers } from "./erased-files.ts";
import { putLoneLetters } from "./lone-letters.ts";
import { moveLetters } from "./move-letters.ts";
import { dropPartialCopies } from "./partial-copies.ts";
import type { Matcher, Placement, Prepared } from "./placement.ts";

/** What all the batches of one import share. */
export interface ImportRun {
  importId: string;
  /** When it began. */
  at: string;
  actor: string;
  job?: StoredJob;
  asOf?: string;
  source?: string;
  readmit: boolean;
  rules: Rules;
  profiles: Profiles;
  matcher: Matcher;
  /** By digest, of the documents that were last stored or rebuilt: a person who recurs is not parsed again. */
  readings: Map<string, ResumeReading>;
  app: App;
}

const MOST_READINGS = 200;

export type Accepted = Exclude<Placement, { arrival: { fault: unknown } }>;

export function statedBy({ sheetRow, row, contacts, sentAt }: Arrival): StoredDocument["stated"] {
  if (!sheetRow) return { ...contacts?.email && { fields: contacts }, sentAt };
  return { fields: sheetRow.stated, otherColumns: sheetRow.otherColumns, appliedOn: sheetRow.appliedOn, row };
}

/** Inside a write: stores one batch, whole or not at all. */
export async function admit(
  db: Db,
  { batch, run }: { batch: readonly Prepared[]; run: ImportRun },
): Promise<Placement[]> {
  let nextSerial = await takeNumbers(db, "candidate", 0);
  const placements = await run.matcher.place(db, {
    batch,
    jobId: run.job?.id,
    newId: () => idFor("cand", nextSerial++),
  });
  const accepted = placements.filter((placement): placement is Accepted => "candidateId" in placement);
  await unnameErasedContainers(db, { arrivals: placements.map(({ arrival }) => arrival), keys: run.app.keys });
  const added = await storeDocuments(db, { accepted, run });
  await storeSheetExtras(db, { accepted, run });
  if (run.job) {
    // A word from a candidate, with no resume, is no application.
    const applying = accepted.filter(({ arrival }) => !arrival.followUp && !arrival.cameWith);
    await apply(db, { accepted: applying, run, jobId: run.job.id });
    await noteSentAgain(db, { accepted, jobId: run.job.id });
    await noteInInbox(db, { placements, job: run.job });
  }
  const submitted = run.job ? await submit(db, run.job.id, accepted.map(({ arrival }) => arrival.digest)) : [];
  await recordNewNames(db, { accepted, app: run.app });
  await keepOutAgain(db, { placements, app: run.app });
  const replaced = await dropPartialCopies(db, accepted);
  const moved = await moveLetters(db, { moves: accepted.flatMap(({ moves = [] }) => moves), run });
  const known = [...new Set(accepted.filter(({ adds }) => adds !== "candidate").map(({ candidateId }) => candidateId))];
  const changed = submitted.length > 0 ? await withSeveralDocuments(db, known) : [];
  const ids = new Set([
    ...changed,
    ...replaced,
    ...moved,
    ...accepted.filter(({ adds }) => adds === "document").map(({ candidateId }) => candidateId),
  ]);
  const { rules, readings } = run;
  for (const { arrival, adds } of accepted) if (adds) readings.set(arrival.digest, arrival.derived.reading);
  if (ids.size > 0) {
    await run.profiles.rebuild(db, { ids: [...ids], rules, readings, added: new Set([...added, ...submitted]) });
  }
  for (const digest of [...readings.keys()].slice(0, -MOST_READINGS)) readings.delete(digest);
  return placements;
}

async function storeDocuments(
  db: Db,
  { accepted, run }: { accepted: readonly Accepted[]; run: ImportRun },
): Promise<number[]> {
  const adding = accepted.filter((placement) => placement.adds !== undefined);
  if (adding.length === 0) return [];
  const firstId = await takeNumbers(db, "entry", adding.length);
  const numbered = adding.map((placement, i) => ({ ...placement, documentId: firstId + i }));

  const newcomers = numbered.filter(({ adds }) => adds === "candidate");
  const firstSerial = await takeNumbers(db, "candidate", newcomers.length);
  await addCandidates(
    db,
    newcomers.map(({ candidateId: id, documentId, arrival: { derived } }, i) => (
      { id, serial: firstSerial + i, documentId, createdAt: run.at, derived }
    )),
  );
  await addDocuments(
    db,
    numbered.map(({ documentId: id, candidateId, status, arrival }) => ({
      id,
      candidateId,
      digest: arrival.digest,
      kind: arrival.kind,
      filename: arrival.file,
      format: arrival.format,
      source: arrival.sheetRow?.source ?? run.source,
      importId: run.importId,
      importStatus: status,
      asOf: run.asOf,
      importedAt: run.at,
      readerVersion: VERSIONS.reader,
      stated: statedBy(arrival),
      content: arrival.content,
      original: arrival.bytes,
    })),
  );
  await putLoneLetters(
    db,
    numbered.flatMap(({ documentId, candidateId, signer: name, adds }) =>
      name === undefined ? [] : { documentId, candidateId, name, jobId: run.job?.id, isJoined: adds === "document" }
    ),
  );
  return numbered.map(({ documentId }) => documentId);
}

async function storeSheetExtras(
  db: Db,
  { accepted, run }: { accepted: readonly Accepted[]; run: ImportRun },
): Promise<void> {
  const rows = accepted.flatMap(({ candidateId, adds, arrival: { sheetRow } }) =>
    sheetRow ? [{ ...sheetRow, candidateId, adds }] : []
  );
  const added = rows.filter(({ adds }) => adds);
  await addTags(db, added);
  await addNotes(
    db,
    added.flatMap(({ candidateId, note }) =>
      note ? [{ candidateId, jobId: run.job?.id, text: note, at: run.at, author: run.actor }] : []
    ),
  );
  for (const { candidateId, selfReport } of rows) await putSelfReport(db, candidateId, selfReport);
}

/** A sheet's stage is where a new application starts. An application that exists is never changed. */
async function apply(
  db: Db,
  { accepted, run, jobId }: { accepted: readonly Accepted[]; run: ImportRun; jobId: string },
) {
  // One that this very import made for a resume, a batch earlier, is made again with what the row says.
  const withRow = accepted.filter(({ arrival }) => arrival.sheetRow).map(({ candidateId }) => candidateId);
  await dropUntouched(db, { jobId, candidateIds: withRow, madeAt: run.at });
  const existing = await stagesIn(db, jobId, accepted.map(({ candidateId }) => candidateId));
  await noteReapplied(db, { accepted, existing, jobId });
  const changes = new Map<string, StageChange>();
  for (const { candidateId, arrival } of accepted) {
    const { sheetRow } = arrival;
    if (existing.has(candidateId) || (changes.has(candidateId) && !sheetRow)) continue;
    const place = sheetRow && placeAmong(run.job!.stages, sheetRow);
    const stage = place?.stage?.kind ?? "new";
    changes.set(candidateId, {
      jobId,
      candidateId,
      stage,
      stageName: place?.stage?.name,
      at: appliedAt({ stated: statedBy(arrival), importedAt: run.at }),
      actor: run.actor,
      after: place?.reached,
      note: sheetRow && stageNote(sheetRow),
      source: sheetRow?.source ?? run.source,
      isHistory: STAGES_TO_TELL.includes(stage),
    });
  }
  await changeStages(db, [...changes.values()]);
}

/** A known file that comes from the folder under another name, while its old name is gone, was renamed. */
async function recordNewNames(db: Db, { accepted, app }: { accepted: readonly Accepted[]; app: App }): Promise<void> {
  const again = accepted.filter(({ status, arrival: { inbox } }) =>
    status === "duplicate" && inbox?.entry === "" && inbox.folder
  );
  const names = new Map(again.map(({ arrival }) => [arrival.digest, arrival.file]));
  const stored = await inBatches(
    [...names.keys()],
    (digests) =>
      db.selectFrom("match_results").select(["digest", "file"]).distinct()
        .where("digest", "in", digests).where("entry", "=", "").where("folder", "=", app.folder.mark!),
  );
  for (const { digest, file: old } of stored) {
    const file = names.get(digest)!;
    if (file === old || await app.folder.file(old).then(({ path }) => digestOfFile(path), () => undefined) === digest) {
      continue;
    }
    await db.updateTable("documents").set({ filename: file }).where("digest", "=", digest).where("filename", "=", old)
      .execute();
    await db.updateTable("match_results").set({ file }).where("digest", "=", digest).where("file", "=", old).execute();
  }
}

/** A changed file of an erased person is reported once. From then on it is known like their other files. */
async function keepOutAgain(
  db: Db,
  { placements, app }: { placements: readonly Placement[]; app: App },
): Promise<void> {
  const digests = placements.flatMap(({ arrival }) =>
    "fault" in arrival && arrival.fault.label === "PREVIOUSLY_ERASED" && arrival.inbox?.entry === ""
      ? [arrival.inbox.digest]
      : []
  );
  await addErasedFiles(db, await keyedDigests(digests, { db, keys: app.keys }));
}

const DAY_MS = 86_400_000;

const reappliedHint = (stage: Stage) => `They are ${stage} for this job. get_pipeline lists them under reapplied.`;

/** A new resume from someone who is out changes no stage, so a recruiter has to be told of it. */
async function noteReapplied(
  db: Db,
  { accepted, existing, jobId }: { accepted: readonly Accepted[]; existing: Map<string, Stage>; jobId: string },
): Promise<void> {
  const back = accepted.filter(({ candidateId, adds, arrival }) =>
    adds && !arrival.sheetRow && ENDED_STAGES.includes(existing.get(candidateId)!)
  );
  const sent = (await submissionsOf(db, back.map(({ candidateId }) => candidateId))).filter((each) =>
    each.jobId === jobId
  );
  const reapplied = back.filter(({ candidateId }) => {
    // Another system's export comes as a sheet, and then as the resumes of the same applications.
    const own = sent.filter((each) => each.candidateId === candidateId);
    return own.length === 0 ||
      !own.every(({ kind, importedAt }) => kind === "row" && Date.now() - Date.parse(importedAt) < DAY_MS);
  });
  for (const placement of reapplied) placement.message = reappliedHint(existing.get(placement.candidateId)!);
  await markReapplied(db, jobId, reapplied.map(({ candidateId }) => candidateId));
}

/** Someone may apply again with the resume that they sent before. Their new message then shows it, by its date. */
async function noteSentAgain(db: Db, { accepted, jobId }: { accepted: readonly Accepted[]; jobId: string }) {
  const withNewLetter = new Set(accepted.flatMap(({ adds, arrival }) => adds && arrival.cameWith || []));
  for (const placement of accepted) {
    const { candidateId, adds, arrival: { digest, sentAt, followUp } } = placement;
    if (adds || followUp || !sentAt || !withNewLetter.has(digest)) continue;
    const [{ stage, stageSince } = {}] = await applicationsOf(db, [candidateId], jobId);
    if (!ENDED_STAGES.includes(stage!) || sentAt < stageSince!) continue;
    placement.message = reappliedHint(stage!);
    await markReapplied(db, jobId, [candidateId]);
  }
}

/** A file that cannot be read has its result at once. All else waits for `save_match_result`. */
async function noteInInbox(
  db: Db,
  { placements, job }: { placements: readonly Placement[]; job: StoredJob },
): Promise<void> {
  const at = new Date().toISOString();
  const results = placements.flatMap((placement): MatchResult[] => {
    const { inbox, file } = placement.arrival;
    if (!inbox) return [];
    const entry = { ...inbox, file, jobId: job.id, at };
    if ("candidateId" in placement) return [{ ...entry, candidateId: placement.candidateId }];
    const { label: error, message } = placement.arrival.fault;
    if (error === "PREVIOUSLY_ERASED") return inbox.entry === "" ? [] : [{ ...entry, file: "", error, message }];
    return [{ ...entry, error, message, advertDigest: inbox.entry === "" ? job.advertDigest : undefined }];
  });
  await dropEarlierFailures(db, job.id, results);
  await putResults(db, results, { keepSaved: true });
}
