/** What keeps erased people out: keyed digests of their files and their addresses, and nothing that can be read. */
import { createHmac } from "node:crypto";
import { basename } from "node:path/posix";
import { type Holder, type Identity, isPersonal, kindOf } from "../../domain/people/identity.ts";
import { fold } from "../../domain/text/fold.ts";
import type { App } from "../shared/app.ts";
import { inBatches } from "../shared/batches.ts";
import { digestOf } from "../shared/digests.ts";
import type { Db } from "../shared/tables.ts";
import { documentsOf, knownDocuments, type StoredDocument } from "./documents.ts";
import { addSeals, erasureKeys, missingSeals } from "./erasure-keys.ts";
import { holdersOf, identifiersOf } from "./identifiers.ts";

/**
 * What a document is known by after an erasure. A dated row is also known by who applied and when, because the next
 * export shows the same application with another stage or note.
 */
export function digestsOf({ digest, stated }: Pick<StoredDocument, "digest" | "stated">): string[] {
  const { fields: { name = "", email = "", phone = "", links = [] } = {}, appliedOn } = stated;
  if (!appliedOn) return [digest];
  return [digest, digestOf(JSON.stringify([appliedOn, fold(name), fold(email), phone.replace(/\D/g, ""), links]))];
}

/** The database or a transaction, and the signing keys. */
interface Keyed {
  db: Db;
  keys: readonly Uint8Array[];
}

const keyed = (value: string, key: Uint8Array): string =>
  createHmac("sha256", key).update(`erased file ${value}`).digest("hex");

/** Inside a write. Without a signing key, which is kept outside the database, nobody can tell what these stand for. */
export async function keyedDigests(values: readonly string[], { db, keys }: Keyed): Promise<string[]> {
  if (values.length === 0) return [];
  await addSeals(db, await missingSeals(db, keys));
  const [key] = await erasureKeys(db, keys);
  return [...new Set(values)].map((value) => keyed(value, key!));
}

/** The values by each keyed digest that they can have. Empty while nobody has been erased. */
async function byKeyedDigest(values: readonly string[], { db, keys }: Keyed): Promise<Map<string, string>> {
  if (values.length === 0 || !await hasErasedFiles(db)) return new Map();
  return new Map((await erasureKeys(db, keys)).flatMap((key) => values.map((value) => [keyed(value, key), value])));
}

export async function addErasedFiles(db: Db, keyedDigests: readonly string[]): Promise<void> {
  await inBatches(
    keyedDigests,
    (batch) =>
      db.insertInto("erased_files").values(batch.map((keyed_digest) => ({ keyed_digest })))
        .onConflict((conflict) => conflict.doNothing()),
  );
}

export async function hasErasedFiles(db: Db): Promise<boolean> {
  return await db.selectFrom("erased_files").selectAll().limit(1).executeTakeFirst() !== undefined;
}

/** Those of these digests that belong to an erased person's files, unless they have applied with the file again. */
export async function erasedDigests(digests: readonly string[], { db, keys }: Keyed): Promise<Set<string>> {
  const plain = await byKeyedDigest(digests, { db, keys });
  const rows = await inBatches(
    [...plain.keys()],
    (batch) => db.selectFrom("erased_files").selectAll().where("keyed_digest", "in", batch),
  );
  const erased = rows.map((row) => plain.get(row.keyed_digest)!);
  return new Set(erased).difference(await knownDocuments(db, erased));
}

/** Stands for a file that is known by its name alone, as nothing of it could be read. */
export const digestOfName = (file: string): string => digestOf(`named ${file}`);

export async function withoutErasedNames<File extends { file: string }>(
  files: readonly File[],
  { database: { db }, keys }: App,
): Promise<File[]> {
  const erased = await erasedDigests(files.map(({ file }) => digestOfName(file)), { db, keys });
  return files.filter(({ file }) => !erased.has(digestOfName(file)));
}

const withName = ({ identifier, name }: Pick<Holder, "identifier" | "name">): string[] =>
  name && kindOf(identifier) !== "name" ? [`${identifier} ${name}`] : [];

/** What to know a candidate by once they are erased. A contact that others have too counts only with their name. */
export async function addressesOf(db: Db, candidateId: string): Promise<string[]> {
  const own = await identifiersOf(db, [candidateId]);
  const holders = await holdersOf(db, [{ name: "", identifiers: own.map(({ identifier }) => identifier) }]);
  const shared = new Set(
    holders.filter((holder) => holder.candidateId !== candidateId).map(({ identifier }) => identifier),
  );
  const documents = await documentsOf(db, [candidateId]), names = new Set(own.map(({ name }) => name));
  return [
    ...own.flatMap((
      held,
    ) => [...isPersonal(held.identifier) && !shared.has(held.identifier) ? [held.identifier] : [], ...withName(held)]),
    ...documents.filter(({ kind }) => kind !== "row").flatMap(({ filename }) =>
      [...names].flatMap((name) => fileAddress(filename, name))
    ),
  ];
}

/** A document without contacts is known by its author's name together with its own, when its words have changed. */
export const fileAddress = (file: string, name: string): string[] => name ? [`file:${basename(file)} ${name}`] : [];

/** What to look a new document up by. Someone with an address of their own is not taken for a namesake on one phone. */
export function addressesIn({ name, identifiers }: Identity): string[] {
  const hasEmail = identifiers.some((identifier) => kindOf(identifier) === "email" && isPersonal(identifier));
  const contacts = identifiers.filter((identifier) => !hasEmail || kindOf(identifier) !== "phone");
  return [...contacts.filter(isPersonal), ...contacts.flatMap((identifier) => withName({ identifier, name }))];
}

export async function addErasedAddresses(db: Db, digests: readonly string[], at: string): Promise<void> {
  await inBatches(
    digests,
    (batch) =>
      db.insertInto("erased_addresses").values(batch.map((keyed_digest) => ({ keyed_digest, at })))
        .onConflict((conflict) => conflict.column("keyed_digest").doUpdateSet({ at })),
  );
}

/** When each of these addresses was erased, for those that were. */
export async function erasureDates(addresses: readonly string[], { db, keys }: Keyed): Promise<Map<string, string>> {
  const plain = await byKeyedDigest(addresses, { db, keys });
  const rows = await inBatches(
    [...plain.keys()],
    (batch) => db.selectFrom("erased_addresses").selectAll().where("keyed_digest", "in", batch),
  );
  return new Map(rows.map((row) => [plain.get(row.keyed_digest)!, row.at]));
}
