import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";

const CHUNK_BYTES = 1 << 16;

export const digestOf = (content: Uint8Array | string): string => createHash("sha256").update(content).digest("hex");

/** Many people write the same few words, so a letter in a message is known by the resume that it came with too. */
export const digestOfEnclosed = (resume: string, letter: string): string => digestOf(`${resume} ${letter}`);

export async function digestOfFile(path: string): Promise<string> {
  const hash = createHash("sha256");
  using file = await Deno.open(path);
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  for (let length; (length = await file.read(chunk)) !== null;) hash.update(chunk.subarray(0, length));
  return hash.digest("hex");
}
