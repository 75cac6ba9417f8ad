/** A mailbox over IMAP. It is opened with EXAMINE and read with BODY.PEEK, so nothing in it can change. */
import type { ImapFlow } from "imapflow";
import { isLoopback } from "../../../toolkit/loopback.ts";
import { ToolError } from "../../../toolkit/tool-error.ts";
import type { MailboxSettings } from "../../shared/app.ts";

export interface Listed {
  uid: number;
  /** ISO 8601, in UTC. */
  receivedAt: string;
}

const CONNECT_MS = 15_000, SILENCE_MS = 60_000;

/** The mailbox as it may be shown: without its password. */
export const nameOfMailbox = ({ user, host, folder }: MailboxSettings): string => `${folder} of ${user} at ${host}`;

/** In our own words, because a server's may repeat what it was sent. */
function mailboxFault(cause: unknown, { host }: MailboxSettings): ToolError {
  const { authenticationFailed, mailboxMissing, tlsFailed, code = "", message = "" } = cause as Record<string, string>;
  if (authenticationFailed) {
    const advice = "Check the user and the password in TALENT_MAILBOX_URL: most providers want an app password.";
    return new ToolError("MAILBOX_REFUSED", `${host} refused the login. ${advice}`);
  }
  if (mailboxMissing) {
    return new ToolError("MAILBOX_REFUSED", `${host} has no such folder. Check its name in TALENT_MAILBOX_URL.`);
  }
  const reason = /cert|issuer/i.test(`${code} ${message}`)
    ? "has a certificate that cannot be verified. Check the host's name, or give a private authority in DENO_CERT."
    : tlsFailed
    ? "offers no encryption on this port, so the password was not sent. Use imaps:// in TALENT_MAILBOX_URL."
    : "cannot be reached, or broke off. Check the network and TALENT_MAILBOX_URL; no message is lost.";
  return new ToolError("MAILBOX_UNAVAILABLE", `${host} ${reason}`);
}

export class Imap implements AsyncDisposable {
  private constructor(private readonly client: ImapFlow, private readonly settings: MailboxSettings) {}

  /** When this changes, the server has numbered the messages afresh. */
  uidValidity = "";
  count = 0;

  /** @throws {ToolError} `MAILBOX_REFUSED` or `MAILBOX_UNAVAILABLE`, as every method does. */
  static async open(settings: MailboxSettings): Promise<Imap> {
    const { ImapFlow } = await import("imapflow"), { host, port, isTls, user, password, folder } = settings;
    const client = new ImapFlow({
      host,
      port,
      secure: isTls,
      doSTARTTLS: isTls ? undefined : !isLoopback(host),
      auth: { user, pass: password },
      logger: false,
      disableAutoIdle: true,
      connectionTimeout: CONNECT_MS,
      greetingTimeout: CONNECT_MS,
      socketTimeout: SILENCE_MS,
    });
    // The command under way fails too. Unheard, this event would end the process.
    client.on("error", () => {});
    const imap = new Imap(client, settings);
    const { uidValidity, exists } = await imap.#ask(async () => {
      await client.connect();
      return await client.mailboxOpen(folder, { readOnly: true });
    });
    return Object.assign(imap, { uidValidity: String(uidValidity), count: exists });
  }

  /** Oldest first. */
  async after(lastUid: number): Promise<Listed[]> {
    if (this.count === 0) return [];
    const query = { uid: true, internalDate: true };
    const found = await this.#ask(() => this.client.fetchAll(`${lastUid + 1}:*`, query, { uid: true }));
    // A range that ends in * always holds the last message.
    return found.filter(({ uid }) => uid > lastUid).sort((a, b) => a.uid - b.uid).map((
      { uid, internalDate },
    ) => ({ uid, receivedAt: new Date(new Date(internalDate ?? "").getTime() || Date.now()).toISOString() }));
  }

  /** Up to so many bytes of a message. Nothing, if someone has deleted or moved it since it was listed. */
  async read(uid: number, maxLength: number): Promise<Uint8Array | undefined> {
    const found = await this.#ask(() => this.client.fetchOne(String(uid), { source: { maxLength } }, { uid: true }));
    return found ? found.source : undefined;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.client.logout().catch(() => {});
    this.client.close();
  }

  async #ask<Answer>(command: () => Promise<Answer>): Promise<Answer> {
    try {
      const answer = await command();
      // On a closed connection the library answers that there is no such message.
      if (!this.client.usable) throw new Error("closed");
      return answer;
    } catch (cause) {
      this.client.close();
      throw mailboxFault(cause, this.settings);
    }
  }
}
