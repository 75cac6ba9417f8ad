import type { DetailedTask, TaskStore } from "@modelcontextprotocol/server/ext/tasks";
import type { Exchange } from "../invoke.ts";
import type { Pipeline } from "../pipeline.ts";
import { questionKey, type TaskRow } from "../tasks/lease.ts";
import { answerIn, confirmationForm, toolResult } from "./messages.ts";

/** The Tasks extension's view of the database, for one caller. `context` is a task that a call has begun. */
export function taskStore<App, Tables>(pipeline: Pipeline<App, Tables>, exchange: Exchange): TaskStore {
  const { tasks, options } = pipeline;
  const { caller } = exchange;
  return {
    create: ({ context }) => describe(context as TaskRow, options.taskPollMs),
    get: (id) =>
      pipeline.guard("tasks/get", exchange, async (call) => {
        const task = await tasks.poll(id, caller);
        if (task?.result) {
          await call.showsAgain(task);
          await call.audit();
        }
        return task && await describe(task, options.taskPollMs);
      }),
    update: (id, responses) =>
      pipeline.guard(
        "tasks/update",
        exchange,
        () => tasks.answer(id, { caller, answerTo: (key) => answerIn(responses, key) }),
      ),
    cancel: (id) =>
      pipeline.guard("tasks/cancel", exchange, async (call) => {
        const found = await tasks.cancel(id, caller);
        if (found) await call.audit({ outcome: "cancelled" });
        return found;
      }),
  };
}

async function describe(task: TaskRow, pollIntervalMs: number): Promise<DetailedTask> {
  const described = {
    taskId: task.id,
    createdAt: new Date(task.created_at).toISOString(),
    lastUpdatedAt: new Date(task.updated_at).toISOString(),
    ttlMs: task.expires_at - task.created_at,
    pollIntervalMs,
    ...task.total !== null && { statusMessage: `${task.done} of ${task.total}` },
  };
  switch (task.status) {
    case "completed":
      return { ...described, status: task.status, result: toolResult(JSON.parse(task.result!)) };
    case "input_required": {
      const inputRequests = { [await questionKey(task.question!)]: confirmationForm({ message: task.question! }) };
      return { ...described, status: task.status, inputRequests } as DetailedTask;
    }
    default:
      return { ...described, status: task.status };
  }
}
