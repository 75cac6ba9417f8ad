import assert from "node:assert/strict";
import { archiveEntries } from "../../src/documents/archive.ts";
import { makeZip } from "../support/files.ts";
import { assertRefused } from "../support/reading.ts";

const list = (archive: string | Uint8Array) => Array.fromAsync(archiveEntries(archive));

/** Changes the directory's record of the first entry. */
function tampered(zip: Uint8Array, change: (record: DataView) => void): Uint8Array {
  change(new DataView(zip.buffer, new DataView(zip.buffer).getUint32(zip.length - 6, true)));
  return zip;
}

Deno.test("entries come in name order without junk, from bytes or from disk", async () => {
  const zip = makeZip({
    "b/zoë.txt": "Zoë",
    "a.txt": "Ada",
    "b/": "",
    "__MACOSX/._a.txt": "x",
    "b/.DS_Store": "x",
    "~$a.docx": "x",
  });
  const path = await Deno.makeTempFile();
  await Deno.writeFile(path, zip);
  for (const archive of [zip, path]) {
    const files = await Promise.all(
      (await list(archive)).map(async ({ name, bytes }) => [name, new TextDecoder().decode(await bytes())]),
    );
    assert.deepEqual(files, [["a.txt", "Ada"], ["b/zoë.txt", "Zoë"]]);
  }
  await Deno.remove(path);
});

Deno.test("a bad entry fails alone, with its cause", async () => {
  const faults: [(record: DataView) => void, string, RegExp][] = [
    [(record) => record.setUint16(8, 1, true), "encrypted", /password/],
    [(record) => record.setUint16(10, 14, true), "unsupported", /Unpack it/],
    [(record) => record.setUint32(16, 0, true), "damaged", /damaged/],
    [(record) => record.setUint32(24, 2 ** 31, true), "too_large", /25 MB/],
    [(record) => record.setUint32(24, 2000, true), "damaged", /damaged/],
  ];
  for (const [change, reason, message] of faults) {
    const [bad, good] = await list(tampered(makeZip({ "a.txt": "a".repeat(1e6), "b.txt": "Bo" }), change));
    await assertRefused(bad.bytes(), [reason, message]);
    assert.equal((await good.bytes()).length, 2);
  }
});

Deno.test("an archive that is cut short, or has too many files, is refused", async () => {
  await assertRefused(list(makeZip({ "a.txt": "Ada" }).slice(0, -10)), ["damaged", /incomplete/]);
  const files = Object.fromEntries(Array.from({ length: 20_001 }, (_, index) => [`${index}.txt`, ""]));
  await assertRefused(list(makeZip(files)), ["too_large", /20,000 files/]);
});
