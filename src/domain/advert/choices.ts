import type { Span } from "../document.ts";
import { cue } from "./cues.ts";
import { AND, EXAMPLES, OPEN_ENDED, OR } from "../../vocabulary/advert/cues.ts";

const saysOr = cue(OR), saysAnd = cue(AND), givesExamples = cue(EXAMPLES), isOpenEnded = cue(OPEN_ENDED);
/** The most words that can stand between two items of one list: "Java, or ideally Kotlin". */
const GAP_WORDS = 4;

/** The "(MR)" of "ARRT (MR) or ARMRIT". */
const GLOSS = /^ ?\([^()]*\)(?=,? or )/;

type Link = "comma" | "or" | "and" | "examples" | "bracket" | "adjacent" | "none";

/** Groups the items that a text names, in order. Any one item of a group meets it; most groups have just one. */
export function choicesOf<Item extends Span>(items: Item[], text: string): Item[][] {
  const links = items.map((item, i) =>
    linkOf(text.slice(items[i - 1]?.end ?? 0, item.start).replace(GLOSS, ""), { isFirst: i === 0 })
  );
  const groups: Item[][] = [];
  for (let first = 0, next: number; first < items.length; first = next) {
    // A list runs over commas, up to and including its conjunction.
    const opensChoice = links[first] === "examples" || links[first] === "bracket";
    next = first + 1;
    // One item may be read as two names: "such as Glue ETL, Lambda or Spark".
    const isInList = () => opensChoice ? links[next + 1] === "comma" : next > first + 1;
    while (links[next] === "comma" || (links[next] === "adjacent" && isInList())) next++;
    const conjunction = links[next];
    if (conjunction === "and" && (opensChoice || next > first + 1)) next++;
    else while (links[next] === "or") next++;

    const list = items.slice(first, next), tail = text.slice(list.at(-1)!.end, items[next]?.start).slice(0, 24);
    const isOr = conjunction === "or" || (isOpenEnded(tail)?.index ?? Infinity) <= 2;
    const isChoice = isOr || links[first] === "examples" || (links[first] === "bracket" && conjunction !== "and");
    // "An ERP system such as SAP" is met by the kind of thing as well as by each example.
    if (isChoice && opensChoice && first > 0 && isNear(text.slice(items[first - 1]!.end, items[first]!.start))) {
      groups.at(-1)!.push(...list);
    } else if (
      isChoice && conjunction === "or" && links.slice(first + 1, next).includes("comma") &&
      isSlash(items, { text, at: next - 1 })
    ) {
      // In "HTML, CSS, Sass/Less" the slash joins only its neighbours.
      const pairAt = links.indexOf("or", first + 1) - 1;
      groups.push(...items.slice(first, pairAt).map((item) => [item]), items.slice(pairAt, next));
    } else groups.push(...isChoice ? [list] : list.map((item) => [item]));
    if (links[first] === "examples" && links[next] === "comma") links[next] = "examples";
  }
  return groups;
}

function linkOf(gap: string, { isFirst }: { isFirst: boolean }): Link {
  const example = givesExamples(gap.slice(-60));
  if (example && !/would like|'d like/i.test(gap) && !gap.slice(-60).slice(example.index).includes(")")) {
    return "examples";
  }
  if (!isFirst && gap.trim() === "") return "adjacent";
  if (/\p{L} ?\($/u.test(gap)) return "bracket";
  if (isFirst || gap.trim().split(" ").length > GAP_WORDS || /[;:)]/.test(gap.replace(/^\)(?=,? or )/, ""))) {
    return "none";
  }
  if (gap.includes("(")) return "bracket";
  if (gap.trim() === "/" || (saysOr(gap) && !/ (?:with|in|of|to|for|on) $/.test(gap.replace(/or (?:in|with) $/, "")))) {
    return "or";
  }
  if (saysAnd(gap)) return "and";
  return gap.includes(",") && !/ (?:with|in|including) /.test(gap) ? "comma" : "none";
}

function isNear(gap: string): boolean {
  return gap.trim().split(" ").length <= GAP_WORDS + 1 && !saysAnd(gap) && !/[);]/.test(gap);
}

function isSlash(items: Span[], { text, at }: { text: string; at: number }): boolean {
  return text.slice(items[at - 1]!.end, items[at]!.start).trim() === "/";
}
