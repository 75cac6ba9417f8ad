import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { jobLink, personLink } from "../../address.ts";
import { isBlind } from "../../blind.ts";
import { DropZone, FileButton } from "../../components/drop-zone.tsx";
import { Card, Caution, Empty, Field } from "../../components/layout.tsx";
import { Icon } from "../../components/marks.tsx";
import { can, inPlainWords, session } from "../../connection.ts";
import type { ChosenFile } from "../../files.ts";
import { attempt } from "../../notices.tsx";
import type { Job } from "../../tools.ts";
import { joined } from "../../wording.ts";
import { isAnswers, takeAnswers } from "../answers.tsx";
import { importFiles, lastReport, progress, type Report } from "./importing.ts";
import { Sheet } from "./sheet.tsx";
import { canChooseFolder, chooseFolder, paused, resume, setWatch, watches } from "./watching.ts";

const SHEET = /\.([ct]sv|xlsx?|ods)$/i;
const OUTCOMES: Record<string, string> = {
  imported: "Imported",
  updated: "Joined to a known person",
  duplicate: "Already here",
  needs_review: "Imported, to check",
  failed: "Not imported",
};

/** Sheets wait here for her check, also while she looks at another screen. */
const waiting = signal<{ jobId: string; sheet: ChosenFile; id: string }[]>([]);

function Outcome({ job, report: { counts, results } }: { job: Job; report: Report }) {
  return (
    <Card title="What came in" actions={<a class="button primary" href={jobLink(job.id)}>Review them</a>}>
      <dl class="figures">
        {Object.entries(OUTCOMES).map(([status, words]) => (
          <div key={status}>
            <dt>{words}</dt>
            <dd class="figure">{(counts[status] ?? 0).toLocaleString("en")}</dd>
          </div>
        ))}
      </dl>
      {results.length > 0 && (
        <ul class="rows">
          {results.map(({ file, row, status, candidateId, message }, i) => {
            const name = joined(isBlind() ? `File ${i + 1}` : file, row && `row ${row}`);
            return (
              <li key={i}>
                <div class="grow">
                  {candidateId
                    ? <a class="name" href={personLink(candidateId)}>{name}</a>
                    : <span class="name">{name}</span>}
                  <small>{message && inPlainWords(message).replace(/\bcand_\w+/g, "another record")}</small>
                </div>
                <span class="badge" data-stage={status === "failed" ? "rejected" : undefined}>{OUTCOMES[status]}</span>
              </li>
            );
          })}
        </ul>
      )}
    </Card>
  );
}

function Watching({ jobId }: { jobId: string }) {
  const watch = watches()[0]?.[jobId],
    why = paused.value[jobId],
    folder = can("list_resumes") && session.value?.resumeFolder;
  return (
    <Card title="Watch a folder" hint="Whatever lands in it is imported for this job, while the app is open in a tab.">
      {watch && why && (
        <Caution>
          {why}{" "}
          <button
            type="button"
            class="small"
            onClick={() => resume(watch)}
          >
            Go on
          </button>
        </Caution>
      )}
      <div class="row">
        {watch
          ? (
            <>
              <span class="grow">
                Watching <b>{watch.name}</b>
              </span>
              <button
                type="button"
                onClick={() => setWatch(jobId)}
              >
                Stop watching
              </button>
            </>
          )
          : (
            <>
              {canChooseFolder && (
                <button
                  type="button"
                  onClick={() =>
                    attempt(() => chooseFolder(jobId))}
                >
                  Choose a folder to watch
                </button>
              )}
              {folder && (
                <button
                  type="button"
                  onClick={() => setWatch(jobId, { name: folder })}
                >
                  Watch {folder}
                </button>
              )}
              {!canChooseFolder && !folder && (
                <p class="soft">This browser cannot watch a folder. Chrome and Edge can.</p>
              )}
            </>
          )}
      </div>
    </Card>
  );
}

export function Intake({ job }: { job: Job }) {
  const [source, setSource] = useState(""), [report, setReport] = lastReport(job.id), now = progress.value[job.id];
  const [readmit, setReadmit] = useState(false);
  if (job.status === "closed") {
    return (
      <Empty title="This job is closed">
        <p>Reopen it to add applicants.</p>
      </Empty>
    );
  }
  const send = (files: ChosenFile[], options?: object) =>
    attempt(() => importFiles(job.id, files, { source: source.trim() || undefined, readmit, ...options }));
  async function take(dropped: ChosenFile[]) {
    const answers: ChosenFile[] = [];
    for (const each of dropped) if (await isAnswers(each)) answers.push(each);
    await takeAnswers(answers);
    const files = dropped.filter((each) => !answers.includes(each));
    const { sheets = [], others = [] } = Object.groupBy(files, ({ path }) => SHEET.test(path) ? "sheets" : "others");
    if (!now) setReport(undefined);
    waiting.value = [...waiting.value, ...sheets.map((sheet) => ({ jobId: job.id, sheet, id: crypto.randomUUID() }))];
    if (others.length > 0) void send(others);
  }
  const drop = (id: string) => waiting.value = waiting.value.filter((each) => each.id !== id);
  return (
    <div class="page">
      <DropZone onFiles={take}>
        <div class="invitation">
          <Icon name="upload" />
          <h2>Drop resumes, a folder, a ZIP or a spreadsheet</h2>
          <p class="soft">
            PDF, Word, scans, photos, e-mails and job boards’ exports. The same file twice adds nothing.
          </p>
          <div class="row">
            <FileButton takes="files" onFiles={take}>Choose files</FileButton>
            <FileButton takes="folder" onFiles={take}>Choose a folder</FileButton>
          </div>
          <Field label="Where they came from (optional)">
            <input
              value={source}
              maxLength={200}
              placeholder="Indeed, a referral…"
              onInput={(event) => setSource(event.currentTarget.value)}
            />
          </Field>
        </div>
      </DropZone>
      {now && (
        <Card title={`Reading: ${now.done} of ${now.total} done`} hint="You can start to review while this goes on.">
          <progress aria-label="Import" value={now.done} max={now.total} />
        </Card>
      )}
      {waiting.value.filter(({ jobId }) => jobId === job.id).map(({ id, sheet }) => (
        <Sheet
          key={id}
          jobId={job.id}
          sheet={sheet}
          onCancel={() => drop(id)}
          onImport={async (options) => (drop(id), await send([sheet], options))}
        />
      ))}
      {report && <Outcome job={job} report={report} />}
      {(readmit || report?.results.some(({ error }) => error === "PREVIOUSLY_ERASED")) && (
        <label class="row">
          <input type="checkbox" checked={readmit} onChange={() => setReadmit(!readmit)} />{" "}
          Readmit erased people from the files that I add next, as they have applied again
        </label>
      )}
      <Watching jobId={job.id} />
    </div>
  );
}
