import { Buffer } from "node:buffer";
import pLimit from "p-limit";
import { z } from "zod";
import { LIMITS } from "../../../documents/limits.ts";
import { jobNamedIn } from "../../../domain/mail/job-named.ts";
import { ToolError } from "../../../toolkit/tool-error.ts";
import { jobsWhere, openJob, type StoredJob } from "../../jobs/mod.ts";
import { type App, type Call, defineTool, type MailboxSettings, perApp } from "../../shared/app.ts";
import { digestOf } from "../../shared/digests.ts";
import * as field from "../../shared/fields.ts";
import { mayReadCandidates, SCOPES, WITHHELD } from "../../shared/scopes.ts";
import * as shape from "../../shared/shapes.ts";
import type { Db } from "../../shared/tables.ts";
import { seeingAll } from "../../shared/teams.ts";
import { admit, type ImportRun } from "../admit.ts";
import type { ImportResult } from "../arrival.ts";
import { beginImport } from "../intake.ts";
import { mailArrivals } from "../mail-files.ts";
import { withoutOtherTeams } from "../other-teams.ts";
import type { Prepared } from "../placement.ts";
import { Reading } from "../reading.ts";
import { resultsOf, SUMMARY, summaryOf } from "../results.ts";
import { guarded } from "../sources.ts";
import { Imap, type Listed, nameOfMailbox } from "./imap.ts";
import { noteWaiting } from "./waiting-mail.ts";

/** Clients give up on a call after a minute, and the next call goes on where this one stopped. */
const LONGEST_CHECK_MS = 20_000;
/** Stands in a match result for the folder that its file lay in. */
const FROM_MAILBOX = "mailbox";
const OWN_HEADERS = /^(?:from|to|date|subject|message-id):.*/gim;

const turnsOf = perApp(() => pLimit(1));

/** The same after a move to another server, which may add to the head and change the ends of lines. */
function digestOfMessage(bytes: Uint8Array): string {
  const text = Buffer.from(bytes).toString("latin1").replaceAll("\r", ""), end = `${text}\n\n`.indexOf("\n\n");
  return digestOf([...text.slice(0, end).match(OWN_HEADERS)?.sort() ?? [], text.slice(end).trim()].join("\n"));
}

const isIgnored = (each: Prepared): boolean => "fault" in each && each.fault.label === "NOT_AN_APPLICATION";

/** One look at the mailbox. A message is stored, and noted as seen, in one transaction. */
class Check {
  readonly results: (ImportResult | undefined)[] = [];
  readonly counts = { ignored: 0, waiting: 0 };
  readonly #mailbox: string;

  constructor(private readonly imap: Imap, private readonly context: { run: ImportRun; call: Call; name: string }) {
    this.#mailbox = digestOf(context.name);
  }

  /** Gives the number of new messages that there was no time for. */
  async run(): Promise<number> {
    const { run: { app }, call } = this.context, deadline = Date.now() + LONGEST_CHECK_MS;
    const reached = await app.database.db.selectFrom("mailboxes").select("last_uid").where("digest", "=", this.#mailbox)
      .where("uid_validity", "=", this.imap.uidValidity).executeTakeFirst();
    const listed = await this.imap.after(reached?.last_uid ?? 0);
    for (const [done, message] of listed.entries()) {
      call.signal.throwIfAborted();
      if (done > 0 && Date.now() > deadline) return listed.length - done;
      await this.#take(message);
      call.progress(done + 1, listed.length);
    }
    return 0;
  }

  async #take({ uid, receivedAt }: Listed): Promise<void> {
    const { run, call } = this.context, { db } = run.app.database;
    const bytes = await this.imap.read(uid, LIMITS.mailBytes + 1);
    if (!bytes) return;
    const digest = digestOfMessage(bytes);
    const isSeen = await db.selectFrom("seen_mail").selectAll().where("digest", "=", digest).executeTakeFirst();
    const { read = [], subjects = [] } = isSeen ? {} : await this.#read(bytes, { digest, receivedAt });
    const batch = read.filter((each) => !isIgnored(each));
    // Whoever looks, a message for another team's job goes to that job, and they are told nothing of it.
    const named = batch.length > 0 ? await seeingAll(() => jobNamed(db, subjects.join("\n"))) : undefined;
    const isHidden = named !== undefined && (await jobsWhere(db, { id: named.id })).length === 0;
    const job = isHidden ? named : run.job ?? named;

    await call.write(async (db) => {
      if (!await this.#claim(db, { uid, digest })) return [];
      const placements = await seeingAll(async () => {
        if (job) await openJob(db, job.id);
        const placed = await admit(db, { batch, run: { ...run, job, at: new Date().toISOString() } });
        const kept = placed.filter(({ arrival }) => !isIgnored(arrival));
        this.counts.waiting += await noteWaiting(db, { placements: kept, digest, receivedAt, hasJob: !!job });
        return kept;
      });
      if (placements.length === 0) this.counts.ignored++;
      if (!isHidden) this.results.push(...resultsOf(await withoutOtherTeams(db, placements)));
      return resultsOf(placements);
    });
  }

  /** False if the message was taken in before, or by a replica that was quicker. */
  async #claim(db: Db, { uid, digest }: { uid: number; digest: string }): Promise<boolean> {
    const reached = { uid_validity: this.imap.uidValidity, last_uid: uid };
    await db.insertInto("mailboxes").values({ digest: this.#mailbox, ...reached })
      .onConflict((conflict) => conflict.column("digest").doUpdateSet(reached)).execute();
    const added = await db.insertInto("seen_mail").values({ digest }).onConflict((conflict) => conflict.doNothing())
      .returning("digest").execute();
    return added.length > 0;
  }

  async #read(bytes: Uint8Array, { digest, receivedAt }: { digest: string; receivedAt: string }) {
    const { run, call } = this.context;
    // Not by its subject or sender, as the name stays with everyone who applies in the message.
    const file = `mail ${receivedAt.slice(0, 10)} ${digest.slice(0, 8)}`;
    const origin = { file, inbox: { digest, entry: "", folder: FROM_MAILBOX } };
    const arrivals = await Array.fromAsync(guarded(origin, mailArrivals(bytes, { app: run.app, origin })));
    const latest = [receivedAt, new Date().toISOString()].sort()[0]!;
    const messages = arrivals.flatMap((each) => "message" in each ? [each.message] : []);
    for (const message of messages) if (!message.sentAt || message.sentAt > latest) message.sentAt = latest;
    const read = await new Reading(run, call.signal).prepare(arrivals);
    return { read, subjects: messages.map(({ subject }) => subject) };
  }
}

async function jobNamed(db: Db, subject: string): Promise<StoredJob | undefined> {
  const jobs = await db.selectFrom("jobs").select(["id", "title", "reference", "status"]).execute();
  const named = jobNamedIn(
    subject,
    jobs.map(({ id, title, reference, status }) => ({
      id,
      title,
      reference: reference ?? undefined,
      isOpen: status === "open",
    })),
  );
  return named && (await jobsWhere(db, { id: named.id }))[0];
}

/** From the database, so that a run that was cut off between this tool and `save_match_result` loses nothing. */
async function unsavedDigests(db: Db, { id, advertDigest }: StoredJob): Promise<string[]> {
  const rows = await db.selectFrom("match_results").select("digest").distinct().where("job_id", "=", id)
    .where("folder", "=", FROM_MAILBOX)
    .where((eb) => eb.or([eb("advert_digest", "is", null), eb("advert_digest", "<>", advertDigest)])).execute();
  return rows.map((row) => row.digest);
}

function mailboxOf({ settings: { mailbox } }: App): MailboxSettings {
  if (mailbox) return mailbox;
  throw new ToolError(
    "MAILBOX_NOT_SET",
    "No mailbox is set. Set TALENT_MAILBOX_URL to imaps://user:password@host/Folder.",
  );
}

export const checkMailbox = defineTool({
  name: "check_mailbox",
  title: "Check the mailbox",
  description: "Imports the applications in new e-mail: for jobId, or else for the job that each subject names. The " +
    "rest wait in the app. Call it again while remaining is above 0.",
  toolset: "talent",
  scope: SCOPES.writeCandidates,
  effect: "write",
  input: z.object({ jobId: field.id.optional() }),
  output: z.object({
    ...SUMMARY,
    waiting: shape.number.describe("People who were imported, but have applied to no job yet."),
    ignored: shape.number.describe("Messages that were no applications."),
    remaining: shape.number,
    newDigests: shape.texts.optional().describe("The job's messages that save_match_result has not been given."),
  }),
  personal: true,
  polled: true,
  openWorld: true,
  untrusted: ["results[].file"],
  overflows: ["results", "newDigests"],
  run: ({ jobId }, { app, call }) =>
    turnsOf(app)(async () => {
      const settings = mailboxOf(app), { db } = app.database;
      const run = await beginImport({ jobId, source: "E-mail" }, { app, call });
      await using imap = await Imap.open(settings);
      const check = new Check(imap, { run, call, name: nameOfMailbox(settings) });
      const remaining = await check.run(), { results, ...summary } = await summaryOf(db, check.results);
      return {
        ...summary,
        ...check.counts,
        remaining,
        // Attachments are named after people.
        results: mayReadCandidates(call.caller) ? results : results.map((result) => ({ ...result, file: WITHHELD })),
        newDigests: run.job && await unsavedDigests(db, run.job),
      };
    }),
});
