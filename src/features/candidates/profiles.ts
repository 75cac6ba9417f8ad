import pLimit from "p-limit";
import { ToolError } from "../../toolkit/tool-error.ts";
import { type App, perApp } from "../shared/app.ts";
import { giveWay } from "../shared/batches.ts";
import { idFor } from "../shared/ids.ts";
import { currentRules, type Rules } from "../shared/rules.ts";
import type { Db } from "../shared/tables.ts";
import { applicationsOf } from "./applications.ts";
import { type CandidateResume, candidatesById, resumesOf } from "./candidates.ts";
import { derive, derivePerson } from "./derive.ts";
import { type Derived, readOtherwise, replaceDerived } from "./derived.ts";
import { documentsOf, originalOf, replaceContent, type StoredDocument, submissionsOf } from "./documents.ts";
import { SEARCH_INDEXES } from "./search-index.ts";
import { VERSIONS } from "../shared/versions.ts";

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
  readonly #oneAtATime = pLimit(1);
  private readonly database: App["database"];

  constructor(private readonly app: App) {
    this.database = app.database;
  }

  derive(document: Parameters<typeof derive>[0], rules: Rules): Derived {
    return derive(document, { ...rules, index: SEARCH_INDEXES[this.database.kind] });
  }

  /** Inside a write, after a candidate's documents, submissions or corrections have changed. */
  async rebuild(
    transaction: Db,
    { ids, rules, added = new Set() }: { ids: readonly string[]; rules: Rules; added?: ReadonlySet<number> },
  ): Promise<void> {
    const byPerson = <Row extends { candidateId: string }>(rows: Row[]) => Map.groupBy(rows, (row) => row.candidateId);
    const candidates = await candidatesById(transaction, ids);
    const documents = byPerson(await documentsOf(transaction, ids));
    const applications = byPerson(await applicationsOf(transaction, ids));
    const submissions = byPerson(await submissionsOf(transaction, ids));
    const tools = { ...rules, index: SEARCH_INDEXES[this.database.kind] };
    const people = [...candidates.values()].map(({ id, serial, documentId, corrections }) => {
      const sentFor = (jobId: string) =>
        (submissions.get(id) ?? []).filter((each) => each.jobId === jobId).map(({ documentId }) => documentId);
      const own = (applications.get(id) ?? []).map((each) => ({ ...each, sent: sentFor(each.jobId) }));
      return {
        id,
        serial,
        ...derivePerson({ documents: documents.get(id)!, documentId, added, corrections, applications: own }, tools),
      };
    });
    await replaceDerived(transaction, people);
  }

  /** Of those of these candidates who exist: the resume that is scored for a job, or without one their main resume. */
  async resumes(ids: readonly string[], rules: Rules, jobId?: string): Promise<Map<string, CandidateResume>> {
    let resumes = await resumesOf(this.database.db, ids, jobId);
    const stale = resumes.filter(({ versions }) => versions !== rules.versions).map(({ candidateId }) => candidateId);
    if (stale.length > 0) {
      await this.#reread(stale, rules);
      resumes = await resumesOf(this.database.db, ids, jobId);
    }
    return new Map(resumes.map((resume) => [resume.candidateId, resume]));
  }

  /**
   * Reads everyone again whom other rules read, and says how many that was. Work that is cut short is kept.
   *
   * @throws {ToolError} `RELEASES_DIFFER` when another release keeps reading them back, which would never end.
   */
  rereadAll(rules: Rules): Promise<number> {
    return this.#oneAtATime(async () => {
      const reread = new Set<number>();
      for (let count = 0;;) {
        if (count - reread.size > MOST_UNDONE) throw releasesDiffer();
        const serials = await readOtherwise(this.database.db, { versions: rules.versions, limit: REREAD_BATCH });
        // With a newer vocabulary in place, going on would undo the work of whoever reads with that.
        if (serials.length === 0 || await currentRules(this.app) !== rules) return count;
        await this.#reread(serials.map((serial) => idFor("cand", serial)), rules);
        count += serials.length;
        for (const serial of serials) reread.add(serial);
        await giveWay(this.database);
      }
    });
  }

  async #reread(ids: readonly string[], rules: Rules): Promise<void> {
    const outdated = (await documentsOf(this.database.db, ids))
      .filter(({ kind, readerVersion }) => kind === "resume" && readerVersion !== VERSIONS.reader);
    const documents = await Promise.all(outdated.map((document) => this.#readOriginal(document)));
    await this.database.write(async (transaction) => {
      for (const document of documents) await replaceContent(transaction, document);
      await this.rebuild(transaction, { ids, rules });
    });
  }

  /** Where a newer reader fails on a file, the text that an older one got from it is kept. */
  async #readOriginal(document: StoredDocument): Promise<StoredDocument> {
    const original = await originalOf(this.database.db, document.id);
    const content = original &&
      await this.app.reader.read(original, { filename: document.filename }).catch(() => undefined);
    return content ? { ...document, content, readerVersion: VERSIONS.reader } : document;
  }
}

export const profilesOf = perApp((app) => new Profiles(app));
