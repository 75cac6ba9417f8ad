import { evidence } from "./browser/evidence.ts";
import { grid } from "./browser/grid.ts";
import { identity } from "./browser/identity.ts";
import { layout } from "./browser/layout.ts";
import { markup } from "./browser/markup.ts";
import { pieces } from "./browser/pieces.ts";
import { ranking } from "./browser/ranking.ts";
import type { View } from "./browser/view.ts";
import { WORDING } from "./wording.ts";

export const RENDERER_PARTS = { wording: WORDING, evidence, grid, identity, layout, markup, pieces, ranking };

/** The one renderer: the server runs it for a page, and the app runs it in the browser (see `script.ts`). */
export function renderer(parts: typeof RENDERER_PARTS): (view: View) => string {
  const { wording } = parts;
  const shared = parts.pieces({ html: parts.markup(), wording, identify: parts.identity(wording) });
  const render = parts.layout(shared, {
    ranking: parts.ranking(shared, parts.evidence(shared)),
    grid: parts.grid(shared),
  });
  return (view) => render(view).source;
}
