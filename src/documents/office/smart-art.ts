import type { Flow } from "../flow.ts";
import { GAP } from "../line.ts";
import type { Look } from "../look.ts";
import { child, childrenOf, descendants, type Element, textOf } from "../xml.ts";

/** Writes the text of a SmartArt diagram as its outline has it: each shape, then the shapes under it as bullets. */
export function writeSmartArt(data: Element | undefined, { flow, look }: { flow: Flow; look: Look }): void {
  const points = new Map(descendants(data, "pt").map((point) => [point.attributes.modelId, point]));
  const links = descendants(data, "cxn").map(({ attributes }) => attributes)
    .filter(({ type = "parOf" }) => type === "parOf").sort((a, b) => Number(a.srcOrd) - Number(b.srcOrd));
  const below = Map.groupBy(links, ({ srcId }) => srcId);

  const write = (id: string | undefined, depth: number) => {
    const point = points.get(id);
    if (!points.delete(id)) return;
    for (const paragraph of childrenOf(child(point, "t"), "p")) {
      if (depth > 1 && textOf(paragraph).trim()) flow.write("• ", look);
      for (const run of childrenOf(paragraph)) {
        if (run.name === "br") flow.breakLine();
        else flow.write(textOf(child(run, "t")), lookOf(child(run, "rPr"), look));
      }
      flow.endLine();
    }
    for (const { destId } of below.get(id) ?? []) write(destId, depth + 1);
  };
  flow.append([GAP]);
  for (const id of points.keys()) write(id, 0);
  flow.append([GAP]);
}

/** The diagram's theme colours its shapes, so only text that is tiny or has no fill counts as hidden. */
function lookOf(properties: Element | undefined, outer: Look): Look {
  const { sz, b } = properties?.attributes ?? {};
  return {
    ...outer,
    // Text is scaled to fill its shape, so a large size marks no heading.
    size: Math.min(outer.size, Number(sz) / 100 || outer.size),
    bold: b === "1",
    hidden: outer.hidden || child(properties, "noFill") !== undefined,
    background: "unknown",
  };
}
