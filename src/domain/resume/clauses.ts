import CLAIM_WORDS, { DOCUMENT_WORDS } from "../../vocabulary/mentions/claim-words.ts";
import type { Span } from "../document.ts";
import { Cue, signalsOf } from "../skills/cues.ts";
import { isCapitalised, startsSentence, textOf } from "../skills/match.ts";
import { Gap } from "../text/characters.ts";
import { PhraseIndex } from "../text/phrase-index.ts";
import { itemsOf, rowsOf } from "../text/vocabulary-table.ts";
import { Shape, WordScan } from "../text/word-scan.ts";
import { entries } from "./wording.ts";

/** What the words near a mention can say. `claim-words.ts` lists them. */
export type Says =
  | "studying"
  | "lapsed"
  | "wished"
  | "denied"
  | "restored"
  | "renewing"
  | "held"
  | "mine"
  | "inForce"
  | "passed"
  | "colleague"
  | "client"
  | "membership"
  | "governed"
  | "with"
  | "definite"
  | "exam"
  | "level"
  | "course";

interface Claim {
  says: Says;
  /** How many other words may stand between it and the mention. */
  reach: number;
  text: string;
  /** The same words in a later row. */
  next?: Claim;
}

/** Some words of the text, by their numbers. */
export interface Words {
  first: number;
  end: number;
}

/** What keeps a thing from being held. */
export const STANDINGS: ReadonlySet<Says | undefined> = new Set<Says>(["studying", "lapsed", "wished", "denied"]);

const LONGEST_CUE = 4, LONGEST_CLAUSE = 24;
const IN_PHRASE = Gap.space | Gap.hyphen | Gap.apostrophe | Gap.slash;

const cues = { before: new PhraseIndex<Claim>(400), after: new PhraseIndex<Claim>(200) };
const documents = new PhraseIndex<true>();
const phrase = new WordScan();
for (const { section: [side], cells: [words, says, reach] } of rowsOf(CLAIM_WORDS)) {
  for (const text of itemsOf(words)) {
    const claim: Claim = { says: says as Says, reach: Number(reach), text };
    const earlier = cues[side as keyof typeof cues].add(phrase.read(text), claim);
    if (earlier) [claim.next, earlier.next] = [earlier.next, claim];
  }
}
for (const word of entries(DOCUMENT_WORDS)) documents.add(phrase.read(word), true);

/** Reads what a resume's clauses say of the things that they name. */
export class Clauses {
  /** By word: 1 where a licence or certificate is named, 2 where any other skill is. */
  readonly #named: Uint8Array;

  constructor(readonly scan: WordScan, credentials: Span[], skills: Span[]) {
    this.#named = new Uint8Array(this.scan.count + 1);
    [credentials, skills].forEach((spans, at) => {
      for (const { first, end } of spans.map((span) => this.wordsOf(span))) this.#named.fill(at + 1, first, end);
    });
  }

  wordsOf({ start, end }: Span): Words {
    return { first: this.#wordFrom(start), end: this.#wordFrom(end) };
  }

  /** Whether a word is part of the name of a skill or a credential. */
  names(word: number): boolean {
    return this.#named[word]! > 0;
  }

  /** Whether a word such as "licence" is in these words or right after them. */
  namesDocument({ first, end }: Words): boolean {
    for (let word = first; word <= end + 1 && word < this.scan.count; word++) {
      if (word >= end && this.scan.gapBefore(word) & ~(IN_PHRASE | Gap.bracket)) break;
      if (this.#isDocument(word)) return true;
    }
    return false;
  }

  /** The words of the clause before and after these. */
  clauseOf({ first, end }: Words): Words {
    let from = first, to = end;
    while (first - from < LONGEST_CLAUSE && !this.opensClause(from)) from--;
    while (to - end < LONGEST_CLAUSE && to < this.scan.count && !this.opensClause(to)) to++;
    return { first: from, end: to };
  }

  /** Whether punctuation, a name, a date or a preposition follows these words, and so no verb does. */
  endsPhrase({ end }: Words): boolean {
    if (this.scan.gapBefore(end) === Gap.hyphen) return isCapitalised(this.scan, end);
    return !this.#goesOn(end) || (signalsOf(this.scan, end) & (Cue.preposition | Cue.beforeEmployer | Cue.and)) !== 0;
  }

  /** Whether a name such as "medical licensure" only describes the noun after it, as in "medical licensure hearings". */
  describesNoun({ end }: Words): boolean {
    const isNoun = this.#goesOn(end) && !this.#isSmallWord(end) && !this.#isDocument(end);
    return isNoun && this.#isDocument(end - 1) && !/(?:ed|ing|ly|nce|ugh)$/.test(textOf(this.scan, end));
  }

  /** What the words before a credential say of it, the nearest first. The credentials of a list share them. */
  before({ first }: Words): Says[] {
    const { scan } = this, said: Says[] = [];
    let between = 0;
    for (let word = first; word > 0 && first - word < LONGEST_CLAUSE && between <= 6;) {
      const isLabel = scan.gapBefore(word) & Gap.colon || this.#isLabelEnd(word);
      if (this.opensClause(word) && !isLabel) break;
      // A comma ends what was being said, unless it parts the items of a list.
      if (scan.gapBefore(word) & Gap.comma && !this.#named[word - 1] && !this.#isPlural(word - 1)) break;
      const cue = this.#named[word - 1] ? undefined : this.#cueEndingAt(cues.before, word);
      for (let claim = cue?.claim; claim; claim = claim.next) if (between <= claim.reach) said.push(claim.says);
      const isFree = this.#named[word - 1] === 1 || this.#isDocument(word - 1) ||
        (this.#isSmallWord(word - 1) && (this.#named[word - 2] === 1 || !(signalsOf(scan, word - 1) & Cue.and)));
      if (!isFree && cue?.claim.says !== "inForce") between++;
      word = cue?.first ?? word - 1;
    }
    return said;
  }

  /** What the words after a credential say of it, the nearest first, up to the next credential. */
  after({ end }: Words): Says[] {
    const { scan } = this, said: Says[] = [];
    let between = 0, inSentence = 0, isApart = false;
    for (let word = end; word < scan.count && word - end < LONGEST_CLAUSE && inSentence <= 3; word++) {
      if (this.#named[word] === 1) break;
      const { claim, end: stop = word + 1 } = this.#cueAfter(word) ?? {};
      if (this.opensClause(word)) {
        // A cell or a line of its own may hold the status: "ACLS | Expired 2019".
        if (!claim || claim.reach < 2 || this.#speaksOfNext(stop)) break;
      }
      isApart ||= (scan.gapBefore(word) & Gap.comma) !== 0;
      // In "RN, student mentor" and "RN (student nurse preceptor)" the noun opens a phrase of its own.
      const opensPhrase = scan.gapBefore(word) & ~IN_PHRASE && this.#goesOn(stop) && !this.#isSmallWord(stop);
      const isNear = claim && between <= claim.reach &&
        (claim.reach > 1
          ? !(inSentence > 0 && this.#goesOn(stop) && !this.#isSmallWord(stop))
          : !isApart && !opensPhrase);
      if (isNear) said.push(claim.says);
      if (!claim && !this.#isDocument(word) && !(scan.marks(word) & (Shape.number | Shape.sign))) {
        between++;
        if (!isCapitalised(scan, word) && !this.#isSmallWord(word)) inSentence++;
      }
      word = stop - 1;
    }
    return said;
  }

  /** What any of these words say that would keep a credential beside them from being held. */
  standingIn(span: Span): Says | undefined {
    const { first, end } = this.wordsOf(span);
    for (let word = first; word < end; word++) {
      const claims = [this.#cueAfter(word)?.claim, this.#cueEndingAt(cues.before, word + 1)?.claim];
      const claim = claims.find((claim) => STANDINGS.has(claim?.says));
      if (claim) return claim.says;
    }
    return undefined;
  }

  /** Number and accents count here, as "candidates" are other people and "expires" is not "expiré". */
  #cueAfter(first: number): { claim: Claim; end: number } | undefined {
    const { scan } = this, index = cues.after;
    for (let found = index.matchAt(scan, first) - 1; found >= 0; found--) {
      const end = index.foundEnds[found]!, written = textOf(scan, end - 1).toLowerCase();
      let claim = index.found[found];
      while (claim?.next && !claim.text.endsWith(written)) claim = claim.next;
      if (claim && (!/[à-ÿ]$/.test(claim.text) || claim.text.endsWith(written))) return { claim, end };
    }
    return undefined;
  }

  #cueEndingAt(index: PhraseIndex<Claim>, end: number): { claim: Claim; first: number } | undefined {
    for (let first = Math.max(0, end - LONGEST_CUE); first < end; first++) {
      for (let found = index.matchAt(this.scan, first) - 1; found >= 0; found--) {
        if (index.foundEnds[found] !== end) continue;
        const claim = index.found[found]!;
        let word = first + 1;
        while (word < end && !this.opensClause(word)) word++;
        if (word === end) return { claim, first };
      }
    }
    return undefined;
  }

  /** A line that ends in "the", "of" or "and" goes on in the next, whatever its capitals, as does "St. Anne". */
  opensClause(word: number): boolean {
    const { scan } = this, gap = scan.gapBefore(word);
    if (word === 0 || !startsSentence(scan, word)) return word === 0;
    if (!(gap & ~(Gap.line | Gap.space))) return isCapitalised(scan, word - 1) || !this.#isSmallWord(word - 1);
    return gap !== (Gap.dot | Gap.space) || !/^(?:\p{Lu}|No|St|Lic|Exp)$/u.test(textOf(scan, word - 1));
  }

  /** Whether a heading such as "In progress" or "Inactive licences" ends before this word. */
  #isLabelEnd(word: number): boolean {
    const { scan } = this, hasNoun = this.#isDocument(word - 1) && (scan.marks(word - 1) & Shape.plural) !== 0;
    const cue = this.opensClause(word) ? this.#cueEndingAt(cues.before, hasNoun ? word - 1 : word) : undefined;
    const lead = cue ? scan.text.slice(Math.max(0, scan.start(cue.first) - 8), scan.start(cue.first)) : "";
    // A status alone on its line belongs to the line above, unless a gap parts them.
    return (hasNoun ? /\n\W*$/ : /\n\s*\n\W*$/).test(lead);
  }

  /** "Expired: BLS" and "In process of renewing BLS" are about what follows them, unless that is a date. */
  #speaksOfNext(word: number): boolean {
    const { scan } = this,
      isDate = [word, word + 1, word + 2].some((at) => at < scan.count && scan.marks(at) & Shape.number);
    if (scan.gapBefore(word) & Gap.colon || this.#goesOn(word)) return !isDate;
    for (let at = word; at < word + 4 && at < this.scan.count && !this.opensClause(at); at++) {
      if (this.#named[at] === 1 || (this.#isDocument(at) && scan.marks(at) & Shape.plural)) return true;
    }
    return false;
  }

  /** Whether a word in small letters follows in the same phrase. */
  #goesOn(word: number): boolean {
    const { scan } = this;
    return word < scan.count && scan.gapBefore(word) === Gap.space &&
      (scan.marks(word) & (Shape.hasSmall | Shape.startsCapital)) === Shape.hasSmall;
  }

  #isDocument(word: number): boolean {
    return documents.matchAt(this.scan, word) > 0;
  }

  #isPlural(word: number): boolean {
    return (this.scan.marks(word) & (Shape.plural | Shape.startsCapital)) === Shape.plural;
  }

  #isSmallWord(word: number): boolean {
    return (signalsOf(this.scan, word) & (Cue.commonWord | Cue.preposition | Cue.and | Cue.or)) !== 0;
  }

  /** The first word that starts at or after an offset. */
  #wordFrom(offset: number): number {
    let low = 0, high = this.scan.count;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.scan.start(middle) >= offset) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
