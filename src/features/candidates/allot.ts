/** Works out whose each thing is, of those that a merged record holds. */
import type { Corrections } from "../../domain/resume/corrections.ts";
import type { Tables } from "../shared/tables.ts";
import { combinedCorrections } from "./candidates.ts";
import { type ApplicationRow, type Holdings, KEPT_BY_KEY, reviewKey, standAlike } from "./holdings.ts";

type Ruling = Tables["rulings"];

const isAlike = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const rulesOn = (a: Ruling) => (b: Ruling): boolean => a.job_id === b.job_id && a.label === b.label;

export const applicationTo = ({ applications }: Holdings, jobId: string | null): ApplicationRow | undefined =>
  applications.find((row) => row.job_id === jobId);

/** The fields that have a value which none of the earlier ones gave them. */
function newFields<Fields extends object>(now: Fields, earlier: readonly Fields[]): Fields {
  const isNew = ([name, value]: [string, unknown]) =>
    !earlier.some((each) => isAlike(each[name as keyof Fields], value));
  return Object.fromEntries(Object.entries(now).filter(isNew)) as Fields;
}

export function newCorrections({ addSkills, removeSkills, ...now }: Corrections, earlier: Corrections[]): Corrections {
  const lists = Object.entries({ addSkills, removeSkills }).map(([name, ids = []]) =>
    [name, ids.filter((id) => !earlier.some((each) => each[name as "addSkills"]?.includes(id)))] as const
  );
  return { ...newFields(now, earlier), ...Object.fromEntries(lists.filter(([, ids]) => ids.length > 0)) };
}

/** One of several applications that became one, with what has happened to that one since. */
function continued(own: ApplicationRow, { now, all }: { now: ApplicationRow; all: ApplicationRow[] }): ApplicationRow {
  const { applied_at, document_id } = own, changed = newFields(now, all), source = changed.source ?? own.source;
  if (!all.some((row) => standAlike(row, now))) return { ...now, applied_at, document_id, source };
  return { ...own, ...standAlike(own, now) && changed, document_id, source };
}

/**
 * The earlier records, brought up to date. What is new goes to the first that stays; if it is about a job, to the first
 * that had applied to it, and to one that stays if there is one. What was removed is lost only to those that stay.
 */
export function allot(
  now: Holdings,
  { earlier, leaving = [] }: { earlier: readonly Holdings[]; leaving?: readonly Holdings[] },
): Holdings[] {
  const stays = (record: Holdings) => !leaving.includes(record);
  const inOrder = [...earlier.filter(stays), ...leaving];
  const heirOf = (jobId: string | null) => inOrder.find((each) => applicationTo(each, jobId)) ?? inOrder[0]!;
  const ownerOf = (has: (record: Holdings) => boolean, jobId: string | null = null) =>
    earlier.find(has) ?? heirOf(jobId);

  return earlier.map((record) => {
    const isHome = record === inOrder[0];
    const byId = <Table extends typeof KEPT_BY_KEY[number] | "notifications">(table: Table) =>
      now[table].filter(({ id, job_id }) =>
        ownerOf((each) => each[table].some((row) => row.id === id), job_id) === record
      ) as Holdings[Table];
    const isGone = (table: "reviews" | "notifications") => ({ id, job_id }: { id: number; job_id: string }) =>
      !now[table].some((row) => row.id === id) && applicationTo(now, job_id) !== undefined;

    const applications = now.applications.flatMap((row) => {
      const own = applicationTo(record, row.job_id);
      if (heirOf(row.job_id) !== record) return own ?? [];
      const all = earlier.flatMap((each) => applicationTo(each, row.job_id) ?? []);
      return all.length > 1 ? continued(own!, { now: row, all }) : row;
    });

    const reviews = now.reviews.filter(({ id, job_id, interview_id }) =>
      record === ownerOf(
        (each) => each.reviews.some((row) => row.id === id) || each.interviews.some((row) => row.id === interview_id),
        job_id,
      )
    );
    const replaced = record.reviews.filter(isGone("reviews"))
      .filter((row) => !reviews.some((later) => reviewKey(later) === reviewKey(row)));

    const isOld = (ruling: Ruling) =>
      earlier.some((each) => each.rulings.some((row) => rulesOn(ruling)(row) && row.at === ruling.at));
    const newRulings = now.rulings.filter((ruling) => !isOld(ruling) && heirOf(ruling.job_id) === record);
    const isTakenBack = (ruling: Ruling) =>
      !now.rulings.some(rulesOn(ruling)) && stays(record) === stays(heirOf(ruling.job_id)) &&
      stays(record) === stays(ownerOf((each) => each.rulings.some(rulesOn(ruling))));
    const oldRulings = record.rulings.filter((ruling) =>
      applicationTo(now, ruling.job_id) && !newRulings.some(rulesOn(ruling)) && !isTakenBack(ruling)
    );

    const newTags = now.tags.filter((tag) => isHome && !earlier.some(({ tags }) => tags.includes(tag)));
    const corrections = isHome ? newCorrections(now.corrections, earlier.map((each) => each.corrections)) : {};
    return {
      ids: [...new Set([...record.ids, ...now.ids])]
        .filter((id) => now.ids.includes(id) && ownerOf(({ ids }) => ids.includes(id)) === record),
      documents: now.documents.filter(({ id }) =>
        ownerOf((each) => each.documents.some((d) => d.id === id)) === record
      ),
      results: now.results.filter((key) => ownerOf((each) => each.results.some((r) => isAlike(r, key))) === record),
      applications,
      stage_changes: byId("stage_changes"),
      interviews: byId("interviews"),
      notes: byId("notes"),
      messages: byId("messages"),
      notifications: [...byId("notifications"), ...record.notifications.filter(isGone("notifications"))],
      reviews: [...replaced, ...reviews],
      rulings: [...oldRulings, ...newRulings],
      tags: [...record.tags.filter((tag) => !stays(record) || now.tags.includes(tag)), ...newTags],
      corrections: combinedCorrections(record.corrections, corrections),
      selfReport: { ...record.selfReport, ...isHome && newFields(now.selfReport, earlier.map((e) => e.selfReport)) },
    };
  });
}
