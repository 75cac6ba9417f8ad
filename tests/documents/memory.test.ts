import assert from "node:assert/strict";
import { DocumentReader } from "../../src/documents/reader.ts";
import { pdfBomb } from "../support/bombs.ts";
import { makeDocx, makePdf } from "../support/files.ts";
import { assertRefused, reader, readingTest as test } from "../support/reading.ts";

const TOO_MUCH: [string, RegExp] = ["too_large", /more than the limit of 300 MB of memory/];

/** The most memory, in MB, that this test's child processes held together while `work` ran. */
async function peakOfChildren(work: () => Promise<unknown>): Promise<number> {
  const read = (path: string) => Deno.readTextFile(path).catch(() => "");
  if (Deno.build.os !== "linux") return await work().then(() => 0);
  let peak = 0, done = false;
  const working = work().finally(() => done = true);
  working.catch(() => {});
  while (!done) {
    const children = Deno.readTextFileSync("/proc/thread-self/children").match(/\d+/g) ?? [];
    const sizes = children.map(async (id) => Number(/VmRSS:\s+(\d+)/.exec(await read(`/proc/${id}/status`))?.[1] ?? 0));
    peak = Math.max(peak, (await Promise.all(sizes)).reduce((sum, size) => sum + size / 1024, 0));
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  await working;
  return peak;
}

test("small files that would fill the memory are refused together, and those beside them are read", async () => {
  const bombs = [pdfBomb(" "), pdfBomb("0 0 9 9 re f\n"), pdfBomb(" ")];
  const people = ["Ada Okafor", "Bram Bellini", "Cleo Castell"];
  const peak = await peakOfChildren(() =>
    Promise.all(people.flatMap((name, at) => [
      assertRefused(reader.read(bombs[at]), TOO_MUCH),
      reader.read(at % 2 ? makeDocx(name) : makePdf(name)).then(({ text }) => assert.equal(text, name)),
    ]))
  );
  if (Deno.build.os === "linux") assert.ok(peak > 50 && peak < 400, `${peak} MB`);
});

test("a file that fills the heap, and not WASM memory, is refused too", async () => {
  await assertRefused(reader.read(makeDocx({ xml: `<w:p><w:r><w:t>${"é€ &amp;".repeat(8e6)}</w:t></w:r></w:p>` })), [
    "too_large",
    /more than the limit/,
  ]);
});

test("a page as large as a house is drawn at a scale that fits", async () => {
  const items = [{ draw: "0 g 0 0 90000 90000 re f" }, { text: "Ada Okafor", y: 100, size: 40, grey: 1 }];
  const pdf = makePdf([items], { pageEntries: "/MediaBox[0 0 90000 90000]" });
  assert.equal((await reader.read(pdf)).text, "Ada Okafor");
});

test("cancelling one file costs the one beside it nothing", async () => {
  const pair = new DocumentReader({ concurrency: 1 });
  const cancel = new AbortController();
  const endless = pair.read(pdfBomb("q Q\n"), { signal: cancel.signal }), beside = pair.read(makeDocx("Ada"));
  setTimeout(() => cancel.abort(), 20);
  await assert.rejects(endless, { name: "AbortError" });
  assert.equal((await beside).text, "Ada");
  await pair.close();
});
