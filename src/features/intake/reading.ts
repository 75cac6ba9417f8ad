/** Reads what has arrived, and parts a file or a message that holds several people into one resume for each. */
import { Buffer } from "node:buffer";
import { basename } from "node:path";
import pLimit, { type LimitFunction } from "p-limit";
import pMap from "p-map";
import type { ReadDocument } from "../../documents/reader.ts";
import { type PageRange, pagesOf } from "../../domain/bundles/page-heads.ts";
import { peopleInPages } from "../../domain/bundles/people-in-pages.ts";
import { applicationsIn, isOwnAddress, looksLikeResume, type Part } from "../../domain/mail/applications.ts";
import { isBulk } from "../../domain/mail/message.ts";
import { writingsIn } from "../../domain/mail/thread.ts";
import { isOwnText } from "../../domain/own-export.ts";
import { identityOf } from "../../domain/people/identity.ts";
import { isLetter } from "../../domain/resume/covering-letter.ts";
import { readResume } from "../../domain/resume/read-resume.ts";
import { knownDocuments, parsingOf } from "../candidates/mod.ts";
import { giveWay } from "../shared/batches.ts";
import { digestOf, digestOfEnclosed } from "../shared/digests.ts";
import { fileFault } from "../shared/files.ts";
import { type ImportRun, statedBy } from "./admit.ts";
import {
  type Arrival,
  type Attached,
  type Failure,
  type Incoming,
  type MailArrival,
  noResume,
  notAnApplication,
  ownExport,
  partOf,
  type ReadArrival,
} from "./arrival.ts";
import { withoutErased, withoutErasedParts } from "./erased-files.ts";
import type { Prepared, Profiled } from "./placement.ts";

/** A picture with fewer words is a logo or a portrait. */
const FEWEST_WORDS_IN_PICTURE = 25;

const isRead = (each: Prepared): each is Profiled => "derived" in each;

/** Reading a file takes longer than parsing it, and keeps up to three cores busy in another process. */
const leavesACore = (each: Incoming): boolean =>
  navigator.hardwareConcurrency > 3 || ("bytes" in each && Boolean(each.isPlainText ?? each.sheetRow));

const asPart = (read: Profiled): Part & { read: Profiled } => (
  { name: basename(read.file), text: read.content.text, reading: read.derived.reading, read }
);

export class Reading {
  /** For reading files only. The whole batch may wait to be parsed, so that parsing goes on while one is stored. */
  readonly #turns: LimitFunction;

  constructor(private readonly run: ImportRun, private readonly signal: AbortSignal) {
    this.#turns = pLimit(run.app.settings.batchConcurrency);
  }

  /** An arrival that is stored already is not read again. */
  async prepare(incoming: readonly Incoming[], onRead: () => void = () => {}): Promise<Prepared[]> {
    const { app, readmit } = this.run;
    const batch = readmit ? incoming : await withoutErased(incoming, app);
    const known = await knownDocuments(app.database.db, batch.flatMap((each) => "digest" in each ? [each.digest] : []));
    const isDone = (each: Incoming) => "fault" in each || ("digest" in each && known.has(each.digest));
    parsingOf(app).expect(batch.filter((each) => !isDone(each) && leavesACore(each)).length, this.run.rules);
    const prepared = await pMap(batch, async (each): Promise<Prepared[]> => {
      this.signal.throwIfAborted();
      const read = "fault" in each || ("digest" in each && isDone(each))
        ? [each]
        : await ("message" in each ? this.#readMessage(each) : this.#readFile(each));
      onRead();
      return read;
    });
    return readmit ? prepared.flat() : await withoutErasedParts(prepared, app);
  }

  #readable(arrival: ReadArrival) {
    const { asOf, at } = this.run, { kind, content, format } = arrival;
    return { kind, filename: arrival.file, content, format, stated: statedBy(arrival), asOf, importedAt: at };
  }

  async #profile(arrival: ReadArrival): Promise<Profiled> {
    return { ...arrival, derived: await parsingOf(this.run.app).derive(this.#readable(arrival), this.run.rules) };
  }

  /** On this thread, for the rules of a message, which ask for a reading as they go. */
  #profileNow(arrival: ReadArrival): Profiled {
    return { ...arrival, derived: this.run.profiles.derive(this.#readable(arrival), this.run.rules) };
  }

  async #readFile(arrival: Arrival): Promise<(Profiled | Failure)[]> {
    const { app, rules: { taxonomy }, at } = this.run, { file, row, inbox, bytes, sheetRow } = arrival;
    try {
      const document = sheetRow
        ? undefined
        : await this.#turns(() => app.reader.read(bytes, { filename: file, signal: this.signal }));
      if (isOwnText((document ?? sheetRow!).text)) throw ownExport();
      if (!document) {
        return [await this.#profile({ ...arrival, kind: "row", format: "row", content: { text: sheetRow!.text } })];
      }
      if (document.pageStarts) await giveWay(app.database);
      const people = peopleInPages(document, (pages) => readResume(pages, { taxonomy, today: at.slice(0, 10) }));
      if (people.length > 0) return await this.#readEachPerson(arrival, { document, people });
      const { format, ...content } = document;
      return [await this.#profile({ ...arrival, kind: isLetter(content.text) ? "letter" : "resume", format, content })];
    } catch (error) {
      return [{ file, row, inbox, fault: fileFault(error) }];
    }
  }

  /** Each person's pages become a file of their own, so that what is shown, exported and erased is theirs alone. */
  async #readEachPerson(
    arrival: Arrival,
    { document, people }: { document: ReadDocument; people: PageRange[] },
  ): Promise<Profiled[]> {
    const { app: { reader } } = this.run, { signal } = this, { pageNumbers = [], pageStarts } = document;
    const numberOf = (page: number) => pageNumbers[page] ?? (page < pageStarts!.length ? page : document.pages ?? page);
    const pages = people.map(({ from, to }) =>
      Array.from({ length: numberOf(to) - numberOf(from) }, (_, i) => numberOf(from) + i)
    );
    // Only a PDF can be cut. Of a TIFF or a Word file, the text is kept.
    const isPdf = document.format === "pdf";
    const files = isPdf
      ? await reader.cutPages(arrival.bytes, { pages, signal })
      : people.map((range) => Buffer.from(pagesOf(document, range).text));
    return await pMap(files, async (bytes, i) => {
      const { format, ...content } = await reader.read(bytes, { signal, filename: isPdf ? undefined : "resume.txt" });
      const [first, last] = [pages[i]![0]! + 1, pages[i]!.at(-1)! + 1];
      // A word processor's file does not say where all its pages end, so they have no numbers.
      const place = !document.pages ? `resume ${i + 1}` : first === last ? `page ${first}` : `pages ${first}-${last}`;
      const name = `${place}.${isPdf ? "pdf" : "txt"}`;
      if (!isPdf && document.warnings) content.warnings = document.warnings;
      // No two cuts have the same bytes, but the same pages have the same text in the next export too.
      const part = { ...partOf(arrival, { name, number: i + 1 }), digest: digestOf(content.text), bytes, isPart: true };
      return await this.#profile({ ...part, kind: "resume", format, content: { ...content, date: document.date } });
    }, { concurrency: 1 });
  }

  /** The pictures in a body are logos, unless nothing else in the message is a resume. */
  async #readAttachments(attachments: MailArrival["attachments"]): Promise<(Profiled | Failure)[]> {
    const readAll = async (some: readonly (Attached | Failure)[]) =>
      (await pMap(some, async (each) => {
        if ("fault" in each) return [each];
        const { file, inbox, bytes, isPicture } = each;
        const read = await this.#readFile({ file, inbox, bytes, digest: digestOf(bytes), isPart: true });
        return read.filter((one) =>
          !isPicture || (isRead(one) && one.content.text.split(/\s+/).length >= FEWEST_WORDS_IN_PICTURE)
        );
      }, { concurrency: 1 })).flat();
    const pictures = attachments.filter((each) => "bytes" in each && each.isPicture && each.isInBody);
    const read = await readAll(attachments.filter((each) => !pictures.includes(each)));
    const isResume = (each: Prepared) => isRead(each) && looksLikeResume(asPart(each));
    return read.some(isResume) ? read : [...read, ...(await readAll(pictures)).filter(isResume)];
  }

  async #readMessage({ message, attachments, isWrapper, ...origin }: MailArrival): Promise<Prepared[]> {
    const body = (text: string, kind: "resume" | "letter" = "resume") => {
      const part = { ...partOf(origin, { name: "message.txt", number: 0 }), isPart: true };
      const bytes = Buffer.from(text);
      return this.#profileNow({ ...part, digest: digestOf(bytes), bytes, kind, format: "mail", content: { text } });
    };
    // A clock that runs ahead must not date an application, nor outlast an erasure.
    const real = (sentAt?: string) => sentAt && sentAt <= new Date().toISOString() ? sentAt : undefined;
    // A newsletter's pictures are not worth the time of OCR.
    const worth = attachments.filter((each) =>
      !(isBulk(message) && "bytes" in each && each.isPicture && each.isInBody)
    );
    const read = await this.#readAttachments(worth);
    const failures = read.filter((each) => "fault" in each), parts = read.filter(isRead).map(asPart);
    const applications = applicationsIn(message, { attachments: parts, readBody: (text) => asPart(body(text)) });

    const admitted = applications.flatMap(({ resumes, letters, words, contacts, subject, sentAt }) => {
      const sent = { subject, sentAt: real(sentAt) }, { read: first } = resumes[0]!;
      const main = { ...first, ...sent, kind: "resume" as const, contacts };
      const others = [
        ...resumes.slice(1).map(({ read }) => read),
        ...letters.map(({ read }) => ({ ...read, kind: "letter" as const })),
        ...words ? [body(words, "letter")] : [],
      ];
      return [
        contacts.email ? this.#profileNow(main) : main,
        ...others.map((each) => enclosedWith(each, first.digest)),
      ];
    });
    if (admitted.length > 0) {
      const owner = applications.length === 1 ? admitted[0]!.digest : undefined;
      return [...admitted, ...failures.map((failure) => ({ ...failure, cameWith: owner }))];
    }
    if (isBulk(message) && failures.length === 0) return [{ ...origin, fault: notAnApplication() }];
    if (failures.length > 0 || isWrapper) return failures;

    const { text, senders } = writingsIn(message).at(-1)!, sender = senders.find(isOwnAddress);
    const followUp = [...text ? [body(text, "letter")] : [], ...parts.map(({ read }) => read)];
    if (!sender || followUp.length === 0) return [{ ...origin, fault: noResume(message) }];
    const [first, ...others] = followUp.map((each) => ({ ...each, kind: "letter" as const }));
    const identity = identityOf({ name: sender.name, email: sender.address, links: [] });
    const digest = digestOf(`${sender.address} ${first!.digest}`);
    return [
      {
        ...first!,
        digest,
        sentAt: real(message.sentAt),
        followUp: { identity, otherwise: { ...origin, fault: noResume(message) } },
      },
      ...others.map((each) => enclosedWith(each, digest)),
    ];
  }
}

function enclosedWith(document: Profiled, digest: string): Profiled {
  const own = document.kind === "letter" ? digestOfEnclosed(digest, document.digest) : document.digest;
  return { ...document, digest: own, inbox: undefined, cameWith: digest };
}
