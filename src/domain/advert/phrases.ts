import type { Span } from "../document.ts";
import { readPlace } from "../places/read-place.ts";
import { endsInTitleWord } from "../resume/title-words.ts";
import { isPast } from "../skills/verbs.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { type Word, wordsOf } from "../text/words.ts";
import { cue, openingCue, wordList } from "./cues.ts";
import { type Deed, namesPeople } from "./deeds.ts";
import { type Run, runsOf, type Tie } from "./runs.ts";
import { tradeWordsOf } from "./trade-words.ts";
import { EXAMPLES, OPENS_OBJECT } from "../../vocabulary/advert/cues.ts";
import * as WORDS from "../../vocabulary/advert/phrase-words.ts";

/** Something that an advert asks for and the taxonomy lacks. */
export interface Phrase extends Span {
  text: string;
  /** It is written as the name of a product, a standard or a certificate. */
  isName: boolean;
  /**
   * What it can be: a requirement of its own; only one more way to meet another; or not even that. Where nothing else
   * is found in a demand, any of them sums it up.
   */
  use: "requirement" | "alternative" | "summary";
}

interface Setting {
  text: string;
  /** False in title case, where a capital marks no name. */
  capitalsTell: boolean;
  taxonomy: Taxonomy;
}

/** The signs that some words name a skill. */
interface Signs {
  /** Spelt as no ordinary word is: "NISPOM", "mParticle", "Torvane 400". */
  isCoined: boolean;
  /** One capitalised word that is no word of a trade and has no English ending: "Torvane". */
  isProduct: boolean;
  /** One of those, or capitalised inside a sentence. */
  isName: boolean;
  /** A word of some trade goes with another: "sewer collection", "steel industry". */
  isOfTrade: boolean;
  /** So do two such words, or an activity and its object: "loan production", "foam trimming". */
  isTerm: boolean;
  /** It ends as the names of skills do: "gasket repair", "Thatching". */
  isLikeSkill: boolean;
  /** It stands by itself, as neither "the ropes" nor the "evolution" of "evolution of the brand" does. */
  isWhole: boolean;
}

/**
 * No list could hold every idiom and fragment, so a phrase has to show that it is a skill. The less firmly the advert
 * asks for it, the more its own words must show.
 */
const IS_SHOWN: Record<Tie, (signs: Signs) => boolean> = {
  object: ({ isName, isOfTrade, isWhole }) => isName || isOfTrade || isWhole,
  listed: ({ isName, isOfTrade }) => isName || isOfTrade,
  near: ({ isName, isTerm }) => isName || isTerm,
  item: ({ isCoined, isProduct, isTerm, isLikeSkill, isWhole }) =>
    isCoined || (isWhole && (isProduct || isTerm || isLikeSkill)),
  far: ({ isCoined }) => isCoined,
};

const MOST_WORDS = 4, LONGEST_ACRONYM = 7;
const isSentence = cue(WORDS.SENTENCE_WORDS), endsThing = openingCue(WORDS.AFTER_A_THING);
const opensObject = openingCue(OPENS_OBJECT), opensExamples = openingCue(EXAMPLES);
const goesOn = openingCue("through; into; against; to");
const isGeneric = wordList(WORDS.GENERIC), isManner = wordList(WORDS.MANNER_WORDS);
const isLineOfBusiness = wordList(WORDS.LINES_OF_BUSINESS), isWorkVerb = wordList(WORDS.WORK_VERBS);
const isLightModifier = wordList(WORDS.LIGHT_MODIFIERS), isLightHead = wordList(WORDS.LIGHT_HEADS);
const ADJECTIVE = /(?:ed|ly|ive|al|ic|ble|ful|ous|ary|less|ness|(?<!m)ent)$/;
const ACTIVITY = /(?:ing|graphy|logy|metry|scopy)$/;
const NOUN = /(?:ing|ship|[ae]nc[ey]|[st]ion|ism|ure|ity|ies)$/, MAY_BE_NOUN = /(?:s|er|y|th|age|ist)$/;

/** The phrases of a clause, apart from what is `taken` as understood. */
export function phrasesIn(
  text: string,
  { taken, skills, isItem, taxonomy }: { taken: Span[]; skills: Span[]; isItem: boolean; taxonomy: Taxonomy },
): Phrase[] {
  const free = wordsOf(text).filter((word) => !taken.some(({ start, end }) => word.start < end && word.end > start));
  const capitalsTell = free.filter((word) => isCapitalised(word, text)).length < Math.max(3, free.length * 0.7);
  return runsOf(text, { taken, skills, isItem, isBare: isItem && isBareItem(text) })
    .flatMap((run) => phraseOf(run, { text, capitalsTell, taxonomy }) ?? []);
}

/** A deed that names some work, by its object if that says enough: "design reviews", but "restraining animals". */
export function phraseOfDeed(deed: Deed, { text, taxonomy }: { text: string; taxonomy: Taxonomy }): Phrase[] {
  const verb = deed.verbs.at(-1)!, isPlainVerb = isWorkVerb(verb.text) || verb.text === "using";
  const whole = deed.objects[0]!, thing = thingIn(whole, text), object = thing.length > 1 ? thing : whole;
  const { end, text: head } = object.at(-1)!;
  const words = object.slice(
    Math.max(0, object.findIndex((word) => !isLightModifier(word.text) || text[word.end] === "-")),
  );
  const isOfTrade = [...isPlainVerb ? [] : [verb], ...words].some((word) =>
    isTelling(word) && tradeWordsOf(taxonomy).has(word.text)
  );
  const isAll = !verb.text.startsWith("work") && wordsOf(text.slice(end)).length === 0 &&
    (words.length > 1 || words.some(isTelling));
  // An ability is more often a condition of the job or a manner of working.
  const isShown = verb.text.endsWith("ing") || isPast(verb.text)
    ? isAll || (!isPast(verb.text) && (isOfTrade || (isPlainVerb && words.length > 1 && isTelling(words.at(-1)!))))
    : isAll && isPlainVerb && words.length > 1 && words.every(isTelling) && NOUN.test(head);
  // "Moving the needle"
  const isIdiom = words.length === 1 && text.endsWith("the ", words[0]!.start);
  if (!isShown || isIdiom || isManner(head) || isLightModifier(head) || /^(?:-| of \p{L})/u.test(text.slice(end))) {
    return [];
  }
  const particle = text.slice(verb.end, whole[0]!.start).match(/^ (?:to|from|with|for)\b/)?.[0] ?? "";
  const named = text.slice(words[0]!.start, end),
    isEnough = words.length > 1 || (isPlainVerb && isTelling(words[0]!) && !particle && !goesOn(text.slice(end)));
  const written = isEnough ? named : `${text.slice(verb.start, verb.end)}${particle} ${named}`;
  return [{ text: written, start: deed.start, end, isName: false, use: "summary" }];
}

/** Any mention of debts would meet "debts", where the advert asks for taking them to court. */
export function isScrap(one: Span | Phrase, { deed, text }: { deed: Deed; text: string }): boolean {
  return "text" in one && !one.isName && !/[ -]/.test(one.text) && one.end === deed.end &&
    !!goesOn(text.slice(one.end));
}

/** A name or a few, and no sentence: "Pipetting", "Halvorn KX or Orlix". */
export function isBareItem(text: string): boolean {
  return !/[:!?$@]/.test(text) && !isSentence(text) &&
    text.split(/[,/|]| or | and /).every((part) => part.trim().split(" ").length <= MOST_WORDS);
}

/** A job title is judged by the likeness of roles. */
export function isTitle(written: string, taxonomy: Taxonomy): boolean {
  const { families, vague } = taxonomy.readTitle(written.replace(/s$/, ""));
  return families.length > 0 &&
    (/(?:er|or|ist|ant|ian|yst)s?$/.test(written) || endsInTitleWord(written) ||
      (!vague && /(?:^| )\p{Lu}\p{L}+$/u.test(written)));
}

function phraseOf(run: Run, setting: Setting): Phrase | undefined {
  const { text, taxonomy } = setting, { tie } = run, after = text.slice(run.end, run.end + 20);
  // "Flutes belonging to"
  const endsInVerb = run.words.length > 1 && run.words.at(-1)!.text.endsWith("ing") && opensObject(after);
  const all = endsInVerb ? run.words.slice(0, -1) : run.words, thing = thingIn(all, text);
  // "Bridge load ratings" are more than a bridge.
  const words = all.length > thing.length && isLightHead(thing.at(-1)!.text) ? all : thing;
  if (!tie || !words.some(isTelling) || words.length > MOST_WORDS || /^(?:-\p{Ll}|'s\b)/u.test(after)) return undefined;

  const first = words[0]!, last = words.at(-1)!, written = text.slice(first.start, last.end);
  const isJob = isTitle(written, taxonomy) || (first === last && namesPeople(last.text)),
    signs = signsOf(words, { ...setting, run });
  const isName = signs.isName || (isJob && isProper(last, text));
  const isQuality = !isName && (isManner(last.text) || (ADJECTIVE.test(last.text) && !signs.isLikeSkill));
  // The "OS" of "Linux OS" and the "Reps" of "Sales Reps" name nothing by themselves.
  const isPartOfSkill = run.touchesSkill && !(signs.isCoined && written.length > 3);
  const isPlaceOrGrade = readPlace(written) || /^[IVX]+\b/.test(written);
  if (
    !(IS_SHOWN[tie]({ ...signs, isName }) || (run.isOtherWay && after.startsWith(" or "))) || isQuality ||
    isPartOfSkill ||
    isPlaceOrGrade
  ) return undefined;

  const isShortForm = /^\p{Lu}{2}$|\p{Lu}s$/u.test(written) || (text[first.start - 1] === "(" && after[0] === ")");
  const isScrap = words.filter(isTelling).length === 1 && tie !== "item";
  const isWeak = isJob || (isName ? isShortForm || readPlace(first.text) : isScrap || tie === "near");
  // One ordinary word, or the "storage" of "storage such as BigQuery", would be too easy a way round a known skill.
  const isKind = !signs.isName && (after.startsWith(" (") || opensExamples(after));
  const isVague = isKind || (!isName && isWeak && first === last && !(run.isOtherWay && !isJob));
  const use = isVague ? "summary" : isWeak ? "alternative" : "requirement";
  const core = isName ? words : coreOf(words, text);
  return { text: text.slice(core[0]!.start, core.at(-1)!.end), start: first.start, end: last.end, isName, use };
}

/** The words that carry the demand: the "cognitive assessments" of "standardised cognitive assessments". */
function coreOf(words: Word[], text: string): Word[] {
  const [first, ...rest] = words, last = words.at(-1)!;
  const standsAlone = (some: Word[]) => some.some(isTelling) && (some.length > 1 || !ADJECTIVE.test(some[0]!.text));
  // "Complex dies" are dies, but "production art" is not just any art.
  const isWhole = standsAlone(rest) && (rest.length > 1 || last.text.endsWith("s"));
  if (isLightModifier(first!.text) && text[first!.end] === " " && isWhole) return coreOf(rest, text);
  return isLightHead(last.text) && standsAlone(words.slice(0, -1)) ? words.slice(0, -1) : words;
}

function signsOf(words: Word[], { run, text, capitalsTell, taxonomy }: Setting & { run: Run }): Signs {
  const first = words[0]!, head = words.at(-1)!.text, isOneWord = words.length === 1, telling = words.filter(isTelling);
  const trade = tradeWordsOf(taxonomy), tradeWords = telling.filter((word) => trade.has(word.text)).length;
  const after = text.slice(run.end, run.end + 20), before = text.slice(Math.max(0, run.start - 16), run.start);
  const isCut = /^[ -]\p{L}(?!\p{L}+ly\b)/u.test(after) && !endsThing(after) &&
    !(after.startsWith(" and ") && (!isOneWord || isCapitalised(first, text)));
  const isCoined = telling.some((word) => isCoinage(word, text)) || (isCapitalised(first, text) && isModel(words[1]));
  const isProduct = isOneWord && tradeWords === 0 && isCapitalised(first, text) && !ADJECTIVE.test(head) &&
    !NOUN.test(head) && (isProper(first, text) || !MAY_BE_NOUN.test(head));
  const mayBeName = capitalsTell || (run.tie === "near" && tradeWords > 0);
  return {
    isCoined,
    isProduct,
    isName: isCoined || (isOneWord ? isProduct : mayBeName && telling.some((word) => isProper(word, text))),
    // A general word before it, as in "big picture", adds nothing.
    isOfTrade: tradeWords > 0 && telling[0] !== run.words.at(-1),
    isTerm: tradeWords > 1 || (telling.length > 1 && ACTIVITY.test(head)),
    isLikeSkill: trade.endsSkill(head) || ACTIVITY.test(head),
    isWhole: !isCut && !/\bthe (?:\S+ )?$/.test(before),
  };
}

/** A resume has the "Torvane" of "Torvane software" and the "sealed bidding" of "sealed bidding processes". */
function thingIn(words: Word[], text: string): Word[] {
  const at = words.findLastIndex(isTelling), word = words[at], next = words[at + 1];
  if (!word || !next) return words;
  if (isLineOfBusiness(next.text)) return words.slice(0, at + 1);
  if (isModel(next) || (isCapitalised(word, text) && isCapitalised(next, text))) return words;
  const standsAlone = isCoinage(word, text) || isProper(word, text) ||
    (at > 0 && !ADJECTIVE.test(word.text) && !isManner(next.text));
  return words.slice(0, at + (standsAlone ? 1 : 2));
}

const isTelling = ({ text }: Word) => !isGeneric(text) && !isManner(text) && /^\p{L}.*\p{L}/u.test(text);
const isModel = (word?: Word) => Number(word?.text) > 9;
const isCapitalised = ({ start }: Word, text: string) => text[start] !== text[start]!.toLowerCase();
const isProper = (word: Word, text: string) =>
  isCapitalised(word, text) && word.start > 0 && ![": ", ". "].includes(text.slice(word.start - 2, word.start));

function isCoinage({ start, end }: Word, text: string): boolean {
  const written = text.slice(start, end), isShouted = text === text.toUpperCase() && text.length > LONGEST_ACRONYM + 1;
  if (written === written.toUpperCase()) return !isShouted && written.length <= LONGEST_ACRONYM;
  return written.slice(1) !== written.slice(1).toLowerCase();
}
