/**
 * A job with a team exists only for its members. No tool has to remember that: during an outsider's call, every
 * `select` on a table that holds jobs or people reads a filtered one in its place.
 */
import { AsyncLocalStorage } from "node:async_hooks";
import {
  AliasNode,
  IdentifierNode,
  type KyselyPlugin,
  type OperationNode,
  OperationNodeTransformer,
  type RawBuilder,
  type SelectQueryNode,
  sql,
  TableNode,
} from "kysely";
import { MissingScope } from "../../toolkit/access.ts";
import type { Boundary, Caller, Records } from "../../toolkit/call.ts";
import type { Database } from "../../toolkit/database/database.ts";
import { pairsOf } from "../../toolkit/records.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import { inBatches } from "./batches.ts";
import { SCOPES } from "./scopes.ts";
import type { Db, Tables, TablesWith } from "./tables.ts";

/** The ids of the jobs that the present caller may not see. Empty outside a call. */
const hiddenJobs = new AsyncLocalStorage<readonly string[]>();

export const isRestricted = (): boolean => (hiddenJobs.getStore()?.length ?? 0) > 0;

/** For work that is the same for every caller, such as filling a cache. What it finds must not reach this one. */
export const seeingAll = <T>(work: () => T): T => hiddenJobs.run([], work);

type Filter = (hidden: RawBuilder<unknown>) => RawBuilder<unknown>;

const byPerson = (id: string): Filter => (hidden) =>
  sql`(not exists (select 1 from applications where candidate_id = ${sql.ref(id)} and job_id in ${hidden})
    or exists (select 1 from applications where candidate_id = ${sql.ref(id)} and job_id not in ${hidden})
    or exists (select 1 from candidates where id = ${sql.ref(id)} and is_shared = 1))`;
const ofJob: Filter = (hidden) => sql`coalesce(own.job_id, '') not in ${hidden}`;
const ofPerson = byPerson("own.candidate_id");
const ofBoth: Filter = (hidden) => sql`${ofJob(hidden)} and ${ofPerson(hidden)}`;

/** The type makes a new table with either column need a row here. */
const FILTERS: Record<TablesWith<"job_id"> | TablesWith<"candidate_id"> | "jobs" | "candidates", Filter> = {
  jobs: (hidden) => sql`own.id not in ${hidden}`,
  candidates: byPerson("own.id"),
  // What was sent only for a hidden job is part of that application, unless the person's profile is made from it.
  documents: (hidden) =>
    sql`${ofPerson(hidden)} and (not exists (select 1 from submissions where document_id = own.id)
      or exists (select 1 from submissions where document_id = own.id and job_id not in ${hidden})
      or exists (select 1 from applications where candidate_id = own.candidate_id and document_id = own.id and job_id not in ${hidden})
      or exists (select 1 from candidates where id = own.candidate_id and document_id = own.id))`,
  applications: ofJob,
  submissions: ofJob,
  stage_changes: ofJob,
  rulings: ofJob,
  interviews: ofJob,
  reviews: ofJob,
  messages: ofJob,
  lone_letters: ofBoth,
  notes: ofBoth,
  match_results: ofBoth,
  notifications: ofBoth,
  readings: ofPerson,
  other_readings: ofPerson,
  identifiers: ofPerson,
  merged_ids: ofPerson,
  // One row tells of all of a person's applications.
  merges: (hidden) =>
    sql`not exists (select 1 from applications where candidate_id = own.candidate_id and job_id in ${hidden})`,
  self_reports: ofPerson,
  tags: ofPerson,
  exports: ofPerson,
  erasures: ofPerson,
};

class Filtering extends OperationNodeTransformer {
  constructor(private readonly hidden: RawBuilder<unknown>) {
    super();
  }

  protected override transformSelectQuery(original: SelectQueryNode): SelectQueryNode {
    const node = super.transformSelectQuery(original);
    return {
      ...node,
      from: node.from && { ...node.from, froms: node.from.froms.map((source) => this.#filtered(source)) },
      joins: node.joins?.map((join) => ({ ...join, table: this.#filtered(join.table) })),
    };
  }

  #filtered(source: OperationNode): OperationNode {
    const table = AliasNode.is(source) ? source.node : source;
    if (!TableNode.is(table) || !Object.hasOwn(FILTERS, table.table.identifier.name)) return source;
    const name = table.table.identifier.name as keyof typeof FILTERS;
    const rows = sql`(select * from ${sql.table(name)} as own where ${FILTERS[name](this.hidden)})`;
    return AliasNode.create(rows.toOperationNode(), AliasNode.is(source) ? source.alias : IdentifierNode.create(name));
  }
}

const FILTERING: KyselyPlugin = {
  transformQuery({ node }) {
    if (!isRestricted()) return node;
    // Ids hold only letters, digits and an underscore, and as literals they use up no parameters.
    return new Filtering(sql`(${sql.join(hiddenJobs.getStore()!.map((id) => sql.lit(id)))})`).transformNode(node);
  },
  transformResult: ({ result }) => Promise.resolve(result),
};

export function withTeams(database: Database<Tables>): Database<Tables> {
  return {
    kind: database.kind,
    db: database.db.withPlugin(FILTERING),
    write: (work) => database.write((db) => work(db.withPlugin(FILTERING))),
    snapshot: (work) => database.snapshot((db) => work(db.withPlugin(FILTERING))),
    isAnswering: () => database.isAnswering(),
    close: () => database.close(),
  };
}

/** The people who applied only to jobs that the caller may not see. */
export async function hiddenPeople(db: Db): Promise<{ id: string; serial: number }[]> {
  const hidden = hiddenJobs.getStore() ?? [];
  if (hidden.length === 0) return [];
  return await seeingAll(() => {
    const applicants = (comparison: "in" | "not in") =>
      db.selectFrom("applications").select("candidate_id").where("job_id", comparison, hidden);
    return db.selectFrom("candidates").select(["id", "serial"]).where("is_shared", "=", 0).where(
      "id",
      "in",
      applicants("in"),
    )
      .where(({ not, exists }) =>
        not(exists(applicants("not in").whereRef("candidate_id", "=", sql.ref("candidates.id"))))
      ).execute();
  });
}

/** The names under which those people's files, and those jobs' unreadable ones, came in. */
export async function hiddenFiles(db: Db): Promise<Set<string>> {
  if (!isRestricted()) return new Set();
  const hidden = hiddenJobs.getStore()!;
  const namesIn = async (jobs: "in" | "not in") => {
    const rows = await db.selectFrom("match_results").select(["file", "entry"]).distinct().where("job_id", jobs, hidden)
      .execute();
    // A part of an archive is named after it.
    return new Set(
      rows.flatMap(({ file, entry }) => entry === "" ? [file] : [file, file.replace(/(?<=\.\w+)\/.*/s, "")]),
    );
  };
  const people = (await hiddenPeople(db)).map(({ id }) => id);
  return await seeingAll(async () => {
    const documents = await inBatches(
      people,
      (ids) => db.selectFrom("documents").select("filename").where("candidate_id", "in", ids),
    );
    return (await namesIn("in")).difference(await namesIn("not in")).union(
      new Set(documents.map(({ filename }) => filename)),
    );
  });
}

/** Tells whether records name a job or a person that the caller may not see. */
export async function hiddenRecords(db: Db): Promise<(records: Records) => boolean> {
  const hidden = new Set([...hiddenJobs.getStore() ?? [], ...(await hiddenPeople(db)).map(({ id }) => id)]);
  return (records) => pairsOf(records).some(([, id]) => hidden.has(id));
}

/** @throws {ToolError} if one of these people has applied to a job that the caller may not see. */
export async function requireWholeView(db: Db, candidateIds: readonly string[]): Promise<void> {
  if (!isRestricted()) return;
  const hidden = hiddenJobs.getStore()!;
  const elsewhere = await seeingAll(() =>
    inBatches(
      candidateIds,
      (ids) =>
        db.selectFrom("applications").select("job_id").where("candidate_id", "in", ids).where("job_id", "in", hidden),
    )
  );
  if (elsewhere.length > 0) throw new MissingScope(SCOPES.allJobs);
}

function isMember(team: readonly string[], { id, email }: Caller): boolean {
  const subject = id.slice(id.indexOf("#") + 1);
  return team.some((member) => member === subject || member === id || member.toLowerCase() === email?.toLowerCase());
}

/** Whoever is at the server's own machine can read its database, so teams bind only remote callers. */
export function teamBoundary({ db }: Database<Tables>): Boundary {
  return {
    async within(caller, work) {
      if (!caller.remote || caller.scopes.has(SCOPES.allJobs)) return await seeingAll(work);
      const jobs = await seeingAll(() =>
        db.selectFrom("jobs").select(["id", "team"]).where("team", "is not", null).execute()
      );
      return await hiddenJobs.run(
        jobs.filter(({ team }) => !isMember(JSON.parse(team!), caller)).map(({ id }) => id),
        work,
      );
    },
    async check(records) {
      if (!isRestricted() || !(await hiddenRecords(db))(await records())) return;
      throw new ToolError("RESULT_NOT_FOUND", "This result is no longer there for you. Make the call again.");
    },
  };
}
