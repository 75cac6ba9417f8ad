import assert from "node:assert/strict";
import * as fc from "fast-check";
import { builtInTaxonomy } from "../../src/domain/build-taxonomy.ts";
import { LONGEST_QUERY, parseQuery, QueryError } from "../../src/domain/search/query.ts";
import { satisfies, termQuery, termsOf } from "../../src/domain/search/terms.ts";
import { searchWords } from "../../src/domain/search/words.ts";
import { fuzzing, mutated } from "../support/fuzz.ts";
import { engineer, nurse, NURSE_ADVERT, resumeOf } from "../support/people.ts";
import { startTalent } from "../support/talent.ts";

const RESUMES = [
  nurse("Ada Alder"),
  engineer("Bo Birch", { work: "Python, C++ and .NET; Node.js." }),
  resumeOf("Zoë O'Neil", { work: "看護師 intensive care, Python" }),
];
const SAMPLES = ['("intensive care" OR python) AND NOT c++', "-alder .net o'neil", "看護 or (zoë -(acls node.js))"];
/** What means something to this parser, or to one of the databases' own. */
const MARKS = [
  ..."()\"“”„-'\\*:^{}+&|!<>,;%_#.\0\n",
  " AND ",
  " OR ",
  " NOT ",
  "NEAR(",
  "<->",
  "all:",
  "break:",
  "\ud800",
];

function termsOrNothing(query) {
  try {
    return termQuery(parseQuery(query), builtInTaxonomy());
  } catch (error) {
    if (error instanceof QueryError) return undefined;
    throw error;
  }
}

Deno.test("a mutated query is refused, or finds in the database just those whom it finds in their text", async () => {
  await using talent = await startTalent();
  await talent.call("save_job", { text: NURSE_ADVERT });
  const [ids, taxonomy] = [await talent.importTexts(RESUMES), builtInTaxonomy()];
  const people = await Promise.all(ids.map(async (candidateId, i) => {
    const { skills } = (await talent.call("get_candidate", { candidateId })).candidate;
    // A name is also found without its apostrophe.
    const words = searchWords(RESUMES[i]).concat(RESUMES[i].includes("O'Neil") ? "oneil" : []);
    return {
      candidateId,
      terms: termsOf(words, { skills: skills.map(({ id }) => taxonomy.skill(id)), taxonomy }),
    };
  }));

  const check = async (query) => {
    const [answer, terms] = [await talent.attempt("search_candidates", { query }), termsOrNothing(query)];
    assert.notEqual((await talent.attempt("search_jobs", { query })).error, "INTERNAL_ERROR");
    if (!query.trim()) return;
    if (!terms) return assert.equal(answer.error, "INVALID_PARAMS");
    const expected = people.filter((person) => satisfies(person.terms, terms)).map(({ candidateId }) => candidateId);
    assert.deepEqual(answer.candidates?.map(({ id }) => id).sort(), expected.sort(), answer.message);
  };
  await fc.assert(fc.asyncProperty(mutated(SAMPLES, MARKS), check), fuzzing(200));
  for (const piece of [...MARKS, "a ", "-a ", "a OR ", "(a)", '"a b"', "看", "a."]) {
    await check(`${piece.repeat((LONGEST_QUERY - 1) / piece.length)}a`);
  }
  await check(`${"-(a OR ".repeat(6)}b${")".repeat(6)}`);
});
