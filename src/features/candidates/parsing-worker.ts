/** The entry of the thread that `parsing.ts` starts. */
import { buildTaxonomy } from "../../domain/build-taxonomy.ts";
import type { TeamVocabulary } from "../../domain/taxonomy.ts";
import { deriveEach, type Readable, type Tools } from "./derive.ts";
import { SEARCH_INDEXES } from "./search-index.ts";

/** The first message. Each later one is a group of documents, and they are answered in order. */
export interface Setup {
  team?: TeamVocabulary;
  versions: string;
  database: keyof typeof SEARCH_INDEXES;
}

/** A `Derived`. JSON passes between threads several times as fast as the objects that it stands for. */
export interface Answer {
  json: string;
  features: Uint8Array;
}

const thread = self as unknown as {
  onmessage(event: MessageEvent<Setup | Readable[]>): void;
  postMessage(answers: Answer[]): void;
};
let tools: Tools;

thread.onmessage = ({ data }) => {
  if (Array.isArray(data)) {
    thread.postMessage(
      deriveEach(data, tools).map(({ features, ...rest }) => ({ json: JSON.stringify(rest), features })),
    );
  } else tools = { taxonomy: buildTaxonomy(data.team), versions: data.versions, index: SEARCH_INDEXES[data.database] };
};
