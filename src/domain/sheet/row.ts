import { NO_ANSWER, SEXES, SUMMARY_ROW } from "../../vocabulary/columns.ts";
import type { Corrections } from "../resume/corrections.ts";
import { type Column, type Field, type FilledCell, IDENTIFYING, isSensitive } from "./columns.ts";
import { monthsIn } from "./experience.ts";
import { type RowStage, stageOf } from "./stage.ts";

/** What people said about themselves for equality monitoring. */
export type SelfReport = Partial<Record<"sex" | "race" | "age" | "disability", string>>;

/** One row of a recruiter's export. */
export interface CandidateRow extends RowStage {
  /** The cells by heading, without the sensitive and the ignored ones. */
  cells: Record<string, string>;
  /** The cells that have no place in a profile. */
  otherColumns: Record<string, string>;
  /** The row laid out as a resume, to be read like one. */
  text: string;
  stated: Corrections;
  selfReport: SelfReport;
  /** A length of experience that could not be read, as it was written. */
  unreadExperience?: string;
  appliedAt?: string;
  source?: string;
  tags: string[];
  note?: string;
}

export interface CellLink {
  column: number;
  target: string;
}

const SECTIONS: readonly (readonly [string, Field])[] = [
  ["Education", "education"],
  ["Certifications", "certifications"],
  ["Skills", "skills"],
  ["Languages", "languages"],
];
const KEPT_AS_WRITTEN: readonly Field[] = [
  "other",
  "appliedFor",
  "appliedAt",
  "stage",
  "archiveReason",
  "archived",
  "years",
  "months",
];
const EMPTY_CELL = /^(?:-+|—|n\/a|#n\/a|null)$/i;
/** These fill no field, but they are kept as an answer. */
const NOTHING = /^(?:none|#(?:div\/0|value|ref|num|null|spill|calc)!|#name\?|#{3,}|err:\d{3})$/i;
/** What a spreadsheet leaves of a long number; its last digits are gone. */
const ROUNDED_NUMBER = /^\d[.,]\d+e\+?\d+$/i;

/** Takes off what exports add to keep a spreadsheet from calculating with a value: `'+44…` and `="0123"`. */
function plain(cell: string): string {
  const value = cell.normalize("NFKC").trim().replace(/^'(?=[=+\-@\d(])/, "").replace(/^="([^"]*)"$/, "$1");
  return EMPTY_CELL.test(value) ? "" : value;
}

function fullName(name = "", first = "", last = ""): string {
  if (first !== "" && last !== "") return `${first} ${last}`;
  // Next to a "Vorname" column, "Name" is the surname.
  if (first !== "" && !name.includes(first)) return `${first} ${name}`.trim();
  // Next to a "Surname" column, it may be the given name.
  if (last !== "" && !name.toLowerCase().includes(last.toLowerCase())) return `${name} ${last}`.trim();
  const [surname, given, ...rest] = name.split(",").map((part) => part.trim());
  const isInverted = given && rest.length === 0 && !/^(?:[A-Z.-]{2,5}|[JS]r\.?|Ph\.?D\.?)$/.test(given);
  return isInverted ? `${given} ${surname}` : name || last;
}

function selfReportOf(cells: readonly FilledCell[]): SelfReport {
  // To "Hispanic or Latino?", a yes names the heading's group, and a no names none.
  const said = ({ field, heading, value }: typeof cells[number]) =>
    field !== "race"
      ? [value]
      : /^no$/i.test(value)
      ? []
      : /^yes$/i.test(value)
      ? [heading.replace(/\?$/, "")]
      : [value];
  const answer = (field: Field) => {
    const answers = cells.filter((cell) => cell.field === field && !NO_ANSWER.test(cell.value));
    // A column that names the group says more than a yes beside it.
    const named = answers.find(({ value }) => !/^(?:yes|no)$/i.test(value));
    return (named?.value ?? answers.flatMap(said)[0])?.toLowerCase().slice(0, 100);
  };
  const sex = answer("sex");
  const usual = Object.keys(SEXES).find((name) => SEXES[name]!.split("; ").includes(sex ?? ""));
  return { sex: usual ?? sex, race: answer("race"), age: answer("age"), disability: answer("disability") };
}

/** The addresses behind the links in a row's own contact cells. Those in other columns may be a recruiter's. */
function linkedContacts(links: readonly CellLink[], columns: readonly Column[]): FilledCell[] {
  return links.flatMap(({ column, target }) => {
    const { heading = "", field = "other" } = columns[column] ?? {};
    const [, scheme = "", address = ""] = /^(mailto|tel|https?):([^?]+)/i.exec(target) ?? [];
    if (!IDENTIFYING.includes(field) || !address) return [];
    const value = address.replace(/%([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
    if (/^http/i.test(scheme)) {
      return field === "email" || field === "phone" ? [] : { heading, field: "link", value: target };
    }
    return { heading, field: /^tel/i.test(scheme) ? "phone" : "email", value };
  });
}

function experienceOf(cells: readonly FilledCell[]): { months?: number; unread?: string } {
  const [years, months] = (["years", "months"] as const).map((unit) => {
    const cell = cells.find(({ field }) => field === unit);
    return cell && { value: cell.value, months: monthsIn(cell.value, unit) };
  });
  const given = [years, months].filter((length) => length !== undefined);
  const known = given.flatMap((length) => length.months ?? []);
  if (known.length === 0) return { unread: given[0]?.value };
  // Beside a column of years, fewer than 12 months are the remainder.
  return {
    months: known.length === 2 && known[1]! < 12 && known[0]! % 12 === 0 ? known[0]! + known[1]! : known.at(-1),
  };
}

/** Undefined for a row that is empty, repeats the headings, or sums the others up. */
export function readRow(
  row: readonly string[],
  columns: readonly Column[],
  cellLinks: readonly CellLink[] = [],
): CandidateRow | undefined {
  const written = row
    .map((cell, i) => ({
      ...columns[i] ?? { heading: `Column ${i + 1}`, field: "other" as const },
      value: plain(cell),
    }))
    .filter(({ value }) => value !== "");
  const filled = written.filter(({ value }) => !NOTHING.test(value));
  if (filled.every(({ heading, value }) => heading === value)) return undefined;
  const linked = linkedContacts(cellLinks, columns);
  const values = (field: Field) =>
    [...filled, ...linked].filter((cell) => cell.field === field).map((cell) => cell.value);
  const first = (field: Field) => values(field)[0];
  const byHeading = (cells: typeof filled) =>
    Object.fromEntries(
      [...Map.groupBy(cells, (cell) => cell.heading)].map(([heading, same]) => [
        heading,
        same.map((c) => c.value).join("; "),
      ]),
    );

  const experience = experienceOf(written);
  const links = [...new Set(values("link").flatMap((cell) => cell.split(/[\s;,]+/)))].filter((link) =>
    link.includes(".")
  );
  const stated: Corrections = {
    name: fullName(first("name"), first("firstName"), first("lastName")).replace(/\s+/g, " ").slice(0, 200) ||
      undefined,
    email: values("email").join(" ").split(/[\s,;<>:]+/).find((word) => /^[^@]+@[^@]+$/.test(word))?.toLowerCase(),
    phone: values("phone").find((phone) => /\d/.test(phone) && !ROUNDED_NUMBER.test(phone))?.split(/[,;]/)[0]?.trim(),
    location: values("location").join(", ") || undefined,
    links: links.length > 0 ? links : undefined,
    experienceMonths: experience.months,
  };
  const isRemark = stated.name !== undefined && (!/\p{L}/u.test(stated.name) || SUMMARY_ROW.test(stated.name));
  if (isRemark && !(stated.email ?? stated.links)) return undefined;
  const sections: (readonly [string, string[]])[] = [
    ["Summary", values("summary")],
    ["Experience", [[...values("title"), ...values("employer")].join(", "), ...values("experience")].filter(Boolean)],
    ...SECTIONS.map(([heading, field]) => [heading, values(field)] as const),
  ];
  const text = [
    [stated.name, first("headline") ?? first("title"), stated.email, stated.phone, stated.location, ...links],
    ...sections.filter(([, lines]) => lines.length > 0).map(([heading, lines]) => [heading, ...lines]),
  ].map((lines) => lines.filter(Boolean).join("\n")).join("\n\n");
  // A link that only repeats its cell leaves the row the same as in a copy saved as CSV.
  const unshown = linked.filter((link) =>
    !filled.some(({ field, value }) => field === link.field && /[@.\d]/.test(value))
  );

  return {
    cells: byHeading([...filled, ...unshown].filter(({ field }) => !isSensitive(field) && field !== "ignore")),
    otherColumns: byHeading(
      written.filter(({ field, value }) =>
        KEPT_AS_WRITTEN.includes(field) || (field === "phone" && ROUNDED_NUMBER.test(value))
      ),
    ),
    text,
    stated,
    selfReport: selfReportOf(filled),
    ...stageOf(filled),
    unreadExperience: experience.unread,
    appliedAt: first("appliedAt"),
    source: first("source"),
    tags: values("tags").flatMap((cell) => cell.split(/[,;|]/)),
    note: values("notes").join("\n") || undefined,
  };
}
