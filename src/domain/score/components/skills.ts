import { Flag, Header } from "../layout.ts";
import { isQualification } from "../verdicts.ts";
import { demand, type Explained, type ScoreComponent, tally } from "./component.ts";

const WEIGHT = 40;

const verdictsOf = ({ advert, requirements }: Explained) =>
  requirements.filter((_, at) => advert.requirements[at] && !isQualification(advert.requirements[at]));

/** The weighted share of the skills, tools, languages and phrases that the resume shows. */
export const skills: ScoreComponent = {
  weight: ({ requirements }) => WEIGHT * demand(requirements.filter((one) => !isQualification(one))),
  scoring: (_, { skills, career }) => () => career.transfer * skills.skills / skills.skillWeight,
  atMost: ({ transfer }) => transfer,
  known: (explained) =>
    explained.words[Header.flags]! & Flag.readable || verdictsOf(explained).some((one) => one.overriddenBy) ? 1 : 0,
  explain: (explained) => tally(explained, verdictsOf(explained)),
  unknown: "Too little of the resume could be read to say which skills are missing",
};
