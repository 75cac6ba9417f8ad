import { FILLER } from "../../vocabulary/advert/phrase-words.ts";
import { overlap } from "../skills/imported-mentions.ts";
import type { Mention } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { wordList } from "./cues.ts";

const isFiller = wordList(FILLER);
const JOINED =
  /(?<![\p{L}\d-])((?:[\p{L}\d-]+ )?)([\p{L}\d-]+)(?= (?:and\/or|and|or) ([\p{L}\d-]+(?: [\p{L}\d-]+){1,3}))/gu;

/** The skills that borrow their last words from the next item: "journeyman or master electrician", "pain and symptom management". */
export function sharersIn(
  text: string,
  { mentions, taxonomy }: { mentions: Mention[]; taxonomy: Taxonomy },
): Mention[] {
  return [...text.matchAll(JOINED)].flatMap(({ 0: written, 1: first = "", 3: next = "", index }) => {
    const end = index + written.length, all = next.split(" "), stop = all.findIndex(isFiller);
    const words = all.slice(1, stop < 0 ? undefined : stop), heads = words.map((_, from) => words.slice(from));
    const found = [index, index + first.length].flatMap((start) =>
      heads.flatMap((head) => {
        const skill = taxonomy.skillWorded([text.slice(start, end), ...head].join(" "));
        return skill && skill.kind !== "trait" ? { skill, start, end, isLoose: skill.kind === "skill" } : [];
      })
    );
    return found.filter((one) => !mentions.some((other) => overlap(one, other))).slice(0, 1);
  });
}
