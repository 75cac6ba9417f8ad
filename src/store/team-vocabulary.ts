import type { TeamVocabulary } from "../domain/taxonomy.ts";
import type { Db } from "./tables.ts";

export async function teamVocabularyVersion(db: Db): Promise<string | undefined> {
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
