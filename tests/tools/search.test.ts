import assert from "node:assert/strict";
import * as fc from "fast-check";
import { engineer, names, nurse, NURSE_ADVERT } from "../support/people.ts";
import { startTalent } from "../support/talent.ts";

const PEOPLE = [
  engineer("Ada Abara", {
    work: "Ran Kubernetes clusters and wrote C++ for night trading.",
    contact: "ada@example.com\nAustin, TX",
  }),
  engineer("Bram Bellini", {
    work: "Ran k8s. Trading by night.",
    more: "Skills\nPython, C, PostgreSQL",
    contact: "b@example.com\nMünchen, Germany",
  }),
  nurse("Cleo Castell", { work: "Wound care and triage at the Café Müller clinic.", since: "Jan 2024" }),
  nurse("Dara Dorsey", { work: "负责重症监护和伤口护理。 R&D liaison." }),
];

async function withPeople(texts = PEOPLE) {
  const talent = await startTalent();
  const ids = await talent.importTexts(texts);
  const who = async (args) => {
    const { candidates } = await talent.call("search_candidates", { pageSize: 100, ...args });
    return candidates.map(({ id }) => ids.indexOf(id)).sort((a, b) => a - b);
  };
  return Object.assign(talent, { ids, who });
}

Deno.test("words, phrases, operators and aliases find the same people on every database", async () => {
  await using talent = await withPeople();
  const expected = {
    "k8s": [0, 1],
    "kubernetes": [0, 1],
    "C++": [0],
    "C": [1],
    "night trading": [0, 1],
    '"night trading"': [0],
    "“night trading”": [0],
    "kubernetes NOT python": [0],
    "kubernetes -python": [0],
    "NOT kubernetes": [2, 3],
    "triage OR python AND k8s": [1, 2],
    "(triage OR python) AND k8s": [1],
    "triage OR NOT (nurse OR postgres)": [0, 2],
    "CAFE muller": [2],
    "cluster": [0],
    "重症监护": [3],
    "castell": [2],
    "ada@example.com": [0],
    "zebra'); drop table candidates; --": undefined,
    "NEAR(a b) terms:x* ^y": [],
  };
  for (const [query, wanted] of Object.entries(expected)) {
    if (wanted) assert.deepEqual(await talent.who({ query }), wanted, query);
    else assert.equal((await talent.attempt("search_candidates", { query })).error, "INVALID_PARAMS");
  }
  const { candidates: [{ snippet }] } = await talent.call("search_candidates", { query: "kubernetes python" });
  assert.match(snippet, /k8s|Python/);
});

Deno.test("a query that cannot be read says why", async () => {
  await using talent = await startTalent();
  const problems = {
    "(a OR b": /never closed/,
    "a)": /never opened/,
    '"a b': /quotation mark/,
    "a AND": /missing/,
    "***": /no word/,
  };
  for (const [query, message] of Object.entries(problems)) {
    assert.match((await talent.attempt("search_candidates", { query })).message, message);
  }
});

Deno.test("filters narrow by skill, place, years, tag and stage", async () => {
  await using talent = await withPeople();
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  await talent.call("move_candidates", { jobId, candidateIds: [talent.ids[2]], stage: "interview" });
  await talent.call("move_candidates", { jobId, candidateIds: [talent.ids[3]], stage: "new" });
  await talent.call("update_candidate", {
    candidateId: talent.ids[3],
    tags: ["Night Shift"],
    location: "Dallas, Texas",
  });
  const cases = [
    [{ skillIds: ["sql"] }, [1]],
    [{ skillIds: ["kubernetes", "cpp"] }, [0]],
    [{ place: "Texas" }, [0, 3]],
    [{ place: "Munich" }, [1]],
    [{ place: "germany" }, [1]],
    [{ place: "%" }, []],
    [{ minYears: 2, query: "nurse" }, [3]],
    [{ tags: ["night shift"] }, [3]],
    [{ jobId }, [2, 3]],
    [{ jobId, stage: "interview" }, [2]],
    [{ stage: "new" }, [3]],
  ];
  for (const [args, wanted] of cases) assert.deepEqual(await talent.who(args), wanted, JSON.stringify(args));
});

Deno.test("a word at the end of a very long resume is found", async () => {
  await using talent = await withPeople([
    nurse("Emil Eklund", { more: `${"the ward round went on\n".repeat(5000)}zeppelin` }),
  ]);
  assert.deepEqual(await talent.who({ query: 'zeppelin "ward round" ACLS OR ventilator zeppelin' }), [0]);
});

Deno.test("the index answers any query as plain logic does", async () => {
  const WORDS = ["amber", "birch", "cedar", "dune"];
  const wordsOf = (i) => WORDS.filter((_, bit) => i >> bit & 1);
  await using talent = await withPeople(
    names(16).map((name, i) => nurse(name, { work: `Notes: ${wordsOf(i).join(" ")}.` })),
  );
  const { query } = fc.letrec((tie) => ({
    query: fc.oneof({ maxDepth: 3 }, tie("phrase"), tie("not"), tie("both")),
    phrase: fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 2 })
      .map((words) => ({ text: `"${words.join(" ")}"`, holds: (i) => wordsOf(i).join(" ").includes(words.join(" ")) })),
    not: tie("query").map((part) => ({ text: `NOT ${part.text}`, holds: (i) => !part.holds(i) })),
    both: fc.tuple(tie("query"), fc.constantFrom("AND", "OR"), tie("query")).map(([a, operator, b]) => ({
      text: `(${a.text} ${operator} ${b.text})`,
      holds: (i) => operator === "AND" ? a.holds(i) && b.holds(i) : a.holds(i) || b.holds(i),
    })),
  }));
  await fc.assert(
    fc.asyncProperty(
      query,
      async ({ text, holds }) =>
        assert.deepEqual(await talent.who({ query: text }), [...Array(16).keys()].filter(holds)),
    ),
    { seed: 7, numRuns: 40 },
  );
});

Deno.test("plurals and corrections are found, and a wildcard is refused rather than finding nobody", async () => {
  await using talent = await startTalent();
  const [candidateId] = await talent.importTexts([nurse("Ada Abara", { work: "Ran three branches and a crèche." })]);
  await talent.call("update_candidate", {
    candidateId,
    roles: [{ title: "Ward Sister", employer: "Larkspur Hospice" }],
  });
  for (const query of ["branch", "creches", '"ward sister"', "larkspur"]) {
    assert.equal((await talent.call("search_candidates", { query })).totalMatches, 1, query);
  }
  assert.match((await talent.attempt("search_candidates", { query: "nurs*" })).message, /no wildcards/);
});

Deno.test("a text with more words than an index can hold is imported, and found by its first", async () => {
  await using talent = await startTalent();
  const word = (i) =>
    [...String(i + 10_000)].map((digit) => String.fromCharCode(0x10d0 + Number(digit))).join("").repeat(12);
  await talent.importTexts([nurse("Ada Abara", { more: Array.from({ length: 6500 }, (_, i) => word(i)).join("\n") })]);
  assert.equal((await talent.call("search_candidates", { query: `abara ${word(0)}` })).totalMatches, 1);
});
