import type { Profile } from "../resume/profile.ts";
import { compatibleNames, nameKey } from "./names.ts";
import { OFFICE_MAILBOXES, PROFILE_LINKS } from "../../vocabulary/people.ts";

/** What can tie a document to a person. Identifiers are written `kind:value`. */
export interface Identity {
  name: string;
  identifiers: string[];
}

/** A stored candidate who has an identifier, and the name key that came with it. */
export interface Holder {
  candidateId: string;
  identifier: string;
  name: string;
}

export interface Likeness {
  candidateId: string;
  /** What the two have in common: `email`, `phone`, `link` or `name`. */
  sharing: string[];
}

/** An agency's address, or a common name, can have thousands of holders. A few show that it is shared. */
export const ENOUGH_HOLDERS = 25;

/** Enough of a number to be one person's, and few enough to leave out the country code and trunk zero. */
const PHONE_DIGITS = 9;

function phoneIdentifier(phone = ""): string | undefined {
  const digits = phone.replace(/\s?(?:x|ext\.?)\s?\d{1,5}$/i, "").replace(/\D/g, "").slice(-PHONE_DIGITS);
  const isFiller = new Set(digits).size <= 1;
  return digits.length >= 7 && !isFiller ? `phone:${digits}` : undefined;
}

function linkIdentifier(link: string): string | undefined {
  const address = link.trim().toLowerCase().replace(/^(?:https?:\/\/)?(?:www\.)?/, "");
  for (const [site, pattern] of Object.entries(PROFILE_LINKS)) {
    const account = pattern.exec(address)?.[1];
    if (account) return `link:${site}/${account}`;
  }
  return undefined;
}

export function identityOf(
  { name, email, phone, links }: Pick<Profile, "name" | "email" | "phone" | "links">,
): Identity {
  const key = nameKey(name);
  const identifiers = [
    email && `email:${email.trim().toLowerCase()}`,
    phoneIdentifier(phone),
    ...links.map(linkIdentifier),
    key && `name:${key}`,
  ];
  // The cut keeps a hostile value within what a database index can hold.
  return {
    name: key.slice(0, 200),
    identifiers: [...new Set(identifiers.flatMap((id) => id ? [id.slice(0, 300)] : []))],
  };
}

export const kindOf = (identifier: string): string => identifier.slice(0, identifier.indexOf(":"));

/** An agency's or a family's: several candidates have it, or it is plainly an office's mailbox. */
function isShared(identifier: string, owners: readonly Holder[]): boolean {
  const mailbox = /^email:([^@]+)@/.exec(identifier)?.[1] ?? "";
  return OFFICE_MAILBOXES.has(mailbox.replace(/[^a-z]/g, "")) ||
    owners.some(({ candidateId }) => candidateId !== owners[0]!.candidateId);
}

/** Those of one identifier's owners whom a document with this name can belong to. */
function fittingOwners(name: string, { identifier, owners }: { identifier: string; owners: Holder[] }): Holder[] {
  if (kindOf(identifier) === "name") return [];
  const named = owners.filter((owner) => owner.name !== "");
  // Among an agency's hundreds, "Maria G." fits somebody by chance.
  if (isShared(identifier, owners)) return named.filter((owner) => owner.name === name);
  if (name !== "" && named.length > 0) return named.filter((owner) => compatibleNames(name, owner.name));
  // Without a name on one side, a phone proves too little; and two nameless resumes are what an agency sends.
  const someoneIsNamed = name !== "" || named.length > 0;
  return kindOf(identifier) === "link" || (kindOf(identifier) === "email" && someoneIsNamed) ? owners : [];
}

/** The candidate whom a new document belongs to: one who shares a contact with it, under a compatible name. */
export function samePerson({ name }: Identity, holders: readonly Holder[]): string | undefined {
  const matches = [...Map.groupBy(holders, ({ identifier }) => identifier)]
    .flatMap(([identifier, owners]) => fittingOwners(name, { identifier, owners }));
  const exact = matches.filter((holder) => holder.name === name);
  if (exact.length > 0) return likenesses(exact)[0]!.candidateId;
  // "J. Smith" with John's phone and Jane's e-mail is for a person to settle.
  return matches.every(({ candidateId }) => candidateId === matches[0]!.candidateId)
    ? matches[0]?.candidateId
    : undefined;
}

const MOST_SUGGESTIONS = 3;

/** Those who may be the same person, the likeliest first. */
export function likenesses(holders: readonly Holder[]): Likeness[] {
  return [...Map.groupBy(holders, (holder) => holder.candidateId)]
    .map(([candidateId, held]) => ({
      candidateId,
      sharing: [...new Set(held.map((h) => kindOf(h.identifier)))].sort(),
    }))
    .sort((a, b) => b.sharing.length - a.sharing.length || (a.candidateId < b.candidateId ? -1 : 1))
    .slice(0, MOST_SUGGESTIONS);
}
