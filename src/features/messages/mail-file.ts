import { addresseeOf } from "../../domain/letters/addressee.ts";
import { MAILER } from "../../domain/own-export.ts";
import type { Sender } from "../shared/app.ts";
import type { Letter } from "./messages.ts";

/** What makes Outlook and Apple Mail open a file as a message to send, and not as one that came in. */
const UNSENT = { "X-Unsent": "1", "X-Uniform-Type-Identifier": "com.apple.mail-draft" };

/** A letter as RFC 5322 has it, to send or to save as `.eml`. */
export async function mailFile(
  letter: Letter,
  { from, isDraft }: { from?: Sender; isDraft: boolean },
): Promise<Buffer> {
  const { default: nodemailer } = await import("nodemailer");
  const { message } = await nodemailer.createTransport({ streamTransport: true, buffer: true, newline: "windows" })
    .sendMail({
      headers: { "X-Mailer": MAILER, ...isDraft && UNSENT },
      from,
      to: { name: addresseeOf(letter.name ?? "")?.fullName ?? "", address: letter.address },
      messageId: `<${letter.batch_id}.${letter.id}@${from?.address.split("@")[1] ?? "talent-mcp"}>`,
      subject: letter.subject,
      text: `${letter.body}\n`,
    });
  return message as Buffer;
}
