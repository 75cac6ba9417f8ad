import type { Span } from "../document.ts";
import type { Contact } from "./emails.ts";
import { LINE_LABELS, OTHER_NUMBER_LABELS, PHONE_LABELS } from "../../vocabulary/resume/personal.ts";
import { anyOf } from "./wording.ts";

export interface Phone extends Contact {
  /** Its label or its shape shows what it is. Any other row of digits is a telephone number only among contacts. */
  certain: boolean;
}

const MOST_PHONES = 200;
const DIGIT_ROW =
  /(?<![\w$€£#=/.])(?:\(?\+ ?-?)?\(?\d(?:[ ()./·–-]{0,4}\d){6,36}(?:x{2,6}\b|(?=x\d)|(?![\w%@]))|(?<=[a-z]\.)\+?\d(?:[ ()-]{0,3}\d){6,14}(?!\w)/gi;
const NORTH_AMERICAN =
  /(?<!\d)(?:\+?1(?:[ .-]| · )?)?(?:\(\d{3}\)[ ·-]{0,3}|\d{3}[ .·–-]{1,3})\d{3}[ .·–-]{1,3}\d{4}(?!\d)/;
const NATIONAL = /^(?:0\d(?:[ .]\d\d){4}|1[3-9]\d[ -]?\d{4}[ -]?\d{4}|0[127]\d{2,3}[ /-]{1,3}\d[\d ]{5,9})$/;
const labelled = (list: string) =>
  new RegExp(`(?<![a-z])${anyOf(list)}(?: ?(?:number|no|nr|号码?))?[\\s.:#()–-]{0,5}$`, "i");
const PHONE_LABEL = labelled(PHONE_LABELS), OTHER_LABEL = labelled(OTHER_NUMBER_LABELS);
const LINE_LABEL = labelled(LINE_LABELS), ANY_LABEL = /[a-z]{3}[.)]?(?: no\.?)? ?[:#] *$/i;
const YEAR = /^(?:19|20)\d\d$/;
/** A postcode with its extension, an identity or social security number, a sum of money, and a network address. */
const OTHER_SHAPE =
  /^(?:\d{5}-\d{4}|[2-9]\d{3} \d{4} \d{4}|\d{3}-\d\d-\d{4}|[1-9]\d{0,2}(?:(?:\.\d{3})*[. ]000| \d{3} 000)|\d{1,3}(?:\.\d{1,3}){3}|\d+\.\d+)$/;

/** Every row of digits that may be a telephone number. Numbers are kept as written: many resumes name no country. */
export function findPhones(text: string): Phone[] {
  const found: Phone[] = [];
  for (const match of text.matchAll(DIGIT_ROW)) {
    let isSecond = false;
    for (const row of numbersApart(match)) {
      const phone = phoneIn(text, row, { isSecond });
      if (phone && found.push(phone) === MOST_PHONES) return found;
      isSecond = !!phone?.certain;
    }
  }
  return found;
}

/** A row that is too long for one number holds several, with a slash or only a space between them. */
function numbersApart(match: RegExpExecArray): Span[] {
  const [row] = match, rows: Span[] = [];
  let from = 0;
  for (const { index, 0: gap } of digitsIn(row) > 15 ? row.matchAll(row.includes("/") ? / ?\/ ?/g : / +/g) : []) {
    const digits = digitsIn(row.slice(from, index));
    if (digits < (row.includes("/") ? 8 : 10) || digitsIn(row.slice(index)) < Math.min(digits, 10)) continue;
    rows.push({ start: match.index + from, end: match.index + index });
    from = index + gap.length;
  }
  return [...rows, { start: match.index + from, end: match.index + row.length }];
}

function phoneIn(text: string, row: Span, { isSecond }: { isSecond: boolean }): Phone | undefined {
  const { value, offset } = numberIn(text.slice(row.start, row.end), {
    isBeforeWord: /^ \p{L}{2}/u.test(text.slice(row.end, row.end + 3)),
  });
  const start = row.start + offset, digits = digitsIn(value);
  const before = text.slice(Math.max(0, start - 28), start);
  const hasLabel = isSecond || PHONE_LABEL.test(before), hasCode = /^\(?\+/.test(value);
  if (digits < 7 || digits > 15 || OTHER_LABEL.test(before)) return undefined;
  if (!hasCode && (isDates(value) || (!hasLabel && OTHER_SHAPE.test(value)))) return undefined;
  const certain = hasLabel || (hasCode && digits > 8) || NORTH_AMERICAN.test(value) || NATIONAL.test(value);
  if (!certain && digits < 8 && !/^\d{3}-\d{4}$/.test(value)) return undefined;
  // No list has every country's identity papers, so a label that is not a telephone's is taken for one of them.
  if (!certain && ANY_LABEL.test(before) && !LINE_LABEL.test(before.replace(/ (?:number|no|nr)\b/i, ""))) {
    return undefined;
  }
  return { value: value.replace(/-+/g, "-").replace(/ +/g, " "), start, end: start + value.length, certain };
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
