import assert from "node:assert/strict";
import { inReadingOrder } from "../../src/documents/layout/reading-order.ts";
import { withAccentsPlaced, withDrawnUnderscores } from "../../src/documents/pdf/tex-marks.ts";

/** Every letter is half as wide as it is high. */
const word = (text, left, { baseline = 100, size = 10, space = "inferred" } = {}) => (
  { text, left, right: left + text.length * size / 2, baseline, size, bold: false, space }
);
const column = (left, lines) => lines.map(([text, baseline, size]) => word(text, left, { baseline, size }));
const linesOf = (words) => inReadingOrder([{ words, height: 800 }]).map(({ text }) => text).filter(Boolean);
const textsOf = (words) => words.map(({ text }) => text);

Deno.test("spread letters and digits are rejoined at any spacing, also where kerning pulls some together", () => {
  const text = "WAVERLY AVENUE | MAY 2019 - 2021";
  for (const tracking of [1.2, 1.8, 3, 5]) {
    for (const wordSpace of ["typed", "inferred"]) {
      let left = 50;
      const letters = [...text].flatMap((letter, at) => {
        left += 5 + tracking - (letter === "V" ? 1 : 0);
        return letter === " " ? [] : word(letter, left, { space: text[at - 1] === " " ? wordSpace : "inferred" });
      });
      assert.deepEqual(linesOf(letters), [text], `${tracking} points, ${wordSpace} spaces`);
    }
  }
});

Deno.test("short words whose letters were set a little apart are still words", () => {
  const pieces = [["workin", 50], ["g", 81], ["i", 89], ["n", 95], ["a", 103], ["clinic", 111]];
  assert.deepEqual(linesOf(pieces.map(([text, left]) => word(text, left, { space: "none" }))), ["working in a clinic"]);
});

Deno.test("one-letter names in a list stay apart", () => {
  assert.deepEqual(linesOf([..."C|R|J"].map((letter, at) => word(letter, 50 + at * 8))), ["C | R | J"]);
});

Deno.test("small type straight after a large name is a cell of its own", () => {
  assert.deepEqual(linesOf([word("Ada Quill", 50, { size: 24 }), word("Staff Nurse", 164)]), [
    "Ada Quill\tStaff Nurse",
  ]);
});

Deno.test("both lines of a name come before the sidebar", () => {
  const sidebar = column(50, [["CONTACT", 60], ["Leeds", 74], ["SKILLS", 88], ["Triage", 102], ["Suturing", 116]]);
  const main = column(250, [["Ada", 66, 28], ["Quill", 96, 28], ["Nurse", 122], ["Alder", 136], ["Ran a ward", 150]]);
  assert.deepEqual(linesOf([...sidebar, ...main]).slice(0, 3), ["Ada", "Quill", "CONTACT"]);
});

Deno.test("in a margin a date wraps before its year, and an open range does not take in the next", () => {
  const wrapped = [word("Nurse", 50), ...column(400, [["May 2019 – Aug", 100], ["2021", 112]])];
  assert.deepEqual(linesOf(wrapped), ["Nurse\tMay 2019 – Aug 2021"]);
  const open = [...column(50, [["2020–", 100], ["2015–20", 112]]), ...column(150, [["Dean", 100], ["Tutor", 112]])];
  assert.deepEqual(linesOf(open), ["2020–\tDean", "2015–20\tTutor"]);
});

Deno.test("an accent drawn on its own goes on the letter beneath it", () => {
  const raised = { baseline: 98 };
  const words = [word("´", 50, raised), word("Elise", 50), word("NUNEZ", 80), word("˜", 90, raised), word("´", 200)];
  assert.deepEqual(textsOf(withAccentsPlaced(words)), ["Élise", "NUÑEZ", "´"]);
});

Deno.test("a short rule in an address is an underscore, and an underline is not", () => {
  const words = [word("Mail", 26), word("ada", 50), word("q@example.com", 69)];
  const underscore = { left: 65.4, right: 68.8, top: 99.4, bottom: 100.2 };
  const underline = { left: 26, right: 134, top: 100.6, bottom: 101.2 };
  assert.deepEqual(textsOf(withDrawnUnderscores(words, [underscore, underline])), ["Mail", "ada_q@example.com"]);
});
