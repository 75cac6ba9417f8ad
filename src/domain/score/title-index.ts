import { Header, RoleFlag, RoleWord } from "./layout.ts";
import { AT_ONCE_MONTHS } from "./role-match.ts";

const FIRST_WORDS = 1 << 10, SLOT_BITS = 18;
/** A title is stored as a packed role, with the count of its holders in place of the period. */
const HOLDERS = RoleWord.period;

/**
 * The job titles of a whole pool, apart from the rest of the features. They are a small part of them and many people
 * share each, so a ranking can judge everyone's titles in a fraction of the time that reading the features takes.
 */
export class TitleIndex {
  titles: Uint32Array<ArrayBuffer> = new Uint32Array(FIRST_WORDS);
  /** For each career a count, then a word a role: twice its title's offset, plus 1 if it may be the present work. */
  careers: Uint32Array<ArrayBuffer> = new Uint32Array(FIRST_WORDS);
  /** By hash: the offset of the last such title, or 0. A title that has lost its slot is only stored once more. */
  readonly #slots = new Uint32Array(1 << SLOT_BITS);
  #titlesEnd = 1;
  #careersEnd = 0;

  /** Adds the career of the features that begin at `words[at]`, and gives its offset. */
  add(words: Uint32Array, at: number): number {
    const roles = words[at + Header.roles]!, start = this.#careersEnd;
    const careers = this.careers = withRoom(this.careers, this.#careersEnd += 1 + roles);
    careers[start] = roles;
    let i = at + Header.size + words[at + Header.skills]!, hasPresentWork = false;
    for (let role = 1; role <= roles; role++) {
      const shape = words[i + RoleWord.shape]!;
      const mayBePresent = !hasPresentWork || words[i + RoleWord.period]! >>> 16 <= AT_ONCE_MONTHS;
      // Whether a title without a family counts as work at all depends on the job.
      hasPresentWork ||= words[i + RoleWord.families] !== 0 && !(shape & RoleFlag.headline);
      careers[start + role] = this.#hold(words, i) << 1 | (mayBePresent ? 1 : 0);
      i += lengthOf(words, i);
    }
    return start;
  }

  /** A title goes with its last holder, because an erased person must not linger in memory. */
  delete(start: number): void {
    const { titles, careers } = this, end = start + 1 + careers[start]!;
    for (let role = start + 1; role < end; role++) {
      const title = careers[role]! >>> 1;
      if (--titles[title + HOLDERS]! === 0) titles.fill(0, title, title + lengthOf(titles, title));
    }
    careers.fill(0, start, end);
  }

  #hold(words: Uint32Array, role: number): number {
    const length = lengthOf(words, role);
    let hash = 0;
    for (let i = 0; i < length; i++) if (i !== HOLDERS) hash = Math.imul(hash ^ words[role + i]!, 0x9e3779b1);
    const slot = hash >>> 32 - SLOT_BITS;
    let title = this.#slots[slot]!, isSame = title !== 0;
    for (let i = 0; isSame && i < length; i++) isSame = i === HOLDERS || this.titles[title + i] === words[role + i];
    if (!isSame) {
      title = this.#slots[slot] = this.#titlesEnd;
      this.titles = withRoom(this.titles, this.#titlesEnd += length);
      for (let i = 0; i < length; i++) if (i !== HOLDERS) this.titles[title + i] = words[role + i]!;
    }
    this.titles[title + HOLDERS]!++;
    return title;
  }
}

function lengthOf(words: Uint32Array, role: number): number {
  return RoleWord.size + (words[role + RoleWord.shape]! & 0xffff);
}

function withRoom(words: Uint32Array<ArrayBuffer>, length: number): Uint32Array<ArrayBuffer> {
  return length <= words.length ? words : new Uint32Array(words.buffer.transfer(Math.ceil(length * 1.5) * 4));
}
