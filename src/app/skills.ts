import type { Span } from "../domain/document.ts";
import { mergeVocabularies } from "../domain/skills/team-vocabulary.ts";
import type { TeamVocabulary } from "../domain/taxonomy.ts";
import { jobsReadOtherwise, putJob } from "../store/jobs.ts";
import type { Db } from "../store/tables.ts";
import { putTeamVocabulary, teamVocabulary } from "../store/team-vocabulary.ts";
import type { Desk } from "./desk.ts";
import { digestOf } from "./digests.ts";
import { clipped, invalid } from "./failures.ts";
import { currentJob } from "./lookup.ts";

/** More than any real text has of one skill, and few enough that one skill always fits in a page. */
const MOST_MENTIONS = 500;

export class Skills {
  constructor(private readonly desk: Desk) {}

  async extract({ text, names }: { text?: string; names?: string[] }) {
    if (text === undefined && names === undefined) throw invalid("Give text to find skills in, or names to look up.");
    const { taxonomy } = await this.desk.profiles.edition();
    const named = (names ?? []).flatMap((name) => taxonomy.skill(name) ?? []);
    const outsideTitles = new Set(taxonomy.mentions(text ?? "", { jobTitles: false }).map(({ start }) => start));
    const mentioned = Map.groupBy(taxonomy.mentions(text ?? ""), ({ skill }) => skill);
    const spans = (mentions: readonly Span[]) =>
      mentions.slice(0, MOST_MENTIONS).map(({ start, end }) => ({ start, end }));
    return {
      skills: [...new Set([...named, ...mentioned.keys()])].map((skill) => {
        const { id, displayName, category, kind } = skill;
        const { mentions = [], inTitles } = Object.groupBy(
          mentioned.get(skill) ?? [],
          ({ start }) => outsideTitles.has(start) ? "mentions" : "inTitles",
        );
        return { id, displayName, category, kind, mentions: spans(mentions), inJobTitles: inTitles && spans(inTitles) };
      }),
      unrecognisedNames: (names ?? []).filter((name) => !taxonomy.skill(name)).map((name) => clipped(name, 200)),
    };
  }

  /** Inside a write. With `replace`, what the team had imported before is dropped. */
  async addVocabulary(db: Db, { added, replace }: { added: TeamVocabulary; replace?: boolean }): Promise<void> {
    const earlier = replace ? undefined : await teamVocabulary(db);
    const vocabulary = earlier ? mergeVocabularies(earlier, added) : added;
    await putTeamVocabulary(db, { version: digestOf(JSON.stringify(vocabulary)), vocabulary });
  }

  /** Reads every advert again that another edition read, and counts them. Job searches go by what is stored. */
  async rereadAdverts(): Promise<number> {
    const { database, profiles } = this.desk;
    const edition = await profiles.edition();
    if ((await jobsReadOtherwise(database.db, edition.versions)).length === 0) return 0;
    return await database.write(async (db) => {
      const stale = await jobsReadOtherwise(db, edition.versions);
      for (const job of stale) await putJob(db, currentJob(job, edition));
      return stale.length;
    });
  }

  /** Reads every advert and resume again that another parser or vocabulary read, and counts them. */
  async rereadStored(): Promise<{ jobs: number; candidates: number }> {
    const { profiles } = this.desk;
    return { jobs: await this.rereadAdverts(), candidates: await profiles.rereadAll(await profiles.edition()) };
  }
}
