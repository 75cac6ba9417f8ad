import assert from "node:assert/strict";
import { batchesOf } from "../../src/web/batches.ts";
import { names } from "../support/people.ts";

const MB = 1024 * 1024;
const listed = (paths, size = 1000) => paths.map((path) => ({ file: path, size }));
const lengths = (files) => batchesOf(files, 24 * MB).map(({ length }) => length);
const scans = (count, size) => listed(Array.from({ length: count }, (_, i) => `scan${i}.pdf`), size);

Deno.test("a letter is sent with its resume, however the two are named, and every file once", () => {
  const ways = [
    (name) => [`Cover letter - ${name}.docx`, `Resume - ${name}.pdf`],
    (name) => [`letters/${name.replace(" ", "")}.docx`, `cvs/${name.split(" ").reverse().join("_")}_CV.pdf`],
    (name) => [`May/${name}/letter.docx`, `May/${name}/resume.pdf`],
    (_, i) => [`letter-${i}.pdf`, `resume-${i}.pdf`],
  ];
  for (const way of ways) {
    const pairs = names(170).map(way), paths = pairs.flat().sort();
    const batches = batchesOf(listed(paths), Infinity).map((batch) => batch.map(({ file }) => file));
    assert.deepEqual(batches.flat().sort(), paths);
    assert.ok(batches.every(({ length }) => length <= 100));
    assert.deepEqual(pairs.filter((pair) => !batches.some((batch) => pair.every((path) => batch.includes(path)))), []);
  }
});

Deno.test("batches are of even length, and a file that is too large for one goes alone", () => {
  assert.deepEqual(lengths([]), []);
  assert.deepEqual(lengths(scans(100)), [100]);
  assert.deepEqual(lengths(scans(102)), [51, 51]);
  assert.deepEqual(lengths(scans(5, 10 * MB)), [2, 2, 1]);
  assert.deepEqual(lengths(scans(2, 90 * MB)), [1, 1]);
});
