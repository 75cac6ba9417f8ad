/** Every view's URL. It lives in the fragment, so names and search words reach no server's log. */
import { signal } from "@preact/signals";

export type Params = Record<string, string | readonly string[] | undefined>;

export function addressOf(fragment: string): { path: string; params: URLSearchParams } {
  const [path, ...query] = fragment.slice(1).split("?");
  return { path: path?.startsWith("/") ? path : "/", params: new URLSearchParams(query.join("?")) };
}

const read = () => addressOf(location.hash);
export const address = signal(read());
addEventListener("hashchange", () => address.value = read());

export const param = (name: string): string | undefined => address.value.params.get(name) ?? undefined;
export const params = (name: string): string[] => address.value.params.getAll(name);

export function link(path: string, given: Params = {}, base?: URLSearchParams): string {
  const query = new URLSearchParams(base);
  for (const [name, value] of Object.entries(given)) {
    query.delete(name);
    for (const each of [value ?? []].flat()) if (each) query.append(name, each);
  }
  return `#${path}${query.size > 0 ? `?${query}` : ""}`;
}

/** The present view, with these parameters changed. */
export const here = (changed: Params, path = address.value.path): string => link(path, changed, address.value.params);

export const jobLink = (jobId: string, tab = "review", given?: Params): string => link(`/jobs/${jobId}/${tab}`, given);
export const personLink = (candidateId: string): string => link(`/people/${candidateId}`);

export function go(href: string, { replace = false } = {}): void {
  const now = read(), known = address.peek();
  // The browser tells of her own step a moment after she has taken it. Whatever asks in between means the view before.
  if (now.path !== known.path || `${now.params}` !== `${known.params}`) return;
  history[replace ? "replaceState" : "pushState"](null, "", href);
  address.value = read();
}

/** For a step that waits on the server. It is dropped if she has left the view by then, or changed one of `names`. */
export function whileHere<Args extends unknown[]>(step: (...args: Args) => void, ...names: string[]) {
  const view = () => JSON.stringify([address.value.path, names.map(params)]), asked = view();
  return (...args: Args): void => void (view() === asked && step(...args));
}
