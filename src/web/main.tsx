/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
/// <reference lib="dom.asynciterable" />
import { render } from "preact";
import { connect } from "./connection.ts";
import { Shell } from "./shell.tsx";

// A file that misses its drop zone would otherwise take the app's place in the tab.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}
// A new link that is pasted into an open tab changes only the fragment.
addEventListener("hashchange", () => location.hash.startsWith("#token=") && location.reload());

await connect();
render(<Shell />, document.body);
