import { GAP, type Line, marginLines } from "../line.ts";

/** A stretch of a word processor's file. Its header and footer are empty where it keeps those of the one before. */
export interface Section {
  header: Line[];
  body: Line[];
  footer: Line[];
  /** It starts on the page where the one before ends, as columns do. */
  isContinuous?: boolean;
}

const NEW_PAGE: Line = { ...GAP, opensPage: true };

const onSamePage = (line: Line): Line => ({ ...line, opensPage: false });

/**
 * Each header once, before the sections that it stands over, and each footer after them. Where several resumes were
 * joined, each person's name and contacts so stay with their own text.
 */
export function joinSections(sections: readonly Section[]): Line[] {
  const runs: Section[][] = [], seen = new Set<string>();
  for (const section of sections) {
    const margins = marginLines([...section.header, ...section.footer]);
    if (runs.length === 0 || (!section.isContinuous && margins.some(({ text }) => !seen.has(text)))) runs.push([]);
    runs.at(-1)!.push(section);
    for (const { text } of margins) seen.add(text);
  }
  return runs.flatMap((run) => {
    const margin = (kind: "header" | "footer") => marginLines(run.flatMap((section) => section[kind])).map(onSamePage);
    const body = run.flatMap(({ body, isContinuous }, i) => i === 0 || isContinuous ? body : [NEW_PAGE, ...body]);
    const first = body.findIndex(({ text }) => text);
    const under = body.map((line, i) => i <= first ? onSamePage(line) : line);
    return [NEW_PAGE, ...margin("header"), GAP, ...under, GAP, ...margin("footer")];
  });
}
