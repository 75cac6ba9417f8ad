import type { Db, Tables } from "./tables.ts";

const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
const MASK = 2 ** 30 - 1;
// Multiplying by an odd number permutes the 30-bit integers.
const SCATTER = { cand: 0x1e3779b1, job: 0x2545f491, int: 0x1b873593 };

/**
 * The id for a serial number. It says nothing about the person, is the same on every fresh run, and is scattered so
 * that a mistyped id names nobody instead of the next applicant.
 */
export function idFor(kind: keyof typeof SCATTER, serial: number): string {
  const scattered = Math.imul(serial, SCATTER[kind]) & MASK;
  let id = `${kind}_`;
  for (let shift = 25; shift >= 0; shift -= 5) id += ALPHABET[(scattered >> shift) & 31];
  return id;
}

/** The inverse of `idFor`. */
export function serialOf(kind: keyof typeof SCATTER, id: string): number {
  const scattered = [...id.slice(kind.length + 1)].reduce((bits, letter) => bits << 5 | ALPHABET.indexOf(letter), 0);
  // Newton's method: an odd number is its own inverse in 3 bits, and each step doubles them.
  let inverse = SCATTER[kind];
  for (let bits = 3; bits < 30; bits *= 2) inverse = Math.imul(inverse, 2 - Math.imul(SCATTER[kind], inverse));
  return Math.imul(scattered, inverse) & MASK;
}

/** By the kinds under which the audit trail lists them. */
export const ID_PATTERNS = { candidate: /^cand_[0-9a-z]{6}$/, job: /^job_[0-9a-z]{6}$/ };

/** Takes the next `count` numbers and gives the first. Writes are serialised, so they rise in the order of commits. */
export async function takeNumbers(db: Db, name: Tables["counters"]["name"], count = 1): Promise<number> {
  const { value } = await db.updateTable("counters").set((eb) => ({ value: eb("value", "+", count) }))
    .where("name", "=", name).returning("value").executeTakeFirstOrThrow();
  return value - count + 1;
}

/** Rises with every record that is added, and every profile that changes or goes. */
export async function numbersTaken(db: Db): Promise<number> {
  return (await db.selectFrom("counters").select("value").execute()).reduce((sum, { value }) => sum + value, 0);
}
