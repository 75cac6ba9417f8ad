import type { Progress } from "../match/pass.ts";

export interface ProgressBar {
  show(progress: Progress): void;
  /** Takes the bar off the screen, before anything else is printed. */
  clear(): void;
}

const LABELS: Record<Progress["step"], string> = {
  waiting: "Waiting for files that are still being written",
  reading: "Reading",
  notifying: "Notifying",
  consulting: "Asking the model",
};

const LONGEST_BAR = 30;

/** A bar on standard error, or nothing where that is not a terminal. */
export async function progressBar(): Promise<ProgressBar> {
  if (!Deno.stderr.isTerminal() || Deno.env.get("TERM") === "dumb") return { show() {}, clear() {} };
  // The bundle gives a CommonJS package's exports only as `default`.
  const { SingleBar } = (await import("cli-progress")).default;
  const format = (_: unknown, { value, total }: { value: number; total: number }, { step }: Progress): string => {
    if (step === "waiting") return `${LABELS.waiting} (${total})`;
    const count = `${value}/${total}`;
    const length = Math.max(0, Math.min(LONGEST_BAR, process.stderr.columns - LABELS[step].length - count.length - 3));
    const filled = Math.round(length * value / total);
    return `${LABELS[step]} ${"█".repeat(filled)}${"░".repeat(length - filled)} ${count}`;
  };
  // With `linewrap` the library cuts long lines itself, and so leaves no terminal mode to restore after a kill.
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true, gracefulExit: false });
  return {
    show(progress) {
      if (!bar.isActive) return bar.start(progress.total, progress.done, progress);
      bar.setTotal(progress.total);
      bar.update(progress.done, progress);
    },
    clear: () => bar.stop(),
  };
}
