/**
 * Audit events, shared pages and managers' answers name people by id, and cannot be rewritten. So when a record is
 * parted, each id goes to the person who had it first.
 */
import { idFor, serialOf, takeNumbers } from "../shared/ids.ts";
import type { Db, TablesWith } from "../shared/tables.ts";
import { type Candidate, formerIds } from "./candidates.ts";
import { removeCandidate } from "./derived.ts";
import type { StoredDocument } from "./documents.ts";
import type { Holdings } from "./holdings.ts";
import { addFirstSpans } from "./id-spans.ts";

/** The type makes a new table with that column need a row here. */
const OF_A_PERSON: Record<Exclude<TablesWith<"candidate_id">, "erasures">, true> = {
  ...{ readings: true, other_readings: true, identifiers: true, documents: true, lone_letters: true, exports: true },
  ...{ merged_ids: true, merges: true, self_reports: true, tags: true, notes: true, applications: true, rulings: true },
  ...{ stage_changes: true, interviews: true, reviews: true, match_results: true, notifications: true, messages: true },
};

/** The present id becomes a former one. The profile has to be made again afterwards. */
async function changeId(db: Db, from: Candidate, { id, createdAt }: Pick<Candidate, "id" | "createdAt">) {
  const row = await db.selectFrom("candidates").selectAll().where("id", "=", from.id).executeTakeFirstOrThrow();
  const serial = serialOf("cand", id);
  await db.insertInto("candidates").values({ ...row, id, serial, created_at: createdAt }).execute();
  for (const table of Object.keys(OF_A_PERSON) as (keyof typeof OF_A_PERSON)[]) {
    await db.updateTable(table).set({ candidate_id: id }).where("candidate_id", "=", from.id).execute();
  }
  await db.deleteFrom("merged_ids").where("id", "=", id).execute();
  await db.insertInto("merged_ids").values({ id: from.id, candidate_id: id }).execute();
  await removeCandidate(db, from);
}

interface Parting {
  candidate: Candidate;
  moving: readonly StoredDocument[];
  staying: readonly StoredDocument[];
  /** Those that were merged, and those of them that go with `moving`. */
  records: readonly Holdings[];
  leaving: readonly Holdings[];
}

function takesTheId({ candidate: { id, createdAt }, moving, staying, records, leaving }: Parting): boolean {
  if (records.length > 0) return leaving.some(({ ids }) => ids.includes(id));
  const beganIt = ({ importedAt }: StoredDocument) => importedAt === createdAt;
  return moving.some(beganIt) && !staying.some(beganIt);
}

/** Gives the id that the record has from now on, and the one for whoever leaves it. */
export async function partIds(db: Db, parting: Parting): Promise<{ stays: string; leaves: string }> {
  const { candidate, moving, staying, records, leaving } = parting;
  const idOf = async (own: readonly Holdings[], [first]: readonly StoredDocument[]) => {
    const [earlier] = own.flatMap(({ ids }) => ids);
    if (earlier) return earlier;
    const id = idFor("cand", await takeNumbers(db, "candidate"));
    const home = records.find(({ documents }) => documents.some((each) => each.id === first!.id));
    const partOf = home?.ids.length ? home.ids : [candidate.id, ...await formerIds(db, candidate.id)];
    await addFirstSpans(db, id, { partOf, since: first!.importedAt });
    return id;
  };
  if (!takesTheId(parting)) return { stays: candidate.id, leaves: await idOf(leaving, moving) };
  const stays = await idOf(records.filter((each) => !leaving.includes(each)), staying);
  await changeId(db, candidate, { id: stays, createdAt: staying[0]!.importedAt });
  return { stays, leaves: candidate.id };
}
