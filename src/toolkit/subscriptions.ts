import { faultFields, log } from "./log.ts";
import type { Found } from "./mcp/resources.ts";

interface Watch {
  stop: AbortController;
  /** By how many subscriptions each listener is held. */
  listeners: Map<(uri: string) => void, number>;
}

/** Runs one watch for each resource that anyone is subscribed to, and only for as long as they are. */
export class Subscriptions<App, Tables> {
  readonly #watches = new Map<string, Watch>();

  constructor(private readonly parts: { find(uri: string): Found<App, Tables> | undefined; app(): Promise<App> }) {}

  /** The caller's scope must have been checked. A listener that is added twice is told once. */
  add(uri: string, { changed, signal }: { changed: (uri: string) => void; signal: AbortSignal }): void {
    const watch = signal.aborted ? undefined : this.#watches.get(uri) ?? this.#start(uri);
    if (!watch) return;
    const { listeners, stop } = watch;
    listeners.set(changed, (listeners.get(changed) ?? 0) + 1);
    signal.addEventListener("abort", () => {
      const held = listeners.get(changed)! - 1;
      if (held > 0) listeners.set(changed, held);
      else listeners.delete(changed);
      if (listeners.size > 0) return;
      stop.abort();
      if (this.#watches.get(uri) === watch) this.#watches.delete(uri);
    }, { once: true });
  }

  close(): void {
    for (const { stop } of this.#watches.values()) stop.abort();
    this.#watches.clear();
  }

  #start(uri: string): Watch | undefined {
    const { resource, variables } = this.parts.find(uri) ?? {};
    if (!resource || !variables || !("watch" in resource)) return undefined;
    const watch: Watch = { stop: new AbortController(), listeners: new Map() };
    const { signal } = watch.stop;
    const changed = () => [...watch.listeners.keys()].forEach((listener) => listener(uri));
    this.#watches.set(uri, watch);
    this.parts.app()
      .then((app) => signal.aborted ? undefined : resource.watch!(changed, { app, variables, signal }))
      .catch((error) => {
        if (signal.aborted) return;
        // The next subscriber starts it afresh.
        this.#watches.delete(uri);
        log("warn", "watch stopped", { resource: resource.name, ...faultFields(error) });
      });
    return watch;
  }
}
