import type { DocumentText } from "../domain/document.ts";
import { compose } from "./compose.ts";
import { GAP, type Line } from "./line.ts";
import { PLAIN } from "./look.ts";

// Every repetition is bounded, or stops at the next opening mark, so that no line takes quadratic time.
const MARKED_UP = /^#{1,6} \S|\*\*[^*\n]{1,200}\*\*|\]\((?:https?|mailto):/m;
const HEADING = /^(#{1,6}) +/;
const HEADING_SCALES = [2, 1.5, 1.2, 1.1, 1, 1];
const UNDERLINE = /^(?:={3,}|-{3,})$/;
const RULE = /^[-*_= ]{3,}$|^```|^~~~/;
const TABLE_RULE = /^[-|: ]+$/;
const LINK = /(!?)\[([^[\]]{0,300})\]\(([^()\s]{0,2000})(?: "[^"]{0,200}")?\)/g;
const AUTOLINK = /<((?:https?:|mailto:)[^<>\s]{1,2000}|[^<>\s@]{1,100}@[^<>\s]{1,200})>/g;
const STRONG = /\*\*([^*]{1,1000})\*\*|(?<!\w)__([^_]{1,1000})__(?!\w)/g;
const SLANTED = /(?<![\w*])\*([^*\s][^*]{0,1000})\*(?!\w)|(?<![\w/])_([^_\s][^_]{0,1000})_(?![\w@])|`([^`]{1,1000})`/g;
const TAG = /<\/?(?:a|b|i|u|p|em|strong|span|div|center|small|sub|sup|img|br|hr|font)(?: [^<>]{0,500})?\/?>/gi;
const ENTITIES: Record<string, string> = { amp: "&", nbsp: " ", emsp: "\t", ensp: " ", lt: "<", gt: ">", middot: "·" };

export function isMarkdown(text: string): boolean {
  return MARKED_UP.test(text);
}

/** Drops Markdown's marks and keeps its lines, which in a resume matter more than its paragraphs. */
export function markdownToText(markdown: string): DocumentText {
  const links: string[] = [];
  const lines: Line[] = [];
  const { shown, hidden } = withoutComments(markdown);
  for (const source of shown.split("\n")) {
    const line = source.trim();
    const above = lines.at(-1);
    if (UNDERLINE.test(line) && above?.text && above.text.length < 60 && !above.text.startsWith("•")) {
      lines[lines.length - 1] = heading(above.text, line.startsWith("=") ? 1 : 2);
    } else if (RULE.test(line)) lines.push(GAP);
    else if (!TABLE_RULE.test(line)) lines.push(readLine(line, links));
  }
  return compose(lines, { links, hidden });
}

function readLine(line: string, links: string[]): Line {
  const level = HEADING.exec(line)?.[1]?.length;
  if (level) return heading(inline(line.replace(HEADING, "").replace(/ #{1,6}$/, ""), links), level);
  const text = line.startsWith("|")
    ? line.replaceAll("|", "\t")
    : line.replace(/^(?:> ?){1,9}/, "").replace(/^[-*+] +/, "• ");
  const strong = /^\*\*([^*]+)\*\*/.exec(text)?.[1] ?? "";
  const plain = inline(text, links);
  return { text: plain, size: PLAIN.size, bold: strong.length > plain.length * 0.6 };
}

function heading(text: string, level: number): Line {
  return { text, size: PLAIN.size * HEADING_SCALES[level - 1]!, bold: true };
}

function inline(text: string, links: string[]): string {
  return text
    .replace(LINK, (_, picture: string, label: string, target: string) => {
      if (picture) return "";
      links.push(target);
      return label;
    })
    .replace(AUTOLINK, "$1")
    .replace(TAG, " ")
    .replace(STRONG, "$1$2")
    .replace(SLANTED, "$1$2$3")
    .replace(/&(amp|nbsp|emsp|ensp|lt|gt|middot);/g, (_, name: string) => ENTITIES[name]!)
    .replace(/\\([-\\`*_{}[\]()#+.!|&])|\\$/g, "$1");
}

/** A comment shows in no preview, so it is hidden text. */
function withoutComments(markdown: string): { shown: string; hidden: number } {
  let shown = "", hidden = 0, at = 0;
  for (let start; (start = markdown.indexOf("<!--", at)) >= 0;) {
    const end = markdown.indexOf("-->", start);
    if (end < 0) break;
    shown += markdown.slice(at, start);
    hidden += markdown.slice(start + 4, end).trim().length;
    at = end + 3;
  }
  return { shown: shown + markdown.slice(at), hidden };
}
