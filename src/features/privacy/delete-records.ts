import { Buffer } from "node:buffer";
import { isPersonal, kindOf } from "../../domain/people/identity.ts";
import type { DatabaseKind } from "../../toolkit/database/database.ts";
import { forgetRecord, forgetResults, reviseTaskArguments } from "../../toolkit/forget.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import {
  addErasedAddresses,
  addErasedFiles,
  addressesOf,
  addSeals,
  type Candidate,
  digestOfName,
  digestsOf,
  documentsOf,
  identifiersOf,
  idsOf,
  keyedDigests,
  removeCandidate,
  sealedErasureKeys,
  splitRecord,
  storedCandidate,
  type StoredDocument,
} from "../candidates/mod.ts";
import { draftFilesOf } from "../messages/mod.ts";
import { notificationsWhere } from "../notifications/mod.ts";
import { dropFailuresNamed, dropFilesOnlyOf, exportedFiles, exportsNaming, resultsWhere } from "../ranking/mod.ts";
import type { App } from "../shared/app.ts";
import { inBatches } from "../shared/batches.ts";
import { digestOf } from "../shared/digests.ts";
import type { InlineDocument } from "../shared/files.ts";
import type { FileFailure } from "../shared/resume-folder.ts";
import { rulesWith, teamVocabulary } from "../shared/rules.ts";
import type { Db } from "../shared/tables.ts";
import { requireWholeView, seeingAll } from "../shared/teams.ts";
import type { ErasureNotice } from "./backup/erasure-notices.ts";
import { recordErasure, type Traces } from "./erasures.ts";
import { containersNamedAfter, looseFilesIn, namesPerson, unnameContainers } from "./file-names.ts";

export async function erasable(db: Db, candidateId: string) {
  const candidate = await storedCandidate(db, candidateId);
  await requireWholeView(db, [candidateId]);
  if (!candidate.legalHold) return candidate;
  throw new ToolError(
    "LEGAL_HOLD",
    `${candidateId} is under a legal hold, and nothing was erased. update_candidate can lift the hold.`,
  );
}

/** An interrupted import is resumed from its stored arguments, which may hold their resume or its name. */
async function removeFromUploads(
  db: Db,
  { documents, emails }: { documents: readonly StoredDocument[]; emails: readonly string[] },
): Promise<void> {
  const holdsThem = (name: string) =>
    documents.some(({ filename }) => filename === name || filename.startsWith(`${name}/`));
  const removed = "(removed by an erasure: send it again)";
  await reviseTaskArguments(db, "import_candidates", (args) => {
    const { files, documents: uploads } = args as { files?: string[]; documents?: Partial<InlineDocument>[] };
    const isTheirs = ({ filename = "", text, base64 = "" }: Partial<InlineDocument>) => {
      const content = text === undefined ? Buffer.from(base64, "base64") : Buffer.from(text);
      const [digest, words] = [digestOf(content), content.toString("latin1").toLowerCase()];
      return holdsThem(filename) || documents.some((each) => each.digest === digest) ||
        emails.some((email) => words.includes(email));
    };
    return {
      ...args,
      files: files?.map((file) =>
        documents.some(({ filename, kind }) => kind !== "row" && filename === file) ? removed : file
      ),
      documents: uploads?.map((upload) => isTheirs(upload) ? { filename: removed, text: "" } : upload),
    };
  });
}

interface Erasure {
  candidateId: string;
  keys: readonly Uint8Array[];
  /** The files in the resume folder that could not even be tried. */
  skipped?: readonly { file: string }[];
  /** When a restored backup is brought into line: the time of the first erasure, at which any hold had been lifted. */
  erasedAt?: string;
}

/** Inside a write, which `scrub` must follow. It notes what that has to do, so that a crash between them loses nothing. */
export async function deleteRecords(db: Db, erasure: Erasure): Promise<Traces> {
  const candidate = await (erasure.erasedAt ? storedCandidate : erasable)(db, erasure.candidateId);
  return await seeingAll(() => deleteEverywhere(db, { ...erasure, candidate }));
}

async function deleteEverywhere(
  db: Db,
  { candidate, candidateId, keys, skipped = [], erasedAt }: Erasure & { candidate: Candidate },
): Promise<Traces> {
  const { own: ids, spans } = await idsOf(db, candidateId);
  const documents = await documentsOf(db, [candidateId]);
  const emails = (await identifiersOf(db, [candidateId])).map(({ identifier }) => identifier)
    .filter((identifier) => kindOf(identifier) === "email" && isPersonal(identifier)).map((identifier) =>
      identifier.slice("email:".length)
    );
  const person = { name: candidate.name, emails, documents }, isTheirs = namesPerson(person);
  const unreadable = await dropFailuresNamed(db, isTheirs);
  const untried = skipped.filter(({ file }) => isTheirs(file));

  const pagesListing = untried.length > 0
    ? await exportedFiles(db)
    : await exportedFiles(db, unreadable.map(({ jobId }) => jobId));
  const cameWith = await unnameContainers(db, person), listing = [];
  for (const id of [candidateId, ...cameWith]) listing.push(...await exportsNaming(db, id));
  const exports = [...new Set([...listing, ...pagesListing, ...await draftFilesOf(db, candidateId)])];
  const results = await resultsWhere(db, { column: "candidate_id", values: [candidateId] });
  const hasResults = exports.length > 0 || results.some(({ total }) => total !== undefined) ||
    (await notificationsWhere(db, { candidateId })).length > 0;

  const digests = [
    ...documents.flatMap(digestsOf),
    ...await dropFilesOnlyOf(db, candidateId),
    ...unreadable.map(({ entry, digest, file }) => entry === "" ? digest : digestOfName(file)),
    ...untried.map(({ file }) => digestOfName(file)),
    ...containersNamedAfter(person).map((container) => digestOfName(`${container}/`)),
  ];
  const notice: ErasureNotice = {
    at: erasedAt ?? new Date().toISOString(),
    documents: documents.map(({ id, importedAt }) => [id, importedAt]),
    files: await keyedDigests(digests, { db, keys }),
    addresses: await keyedDigests(await addressesOf(db, candidateId), { db, keys }),
    keys: await sealedErasureKeys(db),
  };
  await keepOut(db, notice);
  const traces = { ids, spans, cameWith, exports, hasResults, notice: erasedAt ? undefined : notice };
  await recordErasure(db, candidateId, traces);
  for (const id of [...ids, ...spans.map(({ id }) => id)]) await forgetRecord(db, "candidate", id);
  await forgetResults(db, (json) => looseFilesIn(json).some(isTheirs));
  await removeFromUploads(db, { documents, emails });
  await removeCandidate(db, candidate);
  return traces;
}

export async function untriedFiles({ folder }: App): Promise<FileFailure[]> {
  return await folder.list().then(({ skipped }) => skipped, () => []);
}

/** Inside the write of a restore: erases again those whom these notices are about, and gives their ids. */
export async function applyNotices(
  db: Db,
  { notices, keys, kind, actor }: Pick<Erasure, "keys"> & {
    notices: readonly ErasureNotice[];
    kind: DatabaseKind;
    actor: string;
  },
): Promise<string[]> {
  const erased: string[] = [];
  for (const notice of notices) {
    // Numbers repeat from one database to the next. With the time of its import, a number names one document.
    const imported = new Map(notice.documents);
    const found = await inBatches(
      [...imported.keys()],
      (ids) => db.selectFrom("documents").select(["id", "candidate_id", "imported_at"]).where("id", "in", ids),
    );
    const theirs = found.filter(({ id, imported_at }) => imported.get(id) === imported_at);
    for (let [candidateId, own] of Map.groupBy(theirs, (row) => row.candidate_id)) {
      // The record was split after the backup, and the rest of it is another person.
      if ((await documentsOf(db, [candidateId])).length > own.length) {
        const [documentIds, rules] = [own.map(({ id }) => id), rulesWith(await teamVocabulary(db))];
        candidateId = (await splitRecord(db, { candidateId, documentIds, rules, kind, actor })).to;
      }
      await deleteRecords(db, { candidateId, keys, erasedAt: notice.at });
      erased.push(candidateId);
    }
    await keepOut(db, notice);
  }
  return erased;
}

async function keepOut(db: Db, { at, files, addresses, keys }: ErasureNotice): Promise<void> {
  await addSeals(db, keys);
  await addErasedFiles(db, files);
  await addErasedAddresses(db, addresses, at);
}
