/** One person: who they are, what to beware of, and the tabs of their record. */
import { here, jobLink, param, personLink } from "../../address.ts";
import { isBlind, nameOf } from "../../blind.ts";
import { Caution, Field, Tabs } from "../../components/layout.tsx";
import { Icon, StageBadge } from "../../components/marks.tsx";
import { can, change } from "../../connection.ts";
import { ask, attempt } from "../../notices.tsx";
import type { Candidate, Entry, Job } from "../../tools.ts";
import { duration, joined, sentence, warningName } from "../../wording.ts";
import type { Screen } from "../mod.ts";
import { kindOf, stageIn } from "../review/decisions.tsx";
import { Activity } from "./activity.tsx";
import { askToMerge, Data } from "./data.tsx";
import { DecisionRecord } from "./decision-record.tsx";
import { Interviews } from "./interviews.tsx";
import { Profile } from "./profile.tsx";
import { Resume } from "./resume.tsx";

export interface PersonProps {
  candidate: Candidate;
  /** The job for which they are being reviewed, if any. */
  job?: Job;
  /** Passages to mark in the resume, and the one to go to. */
  quotes?: string[];
  current?: string;
  flaggedAnswers?: Entry["flaggedAnswers"];
}

const PERSON_TABS: Screen<PersonProps>[] = [
  { path: "", label: "Resume", View: Resume },
  { path: "profile", label: "Profile", View: Profile },
  { path: "activity", label: "Activity", View: Activity },
  { path: "decisions", label: "Decisions", needs: "get_decision", View: DecisionRecord },
  { path: "interviews", label: "Interviews", View: Interviews },
  { path: "data", label: "Data and privacy", View: Data },
];

function Tags({ candidate: { id: candidateId, tags } }: PersonProps) {
  if (!can("update_candidate")) return <>{tags.map((tag) => <span key={tag} class="badge">{tag}</span>)}</>;
  const remove = (tag: string) => attempt(() => change("update_candidate", { candidateId, removeTags: [tag] }));
  const add = () =>
    ask({
      title: "Add tags",
      action: "Add",
      body: (
        <Field label="Tags, with commas between them">
          <input name="tags" required />
        </Field>
      ),
      onSubmit: (values) => change("update_candidate", { candidateId, tags: String(values.get("tags")).split(",") }),
    });
  return (
    <>
      {tags.map((tag) => (
        <button
          key={tag}
          type="button"
          class="chip"
          aria-label={`Remove the tag ${tag}`}
          onClick={() => remove(tag)}
        >
          {tag} <Icon name="not_found" />
        </button>
      ))}
      <button type="button" class="quiet small" aria-label="Add a tag" onClick={add}>
        <Icon name="plus" /> Tag
      </button>
    </>
  );
}

function Cautions({ candidate, job, flaggedAnswers }: PersonProps) {
  const others = job ? candidate.applications.filter(({ jobId }) => jobId !== job.id) : [];
  return (
    <>
      {flaggedAnswers?.map(({ question, answer }) => (
        <Caution key={question}>
          {question} <b>{answer}</b>
        </Caution>
      ))}
      {candidate.warnings.map(({ code, message }) => (
        <Caution key={code}>
          <b>{warningName(code)}.</b> {message}
        </Caution>
      ))}
      {candidate.possibleDuplicates.slice(0, 3).map(({ candidateId, sharing }) => (
        <Caution key={candidateId}>
          <b>Possible duplicate.</b> <a href={personLink(candidateId)}>Another record</a> has the same{" "}
          {sharing.join(" and ")}. {can("merge_candidates") && !isBlind() && (
            <button
              type="button"
              class="small"
              onClick={() => askToMerge(candidate.id, candidateId)}
            >
              Merge
            </button>
          )}
        </Caution>
      ))}
      {others.length > 0 && (
        <p class="soft">
          Also applied to{" "}
          {others.slice(-3).map(({ jobId, jobTitle, stage: kind, stageName: stage = kind }, i) => (
            <span key={jobId}>
              {i > 0 && ", "}
              <a href={jobLink(jobId, "review", { stage, person: candidate.id })}>{jobTitle}</a> ({sentence(stage)})
            </span>
          ))}
        </p>
      )}
    </>
  );
}

export function Person(props: PersonProps) {
  const { candidate, job } = props, { roles: [role], experienceMonths, email, phone, location } = candidate;
  const tabs = PERSON_TABS.filter(({ needs }) => !needs || can(needs));
  const tab = tabs.find(({ path }) => path === param("view")) ?? tabs[0]!;
  const stage = stageIn(job, candidate);
  return (
    <section class="person" aria-label="Person">
      <div class="person-head">
        <div class="row">
          <h2 aria-live="polite">{nameOf({ ...candidate, candidateId: candidate.id })}</h2>
          {job && stage && <StageBadge stage={stage} kind={kindOf(job, stage)} />}
          {candidate.legalHold && <span class="badge">Legal hold</span>}
          <Tags {...props} />
        </div>
        <p class="soft">
          {joined(
            role?.title,
            !isBlind() && role?.employer,
            experienceMonths && `${duration(experienceMonths)} of work`,
          )}
        </p>
        {!isBlind() && (
          <p class="soft">
            {joined(location, email)}
            {(location || email) && phone && " · "}
            <span class="unbroken">{phone}</span>
          </p>
        )}
        <Cautions {...props} />
        <Tabs
          label="Record"
          tabs={tabs.map(({ path, label }) => ({ label, href: here({ view: path }), isCurrent: path === tab.path }))}
        />
      </div>
      <tab.View {...props} />
    </section>
  );
}
