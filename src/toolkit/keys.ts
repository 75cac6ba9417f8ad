import { Buffer } from "node:buffer";

const HMAC = { name: "HMAC", hash: "SHA-256" };
const SHORTEST_KEY = 32;

export type Bytes = Uint8Array<ArrayBuffer>;

export function utf8(text: string): Bytes {
  return new TextEncoder().encode(text) as Bytes;
}

export async function sha256(text: string): Promise<string> {
  return Buffer.from(await crypto.subtle.digest("SHA-256", utf8(text))).toString("hex");
}

/** @throws {RangeError} unless there is a key, and each is long enough. */
export function checkKeys(keys: readonly Uint8Array[]): void {
  if (keys.length === 0 || keys.some((key) => key.length < SHORTEST_KEY)) {
    throw new RangeError(`Give at least one signing key, each of ${SHORTEST_KEY} bytes or more.`);
  }
}

/** A key of its own for each use, so that nothing signed for one use is good for another. */
export async function derive(secret: Uint8Array, use: string): Promise<Bytes> {
  const key = await crypto.subtle.importKey("raw", new Uint8Array(secret), HMAC, false, ["sign"]);
  return new Uint8Array(await crypto.subtle.sign("HMAC", key, utf8(use)));
}

export async function signingKey(secret: Uint8Array, use: string): Promise<CryptoKey> {
  return await crypto.subtle.importKey("raw", await derive(secret, use), HMAC, false, ["sign", "verify"]);
}
