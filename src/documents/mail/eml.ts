import { Buffer } from "node:buffer";
import PostalMime, { type Address } from "postal-mime";
import { momentOf, type Sender } from "../../domain/mail/message.ts";
import { cleanText } from "../clean.ts";
import { damaged } from "../document-error.ts";
import { htmlToText } from "../html.ts";
import type { Mail } from "../job.ts";
import { enforce, LIMITS, tooLarge } from "../limits.ts";
import { asSent } from "./mbox.ts";

function senderOf(given: Address | undefined): Sender | undefined {
  const { name = "", address } = given?.group?.[0] ?? given ?? {};
  return address ? { name: cleanText(name).trim(), address } : undefined;
}

/** The HTML where there is both, since that is what a reader sees. */
export function bodyOf({ html, text = "" }: { html?: string; text?: string }): string {
  const body = (html && htmlToText(html).text) || cleanText(text.replace(/\r\n?/g, "\n"));
  enforce("characters", body.length);
  return body;
}

/** Reads a message in the Internet's format (RFC 5322). One that is attached to it stays a file. */
export async function readEml(bytes: Uint8Array): Promise<Mail> {
  const options = { forceRfc822Attachments: true, maxPartCount: LIMITS.mailParts };
  const email = await PostalMime.parse(await asSent(bytes), options).catch((error) => {
    throw /exceed|maximum/i.test(error.message) ? tooLarge("mailParts") : damaged("message");
  });
  const headers = Object.fromEntries(email.headers.toReversed().map(({ key, value }) => [key, value]));
  return {
    from: senderOf(email.from),
    replyTo: senderOf(email.replyTo?.[0]),
    subject: cleanText(email.subject ?? "").trim(),
    sentAt: momentOf(headers.date),
    headers,
    text: bodyOf(email),
    attachments: email.attachments.map(({ filename, mimeType, related, content }) => ({
      name: filename ?? "",
      type: mimeType,
      isInBody: related ?? false,
      base64: Buffer.from(content as ArrayBuffer).toString("base64"),
    })),
  };
}
