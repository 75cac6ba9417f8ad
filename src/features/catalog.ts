import { type Catalog, type CatalogEntry, catalogOf } from "../toolkit/catalog.ts";
import type { App } from "./shared/app.ts";
import type { Tables } from "./shared/tables.ts";

/** The build puts the entries in place of this expression (deploy/build/start-up.ts). From source there are none. */
const written = (globalThis as { WRITTEN_CATALOG?: CatalogEntry[] }).WRITTEN_CATALOG;

const load = async () => (await import("./registry.ts")).TOOLS;

export const CATALOG: Catalog<App, Tables> = written ? { entries: written, load } : catalogOf(await load());
