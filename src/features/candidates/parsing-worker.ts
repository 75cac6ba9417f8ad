/** The entry of the thread that `parsing.ts` starts. */
import { buildTaxonomy } from "../../domain/build-taxonomy.ts";
import type { TeamVocabulary } from "../../domain/taxonomy.ts";
import { derive, type Readable, type Tools } from "./derive.ts";
import type { Derived } from "./derived.ts";
import { SEARCH_INDEXES } from "./search-index.ts";

/** The first message. Each later one is a document, and they are answered in order. */
export interface Setup {
  team?: TeamVocabulary;
  versions: string;
  database: keyof typeof SEARCH_INDEXES;
}

const thread = self as unknown as {
  onmessage(event: MessageEvent<Setup | Readable>): void;
  postMessage(derived: Derived): void;
};
let tools: Tools;

thread.onmessage = ({ data }) => {
  if ("content" in data) return thread.postMessage(derive(data, tools));
  tools = { taxonomy: buildTaxonomy(data.team), versions: data.versions, index: SEARCH_INDEXES[data.database] };
};
