import { z } from "zod";
import type { Question } from "../../toolkit/tool.ts";
import {
  applicationsOf,
  type Asking,
  idsOf,
  inQuestion,
  naming,
  possibleDuplicatesOf,
  stageInQuestion,
  storedCandidates,
} from "../candidates/mod.ts";
import { exportsNaming } from "../ranking/mod.ts";
import { type App, defineTool } from "../shared/app.ts";
import * as field from "../shared/fields.ts";
import { mayReadCandidates, SCOPES, WITHHELD } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import { deleteRecords, erasable, untriedFiles } from "./delete-records.ts";
import { finishErasing } from "./erase.ts";

const BEYOND_REACH = [
  "their files in the resume folder, and any sheet or archive that they came in",
  "files that could not be read and are not named after them, as nothing ties those to a person",
  "backups that you made yourself, though a restore leaves them out",
  "reports saved outside the results folder, shortlists and notifications that were already shared, and what an agent's model provider was shown",
];
const BEYOND_REACH_ON_POSTGRES = "Postgres's dead rows until they are vacuumed, and its write-ahead log and backups";
const BEYOND_REACH_WITHOUT_FOLDER = "any result files, until talent-mcp next starts with their RESULTS_DIRECTORY set";

async function question(
  { candidateId, reason }: { candidateId: string; reason: string },
  { db, app, caller }: Asking & { app: App },
): Promise<Question> {
  const candidate = await erasable(db, candidateId);
  const applications = await applicationsOf(db, [candidateId]);
  const jobs = applications.map(({ jobTitle, ...at }) =>
    `- application for ${inQuestion(jobTitle, 120)}, now at ${stageInQuestion(at)}`
  );
  const duplicates = await storedCandidates(
    db,
    (await possibleDuplicatesOf(db, candidateId)).map(({ candidateId }) => candidateId),
  );
  const { whoIs, nameOf } = await naming([candidate, ...duplicates], { db, caller });
  const { own, spans } = await idsOf(db, candidateId);
  const saved = await app.results?.shortlistsNaming(own, spans) ?? [];
  // A copy that a person saved may be named after whom it lists.
  const exports = [...new Set([...await exportsNaming(db, candidateId), ...saved])]
    .map((file) => mayReadCandidates(caller) ? file : WITHHELD);
  return {
    message: [
      `Erase everything held on ${whoIs(candidateId)}? This cannot be undone.`,
      ...jobs,
      ...exports.map((file) => `- the exported shortlist ${file}, which lists them, is deleted too`),
      ...duplicates.map(({ id }) => `Not erased, though this may be the same person: ${whoIs(id)}.`),
      `Reason: ${inQuestion(reason, 500)}`,
    ].join("\n"),
    preview: {
      candidateId,
      name: nameOf(candidateId),
      applications: applications.length,
      exports,
      possibleDuplicates: duplicates.map(({ id }) => id),
    },
    binding: [candidateId, candidate.documentId, applications.map(({ jobId, stage }) => [jobId, stage])],
  };
}

export const eraseCandidate = defineTool({
  name: "erase_candidate",
  title: "Erase a person",
  description: "Erases everything held on one person for good, once the user has confirmed in a form. Use it when " +
    "they ask to be forgotten. A legal hold blocks it. Says what it could not reach.",
  toolset: "talent",
  scope: SCOPES.erase,
  effect: "destructive",
  input: z.object({ candidateId: field.id, reason: z.string().trim().min(1).max(2000) }),
  output: z.object({ outcome: z.literal("erased"), notReached: shape.texts }),
  confirm: { ask: question, twoStep: false },
  async run({ candidateId }, { app, call }) {
    const skipped = await untriedFiles(app);
    const { hasResults } = await call.write((db) => deleteRecords(db, { candidateId, keys: app.keys, skipped }));
    await finishErasing(app);
    const notReached = [
      ...BEYOND_REACH,
      ...hasResults && !app.results ? [BEYOND_REACH_WITHOUT_FOLDER] : [],
      ...app.database.kind === "postgres" ? [BEYOND_REACH_ON_POSTGRES] : [],
    ];
    return { outcome: "erased" as const, notReached };
  },
});
