/** An employer's name may be longer than a phrase, or share its phrase with the title. */
import type { Span } from "../document.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { matchesOf } from "../text/searching.ts";
import { isAllWork, lastWord, Name, nameLikeness } from "./employer-words.ts";
import type { Part } from "./heading-parts.ts";
import { endsInTitleWord, hasTitleWord, namesOrganisation } from "./title-words.ts";
import { PARTNERSHIPS } from "../../vocabulary/resume/employers.ts";
import { anyOf } from "./wording.ts";

interface Resume {
  text: string;
  taxonomy: Taxonomy;
}

const PARTNERS = new RegExp(String.raw`^(?:\S+, )*\p{Lu}\S+ (?:&|and) (?:\p{Lu}\S+ )?${anyOf(PARTNERSHIPS)}\.?$`, "u");
const LONGEST_NAME = 50;
const BETWEEN_WORDS = / (?:for |in |\()?(?=\p{Lu})/gu;

/** "The Villas at Oak Park" and "Alder, Birch & Cole LLP" are one name each. "ICU at Elm Hospital" is a unit and its employer. */
export function withWholeName<One extends Part>(employer: One, others: One[], resume: Resume): One {
  const { text, taxonomy } = resume, first = others.findLast(({ end }) => end < employer.start);
  if (!first || first.kind || employer.joint === "cell" || endsInTitleWord(first.text)) return employer;
  const between = text.slice(first.end, employer.start);
  const isName = between === " at "
    ? (first.joint === "cell" || first.text.startsWith("The ")) && !/ \p{Ll}{4}/u.test(first.text)
    : between === ", " && /^\p{Lu}\S+$/u.test(first.text) && PARTNERS.test(employer.text);
  if (!isName || nameLikeness(first.text, taxonomy) < 0) return employer;
  return withWholeName({ ...first, end: employer.end, text: text.slice(first.start, employer.end) }, others, resume);
}

/** Parts a title from an employer that only its words show: "Nurse (Alder Health)", "Elm Hospital Staff Nurse". */
export function employerWithin(
  { start, end }: Span,
  { text, taxonomy }: Resume,
): { title: Span; employer: Part } | undefined {
  const isName = (words: string, least: number) =>
    !hasTitleWord(words) && nameLikeness(words, taxonomy) >= least && !isAllWork(words, taxonomy);
  const whole = text.slice(start, end);
  for (const { index, 0: gap } of matchesOf(BETWEEN_WORDS, whole)) {
    const left = { start, end: start + index }, before = whole.slice(0, index);
    const right = { start: left.end + gap.length, end: gap === " (" ? end - 1 : end };
    const after = text.slice(right.start, right.end);
    if (!after.includes(" ") || after.length > LONGEST_NAME || /[(),]/.test(after)) continue;
    if (endsInTitleWord(before) && isName(after, Name.likely)) {
      return { title: left, employer: { ...right, text: after, joint: "cell" } };
    }
    const endsName = gap === " " && before.includes(" ") && namesOrganisation(lastWord(before));
    if (endsName && endsInTitleWord(after) && isName(before, Name.sure)) {
      return { title: right, employer: { ...left, text: before, joint: "cell" } };
    }
  }
  return undefined;
}
