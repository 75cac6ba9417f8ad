/** A row of a vocabulary file. */
export interface TableRow {
  /** The cells of the `## ...` line above it. */
  section: readonly string[];
  cells: readonly string[];
}

const cellsOf = (line: string) => line.split("|").map((cell) => cell.trim());

/** Reads a vocabulary file: `#` starts a comment, `##` a section, and `|` parts the cells of a row. */
export function rowsOf(table: string): TableRow[] {
  const rows: TableRow[] = [];
  let section: string[] = [];
  for (const line of table.split("\n")) {
    if (line.startsWith("##")) section = cellsOf(line.slice(2));
    else if (line !== "" && !line.startsWith("#")) rows.push({ section, cells: cellsOf(line) });
  }
  return rows;
}

/** The items of a cell, which `; ` parts. */
export function itemsOf(cell: string | undefined): string[] {
  if (!cell) return [];
  return cell.includes(";") ? cell.split("; ") : [cell];
}

/** A term without the `?` that marks it as ambiguous. */
export function unmarked(term: string): string {
  return term.startsWith("?") ? term.slice(1) : term;
}
