import type { Span } from "../document.ts";
import { EMAIL_LABELS } from "../../vocabulary/resume/personal.ts";
import { PRIVATE_MAIL_HOSTS } from "../../vocabulary/resume/senders.ts";
import { anyOf, letterKey } from "./wording.ts";

/** An e-mail address, a telephone number or a link, and where the text gives it. */
export interface Contact extends Span {
  value: string;
}

const MOST_EMAILS = 200;
const AT_SIGN = /@|[[({] ?at ?[\])}]| at (?=[a-z0-9-]{1,40} dot [a-z])/gi;
const LOCAL_PART = /[a-z0-9à-ÿ][\wà-ÿ.%+'-]{0,63}[ \n]?$/i;
const PHONE_BEFORE = /^\d{3}[.-](?:\d{3}[.-])?\d{4}-?(?=[a-z])/i;
/** "Email-jo@example.com". In small letters, "mail." and "contact-" may well open the address itself. */
const LABEL_BEFORE = new RegExp(`^(?:e-?mail(?:-?id)?-+|${anyOf(EMAIL_LABELS)}[-._]+)(?=\\w{2})`);
const WRAPPED_START = /(?<![\w@./-])[a-z][\w.-]{0,40}[._-]\n$/i;
const DOT = String.raw`(?:\.\n?|\n\.| ?[[({]dot[\])}] ?| dot )`;
const DOMAIN = new RegExp(String.raw`^[ \n]?(?:[a-z0-9](?:[a-z0-9]|-\n?){0,62}${DOT}){1,5}[a-z]{2,24}`, "i");
const UNBROKEN_DOMAIN = /^ ?(?:[a-z0-9][a-z0-9-]{0,62}\.){1,5}[a-z]{2,24}/i;
/** A narrow column breaks an address anywhere: "gm" and "ail.com", or "gmail.c" and "om". */
const BROKEN_DOMAIN = /^[a-z0-9.-]{1,40}\n[a-z0-9.-]{1,40}(?=\s|$)/;
const COMMON_ENDING = /\.(?:com|org|net|edu|gov)$/;
const WHOLE_ADDRESS = /^[^\s@]{1,64}@(?:[a-z0-9-]{1,63}\.){1,5}[a-z]{2,24}$/i;

/** Every e-mail address in the text, also one that wraps or is disguised as "jo [at] example [dot] com". */
export function findEmails(text: string): Contact[] {
  const found: Contact[] = [];
  for (const at of text.matchAll(AT_SIGN)) {
    const afterAt = at.index + at[0].length;
    const domain = domainOf(text.slice(afterAt, afterAt + 120));
    if (!domain) continue;
    const before = text.slice(Math.max(found.at(-1)?.end ?? 0, at.index - 110), at.index);
    const local = LOCAL_PART.exec(before)?.[0].replace(PHONE_BEFORE, "").replace(LABEL_BEFORE, "");
    // "Engineer @ example.com" names an employer, and "follow @example.org" an account.
    if (!local || (at[0] === "@" && local.endsWith(" ") && (!domain.startsWith(" ") || /^[A-Z]/.test(local)))) continue;
    const wrapped = WRAPPED_START.exec(before.slice(0, -local.length))?.[0] ?? "";
    const head = /^[A-Z]|\.\n$/.test(wrapped) && !/(?:^|[\n:\t] ?)[a-z][\w.]*\.\n[^\n]*$/.test(before) ? "" : wrapped;
    const value = `${head}${local}@${domain}`.replace(/[[({]dot[\])}]| dot /gi, ".").replace(/\s/g, "");
    const contact = { value, start: at.index - local.length - head.length, end: afterAt + domain.length };
    if (found.push(contact) === MOST_EMAILS) break;
  }
  return found;
}

function domainOf(after: string): string | undefined {
  const unbroken = UNBROKEN_DOMAIN.exec(after)?.[0], broken = BROKEN_DOMAIN.exec(after)?.[0];
  const isMended = broken && COMMON_ENDING.test(broken.replace("\n", "")) && !/\.\w+\n\w+\./.test(broken);
  if (isMended && !COMMON_ENDING.test(unbroken ?? "")) return broken;
  // Cells that lost their gap: "jo@example.comLinkedIn".
  return (unbroken ?? DOMAIN.exec(after)?.[0])?.replace(/(?<=\.[a-z]{2,4})[A-Z][A-Za-z]*$/, "");
}

/** The addresses that `mailto:` links point to. */
export function linkedEmails(links: string[]): string[] {
  return links.flatMap((link) => {
    const address = /^mailto:([^?,;]{3,200})/i.exec(link)?.[1]?.replace(/%40/g, "@").replace(/%20/g, "").trim();
    return address && WHOLE_ADDRESS.test(address) ? [address] : [];
  });
}

const PRIVATE_HOST = new RegExp(`@${anyOf(PRIVATE_MAIL_HOSTS)}\\.(?:com?\\.)?[a-z]+(?!\\.?[\\w-])`, "i");

/** Whether a text has an address at a host where anyone may have one, as opposed to a company's. */
export const isPrivateAddress = (text: string): boolean => PRIVATE_HOST.test(text);

/** The letters of the company at which an address is. */
export function companyOf(address: string): string | undefined {
  const company = letterKey(/@([^.]+)/.exec(address)?.[1] ?? "");
  return company.length > 2 && !isPrivateAddress(address) ? company : undefined;
}
