import { Buffer } from "node:buffer";
import { archiveEntries } from "../../documents/archive.ts";
import { FORMATS, sniffFormat } from "../../documents/format.ts";
import type { Mail } from "../../documents/job.ts";
import { enforce } from "../../documents/limits.ts";
import { isAutomaticAnswer } from "../../domain/mail/message.ts";
import { MAILER } from "../../domain/own-export.ts";
import type { App } from "../shared/app.ts";
import { clipped } from "../shared/failures.ts";
import { fileFault } from "../shared/files.ts";
import {
  type Attached,
  type Failure,
  type MailArrival,
  notAnApplication,
  type Origin,
  ownExport,
  partOf,
} from "./arrival.ts";

/** Digital signatures, contact cards and invitations, which mail programs attach by themselves. */
const TRIMMING = /\.(?:p7s|asc|sig|vcf|ics|emz|wmz|mso)$|signature$|vcard$|^text\/calendar$|^image\/svg/i;

interface Enclosed {
  name: string;
  isInBody: boolean;
  bytes(): Uint8Array | Promise<Uint8Array>;
}

const enclosedIn = (attachments: Mail["attachments"]): Enclosed[] =>
  attachments.filter(({ name, type }) => !TRIMMING.test(name) && !TRIMMING.test(type)).map((attachment, i) => ({
    name: clipped(attachment.name.replace(/[\p{Cc}/\\]/gu, "_"), 200) || `attachment ${i + 1}`,
    isInBody: attachment.isInBody,
    bytes: () => Buffer.from(attachment.base64, "base64"),
  }));

/**
 * A message with its attachments, and before it each message that is attached to it.
 * @throws {DocumentError | ToolError} when the message itself cannot be read, or is no application.
 */
export async function* mailArrivals(
  bytes: Uint8Array,
  { app, origin, depth = 0 }: { app: App; origin: Origin; depth?: number },
): AsyncGenerator<MailArrival | Failure> {
  enforce("mailNesting", depth);
  const { attachments: files, ...message } = await app.reader.readMail(bytes);
  if (message.headers["x-mailer"] === MAILER) throw ownExport();
  if (isAutomaticAnswer(message)) throw notAnApplication();
  const enclosed = enclosedIn(files), direct = enclosed.length, attachments: (Attached | Failure)[] = [];
  let [isWrapper, unpacked] = [false, 0];
  // The loop also visits the entries that an archive adds.
  for (const [i, { name, isInBody, bytes: open }] of enclosed.entries()) {
    const part = partOf(origin, { name, number: i + 1 });
    try {
      const bytes = await open(), format = sniffFormat(bytes, name);
      if (format === "image" && isInBody) attachments.push({ ...part, bytes, isPicture: true, isInBody });
      else if (FORMATS[format].holds === "mail") {
        isWrapper = true;
        yield* mailArrivals(bytes, { app, origin: part, depth: depth + 1 });
      } else if (format === "zip" && i < direct) {
        const entries = await Array.fromAsync(archiveEntries(bytes));
        enforce("mailParts", enclosed.length + entries.length);
        enforce("unpackedBytes", unpacked += entries.reduce((sum, { size }) => sum + size, 0));
        enclosed.push(...entries.map((entry) => ({ ...entry, name: `${name}/${clipped(entry.name, 200)}`, isInBody })));
      } else {
        app.folder.checkAllowed(name);
        attachments.push({ ...part, bytes, isPicture: format === "image", isInBody });
      }
    } catch (error) {
      attachments.push({ ...part, fault: fileFault(error) });
    }
  }
  yield { ...origin, message, attachments, isWrapper };
}
