import type { Outcome } from "../match/match-run.ts";
import type { Unreadable } from "../match/toolbox.ts";
import { counted, inert, print } from "./terminal.ts";

/** Prints the outcome of each pass on standard output. */
export type Printer = (outcome: Outcome) => void;

const WIDEST = 120;
const NARROWEST = 24;
const WIDTH_OF_A_PIPE = 100;

/** JSON leaves some control characters as they are, and a terminal would obey them. */
export const escaped = (json: string): string =>
  json.replace(
    /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** For `--blind`. Fields are copied by name, so one that is added later stays out until someone finds it safe. */
export function withoutIdentities(outcome: Outcome): Outcome {
  return {
    ...outcome,
    entries: outcome.entries.map((entry) => {
      const { rank, candidateId, total, coverage, stage, warnings, met, partial, missing, unknown, unlisted } = entry;
      return {
        ...{ rank, candidateId, name: `Candidate ${rank}`, total, coverage, stage, warnings },
        ...{ file: "", met, partial, missing, missingRequired: entry.missingRequired, unknown, unlisted },
        // A model's words may name employers and schools.
        opinion: entry.opinion && { by: entry.opinion.by, score: entry.opinion.score },
      };
    }),
    scored: outcome.scored.map((result) => ({ ...result, file: result.candidateId, opinion: undefined })),
    unreadable: outcome.unreadable.map(({ error }, at) => ({ file: `File ${at + 1}`, error, message: error })),
    unsettled: outcome.unsettled.map(() => "a file"),
  };
}

/** A watch prints one line for each pass that changed something. */
export function jsonPrinter({ isWatch }: { isWatch: boolean }): Printer {
  return ({ job, newFiles, entries, unreadable, notified }) =>
    print(escaped(JSON.stringify({ job, newFiles, entries, unreadable, notified }, null, isWatch ? 0 : 2)));
}

export async function screenPrinter({ detailed }: { detailed: number }): Promise<Printer> {
  const { Screen } = await import("./match-screen.ts");
  let before: Unreadable[] | undefined;
  return (outcome) => {
    const isTerminal = Deno.stdout.isTerminal();
    const columns = (isTerminal && process.stdout.columns) || Number(Deno.env.get("COLUMNS")) || WIDTH_OF_A_PIPE;
    const screen = new Screen({
      width: Math.max(NARROWEST, Math.min(columns, WIDEST)),
      hasColour: isTerminal && !Deno.noColor && Deno.env.get("TERM") !== "dumb",
    });
    const time = new Date().toTimeString().slice(0, "00:00:00".length);
    if (before) print("");
    print(
      before && !outcome.isAdvertEdited
        ? screen.update(outcome, { time, before })
        : screen.shortlist(outcome, { detailed }),
    );
    before = outcome.unreadable;
  };
}

/** What the person at the terminal should know beside the result. These go to standard error. */
export function remarks({ undelivered, unnotified, unsettled, consulted }: Outcome): string[] {
  return [
    ...[...Map.groupBy(undelivered, ({ destination }) => destination)].map(([destination, owed]) =>
      `${counted(owed.length, "notification")} for ${destination} not delivered yet, and kept for the next check. ` +
      (owed.find(({ problem }) => problem)?.problem ?? "")
    ),
    unnotified > 0 && `Notifications not sent: ${unnotified}. That needs the notifications toolset and its scope.`,
    unsettled.length > 0 && `Still being written, so not read yet: ${unsettled.join(", ")}.`,
    consulted?.reason &&
    `${consulted.by} gave no opinion on ${consulted.failed} of the resumes: ${consulted.reason}. ` +
      "The scores do not depend on it.",
  ].filter((remark) => typeof remark === "string").map(inert);
}
