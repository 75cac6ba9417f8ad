/** A package that loads on first use can break in the bundle alone, so each is used once in the installed build. */
import assert from "node:assert/strict";
import { join } from "node:path";
import * as sheetJs from "@e965/xlsx";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { startDovecot } from "../support/dovecot.ts";
import { makeDoc, makeDocx, makeOdt, makePdf, makeXlsx, makeZip } from "../support/files.ts";
import { makeMsg } from "../support/mail.ts";
import { names, nurse } from "../support/people.ts";
import { install, newUser, scratchFolder } from "../support/shipped.ts";
import { callsOn } from "../support/talent.ts";

const workbook = (bookType) => (name) =>
  sheetJs.write(sheetJs.utils.book_new(sheetJs.utils.aoa_to_sheet([["Name"], [name]])), { bookType, type: "buffer" });

const FILES = {
  docx: makeDocx,
  doc: (name) => makeDoc(`${name}\r`),
  odt: (name) => makeOdt(`<text:p>${name}</text:p>`),
  html: (name) => `<style>.x{display:none}</style><p class=x>Bo Lind<p>${name}`,
  mht: (name) =>
    `MIME-Version: 1.0\nContent-Type: multipart/related; boundary=b\n\n--b\nContent-Type: text/html\n\n<p>${name}\n--b--`,
  md: (name) => `# ${name}`,
  json: (name) => JSON.stringify({ basics: { name } }),
  pages: (name) => makeZip({ "Index.zip": "x", "QuickLook/Preview.pdf": makePdf(name) }),
  eml: (name) => `From: a@example.com\nMessage-ID: <1@example.com>\n\n${nurse(name)}`,
  msg: (name) => makeMsg({ subject: "CV", body: nurse(name) }),
  zip: (name) => makeZip({ "a.txt": name }),
  csv: (name) => Buffer.from(`Name,Town\n${name},Köln\n`, "latin1"),
  xlsx: (name) => makeXlsx([["Name"], [name]]),
  xls: workbook("xls"),
  ods: workbook("ods"),
};

Deno.test("the installed build reads every format, and a mailbox", async () => {
  await using scratch = await scratchFolder();
  const client = new Client({ name: "test-client", version: "1.0.0" });
  await using mailbox = await startDovecot();
  const env = {
    ...await newUser(join(scratch.path, "home"), Deno.env.get("PATH")),
    TALENT_LOG_LEVEL: "warn",
    TALENT_MAILBOX_URL: mailbox.url(),
  };
  await client.connect(new StdioClientTransport({ command: await install(scratch.path), args: ["--stdio"], env }));
  try {
    const { call } = callsOn(client);
    for (const [extension, make] of Object.entries(FILES)) {
      const name = `Ada Van${extension}`;
      const documents = [{ filename: `a.${extension}`, base64: Buffer.from(make(name)).toString("base64") }];
      const { results: [{ candidateId, message }] } = await call("import_candidates", { documents });
      assert.ok(candidateId, `${extension}: ${message}`);
      assert.equal((await call("get_candidate", { candidateId })).candidate.name, name);
    }
    await mailbox.deliver(Buffer.from(FILES.eml("Ada Vanimap")));
    assert.equal((await call("check_mailbox")).waiting, 1);
    // So many are parsed in a thread, whose script is an entry of its own.
    const documents = names(45).map((name) => ({ filename: `${name}.txt`, text: nurse(name) }));
    assert.equal((await call("import_candidates", { documents })).counts.imported, 45);
  } finally {
    await client.close();
  }
});
