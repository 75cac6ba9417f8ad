import { isSafeToTrust } from "../../toolkit/loopback.ts";
import { IssuerUnavailable, TokenVerifier } from "../mcp/oauth.ts";
import type { Settings } from "../settings.ts";
import { Imap, nameOfMailbox } from "../../features/intake/mailbox/imap.ts";
import { DELIVERY_TIMEOUT_MS } from "../../features/notifications/channel.ts";
import { describeMailFault, smtpTransport } from "../../features/notifications/email.ts";
import { type Finding, ok, problem } from "./doctor-finding.ts";
import { counted } from "./terminal.ts";

/** Checking it takes the server's own way to the issuer's metadata and keys, and then fails for want of a signature. */
const UNSIGNED_TOKEN = `${Buffer.from('{"alg":"RS256","kid":"doctor"}').toString("base64url")}.e30.`;

export async function checkIssuer(
  { authIssuer: issuer, authAudiences, publicUrl, signingKeys }: Settings,
): Promise<Finding> {
  if (!issuer && !publicUrl) return ok("Not set. Only --http needs one.");
  const missing = Object.entries({
    TALENT_AUTH_ISSUER: issuer,
    TALENT_PUBLIC_URL: publicUrl,
    TALENT_HANDLE_SIGNING_KEY: signingKeys[0],
  }).filter(([, value]) => !value).map(([name]) => name);
  if (!issuer || !publicUrl || missing.length > 0) {
    return problem("--http would refuse to start.", `Set ${missing.join(" and ")}.`);
  }
  if (!URL.canParse(issuer) || !isSafeToTrust(new URL(issuer))) {
    return problem(`${issuer} is not an https URL.`, "Correct TALENT_AUTH_ISSUER. Plain http is only for loopback.");
  }
  const audiences = authAudiences ?? [publicUrl];
  const refusal = await new TokenVerifier({ issuer, audiences }).verify(UNSIGNED_TOKEN).catch((error) => error);
  if (!(refusal instanceof IssuerUnavailable)) {
    return ok(`${issuer} publishes its keys. Tokens must be for ${audiences.join(" or ")}`);
  }
  return problem(
    `Tokens from ${issuer} cannot be checked, because ${refusal.message}.`,
    "Check that it is running, and that TALENT_AUTH_ISSUER equals the iss claim of its tokens.",
  );
}

/** Asks for the host's front page, since any request to the hook itself might post a message. Its path is a secret. */
export async function checkWebhook({ channels: { webhook } }: Settings): Promise<Finding> {
  if (!webhook) return ok("Not set.");
  if (!URL.canParse(webhook.url)) return problem("Its address is not a URL.", "Correct NOTIFY_WEBHOOK_URL.");
  const { origin } = new URL(webhook.url);
  try {
    const signal = AbortSignal.timeout(DELIVERY_TIMEOUT_MS);
    await (await fetch(origin, { method: "HEAD", redirect: "manual", signal })).body?.cancel();
    return ok(`${origin} answers. Nothing was posted.`);
  } catch {
    return problem(
      `${origin} cannot be reached.`,
      "Check NOTIFY_WEBHOOK_URL, the network, and the host's certificate.",
    );
  }
}

export async function checkEmail({ channels }: Settings): Promise<Finding> {
  const email = channels.email ?? channels.letters;
  if (!email) return ok("Not set.");
  const { host } = new URL(email.url);
  const transport = await smtpTransport(email.url, { answerTimeoutMs: DELIVERY_TIMEOUT_MS });
  try {
    await transport.verify();
    return ok(`${host} accepts the connection. Nothing was sent.`);
  } catch (error) {
    const [cause, remedy = "Check NOTIFY_SMTP_URL."] = describeMailFault(error).split(/(?<=\.) /);
    return problem(`${host}: ${cause}`, remedy);
  } finally {
    transport.close();
  }
}

export async function checkMailbox({ mailbox }: Settings): Promise<Finding> {
  if (!mailbox) return ok("Not set.");
  try {
    await using imap = await Imap.open(mailbox);
    return ok(`${nameOfMailbox(mailbox)} holds ${counted(imap.count, "message")}. None was read.`);
  } catch (error) {
    const [cause, remedy] = (error as Error).message.split(/(?<=\.) /);
    return problem(cause!, remedy!);
  }
}
