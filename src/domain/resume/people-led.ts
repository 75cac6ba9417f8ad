/** A count of people who were led shows that the applicant has managed people: "Oversaw a crew of 12 welders". */
import { LEADING } from "../../vocabulary/mentions/deeds.ts";
import { isOwnWording } from "../skills/own-wording.ts";
import type { Mention } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { matchesOf } from "../text/searching.ts";
import { spanOf } from "./spans.ts";
import { isTitleWord } from "./title-words.ts";
import { anyOf, entries } from "./wording.ts";

const PEOPLE = new Set(entries(LEADING.people)), DOUBTFUL = new Set(entries(LEADING.doubtful));
const GROUP = String.raw`(?:(?:a |the )?(?:\w+ )?(?:team|staff|crew|group) of )?`;
const COUNT = String.raw`(?:over |up to )?(?:\d{1,4}\+?|${anyOf(LEADING.counts)})`;
const WHOM = "(?:(?!in |of |for |to |with |and )[a-z-]+ ){0,2}[a-z]+";
const LED = new RegExp(String.raw`(?<!\bto )\b${anyOf(LEADING.verbs)} ${GROUP}${COUNT} (${WHOM})`, "gi");

export function peopleLed(text: string, taxonomy: Taxonomy): Mention[] {
  return matchesOf(LED, text)
    .filter((match) => match[1]!.toLowerCase().split(" ").some(isPeople) && isOwnWording(text, spanOf(match)))
    .map((match) => ({ skill: taxonomy.skill(LEADING.skill)!, ...spanOf(match) }));
}

function isPeople(word: string): boolean {
  return PEOPLE.has(word) || (word.endsWith("s") && !DOUBTFUL.has(word) && isTitleWord(word.slice(0, -1)));
}
