import { LIKE_WORK, RELATED_WORK } from "../role-match.ts";
import { Likeness } from "../title-match.ts";
import type { Explained, Reason, ScoreComponent } from "./component.ts";

const WEIGHT = 35;
/** What is left of the weight when only the words of the title can be compared. */
const UNKNOWN_TITLE = 0.3;

/** How like the job the career is. */
export const role: ScoreComponent = {
  weight: ({ familyIds }, { roles }) =>
    WEIGHT * (familyIds.length > 0 ? 1 : roles.title.terms.length > 0 ? UNKNOWN_TITLE : 0),
  scoring: (_, { career }) => () => career.likeness,
  atMost: ({ likeness }) => likeness,
  known: ({ scorer }) => scorer.career.isJudged ? 1 : 0,
  explain: (explained) => ({ ...reasonOf(explained), evidence: explained.roleEvidence }),
  unknown: "No job title could be compared with the advert's",
};

function reasonOf({ scorer, raw, resume }: Explained): Reason {
  const { likeness, best, bestRole, current, isSideWork } = scorer.roles;
  if (likeness < RELATED_WORK) {
    return raw > likeness
      ? {
        reason: "typical_skills",
        detail: "No title is much alike, but some skills or a licence are typical of the role.",
      }
      : { reason: "other_field", detail: "The titles are from other fields." };
  }
  const [reason, what] = likeness >= Likeness.same
    ? ["same_role", "the same role"]
    : likeness >= LIKE_WORK
    ? ["like_role", "a like role"]
    : ["same_field", "a role in a related field"];
  // The headline is packed before the jobs held.
  if (bestRole === 0 && resume.reading.headline) {
    return { reason, detail: `The headline names ${what}, but no job held does.` };
  }
  const since = isSideWork && current >= RELATED_WORK
    ? ", but the resume leads with other work"
    : current < RELATED_WORK
    ? ", and has moved to other work since"
    : best < likeness && current < likeness - 0.1
    ? " before the present one"
    : "";
  const proof = raw > likeness && reason !== "same_role" ? " The skills bring it closer." : "";
  return { reason, detail: `Has held ${what}${since}.${proof}` };
}
