import type { Contact } from "./emails.ts";
import { spanOf } from "./spans.ts";
import { OTHER_NUMBER_LABELS, PHONE_LABELS } from "../../vocabulary/resume/personal.ts";
import { anyOf } from "./wording.ts";

export interface Phone extends Contact {
  /** Its label or its shape shows what it is. Any other row of digits is a telephone number only among contacts. */
  certain: boolean;
}

const MOST_PHONES = 200;
const DIGIT_ROW =
  /(?<![\w$€£#=/.])(?:\(?\+ ?-?)?\(?\d(?:[ ()./·–-]{0,4}\d){6,24}(?:x{2,6}\b|(?=x\d)|(?![\w%@]))|(?<=[a-z]\.)\+?\d(?:[ ()-]{0,3}\d){6,14}(?!\w)/gi;
const NORTH_AMERICAN =
  /(?<!\d)(?:\+?1(?:[ .-]| · )?)?(?:\(\d{3}\)[ ·-]{0,3}|\d{3}[ .·–-]{1,3})\d{3}[ .·–-]{1,3}\d{4}(?!\d)/;
const NATIONAL = /^(?:0\d(?:[ .]\d\d){4}|1[3-9]\d[ -]?\d{4}[ -]?\d{4}|0[127]\d{2,3}[ /-]{1,3}\d[\d ]{5,9})$/;
const labelled = (list: string) =>
  new RegExp(`(?<![a-z])${anyOf(list)}(?: ?(?:number|no|nr|号码?))?[\\s.:#()]{0,5}$`, "i");
const PHONE_LABEL = labelled(PHONE_LABELS), OTHER_LABEL = labelled(OTHER_NUMBER_LABELS);
const YEAR = /^(?:19|20)\d\d$/;
/** A postcode with its extension, a social security number, a sum of money, and a network address. */
const OTHER_SHAPE =
  /^(?:\d{5}-\d{4}|\d{3}-\d\d-\d{4}|[1-9]\d{0,2}(?:(?:\.\d{3})*[. ]000| \d{3} 000)|\d{1,3}(?:\.\d{1,3}){3}|\d+\.\d+)$/;

/** Every row of digits that may be a telephone number. Numbers are kept as written: many resumes name no country. */
export function findPhones(text: string): Phone[] {
  const found: Phone[] = [];
  for (const match of text.matchAll(DIGIT_ROW)) {
    const { value, offset } = numberIn(match[0], {
      isBeforeWord: /^ \p{L}{2}/u.test(text.slice(spanOf(match).end, spanOf(match).end + 3)),
    });
    const start = match.index + offset, digits = digitsIn(value);
    const before = text.slice(Math.max(0, start - 28), start);
    const hasLabel = PHONE_LABEL.test(before), hasCode = /^\(?\+/.test(value);
    if (digits < 7 || digits > 15 || OTHER_LABEL.test(before)) continue;
    if (!hasCode && (isDates(value) || (!hasLabel && OTHER_SHAPE.test(value)))) continue;
    const certain = hasLabel || (hasCode && digits > 8) || NORTH_AMERICAN.test(value) || NATIONAL.test(value);
    if (!certain && digits < 8 && !/^\d{3}-\d{4}$/.test(value)) continue;
    const phone = { value: value.replace(/-+/g, "-").replace(/ +/g, " "), start, end: start + value.length, certain };
    if (found.push(phone) === MOST_PHONES) break;
  }
  return found;
}

/** A row may run on from a postcode, or into a second number or a house number. */
function numberIn(row: string, { isBeforeWord }: { isBeforeWord: boolean }): { value: string; offset: number } {
  const american = /^\(?(?:\+(?!1)|00)/.test(row) ? null : NORTH_AMERICAN.exec(row);
  if (american && (american.index === 0 || american.index > 4)) return { value: american[0], offset: american.index };
  // A spaced dash or slash also follows an area code, and leads to an extension.
  const end = [...row.matchAll(/ {2,}| [/·–-] /g)].find(({ 0: gap, index }) =>
    digitsIn(row.slice(0, index)) >= (row.includes("+") ? 9 : 7) &&
    (isBeforeWord || !/[/–-]/.test(gap) || digitsIn(row.slice(index)) >= 7)
  );
  const first = row.slice(0, end?.index);
  const offset = first.startsWith("(") && !first.includes(")") ? 1 : 0;
  return { value: first.slice(offset), offset };
}

function digitsIn(text: string): number {
  return text.replace(/\D/g, "").length;
}

function isDates(value: string): boolean {
  const groups = value.match(/\d+/g) ?? [];
  const years = groups.filter((group) => YEAR.test(group)).length;
  const others = groups.filter((group) => !YEAR.test(group));
  const isShortDates = /^\d\d?[/.]\d\d(?:[/.]\d\d)? ?[–-] ?\d\d?[/.]\d\d(?:[/.]\d\d)?$/.test(value);
  return isShortDates || (years > 0 && others.every((group) => group.length <= 2) && others.length <= years * 2);
}
