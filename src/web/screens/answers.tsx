/** Takes in the files of answers that managers save from an exported page. */
import { personLink } from "../address.ts";
import { nameOf } from "../blind.ts";
import { DropZone, FileButton } from "../components/drop-zone.tsx";
import { can, change } from "../connection.ts";
import { asDocument, type ChosenFile } from "../files.ts";
import { useTool } from "../loading.ts";
import { ask, tell } from "../notices.tsx";
import type { Results } from "../tools.ts";
import { counted } from "../wording.ts";

export const isAnswers = async ({ path, file }: ChosenFile): Promise<boolean> =>
  path.endsWith(".json") && (await file.slice(0, 60).text().catch(() => "")).includes('"talentMcpAnswers"');

type Answers = NonNullable<Results["save_review"]["answers"]>;

const WHY_LEFT_OUT: Record<Answers["skipped"][number]["reason"], string> = {
  split: "This record has since been split into two people. Ask who was meant.",
  no_application: "They no longer have an application to this job.",
  erased: "They are no longer on file.",
};

function outcomeOf({ reviewer, saved, unchanged, skipped }: Answers): string {
  const parts = [
    `${counted(saved, "review")} saved`,
    unchanged > 0 && `${unchanged} already here`,
    skipped.length > 0 && `${skipped.length} left out`,
  ];
  return `${reviewer}: ${parts.filter(Boolean).join(", ")}.`;
}

function PersonLink({ candidateId }: { candidateId: string }) {
  const { data } = useTool("get_candidate", { candidateId });
  return <a href={personLink(candidateId)}>{nameOf({ ...data?.candidate, candidateId })}</a>;
}

const FileOutcome = ({ answers }: { answers: Answers }) => (
  <div class="stack">
    <p>{outcomeOf(answers)}</p>
    <ul class="rows">
      {answers.skipped.map(({ candidateId, reason }) => (
        <li key={candidateId}>
          <div>
            {reason === "erased" ? candidateId : <PersonLink candidateId={candidateId} />}
            <p class="soft">{WHY_LEFT_OUT[reason]}</p>
          </div>
        </li>
      ))}
    </ul>
  </div>
);

/** One bad file stops none of the others. What she has to follow up goes in a dialog, as a notice would fade. */
export async function takeAnswers(files: ChosenFile[]): Promise<void> {
  const taken: Answers[] = [], failures: string[] = [];
  for (const chosen of files) {
    try {
      taken.push((await change("save_review", { document: await asDocument(chosen) })).answers!);
    } catch (error) {
      failures.push(`${chosen.path}: ${(error as Error).message}`);
    }
  }
  if (failures.length > 0 || taken.some(({ skipped }) => skipped.length > 0)) {
    ask({
      title: "Not every answer was saved",
      body: [
        ...taken.map((answers, i) => <FileOutcome key={i} answers={answers} />),
        ...failures.map((failure) => <p key={failure} class="failure">{failure}</p>),
      ],
    });
  } else if (taken.length > 0) tell(taken.map(outcomeOf).join(" "));
}

export function AnswersDrop() {
  if (!can("save_review") || !can("move_candidates")) return null;
  return (
    <div class="answers-drop screen-only">
      <DropZone onFiles={takeAnswers}>
        <p>The page takes a manager's verdicts, and saves them as a small file. When that comes back, drop it here.</p>
        <FileButton takes="files" onFiles={takeAnswers}>Choose the answers</FileButton>
      </DropZone>
    </div>
  );
}
