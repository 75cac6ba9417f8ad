import { posix } from "node:path";
import { descendants, type Element, parseMarkup } from "../xml.ts";
import type { Package } from "../zip.ts";

export interface Relationship {
  /** The last word of its type: `hyperlink`, `header`, `worksheet`. */
  kind: string;
  /** An address for a hyperlink; else the name of a part. */
  target: string;
}

/** Finds and parses one part of an Office file. */
export type Parts = (name: string) => Element | undefined;

export function partsOf(file: Package): Parts {
  return (name) => {
    const xml = file.text(name);
    return xml === undefined ? undefined : parseMarkup(xml);
  };
}

/** What a part refers to, by id. */
export function relationshipsOf(parts: Parts, part: string): Map<string | undefined, Relationship> {
  const folder = posix.dirname(part);
  const listed = descendants(parts(posix.join(folder, "_rels", `${posix.basename(part)}.rels`)), "Relationship");
  return new Map(listed.map(({ attributes: { Id = "", Type = "", Target = "", TargetMode } }) => {
    const inside = Target.startsWith("/") ? Target.slice(1) : posix.join(folder, Target);
    return [Id, { kind: posix.basename(Type), target: TargetMode === "External" ? Target : inside }];
  }));
}
