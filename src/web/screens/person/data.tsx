/** What is held on someone, and her duties over it: split, merge, export, hold and erase. */
import { go, here, link, whileHere } from "../../address.ts";
import { isBlind } from "../../blind.ts";
import { Card, Empty, Field, Scroller } from "../../components/layout.tsx";
import { call, can, change } from "../../connection.ts";
import { download } from "../../files.ts";
import { ask, askFirst, attempt, tell } from "../../notices.tsx";
import { forgetAbout } from "../../remembered.ts";
import { day, joined } from "../../wording.ts";
import { AuditEvents } from "../audit.tsx";
import type { PersonProps } from "./person.tsx";
import { DownloadButton } from "./resume.tsx";

const merge = (keepId: string, mergeId: string) =>
  askFirst("merge_candidates", { keepId, mergeId }, {
    title: "Merge these two records?",
    action: "Merge",
    onDone: () => tell("The two records are one now."),
  });

export const askToMerge = (keepId: string, mergeId: string): Promise<boolean> => attempt(() => merge(keepId, mergeId));

const askWhomToMerge = (keepId: string) =>
  ask({
    title: "Merge another record into this one",
    action: "Continue",
    body: (
      <Field label="The other record's id, from its Data and privacy tab">
        <input name="id" required placeholder="cand_…" />
      </Field>
    ),
    onSubmit: (values) => merge(keepId, String(values.get("id"))),
  });

const askToSplit = (candidateId: string, { filename, number }: { filename: string; number: number }) =>
  ask({
    title: "Is this someone else's resume?",
    action: "Make it a separate person",
    body: (
      <p>
        {filename}{" "}
        becomes a record of its own. If it came here by a merge, each person gets back what they had before. The rest
        stays here, except what belongs to an application that goes with it.
      </p>
    ),
    async onSubmit() {
      const { candidate, newCandidate, summary } = await change("split_candidate", {
        candidateId,
        filenames: [`#${number}`],
      });
      // The id may have gone with the resume.
      go(location.hash.replaceAll(candidateId, candidate.id), { replace: true });
      tell(
        `The resume is a separate person now. ${
          summary.replaceAll(candidate.id, "this record").replaceAll(newCandidate.id, "the new one")
        }`,
        {
          label: "Open",
          run: () => go(link(`/people/${newCandidate.id}`)),
        },
      );
    },
  });

const askToErase = (candidateId: string, leave: () => void) =>
  ask({
    title: "Erase this person",
    action: "Continue",
    body: (
      <Field label="Why they are erased">
        <input name="reason" required maxLength={2000} placeholder="They asked to be forgotten" />
      </Field>
    ),
    onSubmit: (values) =>
      askFirst("erase_candidate", { candidateId, reason: values.get("reason") }, {
        title: "Erase them for good?",
        action: "Erase",
        onDone({ notReached }) {
          forgetAbout(candidateId);
          leave();
          ask({
            title: "They are erased",
            body: (
              <>
                <p>Erasure could not reach:</p>
                <ul class="timeline">{notReached.map((place) => <li key={place}>{place}</li>)}</ul>
              </>
            ),
          });
        },
      }),
  });

export function Data({ candidate: { id: candidateId, documents, legalHold }, job }: PersonProps) {
  if (isBlind()) {
    return (
      <Empty title="Files and exports name the person">
        <p>Turn off blind review to see them.</p>
      </Empty>
    );
  }
  const save = () =>
    attempt(async () =>
      download(`${candidateId}.json`, JSON.stringify(await call("export_candidate", { candidateId }), null, 2))
    );
  const setHold = () => attempt(() => change("update_candidate", { candidateId, legalHold: !legalHold }));
  const afterErasure = job ? here({ person: undefined, view: undefined, pick: undefined }) : link("/people");
  return (
    <Scroller label="Data and privacy">
      <div class="stack padded">
        <Card title="Files">
          <ul class="rows">
            {documents.map(({ filename, importedAt, source }, i) => (
              <li key={i}>
                <div class="grow">
                  <span class="name">{filename}</span>
                  <small>{joined(day(importedAt), source)}</small>
                </div>
                {documents.length > 1 && can("split_candidate") && (
                  <button
                    type="button"
                    onClick={() => askToSplit(candidateId, { filename, number: i + 1 })}
                  >
                    Not this person
                  </button>
                )}
                <DownloadButton {...{ candidateId, filename }} number={i + 1} />
              </li>
            ))}
          </ul>
        </Card>
        <Card
          title="This record"
          hint={legalHold ? `${candidateId} is under a legal hold, which blocks erasure.` : candidateId}
        >
          <div class="row">
            <button type="button" onClick={save}>Export their data</button>
            {can("merge_candidates") && (
              <button type="button" onClick={() => askWhomToMerge(candidateId)}>Merge with another</button>
            )}
            {can("update_candidate") && (!legalHold || can("erase_candidate")) && (
              <button type="button" onClick={setHold}>{legalHold ? "Lift the legal hold" : "Put on legal hold"}</button>
            )}
            {can("erase_candidate") && !legalHold && (
              <button
                type="button"
                class="danger"
                onClick={() => askToErase(candidateId, whileHere(() => go(afterErasure, { replace: true }), "person"))}
              >
                Erase
              </button>
            )}
          </div>
        </Card>
        {can("list_audit_events") && (
          <Card title="Who has read or changed it">
            <AuditEvents filter={{ candidateId }} />
          </Card>
        )}
      </div>
    </Scroller>
  );
}
