import { Buffer } from "node:buffer";
import rtf from "@kenjiuno/decompressrtf";
import library, { type FieldsData } from "@kenjiuno/msgreader";
import { momentOf } from "../../domain/mail/message.ts";
import { cleanText } from "../clean.ts";
import { damaged } from "../document-error.ts";
import type { Mail } from "../job.ts";
import { enforce } from "../limits.ts";
import { readRtf } from "../office/rtf.ts";
import { decodeText } from "../plain-text.ts";
import { bodyOf, readEml } from "./eml.ts";

const MsgReader = library.default;

/** Outlook's classes for a bounce or a receipt, and for an out-of-office reply. */
const AUTOMATIC = /^REPORT\.|^IPM\.Note\.Rules\./i;

async function textOf({ body, bodyHtml, html, compressedRtf }: FieldsData): Promise<string> {
  const text = bodyOf({ html: bodyHtml ?? (html && await decodeText(html)), text: body });
  return text || !compressedRtf ? text : readRtf(Uint8Array.from(rtf.decompressRTF([...compressedRtf]))).text;
}

/** Reads a message that Outlook saved. */
export async function readMsg(bytes: Uint8Array): Promise<Mail> {
  const file = new MsgReader(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  const fields = file.getFileData(), { attachments = [] } = fields;
  if (fields.error) throw damaged("message");
  enforce("mailParts", attachments.length);
  // One that came over the Internet keeps the head that it came with.
  const head = fields.headers ? await readEml(Buffer.from(`${fields.headers.trim()}\r\n\r\n`)) : undefined;
  const address = [fields.sentRepresentingSmtpAddress, fields.senderSmtpAddress, fields.senderEmail]
    .find((each) => each?.includes("@"));
  return {
    from: head?.from ?? { name: cleanText(fields.senderName ?? ""), address: address ?? "" },
    replyTo: head?.replyTo,
    subject: cleanText(fields.subject ?? "").trim(),
    sentAt: head?.sentAt ?? momentOf(fields.clientSubmitTime ?? fields.messageDeliveryTime),
    headers: { ...head?.headers, ...AUTOMATIC.test(fields.messageClass ?? "") && { "auto-submitted": "auto-replied" } },
    text: await textOf(fields),
    // One with neither is a link to a file that is kept elsewhere.
    attachments: attachments.filter(({ dataId, innerMsgContent }) => dataId !== undefined || innerMsgContent)
      .map((attachment) => {
        const { fileName, content } = file.getAttachment(attachment);
        return {
          name: fileName ?? attachment.fileNameShort ?? "",
          type: attachment.attachMimeTag ?? "",
          isInBody: attachment.attachmentHidden ?? false,
          base64: Buffer.from(content).toString("base64"),
        };
      }),
  };
}
