import type { Ending, Exchange, TaskOrder } from "../invoke.ts";
import type { Options } from "../options.ts";
import { success } from "../results.ts";
import { ToolError } from "../tool-error.ts";
import type { Tasks } from "./tasks.ts";

/** For a client without the Tasks extension: the result if it comes soon enough, and otherwise an id for `get_task`. */
export async function awaitTask(
  order: TaskOrder,
  { tasks, exchange, options }: { tasks: Tasks; exchange: Exchange; options: Options },
): Promise<Ending> {
  const { caller, signal, wholeResult } = exchange;
  let waiting = true;
  const progress = (done: number, total: number) => waiting && exchange.progress?.(done, total);
  const { task: { id }, ended } = await tasks.begin(order, { caller, progress, wholeResult });

  const patience = Promise.withResolvers<void>();
  const timer = setTimeout(patience.resolve, options.taskWaitMs);
  signal.addEventListener("abort", () => patience.resolve(), { once: true });
  if (!signal.aborted) await Promise.race([ended, patience.promise]);
  clearTimeout(timer);
  waiting = false;

  const task = await tasks.poll(id, caller);
  if (!task) {
    throw new ToolError("TASK_NOT_FOUND", "A record that this call concerned was erased meanwhile. Call again.");
  }
  if (task.result || signal.aborted) await tasks.discard(id);
  if (task.result) return JSON.parse(task.result);
  signal.throwIfAborted();
  return success({
    success: true,
    taskId: id,
    status: "working",
    ...task.total !== null && { progress: { done: task.done, total: task.total } },
    message: "This is taking a while, and goes on in the background. Call get_task with this taskId for the result.",
  });
}
