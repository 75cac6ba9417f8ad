/** Letters that have been drafted, and what became of them. */
import type { LetterStatus } from "../../../domain/letters/template.ts";
import { jobLink, personLink } from "../../address.ts";
import { isBlind, nameOf } from "../../blind.ts";
import { Card, Caution } from "../../components/layout.tsx";
import { Icon } from "../../components/marks.tsx";
import { call, can, change } from "../../connection.ts";
import { bytesOf, download } from "../../files.ts";
import { useTool } from "../../loading.ts";
import { ask, attempt, tell } from "../../notices.tsx";
import type { Results } from "../../tools.ts";
import { actorName, counted, joined, moment, people, sentence } from "../../wording.ts";
import { Letter, STATUS_WORDS } from "./letter.tsx";
import { askToSend } from "./send.tsx";

type Batch = Results["list_batches"]["batches"][number];

const soMany = (count: number, status: string): string =>
  `${count} ${STATUS_WORDS[status as LetterStatus].toLowerCase()}`;
const tally = ({ counts }: Batch): string =>
  joined(...Object.entries(counts).map(([status, count]) => soMany(count, status)));

export async function saveDrafts(batchId: string): Promise<void> {
  const { name, base64 } = await call("download_drafts", { batchId });
  download(name, bytesOf(base64));
}

function askIfSent(batchId: string, count: number): void {
  ask({
    title: `Mark ${people(count)} as told?`,
    action: "I have sent them",
    body: <p>Do this once you have sent every draft from your own mail program. Nothing is sent from here.</p>,
    async onSubmit() {
      tell(`${people((await change("settle_messages", { batchId, told: true })).settled)} marked as told.`);
    },
  });
}

function LetterRow({ letter }: { letter: Batch["letters"][number] }) {
  const { id: letterId, batchId, candidateId, to, status, problem } = letter, who = nameOf(letter);
  const settle = (told: boolean) => attempt(() => change("settle_messages", { batchId, letterId, told }));
  const isUnknown = status === "unknown";
  return (
    <li>
      <div class="grow">
        <a class="name" href={personLink(candidateId)}>{who}</a>
        <small>{joined(!isBlind() && to, STATUS_WORDS[status], problem)}</small>
      </div>
      <div class="row">
        {(isUnknown || status === "failed") && can("settle_messages") && (
          <>
            <button type="button" onClick={() => settle(true)}>{isUnknown ? "It arrived" : "Mark told"}</button>
            <button type="button" onClick={() => settle(false)}>{isUnknown ? "It did not" : "Call off"}</button>
          </>
        )}
        <button
          type="button"
          class="quiet"
          aria-label={`Read the letter to ${who}`}
          onClick={() => ask({ title: `Letter to ${who}`, body: <Letter {...letter} /> })}
        >
          Read
        </button>
      </div>
    </li>
  );
}

export function BatchCard({ batch, hasServer }: { batch: Batch; hasServer: boolean }) {
  const { batchId, template, at, actor, letters, counts: { draft = 0, queued = 0, failed = 0, unknown = 0 } } = batch;
  const { troubled = [], rest = [] } = Object.groupBy(
    letters,
    ({ status }) => status === "unknown" || status === "failed" ? "troubled" : "rest",
  );
  const rows = (some: typeof letters) => (
    <ul class="rows">{some.map((letter) => <LetterRow key={letter.id} letter={letter} />)}</ul>
  );
  const unsent = draft + queued + failed,
    maySend = hasServer && can("send_messages"),
    maySettle = can("settle_messages");
  const delay = letters.find(({ status, problem }) => status === "queued" && problem)?.problem;
  const callOff = () => attempt(() => change("settle_messages", { batchId, told: false }));
  return (
    <Card title={sentence(template)} hint={joined(`Drafted by ${actorName(actor)}`, moment(at))}>
      {delay && (
        <Caution>{counted(queued, "letter")} did not go yet, and will be tried again for about a day. {delay}</Caution>
      )}
      {unknown > 0 && (
        <Caution>
          A letter that may have gone is never sent again by itself. Ask the person, or look in the mail server's log.
        </Caution>
      )}
      {failed > 0 && (
        <Caution>
          {people(failed)} got no letter. If an address is wrong, correct it on their record and try again.
        </Caution>
      )}
      {troubled.length > 0 && rows(troubled)}
      {unsent > 0 && (
        <div class="row">
          {maySend && (
            <button type="button" class="primary" onClick={() => attempt(() => askToSend(batchId))}>
              {draft > 0 ? `Send ${counted(draft, "letter")}` : "Try again now"}
            </button>
          )}
          {draft > 0 && (
            <button type="button" onClick={() => attempt(() => saveDrafts(batchId))}>
              <Icon name="download" /> Drafts
            </button>
          )}
          {draft > 0 && maySettle && (
            <button
              type="button"
              class={maySend ? undefined : "primary"}
              onClick={() => askIfSent(batchId, draft)}
            >
              Mark all told
            </button>
          )}
          {maySettle && (
            <button type="button" class="quiet" onClick={callOff}>{draft > 0 ? "Discard" : "Call off the rest"}</button>
          )}
        </div>
      )}
      {[...Map.groupBy(rest, ({ status }) => status)].map(([status, some]) => (
        <details key={status}>
          <summary>{soMany(some.length, status)}</summary>
          {rows(some)}
        </details>
      ))}
    </Card>
  );
}

/** For Today. An agent that cannot ask her leaves its batch here. */
export function WaitingLetters() {
  const batches = useTool("list_batches").data?.batches ?? [];
  return batches.length === 0 ? null : (
    <Card title="Letters that wait for you">
      <ul class="rows">
        {batches.map((batch) => (
          <li key={batch.batchId}>
            <div class="grow">
              <a class="name" href={jobLink(batch.jobId, "letters")}>{sentence(batch.template)}: {batch.jobTitle}</a>
              <small>{tally(batch)}</small>
            </div>
            <span class="soft">{moment(batch.at)}</span>
          </li>
        ))}
      </ul>
    </Card>
  );
}
