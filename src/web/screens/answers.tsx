/** Takes in the files of answers that managers save from an exported page. */
import { DropZone, FileButton } from "../components/drop-zone.tsx";
import { can, change } from "../connection.ts";
import { asDocument, type ChosenFile } from "../files.ts";
import { attempt, tell } from "../notices.tsx";
import { counted } from "../wording.ts";

export const isAnswers = async ({ path, file }: ChosenFile): Promise<boolean> =>
  path.endsWith(".json") && (await file.slice(0, 60).text().catch(() => "")).includes('"talentMcpAnswers"');

async function saveFile(chosen: ChosenFile): Promise<string> {
  const { answers } = await change("save_review", { document: await asDocument(chosen) });
  const { reviewer, saved, unchanged, skipped } = answers!;
  const split = skipped.filter(({ reason }) => reason === "split").length, gone = skipped.length - split;
  const parts = [
    `${counted(saved, "review")} saved`,
    unchanged > 0 && `${unchanged} already here`,
    gone > 0 && `${gone} left out, as the person or their application is no longer on file`,
    split > 0 && `${split} left out, as that record has since been split into two people: ask who was meant`,
  ];
  return `${reviewer}: ${parts.filter(Boolean).join(", ")}.`;
}

/** One bad file stops none of the others. */
export const takeAnswers = (files: ChosenFile[]): Promise<boolean> =>
  attempt(async () => {
    const lines: string[] = [];
    let hasFailed = false;
    for (const chosen of files) {
      lines.push(await saveFile(chosen).catch((error) => (hasFailed = true, `${chosen.path}: ${error.message}`)));
    }
    if (hasFailed) throw new Error(lines.join(" "));
    if (lines.length > 0) tell(lines.join(" "));
  });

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
