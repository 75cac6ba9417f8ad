/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  đ: "d",
  ð: "d",
  ł: "l",
  ı: "i",
  þ: "th",
  ς: "σ",
  "♯": "#",
};
const SPECIAL_LETTER = new RegExp(`[${Object.keys(PLAIN_LETTERS).join("")}]`, "g");
const ACCENT_OR_INVISIBLE = /\p{Script=Inherited}|\p{Cf}/gu;
const NOT_ASCII = /[^\p{ASCII}]/u;

/**
 * Text in the form in which words are compared: lower case, without accents, ligatures, full-width forms or invisible
 * characters. The length may change, so offsets into the result say nothing about the original.
 */
export function fold(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  return text.normalize("NFKD").toLowerCase().replace(ACCENT_OR_INVISIBLE, "")
    .replace(SPECIAL_LETTER, (letter) => PLAIN_LETTERS[letter] ?? letter).normalize("NFC");
}

/** A name as an id: `Wound care` gives `wound-care`, `C++` gives `cpp`, and `.NET` gives `dotnet`. */
export function slug(name: string): string {
  return fold(name).replace(/^\./, "dot").replaceAll("++", "pp").replaceAll("+", "-plus-").replaceAll("#", "sharp")
    .replaceAll("&", "-and-").replace(/['’]/g, "").replace(
      NOT_ASCII.test(name) ? /[^\p{L}\p{M}\p{N}]+/gu : /[^a-z\d]+/g,
      "-",
    )
    .replace(/^-|-$/g, "");
}
