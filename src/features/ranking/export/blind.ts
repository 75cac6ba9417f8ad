import { findPlace } from "../../../domain/places/find-place.ts";
import { identity } from "../../../views/browser/identity.ts";
import type { Shortlist, ShortlistEntry } from "../../../views/shortlist.ts";
import { WORDING } from "../../../views/wording.ts";

/**
 * The shortlist with nothing that points to a person, but for the opaque candidate id, by which a recruiter finds them
 * again. Fields are copied by name, so one that is added later stays out until someone decides that it is safe.
 */
export function withoutIdentities(shortlist: Shortlist): Shortlist {
  const redactorOf = identity(WORDING)(shortlist);

  function blindEntry(entry: ShortlistEntry): ShortlistEntry {
    const redact = redactorOf({ ...entry, identifying: [...entry.identifying ?? [], ...placesQuoted(entry)] });
    const { rank, candidateId, total, coverage, experienceMonths, stage } = entry;
    return {
      ...{ rank, candidateId, total, coverage, experienceMonths, stage },
      name: `${WORDING.anonymous} ${rank}`,
      title: entry.title && redact(entry.title),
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

  const { job, totalMatches, versions, entries, unreadable } = shortlist;
  return {
    ...{ job, totalMatches, versions },
    entries: entries.map(blindEntry),
    unreadable: unreadable.map(({ error }, at) => ({ file: `File ${at + 1}`, error, message: WORDING.unreadable })),
  };
}

/** The heading of a role or a degree often says where it was. */
function placesQuoted({ components, requirements }: ShortlistEntry): string[] {
  return [...components, ...requirements].flatMap(({ evidence = "" }) => {
    const place = findPlace(evidence);
    return place ? [evidence.slice(place.start, place.end)] : [];
  });
}
