/** What a recruiter typed, as a tree. `words` is one word, or several in quotes. */
export type Query =
  | { kind: "words"; text: string }
  /** What may be a phone number, in any of the ways of writing one, or else is these words. */
  | { kind: "number"; text: string; words: Query }
  | { kind: "and" | "or"; parts: Query[] }
  | { kind: "not"; part: Query };

export class QueryError extends Error {
  override readonly name = "QueryError";
}

export const LONGEST_QUERY = 2000;
const DEEPEST_NESTING = 12;
const NUMBER =
  /(?:\+|\((?=\+?\d{1,5}\)))?\+?\d(?:[ .-]?(?:\(\d{1,4}\)[ .-]?)?\d|(?<=\(\+?\d{1,5})\)[ .-]?\d){6,14}(?![^\s)])/;
const TOKEN = new RegExp(`${NUMBER.source}|${/-?["“„][^"“”]*["“”]?|-?\(|\)|[^\s()"“„]+/.source}`, "g");
const IS_NUMBER = new RegExp(`^${NUMBER.source}$`);

/**
 * Reads words, "quoted phrases", AND, OR, NOT (or a leading minus) and brackets. Words side by side must all be there;
 * NOT binds tightest and OR loosest. Operators count in any letter case, and in quotes they are words.
 *
 * @throws {QueryError} naming what is wrong.
 */
export function parseQuery(source: string): Query {
  if (source.length > LONGEST_QUERY) throw new QueryError(`A query may have ${LONGEST_QUERY} characters at most.`);
  const tokens = (source.match(TOKEN) ?? []).flatMap((token) => /^-./.test(token) ? ["NOT", token.slice(1)] : token);
  let at = 0;
  const peek = () => tokens[at]?.toUpperCase();
  const take = (token: string) => peek() === token && ++at > 0;
  const joined = (kind: "and" | "or", parts: Query[]): Query => parts.length === 1 ? parts[0]! : { kind, parts };

  function anyOf(depth: number): Query {
    const parts = [allOf(depth)];
    while (take("OR")) parts.push(allOf(depth));
    return joined("or", parts);
  }

  function allOf(depth: number): Query {
    const parts = [single(depth)];
    while (take("AND") || ![undefined, "OR", ")"].includes(peek())) parts.push(single(depth));
    return joined("and", parts);
  }

  function single(depth: number): Query {
    if (depth > DEEPEST_NESTING) throw new QueryError(`A query may nest ${DEEPEST_NESTING} levels deep at most.`);
    if (take("NOT")) return { kind: "not", part: single(depth + 1) };
    if (take("(")) {
      const inner = anyOf(depth + 1);
      if (!take(")")) throw new QueryError("A bracket in the query is opened and never closed.");
      return inner;
    }
    if ([undefined, "AND", "OR", ")"].includes(peek())) {
      const where = peek() === undefined ? "at the end of the query" : `before ${peek()}`;
      throw new QueryError(`A word is missing ${where}. To search for AND, OR or NOT as a word, put it in quotes.`);
    }
    const token = tokens[at++]!;
    if (/^[\p{L}\p{N}]{2,}\*$/u.test(token)) {
      throw new QueryError("A query has no wildcards. Write the forms out, as in (nurse OR nursing).");
    }
    if (IS_NUMBER.test(token)) {
      const words = token.split(" ").map((text): Query => ({ kind: "words", text }));
      return { kind: "number", text: token, words: joined("and", words) };
    }
    if (!/^["“„]/.test(token)) return { kind: "words", text: token };
    if (!/.["“”]$/s.test(token)) throw new QueryError("A quotation mark in the query is opened and never closed.");
    const words = { kind: "words", text: token.slice(1, -1) } as const;
    return IS_NUMBER.test(words.text) ? { kind: "number", text: words.text, words } : words;
  }

  const query = anyOf(0);
  if (at < tokens.length) throw new QueryError("A bracket in the query is closed and was never opened.");
  return query;
}
