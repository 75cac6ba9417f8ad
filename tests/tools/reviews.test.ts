import assert from "node:assert/strict";
import { SCOPES } from "../../src/features/shared/scopes.ts";
import { filesHolding } from "../support/earlier-release.ts";
import { ENGINEER_ADVERT, nurse, NURSE_ADVERT } from "../support/people.ts";
import { ACCEPT, startTalent } from "../support/talent.ts";

const READING = [SCOPES.readJobs, SCOPES.readCandidates], REVIEWING = [...READING, SCOPES.writeReviews];
const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();

async function vacancy() {
  const talent = await startTalent({ answer: ACCEPT, env: { USER: "rita" } });
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  const [ada, bram] = await talent.importTexts([nurse("Ada Abara"), nurse("Bram Bellini")], { jobId });
  const acting = (user) => ({
    ...user,
    review: (verdict, more) => user.call("save_review", { jobId, candidateId: ada, verdict, ...more }),
    record: async (candidateId = ada) => (await user.call("get_candidate", { candidateId })).candidate,
    tally: async () =>
      (await user.call("rank_candidates", { jobId })).entries.find(({ candidateId }) => candidateId === ada).reviews,
  });
  const as = async (USER, scopes = REVIEWING) => acting(await talent.connect({ env: { USER }, scopes }));
  return { ...acting(talent), jobId, ada, bram, as };
}

const said = ({ reviews }) => reviews.map(({ reviewer, verdict }) => `${reviewer} ${verdict}`);

Deno.test("a review stands beside the score, and the reviewer's next one replaces it", async () => {
  await using talent = await vacancy();
  const { jobId, ada } = talent, dana = await talent.as("dana");
  const fit = () => talent.call("score_candidate_fit", { jobId, candidateId: ada }), before = await fit();
  await dana.review("yes");
  const { review } = await dana.review("strong_no", {
    comment: "No nights",
    ratings: [{ label: "wound CARE", rating: 2 }],
  });
  assert.deepEqual([review.comment, review.ratings], ["No nights", [{ label: "Wound care", rating: 2 }]]);
  assert.deepEqual((await talent.record()).reviews, [{ ...review, isOwn: false }]);
  assert.deepEqual(await talent.tally(), { strong_no: 1 });
  assert.deepEqual(await fit(), before);
  assert.equal((await talent.record()).applications[0].stage, "new");
});

Deno.test("a colleague's review is hidden everywhere until one's own is in", async () => {
  await using talent = await vacancy();
  const { jobId, ada, bram } = talent;
  const [dana, lee, viewer] = [await talent.as("dana"), await talent.as("lee"), await talent.as("vic", READING)];
  await dana.review("strong_no", { comment: "Brusque with the porter" });
  await lee.review("yes", { candidateId: bram });
  async function allThatIsGiven(user) {
    const { uri } = await user.call("export_shortlist", { jobId });
    return JSON.stringify([
      await user.record(),
      await user.call("export_candidate", { candidateId: ada }),
      await user.call("get_pipeline"),
      await user.client.readResource({ uri }),
      await user.client.readResource({ uri: `talent://candidates/${ada}` }),
    ]);
  }
  for (const user of [lee, viewer]) {
    assert.doesNotMatch(await allThatIsGiven(user), /Brusque/);
    assert.deepEqual([await user.tally(), (await user.record()).hiddenReviews], [{ hidden: 1 }, [{ jobId, count: 1 }]]);
  }
  await lee.review("yes");
  assert.match(await allThatIsGiven(lee), /Brusque/);
  assert.deepEqual([await lee.tally(), said(await lee.record())], [{ yes: 1, strong_no: 1 }, [
    "dana strong_no",
    "lee yes",
  ]]);
});

Deno.test("a recruiter reads every review, unless she is asked for one herself", async () => {
  await using talent = await vacancy();
  const { jobId, ada } = talent, dana = await talent.as("dana");
  await dana.review("yes");
  assert.deepEqual(said(await talent.record()), ["dana yes"]);
  await talent.call("save_job", { jobId, manager: "Rita" });
  assert.deepEqual(said(await talent.record()), []);
  await talent.review("no");
  assert.deepEqual(said(await talent.record()), ["dana yes", "rita no"]);

  const booking = { jobId, candidateId: ada, start: inHours(1), interviewers: ["dana", "Rita <rita@example.com>"] };
  const { interview: { id: interviewId } } = await talent.call("save_interview", booking);
  await dana.review("strong_yes", { interviewId });
  assert.deepEqual(said(await talent.record()), ["dana yes", "rita no"], "each round is judged alone");
  await talent.review("yes", { interviewId });
  assert.deepEqual([(await talent.record()).reviews.length, await talent.tally()], [4, { strong_yes: 1, yes: 1 }]);
});

Deno.test("only a recruiter passes on another's review, and it replaces nobody's own", async () => {
  await using talent = await vacancy();
  const dana = await talent.as("dana");
  await assert.rejects(dana.review("yes", { reviewer: "lee" }), /INSUFFICIENT_SCOPE/);
  await assert.rejects((await talent.as("vic", READING)).review("yes"), /INSUFFICIENT_SCOPE/);
  await dana.review("no");
  assert.equal((await talent.review("yes", { reviewer: "dana" })).review.enteredBy, "local:rita");
  assert.deepEqual(said(await talent.record()), ["dana no", "dana yes"]);
});

Deno.test("a bad review is refused with the cause, and the earlier one stays", async () => {
  await using talent = await vacancy();
  const { jobId, bram } = talent, [stranger] = await talent.importTexts([nurse("Dara Dorsey")]);
  const { interview } = await talent.call("save_interview", { jobId, candidateId: bram, start: inHours(1) });
  await talent.review("yes");
  await assert.rejects(talent.review("maybe"), /verdict/);
  await assert.rejects(talent.review(undefined), /Give jobId, candidateId and verdict/);
  await assert.rejects(talent.review("no", { ratings: [{ label: "Juggling", rating: 3 }] }), /no requirement.*ACLS/);
  await assert.rejects(talent.review("no", { ratings: [{ label: "Wound care", rating: 6 }] }), /rating/);
  await assert.rejects(talent.review("no", { interviewId: interview.id }), /INTERVIEW_NOT_FOUND/);
  await assert.rejects(talent.review("no", { candidateId: stranger }), /APPLICATION_NOT_FOUND/);
  assert.deepEqual(said(await talent.record()), ["rita yes"]);
});

Deno.test("an opinion shows on the record for as long as the advert stands", async () => {
  await using talent = await vacancy();
  const { jobId, ada } = talent, opinion = { by: "A model", score: 40, summary: "Thin on ventilators" };
  await talent.call("save_match_result", { jobId, candidateId: ada, ...opinion });
  assert.deepEqual((await talent.record()).opinions, [{ jobId, ...opinion }]);
  await talent.call("save_job", { jobId, requiredSkills: ["Triage"] });
  assert.deepEqual((await talent.record()).opinions, []);
});

Deno.test("reviews and interviews follow a merge and a split, are exported, and go with an erasure", async () => {
  await using talent = await vacancy();
  const { ada } = talent, { job: { id: jobId } } = await talent.call("save_job", { text: ENGINEER_ADVERT });
  const documents = [{ filename: "cleo.txt", text: nurse("Cleo Castell") }];
  const [{ candidateId: cleo }] = (await talent.call("import_candidates", { documents, jobId })).results;
  await talent.call("save_interview", { jobId, candidateId: cleo, start: inHours(5), place: "Quillon room" });
  await talent.review("yes", { jobId, candidateId: cleo, comment: "Knows Quillon well" });
  await talent.review("no");
  const counts = ({ reviews, interviews }) => [reviews.length, interviews.length];

  await talent.call("merge_candidates", { keepId: ada, mergeId: cleo });
  assert.deepEqual(counts((await talent.call("export_candidate", { candidateId: ada })).candidate), [2, 1]);
  const { newCandidate: { id } } = await talent.call("split_candidate", { candidateId: ada, filenames: ["cleo.txt"] });
  assert.deepEqual([counts(await talent.record()), counts(await talent.record(id))], [[1, 0], [1, 1]]);

  await talent.call("erase_candidate", { candidateId: id, reason: "Her request" });
  assert.deepEqual(filesHolding(talent.env.TALENT_DATA_DIR, /quillon/i), []);
  assert.deepEqual(said(await talent.record()), ["rita no"]);
});

/** The file that the exported page would save. */
async function answersFrom(talent, answers, changed = {}) {
  const html = await Deno.readTextFile((await talent.call("export_shortlist", { jobId: talent.jobId })).path);
  const [, jobMark] = /"mark":"(\w+)"/.exec(html), at = "2026-07-01T09:00:00.000Z";
  const file = { talentMcpAnswers: 1, jobId: talent.jobId, jobMark, reviewer: "Dana Voß", ...changed };
  const text = JSON.stringify({ ...file, answers: answers.map((each) => ({ at, ...each })) }, null, 1);
  return { filename: "answers.json", text };
}

Deno.test("a file of answers counts once however it is saved again, and an older one undoes nothing", async () => {
  await using talent = await vacancy();
  const { ada, bram } = talent;
  const take = async (document, user = talent) => {
    const { saved, unchanged } = (await user.call("save_review", { document })).answers;
    return [saved, unchanged];
  };
  const first = await answersFrom(talent, [{ candidateId: ada, verdict: "no" }, { candidateId: bram, verdict: "yes" }]);
  assert.deepEqual([await take(first), await take(first)], [[2, 0], [0, 2]]);
  const fromNotepad = Buffer.from(`\ufeff${first.text.replaceAll("\n", "\r\n")}`, "utf16le").toString("base64");
  assert.deepEqual(await take({ filename: "answers (1).txt", base64: fromNotepad }), [0, 2]);
  const later = await answersFrom(talent, [{ candidateId: ada, verdict: "yes", at: "2026-07-02T09:00:00.000Z" }]);
  assert.deepEqual([await take(later), await take(first)], [[1, 0], [0, 2]]);
  assert.deepEqual(said(await talent.record()), ["Dana Voß yes"]);
  await take(first, await talent.as("lee"));
  assert.deepEqual(said(await talent.record()), ["lee no", "Dana Voß yes"], "a manager speaks for nobody else");

  await talent.drop("back/answers.txt", first.text);
  const documents = [first, { filename: "a.txt", base64: fromNotepad }];
  const { results } = await talent.call("import_candidates", { documents, files: ["back/answers.txt"] });
  assert.deepEqual(results.map(({ status }) => status), ["failed", "failed", "failed"]);
  assert.match(results[0].message, /Answers go to save_review/);
});

Deno.test("answers follow a merge, and those about an erased person are not kept", async () => {
  await using talent = await vacancy();
  const { jobId, ada, bram } = talent, [cleo] = await talent.importTexts([nurse("Cleo Castell")], { jobId });
  const document = await answersFrom(talent, [
    { candidateId: ada, verdict: "no" },
    { candidateId: bram, verdict: "yes", at: "2026-07-01T10:00:00.000Z" },
    { candidateId: cleo, verdict: "no", comment: "Left Quillon early" },
  ]);
  await talent.call("merge_candidates", { keepId: ada, mergeId: bram });
  await talent.call("erase_candidate", { candidateId: cleo, reason: "Her request" });
  const { answers } = await talent.call("save_review", { document });
  assert.deepEqual([answers.saved, answers.skipped], [1, [{ candidateId: cleo, reason: "erased" }]]);
  assert.deepEqual(said(await talent.record()), ["Dana Voß yes"]);
  assert.deepEqual(filesHolding(talent.env.TALENT_DATA_DIR, /quillon/i), []);
});

Deno.test("a damaged file, another kind of file and another installation's are refused whole", async () => {
  await using talent = await vacancy();
  await using elsewhere = await vacancy();
  assert.deepEqual([elsewhere.jobId, elsewhere.ada], [talent.jobId, talent.ada], "ids alone cannot tell them apart");
  const answer = { candidateId: talent.ada, verdict: "yes" }, good = await answersFrom(talent, [answer]);
  for (
    const [args, expected] of [
      [{ document: await answersFrom(elsewhere, [answer]) }, /another installation/],
      [{ document: await answersFrom(talent, [answer, { ...answer, verdict: "ok" }]) }, /damaged at answers.1.verdict/],
      [{ document: { text: good.text.slice(0, -20) } }, /damaged/],
      [{ document: { text: nurse("Ada Abara") } }, /not a file of answers/],
      [{ document: { base64: "JVBERi0A/w==" } }, /not a file of answers/],
      [{ document: good, jobId: "job_000000" }, /another job/],
      [{ document: good, verdict: "no" }, /no other argument/],
    ]
  ) assert.match((await talent.attempt("save_review", args)).message, expected);
  assert.deepEqual(said(await talent.record()), []);
});
