import { type RawBuilder, sql } from "kysely";
import { BREAK, EVERYONE, type TermQuery } from "../../domain/search/terms.ts";
import type { Database } from "../../toolkit/database/database.ts";
import { inBatches } from "../shared/batches.ts";
import type { Db, Tables } from "../shared/tables.ts";

// The one place where the two databases are spoken to differently. Terms hold no quote, backslash or space.

/** A full-text index of candidates by serial number. */
export interface SearchIndex {
  /** The value to store for a candidate's terms. */
  encode(terms: readonly string[]): string;
  /** A subquery for the serial numbers that answer a query. */
  matching(query: TermQuery): RawBuilder<number>;
}

function fts5Query(query: TermQuery): string {
  if (query.kind === "phrase") return `"${query.terms.join(" ")}"`;
  if (query.kind === "not") return `("${EVERYONE}" NOT ${fts5Query(query.part)})`;
  return `(${query.parts.map(fts5Query).join(` ${query.kind.toUpperCase()} `)})`;
}

function tsquery(query: TermQuery): string {
  if (query.kind === "phrase") return `(${query.terms.map((term) => `'${term}'`).join(" <-> ")})`;
  if (query.kind === "not") return `(!${tsquery(query.part)})`;
  return `(${query.parts.map(tsquery).join(query.kind === "and" ? " & " : " | ")})`;
}

const LAST_TSVECTOR_POSITION = 16_383;

function tsvector(terms: readonly string[]): string {
  const positions = new Map<string, string>();
  terms.forEach((term, i) => {
    const [earlier, position] = [positions.get(term), Math.min(i + 1, LAST_TSVECTOR_POSITION)];
    if (term !== BREAK) positions.set(term, earlier === undefined ? `'${term}':${position}` : `${earlier},${position}`);
  });
  return [...positions.values()].join(" ");
}

export const SEARCH_INDEXES: Record<Database<Tables>["kind"], SearchIndex> = {
  sqlite: {
    encode: (terms) => terms.join(" "),
    matching: (query) => sql`(select rowid from search_index where search_index match ${fts5Query(query)})`,
  },
  postgres: {
    encode: tsvector,
    matching: (query) => sql`(select rowid from search_index where terms @@ ${tsquery(query)}::tsquery)`,
  },
};

export async function addToIndex(db: Db, entries: readonly Tables["search_index"][]): Promise<void> {
  await inBatches(entries, (batch) => db.insertInto("search_index").values(batch));
}

export async function removeFromIndex(db: Db, serials: readonly number[]): Promise<void> {
  await inBatches(serials, (batch) => db.deleteFrom("search_index").where("rowid", "in", batch));
}
