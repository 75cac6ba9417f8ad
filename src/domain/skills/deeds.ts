/** Finds the skills that a text tells of as deeds: "Interview and hire all crew members", "Managed several projects". */
import * as words from "../../vocabulary/mentions/deeds.ts";
import { Gap } from "../text/characters.ts";
import { PhraseIndex } from "../text/phrase-index.ts";
import { itemsOf, rowsOf } from "../text/vocabulary-table.ts";
import { Shape, WordScan } from "../text/word-scan.ts";
import { CONJUNCTION, Cue, signalsOf } from "./cues.ts";
import { isBreak, isCapitalised, startsSentence, textOf, touches } from "./match.ts";
import { isOwnWording } from "./own-wording.ts";
import type { Mention, Skill } from "./skill.ts";
import type { Term } from "./terms.ts";
import { formsOf, isPast, verbOfNoun, verbOfOngoing, verbOfPast } from "./verbs.ts";

/** What doing something to an object shows. */
interface Deed {
  verb: string;
  /** The "for" of "cared for patients". */
  particle?: string;
  skill: Skill;
  /** The vocabulary has it in these words, and not only turned round. */
  isWritten: boolean;
}

const MOST_VERBS = 3, MOST_OBJECTS = 4, LONGEST_ITEM = 4, MOST_MODIFIERS = 3, SAME_LETTERS = 4;
const OFTEN = /^(?:each|every|daily|\w{4,}ly)$/, PARTICLE = /^(?:for|with|in|on|to|up|off|out|after|as)$/;
const ENDS_OBJECT = Cue.preposition | Cue.beforeEmployer | Cue.opensClause | Cue.commonWord | CONJUNCTION;
const NOUNS_TOO = new RegExp(`^(?:${words.NOUNS_TOO.replaceAll("; ", "|")})$`, "i");
const LIKE_OBJECTS = new Map(rowsOf(words.LIKE_OBJECTS).map(({ cells: [one, others] }) => [one!, itemsOf(others)]));

const fillers = new PhraseIndex<true>(40), phrase = new WordScan();
for (const filler of words.BEFORE_OBJECT.split(/\s*[;\n]\s*/)) fillers.add(phrase.read(filler), true);

export class Deeds {
  /** Each form of a verb, with the verbs that it may be one of. */
  readonly #verbs = new PhraseIndex<string[]>(2000);
  readonly #objects = new PhraseIndex<Deed[]>(4000);
  readonly #known = new Set<string>();

  /** A name gives a deed if it opens with a verb, or ends in a noun that was made from one. */
  constructor(terms: readonly Term[]) {
    for (const { text, skill } of terms) {
      const [written = "", ...rest] = text.split(" "), first = written.toLowerCase();
      const verb = verbOfPast(first) ?? verbOfOngoing(first);
      const particle = rest.length > 1 && PARTICLE.test(rest[0]!) ? rest.shift() : undefined;
      if (verb && text !== skill.displayName) this.#add(rest, { verb, particle, skill, isWritten: true });
      // A skill's other names are too loose to turn round: "managed issues" is no crisis management.
      else if (!particle && skill.displayName.toLowerCase().startsWith(first.slice(0, SAME_LETTERS))) {
        for (const verb of verbOfNoun(rest.pop()!.toLowerCase())) {
          this.#add([written, ...rest], { verb, skill, isWritten: false });
        }
      }
    }
  }

  /** They are loose where they are not as written, since one who "managed a network" may mean one of suppliers. */
  in(scan: WordScan): Mention[] {
    const found: Mention[] = [], verbs = this.#verbs;
    for (let word = verbs.nextStart(scan, 0); word < scan.count; word = verbs.nextStart(scan, word + 1)) {
      if (verbs.matchAt(scan, word) === 0 || !isVerb(scan, word)) continue;
      found.push(...this.#deedsAt(scan, word, verbs.found[0]!).filter((deed) => isOwnWording(scan.text, deed)));
    }
    return found;
  }

  #add(object: string[], deed: Deed): void {
    const [head = "", ...more] = object;
    if (head === "and" || head === "") return;
    for (const like of [head, ...more.length === 0 && deed.isWritten ? LIKE_OBJECTS.get(head) ?? [] : []]) {
      this.#objects.add(phrase.read([like, ...more].join(" ")), [deed])?.push(deed);
    }
    if (this.#known.has(deed.verb)) return;
    this.#known.add(deed.verb);
    for (const form of formsOf(deed.verb)) this.#verbs.add(phrase.read(form), [deed.verb])?.push(deed.verb);
  }

  /** One for each of the verb's objects: "inserted IVs, catheters and NG tubes". */
  #deedsAt(scan: WordScan, word: number, verbs: readonly string[]): Mention[] {
    const after = afterVerbs(scan, word), deeds: Mention[] = [];
    const hasParticle = touches(scan, after) && PARTICLE.test(textOf(scan, after)) && !fillers.matchAt(scan, after);
    const particle = hasParticle ? textOf(scan, after) : undefined;
    const fits = (deed: Deed) => verbs.includes(deed.verb) && deed.particle === particle;
    let first: number | undefined = hasParticle ? after + 1 : after;
    if (!touches(scan, first)) return deeds;
    for (let nth = 0; first !== undefined && nth < MOST_OBJECTS; nth++, first = this.#nextObject(scan, first)) {
      const object = this.#objectAt(scan, first, fits);
      // As an item of a list, "Test equipment" is a thing.
      if (!object || (object.end - word < 3 && isBreak(scan, object.end) && NOUNS_TOO.test(textOf(scan, word)))) {
        continue;
      }
      const { deed: { skill, isWritten }, end, isModified } = object;
      if (nth > 0 && !isWritten) continue;
      const span = { start: scan.start(word), end: scan.end(end - 1) };
      deeds.push({ skill, ...span, isDeed: true, isLoose: !isWritten || isModified || nth > 0 });
    }
    return deeds;
  }

  /** The longest that fits. It is the whole of its phrase: who "managed office supplies" managed no office. */
  #objectAt(scan: WordScan, from: number, fits: (deed: Deed) => boolean) {
    const objects = this.#objects;
    for (let first = from, modifiers = 0; first === from || touches(scan, first) || isInNumber(scan, first);) {
      for (let found = objects.matchAt(scan, first) - 1; found >= 0; found--) {
        const end = objects.foundEnds[found]!, deeds = objects.found[found]!.filter(fits);
        const deed = deeds.find(({ isWritten }) => isWritten) ?? deeds[0];
        if (deed && isPhrase(scan, first, end) && this.#endsObject(scan, end)) {
          return { deed, end, isModified: modifiers > 0 };
        }
      }
      const count = fillers.matchAt(scan, first);
      if (count > 0 || scan.marks(first) & Shape.number) first = count > 0 ? fillers.foundEnds[count - 1]! : first + 1;
      else if (++modifiers > MOST_MODIFIERS || !isModifier(scan, first++)) break;
    }
    return undefined;
  }

  /** Where the next item of a list of short objects begins. One that opens with a verb is another deed. */
  #nextObject(scan: WordScan, first: number): number | undefined {
    for (let word = first + 1; word - first <= LONGEST_ITEM && word < scan.count; word++) {
      const isJoined = (signalsOf(scan, word) & Cue.and) !== 0, next = isJoined ? word + 1 : word;
      if (isJoined || scan.gapBefore(word) === (Gap.comma | Gap.space)) {
        return next < scan.count && !this.#opensDeed(scan, next) ? next : undefined;
      }
      if (!touches(scan, word) || followsObject(scan, word)) break;
    }
    return undefined;
  }

  #opensDeed(scan: WordScan, word: number): boolean {
    return isInflected(scan, word) ||
      (this.#verbs.matchAt(scan, word) > 0 && touches(scan, word + 1) && !followsObject(scan, word + 1));
  }

  /** It goes on in "the clients' files", and may in "office and supply inventories" or on the next line. */
  #endsObject(scan: WordScan, word: number): boolean {
    if (word >= scan.count || startsSentence(scan, word)) return true;
    const gap = scan.gapBefore(word);
    if (gap & Gap.apostrophe || !(gap & (Gap.space | Gap.line))) return false;
    if (isPlural(scan, word - 1)) return true;
    const isJoined = (signalsOf(scan, word) & CONJUNCTION) !== 0, next = isJoined ? word + 1 : word;
    if (!isJoined && !(gap & Gap.comma)) return followsObject(scan, word);
    if (next >= scan.count) return false;
    const isOneWord = !touches(scan, next + 1) ||
      (followsObject(scan, next + 1) && !(signalsOf(scan, next + 1) & CONJUNCTION));
    return (isJoined && isOneWord) || isPast(textOf(scan, next)) || /^(?:the|an?)$/.test(textOf(scan, next));
  }
}

const isInNumber = (scan: WordScan, word: number) =>
  word < scan.count && scan.gapBefore(word) === Gap.comma && (scan.marks(word) & Shape.number) !== 0;

const isInflected = (scan: WordScan, word: number) =>
  /ing$/i.test(textOf(scan, word)) || verbOfPast(textOf(scan, word).toLowerCase()) !== undefined;

/** A bare verb has to open its clause or follow another. After "to" it is only an aim. */
function isVerb(scan: WordScan, word: number): boolean {
  if (startsSentence(scan, word) || isBreak(scan, word)) return true;
  // Where lines were run together, a capital is all that opens a sentence. Two of them are a name.
  if (isCapitalised(scan, word)) return !isCapitalised(scan, word + 1) || textOf(scan, word).endsWith("ed");
  const before = textOf(scan, word - 1);
  if (verbOfPast(textOf(scan, word)) && signalsOf(scan, word - 1) & (Cue.preposition | Cue.beforeEmployer)) {
    return false;
  }
  return isInflected(scan, word) ? !/^(?:to|an?|the)$/i.test(before) : /^(?:and|I|\w{3,}ly)$/.test(before);
}

/** Past the verbs that share its object: "planned, wrote and delivered". They have the same kind of ending. */
function afterVerbs(scan: WordScan, verb: number): number {
  let after = verb + 1;
  for (let count = 1; count < MOST_VERBS && after < scan.count; count++) {
    const isJoined = (signalsOf(scan, after) & Cue.and) !== 0, next = isJoined ? after + 1 : after;
    const isListed = scan.gapBefore(after) === (Gap.comma | Gap.space) || scan.gapBefore(after) === Gap.slash;
    if (!(isJoined || isListed) || next >= scan.count || isInflected(scan, next) !== isInflected(scan, verb)) break;
    after = next + 1;
  }
  return after;
}

/** A plural is the end of its phrase, as in "showed clients accounts". */
function isModifier(scan: WordScan, word: number): boolean {
  return !isPlural(scan, word) && !followsObject(scan, word) && !/ing$/.test(textOf(scan, word));
}

const isPlural = (scan: WordScan, word: number) =>
  (scan.marks(word) & Shape.plural) !== 0 && !/^sales$/i.test(textOf(scan, word));

function isPhrase(scan: WordScan, first: number, end: number): boolean {
  for (let word = first + 1; word < end; word++) if (isBreak(scan, word)) return false;
  return true;
}

function followsObject(scan: WordScan, word: number): boolean {
  return (signalsOf(scan, word) & ENDS_OBJECT) !== 0 || OFTEN.test(textOf(scan, word));
}
