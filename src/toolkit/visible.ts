const HIDDEN = /(?![\t\n])[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;
/** In these scripts a joiner between two letters is part of the spelling. */
const JOINING = /^[\u0600-\u08FF\u0900-\u0DFF][\u200C\u200D][\u0600-\u08FF\u0900-\u0DFF]$/;
/** What JSON text looks like when one of its strings holds a hidden character. */
const HIDDEN_IN_JSON = /\\(?:u00|[bfr])|[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2028\u2029]/u;

/** Removes the characters that a model or a terminal acts on and a person does not see. */
export function visible(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(HIDDEN, (hidden, at: number, whole: string) => JOINING.test(whole.slice(at - 1, at + 2)) ? hidden : "");
}

/** A plain JSON copy of `value`, in which every string and key is `visible`. */
export function visibleCopy<T>(value: T): T {
  const json = JSON.stringify(value);
  // Most results are plain ASCII, which the first, much quicker, pattern shows.
  if (!/[^ -[\]-~]/.test(json) || !HIDDEN_IN_JSON.test(json)) return JSON.parse(json);
  return JSON.parse(json, (_key, member) => {
    if (typeof member === "string") return visible(member);
    if (typeof member !== "object" || member === null || Array.isArray(member)) return member;
    return Object.fromEntries(Object.entries(member).map(([key, inner]) => [visible(key), inner]));
  });
}
