import { anyOf } from "../resume/wording.ts";
import { AUTOMATIC_SUBJECTS, BOUNCE_SENDERS, BOUNCE_SUBJECTS } from "../../vocabulary/mail.ts";

export interface Sender {
  /** Empty where the message gives none. */
  name: string;
  address: string;
}

/** An e-mail without its attachments, whatever file it came in. */
export interface Message {
  from?: Sender;
  replyTo?: Sender;
  subject: string;
  /** ISO 8601, in UTC. */
  sentAt?: string;
  /** By their names in lower case. */
  headers: Record<string, string>;
  /** What a reader of the message sees. */
  text: string;
}

const BOUNCE_SENDER = new RegExp(`^${anyOf(BOUNCE_SENDERS)}(?:@|$)`, "i");
const NOTICE_SUBJECT = new RegExp(`^\\[?${anyOf(`${AUTOMATIC_SUBJECTS}; ${BOUNCE_SUBJECTS}`)}(?![a-z])`, "i");

/** A bounce (RFC 6522) or an automatic reply (RFC 3834). It may carry a resume, but only one that we sent. */
export function isAutomaticAnswer({ from, subject, headers }: Message): boolean {
  return /^multipart\/report/i.test(headers["content-type"] ?? "") ||
    /^auto-replied/i.test(headers["auto-submitted"] ?? "") || /^auto_reply/i.test(headers.precedence ?? "") ||
    ["x-autoreply", "x-autorespond", "x-failed-recipients"].some((name) => name in headers) ||
    BOUNCE_SENDER.test(from?.address ?? "") || NOTICE_SUBJECT.test(subject);
}

/** Sent to a list. So are a job board's applications, which is why the attachments still count. */
export function isBulk({ headers }: Message): boolean {
  return "list-id" in headers || "list-unsubscribe" in headers || /^(?:bulk|list|junk)/i.test(headers.precedence ?? "");
}

/** The moment that a date names. Figures alone are left unread, as 01/02/2026 may be either of two days. */
export function momentOf(date = ""): string | undefined {
  const plain = date.replace(/\s+/g, " ").replace(/ at /, " ").trim();
  if (!/^\d{4}-\d\d-\d\dT|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b.*\d/i.test(plain)) {
    return undefined;
  }
  // Without a zone, the machine's own would be taken.
  const hasZone = /\d(?:Z| ?[+-]\d\d:?\d\d)(?: \(.*\))?$| (?:UTC?|GMT|[ECMP][SD]T)\b/.test(plain);
  const time = Date.parse(hasZone ? plain : `${plain.replace(/ (?![AP]M)[A-Z]{3,5}$/, "")} UTC`);
  const isReal = time > Date.UTC(1990, 0) && time < Date.UTC(2200, 0) && /(?:^|\D)(?:19|2\d)\d\d(?!\d)/.test(plain);
  return isReal ? new Date(time).toISOString() : undefined;
}
