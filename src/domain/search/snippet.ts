import type { Span } from "../document.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { hasSkill, namesSkill, type TermQuery } from "./terms.ts";
import { placedSearchWords } from "./words.ts";

const CONTEXT = 70;

function soughtPhrases(query: TermQuery): string[][] {
  if (query.kind === "phrase") return [query.terms];
  return query.kind === "not" ? [] : query.parts.flatMap(soughtPhrases);
}

function firstHit(text: string, query: TermQuery, taxonomy: Taxonomy): Span | undefined {
  const phrases = soughtPhrases(query);
  const words = placedSearchWords(text);
  for (const [at, { start }] of words.entries()) {
    const phrase = phrases.find((terms) => terms.every((term, i) => words[at + i]?.text === term));
    if (phrase) return { start, end: words[at + phrase.length - 1]!.end };
  }
  const terms = new Set(phrases.flat());
  return taxonomy.mentions(text).find(({ skill }) =>
    terms.has(namesSkill(skill)) || [skill, ...taxonomy.implied(skill)].some((held) => terms.has(hasSkill(held)))
  );
}

/** The words around the first place where a text answers a query, on one line. Undefined if no one place does. */
export function snippet(
  text: string,
  { query, taxonomy }: { query: TermQuery; taxonomy: Taxonomy },
): string | undefined {
  const hit = firstHit(text, query, taxonomy);
  if (!hit) return undefined;
  const [from, to] = [Math.max(0, hit.start - CONTEXT), hit.end + CONTEXT];
  const before = text.slice(from, hit.start), after = text.slice(hit.end, to);
  const parts = [
    from > 0 ? `…${before.replace(/^\S*\s/, "")}` : before,
    text.slice(hit.start, hit.end),
    to < text.length ? `${after.replace(/\s\S*$/, "")}…` : after,
  ];
  return parts.join("").replace(/\s+/g, " ").trim().toWellFormed();
}
