import { createHmac } from "node:crypto";
import { type Channel, DELIVERY_TIMEOUT_MS, DeliveryError, headline, type Notice } from "./channel.ts";

/** Chat clients read markup in a message: `<!channel>` would ring everyone, and `[a](b)` would be a link. */
const inert = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll("](", "] (");

/** Slack shows `text`, Teams shows the card, and a program reads `match`. */
function payload(notice: Notice): string {
  const text = inert(headline(notice));
  const card = { type: "AdaptiveCard", version: "1.4", body: [{ type: "TextBlock", text, wrap: true }] };
  return JSON.stringify({
    type: "message",
    text,
    mrkdwn: false,
    unfurl_links: false,
    attachments: [{ contentType: "application/vnd.microsoft.card.adaptive", content: card }],
    match: notice,
  });
}

/** RFC 9110, 10.2.3: seconds, or a date. */
function retryAfterMs({ headers }: Response): number | undefined {
  const value = headers.get("retry-after") ?? "";
  const ms = /^[\d.]+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(ms, 0);
}

/** With a secret it signs as Standard Webhooks does: HMAC-SHA256 over `id.timestamp.body`. Slack and Teams take none. */
export function webhookChannel({ url, secret }: { url: string; secret?: string }): Channel {
  const key = secret?.startsWith("whsec_") ? Buffer.from(secret.slice("whsec_".length), "base64") : secret;
  return {
    destination: "webhook",
    async deliver(notice) {
      const [id, timestamp, body] = [notice.idempotencyKey, String(Math.floor(Date.now() / 1000)), payload(notice)];
      const response = await fetch(url, {
        method: "POST",
        // A redirect would send a person's name somewhere that the operator never set.
        redirect: "manual",
        signal: AbortSignal.timeout(DELIVERY_TIMEOUT_MS),
        headers: {
          "content-type": "application/json",
          "idempotency-key": id,
          "webhook-id": id,
          "webhook-timestamp": timestamp,
          ...key &&
            {
              "webhook-signature": `v1,${
                createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64")
              }`,
            },
        },
        body,
      }).catch(() => {
        throw new DeliveryError("The webhook could not be reached.");
      });
      await response.body?.cancel();
      if (!response.ok) {
        throw new DeliveryError(`The webhook answered with HTTP ${response.status}.`, retryAfterMs(response));
      }
    },
  };
}
