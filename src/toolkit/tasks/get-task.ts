import { z } from "zod";
import { SCOPE_OF_THE_TASK } from "../access.ts";
import type { Ending } from "../invoke.ts";
import type { RunningCall } from "../running-call.ts";
import { ToolError } from "../tool-error.ts";
import { type AnyTool, toolsFor } from "../tool.ts";

/** The tool through which a client without the Tasks extension follows a task. Add it to the registry. */
export function getTaskTool<App, Tables>({ toolset }: { toolset: string }): AnyTool<App, Tables> {
  return toolsFor<App, Tables>()({
    name: "get_task",
    title: "Follow a task",
    description: "Progress or result of a long call that answered with a taskId. Call it every few seconds until " +
      "status is completed. A nextPageHandle in the result goes to the tool that began the task.",
    toolset,
    scope: SCOPE_OF_THE_TASK,
    effect: "read",
    input: z.object({
      taskId: z.string(),
      cancel: z.boolean().optional().describe("Stop it. What it has saved stays."),
    }),
    output: z.object({
      taskId: z.string(),
      tool: z.string(),
      status: z.enum(["working", "input_required", "completed", "cancelled"]),
      progress: z.object({ done: z.number(), total: z.number() }).optional(),
      result: z.record(z.string(), z.unknown()).optional().describe("What the tool returned, success or failure."),
    }),
    async run({ taskId, cancel }, context) {
      const call = context.call as RunningCall<Tables>;
      if (cancel) await call.tasks.cancel(taskId, call.caller);
      const task = await call.tasks.poll(taskId, call.caller);
      if (!task) {
        throw new ToolError("TASK_NOT_FOUND", "You have no task with this id, or it has expired. Make the call again.");
      }
      if (task.result || cancel) {
        await call.showsAgain(task);
        await call.audit({ outcome: task.status === "cancelled" ? "cancelled" : "ok" });
      }
      return {
        taskId,
        tool: task.tool,
        status: task.status,
        ...task.total !== null && { progress: { done: task.done ?? 0, total: task.total } },
        ...task.result && { result: (JSON.parse(task.result) as Ending).body },
      };
    },
  });
}
