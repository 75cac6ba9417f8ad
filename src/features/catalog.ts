import { fromBuild } from "../toolkit/built.ts";
import { type Catalog, type CatalogEntry, catalogOf } from "../toolkit/catalog.ts";
import type { App } from "./shared/app.ts";
import type { Tables } from "./shared/tables.ts";

/** With the list written down, no tool is loaded until one is called. */
const written = fromBuild<CatalogEntry[]>("catalog");

const load = async () => (await import("./registry.ts")).TOOLS;

export const CATALOG: Catalog<App, Tables> = written ? { entries: written, load } : catalogOf(await load());
