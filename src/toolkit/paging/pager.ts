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
import { type KeptPage, KeptPages } from "./kept-pages.ts";
import { itemsThatFit, Overflow, pageOf, type Position } from "./overflow.ts";
import { SharedWork } from "./shared-work.ts";
import { ROOM, shorten } from "./shorten.ts";

/** Larger arguments are kept in the database: a model has to copy the handle, character by character. */
const MOST_ARGUMENT_BYTES = 600;

/**
 * A cheap reading is done again for each page, and so writes nothing, unless a caller goes on from its first page
 * and more than this many are still to come.
 */
const MOST_READINGS = 2;

/** What a page handle holds. */
interface Bookmark {
  own?: JsonObject;
  /** The id under which the arguments are kept or, with `keptPage`, the rest of the result. */
  kept?: string;
  keptPage?: number;
  size?: number;
  after?: Cursor;
  afterIn?: PageRequest["afterIn"];
  from?: Position[];
}

/** Where a call starts: at the beginning, or where its handle says. */
export interface Place extends Pick<Bookmark, "kept" | "keptPage" | "from"> {
  own: JsonObject;
  page: PageRequest;
  /** The answer, where it was made by an earlier call. */
  ready?: KeptPage;
}

interface Asker<App, Tables> {
  tool: AnyTool<App, Tables>;
  caller: Caller;
}

export class Pager<App, Tables> {
  readonly #kept: KeptPages;
  readonly #shared: SharedWork;

  constructor(
    private readonly parts: {
      database: Database<ToolkitTables>;
      handles: Handles;
      options: Options;
      readingTools: readonly string[];
    },
  ) {
    this.#kept = new KeptPages(parts.database);
    this.#shared = new SharedWork(parts.database, parts.readingTools);
  }

  /** @throws {ToolError} for a handle that is not this caller's, for this tool and these arguments. */
  async place(given: Given, { tool, caller }: Asker<App, Tables>): Promise<Place> {
    const { handles, options } = this.parts;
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
    const { kept, keptPage, from, after, afterIn, ...bookmark } = opened.content;
    const page = { size: size(bookmark.size), after, afterIn };
    if (keptPage !== undefined) {
      const ready = await this.#kept.page(kept!, keptPage);
      if (!ready) throw badHandle("has expired");
      return { own: {}, page, kept, keptPage, ready };
    }
    const own = kept === undefined ? bookmark.own : await this.#kept.argumentsOf(kept);
    if (!own) throw badHandle("has expired");
    const differs = firstDifference(given.own, { ...tool.input.safeParse(own).data, ...own });
    if (differs) throw badHandle(`belongs to a call with a different ${differs}`);
    const list = canonicalJson([tool.name, own, { ...caller, scopes: [...caller.scopes].sort() }]);
    return { own, kept, from, page: { ...page, shared: (name, work) => this.#shared.get(list, name, work) } };
  }

  /** The body for a place whose page is `ready`. */
  turn({ ready, kept, keptPage }: Place, asker: Asker<App, Tables>): Promise<JsonObject> {
    const next = ready!.hasMore ? { kept, keptPage: keptPage! + 1 } : undefined;
    return this.#withHandle(shorten(ready!.body), { ...asker, next, lifetimeMs: this.parts.options.pageLifetimeMs });
  }

  /** Makes a handler's result into the body of a success: cleaned, cut to fit, and with the way to the rest. */
  async fit(
    result: JsonObject,
    context: Asker<App, Tables> & {
      place: Place;
      records: Records;
      scopes: string[];
      inTask?: boolean;
      isWhole?: boolean;
    },
  ): Promise<JsonObject> {
    const { tool, caller, place, records, scopes, inTask, isWhole } = context, { options } = this.parts;
    const lists = Object.entries(result).filter((entry): entry is [string, Page<unknown>] => entry[1] instanceof Page);
    let body: JsonObject = visibleCopy({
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
        const source = small
          ? { own: place.own }
          : { kept: place.kept ?? await this.#kept.keep({ own: place.own }, { records, lifetimeMs }) };
        next = {
          ...source,
          size: place.page.size,
          ...lists.length > 1 ? { afterIn } : { after: afterIn[lists[0]![0]] },
        };
      }
    } else {
      const overflow = new Overflow(body, tool.overflows ?? []), { frame } = overflow;
      if (!overflow.resume(place.from ?? [])) throw badHandle("is for a result that has changed since");
      body = pageOf(frame, overflow.take());
      if (overflow.hasMore) {
        const isCheap = tool.effect === "read" && small && !tool.costly && !inTask;
        const from = overflow.positions, stretches = [];
        if (!isCheap || place.from) { while (overflow.hasMore) stretches.push(overflow.take()); }
        next = isCheap && stretches.length <= MOST_READINGS
          ? { own: place.own, from }
          : { kept: await this.#kept.keep({ frame, scopes, stretches }, { records, lifetimeMs }), keptPage: 0 };
      }
    }
    return await this.#withHandle(fits ? body : shorten(body), { tool, caller, next, lifetimeMs });
  }

  async #withHandle(
    body: JsonObject,
    { tool, caller, next, lifetimeMs }: Asker<App, Tables> & { next?: Bookmark; lifetimeMs: number },
  ): Promise<JsonObject> {
    if (!next) return { ...body, hasMore: false };
    const binding = { purpose: "page", tool: tool.name, user: caller.id, lifetimeMs };
    return { ...body, hasMore: true, nextPageHandle: await this.parts.handles.seal(next, binding) };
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
