import { READER_VERSION } from "../documents/version.ts";
import type { DocumentReader } from "../documents/reader.ts";
import { type Candidate, type CandidateResume, candidatesById, resumesOf } from "../store/candidates.ts";
import { documentsOf, originalOf, replaceContent, type StoredDocument } from "../store/documents.ts";
import { idFor } from "../store/ids.ts";
import { type Derived, readOtherwise, replaceDerived } from "../store/profiles.ts";
import { SEARCH_INDEXES } from "../store/search-index.ts";
import type { Db, Tables } from "../store/tables.ts";
import { teamVocabulary, teamVocabularyVersion } from "../store/team-vocabulary.ts";
import type { Database } from "../toolkit/database/database.ts";
import { ToolError } from "../toolkit/tool-error.ts";
import { derive } from "./derive.ts";
import { type Edition, editionWith } from "./edition.ts";
import { giveWay } from "./give-way.ts";

const REREAD_BATCH = 20;
/** A few profiles can go stale again innocently, by a write that began before a vocabulary was imported. */
const MOST_UNDONE = 10 * REREAD_BATCH;

const releasesDiffer = (): ToolError =>
  new ToolError(
    "RELEASES_DIFFER",
    "Two releases of talent-mcp that read resumes differently are using this database. Stop or restart the older " +
      "one, and try again.",
  );

/** Keeps the stored profiles in step with their documents, the parser and the team's vocabulary. */
export class Profiles {
  #cached?: { teamVersion?: string; edition: Edition };
  #rereading: Promise<unknown> = Promise.resolve();

  constructor(private readonly database: Database<Tables>, private readonly reader: DocumentReader) {}

  /** Asks the database each time, as another process may have imported a vocabulary. */
  async edition(): Promise<Edition> {
    const { db } = this.database;
    const teamVersion = await teamVocabularyVersion(db);
    if (!this.#cached || this.#cached.teamVersion !== teamVersion) {
      this.#cached = { teamVersion, edition: editionWith(await teamVocabulary(db)) };
    }
    return this.#cached.edition;
  }

  derive(sources: Parameters<typeof derive>[0], edition: Edition): Derived {
    return derive(sources, { ...edition, index: SEARCH_INDEXES[this.database.kind] });
  }

  /** Inside a write, after a candidate's documents or corrections have changed. */
  async rebuild(transaction: Db, { ids, edition }: { ids: readonly string[]; edition: Edition }): Promise<void> {
    const candidates = await candidatesById(transaction, ids);
    const documents = Map.groupBy(await documentsOf(transaction, ids), (document) => document.candidateId);
    const derived = ({ id, documentId, corrections }: Candidate) => {
      const own = documents.get(id)!;
      const scored = own.find((document) => document.id === documentId)!;
      return this.derive({ scored, others: own.filter((document) => document !== scored), corrections }, edition);
    };
    await replaceDerived(transaction, [...candidates.values()].map((each) => ({ ...each, derived: derived(each) })));
  }

  /** The scored resumes of those of these candidates who exist, as this edition reads them. */
  async resumes(ids: readonly string[], edition: Edition): Promise<Map<string, CandidateResume>> {
    let resumes = await resumesOf(this.database.db, ids);
    const stale = resumes.filter(({ versions }) => versions !== edition.versions).map(({ candidateId }) => candidateId);
    if (stale.length > 0) {
      await this.#reread(stale, edition);
      resumes = await resumesOf(this.database.db, ids);
    }
    return new Map(resumes.map((resume) => [resume.candidateId, resume]));
  }

  /**
   * Reads everyone again whom another edition read, and says how many that was. Work that is cut short is kept.
   *
   * @throws {ToolError} `RELEASES_DIFFER` when another release keeps reading them back, which would never end.
   */
  rereadAll(edition: Edition): Promise<number> {
    const run = this.#rereading.then(async () => {
      const reread = new Set<number>();
      for (let count = 0;;) {
        if (count - reread.size > MOST_UNDONE) throw releasesDiffer();
        const serials = await readOtherwise(this.database.db, { versions: edition.versions, limit: REREAD_BATCH });
        // With a newer vocabulary in place, going on would undo the work of whoever reads with that.
        if (serials.length === 0 || await this.edition() !== edition) return count;
        await this.#reread(serials.map((serial) => idFor("cand", serial)), edition);
        count += serials.length;
        for (const serial of serials) reread.add(serial);
        await giveWay(this.database);
      }
    });
    this.#rereading = run.catch(() => {});
    return run;
  }

  async #reread(ids: readonly string[], edition: Edition): Promise<void> {
    const outdated = (await documentsOf(this.database.db, ids))
      .filter(({ kind, readerVersion }) => kind === "resume" && readerVersion !== READER_VERSION);
    const documents = await Promise.all(outdated.map((document) => this.#readOriginal(document)));
    await this.database.write(async (transaction) => {
      for (const document of documents) await replaceContent(transaction, document);
      await this.rebuild(transaction, { ids, edition });
    });
  }

  /** Where a newer reader fails on a file, the text that an older one got from it is kept. */
  async #readOriginal(document: StoredDocument): Promise<StoredDocument> {
    const original = await originalOf(this.database.db, document.id);
    const content = original &&
      await this.reader.read(original, { filename: document.filename }).catch(() => undefined);
    return content ? { ...document, content, readerVersion: READER_VERSION } : document;
  }
}
