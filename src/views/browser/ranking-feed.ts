import type { CallToolResult } from "@modelcontextprotocol/server";
import type { Warning } from "../../domain/document.ts";
import type { Fit } from "../../domain/score/fit.ts";
import type { Host } from "./host.ts";
import type { Entry, View } from "./view.ts";

interface BriefEntry extends Omit<Entry, "components" | "requirements" | "warnings"> {
  met?: string[];
  partial?: string[];
  missing?: string[];
  warnings?: Warning["code"][];
}

interface RankingPage {
  job: { id: string; title: string };
  entries: BriefEntry[];
  totalMatches: number;
  versions: string;
  nextPageHandle?: string;
}

export interface RankingFeed {
  /** Grows as details and further pages arrive. */
  view: View;
  hasMore(): boolean;
  /** These two reject when the host refuses, and keep what they had got. */
  loadDetails(): Promise<void>;
  loadMore(): Promise<void>;
}

/**
 * Turns a result of `rank_candidates`, which is brief for the model's sake, into a full view, by asking the server
 * through the host. Throws the tool's own message if the result is a failure.
 */
export function rankingFeed(first: CallToolResult, { callTool }: Host): RankingFeed {
  const CALLS_AT_ONCE = 4;

  function contentOf<Content>({ isError, structuredContent, content }: CallToolResult): Content {
    // Some hosts pass on only the text, which holds the same JSON.
    const text = content?.find((block) => block.type === "text")?.text ?? "";
    const value = structuredContent ?? (text.startsWith("{") ? JSON.parse(text) : { message: text });
    if (isError || !value.success) throw new Error(value.message || "The server gave no ranking.");
    return value;
  }

  function entryOf({ met = [], partial = [], missing = [], warnings = [], ...entry }: BriefEntry): Entry {
    const statuses = [["met", met], ["partial", partial], ["not_found", missing]] as const;
    return {
      ...entry,
      brief: true,
      components: [],
      requirements: statuses.flatMap(([status, labels]) => labels.map((label) => ({ label, status, evidence: "" }))),
      warnings: warnings.map((code) => ({ code, message: "" })),
    };
  }

  let page = contentOf<RankingPage>(first);
  let hasJob = false;
  const jobId = page.job.id;
  const view: View = {
    job: { id: jobId, title: page.job.title, requirements: [] },
    totalMatches: page.totalMatches,
    entries: page.entries.map(entryOf),
    unreadable: [],
    versions: page.versions,
  };

  async function loadFit(entry: Entry): Promise<void> {
    const result = await callTool("score_candidate_fit", { candidateId: entry.candidateId, jobId });
    // One person may have been merged or erased since the ranking, which is no reason to give up on the rest.
    if (result.isError) return;
    const { total, coverage, components, requirements, warnings } = contentOf<Fit & { warnings: Warning[] }>(result);
    Object.assign(entry, { total, coverage, components, requirements, warnings, brief: false });
  }

  return {
    view,
    hasMore: () => page.nextPageHandle !== undefined,
    async loadDetails() {
      // Alone and first, so that a host which refuses is asked only once.
      if (!hasJob) {
        const { job } = contentOf<{ job: View["job"] }>(await callTool("get_job", { jobId }));
        Object.assign(view.job, { requirements: job.requirements, location: job.location });
        hasJob = true;
      }
      const waiting = view.entries.filter(({ brief }) => brief);
      while (waiting.length) await Promise.all(waiting.splice(0, CALLS_AT_ONCE).map(loadFit));
    },
    async loadMore() {
      page = contentOf<RankingPage>(await callTool("rank_candidates", { pageHandle: page.nextPageHandle }));
      view.totalMatches = page.totalMatches;
      view.entries.push(...page.entries.map(entryOf));
    },
  };
}
