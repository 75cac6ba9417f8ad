import { Buffer } from "node:buffer";
import { createCipheriv } from "node:crypto";
import { type Bytes, checkKeys, derive, signingKey, utf8 } from "./keys.ts";

/** What a handle is good for. None of it travels in the handle; all of it is signed. */
export interface Binding {
  purpose: string;
  tool: string;
  user: string;
}

export type Opened<Content> = { valid: true; content: Content } | { valid: false; why: "expired" | "forged" };

const COUNTER_BYTES = 16;
const SIGNATURE_BYTES = 32;
const LONGEST_HANDLE = 16_384;

/**
 * State that a client carries between calls and can neither read nor change: encrypted with AES-CTR, then signed with
 * HMAC-SHA-256. The first key seals and every key opens, which is how keys rotate.
 */
export class Handles {
  readonly #keys: Promise<{ signing: CryptoKey; cipher: Uint8Array }[]>;

  constructor(secrets: readonly Uint8Array[]) {
    checkKeys(secrets);
    this.#keys = Promise.all(secrets.map(async (secret) => ({
      signing: await signingKey(secret, "handle signature"),
      cipher: await derive(secret, "handle cipher"),
    })));
  }

  async seal(content: unknown, { lifetimeMs, ...binding }: Binding & { lifetimeMs: number }): Promise<string> {
    const { signing, cipher } = (await this.#keys)[0]!;
    const counter = crypto.getRandomValues(new Uint8Array(COUNTER_BYTES));
    const plain = utf8(JSON.stringify([Date.now() + lifetimeMs, content]));
    const body = Buffer.concat([counter, crypt(plain, { cipher, counter })]);
    const signature = await crypto.subtle.sign("HMAC", signing, signed(binding, body));
    return Buffer.concat([body, new Uint8Array(signature)]).toString("base64url");
  }

  async open<Content>(handle: string, binding: Binding): Promise<Opened<Content>> {
    const forged = { valid: false, why: "forged" } as const;
    if (handle.length > LONGEST_HANDLE) return forged;
    const decoded = Buffer.from(handle, "base64url");
    // The decoder skips what it does not know, so several texts give the same bytes. Only one of them is the handle.
    if (decoded.length <= COUNTER_BYTES + SIGNATURE_BYTES || decoded.toString("base64url") !== handle) return forged;
    const bytes = new Uint8Array(decoded);
    const body = bytes.slice(0, -SIGNATURE_BYTES);
    for (const { signing, cipher } of await this.#keys) {
      // `verify` compares in constant time.
      if (!await crypto.subtle.verify("HMAC", signing, bytes.slice(-SIGNATURE_BYTES), signed(binding, body))) continue;
      const plain = crypt(body.slice(COUNTER_BYTES), { cipher, counter: body.slice(0, COUNTER_BYTES) });
      const [expiresAt, content] = JSON.parse(new TextDecoder().decode(plain)) as [number, Content];
      return Date.now() < expiresAt ? { valid: true, content } : { valid: false, why: "expired" };
    }
    return forged;
  }
}

/** Encrypts and decrypts alike. Web Crypto would hand these few bytes to another thread, which costs far more. */
function crypt(bytes: Uint8Array, { cipher, counter }: { cipher: Uint8Array; counter: Uint8Array }): Uint8Array {
  const stream = createCipheriv("aes-256-ctr", cipher, counter);
  return Buffer.concat([stream.update(bytes), stream.final()]);
}

function signed({ purpose, tool, user }: Binding, body: Uint8Array): Bytes {
  return Buffer.concat([utf8(JSON.stringify([purpose, tool, user])), body]) as Bytes;
}
