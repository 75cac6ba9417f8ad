import type { Records } from "../call.ts";
import type { Database } from "../database/database.ts";
import type { ToolkitTables } from "../database/tables.ts";
import type { JsonObject } from "../json.ts";
import { recordsByPage } from "../records.ts";
import { pageOf, type Stretch } from "./overflow.ts";

/** The id of a result's first row has this length, and begins the id of each of its pages. */
export const RESULT_ID_LENGTH = 36;
const ROWS_AT_ONCE = 100;

/** The first row holds the arguments of a call, or else the frame of its result and the count of further pages. */
type Head = { own: JsonObject } | { frame: JsonObject; scopes?: string[]; pages: number };

export interface KeptPage {
  body: JsonObject;
  hasMore: boolean;
  /** Those that the caller held when the result was made. */
  scopes: string[];
  /** The records that this page shows. */
  records: Records;
  /** Those of the whole result. A page may hold someone's words without their id. */
  allRecords(): Promise<Records>;
}

/** What is too long for a page handle. Each page is a row, so that reading one costs the same in any result. */
export class KeptPages {
  constructor(private readonly database: Database<ToolkitTables>) {}

  /** Gives the id by which it is found again. */
  async keep(
    content: { own: JsonObject } | { frame: JsonObject; scopes: string[]; stretches: readonly Stretch[] },
    { records, lifetimeMs }: { records: Records; lifetimeMs: number },
  ): Promise<string> {
    const id = crypto.randomUUID(), expires_at = Date.now() + lifetimeMs, recordsOn = recordsByPage(records);
    const head: Head = "own" in content
      ? content
      : { frame: content.frame, scopes: content.scopes, pages: content.stretches.length };
    const rows = [
      { id, records, content: head as unknown },
      ..."own" in content ? [] : content.stretches.map((stretch, page) => (
        { id: `${id}.${page}`, records: recordsOn([content.frame, stretch]), content: stretch }
      )),
    ].map((row) => ({
      ...row,
      expires_at,
      records: JSON.stringify(row.records),
      content: JSON.stringify(row.content),
    }));
    await this.database.write(async (transaction) => {
      for (let from = 0; from < rows.length; from += ROWS_AT_ONCE) {
        await transaction.insertInto("kept_pages").values(rows.slice(from, from + ROWS_AT_ONCE)).execute();
      }
    });
    return id;
  }

  async argumentsOf(id: string): Promise<JsonObject | undefined> {
    return (await this.#read<{ own?: JsonObject }>(id, "content"))?.own;
  }

  async page(id: string, page: number): Promise<KeptPage | undefined> {
    const head = await this.#read<Extract<Head, { pages: number }>>(id, "content");
    const row = await this.#row(`${id}.${page}`).select(["content", "records"]).executeTakeFirst();
    return head && row && {
      body: pageOf(head.frame, JSON.parse(row.content)),
      hasMore: page + 1 < head.pages,
      scopes: head.scopes ?? [],
      records: JSON.parse(row.records),
      allRecords: async () => await this.#read<Records>(id, "records") ?? JSON.parse(row.records),
    };
  }

  #row(id: string) {
    return this.database.db.selectFrom("kept_pages").where("id", "=", id).where("expires_at", ">", Date.now());
  }

  async #read<Value>(id: string, column: "content" | "records"): Promise<Value | undefined> {
    const row = await this.#row(id).select(column).executeTakeFirst();
    return row && JSON.parse(row[column]);
  }
}
