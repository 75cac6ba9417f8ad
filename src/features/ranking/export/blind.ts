import { findPlace } from "../../../domain/places/find-place.ts";
import { identity, type Redact } from "./identity.ts";
import type { Shortlist, ShortlistEntry } from "./shortlist.ts";
import { WORDING } from "./wording.ts";

/**
 * The shortlist with nothing that points to a person, but for the opaque candidate id, by which a recruiter finds them
 * again. Fields are copied by name, so one that is added later stays out until someone decides that it is safe.
 */
export function withoutIdentities(shortlist: Shortlist): Shortlist {
  const redactorOf = redactors(shortlist);

  function blindEntry(entry: ShortlistEntry): ShortlistEntry {
    const redact = redactorOf(entry);
    const { rank, candidateId, total, coverage, experienceMonths, stage, opinion } = entry;
    return {
      ...{ rank, candidateId, total, coverage, experienceMonths, stage },
      name: `${WORDING.anonymous} ${rank}`,
      title: entry.title && redact(entry.title),
      opinion: opinion && {
        by: opinion.by && redact(opinion.by),
        score: opinion.score,
        summary: opinion.summary && redact(opinion.summary),
        strengths: opinion.strengths?.map(redact),
        gaps: opinion.gaps?.map(redact),
      },
      warnings: entry.warnings.map(({ code, message }) => ({ code, message: redact(message) })),
      components: entry.components.map((
        { name, known, rawScore, weight, weightedScore, reason, detail, evidence },
      ) => ({
        ...{ name, known, rawScore, weight, weightedScore, reason },
        ...name === "location_compatibility"
          ? { detail: "" }
          : { detail: redact(detail), evidence: evidence && redact(evidence) },
      })),
      requirements: entry.requirements.map(({ label, importance, status, evidence, detail }) => ({
        ...{ label, importance, status },
        evidence: redact(evidence),
        detail: detail && redact(detail),
      })),
    };
  }

  const { job, totalMatches, versions, madeAt, filter, entries, unreadable } = shortlist;
  return {
    ...{ job, totalMatches, versions, madeAt },
    filter: entries.reduce((words, entry) => redactorOf(entry)(words), filter),
    entries: entries.map(blindEntry),
    unreadable: unreadable.map(({ error }, at) => ({ file: `File ${at + 1}`, error, message: WORDING.unreadable })),
  };
}

export function redactors(shortlist: Shortlist): (entry: ShortlistEntry) => Redact {
  const redactorOf = identity(shortlist);
  return (entry) => redactorOf({ ...entry, identifying: [...entry.identifying ?? [], ...placesQuoted(entry)] });
}

/** The heading of a role or a degree often says where it was. */
function placesQuoted({ components, requirements }: ShortlistEntry): string[] {
  return [...components, ...requirements].flatMap(({ evidence = "" }) => {
    const place = findPlace(evidence);
    return place ? [evidence.slice(place.start, place.end)] : [];
  });
}
