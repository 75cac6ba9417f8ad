import type { Span } from "../domain/document.ts";

const folded = (text: string): string => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** Finds quotes in a text by their letters and digits alone, as a PDF breaks, spaces and joins them in its own way. */
export function locator(text: string): (quote: string) => Span | undefined {
  let letters = "";
  const offsets: number[] = [];
  for (const { 0: character, index } of text.matchAll(/\S/gu)) {
    const letter = character < "\x80" ? /[a-z\d]/i.test(character) ? character.toLowerCase() : "" : folded(character);
    letters += letter;
    for (let i = 0; i < letter.length; i++) offsets.push(index);
  }
  return (quote) => {
    const exact = quote ? text.indexOf(quote) : -1;
    if (exact >= 0) return { start: exact, end: exact + quote.length };
    const wanted = folded(quote), at = wanted ? letters.indexOf(wanted) : -1;
    return at < 0 ? undefined : { start: offsets[at]!, end: offsets[at + wanted.length - 1]! + 1 };
  };
}
