import { connect } from "node:tls";
import { isLoopback } from "../../toolkit/loopback.ts";
import { type Channel, DELIVERY_TIMEOUT_MS, DeliveryError, headline } from "./channel.ts";

/** RFC 5321, 4.5.3.2.6. A server may be delivering the message meanwhile, so giving up sooner sends it twice. */
const ANSWER_TIMEOUT_MS = 10 * 60_000;

interface Address {
  secure?: boolean;
  host?: string;
  port?: number | string;
  tls?: object;
}

/** On Deno 2.5, which Deno Deploy runs, TLS never starts on a socket that may choose among a name's addresses. */
function getSocket({ secure, host, port = 465, tls }: Address, done: (error: Error | null, socket?: object) => void) {
  if (!secure) return done(null);
  const options = {
    host,
    port: Number(port),
    autoSelectFamily: false,
    ...!/^[\d.]+$|:/.test(host!) && { servername: host },
    ...tls,
  };
  const late = setTimeout(() => socket.destroy(new Error("Connection timeout")), DELIVERY_TIMEOUT_MS);
  const failed = (error: Error) => (clearTimeout(late), done(error));
  const socket = connect(options, () => {
    clearTimeout(late);
    done(null, { connection: socket.off("error", failed), secured: true });
  }).once("error", failed);
}

/** Off loopback it encrypts and verifies. Options in the URL's query, such as `?requireTLS=false`, replace ours. */
export async function smtpTransport(url: string, { answerTimeoutMs = ANSWER_TIMEOUT_MS } = {}) {
  const { default: nodemailer } = await import("nodemailer");
  const { hostname, searchParams } = new URL(url);
  return nodemailer.createTransport({
    url,
    requireTLS: !isLoopback(hostname.toLowerCase()) && searchParams.get("ignoreTLS") !== "true",
    connectionTimeout: DELIVERY_TIMEOUT_MS,
    greetingTimeout: DELIVERY_TIMEOUT_MS,
    socketTimeout: answerTimeoutMs,
    getSocket,
  });
}

/** The cause and the cure, in words that hold no address and nothing that the server said. */
export function describeMailFault(error: unknown): string {
  const { code = "unknown", responseCode, message } = error as Error & { code?: string; responseCode?: number };
  if (code === "EAUTH") return "The mail server refused the login. Correct the user and password in NOTIFY_SMTP_URL.";
  // "write UNKNOWN" is all that Deno 2.5 says of a handshake that failed after STARTTLS.
  if (!responseCode && /certificate|^write UNKNOWN/i.test(message)) {
    return "The mail server's certificate has expired, is for another name, or is not trusted here. For a private " +
      "authority, set DENO_CERT to its certificate's file.";
  }
  if (code === "ETLS" && responseCode) {
    return "The mail server offers no encryption, so nothing was sent to it. Use smtps://, or, on a network that you " +
      "trust, add ?requireTLS=false to NOTIFY_SMTP_URL.";
  }
  if (responseCode || code === "EENVELOPE") {
    return `The mail server did not take the message (${responseCode ?? code}).`;
  }
  return `The mail server cannot be reached (${code}). Port 465 takes smtps://, and 587 takes smtp://.`;
}

export function emailChannel(to: string, { url, from }: { url: string; from: string }): Channel {
  return {
    destination: to,
    async deliver(notice) {
      const transport = await smtpTransport(url);
      try {
        await transport.sendMail({
          from,
          to,
          // Mail systems drop a second message with the same id.
          messageId: `<${notice.idempotencyKey}@talent-mcp>`,
          subject: headline(notice),
          text: `${headline(notice)}.\n\nCandidate: ${notice.candidateId}\nJob: ${notice.jobId}\n\n` +
            "Ask your agent for the evidence behind this score. A score decides nothing by itself.\n",
        });
      } catch (error) {
        throw new DeliveryError(describeMailFault(error));
      } finally {
        transport.close();
      }
    },
  };
}
