import { matchesOf } from "../text/searching.ts";
import type { Contact } from "./emails.ts";
import { PROFILE_SITES } from "../../vocabulary/resume/personal.ts";
import { anyOf } from "./wording.ts";

export interface Link extends Contact {
  /** A bare domain may be a product or an employer ("socket.io"), so it is a link only among contacts. */
  certain: boolean;
}

const MOST_LINKS = 500;
const PATH = String.raw`[\w\-./~%?=&#+@:à-ÿ]{0,300}`;
const LINK = new RegExp(
  String.raw`(?<![\w@./-])(?:((?:[Hh]ttps?://|[Ww]ww\.|(?:[a-z]{2,3}\.)?${anyOf(PROFILE_SITES)}/)${PATH})|` +
    String.raw`(?:[a-z0-9-]{2,40}\.){1,3}(?:com|org|net|io|dev|me|de|fr|es|cn|uk|co|info)(?![\w@])(?:/${PATH})?)`,
  "g",
);
const PROFILE_SITE = new RegExp(`^https?://(?:[a-z]{2,3}\\.)?${anyOf(PROFILE_SITES)}/(?:in/|profile/)?[^/]+/?$`, "i");

export function findLinks(text: string): Link[] {
  const found: Link[] = [];
  // Only the few words with a stop inside them are worth the whole pattern.
  for (let end = 0, stop = text.indexOf("."); stop >= 0; stop = text.indexOf(".", Math.max(end, stop + 1))) {
    if (text.charCodeAt(stop + 1) <= 32) continue;
    let from = end = stop;
    while (text.charCodeAt(from - 1) > 32) from--;
    while (text.charCodeAt(end) > 32) end++;
    for (const match of matchesOf(LINK, text.slice(from, end))) {
      const written = match[0].replace(/[.:?]+$/, ""), start = from + match.index;
      if (!/\w\.\w/.test(written)) continue;
      const value = /^https?:/i.test(written) ? written : `https://${written}`;
      if (found.push({ value, start, end: start + written.length, certain: match[1] !== undefined }) === MOST_LINKS) {
        return found;
      }
    }
  }
  return found;
}

/** True of a person's page on a well-known site, and false of a repository or an article there. */
export function isProfileLink(url: string): boolean {
  return url.length <= 300 && PROFILE_SITE.test(url);
}

/** The same for the ways to write one address. */
export function linkKey(url: string): string {
  return url.toLowerCase().replace(/^https?:\/\/(?:www\.)?|\/$/g, "");
}
