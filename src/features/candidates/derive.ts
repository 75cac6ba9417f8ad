import { type Identity, identityOf, kindOf } from "../../domain/people/identity.ts";
import { isResume, latestResume, type Version } from "../../domain/people/latest-resume.ts";
import { compatibleNames, nameKey } from "../../domain/people/names.ts";
import { applyCorrections, type Corrections } from "../../domain/resume/corrections.ts";
import type { Profile, ResumeReading } from "../../domain/resume/profile.ts";
import { readResumeInSteps } from "../../domain/resume/read-resume.ts";
import { packFeatures } from "../../domain/score/features.ts";
import { placeWords } from "../../domain/search/places.ts";
import { termsOf } from "../../domain/search/terms.ts";
import { searchWords } from "../../domain/search/words.ts";
import { answersIn, searchableText } from "../../domain/sheet/answers.ts";
import { finished, inStep, type Steps } from "../../domain/steps.ts";
import type { Taxonomy } from "../../domain/taxonomy.ts";
import { digestOf } from "../shared/digests.ts";
import type { Rules } from "../shared/rules.ts";
import type { Derived, DerivedPerson } from "./derived.ts";
import type { StoredDocument } from "./documents.ts";
import type { SearchIndex } from "./search-index.ts";

export type Readable = Pick<
  StoredDocument,
  "kind" | "filename" | "format" | "content" | "stated" | "asOf" | "importedAt"
>;

const CONTACTS = ["name", "email", "phone", "location"] as const;

const corrected = (reading: ResumeReading, corrections: Corrections, taxonomy: Taxonomy): ResumeReading =>
  Object.keys(corrections).length > 0 ? applyCorrections(reading, corrections, taxonomy) : reading;

function* readStored(
  { kind, filename, content, stated, asOf, importedAt }: Readable,
  taxonomy: Taxonomy,
): Steps<ResumeReading> {
  const reading = yield* readResumeInSteps(content, { taxonomy, filename, asOf, today: importedAt.slice(0, 10) });
  // A row never claimed to be a resume.
  const warnings = kind === "row" ? [] : reading.warnings;
  return corrected({ ...reading, warnings }, stated.fields ?? {}, taxonomy);
}

/** The contacts that the scored resume lacks and another of the person's documents has. */
function contactsFrom(others: readonly Profile[], profile: Profile): Corrections {
  const found: Corrections = {};
  for (const field of CONTACTS) {
    const value = others.findLast((other) => other[field])?.[field];
    if (value && !profile[field]) found[field] = value;
  }
  const links = [...new Set([profile, ...others].flatMap((each) => each.links))];
  return links.length > profile.links.length ? { ...found, links } : found;
}

const correctedWords = ({ roles = [], education = [], certifications = [], languages = [] }: Corrections) => [
  ...roles.flatMap(({ title, employer }) => [title, employer]),
  ...education.flatMap(({ degree, institution }) => [degree, institution]),
  ...certifications,
  ...languages,
];

/** Shorter texts can be alike by chance. */
const SHORTEST_WHOLE_RESUME = 40;

/** The same for one resume saved in two formats, and for one application in two exports of a sheet. */
function documentIdentifier(
  { kind, content, stated }: Readable,
  { identity: { name, identifiers }, ownWords }: { identity: Identity; ownWords?: string[] },
): string[] {
  const phone = identifiers.find((identifier) => kindOf(identifier) === "phone");
  if (kind === "letter") return [];
  const words = kind === "row" ? undefined : ownWords ?? searchWords(content.text);
  const sameness = words
    ? words.length >= SHORTEST_WHOLE_RESUME && words.join(" ")
    : name && phone && stated.appliedOn && `${name} ${phone} ${stated.appliedOn}`;
  return sameness ? [`document:${digestOf(sameness).slice(0, 32)}`] : [];
}

/** A document with what it says by itself. */
interface Read<Document extends Readable = Readable> extends Version {
  document: Document;
  reading: ResumeReading;
}

/**
 * Beside a resume, a letter gives only a way to reach the person, which moves no score, and only if they wrote it.
 * A message's body may be an agency's or a job board's, and gives nothing.
 */
function asLetter<Each extends Read>(letter: Each, main: Read): Each[] {
  const { profile } = letter.reading;
  const isTheirs = compatibleNames(nameKey(profile.name), nameKey(main.reading.profile.name));
  if (!isTheirs || letter.document.format === "mail") return [];
  return [{ ...letter, reading: { ...letter.reading, profile: { ...profile, location: undefined } } }];
}

function read<Document extends Readable>(
  document: Document,
  taxonomy: Taxonomy,
  known?: ResumeReading,
): Read<Document> {
  return { document, isRow: document.kind === "row", reading: known ?? finished(readStored(document, taxonomy)) };
}

/** What is scored: one document, with the contacts that only the others have, and people's corrections. */
function scorable(
  scored: Read,
  { all, corrections, taxonomy }: { all: readonly Read[]; corrections: Corrections; taxonomy: Taxonomy },
): Pick<Derived, "reading" | "features"> {
  const contacts = contactsFrom(
    all.filter((each) => each !== scored).map(({ reading }) => reading.profile),
    scored.reading.profile,
  );
  const reading = corrected(corrected(scored.reading, contacts, taxonomy), corrections, taxonomy);
  return { reading, features: packFeatures({ reading, text: scored.document.content.text }, taxonomy) };
}

export type Tools = Rules & { index: SearchIndex };

function profileOf(
  main: Read,
  { all, searched, corrections }: { all: readonly Read[]; searched: readonly Read[]; corrections: Corrections },
  { taxonomy, versions, index }: Tools,
): Derived {
  const { reading, features } = scorable(main, { all, corrections, taxonomy });
  const { profile } = reading;
  const { text } = main.document.content, words = searchWords(text);
  const alsoSearchable = [
    // Whoever looks for O'Brien may type obrien.
    ...profile.name?.match(/\p{L}+['’]\p{L}+/gu)?.map((word) => word.replace(/['’]/, "")) ?? [],
    ...answersIn(all.map(({ document }) => document.stated.otherColumns)).map(searchableText),
    ...searched.filter((each) => each !== main).map(({ document }) => document.content.text),
    ...[...CONTACTS.map((field) => profile[field]), ...correctedWords(corrections)].filter((value) =>
      value && !text.includes(value)
    ),
  ].join("\n");
  const skills = profile.skills.flatMap(({ id }) => taxonomy.skill(id) ?? []);
  const identities = all.map(({ document, reading }) => {
    const identity = identityOf(reading.profile), ownWords = document === main.document ? words : undefined;
    return {
      name: reading.secondName ? nameKey(reading.secondName) : identity.name,
      identifiers: [...identity.identifiers, ...documentIdentifier(document, { identity, ownWords })],
    };
  });
  return {
    versions,
    reading,
    features,
    terms: index.encode(
      termsOf(words.concat(searchWords(alsoSearchable)), {
        skills,
        taxonomy,
        phones: [profile.phone, ...all.map(({ reading }) => reading.profile.phone)],
      }),
    ),
    placeWords: placeWords(profile.location, reading.place),
    identities: reading === main.reading ? identities : [...identities, identityOf(profile)],
  };
}

function* derive(document: Readable, tools: Tools): Steps<Derived> {
  const only = read(document, tools.taxonomy, yield* readStored(document, tools.taxonomy));
  yield;
  return profileOf(only, { all: [only], searched: [], corrections: {} }, tools);
}

/** For each document, the profile of someone who has only that one. */
export function deriveEach(documents: readonly Readable[], tools: Tools): Derived[] {
  return inStep(documents.map((document) => derive(document, tools)));
}

export interface Person {
  /** Oldest first. */
  documents: readonly StoredDocument[];
  /** Their main resume so far. */
  documentId: number;
  /** Documents that have just come. */
  added: ReadonlySet<number>;
  corrections: Corrections;
  /** By digest, the readings that need not be made again. Those of the other documents are added. */
  readings?: Map<string, ResumeReading>;
  applications: readonly { jobId: string; documentId: number; sent: readonly number[] }[];
}

/**
 * A person's profile from their main resume, and the resume that each application is scored on: the latest of those
 * that were sent for its job; or else the one that it has; or, if that is no resume, the main one.
 */
export function derivePerson(
  { documents, documentId, added, corrections, applications, readings }: Person,
  tools: Tools,
): DerivedPerson {
  const { taxonomy } = tools;
  const everything = documents.map((document) => read(document, taxonomy, readings?.get(document.digest)));
  for (const { document, reading } of everything) readings?.set(document.digest, reading);
  const letters = everything.filter(({ document }) => document.kind === "letter");
  const scorables = letters.length < everything.length ? everything.filter((each) => !letters.includes(each)) : letters;
  // Of resumes that tell the same career, the one that counts goes on counting until a newer one comes.
  const latest = (options: typeof everything, current: number) => {
    const claim = ({ document: { id } }: Read<StoredDocument>) => added.has(id) ? 2 : Number(id === current);
    return latestResume(options.toSorted((a, b) => claim(a) - claim(b)));
  };
  const main = latest(scorables, documentId);
  const all = everything.flatMap((each) => scorables.includes(each) ? [each] : asLetter(each, main));
  const chosen = applications.map(({ jobId, documentId, sent }) => {
    const among = (ids: readonly number[]) =>
      scorables.filter((each) => ids.includes(each.document.id) && isResume(each));
    return {
      jobId,
      scored: latest([among(sent), among([documentId]), [main]].find(({ length }) => length > 0)!, documentId),
    };
  });
  const others = [...new Set(chosen.map(({ scored }) => scored))].filter((each) => each !== main);
  const searched = everything.filter((each) => each.document.kind !== "resume" || others.includes(each));
  return {
    documentId: main.document.id,
    derived: profileOf(main, { all, searched, corrections }, tools),
    others: others.map((each) => ({ documentId: each.document.id, ...scorable(each, { all, corrections, taxonomy }) })),
    applications: chosen.map(({ jobId, scored }) => ({ jobId, documentId: scored.document.id })),
  };
}
