import { Buffer } from "node:buffer";
import { enforce, LIMITS } from "../limits.ts";
import { decodeText, markedEncoding } from "../plain-text.ts";

/** The line before each message (RFC 4155). With its time and the header under it, no sentence can pass for it. */
const SEPARATOR = /(?:^|\n)(?:\xef\xbb\xbf)?From [^\r\n]{0,200}\d\d:\d\d[^\r\n]{0,40}\r{0,2}\n(?=[\w-]{1,80}:)/;
const LONGEST_SEPARATOR = 400;
const LINE_FEED = 0x0a;

const unescaped = (message: string): Uint8Array => Buffer.from(message.replace(/\n>(>*From )/g, "\n$1"), "latin1");

/** An editor may have saved the file again: as UTF-16, with a byte-order mark, or with other line ends. */
export async function asSent(bytes: Uint8Array): Promise<Uint8Array> {
  const isResaved = markedEncoding(bytes) || bytes[1] === 0 || !bytes.includes(LINE_FEED);
  const sent = isResaved ? Buffer.from(await decodeText(bytes)) : bytes;
  return sent.subarray(sent.findIndex((byte) => byte > 0x20 && byte < 0x7f));
}

async function chunksOf(mbox: string | Uint8Array): Promise<AsyncIterable<Uint8Array> | Uint8Array[]> {
  if (typeof mbox !== "string") return [await asSent(mbox)];
  enforce("mboxBytes", (await Deno.stat(mbox)).size);
  return (await Deno.open(mbox)).readable;
}

/**
 * The messages of an mbox file, given as a path or as bytes, one at a time. One that is past the limit of size is
 * given only as far as shows that. @throws {DocumentError} when the file is past its limit.
 */
export async function* mboxMessages(mbox: string | Uint8Array): AsyncGenerator<Uint8Array> {
  let message = "", unsearched = "";
  for await (const chunk of await chunksOf(mbox)) {
    const pieces = (unsearched + Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length).toString("latin1"))
      .split(SEPARATOR);
    const last = pieces.pop()!;
    for (const piece of pieces) {
      if (/\S/.test(message += piece)) yield unescaped(message);
      message = "";
    }
    if (message.length <= LIMITS.mailBytes) message += last.slice(0, -LONGEST_SEPARATOR);
    unsearched = last.slice(-LONGEST_SEPARATOR);
  }
  if (/\S/.test(message += unsearched)) yield unescaped(message);
}
