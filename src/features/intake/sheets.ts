import { LIMITS, tooLarge } from "../../documents/limits.ts";
import type { Sheet } from "../../documents/reader.ts";
import type { JobStage } from "../../domain/pipeline/job-stages.ts";
import {
  type Column,
  type ColumnChoices,
  findColumns,
  isSensitive,
  unusedChoices,
} from "../../domain/sheet/columns.ts";
import { dayOrderOf, readDay } from "../../domain/sheet/dates.ts";
import { readRow } from "../../domain/sheet/row.ts";
import { placeAmong } from "../../domain/sheet/stage.ts";
import { fold } from "../../domain/text/fold.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import { digestOf } from "../shared/digests.ts";
import { quoted, some } from "../shared/failures.ts";
import { fileFault } from "../shared/files.ts";
import type { Arrival, Failure, Origin, SheetReading } from "./arrival.ts";

export interface SheetOptions {
  columns?: ColumnChoices;
  /** For dates that could be read either way round. */
  dayFirst?: boolean;
  /** Those of the job that the rows are for. */
  stages?: readonly JobStage[];
  /** Told how each sheet was understood. */
  onSheet(reading: SheetReading): void;
}

const unreadable = (message: string): ToolError => new ToolError("EXTRACTION_FAILED", message);

/** The different jobs that a sheet's rows applied for. */
function jobsNamed(rows: Sheet["rows"], columns: readonly Column[]): string[] {
  const at = columns.findIndex(({ field }) => field === "appliedFor");
  const titles = new Set(rows.map((cells) => cells[at]?.trim() ?? ""));
  const named = [...titles].filter((title) => /\p{L}/u.test(title) && title !== columns[at]!.heading);
  return [...Map.groupBy(named, (title) => fold(title)).values()].map(([first]) => first!);
}

/** The cells that were not understood, by kind. */
type Unread = Record<keyof typeof UNREAD_NOTES, { row: number; words: string }[]>;

const UNREAD_NOTES = {
  dates: "is no date, or could be two. Such dates are kept as written, and the application is dated today. Say " +
    "whether the day comes first (dayFirst).",
  stages: "is no stage that is known. Such people start as new, with these words in their history.",
  experience: "is no length of experience. Such cells are kept as written, and do not count.",
};
const MOST_EXAMPLES = 5;

function unreadNotes(unread: Unread): string[] {
  return (Object.keys(unread) as (keyof Unread)[]).filter((kind) => unread[kind].length > 0).map((kind) => {
    const cells = unread[kind], words = [...new Set(cells.map(({ words }) => words))];
    const rows = some(cells.map(({ row }) => String(row)), MOST_EXAMPLES);
    const examples = `${words.length > 1 ? "each of " : ""}${some(words.map(quoted), MOST_EXAMPLES)}`;
    return `${cells.length > 1 ? "Rows" : "Row"} ${rows}: ${examples} ${UNREAD_NOTES[kind]}`;
  });
}

function* rowsOf(
  { sheet, rows, links: cellLinks = [] }: Sheet,
  { origin, options }: { origin: Origin; options: SheetOptions },
): Generator<Arrival | Failure> {
  const found = findColumns(rows, options.columns);
  if (!found) return;
  const { headerRow, columns } = found;
  const notes = columns.filter(({ field }) => isSensitive(field))
    .map(({ heading, field }) =>
      `${quoted(heading)} is ${field === "withheld" ? "not stored" : "kept apart, for reports only"}.`
    );
  const unused = unusedChoices(options.columns ?? {}, columns).map(quoted);
  if (unused.length > 0) notes.push(`columns names ${some(unused)}, which this sheet does not have.`);
  const jobs = jobsNamed(rows.slice(headerRow + 1), columns);
  if (jobs.length > 1) {
    notes.push(
      `The rows are for ${jobs.length} jobs: ${some(jobs.map(quoted), 5)}. A jobId takes all of them, each at its ` +
        "row's stage, so give it only with one job's rows.",
    );
  }
  options.onSheet({ file: origin.file, sheet, headerRow: headerRow + 1, columns, notes });

  const dateColumn = columns.findIndex(({ field }) => field === "appliedAt");
  const asked = options.dayFirst === undefined ? undefined : options.dayFirst ? "day-first" : "month-first";
  const order = dayOrderOf(rows.map((cells) => cells[dateColumn]?.trim() ?? "")) ?? asked;
  const linksByRow = Map.groupBy(cellLinks, ({ row }) => row);
  const unread: Unread = { dates: [], stages: [], experience: [] };

  for (let i = headerRow + 1; i < rows.length; i++) {
    const inbox = origin.inbox && { ...origin.inbox, entry: `${origin.inbox.entry}#${sheet ?? ""}:${i + 1}` };
    const place = { file: origin.file, row: i + 1, inbox };
    const wanted = rows[i]!.map((cell, at) => columns[at]?.field === "ignore" ? "" : cell);
    if (wanted.reduce((length, cell) => length + cell.length, 0) > LIMITS.characters) {
      yield { ...place, fault: fileFault(tooLarge("characters")) };
      continue;
    }
    const row = readRow(wanted, columns, linksByRow.get(i));
    if (!row) continue;
    const { name, email, phone, links } = row.stated;
    if (!(name ?? email ?? phone ?? links)) {
      yield {
        ...place,
        fault: unreadable(`Row ${i + 1} names nobody: it has no name, e-mail, phone or profile link.`),
      };
      continue;
    }
    const appliedOn = row.appliedAt && readDay(row.appliedAt, order);
    const note = (kind: keyof Unread, words?: string) => words && unread[kind].push({ row: i + 1, words });
    if (!appliedOn) note("dates", row.appliedAt);
    if (!placeAmong(options.stages ?? [], row).stage) note("stages", row.stageWords[0]);
    note("experience", row.unreadExperience);
    // The same row has the same digest, however the sheet was saved and its columns ordered.
    const cells = Object.entries(row.cells).map((
      [heading, value],
    ) => [fold(heading), value === row.appliedAt ? appliedOn ?? value : value]);
    const bytes = new TextEncoder().encode(JSON.stringify(row.cells));
    yield {
      ...place,
      digest: digestOf(JSON.stringify(cells.sort())),
      bytes,
      sheetRow: { ...row, appliedOn },
    };
  }
  notes.push(...unreadNotes(unread));
}

/** Each person in a workbook. Sheets that list no people are passed over. */
export function* sheetArrivals(sheets: readonly Sheet[], context: { origin: Origin; options: SheetOptions }) {
  let count = 0;
  for (const sheet of sheets) {
    for (const arrival of rowsOf(sheet, context)) {
      count++;
      yield arrival;
    }
  }
  if (count > 0) return;
  throw unreadable(
    sheets.some(({ rows }) => findColumns(rows, context.options.columns))
      ? "The sheet has headings and no rows."
      : 'No column of the sheet is headed name, e-mail, phone or profile link. Pass columns, such as {"Who": "name"}.',
  );
}
