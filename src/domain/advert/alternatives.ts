import { isQualification } from "../score/verdicts.ts";
import { overlap } from "../skills/imported-mentions.ts";
import type { Mention } from "../skills/skill.ts";
import { choicesOf } from "./choices.ts";
import { wholeCue, wordList } from "./cues.ts";
import type { Phrase } from "./phrases.ts";
import { anyOf } from "../resume/wording.ts";
import { SECTORS } from "../../vocabulary/mentions/positions.ts";
import { DEPARTMENTS } from "../../vocabulary/mentions/skill-clauses.ts";
import { EXAMPLES } from "../../vocabulary/advert/cues.ts";
import { GENERIC, KINDS_OF_TOOL, PROFESSIONS, USES_OF_TOOLS } from "../../vocabulary/advert/phrase-words.ts";
import { isRegister } from "./licence.ts";

/** A skill or a phrase, where a demand names it. */
export type Item = Mention | Phrase;

const isProfession = wholeCue(PROFESSIONS), isGeneric = wordList(GENERIC);
const isUseOfTool = wholeCue(USES_OF_TOOLS), isBroad = wholeCue(`${DEPARTMENTS}; ${SECTORS}`);
const KIND_OF_TOOL = new RegExp(`^ ${anyOf(KINDS_OF_TOOL)},? \\(?${anyOf(EXAMPLES)}\\W*$`, "i");
const OR_BOTH = / or (?:else )?(?:both|a combination of) $/i;

/** The ways to meet each thing that a text asks for: its choices by grammar, mended by what their items are. */
export function alternativesIn(items: Item[], text: string): Item[][] {
  const choices = withPairsSpread(choicesOf(withoutModules(withoutDescriptions(items, text), text), text), text)
    .map((choice) => withoutGloss(choice, text))
    .flatMap(withTraitsApart)
    .flatMap((choice) => withLanguagesApart(choice, text));
  return withProfessionsJoined(choices, text).filter((choice) =>
    choice.some((one) => "skill" in one || one.use === "requirement")
  );
}

/** A team's "Acme Payroll" is asked for beside the Payroll inside it, unless that is only one of several ways in. */
export function withNarrower(choices: Item[][], narrower: Mention[]): Item[][] {
  const alone = choices.filter((choice) => choice.length === 1).flat();
  return [...choices, ...narrower.filter((one) => alone.some((item) => overlap(item, one))).map((one) => [one])];
}

/** "A, or both B and C" is met by exactly those who meet "A or B" and "A or C". */
function withPairsSpread(choices: Item[][], text: string): Item[][] {
  const gap = (a?: Item, b?: Item) => a && b ? text.slice(a.end, b.start) : "";
  return choices.map((choice, i) => {
    const before = choices[i - 1] ?? [], after = choices[i + 1] ?? [];
    if (choice.length > 1) return choice;
    const endsPair = gap(before.at(-1), choice[0]) === " and " && OR_BOTH.test(gap(before.at(-2), before.at(-1)));
    if (endsPair) return [...before.slice(0, -1), ...choice];
    const opensPair = /\b(?:both|either) $/i.test(text.slice(0, choice[0]!.start)) &&
      gap(choice[0], after[0]) === " and " && gap(after[0], after[1]).startsWith(", or ");
    return opensPair ? [...choice, ...after.slice(1)] : choice;
  });
}

/** A trait would make any choice easy to meet. */
function withTraitsApart(choice: Item[]): Item[][] {
  const traits = choice.filter((one) => "skill" in one && one.skill.kind === "trait");
  return [choice.filter((one) => !traits.includes(one)), traits].filter((items) => items.length > 0);
}

/** The brackets of "PALS (pediatrics)" explain the certificate, and offer no way round it. */
function withoutGloss(choice: Item[], text: string): Item[] {
  const isHeld = (one: Item) => "skill" in one && isQualification(one.skill);
  const [first, second] = choice;
  // Not any second language will do for "Bilingual (Spanish)".
  const isLanguage = (one?: Item) => !!one && "skill" in one && one.skill.kind === "language";
  if (
    "skill" in first! && first.skill.displayName === "Bilingual" && isLanguage(second) &&
    !/ or /.test(text.slice(first.end, second!.start))
  ) return choice.slice(1);
  // So do those of "Public Accounting (CPA)".
  if (
    choice.length === 2 && isHeld(second!) && /^ \($/.test(text.slice(first!.end, second!.start)) &&
    text[second!.end] === ")"
  ) return choice.filter(isHeld);
  const closing = text.indexOf(")", first!.end);
  const isOutside = (one: Item) => closing > 0 && one.start > closing;
  return isHeld(first!) && text.startsWith(" (", first!.end)
    ? choice.filter((one) => isHeld(one) || isOutside(one))
    : choice;
}

/** "Bilingual English/Spanish" asks for both. */
function withLanguagesApart(choice: Item[], text: string): Item[][] {
  const hasEnglish = choice.some((one) => "skill" in one && one.skill.displayName === "English");
  const isChoice = / or /.test(text.slice(choice[0]!.end, choice.at(-1)!.start));
  return hasEnglish && !isChoice ? choice.map((one) => [one]) : [choice];
}

/** Nobody is asked to be all of "LPC, LCSW, LMFT". */
function withProfessionsJoined(choices: Item[][], text: string): Item[][] {
  const categoryOf = (one?: Item) =>
    one && "skill" in one && one.skill.kind === "licence" && isProfession(one.skill.category) && one.skill.category;
  const joined: Item[][] = [];
  for (const choice of choices) {
    const previous = joined.at(-1)?.at(-1), [first] = choice;
    const isSameList = categoryOf(first) && categoryOf(first) === categoryOf(previous) &&
      /^, ?$/.test(text.slice(previous!.end, first!.start));
    if (isSameList) joined.at(-1)!.push(...choice);
    else joined.push([...choice]);
  }
  return joined;
}

/**
 * Leaves out a name that only describes its neighbour: the "board certification" of "board certification as an FNP",
 * the "design" of "stormwater design" and the "sales" of "sales tools such as Gong", the "scripting" of "scripting in Python"
 * and the "C" of "TS-C".
 */
function withoutDescriptions(items: Item[], text: string): Item[] {
  const isHeld = (one?: Item) => !!one && "skill" in one && isQualification(one.skill);
  return items.filter((one, i) => {
    const before = items[i - 1], after = items[i + 1];
    if (before && before.end >= one.end) return false;
    if (isHeld(one) && isHeld(after) && /^ as an? $/.test(text.slice(one.end, after!.start))) {
      return "skill" in one && isRegister(one.skill);
    }
    const endsName = before && "skill" in before && before.skill.kind !== "trait" &&
      text.slice(before.end, one.start) === " ";
    const written = text.slice(one.start, one.end), gap = text.slice(one.end, after?.start);
    const isOfTool = after && "skill" in after && after.skill.kind === "tool" &&
      /^(?: experience)? (?:in|with|using) $/.test(gap);
    if (isOfTool && isUseOfTool(written.replace(/ experience$/, ""))) return false;
    if (after && isBroad(written) && KIND_OF_TOOL.test(gap)) return false;
    return !(endsName || (isOfTool && gap.includes("experience"))) || !isGeneric(written);
  });
}

/** The "Payroll" of "Sage 50 Payroll, Xero or similar" is a part of the first name, and no item of the list. */
function withoutModules(items: Item[], text: string): Item[] {
  const kindOf = (one?: Item) => one && "skill" in one && one.skill.kind;
  return items.flatMap((one, i) => {
    const isModule = (at: number) =>
      [-1, 0, 1].map((step) => kindOf(items[at + step])).join() === "tool,skill,tool" &&
      text.slice(items[at - 1]!.end, items[at]!.start) === " " &&
      /^(?:,| or) $/.test(text.slice(items[at]!.end, items[at + 1]!.start));
    return isModule(i) ? [] : isModule(i + 1) ? { ...one, end: items[i + 1]!.end } : one;
  });
}
