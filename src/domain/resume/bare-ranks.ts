/** A "General Manager" who ran a bistro is a restaurant manager. */
import BUSINESSES, { RANK_WORDS } from "../../vocabulary/resume/businesses.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { rowsOf } from "../text/vocabulary-table.ts";
import type { Role, RoleReading } from "./profile.ts";
import { anyOf, wordsOf } from "./wording.ts";

const RANK = new RegExp(`^(?:${anyOf(RANK_WORDS)} ){0,2}(?:(manager(?:ess)?)|supervisor|lead|leader)$`, "i");
const KINDS = rowsOf(BUSINESSES).map(({ cells: [kind = "", words = ""] }) => ({ kind, named: wordsOf(words) }));
/** How far into a job its business is described, in characters. */
const REACH = 200;

/** The family of a title that is only a rank, if its job names one kind of business. By duties alone it is a guess. */
export function familyOfRank(
  { title = "", employer = "" }: Role,
  { duties, taxonomy }: { duties: string; taxonomy: Taxonomy },
): Pick<RoleReading, "families" | "vague"> | undefined {
  const rank = RANK.exec(title);
  if (!rank) return undefined;
  const kindsIn = (words: string) => KINDS.filter(({ named }) => named.test(words));
  const byName = kindsIn(employer), [only, other] = byName.length > 0 ? byName : kindsIn(duties.slice(0, REACH));
  if (!only || other) return undefined;
  const { families: [family], vague } = taxonomy.readTitle(`${only.kind} ${rank[1] ? "manager" : "supervisor"}`);
  return family && !vague ? { families: [family.id], vague: byName.length === 0 } : undefined;
}
