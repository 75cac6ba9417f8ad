import pMap from "p-map";
import type { DatabaseKind } from "../../toolkit/database/database.ts";
import { type App, perApp } from "../shared/app.ts";
import { giveWay } from "../shared/batches.ts";
import type { Rules } from "../shared/rules.ts";
import type { Db } from "../shared/tables.ts";
import { seeingAll } from "../shared/teams.ts";
import { VERSIONS } from "../shared/versions.ts";
import { applicationsOf } from "./applications.ts";
import { type CandidateResume, candidatesById, resumesOf } from "./candidates.ts";
import { deriveEach, derivePerson, type Person, type Readable } from "./derive.ts";
import { type Derived, replaceDerived } from "./derived.ts";
import { documentsOf, originalOf, type StoredDocument, submissionsOf } from "./documents.ts";
import { SEARCH_INDEXES } from "./search-index.ts";

const toolsOf = ({ database }: App, rules: Rules) => ({ ...rules, index: SEARCH_INDEXES[database.kind] });
/** The body of a message is kept as the text that was read from it. */
const isOutdated = ({ kind, format, readerVersion }: StoredDocument): boolean =>
  kind !== "row" && format !== "mail" && readerVersion !== VERSIONS.reader;

/** Of a profile whose documents an earlier reader read. No rules have these versions, so it is read again. */
const PARTLY_READ = "partly read";

type Rebuilding = { ids: readonly string[]; rules: Rules } & Partial<Pick<Person, "added" | "readings">>;

/** Inside a write, after a candidate's documents, submissions or corrections have changed. */
export async function rebuildProfiles(
  transaction: Db,
  { ids, rules, kind, added = new Set(), readings }: Rebuilding & { kind: DatabaseKind },
): Promise<void> {
  const people = (await seeingAll(() => peopleOf(transaction, ids))).map((person) => {
    const versions = person.documents.some(isOutdated) ? PARTLY_READ : rules.versions;
    const tools = { ...rules, versions, index: SEARCH_INDEXES[kind] };
    return { ...person, ...derivePerson({ ...person, added, readings }, tools) };
  });
  await replaceDerived(transaction, people);
}

/** Makes profiles from their documents, by the present parser and vocabulary. */
export class Profiles {
  constructor(private readonly app: App) {}

  derive(document: Readable, rules: Rules): Derived {
    return deriveEach([document], toolsOf(this.app, rules))[0]!;
  }

  rebuild(transaction: Db, request: Rebuilding): Promise<void> {
    return rebuildProfiles(transaction, { ...request, kind: this.app.database.kind });
  }

  /** What these people's original files give now. It stores nothing. */
  async readAgain(ids: readonly string[], rules: Rules, signal?: AbortSignal) {
    return await pMap(await seeingAll(() => peopleOf(this.app.database.db, ids)), async (person) => {
      const documents = await pMap(
        person.documents,
        (each) => isOutdated(each) ? this.#readOriginal(each, signal) : each,
        { concurrency: 1 },
      );
      await giveWay(this.app.database);
      const reread = documents.filter((each) => !person.documents.includes(each));
      return {
        ...person,
        documents,
        reread,
        ...derivePerson({ ...person, documents, added: new Set() }, toolsOf(this.app, rules)),
      };
    }, { concurrency: this.app.settings.batchConcurrency });
  }

  /**
   * Of those of these candidates who exist: the resume that is scored for a job, or without one their main resume.
   * It is always as these rules read it, also where the stored profile is still to be read again.
   */
  async resumes(ids: readonly string[], rules: Rules, jobId?: string): Promise<Map<string, CandidateResume>> {
    const stored = await resumesOf(this.app.database.db, ids, jobId);
    const resumes = new Map(stored.map((resume) => [resume.candidateId, resume]));
    const stale = stored.filter(({ versions }) => versions !== rules.versions).map(({ candidateId }) => candidateId);
    for (
      const { id, serial, documents, derived, others, applications, ...person } of await this.readAgain(stale, rules)
    ) {
      const documentId = applications.find((each) => each.jobId === jobId)?.documentId ?? person.documentId;
      const { reading, features } = others.find((each) => each.documentId === documentId) ?? derived;
      const { filename: file, content: { text } } = documents.find((each) => each.id === documentId)!;
      resumes.set(id, {
        ...resumes.get(id)!,
        serial,
        documentId,
        file,
        text,
        reading,
        features,
        versions: rules.versions,
      });
    }
    return resumes;
  }

  /** Where a newer reader fails on a file, the text that an older one got from it is kept. */
  async #readOriginal(document: StoredDocument, signal?: AbortSignal): Promise<StoredDocument> {
    const original = await seeingAll(() => originalOf(this.app.database.db, document.id));
    const content = original &&
      await this.app.reader.read(original, { filename: document.filename, signal }).catch(() => undefined);
    signal?.throwIfAborted();
    return { ...document, content: content ?? document.content, readerVersion: VERSIONS.reader };
  }
}

async function peopleOf(db: Db, ids: readonly string[]) {
  const byPerson = <Row extends { candidateId: string }>(rows: Row[]) => Map.groupBy(rows, (row) => row.candidateId);
  const candidates = await candidatesById(db, ids);
  const documents = byPerson(await documentsOf(db, ids));
  const applications = byPerson(await applicationsOf(db, ids));
  const submissions = byPerson(await submissionsOf(db, ids));
  return [...candidates.values()].filter(({ id }) => documents.has(id)).map(
    ({ id, serial, documentId, corrections }) => {
      const sentFor = (jobId: string) =>
        (submissions.get(id) ?? []).filter((each) => each.jobId === jobId).map(({ documentId }) => documentId);
      const own = (applications.get(id) ?? []).map((each) => ({ ...each, sent: sentFor(each.jobId) }));
      return { id, serial, documentId, corrections, documents: documents.get(id)!, applications: own };
    },
  );
}

export const profilesOf = perApp((app) => new Profiles(app));
