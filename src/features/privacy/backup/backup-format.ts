import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { z } from "zod";
import { ToolError } from "../../../toolkit/tool-error.ts";
import type { Rows, Value } from "./backup-tables.ts";

// A backup is gzipped JSON lines: a heading, pages of rows, and last the SHA-256 of all the lines before it.

const FORMAT = "talent-mcp backup";
const FORMAT_VERSION = 1;
/** How every version begins. */
export const OPENING = `{"format":${JSON.stringify(FORMAT)},`;
/** Well above the largest row: a resume of 25 MB in base64, or the arguments of a request of 40 MB. */
const LONGEST_LINE = 256 * 1024 * 1024;

const HEADING = z.object({
  release: z.string().regex(/^[\w.+-]{1,50}$/),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
  /** The head of the audit trail, if the trail was found intact. */
  auditHead: z.string().optional(),
});
export type Heading = z.infer<typeof HEADING>;

const BYTES = z.object({ base64: z.string() }).transform(({ base64 }): Value => Buffer.from(base64, "base64"));
const PAGE = z.object({
  table: z.string(),
  columns: z.array(z.string()).min(1),
  rows: z.array(z.array(z.union([z.string(), z.number(), z.null(), BYTES]))).min(1),
}).refine(({ columns, rows }) => rows.every((row) => row.length === columns.length));

export const damaged = (): ToolError =>
  new ToolError(
    "BACKUP_DAMAGED",
    "The backup is damaged or was cut short, and nothing was restored. Copy it again, or use an earlier one.",
  );

export const tooNew = (): ToolError =>
  new ToolError(
    "BACKUP_TOO_NEW",
    "The backup was made by a newer release of talent-mcp, and nothing was restored. Upgrade talent-mcp to read it.",
  );

const lineOf = (value: unknown): Buffer<ArrayBuffer> => Buffer.from(`${JSON.stringify(value)}\n`);

const portable = (value: Value) =>
  value instanceof Uint8Array
    ? { base64: Buffer.from(value.buffer, value.byteOffset, value.length).toString("base64") }
    : value;

/** A backup before it is compressed. */
export async function* encodeBackup(
  heading: Heading,
  pages: AsyncIterable<Rows>,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const hash = createHash("sha256");
  const hashed = (value: unknown) => {
    const line = lineOf(value);
    hash.update(line);
    return line;
  };
  yield hashed({ format: FORMAT, version: FORMAT_VERSION, ...heading });
  for await (const page of pages) yield hashed({ ...page, rows: page.rows.map((row) => row.map(portable)) });
  yield lineOf({ sha256: hash.digest("hex") });
}

/**
 * Gives the heading, and then the pages. Only reaching the end proves that they were right.
 *
 * @throws {ToolError} `BACKUP_DAMAGED` or `BACKUP_TOO_NEW`.
 */
export async function* decodeBackup(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Heading | Rows> {
  const hash = createHash("sha256");
  let expected: "heading" | "page" | "nothing" = "heading";
  for await (const line of linesOf(chunks)) {
    if (expected === "nothing") throw damaged();
    const value = parsed(line);
    if ("sha256" in value) {
      if (expected === "heading" || value.sha256 !== hash.digest("hex")) throw damaged();
      expected = "nothing";
      continue;
    }
    if (expected === "heading" && Number(value.version) > FORMAT_VERSION) throw tooNew();
    const { data } = (expected === "heading" ? HEADING : PAGE).safeParse(value);
    if (!data) throw damaged();
    hash.update(line);
    expected = "page";
    yield data;
  }
  if (expected !== "nothing") throw damaged();
}

function parsed(line: Buffer): Record<string, unknown> {
  try {
    return Object(JSON.parse(line.toString()));
  } catch {
    throw damaged();
  }
}

/** Each with its line end. */
async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Buffer> {
  let [parts, length] = [[] as Uint8Array[], 0];
  for await (let chunk of chunks) {
    for (let end; (end = chunk.indexOf(0x0a) + 1) > 0; chunk = chunk.subarray(end)) {
      yield Buffer.concat([...parts, chunk.subarray(0, end)]);
      [parts, length] = [[], 0];
    }
    parts.push(chunk);
    if ((length += chunk.length) > LONGEST_LINE) throw damaged();
  }
  if (length > 0) throw damaged();
}
