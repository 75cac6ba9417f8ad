import { SCOPE_OF_THE_TASK } from "../access.ts";
import type { Given } from "../arguments.ts";
import type { Caller, Records } from "../call.ts";
import type { Database } from "../database/database.ts";
import type { ToolkitTables } from "../database/tables.ts";
import type { Handles } from "../handles.ts";
import { canonicalJson, jsonLength, type JsonObject } from "../json.ts";
import { utf8 } from "../keys.ts";
import type { Options } from "../options.ts";
import { type Cursor, Page, type PageRequest } from "../page.ts";
import { pages } from "../schemas.ts";
import { ToolError } from "../tool-error.ts";
import type { AnyTool } from "../tool.ts";
import { visibleCopy } from "../visible.ts";
import { itemsThatFit, type Position, takeStretch } from "./overflow.ts";
import { ROOM, shorten } from "./shorten.ts";

/** Larger arguments are kept in the database: a model has to copy the handle, character by character. */
const MOST_ARGUMENT_BYTES = 600;

/** What a page handle holds. */
interface Bookmark {
  own?: JsonObject;
  /** The id of a row that holds the arguments or the whole result. */
  kept?: string;
  size?: number;
  after?: Cursor;
  afterIn?: PageRequest["afterIn"];
  from?: Position[];
}

interface Kept {
  own?: JsonObject;
  body?: JsonObject;
}

/** Where a call starts: at the beginning, or where its handle says. */
export interface Place extends Kept, Pick<Bookmark, "kept" | "from"> {
  own: JsonObject;
  page: PageRequest;
  records?: Records;
}

interface Asker<App, Tables> {
  tool: AnyTool<App, Tables>;
  caller: Caller;
}

export class Pager<App, Tables> {
  constructor(private readonly parts: { database: Database<ToolkitTables>; handles: Handles; options: Options }) {}

  /** @throws {ToolError} for a handle that is not this caller's, for this tool and these arguments. */
  async place(given: Given, { tool, caller }: Asker<App, Tables>): Promise<Place> {
    const { handles, options, database } = this.parts;
    const size = (before = options.defaultPageSize) => Math.min(given.pageSize ?? before, options.maxPageSize);
    if (given.pageHandle === undefined) return { own: given.own, page: { size: size() } };

    const opened = await handles.open<Bookmark>(given.pageHandle, {
      purpose: "page",
      tool: tool.name,
      user: caller.id,
    });
    if (!opened.valid) {
      throw badHandle(
        opened.why === "expired" ? "has expired" : `was changed, or is not one that ${tool.name} gave you`,
      );
    }
    const { kept, from, after, afterIn, ...bookmark } = opened.content;
    const row = kept === undefined ? undefined : await database.db.selectFrom("kept_pages").selectAll()
      .where("id", "=", kept).where("expires_at", ">", Date.now()).executeTakeFirst();
    if (kept !== undefined && !row) throw badHandle("has expired");
    const { own = bookmark.own, body }: Kept = row ? JSON.parse(row.content) : {};
    const differs = own && firstDifference(given.own, { ...tool.input.safeParse(own).data, ...own });
    if (differs) throw badHandle(`belongs to a call with a different ${differs}`);
    const page = { size: size(bookmark.size), after, afterIn };
    return { own: own ?? {}, body, kept, from, page, records: row && JSON.parse(row.records) };
  }

  /** Makes a handler's result into the body of a success: cleaned, cut to fit, and with the way to the rest. */
  async fit(
    result: JsonObject,
    context: Asker<App, Tables> & { place: Place; records: Records; inTask?: boolean; isWhole?: boolean },
  ): Promise<JsonObject> {
    const { tool, caller, place, inTask, isWhole } = context;
    const { handles, options } = this.parts;
    const lists = Object.entries(result).filter((entry): entry is [string, Page<unknown>] => entry[1] instanceof Page);
    const body: JsonObject = visibleCopy({
      success: true,
      ...result,
      ...Object.fromEntries(lists.map(([field, page]) => [field, page.rows.map((row) => row.item)])),
      ...tool.untrusted && { untrusted: tool.untrusted.filter((path) => result[/^\w+/.exec(path)![0]] !== undefined) },
    });
    for (const name of tool.verbatim ?? []) if (name in body) body[name] = result[name];
    // A task's result was cut to fit when it was made, with room left for the report around it.
    if (!pages(tool)) return tool.scope === SCOPE_OF_THE_TASK || isWhole ? body : shorten(body);
    const fits = isWhole || jsonLength(body) <= ROOM;
    if (fits && !lists.some(([, page]) => page.hasMore) && !place.from) return { ...body, hasMore: false };

    // A task's result may be fetched long after it was made.
    const lifetimeMs = inTask ? options.taskLifetimeMs : options.pageLifetimeMs;
    const keep = async (content: Kept) => ({
      kept: place.kept ?? await this.#keep(content, { ...context, lifetimeMs }),
    });
    const small = utf8(JSON.stringify(place.own)).length <= MOST_ARGUMENT_BYTES;
    let next: Bookmark | undefined;
    if (lists.length > 0) {
      const share = (ROOM - jsonLength({ ...body, ...Object.fromEntries(lists.map(([field]) => [field, []])) })) /
        lists.length;
      const afterIn = { ...place.page.afterIn };
      let hasMore = false;
      for (const [field, page] of lists.filter(([, page]) => page.rows.length > 0)) {
        const items = body[field] as unknown[], count = fits ? items.length : itemsThatFit(items, share);
        body[field] = items.slice(0, count);
        afterIn[field] = page.rows[count - 1]!.cursor;
        hasMore ||= page.hasMore || count < items.length;
      }
      if (hasMore) {
        const source = small ? { own: place.own } : await keep({ own: place.own });
        next = {
          ...source,
          size: place.page.size,
          ...lists.length > 1 ? { afterIn } : { after: afterIn[lists[0]![0]] },
        };
      }
    } else {
      const from = takeStretch(body, { paths: tool.overflows ?? [], from: place.from });
      if (from === "moved") throw badHandle("is for a result that has changed since");
      const runsAgain = tool.effect === "read" && small && !tool.costly && !inTask && !place.body;
      if (from !== "end") next = { ...runsAgain ? { own: place.own } : await keep({ body: result }), from };
    }
    const binding = { purpose: "page", tool: tool.name, user: caller.id, lifetimeMs };
    return {
      ...fits ? body : shorten(body),
      hasMore: Boolean(next),
      ...next && { nextPageHandle: await handles.seal(next, binding) },
    };
  }

  async #keep(content: Kept, { records, lifetimeMs }: { records: Records; lifetimeMs: number }): Promise<string> {
    const row = { id: crypto.randomUUID(), content: JSON.stringify(content), records: JSON.stringify(records) };
    await this.parts.database.write((transaction) =>
      transaction.insertInto("kept_pages").values({ ...row, expires_at: Date.now() + lifetimeMs }).execute()
    );
    return row.id;
  }
}

function firstDifference(given: JsonObject, original: JsonObject): string | undefined {
  return Object.keys(given).find((name) => canonicalJson(given[name]) !== canonicalJson(original[name]));
}

function badHandle(why: string): ToolError {
  return new ToolError(
    "PAGE_HANDLE_INVALID",
    `This pageHandle ${why}. Call again without it, to start from the first page.`,
  );
}
