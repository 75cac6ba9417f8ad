import { comparison } from "./browser/comparison.ts";
import { controls } from "./browser/controls.ts";
import { filters } from "./browser/filters.ts";
import { gridCursor } from "./browser/grid-cursor.ts";
import type { View } from "./browser/view.ts";
import { htmlDocument } from "./document.ts";
import { renderer, RENDERER_PARTS } from "./renderer.ts";
import { scriptOf } from "./script.ts";

export const CONTROL_PARTS = { comparison, filters, gridCursor };

/** One file that holds everything. Its script only sorts, filters and compares what is already there. */
export function shortlistPage(view: View): string {
  return htmlDocument({
    title: `Shortlist: ${view.job.title}`,
    body: renderer(RENDERER_PARTS)(view),
    script: scriptOf(controls, CONTROL_PARTS),
  });
}
