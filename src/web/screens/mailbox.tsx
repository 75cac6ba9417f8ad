import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { personLink } from "../address.ts";
import { isBlind, nameOf } from "../blind.ts";
import { Card, Caution, Empty, Page, When } from "../components/layout.tsx";
import { call, type CallError, can, change } from "../connection.ts";
import { usePages, useTool } from "../loading.ts";
import { attempt, tell } from "../notices.tsx";
import type { Results } from "../tools.ts";
import { counted, joined, moment } from "../wording.ts";

type Waiting = Results["list_waiting_mail"];

const CHECK_EVERY_MS = 20_000;
/** A provider may lock an account after many refused logins. */
const AFTER_REFUSAL_MS = 5 * 60_000;

const mailbox = signal<
  { name?: string; checkedAt?: string; fault?: CallError; isChecking?: boolean; remaining?: number } | undefined
>(
  undefined,
);

async function check(): Promise<void> {
  if (mailbox.value?.isChecking) return;
  mailbox.value = { ...mailbox.value, isChecking: true };
  let fault: CallError | undefined;
  try {
    do {
      const { remaining } = await change("check_mailbox", {});
      mailbox.value = { ...mailbox.value, remaining, fault: undefined };
    } while (mailbox.value.remaining);
  } catch (error) {
    fault = error as CallError;
  }
  mailbox.value = { name: mailbox.value.name, checkedAt: new Date().toISOString(), fault };
}

async function checkIfDue(): Promise<void> {
  mailbox.value ??= await call("get_mailbox").catch(() => undefined);
  const { name, fault, checkedAt = "" } = mailbox.value ?? {};
  const isResting = fault?.code === "MAILBOX_REFUSED" && Date.now() - Date.parse(checkedAt) < AFTER_REFUSAL_MS;
  if (name && !isResting) await check();
}

const Fault = ({ fault }: { fault: Error }) => (
  <Caution>
    <b>New mail is not coming in.</b> {fault.message}
  </Caution>
);

/** Takes in new mail for as long as the page is open, whichever screen it shows. */
export function useMailbox(): void {
  useEffect(() => {
    if (!can("check_mailbox")) return;
    void checkIfDue();
    const timer = setInterval(checkIfDue, CHECK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
}

const place = (id: string, { jobId, done }: { jobId?: string; done: string }) =>
  attempt(async () => {
    await change("place_mail", { ids: [id], jobId });
    tell(done);
  });

function Applications({ applications }: Pick<Waiting, "applications">) {
  const jobs = usePages("search_jobs", { status: "open" }, "jobs", { atLeast: 500 }).data?.jobs ?? [];
  return (
    <Card title="Waiting for a job" hint="The subject names none of your open jobs, or more than one.">
      <ul class="rows">
        {applications.map((application) => {
          const { id, candidateId, subject, sentAt } = application, name = nameOf(application);
          const submit = (event: SubmitEvent & { currentTarget: HTMLFormElement }) => {
            event.preventDefault();
            const job = jobs.find(({ id }) => id === new FormData(event.currentTarget).get("job"))!;
            void place(id, { jobId: job.id, done: `${name} has applied for ${job.title}.` });
          };
          return (
            <li key={id}>
              <div class="grow">
                <a class="name" href={personLink(candidateId)}>{name}</a>
                <small>{joined(!isBlind() && subject, moment(sentAt))}</small>
              </div>
              <form class="row placing" onSubmit={submit}>
                <select name="job" required aria-label={`Job for ${name}`}>
                  <option value="">Choose a job</option>
                  {jobs.map(({ id, title, location }) => (
                    <option key={id} value={id}>{joined(title, location)}</option>
                  ))}
                </select>
                <button type="submit" aria-label={`Place ${name}`}>Place</button>
                <button
                  type="button"
                  class="quiet"
                  aria-label={`No job for ${name}`}
                  onClick={() => place(id, { done: `${name} stays under People, with no job.` })}
                >
                  No job
                </button>
              </form>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}

function Unread({ unread }: Pick<Waiting, "unread">) {
  return (
    <Card title="No resume could be read" hint="Find these in your mail program by the time at which they came.">
      <ul class="rows">
        {unread.map(({ id, problem, receivedAt }) => (
          <li key={id}>
            <div class="grow">
              <b>{moment(receivedAt)}</b>
              <small>{problem}</small>
            </div>
            <button
              type="button"
              aria-label={`Done with the message of ${moment(receivedAt)}`}
              onClick={() => place(id, { done: "The message is off the list, and still in your mailbox." })}
            >
              Done
            </button>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function Mailbox() {
  const waiting = useTool("list_waiting_mail"), { name, checkedAt, fault, isChecking, remaining } = mailbox.value ?? {};
  // A disabled button would lose the focus at every check.
  const checkNow = <button type="button" aria-disabled={isChecking} onClick={check}>Check now</button>;
  const progress = remaining
    ? `${counted(remaining, "message")} still to read`
    : isChecking
    ? "checking…"
    : checkedAt && !fault && `checked ${moment(checkedAt)}`;
  return (
    <Page title="Mailbox" actions={name && checkNow}>
      {name && <p class="soft">{joined(name, progress)}</p>}
      {fault && <Fault fault={fault} />}
      {mailbox.value && !name && (
        <Empty title="No mailbox is set">
          <p>
            Set <code>TALENT_MAILBOX_URL</code>{" "}
            and start Talent again, and applications come in by themselves. Until then, drag messages from your mail
            program onto a job, as you would resumes.
          </p>
        </Empty>
      )}
      <When loaded={waiting}>
        {({ count, applications, unread }) => (
          <>
            {applications.length > 0 && <Applications applications={applications} />}
            {unread.length > 0 && <Unread unread={unread} />}
            {count > applications.length + unread.length && <p class="soft">These are the oldest of {count}.</p>}
            {count === 0 && checkedAt && !fault && (
              <Empty title="Nothing is waiting">
                <p>An application goes straight to the job that its subject names.</p>
              </Empty>
            )}
          </>
        )}
      </When>
    </Page>
  );
}

/** For Today. It shows only when there is something to do. */
export function MailboxCard() {
  const count = useTool("list_waiting_mail").data?.count ?? 0, fault = mailbox.value?.fault;
  if (count === 0 && !fault) return null;
  return (
    <Card title="Mailbox" actions={count > 0 && <span class="figure">{count.toLocaleString("en")}</span>}>
      {fault && <Fault fault={fault} />}
      <p>
        <a href="#/mailbox">{count > 0 ? `${counted(count, "message")} to look at` : "Open the mailbox"}</a>
      </p>
    </Card>
  );
}
