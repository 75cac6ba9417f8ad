/** Finds the wordings of `vocabulary/mentions/skill-clauses.ts` in a resume. */
import WORDINGS, * as words from "../../vocabulary/mentions/skill-clauses.ts";
import { CONJUNCTION, Cue, signalsOf } from "../skills/cues.ts";
import { isBreak, isCapitalised, textOf, touches } from "../skills/match.ts";
import type { Mention, Skill } from "../skills/skill.ts";
import { Gap } from "../text/characters.ts";
import { PhraseIndex } from "../text/phrase-index.ts";
import { itemsOf, rowsOf } from "../text/vocabulary-table.ts";
import { WordScan } from "../text/word-scan.ts";
import type { Clauses, Words } from "./clauses.ts";
import type { NotHeld } from "./profile.ts";
import { entries, wordsOf } from "./wording.ts";

export type Shown = NotHeld["why"] | "beginner";

/** A cell that stands for skills. */
interface Slot {
  extent: "one" | "list" | "clause";
  takes(skill: Skill): boolean;
}

/** A cell is a slot, a sign, or the list of its words. */
type Cell = Slot | string | readonly string[];

interface Wording {
  shows: Shown | "mine";
  cells: Cell[];
  /** The first cell of words, by which the wording is found. One other may stand before it. */
  opening: number;
}

/** How many words `…` may stand for. */
const FEW = 6;
const REMARK = Gap.colon | Gap.bracket | Gap.divider | Gap.hyphen;
const SIGNS: Record<string, number> = { "(": Gap.bracket, ")": Gap.bracket, ",": Gap.comma, ":": REMARK };
const ARTICLE = /^(?:the|a|an|our|their|all|both)$/i;

const departments = new Set(entries(words.DEPARTMENTS)), units = new Set(entries(words.CARE_UNITS));
const KINDS: Record<string, Slot["takes"]> = {
  SKILL: () => true,
  TOOL: ({ kind }) => kind === "tool",
  WORK: ({ kind }) => kind === "skill",
  DEPARTMENT: ({ displayName }) => departments.has(displayName),
  UNIT: ({ displayName }) => units.has(displayName),
};

function cellOf(written: string): Cell {
  const [, all, kind, several] = /^(ALL ?)?(SKILL|TOOL|WORK|DEPARTMENT|UNIT)?(S)?$/.exec(written) ?? [];
  if (all || kind) return { extent: all ? "clause" : several ? "list" : "one", takes: KINDS[kind ?? "SKILL"]! };
  return /^[….:(),]$/.test(written) ? written : itemsOf(written);
}

/** The wordings that a phrase opens, and the cells that hold it. */
const openings = new PhraseIndex<Wording[]>(400), holders = new PhraseIndex<Cell[]>(600);
const phrase = new WordScan();
for (const { section: [shows], cells: written } of rowsOf(WORDINGS)) {
  const cells = written.map(cellOf), opening = cells.findIndex(Array.isArray);
  const wording = { shows: shows as Wording["shows"], cells, opening };
  for (const cell of cells) {
    for (const text of Array.isArray(cell) ? cell : []) {
      holders.add(phrase.read(text), [cell])?.push(cell);
      if (cell === cells[opening]) openings.add(phrase, [wording])?.push(wording);
    }
  }
}

/** What its clause shows of each skill that it does not simply claim. The mentions are in order. */
export function readSkillClauses(mentions: readonly Mention[], clauses: Clauses): Map<Mention, Shown> {
  const { scan } = clauses, reader = new Reader(mentions, clauses), shown = new Map<Mention, Shown>();
  for (let word = openings.nextStart(scan, 0); word < scan.count; word = openings.nextStart(scan, word + 1)) {
    const count = openings.matchAt(scan, word);
    // Words of a skill's name open no wording, unless that goes on past them: "closed deals with".
    const isInName = count > 0 && clauses.names(word) && clauses.names(openings.foundEnds[count - 1]! - 1);
    for (const wording of openings.found.slice(0, count).flat()) {
      const { shows } = wording, found = isInName && shows !== "mine" ? undefined : reader.read(wording, word);
      if (!found) continue;
      if (shows === "mine") {
        word = found.end - 1;
        break;
      }
      for (const mention of found.skills) if (!shown.has(mention)) shown.set(mention, shows);
    }
  }
  return shown;
}

interface Found {
  skills: Mention[];
  end: number;
}

class Reader {
  readonly #scan: WordScan;
  /** By word. */
  readonly #mentions = new Map<number, Words & { mention: Mention }>();

  constructor(mentions: readonly Mention[], private readonly clauses: Clauses) {
    this.#scan = clauses.scan;
    for (const mention of mentions) {
      const { first, end } = clauses.wordsOf(mention), named = { first, end, mention };
      this.#mentions.set(first, named).set(end - 1, named);
    }
  }

  /** The skills that a wording speaks of, if its opening words are at this place. */
  read({ cells, opening }: Wording, word: number): Found | undefined {
    if (opening === 0) return this.#from(cells, { at: 0, word, opened: word });
    if (cells[0] === ".") {
      return this.clauses.opensClause(word) ? this.#from(cells, { at: 1, word, opened: word }) : undefined;
    }
    const before = this.#mentions.get(word - 1);
    return before && this.#from(cells, { at: 0, word: before.first, opened: before.first });
  }

  /** @param place.opened The last word so far that may have any punctuation before it. */
  #from(cells: Cell[], place: { at: number; word: number; opened: number }): Found | undefined {
    const { at, word, opened } = place, cell = cells[at], scan = this.#scan;
    if (cell === undefined) return { skills: [], end: word };
    const next = (end: number, opens = opened) => this.#from(cells, { at: at + 1, word: end, opened: opens });
    if (cell === ".") return this.#endsPhrase(word) ? next(word) : undefined;
    if (typeof cell === "string" && cell !== "…") {
      const gap = scan.gapBefore(word), isJoined = gap === Gap.hyphen;
      return gap & SIGNS[cell]! && !isJoined && !(gap & Gap.line && cell !== ")" && at < 2)
        ? next(word, word)
        : undefined;
    }
    if (word >= scan.count) return undefined;
    if (typeof cell === "object" && "extent" in cell) {
      const { skills, end } = this.#skillsAt(word, { slot: cell, cue: opened });
      const rest = skills.length > 0 ? next(end) : undefined;
      return rest && { skills: [...skills, ...rest.skills], end: rest.end };
    }
    if (word !== opened && !this.#goesOn(word)) return undefined;
    const ends = cell === "…" ? this.#fewFrom(word) : this.#endsOf(cell, word);
    for (const end of ends) {
      const found = next(end);
      if (found) return found;
    }
    return undefined;
  }

  #endsOf(cell: Cell, word: number): number[] {
    const count = holders.matchAt(this.#scan, word);
    return holders.foundEnds.slice(0, count).filter((end, at) =>
      holders.found[at]!.includes(cell) && (end === word + 1 || !this.clauses.opensClause(end - 1))
    ).reverse();
  }

  /** Something has to be sent: one who "transferred from the ward to ICU" went herself. */
  #fewFrom(word: number): number[] {
    const ends: number[] = [];
    if (signalsOf(this.#scan, word) & Cue.preposition) return ends;
    for (let end = word + 1; end <= word + FEW && this.#goesOn(end) && !this.#opensDeed(end); end++) ends.push(end);
    return ends;
  }

  /** "…and staffed the clinic" tells of something else. */
  #opensDeed(word: number): boolean {
    return (signalsOf(this.#scan, word - 1) & Cue.and) !== 0 && textOf(this.#scan, word).endsWith("ed");
  }

  #skillsAt(word: number, { slot: { extent, takes }, cue }: { slot: Slot; cue: number }): Found {
    const scan = this.#scan, isHeading = scan.gapBefore(cue) & scan.gapBefore(word) & Gap.line;
    const mayFollow = word === cue || isHeading || this.#goesOn(word) || scan.gapBefore(word) & Gap.colon;
    if (!mayFollow) return { skills: [], end: word };
    const first = ARTICLE.test(textOf(scan, word)) ? word + 1 : word;
    const end = extent === "clause"
      ? this.clauses.clauseOf({ first, end: first + 1 }).end
      : extent === "list"
      ? this.#endOfList(first, Boolean(isHeading))
      : this.#mentions.get(first)?.end ?? first;
    const skills: Mention[] = [];
    for (let at = first; at < end; at++) {
      const named = this.#mentions.get(at);
      if (named?.first === at && takes(named.mention.skill)) skills.push(named.mention);
    }
    return { skills, end };
  }

  /** Under a cue on a line of its own, a list goes on to the next gap. */
  #endOfList(first: number, isUnderHeading: boolean): number {
    const scan = this.#scan;
    let end = first;
    for (let word = first; word < scan.count; word++) {
      const isOver = word > first &&
        (isUnderHeading
          ? /\n\s*\n/.test(scan.text.slice(scan.end(word - 1), scan.start(word)))
          : this.clauses.opensClause(word));
      if (isOver) break;
      // A name that the vocabulary lacks is still an item.
      if (this.clauses.names(word) || (isCapitalised(scan, word) && scan.gapBefore(word + 1) & Gap.comma)) {
        end = word + 1;
      } else if (!(signalsOf(scan, word) & CONJUNCTION)) break;
    }
    return end;
  }

  /** Whether a word carries on the phrase before it, on the same line or a wrapped one. */
  #goesOn(word: number): boolean {
    const scan = this.#scan;
    return word < scan.count && !this.clauses.opensClause(word) &&
      !(scan.gapBefore(word) & ~(Gap.space | Gap.hyphen | Gap.apostrophe | Gap.slash | Gap.line));
  }

  #endsPhrase(word: number): boolean {
    const scan = this.#scan;
    if (word >= scan.count) return true;
    if (!touches(scan, word)) return isBreak(scan, word) && !(scan.gapBefore(word) & Gap.colon);
    const carriesOn = Cue.preposition | Cue.beforeEmployer | Cue.opensClause | Cue.group | CONJUNCTION;
    return (signalsOf(scan, word) & carriesOn) !== 0;
  }
}

const MASTERY = wordsOf(words.MASTERY), ACQUAINTANCE = wordsOf(words.ACQUAINTANCE_WITH);

/** Whether an advert's words ask for more of a skill than a beginner has. */
export function asksForMastery(quote = ""): boolean {
  return MASTERY.test(quote) && !ACQUAINTANCE.test(quote);
}
