/** Later pages share their list's order and counts, which must never outlast a change. */
import assert from "node:assert/strict";
import { names, nurse, NURSE_ADVERT } from "../support/people.ts";
import { ACCEPT, startTalent } from "../support/talent.ts";

const LISTS = {
  rank_candidates: { args: {}, rowsOf: (page) => page.entries, countOf: (page) => page.totalMatches },
  search_candidates: {
    args: { stage: "new" },
    rowsOf: (page) => page.candidates,
    countOf: (page) => page.totalMatches,
  },
  get_pipeline: { args: {}, rowsOf: (page) => page.new, countOf: (page) => page.counts.new },
};

for (const [tool, { args, rowsOf, countOf }] of Object.entries(LISTS)) {
  Deno.test(`${tool} gives the same people in small pages, and at once drops one whom another replica erases`, async () => {
    await using talent = await startTalent({ answer: ACCEPT });
    const jobId = (await talent.call("save_job", { text: NURSE_ADVERT })).job.id;
    const texts = names(11).map((name, i) => nurse(name, { since: `Jan ${2020 + i % 4}` }));
    for (const some of [texts.slice(0, 5), texts.slice(5)]) await talent.importTexts(some, { jobId });
    const idsOf = (...pages) => pages.flatMap(rowsOf).map(({ candidateId }) => candidateId);

    const whole = await talent.call(tool, { jobId, ...args }), all = idsOf(whole);
    const pages = await talent.pages(tool, { jobId, ...args, pageSize: 2 });
    assert.deepEqual(pages.flatMap(rowsOf), rowsOf(whole));
    assert.deepEqual(pages.map(countOf), [11, 11, 11, 11, 11, 11]);

    const replica = await talent.connect();
    await replica.call("erase_candidate", { candidateId: all[4], reason: "Asked." });
    await replica.call("reject_candidate", { jobId, candidateIds: [all[6]], reason: "The post is filled." });
    const third = await talent.call(tool, { pageHandle: pages[1].nextPageHandle });
    assert.deepEqual([idsOf(third), countOf(third)], [[all[5], all[7]], 9]);
  });
}
