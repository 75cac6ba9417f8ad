/** A result of `rank_candidates` is brief, for the model's sake. The view asks the server for the rest. */
import type { CallToolResult } from "@modelcontextprotocol/server";
import type { Warning } from "../../domain/document.ts";
import type { RequirementFit, RequirementStatus } from "../../domain/score/fit.ts";
import type { ResultOf } from "../../features/registry.ts";
import type { Host } from "./chat-host.ts";
import type { Shown, ShownEntry } from "./shown.ts";

type RankingPage = ResultOf<"rank_candidates"> & { nextPageHandle?: string };
export type ChatRanking = Shown & { nextPageHandle?: string };

const CALLS_AT_ONCE = 4;
const CONTACT =
  /\S+@\S+|\S*(?::\/\/|www\.|\.com\/)\S+|\+?\(?\d{3}\)?[ .-]?\d{3}[ .-]?\d{4,}|\+\d[\d ()-]{7,}\d|\d{6,}/g;
const GENDERED = /^(?:[Hh](?:e|im|is|imself|ers?|erself)|[Ss]he|Mrs?|Ms|Miss)$/;

/** @throws the tool's own message, if the result is a failure. */
function contentOf<Content>({ isError, structuredContent, content }: CallToolResult): Content {
  // Some hosts pass on only the text, which holds the same JSON.
  const text = content?.find((block) => block.type === "text")?.text ?? "";
  const value = structuredContent ?? (text.startsWith("{") ? JSON.parse(text) : { message: text });
  if (isError || !value.success) throw new Error(value.message || "The server gave no ranking.");
  return value;
}

/** The tools tell the view a name and a file, so those are what it can hide, with contacts and pronouns. */
function withWithheld(entry: ShownEntry): ShownEntry {
  const folded = (word: string) => word.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const parts = new Set(folded(entry.name ?? entry.file ?? "").match(/\p{L}{2,}/gu));
  const hide = (text: string) =>
    text.replace(CONTACT, "[…]")
      .replace(/[\p{L}\p{M}]+/gu, (word) => parts.has(folded(word)) || GENDERED.test(word) ? "[…]" : word);
  const texts = [
    entry.title,
    ...entry.warnings.map(({ message }) => message),
    ...[...entry.components, ...entry.requirements].flatMap(({ evidence, detail }) => [evidence, detail]),
  ];
  return { ...entry, withheld: texts.flatMap((text): [string, string][] => text ? [[text, hide(text)]] : []) };
}

function briefEntry(entry: RankingPage["entries"][number]): ShownEntry {
  const { rank, candidateId, name, knownAs, title, file, total, coverage, missingRequired } = entry;
  const verdicts = (status: RequirementStatus, labels: string[] = []) =>
    labels.map((label): RequirementFit => ({
      ...{ label, status, evidence: "" },
      importance: status === "met" || missingRequired.includes(label) ? "required" : "preferred",
    }));
  return withWithheld({
    ...{ rank, candidateId, name, knownAs, title, file, total, coverage },
    stage: entry.stageName ?? entry.stage,
    isBrief: true,
    components: [],
    requirements: [
      ...verdicts("met", entry.met),
      ...verdicts("partial", entry.partial),
      ...verdicts("not_found", entry.missing),
      ...verdicts("unknown", entry.unknown),
    ],
    warnings: entry.warnings?.map((code) => ({ code: code as Warning["code"], message: "" })) ?? [],
  });
}

/** A page of the ranking, after the people of the `earlier` ones. */
export function rankingIn(result: CallToolResult, earlier: ShownEntry[] = []): ChatRanking {
  const { job, entries, totalMatches, versions, nextPageHandle } = contentOf<RankingPage>(result);
  return {
    ...{ job, totalMatches, nextPageHandle },
    entries: [...earlier, ...entries.map(briefEntry)],
    unreadable: [],
    madeBy: `Made by talent-mcp (${versions}).`,
  };
}

/** With the evidence of everyone for whom the host lets it be fetched. */
export async function withEvidence(ranking: ChatRanking, { callTool }: Host): Promise<ChatRanking> {
  const entries = [...ranking.entries];
  async function load(entry: ShownEntry): Promise<void> {
    const result = await callTool("score_candidate_fit", { candidateId: entry.candidateId, jobId: ranking.job.id });
    // One person may have been merged or erased since the ranking, which is no reason to give up on the rest.
    if (result.isError) return;
    const { total, coverage, components, requirements, warnings } = contentOf<ShownEntry>(result);
    const fit = { total, coverage, components, requirements, warnings };
    entries[entries.indexOf(entry)] = withWithheld({ ...entry, ...fit, isBrief: false });
  }
  const waiting = entries.filter(({ isBrief }) => isBrief);
  try {
    // The first goes alone, so that a host which refuses is asked only once.
    for (let size = 1; waiting.length > 0; size = CALLS_AT_ONCE) await Promise.all(waiting.splice(0, size).map(load));
  } catch {
    // Those who are left stay brief, and the view says so.
  }
  return { ...ranking, entries };
}
