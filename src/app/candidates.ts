import { likenesses } from "../domain/people/identity.ts";
import type { Corrections } from "../domain/resume/corrections.ts";
import type { Role } from "../domain/resume/profile.ts";
import type { Taxonomy } from "../domain/taxonomy.ts";
import { addNotes, addTags, notesOn, removeTags, tagsOf } from "../store/annotations.ts";
import { type Application, applicationsOf, historyOf, markTold } from "../store/applications.ts";
import { type CandidateResume, changeCandidate } from "../store/candidates.ts";
import { documentsOf } from "../store/documents.ts";
import { holdersOf, identityHeldBy } from "../store/identifiers.ts";
import type { Db } from "../store/tables.ts";
import { ToolError } from "../toolkit/tool-error.ts";
import type { Call, Desk } from "./desk.ts";
import { invalid, some } from "./failures.ts";
import { candidateNotFound, skillIdsFor, storedCandidate, storedJob } from "./lookup.ts";

export interface CandidateChange extends Corrections {
  candidateId: string;
  tags?: string[];
  removeTags?: string[];
  note?: string;
  jobId?: string;
  told?: boolean;
  legalHold?: boolean;
}

/** The resume without what says who wrote it. */
function blinded({ text, reading: { personal } }: CandidateResume): string {
  const kept = personal.map(({ start }, i) => text.slice(personal[i - 1]?.end ?? 0, start));
  return [...kept, text.slice(personal.at(-1)?.end ?? 0)].join("[withheld]");
}

/** Skills that are added or removed add up over calls; any other correction replaces the earlier one. */
export function combinedCorrections(earlier: Corrections, later: Corrections): Corrections {
  const { addSkills: added = [], removeSkills: removed = [] } = later;
  const standing = (
    ids: string[] = [],
    more: string[],
    undone: string[],
  ) => [...new Set([...ids.filter((id) => !undone.includes(id)), ...more])];
  const [addSkills, removeSkills] = [
    standing(earlier.addSkills, added, removed),
    standing(earlier.removeSkills, removed, added),
  ];
  return { ...earlier, ...later, ...addSkills.length + removeSkills.length > 0 && { addSkills, removeSkills } };
}

const withSkillIds = ({ addSkills, removeSkills, ...rest }: Corrections, taxonomy: Taxonomy): Corrections => ({
  ...rest,
  ...addSkills && { addSkills: skillIdsFor(addSkills, taxonomy) },
  ...removeSkills && { removeSkills: skillIdsFor(removeSkills, taxonomy) },
});

// A bare year is compared with the other date's year, and "present" sorts after every date.
const endsBeforeItStarts = ({ start = "", end = "present" }: Role): boolean =>
  start === "present" || start.slice(0, end.length) > end;

/** The application that a caller means, who may leave out the job if there is only one. */
export function theApplication(
  applications: readonly Application[],
  { candidateId, what }: { candidateId: string; what: string },
) {
  if (applications.length === 1) return applications[0]!;
  if (applications.length === 0) {
    throw new ToolError(
      "APPLICATION_NOT_FOUND",
      `${candidateId} has no ${what}, and nothing was changed. get_candidate lists what they have.`,
    );
  }
  const listed = applications.map(({ jobId, jobTitle, stage }) => ({ jobId, jobTitle, stage }));
  const choices = some(listed.map(({ jobId, jobTitle, stage }) => `${jobId} (${jobTitle}, ${stage})`));
  const message = `${candidateId} has more than one ${what}, and nothing was changed. Give one jobId: ${choices}.`;
  throw new ToolError("AMBIGUOUS_APPLICATION", message, { applications: listed.slice(0, 50) });
}

export class Candidates {
  constructor(private readonly desk: Desk) {}

  async get(
    { candidateId, includeText, blind }: { candidateId: string; includeText?: boolean; blind?: boolean },
    call: Call,
  ) {
    const { candidate, resume } = await this.describe(candidateId);
    call.concerns({ candidate: candidateId });
    return { candidate, text: includeText ? (blind ? blinded(resume) : resume.text) : undefined };
  }

  /** A person's profile and all that recruiters have recorded about them. */
  async describe(id: string) {
    const { database: { db }, profiles } = this.desk;
    const { legalHold, documentId, corrections } = await storedCandidate(db, id);
    const resume = (await profiles.resumes([id], await profiles.edition())).get(id);
    if (!resume) throw candidateNotFound([id]);
    const [documents, history] = [await documentsOf(db, [id]), await historyOf(db, id)];
    const applications = (await applicationsOf(db, [id])).map(({ candidateId: _, ...application }) => ({
      ...application,
      history: history.filter(({ jobId }) => jobId === application.jobId).map(({ jobId: _, ...change }) => change),
    }));
    const others = (await holdersOf(db, [await identityHeldBy(db, id)])).filter(({ candidateId }) =>
      candidateId !== id
    );
    const candidate = {
      id,
      ...resume.reading.profile,
      applications,
      notes: await notesOn(db, id),
      tags: (await tagsOf(db, [id])).get(id) ?? [],
      documents: documents.map(({ id, filename, format, importedAt, source }) => (
        { filename, format, importedAt, source, scored: id === documentId }
      )),
      otherColumns: Object.fromEntries(documents.flatMap(({ stated }) => Object.entries(stated.otherColumns ?? {}))),
      corrected: Object.keys(corrections),
      possibleDuplicates: likenesses(others),
      warnings: resume.reading.warnings,
      legalHold,
      asOf: resume.reading.asOf,
      versions: resume.versions!,
    };
    return { candidate, resume };
  }

  async update(change: CandidateChange, call: Call) {
    const { candidateId: id, tags, removeTags: untags, note, jobId, told, legalHold, ...fields } = change;
    const corrections = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
    const isCorrected = Object.keys(corrections).length > 0;
    if (!isCorrected && [tags, untags, note, told, legalHold].every((value) => value === undefined)) {
      throw invalid("Nothing to change was given: a correction, tags, a note, told or legalHold.");
    }

    const backwards = fields.roles?.findIndex(endsBeforeItStarts) ?? -1;
    if (backwards >= 0) {
      throw invalid(`roles[${backwards}] needs a start that is a date, and not after its end. Nothing was changed.`);
    }

    const edition = await this.desk.profiles.edition();
    await call.write(async (db) => {
      const candidate = await storedCandidate(db, id);
      if (jobId) await storedJob(db, jobId);
      call.concerns({ candidate: id, job: jobId });
      await changeCandidate(db, {
        id,
        legalHold,
        corrections: combinedCorrections(candidate.corrections, withSkillIds(corrections, edition.taxonomy)),
      });
      if (isCorrected) await this.desk.profiles.rebuild(db, { ids: [id], edition });
      await addTags(db, [{ candidateId: id, tags: tags ?? [] }]);
      await removeTags(db, id, untags ?? []);
      if (note) {
        await addNotes(db, [{
          candidateId: id,
          jobId,
          text: note,
          author: call.caller.id,
          at: new Date().toISOString(),
        }]);
      }
      if (told !== undefined) await this.#setTold(db, { candidateId: id, jobId, told });
    });
  }

  async #setTold(db: Db, { candidateId, jobId, told }: { candidateId: string; jobId?: string; told: boolean }) {
    const what = jobId ? "application to this job" : "application";
    await markTold(db, {
      ...theApplication(await applicationsOf(db, [candidateId], jobId), { candidateId, what }),
      told,
    });
  }
}
