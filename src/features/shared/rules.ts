import { buildTaxonomy, builtInTaxonomy } from "../../domain/build-taxonomy.ts";
import type { Taxonomy, TeamVocabulary } from "../../domain/taxonomy.ts";
import { type App, perApp } from "./app.ts";
import { invalid, quoted, some } from "./failures.ts";
import type { Db } from "./tables.ts";
import { VERSIONS } from "./versions.ts";

/** The code and the vocabulary that make profiles, requirements and scores. */
export interface Rules {
  taxonomy: Taxonomy;
  /** What the taxonomy was built with, so that another thread can build the same. */
  team?: TeamVocabulary;
  /** Stored with all that they make, and shown with it. */
  versions: string;
}

export function rulesWith(team?: TeamVocabulary): Rules {
  const taxonomy = team ? buildTaxonomy(team) : builtInTaxonomy();
  const { reader, parser, advert, scorer } = VERSIONS;
  const versions = `reader ${reader}, parser ${parser}, advert ${advert}, ` +
    `scorer ${scorer}, taxonomy ${taxonomy.version}`;
  return { taxonomy, team, versions };
}

async function teamVocabularyVersion(db: Db): Promise<string | undefined> {
  return (await db.selectFrom("team_vocabulary").select("version").executeTakeFirst())?.version;
}

export async function teamVocabulary(db: Db): Promise<TeamVocabulary | undefined> {
  const row = await db.selectFrom("team_vocabulary").select("vocabulary").executeTakeFirst();
  return row && JSON.parse(row.vocabulary);
}

export async function putTeamVocabulary(
  db: Db,
  { version, vocabulary }: { version: string; vocabulary: TeamVocabulary },
) {
  await db.deleteFrom("team_vocabulary").execute();
  await db.insertInto("team_vocabulary").values({ version, vocabulary: JSON.stringify(vocabulary) }).execute();
}

const cacheOf = perApp((): { teamVersion?: string; rules?: Rules } => ({}));

/** Asks the database each time, as another process may have imported a vocabulary. */
export async function currentRules(app: App): Promise<Rules> {
  const [{ db }, cache] = [app.database, cacheOf(app)];
  const teamVersion = await teamVocabularyVersion(db);
  if (!cache.rules || cache.teamVersion !== teamVersion) {
    Object.assign(cache, { rules: rulesWith(await teamVocabulary(db)), teamVersion });
  }
  return cache.rules!;
}

/** @throws {ToolError} `INVALID_PARAMS` for a name that the taxonomy lacks. */
export function skillIdsFor(names: readonly string[], taxonomy: Taxonomy): string[] {
  const unknown = names.filter((name) => !taxonomy.skill(name));
  if (unknown.length === 0) return names.map((name) => taxonomy.skill(name)!.id);
  throw invalid(`The taxonomy has no skill ${some(unknown.map(quoted))}. extract_skills gives ids; or use the query.`);
}
