import { DEFAULT_BRANCHES, FILLER } from "../../vocabulary/advert/phrase-words.ts";
import { overlap } from "../skills/imported-mentions.ts";
import type { Mention } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { wordList } from "./cues.ts";

const isFiller = wordList(FILLER), isDefault = wordList(DEFAULT_BRANCHES);
const JOINED =
  /(?<![\p{L}\d-])((?:[\p{L}\d-]+ )?)([\p{L}\d-]+)(?= (?:and\/or|and|or) ([\p{L}\d-]+(?: [\p{L}\d-]+){1,3}))/gu;

/** The skills that borrow their last words from the next item: "journeyman or master electrician", "pain and symptom management". */
export function sharersIn(
  text: string,
  { mentions, taxonomy }: { mentions: Mention[]; taxonomy: Taxonomy },
): Mention[] {
  return [...text.matchAll(JOINED)].flatMap(({ 0: written, 1: first = "", 2: word = "", 3: following = "", index }) => {
    const end = index + written.length, all = following.split(" "), stop = all.findIndex(isFiller);
    const words = all.slice(1, stop < 0 ? undefined : stop), heads = words.map((_, from) => words.slice(from));
    const found = [index, index + first.length].flatMap((start) =>
      heads.flatMap((head) => {
        const skill = taxonomy.skillWorded([text.slice(start, end), ...head].join(" "));
        return skill && skill.kind !== "trait" ? { skill, start, end, isLoose: skill.kind === "skill" } : [];
      })
    );
    // "Adult or pediatric ICU" takes any ICU.
    const next = mentions.find(({ start }) => text.slice(end, start) === " or ");
    const head = next && taxonomy.skillWorded(text.slice(next.start, next.end).replace(/^\S+ ?/, ""));
    const isBroader = head && isDefault(word) && taxonomy.implied(next.skill).includes(head);
    if (isBroader) found.push({ skill: head, start: index + first.length, end, isLoose: false });
    return found.filter((one) => !mentions.some((other) => overlap(one, other))).slice(0, 1);
  });
}
