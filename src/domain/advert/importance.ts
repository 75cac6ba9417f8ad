import { findDegrees } from "../resume/degrees.ts";
import { anyOf } from "../resume/wording.ts";
import { yearsIn } from "./years.ts";
import type { Importance } from "./advert.ts";
import { cue } from "./cues.ts";
import {
  EARNED_LATER,
  FIRST_WEEKS,
  HELD_NOW,
  NEEDED,
  PREFERRED,
  PREFERRED_FROM_HERE,
} from "../../vocabulary/advert/cues.ts";

export interface Part {
  text: string;
  importance: Importance;
}

/** After "experience", the same words tell how recent it must be. */
const DEADLINE = new RegExp(
  String.raw`\b(?:(?:with)?in (?:the |your )?first (?:\S+ )?|(?:within|no later than) (?!the )\S+ (?:\(\d+\) )?)` +
    String.raw`(?:day|week|month|year)s?\b(?<!experience\b[^,]*)|\b(?:before|by|prior to|during) (?:\w+ ){0,3}${
      anyOf(FIRST_WEEKS)
    }\b`,
  "i",
);
/** Whatever a skill "would" do for a candidate, they can do without it. */
const WOULD =
  /(?<!\b(?:you|we|they|who|that|which|it|this|candidates?|person|applicants?|role|position)) would (?!have|need|like|want|expect|require|include|be (?:required|expected|essential|necessary|needed|a must))/i;
const saysWish = cue(PREFERRED), turnIn = cue(PREFERRED_FROM_HERE), needIn = cue(NEEDED);
const saysLater = cue(EARNED_LATER), isHeldNow = cue(HELD_NOW);
const laterIn = (text: string) => saysLater(text) ?? DEADLINE.exec(text);
const wishIn = (text: string) => saysWish(text) ?? DEADLINE.exec(text) ?? WOULD.exec(text);
const BRACKETS = /\(([^()]{1,200})\)/g;
const NOT_NEEDED = /not (?:required|essential|mandatory|a must)/gi;
const EMPHASIS = /\b(?:strongly|highly|is|but|not|required|be|could|would|will)\b/gi;
const PAUSE = /, | but | [-–] /g;
const JOINT = /[,:] | but | [-–] | and | with /g;

/** Parts "SQL required, Python a plus" and "an ERP system (SAP preferred)" into what is needed and what is wished for. */
export function byImportance(text: string): Part[] {
  const asides: string[] = [];
  const rest = text.replace(BRACKETS, (whole, inside: string) => {
    const wish = wishIn(inside);
    if (!wish || /^or /i.test(inside) || !namesSomething(inside.replace(wish[0], ""))) return whole;
    // "(Can be obtained after hire)" speaks of what stands before it.
    if (laterIn(inside) && !/.\p{Lu}/u.test(inside)) return whole;
    asides.push(inside);
    return "";
  });
  const { needed, wished } = parted(rest);
  const parts: Part[] = [{ text: needed, importance: "required" }];
  for (const wish of [wished, ...asides]) parts.push({ text: wish, importance: "preferred" });
  return parts.filter((part) => part.text !== "");
}

function parted(text: string): { needed: string; wished: string } {
  const wish = wishIn(text);
  if (!wish) return { needed: text, wished: "" };
  const later = laterIn(text), stated = text.replace(NOT_NEEDED, (words) => " ".repeat(words.length));
  if (later) {
    const at = placesOf(JOINT, { text, from: 0, to: later.index + 1 }).findLast((joint) => {
      const [now, rest] = [stated.slice(0, joint), text.slice(joint)];
      if (rest.startsWith(", or ")) return false;
      // "An ADN with a BSN within three years" and "CPR and ability to obtain ACLS" need the first now.
      return [now, rest].every((part) => findDegrees(part).length > 0) ||
        /^ and (?:an? |be |the )?$/.test(text.slice(joint, later.index)) ||
        (!rest.startsWith(" with ") && isHeldNow(now));
    }) ?? 0;
    const before = parted(text.slice(0, at));
    return { needed: before.needed, wished: before.wished + text.slice(at) };
  }
  const need = needIn(stated);
  if (need && need.index > wish.index && !turnIn(text)) {
    const [at = text.length] = placesOf(JOINT, { text, from: wish.index, to: need.index });
    return { wished: text.slice(0, at), needed: text.slice(at) };
  }
  const at = turnIn(text)?.index ?? startOfWish(text, { wishAt: wish.index, need });
  return { needed: text.slice(0, at), wished: text.slice(at) };
}

/** Where the wished-for part begins, in a text that ends with it; 0 when it is all one wish. */
function startOfWish(text: string, { wishAt, need }: { wishAt: number; need: RegExpExecArray | null }): number {
  const range = { text, from: need?.index ?? 0, to: wishAt };
  const pauses = placesOf(PAUSE, range), joints = placesOf(JOINT, range);
  // Job boards write "Payroll, 2 years (Preferred)" for one wish.
  const [years] = yearsIn(text);
  if (!need && years && text.endsWith(", ", years.start) && text.slice(years.end, wishAt) === " (") return 0;
  let at: number | undefined;
  // "Required" and "upon hire" close what they govern, and "must" opens it.
  if (need) at = /required|hire/i.test(need[0]) ? joints[0] : pauses.at(-1) ?? joints.at(-1);
  // Without such a word, one pause parts a need from a wish, and more make a list of wishes.
  else if (pauses.length === 1 && !/\b(?:and|or)\b/.test(text.slice(pauses[0], wishAt))) at = pauses[0];
  // "5 years of sales, with 10 preferred" and "a BS in physics or maths, MS preferred" raise their own bar.
  else at = joints.findLast((joint) => raisesBar(text.slice(0, joint), text.slice(joint, wishAt)));
  // A lost line break leaves no joint between two degrees.
  const [lower, higher] = findDegrees(text.slice(0, wishAt));
  if (
    at === undefined && lower && higher && /\p{Ll} $/u.test(text.slice(0, higher.start)) &&
    !/\b(?:or|and|an?|to) $/.test(text.slice(0, higher.start))
  ) at = higher.start;
  return at !== undefined && namesSomething(text.slice(at, wishAt)) ? at : 0;
}

function raisesBar(before: string, after: string): boolean {
  const asksYears = (text: string) => yearsIn(text).length > 0;
  const isAddition = /^(?:, with|,? but| [-–]) |^, (?:and )?(?:\S+ ){0,2}(?:experience|certifi)/i.test(after) &&
    !(after.startsWith(", and") ? /, / : /, .*, /).test(before);
  if (after.startsWith(":")) {
    // A label such as "Bachelor's degree:" only announces the degree after it.
    const [label] = findDegrees(before), [named] = findDegrees(after);
    return label !== undefined && label.level !== named?.level && after.split(" ").length > 3;
  }
  return isAddition || (asksYears(before) && asksYears(after)) ||
    (!after.startsWith(", or") && findDegrees(before).length > 0 && findDegrees(`${after.trim()} degree`).length > 0);
}

function placesOf(pattern: RegExp, { text, from, to }: { text: string; from: number; to: number }): number[] {
  const outside = text.replace(BRACKETS, (aside) => "_".repeat(aside.length));
  return [...outside.matchAll(pattern)].map(({ index }) => index).filter((index) => index >= from && index < to);
}

function namesSomething(text: string): boolean {
  return /\p{L}{2}|\d{4}/u.test(text.replace(EMPHASIS, ""));
}
