/** HTML that is safe to insert. Only `html` makes it, so a plain string can never pass for it. */
export interface Markup {
  readonly source: string;
}
export type Content = Markup | string | number | false | undefined | readonly Content[];
export type Html = (parts: TemplateStringsArray, ...values: Content[]) => Markup;

/** A template tag that escapes every string put into it. Attributes must be quoted. */
export function markup(): Html {
  class Trusted implements Markup {
    constructor(readonly source: string) {}
  }

  function sourceOf(content: unknown): string {
    if (content instanceof Trusted) return content.source;
    if (Array.isArray(content)) return content.map(sourceOf).join("");
    if (content === false || content === undefined || content === null) return "";
    return String(content)
      // Direction overrides would reverse the page's own words after them.
      .replace(/[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu, "")
      .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
  }

  // The source's indentation would be a third of a long page.
  const compact = (part: string) => part.replace(/\n\s*/g, "\n");
  return (parts, ...values) => new Trusted(parts.map((part, at) => compact(part) + sourceOf(values[at])).join(""));
}
