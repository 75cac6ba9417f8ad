import assert from "node:assert/strict";
import { makeCertificate, REMOTE_HOST } from "../support/certificate.ts";
import { findProgram, runProgram } from "../support/programs.ts";
import { startMailServer } from "../support/receivers.ts";

const LOG_IN = `
  import { describeMailFault, smtpTransport } from "${
  import.meta.resolve("../../src/features/notifications/email.ts")
}";
  console.log(await (await smtpTransport(Deno.args[0])).verify().then(() => "ok", describeMailFault));
  Deno.exit();`;

for (const deno of [Deno.execPath(), findProgram("deno-2.5")]) {
  Deno.test(`off loopback, mail is encrypted and verified unless the URL says otherwise, on ${deno.split("/").at(-1)}`, async () => {
    await using certificate = await makeCertificate(`IP:${REMOTE_HOST},DNS:localhost`);
    await using plain = await startMailServer({ password: "secret" });
    await using upgrading = await startMailServer({ password: "secret", tls: certificate });
    await using secure = await startMailServer({ password: "secret", tls: certificate, secure: true });
    const finding = (server, { host = REMOTE_HOST, query = "", env = {} } = {}) => {
      const url = server.url.replace("127.0.0.1", `talent:secret@${host}`) + query;
      return runProgram(deno, { args: ["eval", LOG_IN, url], env });
    };
    const trusting = { env: { DENO_CERT: certificate.authority } };

    assert.match(await finding(plain), /offers no encryption.*requireTLS=false/);
    for (const server of [upgrading, secure]) assert.match(await finding(server), /certificate.*DENO_CERT/);
    assert.deepEqual([plain, upgrading, secure].flatMap(({ logins }) => logins), []);

    assert.match(await finding(plain, { query: "?requireTLS=false" }), /^ok/);
    assert.match(await finding(upgrading, trusting), /^ok/);
    assert.match(await finding(secure, { ...trusting, host: "localhost" }), /^ok/);
    assert.match(await finding(secure, { query: "?tls.rejectUnauthorized=false" }), /^ok/);
    assert.deepEqual([...upgrading.logins, ...secure.logins], ["encrypted", "encrypted", "encrypted"]);
  });
}
