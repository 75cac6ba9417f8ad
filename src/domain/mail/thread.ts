import { findEmails } from "../resume/emails.ts";
import { anyOf } from "../resume/wording.ts";
import { type Message, momentOf, type Sender } from "./message.ts";
import { FORWARD_PREFIXES, FORWARD_RULES, QUOTED_LABELS, WROTE } from "../../vocabulary/mail.ts";

/** What one person wrote, in a message that may quote or forward others. */
export interface Writing {
  /** The addresses that it came from, or that it asks answers to go to. */
  senders: Sender[];
  sentAt?: string;
  text: string;
}

const labelled = (labels: string) => new RegExp(`^\\*?${anyOf(labels)} ?[:：]\\*?\\s*(.*)$`, "i");
const FROM = labelled(QUOTED_LABELS.from), DATE = labelled(QUOTED_LABELS.date), OTHER = labelled(QUOTED_LABELS.other);
const RULE = new RegExp(`^(?:[-_ ]{0,40}${anyOf(FORWARD_RULES)}[-_: ]{0,40}|_{10,200})$`, "i");
const REPLY = new RegExp(`^(?=.{0,200}\\d).{0,200} ${anyOf(WROTE)}(?: .{0,120})? ?[:：]$`, "i");
const FORWARDED = new RegExp(`^(?:\\[[^\\]]{0,40}\\] ?)?\\[?${anyOf(FORWARD_PREFIXES)} ?[:：]`, "i");
const FORWARD_RULE = /forward|weitergeleitet|transféré|reenviado/i;
const LONGEST_HEAD = 10;

function senderIn(value: string): Sender[] {
  const address = findEmails(value)[0]?.value;
  const name = value.replace(/[<[(].*|\S*@.*/, "").replace(/["'*]/g, "").trim();
  return [{ name, address: address ?? "" }];
}

/** The lines of a quoted head that starts here. "From: 2019, To: 2021" in a resume is none. */
function headAt(lines: readonly string[], at: number): string[] {
  if (!/\p{L}/u.test(FROM.exec(lines[at]!)?.[1] ?? "")) return [];
  const following = lines.slice(at + 1, at + LONGEST_HEAD);
  const end = following.findIndex((line) => line !== "" && !DATE.test(line) && !OTHER.test(line));
  const rest = following.slice(0, end < 0 ? undefined : end), labels = rest.filter(Boolean).length;
  return labels >= (lines[at]!.includes("@") ? 1 : 3) ? [lines[at]!, ...rest] : [];
}

/** The message's own words, and then those of each message that it forwards. What a reply quotes is left out. */
export function writingsIn({ from, replyTo, sentAt, subject, text }: Message): Writing[] {
  const lines = text.split("\n").map((line) => line.replace(/^(?:> ?)+/, "").trimEnd());
  const trimmed = lines.map((line) => line.trim());
  const writings = [{ senders: [from ?? [], replyTo ?? []].flat(), sentAt, lines: [] as string[] }];
  let isForward = FORWARDED.test(subject);
  for (let at = 0; at < lines.length; at++) {
    const line = trimmed[at]!, head = headAt(trimmed, at), last = writings.at(-1)!;
    if (REPLY.test(line) || (head.length > 0 && !isForward)) break;
    if (RULE.test(line)) isForward ||= FORWARD_RULE.test(line);
    else if (head.length === 0) last.lines.push(lines[at]!);
    else {
      const date = head.map((each) => DATE.exec(each)?.[1]).find(Boolean);
      writings.push({ senders: senderIn(FROM.exec(line)![1]!), sentAt: momentOf(date) ?? last.sentAt, lines: [] });
      at += head.length - 1;
    }
  }
  return writings.map(({ lines, ...writing }) => ({ ...writing, text: lines.join("\n").trim() }));
}
