import { packFeatures } from "../../domain/score/features.ts";
import { identityOf } from "../../domain/people/identity.ts";
import { applyCorrections, type Corrections } from "../../domain/resume/corrections.ts";
import type { Profile, ResumeReading } from "../../domain/resume/profile.ts";
import { readResume } from "../../domain/resume/read-resume.ts";
import { placeWords } from "../../domain/search/places.ts";
import { termsOf } from "../../domain/search/terms.ts";
import { answersIn, searchableText } from "../../domain/sheet/answers.ts";
import type { Taxonomy } from "../../domain/taxonomy.ts";
import type { StoredDocument } from "./documents.ts";
import type { Derived } from "./derived.ts";
import type { SearchIndex } from "./search-index.ts";
import type { Rules } from "../shared/rules.ts";

type Readable = Pick<StoredDocument, "kind" | "content" | "stated" | "asOf" | "importedAt">;

const CONTACTS = ["name", "email", "phone", "location"] as const;

const corrected = (reading: ResumeReading, corrections: Corrections, taxonomy: Taxonomy): ResumeReading =>
  Object.keys(corrections).length > 0 ? applyCorrections(reading, corrections, taxonomy) : reading;

function readStored({ kind, content, stated, asOf, importedAt }: Readable, taxonomy: Taxonomy): ResumeReading {
  const reading = readResume(content, { taxonomy, asOf, today: importedAt.slice(0, 10) });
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

/** One profile from the document that is scored, the person's other documents (oldest first), and people's corrections. */
export function derive(
  { scored, others = [], corrections = {} }: {
    scored: Readable;
    others?: readonly Readable[];
    corrections?: Corrections;
  },
  { taxonomy, versions, index }: Rules & { index: SearchIndex },
): Derived {
  const own = readStored(scored, taxonomy);
  const profiles = others.map((document) => readStored(document, taxonomy).profile);
  const reading = corrected(corrected(own, contactsFrom(profiles, own.profile), taxonomy), corrections, taxonomy);

  const { profile } = reading;
  const searchable = [
    scored.content.text,
    ...others.filter(({ kind }) => kind === "row").map(({ content }) => content.text),
    ...answersIn([...others, scored].map(({ stated }) => stated.otherColumns)).map(searchableText),
    ...[...CONTACTS.map((field) => profile[field]), ...correctedWords(corrections)].filter((value) =>
      value && !scored.content.text.includes(value)
    ),
  ].join("\n");
  const skills = profile.skills.flatMap(({ id }) => taxonomy.skill(id) ?? []);
  return {
    versions,
    reading,
    features: packFeatures({ reading, text: scored.content.text }, taxonomy),
    terms: index.encode(termsOf(searchable, { skills, taxonomy })),
    placeWords: placeWords(profile.location, reading.place),
    identities: [...new Set([profile, own.profile, ...profiles])].map(identityOf),
  };
}
