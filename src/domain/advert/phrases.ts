import type { Span } from "../document.ts";
import { readPlace } from "../places/read-place.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { stem } from "../text/stem.ts";
import { type Word, wordsOf } from "../text/words.ts";
import { cue, openingCue, wordList } from "./cues.ts";
import { ASIDES, CIRCUMSTANCES, FRAMES, FRAMES_AFTER } from "../../vocabulary/advert/cues.ts";
import {
  FEELINGS,
  FILLER,
  GENERIC,
  MANNER_WORDS,
  SENTENCE_WORDS,
  TEMPERAMENT,
  WORK_VERBS,
} from "../../vocabulary/advert/phrase-words.ts";

export interface Phrase extends Span {
  text: string;
  /** It is written as the name of a product, a standard or a certificate. */
  isName: boolean;
  /** It says too little to be asked for by itself, and counts only as one more way to meet a requirement. */
  isWeak: boolean;
}

interface Run {
  words: Word[];
  /** It shares a noun phrase with a known skill, which already stands for it. */
  touchesSkill: boolean;
}

/** The text that a phrase stands in. */
interface Setting {
  text: string;
  taxonomy: Taxonomy;
  /** What is already understood. */
  taken: Span[];
  isBare: boolean;
  isOnlyWord: boolean;
  /** It is an item of a list of requirements, and nothing in it is understood yet. */
  namesNoSkill: boolean;
  /** False in title case, where a capital marks no name. */
  capitalsTell: boolean;
}

const MOST_WORDS = 4;
const BARE_ITEM_WORDS = 4;
/** How far after "experience with" a list can run. */
const FRAME_REACH = 400;
const isFiller = wordList(FILLER), isGeneric = wordList(GENERIC), isWorkVerb = wordList(WORK_VERBS);
const isManner = wordList(MANNER_WORDS);
const frameIn = cue(FRAMES), frameAfter = cue(FRAMES_AFTER), asideIn = cue(ASIDES);
const asksOtherwise = cue(CIRCUMSTANCES);
const FRAME_LINK = /^ (?:(?:working|operating) )?(?:with|in|of|on|using|mit|avec|de|en|con) /i;
const OVERSEES = /\b(?:supervising|mentoring|coaching|precepting) (?:[^ ]+ (?:and|or) )?$/i;
/** A name after these is of an employer, a client or a place. */
const TURNS_AWAY = /\b(?:for|at|by|to|join) (?:an? |the )?$|\b(?:our|we|who)\b/i;
export const MODIFIER = /(?:ed|ly|ive|al|ic|ble|ful|ous|ary|(?<!m)ent)$/;
const PHRASE_END = /^(?:[.,;)/|]|$| (?:and|or|is|a|an|required|preferred)\b| [(|])/;
const SENTENCE_END = /^(?:\.?$| (?:is|required|preferred))/;
const isSentence = cue(SENTENCE_WORDS), tellsFeeling = openingCue(FEELINGS);
const TEMPERAMENT_WORDS = new Set(TEMPERAMENT.split(/\s+/));

/**
 * The things that a text asks for and the taxonomy lacks. It errs towards none, since nobody could meet boilerplate:
 * a phrase must be what "experience with" or the like governs, or else a short item of a list of requirements.
 */
export function phrasesIn(
  text: string,
  { taken, isListed, taxonomy }: { taken: Span[]; isListed: boolean; taxonomy: Taxonomy },
): Phrase[] {
  const words = wordsOf(text),
    free = words.filter((word) => !taken.some(({ start, end }) => word.start < end && word.end > start));
  const capitals = free.filter(({ start }) => /\p{Lu}/u.test(text[start]!)).length;
  const setting: Setting = {
    text,
    taxonomy,
    taken,
    isBare: isListed && isBareItem(text),
    isOnlyWord: words.length === 1,
    namesNoSkill: isListed && taken.length === 0 && !asksOtherwise(text),
    capitalsTell: capitals < Math.max(3, free.length * 0.7),
  };
  return runsOf(words, { text, taken }).flatMap((run) => {
    const phrase = phraseOf(run, setting);
    return phrase && isAskedFor(phrase, { ...setting, runStart: run.words[0]!.start }) ? phrase : [];
  });
}

/** The thing that a run of words names, if it is one that a resume could have. */
function phraseOf({ words, touchesSkill }: Run, setting: Setting): Phrase | undefined {
  const { text, taxonomy, isBare } = setting, first = words[0]!, last = words.at(-1)!;
  // The verbs of "experience repairing flutes" and "flutes belonging to" are no part of the thing.
  const startsWithVerb = words.length > 1 &&
    (/^\p{Ll}+ing$/u.test(text.slice(first.start, first.end)) || (/ing$/.test(first.text) && isWorkVerb(first.text)));
  const endsWithVerb = words.length > 1 && /ing$/.test(last.text) &&
    /^ (?:to|with|in|on|the|a) /.test(text.slice(last.end));
  const kept = words.slice(startsWithVerb ? 1 : 0, endsWithVerb ? -1 : undefined), telling = kept.filter(isTelling);
  if (telling.length === 0 || kept.length > MOST_WORDS || (kept.length > 1 && isWorkVerb(kept[0]!.text))) {
    return undefined;
  }

  const isName = telling.some((word) => looksLikeName(word, setting));
  if (!isName && (isManner(kept.at(-1)!.text) || telling.every(({ text }) => isManner(text)))) return undefined;
  const isOrdinary = telling.every((word) => isSkillWord(word, taxonomy));
  // A resume has the "Torvane" of "Torvane software", and seldom the rest.
  // So it is with the "sealed bidding" of "sealed bidding processes".
  const lastKept = isName || (telling.length > 1 && !MODIFIER.test(telling.at(-1)!.text))
    ? kept.findLast((word) => !isGeneric(word.text) || looksLikeName(word, setting))!
    : kept.at(-1)!;
  const start = kept[0]!.start, end = kept.at(-1)!.end, written = text.slice(start, lastKept.end);
  if (namesPlace(written) || /^[IVX]+\b/.test(written)) return undefined;
  // The "OS" of "Linux OS" and the "Reps" of "Sales Reps" name nothing by themselves.
  if (touchesSkill && (!isName || isOrdinary || written.length <= 3 || /^\p{Lu}\p{Ll}+$/u.test(written))) {
    return undefined;
  }

  // One ordinary word ("Security", "patient support") is a scrap of something, unless it is all that an item says.
  const isScrap = isOrdinary && telling.length === 1 && !(isBare && setting.isOnlyWord);
  if (isScrap && kept.length === 1) return undefined;
  const isShortForm = /^\p{Lu}{2}$/u.test(written) || /^\(\p{Lu}+(?:'?s)?\)/u.test(text.slice(start - 1, end + 3));
  return { text: written, start, end, isName, isWeak: isScrap || isShortForm || isTitle(written, taxonomy) };
}

/** True of "Thick skin" and "Loves animals", and false of the skin in "experience of treating burnt skin". */
export function describesPerson({ text: written, isName }: Phrase, clause: string): boolean {
  if (isName || frameIn(clause) || frameAfter(clause)) return false;
  return TEMPERAMENT_WORDS.has(written.split(" ").at(-1)!.toLowerCase()) || tellsFeeling(written) !== undefined ||
    /^\p{L}{3,}ly \p{L}+(?:ed|ld|en)$/u.test(written);
}

/** A job title is judged by the likeness of roles. */
export function isTitle(written: string, taxonomy: Taxonomy): boolean {
  const { families, vague } = taxonomy.readTitle(written.replace(/s$/, ""));
  return families.length > 0 &&
    (/(?:er|or|ist|ant|ian|yst)s?$/.test(written) || (!vague && /(?:^| )\p{Lu}\p{L}+$/u.test(written)));
}

/** "Leeds", "New York office", "Ohio roads". */
function namesPlace(written: string): boolean {
  const words = written.split(/[ -]/);
  return /^\p{Lu}/u.test(written) && words.some((_, i) => readPlace(words.slice(0, i + 1).join(" ")));
}

function isAskedFor(
  phrase: Phrase,
  { text, taken, isBare, namesNoSkill, runStart }: Setting & { runStart: number },
): boolean {
  const lead = leadOf(text.slice(Math.max(0, runStart - FRAME_REACH), runStart)),
    after = text.slice(phrase.end, phrase.end + 16);
  const precedesFrame = frameAfter(after)?.index === 1;
  // The "CFs" of "supervising SLPAs and CFs" are people.
  if (/s$/.test(phrase.text) && OVERSEES.test(text.slice(Math.max(0, phrase.start - 40), phrase.start))) return false;
  if (phrase.isWeak && /^\p{Lu}/u.test(phrase.text) && isAlternative(phrase, text)) return true;
  if (phrase.isName) {
    // "Torvane or Orlix experience"
    if (/^ or \p{Lu}\p{L}* experience/u.test(text.slice(phrase.end))) return true;
    if (after.startsWith("'s ")) return false;
    // A name in a list of known tools is one more of them.
    const isBeside = (from: number, to: number) =>
      to > from && to - from < 8 && /^,? ?(?:and |or |\/)?$/.test(text.slice(from, to).replace(/^ $/, "-"));
    if (
      taken.some(({ start, end }) => isBeside(end, runStart) || isBeside(phrase.end, start)) &&
      !TURNS_AWAY.test(lead ?? "")
    ) return true;
    // "Run the Torvane press" is about that name, though no cue says so.
    return (lead !== undefined && !TURNS_AWAY.test(lead)) || precedesFrame || isBare ||
      (namesNoSkill && /^\p{Lu}\p{Ll}+ [\p{Ll}\d]/u.test(phrase.text));
  }
  if (MODIFIER.test(phrase.text)) return false;
  if (precedesFrame) return true;
  if (!PHRASE_END.test(after)) return false;
  if (isBare) return true;
  const isOneWord = !/[ &-]/.test(phrase.text);
  return isOneWord
    ? lead === "" && runStart === phrase.start && SENTENCE_END.test(after)
    : lead !== undefined && !asideIn(lead) && (isList(lead) || isAlternative(phrase, text));
}

/** Nothing but short items and what joins them. Further into a sentence, ordinary words are seldom what it asks for. */
function isList(lead: string): boolean {
  const items = lead.split(/,|\band\b|\bor\b|\//).map((item) => wordsOf(item));
  return items.every((words) => words.length <= MOST_WORDS && !words.some(({ text }) => isFiller(text)));
}

/** Leaving out one way to meet a requirement would make a must of the other. */
function isAlternative({ start, end }: Phrase, text: string): boolean {
  return text.endsWith(" or ", start) || /^(?:, [^,.;]{1,40}){0,3},? or /.test(text.slice(end, end + FRAME_REACH));
}

/** A name or a few, and no sentence: "Pipetting", "Halvorn KX or Orlix". */
export function isBareItem(text: string): boolean {
  return !/[:!?$@]/.test(text) && !isSentence(text) &&
    text.split(/[,/|]| or | and /).every((part) => part.trim().split(" ").length <= BARE_ITEM_WORDS);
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

export function isTelling({ text }: Word): boolean {
  return !isGeneric(text) && /\p{L}{2}/u.test(text) && !/^\d/.test(text) && !/\p{L}{3}ly$/u.test(text);
}

function looksLikeName({ start, end }: Word, { text, capitalsTell }: Setting): boolean {
  const written = text.slice(start, end);
  if (/^.+\p{Lu}/u.test(written)) return text !== text.toUpperCase() || text.length <= 8;
  return capitalsTell && start > 0 && /^\p{Lu}/u.test(written) && !/[:.] $/.test(text.slice(start - 2, start));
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
export function runsOf(words: Word[], { text, taken }: { text: string; taken: Span[] }): Run[] {
  const runs: Run[] = [];
  const isTaken = words.map((word) => taken.some(({ start, end }) => word.start < end && word.end > start));
  let open: Run | undefined;
  words.forEach((word, i) => {
    const joins = i > 0 && /^[ &-]?$/.test(text.slice(words[i - 1]!.end, word.start));
    if (!joins) open = undefined;
    if (isTaken[i] && open) open.touchesSkill = true;
    if (isTaken[i] || isFiller(word.text.replace(/(?<=\p{L}{4})\d{1,2}$/u, "")) || (!open && /^\d+$/.test(word.text))) {
      open = undefined;
    } else if (open) open.words.push(word);
    else runs.push(open = { words: [word], touchesSkill: joins && isTaken[i - 1]! });
  });
  return runs;
}
