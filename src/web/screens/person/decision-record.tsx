/** Each decision on someone as it stood then, and the explanation that they may ask for. */
import { isBlind, withoutName } from "../../blind.ts";
import { TIME_ZONE } from "../../clock.ts";
import { Verdicts } from "../../components/evidence.tsx";
import { Card, Scroller, When } from "../../components/layout.tsx";
import { Icon, Score, StageBadge } from "../../components/marks.tsx";
import { download } from "../../files.ts";
import { useTool } from "../../loading.ts";
import type { Candidate, Results } from "../../tools.ts";
import { actorName, dated, joined } from "../../wording.ts";
import type { PersonProps } from "./person.tsx";

type Decision = Results["get_decision"]["decisions"][number];

const OPENED = {
  resume: "The resume had been opened",
  record: "Only the record had been looked up",
  nothing: "Nobody had opened it",
};

function Entry({ decision, candidate }: { decision: Decision; candidate: Candidate }) {
  const { stage, stageName = stage, at, actor, reason, total, requirements, opened, noSnapshot } = decision;
  const verdicts = requirements?.map((each) => ({
    ...each,
    detail: each.detail && withoutName(each.detail, candidate.name),
  }));
  return (
    <li>
      <div class="row">
        <StageBadge stage={stageName} kind={stage} />
        <p class="grow lines">
          {reason ? withoutName(reason, candidate.name) : <span class="soft">No reason was given.</span>}
        </p>
        {total !== undefined && <Score total={total} />}
      </div>
      <small>{joined(actorName(actor), dated(at), opened && OPENED[opened], noSnapshot)}</small>
      {verdicts && (
        <details>
          <summary>The criteria as they stood</summary>
          <Verdicts verdicts={verdicts} />
        </details>
      )}
    </li>
  );
}

function Record({ candidate, jobId, jobTitle }: { candidate: Candidate; jobId: string; jobTitle: string }) {
  const loaded = useTool("get_decision", { candidateId: candidate.id, jobId, timeZone: TIME_ZONE });
  return (
    <Card title={jobTitle}>
      <When loaded={loaded.isStale ? {} : loaded}>
        {({ decisions, explanation }) =>
          decisions.length === 0 ? <p class="soft">Nothing has been decided yet.</p> : (
            <>
              <ol class="timeline decisions">
                {decisions.toReversed().map((decision, i) => <Entry key={i} {...{ decision, candidate }} />)}
              </ol>
              {!isBlind() && (
                <>
                  <div class="heading">
                    <h3>An explanation for the candidate</h3>
                    <button type="button" onClick={() => download(`explanation-${candidate.id}.txt`, explanation)}>
                      <Icon name="download" /> Save as text
                    </button>
                  </div>
                  <p class="lines explanation">{explanation}</p>
                </>
              )}
            </>
          )}
      </When>
    </Card>
  );
}

export function DecisionRecord({ candidate, job }: PersonProps) {
  const applications = candidate.applications.filter(({ jobId }) => !job || jobId === job.id).toReversed();
  return (
    <Scroller label="Decisions">
      <div class="stack padded">
        {applications.map(({ jobId, jobTitle }) => <Record key={jobId} {...{ candidate, jobId, jobTitle }} />)}
        {applications.length === 0 && <p class="soft">They have not applied, so nothing has been decided.</p>}
      </div>
    </Scroller>
  );
}
