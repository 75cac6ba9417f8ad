// A lending library: a server from another field, with one tool for each thing that the pipeline does.
import { sql } from "kysely";
import { z } from "zod";
import {
  createToolkitTables,
  createToolServer,
  getTaskTool,
  onceForAllPages,
  Page,
  ToolError,
  toolsFor,
} from "../../src/toolkit/mod.ts";

export const SCOPES = ["books.read", "books.write", "books.discard", "members.read"];
export const KEY = new Uint8Array(32).fill(1);

const defineTool = toolsFor();
const book = z.object({ id: z.string(), title: z.string() });

async function findBook(db, id) {
  const row = await db.selectFrom("books").selectAll().where("id", "=", id).executeTakeFirst();
  if (!row) throw new ToolError("BOOK_NOT_FOUND", "There is no such book.");
  return row;
}

const discard = {
  scope: "books.discard",
  effect: "destructive",
  input: z.object({ bookId: z.string(), reason: z.string().optional() }),
  output: z.object({ outcome: z.literal("discarded"), reason: z.string().optional() }),
  confirm: {
    async ask({ bookId, reason }, { db }) {
      const { title, state } = await findBook(db, bookId);
      if (state === "discarded") throw new ToolError("ALREADY_DISCARDED", "It is gone already.");
      const records = { book: bookId };
      return { message: `Discard ${title}?`, preview: { title }, binding: state, records, asksReason: !reason };
    },
  },
  async run({ bookId, reason }, { call }) {
    await call.write((db) => db.updateTable("books").set({ state: "discarded" }).where("id", "=", bookId).execute());
    return { outcome: "discarded", reason: reason ?? call.confirmation.reason };
  },
};

export const TOOLS = [
  {
    name: "search_books",
    input: z.object({ query: z.string(), branch: z.string().optional() }),
    output: z.object({ books: z.array(book) }),
    headers: { Branch: "branch" },
    untrusted: ["books[].title"],
    paged: true,
    async run({ query }, { app, call: { page } }) {
      await onceForAllPages(page, "count", () => app.onCount?.());
      const rows = await app.db.selectFrom("books").select(["id", "title"]).where("title", "like", `%${query.trim()}%`)
        .where("id", ">", page.after?.[0] ?? "").orderBy("id").limit(page.size + 1).execute();
      return { books: Page.of(rows.map((item) => ({ item, cursor: [item.id] })), page.size) };
    },
  },
  {
    name: "read_member",
    scope: "members.read",
    toolset: "members",
    personal: true,
    input: z.object({ memberId: z.string(), note: z.string().optional(), includeFines: z.boolean().default(false) }),
    output: z.object({ member: z.object({ letter: z.string(), loans: z.array(z.string()) }) }),
    overflows: ["member.letter", "member.loans"],
    run({ memberId, includeFines }, { app, call }) {
      if (includeFines) call.require("books.write");
      call.concerns({ member: memberId });
      return { member: app.member };
    },
  },
  {
    name: "echo",
    input: z.object({
      count: z.int().optional(),
      flag: z.boolean().optional(),
      text: z.string().nullable().optional(),
      kind: z.union([z.literal("a"), z.literal("b")]).optional(),
      tags: z.array(z.string()).optional(),
      items: z.array(z.object({ size: z.number(), label: z.string().optional() })).optional(),
      weights: z.record(z.string(), z.number()).optional(),
    }),
    output: z.object({ args: z.record(z.string(), z.unknown()) }),
    links: () => [{ uri: "library://rules", name: "rules" }],
    run: (args) => ({ args }),
  },
  {
    name: "add_book",
    scope: "books.write",
    effect: "write",
    input: book.extend({ crash: z.boolean().optional() }),
    output: z.object({ book }),
    async run({ id, title, crash }, { call }) {
      await call.write(async (db) => {
        call.concerns({ book: id });
        await db.insertInto("books").values({ id, title, state: "shelved" }).execute();
        if (crash) throw new Error(`could not shelve "${title}" in /srv/library`);
      });
      return { book: { id, title } };
    },
  },
  { name: "discard_book", ...discard },
  { name: "burn_book", ...discard, confirm: { ...discard.confirm, twoStep: false } },
  {
    name: "take_stock",
    scope: "books.write",
    effect: "write",
    input: z.object({
      shelves: z.int(),
      askAt: z.int().optional(),
      failAt: z.int().optional(),
      pad: z.int().default(0),
    }),
    output: z.object({ lines: z.array(z.string()), answer: z.boolean().optional() }),
    overflows: ["lines"],
    isTask: () => true,
    async run({ shelves, askAt, failAt, pad }, { app, call }) {
      let { next = 0, answer } = call.resumed ?? {};
      for (; next < shelves; next++) {
        await app.beforeShelf?.(next);
        if (next === failAt) throw new ToolError("SHELF_LOCKED", "That shelf is locked.");
        if (next === askAt) answer = await call.ask("Count the rare books too?");
        await call.write(async (db) => {
          await db.insertInto("counts").values({ shelf: next }).execute();
          call.concerns({ shelf: `shelf-${next}` });
          call.checkpoint({ next: next + 1, answer });
          call.progress(next + 1, shelves);
        });
      }
      return { lines: Array.from({ length: shelves }, (_, shelf) => `${shelf}${".".repeat(pad)}`), answer };
    },
  },
].map((tool) =>
  defineTool({
    title: tool.name,
    description: tool.name,
    toolset: "books",
    scope: "books.read",
    effect: "read",
    ...tool,
  })
).concat(getTaskTool({ toolset: "books" }));

const described = (name) => ({ name, title: name, description: name, mimeType: "application/json" });

const RESOURCES = [
  { ...described("rules"), uri: "library://rules", ttlMs: 60_000, content: () => ({ text: "Be quiet." }) },
  {
    ...described("book"),
    uri: "library://books/{id}",
    scope: "books.read",
    ttlMs: 1000,
    read: async ({ id }, { app }) => ({ json: await findBook(app.db, id) }),
    list: async ({ app }) =>
      (await app.db.selectFrom("books").selectAll().execute()).map(({ id }) => ({
        uri: `library://books/${id}`,
        name: id,
      })),
    watch(changed, { app, signal }) {
      app.watchers.add(changed);
      signal.addEventListener("abort", () => app.watchers.delete(changed));
    },
  },
  {
    ...described("card"),
    uri: "library://cards/{+path}",
    toolset: "members",
    scope: "members.read",
    personal: true,
    read({ path }, { call }) {
      call.concerns({ member: "m1" });
      return { blob: new TextEncoder().encode(path), mimeType: "image/png" };
    },
  },
];

const PROMPTS = [{
  ...described("recommend"),
  arguments: [{ name: "topic", description: "What about", required: true }],
  text: ({ topic }) => `Recommend a book on ${topic}.`,
}];

export async function createLibraryTables({ db, kind }) {
  await createToolkitTables(db, kind);
  await sql`create table books (id text primary key, title text not null, state text not null)`.execute(db);
  await sql`create table counts (shelf integer not null)`.execute(db);
  await db.insertInto("books").values([
    { id: "b1", title: "Moby-Dick", state: "shelved" },
    { id: "b2", title: "Middlemarch", state: "shelved" },
  ]).execute();
}

export function createLibraryServer(database, { keys = [KEY], load, ...options } = {}) {
  const app = { db: database.db, member: { letter: "Dear all", loans: [] }, watchers: new Set() };
  const server = createToolServer({
    info: { name: "library", version: "1.0.0" },
    tools: TOOLS,
    resources: RESOURCES,
    prompts: PROMPTS,
    errorCodes: { BOOK_NOT_FOUND: -32002 },
    async load() {
      await load?.();
      return { app, database, keys, close: () => Promise.resolve() };
    },
    options: { shellCommand: "library call", taskPollMs: 10, ...options },
  });
  return { app, server };
}
