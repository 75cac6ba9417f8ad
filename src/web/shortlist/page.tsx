/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
/** The script of an exported page. */
import { render } from "preact";
import { go } from "../address.ts";
import { ShortlistView } from "./shortlist.tsx";

const root = document.getElementById("shortlist")!;
const shown = JSON.parse(document.getElementById("data")!.textContent!);
root.replaceChildren();
render(<ShortlistView {...{ shown, go }} />, root);
