import assert from "node:assert/strict";
import { renderer, RENDERER_PARTS } from "../../src/views/renderer.ts";
import { scriptOf } from "../../src/views/script.ts";
import { inventedShortlist } from "./shortlists.ts";

Deno.test("browser code has nothing outside its one function", () => {
  const folder = new URL("../../src/views/browser/", import.meta.url);
  for (const { name } of Deno.readDirSync(folder)) {
    const source = Deno.readTextFileSync(new URL(name, folder));
    const statements = source.match(/^(?!import type |(?:export )?(?:type|interface) )[a-z]+ \w*/gm) ?? [];
    assert.deepEqual(statements, name === "view.ts" ? [] : ["export function"], name);
  }
});

Deno.test("the renderer gives the same page after travelling as text", () => {
  const travelled = new Function(`return ${scriptOf(renderer, RENDERER_PARTS)}`)();
  assert.equal(travelled(inventedShortlist()), renderer(RENDERER_PARTS)(inventedShortlist()));
});

Deno.test("no text in a script can end its element", () => {
  const text = "</SCRIPT><!--<script>";
  const script = scriptOf((parts) => parts.text, { text });
  assert.doesNotMatch(script, /<\/script|<!--/i);
  assert.equal(new Function(`return ${script}`)(), text);
});
