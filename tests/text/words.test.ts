import assert from "node:assert/strict";
import * as fc from "fast-check";
import { ByLetters, letterKey } from "../../src/domain/resume/wording.ts";
import { fold, slug } from "../../src/domain/text/fold.ts";
import { PhraseIndex } from "../../src/domain/text/phrase-index.ts";
import { stem } from "../../src/domain/text/stem.ts";
import { WordScan } from "../../src/domain/text/word-scan.ts";
import { Lexicon, WordCursor, wordsOf } from "../../src/domain/text/words.ts";

const textsOf = (text) => wordsOf(text).map((word) => word.text);

Deno.test("folding drops case, accents, ligatures, width and invisible characters", () => {
  assert.equal(
    fold("Œuvre ﬁnale à Łódź, STRAẞE, ＳＱＬ, hy\u00adphen, Zoe\u0308"),
    "oeuvre finale a lodz, strasse, sql, hyphen, zoe",
  );
  assert.equal(fold("한국어 护士"), "한국어 护士");
});

Deno.test("a slug keeps apart names that differ only in signs", () => {
  assert.deepEqual(["C", "C++", "C#", ".NET", "Security+", "R&D", "Driver's licence"].map(slug), [
    "c",
    "cpp",
    "csharp",
    "dotnet",
    "security-plus",
    "r-and-d",
    "drivers-licence",
  ]);
});

Deno.test("names with signs stay whole, and each ideograph is a word", () => {
  assert.deepEqual(textsOf("C++/C#, .NET and Node.js. Next: 护士RN"), [
    "c++",
    "c#",
    ".net",
    "and",
    "node.js",
    "next",
    "护",
    "士",
    "rn",
  ]);
});

Deno.test("a word's offsets point into the text as given", () => {
  const text = "😀 Oﬃce  Mü\u00adller";
  assert.deepEqual(wordsOf(text).map(({ start, end }) => text.slice(start, end)), ["Oﬃce", "Mü\u00adller"]);
});

Deno.test("the forms of a verb share a stem, which the job's name does not", () => {
  for (
    const forms of [
      "manage managed managing management",
      "plan plans planned planning",
      "organise organized organization",
      "supply supplies supplied",
    ]
  ) {
    assert.equal(new Set(forms.split(" ").map(stem)).size, 1, forms);
  }
  assert.notEqual(stem("manager"), stem("manage"));
  assert.deepEqual(["analysis", "bus", "string", "c++"].map(stem), ["analysis", "bus", "string", "c++"]);
});

Deno.test("a phrase is found whatever its case, accents and plural", () => {
  const scan = new WordScan(), index = new PhraseIndex();
  for (const phrase of ["care plan", "policy", "process", "cache", "tax", "café & bar"]) {
    index.add(scan.read(phrase), phrase);
  }
  const found = ["CARE PLANS", "policies", "processes", "caches", "taxes", "Cafe and Bar", "care", "car plan"]
    .map((text) => index.get(scan.read(text)));
  assert.deepEqual(found, ["care plan", "policy", "process", "cache", "tax", "café & bar", undefined, undefined]);
});

Deno.test("a growing index agrees with a map", async () => {
  const phrase = fc.array(fc.stringMatching(/^[a-d]{1,4}$/), { minLength: 1, maxLength: 3 }).map((words) =>
    words.join(" ")
  );
  await fc.assert(
    fc.property(fc.uniqueArray(phrase, { maxLength: 300, size: "max" }), fc.array(phrase), (added, asked) => {
      const scan = new WordScan(), index = new PhraseIndex();
      for (const text of added) index.add(scan.read(text), text);
      for (const text of [...added, ...asked]) {
        assert.equal(index.get(scan.read(text)), added.includes(text) ? text : undefined);
      }
    }),
    { seed: 11, numRuns: 40 },
  );
});

Deno.test("a lexicon gives each word its own answer, however many words came before", () => {
  const lexicon = new Lexicon((word) => word);
  const lookUp = (text) => {
    const found = [];
    for (const cursor = new WordCursor(text); cursor.next();) found.push(lexicon.at(cursor));
    return found;
  };
  // More words than it has room for, which differ only at their start, middle or end, and pass its longest.
  const stems = Array.from({ length: 9000 }, (_, number) => number.toString(36));
  const many = stems.flatMap((stem) => [stem, `${stem}aaaaaaaaaaaa`, `aaaaa${stem}aaaaa`, `${stem}aaaaaaaaaaaaaaa`]);
  for (const text of [many.join(" "), many.join(", ").toUpperCase()]) assert.deepEqual(lookUp(text), many);
  assert.deepEqual(
    lookUp("C c# C++ Node.JS node Zoë zo ICU’s ＩＣＵ 護士"),
    ["c", "c#", "c++", "node.js", "node", "zoe", "zo", "icu", "s", "icu", "護", "士"],
  );
});

Deno.test("a table by letters agrees with a map of letter keys", () => {
  const text = fc.string({ unit: fc.constantFrom(..."abAB éÉe:1@[`{ß与"), maxLength: 5 });
  fc.assert(
    fc.property(fc.array(text, { maxLength: 60, size: "max" }), fc.array(text), (added, asked) => {
      const rows = added.map((one, i) => [one, i]), table = new ByLetters(rows);
      const map = new Map(rows.map(([one, i]) => [letterKey(one), i]));
      for (const one of [...added, ...asked]) assert.equal(table.get(one), map.get(letterKey(one)));
    }),
    { seed: 12, numRuns: 200 },
  );
});
