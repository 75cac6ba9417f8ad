import { PhraseIndex } from "../text/phrase-index.ts";
import { unmarked } from "../text/vocabulary-table.ts";
import { Shape, WordScan } from "../text/word-scan.ts";
import type { RoleFamily, TitleReading } from "./role-family.ts";
import { endsInAssisting, seniorityOf } from "./seniority.ts";
import { jobsOf, LONGEST_TITLE, partsOf, plainTitle } from "./title-parts.ts";
import { BEFORE_SUBJECT, PASSED_OVER, SHORT_FORMS } from "./title-words.ts";

interface Title {
  family: RoleFamily;
  /** Marked with `?`: it counts only when nothing better is found. */
  generic: boolean;
  /** Which of its words are plural, a bit for each. */
  plurals: number;
}

interface Match extends Omit<Title, "plurals"> {
  words: number;
}

const REWORDED = new Set([...PASSED_OVER, ...SHORT_FORMS.keys(), ...BEFORE_SUBJECT]);

/** Whether two words make a phrase about other work than the family's. */
type LeadsAway = (words: readonly string[], family: RoleFamily) => boolean;

/** The known job titles, and the reading of any title by them. */
export class Titles {
  #index = new PhraseIndex<Title[]>(8000);
  #scan = new WordScan();
  #leadsAway: LeadsAway;

  constructor(leadsAway: LeadsAway) {
    this.#leadsAway = leadsAway;
  }

  /** Adds a title as the vocabulary writes it. One that is taken keeps its family. */
  add(written: string, family: RoleFamily): void {
    const text = unmarked(written), scan = this.#scan.read(/[/'’]/.test(text) ? plainTitle(text) : text);
    const title = { family, generic: text !== written, plurals: pluralsIn(scan, 0, scan.count) };
    const known = this.#index.add(scan, [title]);
    known?.splice(known[0]!.generic && !title.generic ? 0 : known.length, 0, title);
  }

  /** The family that has exactly this title. */
  familyOf(title: string): RoleFamily | undefined {
    const scan = this.#scan.read(plainTitle(title)), known = this.#index.get(scan);
    const best = known && bestSpelt(known, pluralsIn(scan, 0, scan.count));
    return best?.generic ? undefined : best?.family;
  }

  read(title: string): TitleReading {
    const parts = withoutChiefs(partsOf(title)), seniority = seniorityOf(parts);
    const listed = title.length <= LONGEST_TITLE ? this.familyOf(title) : undefined;
    if (listed) return { families: [listed], vague: false, ...seniority && { seniority } };
    const matches = parts.flatMap((part) => this.#matchesIn(part));
    // "Engineer, Quality" is a quality engineer.
    const turned = parts.slice(1, 3).map((subject) => this.#best(`${subject} ${parts[0]}`))
      .find((match) => match && !match.generic && matches.every((other) => other.generic || other.words < match.words));
    if (turned) matches.unshift(turned);
    const sure = matches.filter((match) => !match.generic);
    const families = [...new Set((sure.length > 0 ? sure : matches.slice(0, 1)).map((match) => match.family))];
    // "Assistant to" is no guess, and a guess would let the other person's title count by its words.
    const vague = sure.length === 0 && families.length > 0 && !parts[0]?.endsWith(" to");
    return { families, vague, ...seniority && { seniority } };
  }

  /** The best title of a part, then those of the other jobs that it joins. */
  #matchesIn(part: string): Match[] {
    const jobs = jobsOf(part), whole = this.#best(part);
    if (jobs.length < 2) return whole ? [whole] : [];
    // In "Sales and Marketing Manager", the last word belongs to both.
    const noun = part.slice(part.lastIndexOf(" "));
    const each = jobs.flatMap((job) => {
      const own = this.#best(job);
      return (own && !own.generic ? own : better(own, this.#best(job + noun))) ?? [];
    });
    return whole && each.every((match) => match.words < whole.words) ? [whole, ...each] : each;
  }

  /** The best title in any of the ways to say these words. */
  #best(job: string): Match | undefined {
    const words = job.split(" ");
    if (!words.some((word) => REWORDED.has(word))) return this.#longestIn(job);
    const kept = words.filter((word) => !PASSED_OVER.has(word));
    const spelt = kept.map((word) => SHORT_FORMS.get(word) ?? word);
    const wordings = [words, kept, spelt];
    const of = spelt.findIndex((word) => BEFORE_SUBJECT.has(word));
    if (of > 0) wordings.push([...spelt.slice(of + 1), spelt[of - 1]!]);
    return [...new Set(wordings.map((wording) => wording.join(" ")))]
      .reduce<Match | undefined>((best, wording) => better(best, this.#longestIn(wording)), undefined);
  }

  #longestIn(wording: string): Match | undefined {
    const index = this.#index, scan = this.#scan.read(wording);
    let best: Match | undefined;
    for (let word = 0; word < scan.count; word++) {
      for (let found = index.matchAt(scan, word) - 1; found >= 0; found--) {
        const end = index.foundEnds[found]!;
        const { family, generic } = bestSpelt(index.found[found]!, pluralsIn(scan, word, end));
        const match = { family, generic, words: end - word };
        // A Post Production Manager is no production manager: the title's first word belongs to the one before it.
        if (word > 0 && !generic && this.#leadsAway(wording.split(" ").slice(word - 1, word + 1), family)) continue;
        // Of two equal titles the later names the job ("Nurse Recruiter"); of two hints the earlier names the subject.
        best = generic ? better(best, match) : better(match, best);
      }
    }
    return best;
  }
}

/** "Executive Assistant, CFO" says whose assistant it is. */
function withoutChiefs(parts: readonly string[]): readonly string[] {
  if (parts.length < 2 || !endsInAssisting(parts[0]!)) return parts;
  return parts.filter((part, i) => i === 0 || seniorityOf([part]) !== "executive");
}

/** A real title beats a generic word, and a longer one a shorter. The first wins a tie. */
function better(first: Match | undefined, second: Match | undefined): Match | undefined {
  if (!first || !second) return first ?? second;
  if (first.generic !== second.generic) return first.generic ? second : first;
  return second.words > first.words ? second : first;
}

function pluralsIn(scan: WordScan, first: number, end: number): number {
  let plurals = 0;
  for (let word = first; word < end; word++) plurals = plurals << 1 | (scan.marks(word) & Shape.plural ? 1 : 0);
  return plurals;
}

/** "Securities Analyst" and "Security Analyst" have the same keys. */
function bestSpelt(titles: readonly Title[], plurals: number): Title {
  return titles.find((title) => title.plurals === plurals) ?? titles[0]!;
}
