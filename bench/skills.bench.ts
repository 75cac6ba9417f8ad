// Skill extraction beside the Aho-Corasick packages of npm, on the same aliases and the same seeded text. The peers only
// find substrings of lower-cased text; `mentions` also folds, checks word edges, and judges context and denials.
import { AhoCorasick as DoubleArray } from "@monyone/aho-corasick/fast";
import { AhoCorasick as GreedyDoubleArray } from "@monyone/aho-corasick/greedy/fast";
import Classic from "ahocorasick";
import Modern from "modern-ahocorasick";
import { buildTaxonomy, builtInTaxonomy } from "../src/domain/build-taxonomy.ts";
import EVERYDAY_WORDS from "../src/vocabulary/mentions/everyday-words.ts";
import { SKILL_TABLES } from "../src/domain/skills/skill-tables.ts";
import { itemsOf, rowsOf, unmarked } from "../src/domain/text/vocabulary-table.ts";

const LENGTHS = { "half a page": 1_500, "two pages": 6_000, "ten pages": 30_000 };
/** Enough different texts that the processor cannot learn one by heart. */
const TEXTS = 64;

let seed = 20_240_229;
function pick<Item>(items: readonly Item[]): Item {
  seed = Math.imul(seed, 1_664_525) + 1_013_904_223 >>> 0;
  return items[Math.floor(seed / 2 ** 32 * items.length)]!;
}

const aliases = Object.values(SKILL_TABLES).flatMap(rowsOf)
  .flatMap(({ cells: [name, others] }) => [name!, ...itemsOf(others)]).map(unmarked);
const everyday = EVERYDAY_WORDS.trim().split(/\s+/);
const prose = (words: number) => Array.from({ length: words }, () => pick(everyday)).join(" ");
const LINES = [
  () => `- Led ${prose(5)} with ${pick(aliases)}, and ${prose(6)}.`,
  () => `- Improved ${prose(9)} by 20% in 2021.`,
  () => `Responsible for ${pick(aliases)} and ${prose(8)}.`,
  () => `- Worked on ${prose(12)}.`,
  () => `${pick(aliases)}, ${pick(aliases)}, ${pick(aliases)}`,
];

function resumeOf(length: number): string {
  const lines = [];
  for (let size = 0; size < length; size += lines.at(-1)!.length + 1) lines.push(pick(LINES)());
  return lines.join("\n");
}

const taxonomy = builtInTaxonomy();
const keywords = [...new Set(aliases.map((alias) => alias.toLowerCase()))];
const greedy = new GreedyDoubleArray(keywords), doubleArray = new DoubleArray(keywords);
const classic = new Classic(keywords), modern = new Modern(keywords);
const FINDERS: Record<string, (text: string) => unknown[]> = {
  "talent-mcp": (text) => taxonomy.mentions(text),
  "@monyone/aho-corasick/greedy/fast": (text) => greedy.matchInText(text.toLowerCase()),
  "@monyone/aho-corasick/fast": (text) => doubleArray.matchInText(text.toLowerCase()),
  "ahocorasick": (text) => classic.search(text.toLowerCase()),
  "modern-ahocorasick": (text) => modern.search(text.toLowerCase()),
};

for (const [label, length] of Object.entries(LENGTHS)) {
  const texts = Array.from({ length: TEXTS }, () => resumeOf(length));
  for (const [name, find] of Object.entries(FINDERS)) {
    texts.forEach((text) => find(text));
    let turn = 0;
    Deno.bench(name, { group: `Extract skills: ${label}`, baseline: name === "talent-mcp" }, () => {
      find(texts[turn++ % TEXTS]!);
    });
  }
}

Deno.bench("skills", { group: "Build the taxonomy", baseline: true }, () => void buildTaxonomy().skills);
Deno.bench("skills and role families", { group: "Build the taxonomy" }, () => void buildTaxonomy().families);
