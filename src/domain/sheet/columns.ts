import { COLUMN_NAMES, MONTH_UNITS, SENSITIVE_WORDS } from "../../vocabulary/columns.ts";
import { withQuestions } from "./questions.ts";
import { hasAny, wordsOf } from "./words.ts";

export type SensitiveField = keyof typeof SENSITIVE_WORDS;
/** `other` is kept under its heading; `ignore` is dropped. */
export type Field = keyof typeof COLUMN_NAMES | SensitiveField | "other" | "ignore";
export const FIELDS = [...Object.keys(COLUMN_NAMES), ...Object.keys(SENSITIVE_WORDS), "other", "ignore"] as Field[];

export interface Column {
  heading: string;
  field: Field;
}

export interface FilledCell extends Column {
  value: string;
}

/** The caller's corrections: a field for each heading. */
export type ColumnChoices = Readonly<Record<string, string>>;

export class SheetError extends Error {
  override readonly name = "SheetError";
}

const squeezed = (text: string): string => wordsOf(text).join("");

const FIELD_BY_HEADING = new Map(
  Object.entries(COLUMN_NAMES).flatMap(([field, names]) =>
    names.split(";").map((name) => [squeezed(name), field as Field])
  ),
);
export const IDENTIFYING: readonly Field[] = ["name", "firstName", "lastName", "email", "phone", "link"];
const MOST_TITLE_ROWS = 30;
const LONGEST_HEADING = 300;
const SAMPLE_ROWS = 50;

export const isSensitive = (field: Field): field is SensitiveField => field in SENSITIVE_WORDS;

/** The field that a heading names outright. */
export function fieldOf(heading: string): Field {
  const sensitive = Object.entries(SENSITIVE_WORDS).find(([, words]) => hasAny(heading, words));
  // The remark in "Experience (months)" is its unit.
  const unit = hasAny(heading, MONTH_UNITS) ? "months" : "years";
  const withoutRemark = FIELD_BY_HEADING.get(squeezed(heading.replace(/\([^()]*\)|\d+$/g, "")));
  const isLength = withoutRemark === "years" || (withoutRemark === "experience" && unit === "months");
  return sensitive?.[0] as Field | undefined ?? FIELD_BY_HEADING.get(squeezed(heading)) ??
    (isLength ? unit : withoutRemark) ?? "other";
}

function chosenFields(choices: ColumnChoices): Map<string, Field> {
  const field = (name: string) => FIELDS.find((field) => squeezed(field) === squeezed(name));
  return new Map(
    Object.entries(choices).map(([heading, name]) => {
      const chosen = field(name);
      if (chosen) return [squeezed(heading), chosen];
      throw new SheetError(`columns maps each heading to a field, and "${name}" is none. Use: ${FIELDS.join(", ")}.`);
    }),
  );
}

function columnsOf([cells = [], ...below]: readonly string[][], chosen: ReadonlyMap<string, Field>): Column[] {
  const named = cells.map((cell, i) => cell.trim().slice(0, LONGEST_HEADING) || `Column ${i + 1}`)
    .map((heading) => ({ heading, field: fieldOf(heading) }));
  const answersTo = (column: number) => below.map((row) => row[column]?.trim() ?? "").filter((cell) => cell !== "");
  return withQuestions(named, answersTo).map(({ heading, field: found }) => {
    const choice = chosen.get(squeezed(heading));
    // No correction moves such a column to where scoring or search could see it.
    const keepsApart = choice === undefined || !isSensitive(found) || isSensitive(choice) || choice === "ignore";
    return { heading, field: keepsApart ? choice ?? found : found };
  });
}

/**
 * The row of headings, below any title rows, and what each column holds. Undefined when no row names a column that
 * could identify a person.
 *
 * @throws {SheetError} if a choice names no field.
 */
export function findColumns(
  rows: readonly string[][],
  choices: ColumnChoices = {},
): { headerRow: number; columns: Column[] } | undefined {
  const chosen = chosenFields(choices);
  const known = (columns: Column[]) => new Set(columns.map(({ field }) => field).filter((field) => field !== "other"));
  return rows.slice(0, MOST_TITLE_ROWS)
    .map((_, headerRow) => ({ headerRow, columns: columnsOf(rows.slice(headerRow, headerRow + SAMPLE_ROWS), chosen) }))
    .filter(({ columns }) => columns.some(({ field }) => IDENTIFYING.includes(field)))
    .sort((a, b) => known(b.columns).size - known(a.columns).size)[0];
}

/** The headings in `choices` that no column has. */
export function unusedChoices(choices: ColumnChoices, columns: readonly Column[]): string[] {
  const headings = new Set(columns.map(({ heading }) => squeezed(heading)));
  return Object.keys(choices).filter((heading) => !headings.has(squeezed(heading)));
}

/** A resume may have a small table of contacts or referees, but not this near its top with nothing else after it. */
const TITLE_LINES = 5, TABLE_LINES = 10;

/** Whether a text is a table of people, as "Save as text" in a spreadsheet program makes one. */
export function beginsLikeSheet(lines: readonly string[]): boolean {
  const filled = lines.filter((line) => /[\p{L}\p{N}]/u.test(line)).slice(0, TITLE_LINES + TABLE_LINES);
  return ["\t", ";", ","].some((separator) => {
    const table = filled.map((line) => line.split(separator));
    return table.slice(0, TITLE_LINES + 1).some((headings, at) => {
      const rows = table.slice(at + 1, at + TABLE_LINES), fewestRows = at === 0 ? 1 : 2;
      if (headings.length < 2 || rows.length < fewestRows) return false;
      if (rows.some((cells) => cells.length < headings.length)) return false;
      return (findColumns([headings])?.columns.filter(({ field }) => field !== "other").length ?? 0) >= 2;
    });
  });
}
