import { fieldOf } from "./columns.ts";
import { spaced, yesOrNo } from "./words.ts";

/** A form's question and an answer to it: one that someone gave, or one that a job wants a person to look at. */
export interface Answer {
  question: string;
  answer: string;
}

/** The answers among the cells that rows keep as they were written, given oldest first. The latest answer counts. */
export function answersIn(rows: readonly (Record<string, string> | undefined)[]): Answer[] {
  const answers = rows.flatMap((cells) => Object.entries(cells ?? {}))
    .filter(([heading]) => fieldOf(heading) === "other")
    .map(([question, answer]) => [spaced(question), { question, answer }] as const);
  return [...new Map(answers).values()];
}

/** What a search finds of an answer. "Forklift licence?" is something about a person only if they said yes. */
export function searchableText({ question, answer }: Answer): string {
  return yesOrNo(answer) === "yes" ? `${question}\n${answer}` : answer;
}

/** The answers that a job flags. A flag names some words of the question, and the answer or one of its choices. */
export function flaggedAnswers(answers: readonly Answer[], flags: readonly Answer[]): Answer[] {
  return answers.filter(({ question, answer }) =>
    flags.some((flag) => spaced(question).includes(spaced(flag.question)) && isSame(answer, flag.answer))
  );
}

function isSame(given: string, flagged: string): boolean {
  if (/^(?:yes|no)$/i.test(flagged.trim())) return yesOrNo(given) === yesOrNo(flagged);
  return [given, ...given.split(/[,;\n]/)].some((choice) => spaced(choice) === spaced(flagged));
}
