import { COMPONENT_NAMES } from "../../../domain/score/fit.ts";
import type { Shortlist, ShortlistEntry } from "./shortlist.ts";
import { WORDING } from "./wording.ts";

export type Cell = string | number | undefined;

export interface Sheet {
  name: string;
  /** The first row is the header. */
  rows: Cell[][];
}

type Column = [heading: string, read: (entry: ShortlistEntry) => Cell];

const round = (value: number) => Math.round(value * 100) / 100;

const IDENTITY_COLUMNS: Column[] = [
  ["Email", (entry) => entry.email],
  ["Phone", (entry) => entry.phone],
  ["Location", (entry) => entry.location],
  ["Employer", (entry) => entry.employer],
  ["File", (entry) => entry.file],
];

/** A row a person, and a column for each component and requirement. */
export function rankingSheet({ job, entries }: Shortlist, { blind }: { blind: boolean }): Sheet {
  const components = COMPONENT_NAMES.filter((name) =>
    entries.some((entry) => entry.components.some((component) => component.name === name && component.weight > 0))
  );
  const requirements = new Map(
    [...job.requirements, ...entries.flatMap((entry) => entry.requirements)]
      .map(({ label, importance }) => [label, importance]),
  );
  const columns: Column[] = [
    ["Rank", (entry) => entry.rank],
    ["Name", (entry) => entry.name],
    ["Score", (entry) => entry.total],
    ["Judged (%)", (entry) => Math.round(entry.coverage * 100)],
    ["Stage", (entry) => entry.stage],
    ["Latest title", (entry) => entry.title],
    ["Years worked", ({ experienceMonths: months }) => months && Math.round(months / 1.2) / 10],
    ...blind ? [] : IDENTITY_COLUMNS,
    ...components.map((name): Column => [`${WORDING.components[name]} points`, (entry) => {
      const component = entry.components.find((component) => component.name === name);
      return component && round(component.weightedScore);
    }]),
    ["Assumed", (entry) =>
      entry.components.filter(({ known, weight }) => !known && weight > 0)
        .map(({ name }) => WORDING.components[name]).join(", ")],
    ...[...requirements].map((
      [label, importance],
    ): Column => [`${WORDING.importances[importance]}: ${label}`, (entry) => {
      const finding = entry.requirements.find((finding) => finding.label === label);
      return finding && WORDING.statuses[finding.status];
    }]),
    ["Warnings", (entry) => entry.warnings.map(({ code }) => WORDING.warnings[code]).join(", ")],
    ["Candidate ID", (entry) => entry.candidateId],
  ];
  return {
    name: "Shortlist",
    rows: [columns.map(([heading]) => heading), ...entries.map((entry) => columns.map(([, read]) => read(entry)))],
  };
}

export function evidenceSheet({ entries }: Shortlist): Sheet {
  const rows = entries.flatMap(({ rank, knownAs, name = knownAs, requirements }) =>
    requirements.map((
      { label, importance, status, evidence, detail },
    ) => [rank, name, label, WORDING.importances[importance], WORDING.statuses[status], evidence, detail])
  );
  return {
    name: "Evidence",
    rows: [["Rank", "Name", "Requirement", "Importance", "Status", "Evidence", "Note"], ...rows],
  };
}

export function unreadableSheet({ unreadable }: Shortlist): Sheet {
  const rows = unreadable.map(({ file, error, message }) => [file, error, message]);
  return { name: "Unreadable files", rows: [["File", "Error", "Reason"], ...rows] };
}

/** RFC 4180, after the byte order mark without which Excel does not read UTF-8. */
export function csvOf({ rows }: Pick<Sheet, "rows">): Uint8Array {
  return new TextEncoder().encode(`\ufeff${rows.map((row) => `${row.map(csvField).join(",")}\r\n`).join("")}`);
}

/** Papa Parse guards only the start of a cell, but where lists are parted by semicolons Excel starts one after each. */
function csvField(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  const text = cell.replace(/[^\P{Cc}\t\r\n]/gu, "").replace(/([;\t\n])(?=[ "]{0,8}[=+@-])/g, "$1'");
  const guarded = looksLikeFormula(text) || /^0\d+$/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

/** Whether a spreadsheet would run this text if someone typed it. Some also accept the full-width signs. */
export const looksLikeFormula = (text: string): boolean => /^[\t\r\n]|^\s*[=+\-@＝＋－＠]/.test(text);
