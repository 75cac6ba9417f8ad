import type { JsonObject } from "./json.ts";

const HIDDEN = /(?![\t\n])[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;
/** In these scripts a joiner between two letters is part of the spelling. */
const JOINING = /^[\u0600-\u08FF\u0900-\u0DFF][\u200C\u200D][\u0600-\u08FF\u0900-\u0DFF]$/;
const NOT_PLAIN_ASCII = /[^ -~]/;

/** Removes the characters that a model or a terminal acts on and a person does not see. */
export function visible(text: string): string {
  if (!NOT_PLAIN_ASCII.test(text)) return text;
  return text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(HIDDEN, (hidden, at: number, whole: string) => JOINING.test(whole.slice(at - 1, at + 2)) ? hidden : "");
}

/** What `value` would be after a trip through JSON, with every string and key `visible`. */
export function visibleCopy<T>(value: T): T {
  return copyOf(value) as T;
}

function copyOf(value: unknown): unknown {
  if (typeof value === "string") return visible(value);
  if (typeof value === "number") return Number.isFinite(value) ? value + 0 : null;
  if (typeof value !== "object" || value === null) return typeof value === "function" ? undefined : value;
  if (Array.isArray(value)) return value.map((item) => copyOf(item) ?? null);
  if ("toJSON" in value && typeof value.toJSON === "function") return copyOf(value.toJSON());
  let copy: JsonObject = {};
  for (const key of Object.keys(value)) {
    const [name, member] = [visible(key), copyOf((value as JsonObject)[key])];
    if (member === undefined) continue;
    // Assigning to this name, which a sheet's heading can be, would set the prototype.
    if (name === "__proto__") copy = { ...copy, [name]: member };
    else copy[name] = member;
  }
  return copy;
}
