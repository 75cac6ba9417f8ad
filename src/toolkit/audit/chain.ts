import { Buffer } from "node:buffer";
import type { ToolkitTables } from "../database/tables.ts";
import { checkKeys, derive, sha256, signingKey, utf8 } from "../keys.ts";

export type AuditRow = ToolkitTables["audit_events"];
export type Link = Pick<AuditRow, "key_id" | "hash" | "signature">;

/** A row's hash covers the hash before it, so one good signature speaks for every earlier row too. */
export function hashOf(row: Omit<AuditRow, "hash" | "signature">, previousHash: string): Promise<string> {
  const { seq, at, actor, client, tool, outcome, error, confirmation, records, trace_id, key_id, vouches } = row;
  const fields = [seq, at, actor, client, tool, outcome, error, confirmation, records, trace_id, key_id, vouches];
  return sha256(JSON.stringify([previousHash, ...fields]));
}

/** The keys that sign the chain, which are never in the database. The first signs; a row names the one that did. */
export class ChainKeys {
  readonly #keys: Promise<{ id: string; key: CryptoKey }[]>;

  constructor(secrets: readonly Uint8Array[]) {
    checkKeys(secrets);
    this.#keys = Promise.all(secrets.map(async (secret) => ({
      id: Buffer.from(await derive(secret, "audit key id")).toString("hex", 0, 6),
      key: await signingKey(secret, "audit signature"),
    })));
  }

  async currentId(): Promise<string> {
    return (await this.#keys)[0]!.id;
  }

  async sign(hash: string): Promise<string> {
    return Buffer.from(await crypto.subtle.sign("HMAC", (await this.#keys)[0]!.key, utf8(hash))).toString("hex");
  }

  async check({ key_id, hash, signature }: Link): Promise<"good" | "bad" | "unknown key"> {
    const key = (await this.#keys).find(({ id }) => id === key_id)?.key;
    if (!key) return "unknown key";
    if (!/^[0-9a-f]{64}$/.test(signature)) return "bad";
    const bytes = new Uint8Array(Buffer.from(signature, "hex"));
    return await crypto.subtle.verify("HMAC", key, bytes, utf8(hash)) ? "good" : "bad";
  }
}
