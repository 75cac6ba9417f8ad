import { createHash } from "node:crypto";

/** SHA-256 in hex, which is how the tools name a file's content. */
export function digestOf(content: Uint8Array | string): string {
  return createHash("sha256").update(content).digest("hex");
}
