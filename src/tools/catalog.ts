import type { App } from "../app/app.ts";
import type { Tables } from "../store/tables.ts";
import { type Catalog, type CatalogEntry, catalogOf } from "../toolkit/catalog.ts";

/** The build puts the entries in place of this expression (deploy/build/start-up.ts). From source there are none. */
const written = (globalThis as { WRITTEN_CATALOG?: CatalogEntry[] }).WRITTEN_CATALOG;

const load = async () => (await import("./registry.ts")).TOOLS;

export const CATALOG: Catalog<App, Tables> = written ? { entries: written, load } : catalogOf(await load());
