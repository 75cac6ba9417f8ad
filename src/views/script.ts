/**
 * Browser code is ordinary TypeScript that travels as the source text of its functions, so it needs no build step and
 * no file at run time, and a minifier may do what it likes. The price is one rule, which a test enforces: a file in
 * `browser/` is a single function that imports only types, and is handed whatever else it needs.
 */

/** JavaScript that calls `start(parts)`. The parts are such functions, JSON, or plain objects of both. */
export function scriptOf<Parts extends object>(start: (parts: Parts) => unknown, parts: Parts): string {
  // Either sequence would change where the HTML parser ends the script.
  return `(${start})(${sourceOf(parts)});`.replace(/<(?=\/script|!--)/gi, "\\x3c");
}

function sourceOf(value: unknown): string {
  if (typeof value === "function") return String(value);
  if (typeof value !== "object" || value === null || Array.isArray(value)) return JSON.stringify(value);
  return `{${Object.entries(value).map(([key, part]) => `${JSON.stringify(key)}:${sourceOf(part)}`).join(",\n")}}`;
}
