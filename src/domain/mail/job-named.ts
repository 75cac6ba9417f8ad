import { fold } from "../text/fold.ts";

interface Named {
  id: string;
  title: string;
  reference?: string;
  isOpen: boolean;
}

/** Shorter ones occur in dates and in other numbers. */
const SHORTEST_REFERENCE = 3;

const wordsOf = (text: string): string[] => fold(text).match(/\p{sc=Han}|[\p{L}+#]+|\p{N}+/gu) ?? [];

/** A title may come without what follows it in brackets or after a dash. */
const formsOf = (title: string): string[][] => [title, title.split(/ ?[(,|]| [-–—] /)[0]!].map(wordsOf);

/**
 * The open job that a subject names by its reference, or else by its title. A title counts only where no fuller one
 * does: "Senior ICU Nurse" does not name the job of ICU Nurse as well. Where two jobs are named, there is none.
 */
export function jobNamedIn<Job extends Named>(subject: string, jobs: readonly Job[]): Job | undefined {
  const words = wordsOf(subject), spaced = ` ${words.join(" ")} `;
  const isQuoted = (mark = "") => mark.length >= SHORTEST_REFERENCE && spaced.includes(` ${wordsOf(mark).join(" ")} `);
  const referred = jobs.filter(({ id, reference }) => isQuoted(id) || isQuoted(reference));
  const titled = jobs.flatMap((job) => {
    const form = formsOf(job.title).find((form) => form.length > 0 && form.every((word) => words.includes(word)));
    return form ? [{ job, form: new Set(form) }] : [];
  });
  const fullest = titled.filter(({ form }) =>
    !titled.some((other) => other.form.size > form.size && other.form.isSupersetOf(form))
  );
  const open = (referred.length > 0 ? referred : fullest.map(({ job }) => job)).filter(({ isOpen }) => isOpen);
  return open.length === 1 ? open[0] : undefined;
}
