import assert from "node:assert/strict";
import { fitOf, jobOf, resumeText, taxonomy } from "./support.ts";

/** A job given by its fields, so that these tests do not depend on how adverts are read. */
export const jobWith = (title, fields) => ({
  taxonomy,
  advert: { ...jobOf(title).advert, requirements: [], ...fields },
});
const asking = (names, more = {}) => {
  const skills = names.split(" or ").map((name) => taxonomy.skill(name));
  const skillIds = skills.map(({ id }) => id);
  return { label: names, importance: "required", kind: skills[0].kind, skillIds, source: "stated", weight: 1, ...more };
};
export const verdictOn = (name, resume, more) =>
  fitOf(resumeText({ title: "Clerk", ...resume }), jobWith("Clerk", { requirements: [asking(name, more)] }))
    .requirements[0];

export const atWork = (work) => ({ work });
export const under = (heading) => (words) => ({ rest: `${heading}\n${words}` });
export const summary = under("Summary"),
  listed = under("Licenses"),
  studied = under("Education"),
  skills = under("Skills");

/** Each case is a skill or a credential, and the part of a resume that names it. */
export function judged(name, status, detail, cases) {
  Deno.test(name, () => {
    const wrong = cases.flatMap(([credential, resume]) => {
      const verdict = verdictOn(credential, resume);
      const isRight = verdict.status === status && detail.test(verdict.detail ?? "") && verdict.evidence !== "";
      return isRight ? [] : [`${JSON.stringify(resume)}: ${verdict.status} ${verdict.detail}`];
    });
    assert.deepEqual(wrong, []);
  });
}
