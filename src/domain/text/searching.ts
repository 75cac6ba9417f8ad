/** Ways to search a text that cost less than the language's own, for code that runs on every line of every resume. */

/** Every match of a global pattern that cannot match nothing. `matchAll` would copy the pattern on each call. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

const MOST_REMEMBERED = 256;

/**
 * A pure function that keeps its latest answers, as one phrase is asked about by many rules. Few are kept, because each
 * phrase holds on to the text that it was cut from.
 */
export function remembered<Answer>(answerFor: (phrase: string) => Answer): (phrase: string) => Answer {
  const answers = new Map<string, Answer>();
  return (phrase) => {
    const known = answers.get(phrase);
    if (known !== undefined || answers.has(phrase)) return known as Answer;
    if (answers.size === MOST_REMEMBERED) answers.clear();
    const answer = answerFor(phrase);
    answers.set(phrase, answer);
    return answer;
  };
}

/** V8 has many kinds of string, and once a loop has met several, `text.charCodeAt` is looked up for each character. */
export function codeAt(text: string, at: number): number {
  return String.prototype.charCodeAt.call(text, at);
}

/** The letters of a text in lower case, with its digits if asked, or nothing when it has more than ASCII. */
export function plainLetters(text: string, withDigits = false): string | undefined {
  let kept = "", from = 0;
  for (let i = 0, length = text.length; i < length; i++) {
    const code = codeAt(text, i), small = code | 32;
    if (code > 127) return undefined;
    if ((small >= 97 && small <= 122) || (withDigits && code >= 48 && code <= 57)) continue;
    kept += text.slice(from, i);
    from = i + 1;
  }
  return (from ? kept + text.slice(from) : text).toLowerCase();
}
