import { type Channel, DELIVERY_TIMEOUT_MS, DeliveryError, headline } from "./channel.ts";

/** Options in the URL's query, such as `?requireTLS=true`, reach the SMTP client. */
export async function smtpTransport(url: string) {
  const { default: nodemailer } = await import("nodemailer");
  return nodemailer.createTransport({
    url,
    connectionTimeout: DELIVERY_TIMEOUT_MS,
    greetingTimeout: DELIVERY_TIMEOUT_MS,
    socketTimeout: DELIVERY_TIMEOUT_MS,
  });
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
        const { code = "unknown", responseCode } = error as { code?: string; responseCode?: number };
        throw new DeliveryError(`The mail server did not take the message (${responseCode ?? code}).`);
      } finally {
        transport.close();
      }
    },
  };
}
