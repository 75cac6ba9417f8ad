import type { Span } from "../document.ts";
import { readPlace } from "../places/read-place.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { stem } from "../text/stem.ts";
import { type Word, wordsOf } from "../text/words.ts";
import { cue, wordList } from "./cues.ts";
import { ASIDES, FRAMES, FRAMES_AFTER } from "./vocabulary/cues.ts";
import { FILLER, GENERIC } from "./vocabulary/phrase-words.ts";

export interface Phrase extends Span {
  text: string;
  /** It is written as the name of a product, a standard or a certificate. */
  isName: boolean;
}

interface Run {
  words: Word[];
  /** It shares a noun phrase with a known skill, which already stands for it. */
  touchesSkill: boolean;
}

const MOST_WORDS = 4;
const BARE_ITEM_WORDS = 4;
/** How far after "experience with" a list can run. */
const FRAME_REACH = 120;
const isFiller = wordList(FILLER), isGeneric = wordList(GENERIC);
const frameIn = cue(FRAMES), frameAfter = cue(FRAMES_AFTER), asideIn = cue(ASIDES);
const FRAME_LINK = /^ (?:(?:working|operating) )?(?:with|in|of|on|using|mit|avec|de|en|con) /i;
const MODIFIER = /(?:ed|ly|ive|al|ic|ble|ous|ary|ent)$/;

/**
 * The things that a text asks for and the taxonomy lacks. It errs towards none, since nobody could meet boilerplate:
 * a phrase must be what "experience with" or the like governs, or else a short item of a list of requirements.
 */
export function phrasesIn(
  text: string,
  { taken, isListed, taxonomy }: { taken: Span[]; isListed: boolean; taxonomy: Taxonomy },
): Phrase[] {
  const words = wordsOf(text), isBare = isListed && isBareItem(text);
  const capitals = words.filter(({ start }) => /\p{Lu}/u.test(text[start]!)).length;
  const capitalsTell = capitals < Math.max(3, words.length * 0.7);

  return runsOf(words, { text, taken }).flatMap((run) => {
    // In "experience repairing flutes" the thing is what follows the verb.
    const hasVerb = run.words.length > 1 && /^\p{Ll}+ing$/u.test(text.slice(run.words[0]!.start, run.words[0]!.end));
    const endsInVerb = run.words.length > 1 && /ing$/.test(run.words.at(-1)!.text) &&
      /^ (?:to|with|in|on|the|a) /.test(text.slice(run.words.at(-1)!.end));
    const kept = run.words.slice(hasVerb ? 1 : 0, endsInVerb ? -1 : undefined), telling = kept.filter(isTelling);
    if (telling.length === 0 || kept.length > MOST_WORDS) return [];
    const start = kept[0]!.start, end = kept.at(-1)!.end, written = text.slice(start, end);
    const isName = telling.some((word) => looksLikeName(word, { text, capitalsTell }));
    if (isName ? readPlace(written) : run.touchesSkill) return [];
    // One ordinary word ("Security", "inspection") is a scrap of something, unless it is all that an item says.
    const isScrap = kept.length === 1 && (isSkillWord(kept[0]!, taxonomy) || /^[IVX]+$/.test(written));
    if (isScrap && !(isBare && words.length === 1)) return [];
    // A job title is judged by the likeness of roles.
    if (/(?:er|or|ist|ant|ian|yst)$/.test(written) && taxonomy.readTitle(written).families.length > 0) return [];

    const lead = leadOf(text.slice(Math.max(0, run.words[0]!.start - FRAME_REACH), run.words[0]!.start));
    const precedesFrame = frameAfter(text.slice(end, end + 16))?.index === 1;
    const isGoverned = lead !== undefined && (isName || !asideIn(lead));
    if (!isGoverned && !precedesFrame && !isBare) return [];
    if (isName) return { text: written, start, end, isName };

    const isWhole = precedesFrame ||
      /^(?:[.,;)/]|$| (?:and|or|is|a|an|required|preferred)\b| \()/.test(text.slice(end));
    const standsAlone = precedesFrame || isBare ||
      (lead === "" && !hasVerb && /^(?:\.?$| (?:is|required|preferred))/.test(text.slice(end)));
    const isFit = isWhole && !MODIFIER.test(kept.at(-1)!.text.replace(/ment$/, "")) && (kept.length > 1 || standsAlone);
    return isFit ? { text: written, start, end, isName } : [];
  });
}

/** A name or a few, and no sentence: "Pipetting", "Brevanta QX or Orlix". */
function isBareItem(text: string): boolean {
  return !/[:!?$@]|\b(?:able|ability|willing\w*|must|be|is|are|to|for|with|of|the|a|an|in|on|at|you|we|have)\b/i.test(
    text,
  ) &&
    text.split(/[,/]| or | and /).every((part) => part.trim().split(" ").length <= BARE_ITEM_WORDS);
}

const skillWords = new WeakMap<Taxonomy, Set<string>>();

/** The names of thousands of skills and roles make a fair dictionary of the ordinary words of work. */
function isSkillWord({ text }: Word, taxonomy: Taxonomy): boolean {
  let known = skillWords.get(taxonomy);
  if (!known) {
    const names = [...taxonomy.skills.filter(({ kind }) => kind === "skill" || kind === "trait"), ...taxonomy.families];
    const words = names.flatMap(({ displayName }) => displayName.match(/\b[A-Za-z][a-z]{2,}\b/g) ?? []);
    skillWords.set(taxonomy, known = new Set([...new Set(words)].map((word) => stem(word.toLowerCase()))));
  }
  return known.has(stem(text));
}

function isTelling({ text }: Word): boolean {
  return !isGeneric(text) && /\p{L}{2}/u.test(text) && !/^\d/.test(text) && !/\p{L}{3}ly$/u.test(text);
}

function looksLikeName({ start, end }: Word, { text, capitalsTell }: { text: string; capitalsTell: boolean }): boolean {
  const word = text.slice(start, end);
  if (/^.+\p{Lu}/u.test(word)) return text !== text.toUpperCase() || text.length <= 8;
  return capitalsTell && start > 0 && /^\p{Lu}/u.test(word) && !/[:.] $/.test(text.slice(start - 2, start));
}

/** What stands between the last "experience with" of a text and its end. */
function leadOf(before: string): string | undefined {
  let lead: string | undefined;
  for (let frame = frameIn(before); frame; frame = frameIn(lead)) {
    lead = (lead ?? before).slice(frame.index + frame[0].length);
  }
  return lead?.replace(FRAME_LINK, "").replace(/^ ?(?:the )?/, "");
}

/** The stretches of words between fillers, punctuation and what is already understood. */
function runsOf(words: Word[], { text, taken }: { text: string; taken: Span[] }): Run[] {
  const runs: Run[] = [];
  const isTaken = words.map((word) => taken.some(({ start, end }) => word.start < end && word.end > start));
  let open: Run | undefined;
  words.forEach((word, i) => {
    const joins = i > 0 && /^[ &-]?$/.test(text.slice(words[i - 1]!.end, word.start));
    if (!joins) open = undefined;
    if (isTaken[i] && open) open.touchesSkill = true;
    if (isTaken[i] || isFiller(word.text) || (!open && /^\d+$/.test(word.text))) open = undefined;
    else if (open) open.words.push(word);
    else runs.push(open = { words: [word], touchesSkill: joins && isTaken[i - 1]! });
  });
  return runs;
}
