import { DEGREE_WEIGHTS } from "../degree-match.ts";
import { Flag, Header } from "../layout.ts";
import { requiredLicences } from "../limits.ts";
import { isQualification } from "../verdicts.ts";
import { demand, type Explained, type ScoreComponent, tally } from "./component.ts";

const WEIGHT = 12, WITH_LICENCE = 25;

const credentialsOf = ({ advert, requirements }: Explained) =>
  requirements.filter((_, at) => advert.requirements[at] && isQualification(advert.requirements[at]));

/** Licences, certificates and the degree. */
export const qualifications: ScoreComponent = {
  weight(advert) {
    const { requirements, degree } = advert;
    if (requiredLicences(advert).length > 0) return WITH_LICENCE;
    const degrees = degree ? [{ importance: degree.importance, weight: DEGREE_WEIGHTS[degree.importance] }] : [];
    return WEIGHT * demand([...requirements.filter(isQualification), ...degrees]);
  },
  scoring(_, { skills, degree, career }) {
    const most = skills.qualificationWeight + degree.weight;
    return () => career.transfer * (skills.qualifications + degree.credit * degree.weight) / most;
  },
  atMost: ({ transfer }) => transfer,
  known(explained) {
    const { words, scorer: { skills, degree } } = explained;
    const areKnown = words[Header.flags]! & Flag.readable || credentialsOf(explained).some((one) => one.overriddenBy);
    return ((areKnown ? skills.qualificationWeight : 0) + (degree.isKnown ? degree.weight : 0)) /
      (skills.qualificationWeight + degree.weight);
  },
  explain: (explained) =>
    tally(explained, [...credentialsOf(explained), ...explained.advert.degree ? explained.requirements.slice(-1) : []]),
  unknown: "No degree or qualification could be read",
};
