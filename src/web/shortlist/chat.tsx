/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
/** The script of the view in a chat. It shows the tool's result at once, and again when the evidence has come. */
import { signal } from "@preact/signals";
import { render } from "preact";
import { address, addressOf } from "../address.ts";
import { Empty } from "../components/layout.tsx";
import { connectToHost } from "./chat-host.ts";
import { type ChatRanking, rankingIn, withEvidence } from "./chat-ranking.ts";
import { ShortlistView } from "./shortlist.tsx";

const state = signal<{ ranking?: ChatRanking; isBusy?: boolean; message?: string }>({
  message: "Ranking the candidates…",
});

/** Shows `ranking` while `next` is awaited, and drops the answer if a newer result has come meanwhile. */
async function load(ranking: ChatRanking, next: () => Promise<ChatRanking>): Promise<void> {
  const waiting = state.value = { ranking, isBusy: true };
  const after = await next().then(
    (ranking) => ({ ranking }),
    () => ({ ranking, message: "No more could be loaded here. Ask in the chat, or try again." }),
  );
  if (state.value === waiting) state.value = after;
}

const complete = (ranking: ChatRanking) => load(ranking, () => withEvidence(ranking, host));
const extend = (ranking: ChatRanking) =>
  load(ranking, async () => {
    const page = await host.callTool("rank_candidates", { pageHandle: ranking.nextPageHandle });
    return await withEvidence(rankingIn(page, ranking.entries), host);
  });

const host = connectToHost({
  result(result) {
    try {
      void complete(rankingIn(result));
    } catch (error) {
      state.value = { message: (error as Error).message };
    }
  },
  cancelled: () => state.value = { message: "The ranking was cancelled." },
});

/** A sandboxed frame has no history of its own. */
const go = (href: string) => void (address.value = addressOf(href));

function Chat() {
  const { ranking, isBusy = false, message } = state.value;
  if (!ranking) {
    return (
      <main aria-live="polite">
        <Empty title={message ?? ""} />
      </main>
    );
  }
  return (
    <ShortlistView shown={ranking} go={go}>
      <div class="row soft" role="status" aria-busy={isBusy}>
        {isBusy ? "Loading the evidence…" : (
          <>
            {ranking.nextPageHandle && <button type="button" onClick={() => extend(ranking)}>Show more people</button>}
            {message ?? (ranking.entries.some(({ isBrief }) => isBrief) && (
              <>
                Some evidence could not be loaded here. Ask in the chat about a person, or for an export.
                <button type="button" onClick={() => complete(ranking)}>Try again</button>
              </>
            ))}
          </>
        )}
      </div>
    </ShortlistView>
  );
}

render(<Chat />, document.getElementById("shortlist")!);
