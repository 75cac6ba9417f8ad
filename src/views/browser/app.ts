import type { APP_PARTS } from "../shortlist-app.ts";
import type { RankingFeed } from "./ranking-feed.ts";

/** The view inside a chat: it shows the tool's result at once, and again when the evidence has come. */
export function app(parts: typeof APP_PARTS): void {
  const render = parts.renderer(parts.rendererParts);
  const html = parts.rendererParts.markup();
  const root = document.getElementById("shortlist")!;
  let current: RankingFeed | undefined;

  function say(message: string): void {
    current = undefined;
    root.innerHTML = html`
      <main>
        <p class="empty" role="status">${message}</p>
      </main>
    `.source;
  }

  /** Replaces the view, and carries over what the reader had typed, ticked and opened. */
  function redraw(source: string): void {
    const before = [...root.querySelectorAll("input, select, details")];
    const focused = document.activeElement?.id;
    const { scrollTop } = document.body;
    root.innerHTML = source;
    for (const old of before) {
      const fresh = document.getElementById(old.id);
      for (const state of ["value", "checked", "open"]) {
        if (fresh && state in old) Reflect.set(fresh, state, Reflect.get(old, state));
      }
    }
    parts.controls(parts.controlParts);
    document.body.scrollTop = scrollTop;
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }

  function draw(feed: RankingFeed, { note, isBusy = false }: { note?: string; isBusy?: boolean }): void {
    if (feed !== current) return;
    redraw(render(feed.view));
    const lacksEvidence = !isBusy && feed.view.entries.some(({ brief }) => brief);
    root.ariaBusy = String(isBusy);
    const notice = html`
      <p class="more" role="status">
        <span>${note ?? (lacksEvidence && "Some of the evidence could not be loaded.")}</span>
        ${lacksEvidence && html`<button type="button" id="retry">Try again</button>`}
      </p>
    `;
    if (note || lacksEvidence) root.querySelector("main")?.insertAdjacentHTML("afterbegin", notice.source);
    document.getElementById("retry")?.addEventListener("click", () => complete(feed));

    if (!feed.hasMore() || isBusy) return;
    const button = Object.assign(document.createElement("button"), { id: "more", textContent: "Show more candidates" });
    button.onclick = async () => {
      button.disabled = true;
      try {
        await feed.loadMore();
      } catch {
        button.disabled = false;
        button.textContent = "No more could be loaded here. Ask in the chat, or try again";
        return;
      }
      await complete(feed);
    };
    root.querySelector("#ranking")?.append(button);
  }

  async function complete(feed: RankingFeed): Promise<void> {
    draw(feed, { note: "Loading the evidence…", isBusy: true });
    try {
      await feed.loadDetails();
      draw(feed, {});
    } catch {
      draw(feed, { note: "The evidence could not be loaded here. Ask in the chat about a person, or for an export." });
    }
  }

  const host = parts.host(parts.introduction, {
    result(result) {
      try {
        current = parts.rankingFeed(result, host);
      } catch (error) {
        return say(error instanceof Error ? error.message : String(error));
      }
      complete(current);
    },
    cancelled: () => say("The ranking was cancelled."),
  });
}
