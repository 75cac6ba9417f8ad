import { Gap } from "../text/characters.ts";
import type { WordScan } from "../text/word-scan.ts";
import type { Match } from "./match.ts";

/** How far an address is followed on each side, which keeps the work on an endless line in bounds. */
const REACH = 120;
const INSIDE_ADDRESS = Gap.dot | Gap.slash | Gap.hyphen | Gap.other;
const OUTSIDE_ADDRESS = /[\s,;|()<>[\]"\u2e80-\uffef]/;
// Not .net or .io by themselves, which also end the names of tools.
const ADDRESS =
  /[\w.]@\w[\w-]{0,60}\.\w|:\/\/|^www\.|\w\.(?:com|org|edu|gov|co\.uk|de|fr|es|cn|dev|me|info)(?![a-z])|\w\.\w{2,20}\.(?:io|net)\b/i;

/** Whether a match is only a piece of an e-mail address or a link. */
export function isInAddress(scan: WordScan, { first, end }: Match): boolean {
  if (!joins(scan.gapBefore(first)) && !joins(scan.gapBefore(end))) return false;
  const { text } = scan, start = scan.start(first), stop = scan.end(end - 1);
  let from = start, to = stop;
  while (from > 0 && start - from < REACH && !OUTSIDE_ADDRESS.test(text[from - 1]!)) from--;
  while (to < text.length && to - stop < REACH && !OUTSIDE_ADDRESS.test(text[to]!)) to++;
  const around = text.slice(from, to);
  // Salesforce.com is a name, and stays one in "Salesforce.com/HubSpot".
  return ADDRESS.test(around) && (/@|:\/\//.test(around) || !ADDRESS.test(text.slice(start, stop)));
}

function joins(gap: number): boolean {
  return (gap & INSIDE_ADDRESS) !== 0 && !(gap & (Gap.space | Gap.line));
}
