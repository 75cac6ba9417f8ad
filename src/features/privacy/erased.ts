import { createHmac } from "node:crypto";
import { fold } from "../../domain/text/fold.ts";
import { knownDocuments, type StoredDocument } from "../candidates/mod.ts";
import { digestOf } from "../shared/digests.ts";
import type { Db } from "../shared/tables.ts";
import { erasedAmong, hasErasedFiles } from "./erasures.ts";

/**
 * What a document is known by after an erasure. A dated row is also known by who applied and when, because the next
 * export shows the same application with another stage or note.
 */
export function digestsOf({ digest, stated }: Pick<StoredDocument, "digest" | "stated">): string[] {
  const { fields: { name = "", email = "", phone = "", links = [] } = {}, appliedOn } = stated;
  if (!appliedOn) return [digest];
  return [digest, digestOf(JSON.stringify([appliedOn, fold(name), fold(email), phone.replace(/\D/g, ""), links]))];
}

/** Without the key, which is kept outside the database, nobody can tell from this whose file it was. */
export const keyedDigest = (digest: string, key: Uint8Array): string =>
  createHmac("sha256", key).update(`erased file ${digest}`).digest("hex");

/** Those of these digests that belong to an erased person's files, unless they have applied with the file again. */
export async function erasedDigests(
  digests: readonly string[],
  { db, keys }: { db: Db; keys: readonly Uint8Array[] },
): Promise<Set<string>> {
  if (!await hasErasedFiles(db)) return new Set();
  const plain = new Map(keys.flatMap((key) => digests.map((digest) => [keyedDigest(digest, key), digest])));
  const erased = [...await erasedAmong(db, [...plain.keys()])].map((keyed) => plain.get(keyed)!);
  return new Set(erased).difference(await knownDocuments(db, erased));
}
