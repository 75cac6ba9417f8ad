import { generateText, Output, wrapLanguageModel } from "ai";
import pMap from "p-map";
import type { Progress } from "../pass.ts";
import type { Entry, Toolbox } from "../toolbox.ts";
import { diagnose, FAULTS_NAMED, type ModelFault } from "./faults.ts";
import type { Model } from "./ollama.ts";
import { ANSWER, INSTRUCTIONS, question, tidied } from "./question.ts";

/** How asking the model went. */
export interface Consulted {
  by: string;
  /** People left without an opinion. */
  failed: number;
  reason?: string;
}

interface Consultation {
  tools: Toolbox;
  jobId: string;
  /** People whose resume or advert has changed, so that an earlier opinion no longer holds. */
  rescored: ReadonlySet<string | undefined>;
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

const RETRIES = 3;
const TIMEOUT_MS = 3 * 60_000;
const MOST_ANSWER_TOKENS = 4096;

/** A language model's view of each fit. It stands beside the score, and moves neither rank nor notification. */
export class SecondOpinion {
  readonly needs = ["get_job", "get_candidate"];

  constructor(private readonly model: Model, private readonly options: { by: string; concurrency: number }) {
    // The library would print its notes about a model's settings on standard output.
    Object.assign(globalThis, { AI_SDK_LOG_WARNINGS: false });
  }

  /** Asks about the entries that lack this model's opinion, saves each answer, and sets it on the entry. */
  async addTo(entries: Entry[], { tools, jobId, rescored, signal, onProgress }: Consultation): Promise<Consulted> {
    const { by, concurrency } = this.options;
    const due = entries.filter(({ opinion, candidateId }) => opinion?.by !== by || rescored.has(candidateId));
    if (due.length === 0) return { by, failed: 0 };
    const { job } = await tools.call("get_job", { jobId });
    const advert = job.text ||
      [job.title, ...job.requirements.map((each) => `${each.label} (${each.importance})`)].join("\n");
    let [done, answered] = [0, 0];
    let fault: ModelFault | undefined;
    onProgress({ step: "consulting", done, total: due.length });
    await pMap(due, async (entry) => {
      if (signal.aborted || fault?.isLasting) return;
      const { candidateId } = entry;
      const { text: resume = "" } = await tools.call("get_candidate", { candidateId, includeText: true, blind: true });
      const answer = await this.#ask(question({ advert, resume }), signal).catch((error) => {
        if (!signal.aborted && !fault?.isLasting) fault = diagnose(error);
      });
      if (answer) {
        await tools.call("save_match_result", { jobId, candidateId, by, ...answer });
        entry.opinion = { by, ...answer };
        answered++;
      }
      onProgress({ step: "consulting", done: ++done, total: due.length });
    }, { concurrency });
    return { by, failed: due.length - answered, reason: fault?.message };
  }

  async #ask(prompt: string, signal: AbortSignal) {
    const { output } = await generateText({
      model: wrapLanguageModel({ model: this.model, middleware: FAULTS_NAMED }),
      instructions: INSTRUCTIONS,
      prompt,
      output: Output.object({ schema: ANSWER }),
      maxOutputTokens: MOST_ANSWER_TOKENS,
      maxRetries: RETRIES,
      abortSignal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
    });
    return tidied(output);
  }
}
