import { DocumentReader } from "../documents/reader.ts";
import { Candidates } from "./candidates.ts";
import type { Desk } from "./desk.ts";
import { Inbox } from "./inbox.ts";
import { Intake } from "./intake/intake.ts";
import { Jobs } from "./jobs.ts";
import { MatchResults } from "./match-results.ts";
import { Merging } from "./merging.ts";
import { Outbox } from "./outbox.ts";
import { Pipeline } from "./pipeline.ts";
import { Privacy } from "./privacy.ts";
import { Profiles } from "./profiles.ts";
import { Ranking } from "./ranking.ts";
import { Rejection } from "./rejection.ts";
import { Reports } from "./reports.ts";
import { ResultsFolder } from "./results-folder.ts";
import { ResumeFolder } from "./resume-folder.ts";
import { Resumes } from "./resumes.ts";
import { Scores } from "./scores.ts";
import { Search } from "./search.ts";
import { Shortlists } from "./shortlists.ts";
import { Skills } from "./skills.ts";

/** Every use case, on one open database. */
export type App = ReturnType<typeof createApp>;

export function createApp({ settings, database, keys }: Pick<Desk, "settings" | "database" | "keys">) {
  const reader = new DocumentReader({ concurrency: settings.batchConcurrency });
  const desk: Desk = {
    settings,
    database,
    keys,
    reader,
    profiles: new Profiles(database, reader),
    folder: new ResumeFolder(settings),
    results: settings.resultsDirectory === undefined ? undefined : new ResultsFolder(settings.resultsDirectory),
  };
  const [ranking, candidates, intake] = [new Ranking(desk), new Candidates(desk), new Intake(desk)];
  const outbox = new Outbox(desk, ranking);
  return {
    desk,
    jobs: new Jobs(desk),
    skills: new Skills(desk),
    intake,
    candidates,
    search: new Search(desk),
    scores: new Scores(desk, ranking),
    pipeline: new Pipeline(desk),
    rejection: new Rejection(),
    merging: new Merging(desk),
    shortlists: new Shortlists(desk, ranking),
    privacy: new Privacy(desk, candidates),
    reports: new Reports(desk),
    resumes: new Resumes(desk),
    inbox: new Inbox(desk, outbox),
    matchResults: new MatchResults(desk, { ranking, intake }),
    outbox,
    async close(): Promise<void> {
      await outbox.stop();
      await reader.close();
      await database.close();
    },
  };
}
