import type { Span } from "../document.ts";
import { BASIC_LEVELS, LEVEL_FILLERS } from "../../vocabulary/resume/languages.ts";
import { anyOf } from "./wording.ts";

const NEARBY = 50;
const BASIC = anyOf(BASIC_LEVELS), FILLERS = `(?:${anyOf(LEVEL_FILLERS)} ){0,3}`;
const AFTER = new RegExp(`^[ \\t:：(（–—-]{0,6}${FILLERS}${BASIC}(?![a-zà-ÿ\\d])`, "i");
/** The level has to open the item, or it is the last language's: "Spanish beginner French fluent". */
const BEFORE = new RegExp(`(?:[\\n,;:|•(.*-]|\\b(?:and|with)) ?${BASIC}:? ${FILLERS}$`, "i");

/** Whether the words beside a language say that only a little of it is known. */
export function isBasicLevel(text: string, { start, end }: Span): boolean {
  return AFTER.test(text.slice(end, end + NEARBY)) || BEFORE.test(text.slice(Math.max(0, start - NEARBY), start));
}
