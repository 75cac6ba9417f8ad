/** What the exported page and the view in chat show, and how the reader's choices narrow and order it. */
import type { Shown, ShownEntry } from "../../features/ranking/export/shortlist.ts";
import type { Criterion } from "../components/grid.tsx";

export type { Shown, ShownEntry };

export const nameOf = ({ name, knownAs, rank }: ShownEntry): string => name || knownAs || `Candidate ${rank}`;

export function withNamesHidden(shown: Shown): Shown {
  const entries = shown.entries.map((entry): ShownEntry => {
    const { rank, candidateId, total, coverage, experienceMonths, stage, isBrief } = entry;
    const withheld = new Map(entry.withheld);
    const hide = <Text extends string | undefined>(text: Text): Text | string => withheld.get(text ?? "") ?? text;
    return {
      ...{ rank, candidateId, total, coverage, experienceMonths, stage, isBrief },
      title: hide(entry.title),
      opinion: entry.opinion && {
        ...entry.opinion,
        summary: hide(entry.opinion.summary),
        strengths: entry.opinion.strengths?.map(hide),
        gaps: entry.opinion.gaps?.map(hide),
      },
      warnings: entry.warnings.map(({ code, message }) => ({ code, message: hide(message) })),
      components: entry.components.map((part) =>
        part.name === "location_compatibility"
          ? { ...part, detail: "", evidence: undefined }
          : { ...part, detail: hide(part.detail), evidence: hide(part.evidence) }
      ),
      requirements: entry.requirements.map((each) => ({
        ...each,
        evidence: hide(each.evidence),
        detail: hide(each.detail),
      })),
    };
  });
  const unreadable = shown.unreadable.map(({ error }, at) => ({ file: `File ${at + 1}`, error, message: "" }));
  // The recruiter's filter may be a search for a name.
  return { ...shown, entries, unreadable, filter: undefined };
}

/** Must-haves first. A brief entry's are a last resort. */
export function criteriaOf(entries: ShownEntry[]): Criterion[] {
  const { requirements = [] } = entries.find(({ isBrief }) => !isBrief) ?? entries[0] ?? {};
  return ["required", "preferred"].flatMap((kind) => requirements.filter(({ importance }) => importance === kind));
}

export const mustHaves = ({ requirements }: ShownEntry) =>
  requirements.filter(({ importance }) => importance === "required");
export const mustHavesMet = (entry: ShownEntry): number =>
  mustHaves(entry).filter(({ status }) => status === "met").length;

export const GROUPS: Record<string, { label: string; holds(entry: ShownEntry): boolean }> = {
  strong: { label: "Score 85 or more", holds: ({ total }) => total >= 85 },
  good: { label: "Score 70 or more", holds: ({ total }) => total >= 70 },
  complete: { label: "Every must-have met", holds: (entry) => mustHavesMet(entry) === mustHaves(entry).length },
  warned: { label: "With a warning", holds: ({ warnings }) => warnings.length > 0 },
};

const folded = (text: string): string => text.normalize("NFKD").replace(/[\p{M}'’]/gu, "").toLowerCase();
const searched = new WeakMap<ShownEntry, string>();

function wordsOf(entry: ShownEntry): string {
  const { title, employer, location, email, phone, file, stage, requirements } = entry;
  if (!searched.has(entry)) {
    // The label of a criterion that was not found is no reason to match.
    const quoted = requirements.flatMap(({ label, status, evidence }) => [status === "met" ? label : "", evidence]);
    searched.set(
      entry,
      folded([nameOf(entry), title, employer, location, email, phone, file, stage, ...quoted].join(" ")),
    );
  }
  return searched.get(entry)!;
}

function measureOf(entry: ShownEntry, sort: string): number {
  if (sort === "required") return mustHavesMet(entry);
  if (sort === "months") return entry.experienceMonths ?? -1;
  return entry.components.find(({ name }) => name === sort)?.rawScore ?? -1;
}

export function chosen(
  entries: ShownEntry[],
  { query = "", group = "", meets, sort }: { query?: string; group?: string; meets?: string; sort?: string },
): ShownEntry[] {
  const words = folded(query).match(/\S+/g) ?? [];
  const kept = entries.filter((entry) =>
    (GROUPS[group]?.holds?.(entry) ?? true) &&
    (!meets || entry.requirements.some(({ label, status }) => label === meets && status === "met")) &&
    words.every((word) => wordsOf(entry).includes(word))
  );
  if (!sort) return kept;
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return kept.sort((a, b) => sort === "name" ? compare(nameOf(a), nameOf(b)) : measureOf(b, sort) - measureOf(a, sort));
}
