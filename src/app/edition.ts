import { READER_VERSION } from "../documents/version.ts";
import { ADVERT_VERSION } from "../domain/advert/read-advert.ts";
import { buildTaxonomy, builtInTaxonomy } from "../domain/build-taxonomy.ts";
import { SCORER_VERSION } from "../domain/score/fit.ts";
import { PARSER_VERSION } from "../domain/resume/read-resume.ts";
import type { Taxonomy, TeamVocabulary } from "../domain/taxonomy.ts";

/** The code and the vocabulary that make profiles, requirements and scores. */
export interface Edition {
  taxonomy: Taxonomy;
  /** Stored with all that they make, and shown with it. */
  versions: string;
}

export function editionWith(team?: TeamVocabulary): Edition {
  const taxonomy = team ? buildTaxonomy(team) : builtInTaxonomy();
  const versions = `reader ${READER_VERSION}, parser ${PARSER_VERSION}, advert ${ADVERT_VERSION}, ` +
    `scorer ${SCORER_VERSION}, taxonomy ${taxonomy.version}`;
  return { taxonomy, versions };
}
