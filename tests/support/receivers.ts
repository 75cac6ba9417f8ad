import { setTimeout as sleep } from "node:timers/promises";

/** Waits until `holds` gives something, and gives that. */
export async function until(holds, describe = () => String(holds)) {
  for (const deadline = Date.now() + 90_000; Date.now() < deadline; await sleep(40)) {
    const value = await holds();
    if (value) return value;
  }
  throw new Error(`This never came true: ${describe()}`);
}

/** An HTTP server on loopback that keeps what it is sent. Set `answer` to change how it replies. */
export function startReceiver(answer = (_request) => new Response("ok")) {
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (incoming) => {
    const body = await incoming.text();
    const request = { path: new URL(incoming.url).pathname, headers: incoming.headers, body, json: JSON.parse(body) };
    receiver.requests.push(request);
    const response = await receiver.answer(request);
    if (response.ok) receiver.taken.push(request);
    return response;
  });
  const receiver = {
    url: `http://127.0.0.1:${server.addr.port}`,
    requests: [],
    taken: [],
    answer,
    [Symbol.asyncDispose]: () => server.shutdown(),
  };
  return receiver;
}

export const WEBHOOK_SECRET = "a secret for tests";

export const webhookSettings = ({ url }) => ({
  NOTIFY_WEBHOOK_URL: `${url}/hook`,
  NOTIFY_WEBHOOK_SECRET: WEBHOOK_SECRET,
});

/**
 * A real SMTP server on loopback. It turns down the addresses in `refused` for now, as a full mailbox does, and those
 * in `unknownUsers` for good. It awaits `hooks.connect` before its greeting, and `hooks.data` before it accepts.
 */
export async function startMailServer(
  { port = 0, password = "", tls = undefined, secure = false, answerAfterMs = 0 } = {},
) {
  const { SMTPServer } = await import("smtp-server");
  const [messages, refused, unknownUsers, logins, hooks] = [[], new Set(), new Set(), [], {}];
  const refusal = (responseCode) => Object.assign(new Error("Not taken"), { responseCode });
  const server = new SMTPServer({
    ...tls ? { key: tls.key, cert: tls.cert, secure } : { disabledCommands: ["STARTTLS"] },
    disableReverseLookup: true,
    authOptional: !password,
    allowInsecureAuth: true,
    closeTimeout: 100,
    onAuth(given, session, done) {
      logins.push(session.secure ? "encrypted" : "plain");
      done(given.password === password ? null : new Error("No"), { user: given.username });
    },
    onConnect: (_, done) => Promise.resolve(hooks.connect?.()).then(() => done()),
    onRcptTo: ({ address }, _, done) =>
      done(refused.has(address) ? refusal(452) : unknownUsers.has(address) ? refusal(550) : undefined),
    async onData(stream, { envelope }, done) {
      const chunks = await Array.fromAsync(stream).catch(() => undefined);
      if (!chunks) return done(new Error("The sender broke off."));
      const raw = Buffer.concat(chunks).toString();
      const head = raw.slice(0, raw.indexOf("\r\n\r\n")).replace(/\r\n[ \t]/g, " ").split("\r\n");
      const headers = new Headers(
        head.map((line) => [line.slice(0, line.indexOf(":")), line.slice(line.indexOf(":") + 1)]),
      );
      messages.push({ to: envelope.rcptTo.map(({ address }) => address), headers, raw });
      await hooks.data?.();
      await sleep(answerAfterMs);
      done();
    },
  });
  // A sender that is killed drops its connection.
  server.on("error", () => {});
  await new Promise((resolve) => server.listen(port, "127.0.0.1", resolve));
  const url = `${secure ? "smtps" : "smtp"}://127.0.0.1:${server.server.address().port}`;
  return {
    url,
    messages,
    refused,
    unknownUsers,
    logins,
    hooks,
    hangUp: () => server.connections.forEach((connection) => connection.close()),
    [Symbol.asyncDispose]: () => new Promise((resolve) => server.close(resolve)),
  };
}

export const mailSettings = ({ url }, to = "recruiter@example.com") => ({
  NOTIFY_SMTP_URL: url,
  NOTIFY_EMAIL_FROM: "talent@example.com",
  NOTIFY_EMAIL_TO: to,
});

export const letterSettings = ({ url }) => ({
  NOTIFY_SMTP_URL: url,
  TALENT_MAIL_FROM: "Alder Hiring <hiring@example.com>",
});
