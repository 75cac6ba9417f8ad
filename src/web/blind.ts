import { remembered } from "./remembered.ts";
import type { Fit } from "./tools.ts";

export const blindReview = () => remembered<boolean>("blind");
export const isBlind = (): boolean => blindReview()[0] === true;

/** What to call someone. In blind review it is the end of their id, which stays the same when the order changes. */
export function nameOf(
  { name, knownAs, candidateId }: { name?: string; knownAs?: string; candidateId: string },
) {
  const anonymous = `Candidate ${candidateId.split("_").at(-1)!.toUpperCase()}`;
  return isBlind() ? anonymous : name ?? knownAs ?? anonymous;
}

/** A colleague's words about someone, without that person's name while review is blind. */
export function withoutName(text: string, name = ""): string {
  if (!isBlind()) return text;
  const parts = new Set(name.toLowerCase().match(/\p{L}{2,}/gu));
  return text.replace(/\S+@\S+|\p{L}+/gu, (word) => word.includes("@") || parts.has(word.toLowerCase()) ? "…" : word);
}

/** Quotes hold no personal details, but the note on a ruling is a colleague's words. */
export const blindFit = (fit: Fit, name?: string): Fit => ({
  ...fit,
  requirements: fit.requirements.map((each) => ({ ...each, detail: each.detail && withoutName(each.detail, name) })),
});
