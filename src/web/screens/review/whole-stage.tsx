/** Moving or rejecting everyone at a stage. A filter takes it away, so that no score can choose whom to reject. */
import { go, here, whileHere } from "../../address.ts";
import { Field } from "../../components/layout.tsx";
import { call, can, change } from "../../connection.ts";
import { ask, tell } from "../../notices.tsx";
import type { Job, Question } from "../../tools.ts";
import { people, sentence, stillBooked } from "../../wording.ts";
import { forwardStages, kindOf, nextStage, Reasons, type Rejected, rejectionIn, Unopened } from "./decisions.tsx";
import { currentStage, isFiltered } from "./filters.tsx";
import { picks } from "./picks.tsx";

async function decide(decision: () => Promise<string>): Promise<void> {
  const showList = whileHere(() => go(here({ person: undefined, pick: undefined })), "stage");
  tell(await decision());
  showList();
}

const askToMove = (job: Job, fromStage: string) =>
  ask({
    title: `Move everyone at ${sentence(fromStage)}?`,
    action: "Move",
    body: (
      <Field label="To">
        <select name="stage">
          {forwardStages(job).filter(({ name }) => name !== fromStage).map(({ name }) => (
            <option key={name} value={name} selected={name === nextStage(job, fromStage)}>{sentence(name)}</option>
          ))}
        </select>
      </Field>
    ),
    onSubmit: (values) =>
      decide(async () => {
        const stage = String(values.get("stage"));
        const { moved } = await change("move_candidates", { jobId: job.id, fromStage, stage });
        return `${people(moved)} moved to ${sentence(stage)}.`;
      }),
  });

function askToReject(job: Job, fromStage: string): void {
  ask({
    title: `Reject everyone at ${sentence(fromStage)}?`,
    action: "Continue",
    body: <Reasons job={job} />,
    async onSubmit(values) {
      const args = { jobId: job.id, fromStage, ...rejectionIn(job, values) };
      const { preview, confirmationHandle } = await call("reject_candidate", args) as unknown as Question<Rejected>;
      ask({
        title: `Reject ${people(preview.count)}?`,
        action: "Reject",
        isDestructive: true,
        body: (
          <>
            <Unopened {...preview} />
            <p class="lines">Reason: {args.reason}</p>
            <p class="soft">Nobody is written to. Undo does not cover this, but each rejection can be reopened.</p>
          </>
        ),
        onSubmit: () =>
          decide(async () => {
            const result = await change("reject_candidate", { ...args, confirmationHandle });
            return `${people(result.count)} rejected.${stillBooked(result)}`;
          }),
      });
    },
  });
}

export function WholeStage({ job, total }: { job: Job; total: number }) {
  const stage = currentStage(job), kind = kindOf(job, stage);
  // Beside the buttons for her picks, "all" would seem to mean all of those.
  if (picks().length > 0) return null;
  if (!stage || isFiltered() || total < 2 || kind === "hired" || kind === "withdrawn") return null;
  return (
    <div class="whole-stage row" role="group" aria-label="Everyone at this stage">
      {can("move_candidates") && (
        <button type="button" class="quiet small" onClick={() => askToMove(job, stage)}>Move all</button>
      )}
      {can("reject_candidate") && kind !== "rejected" && (
        <button
          type="button"
          class="quiet small"
          onClick={() => askToReject(job, stage)}
        >
          Reject all
        </button>
      )}
    </div>
  );
}
