import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call, revision } from "./connection.ts";
import type { Results, ToolName } from "./tools.ts";

export interface Loaded<Data> {
  data?: Data;
  error?: Error;
  /** True while `data` still answers an earlier question. It stays on the screen meanwhile, so nothing flickers. */
  isStale: boolean;
}

/** Runs `load` when `question` changes, and again whenever the data on the server does. */
export function useLoaded<Data>(question: unknown, load: () => Promise<Data>, { live = true } = {}): Loaded<Data> {
  const key = JSON.stringify(question);
  const [state, setState] = useState<{ key?: string; data?: Data; error?: Error }>({});
  const rounds = useRef({ key, asked: 0, shown: 0 }).current;
  rounds.key = key;
  useLayoutEffect(() => {
    const round = ++rounds.asked;
    const show = (next: (last: typeof state) => typeof state) => {
      if (rounds.key !== key || round < rounds.shown) return;
      rounds.shown = round;
      setState(next);
    };
    load().then(
      (data) => show(() => ({ key, data })),
      // What she is reading stays while the server is away, but not once the record itself is gone.
      (error) => show((last) => last.key === key && last.data && isPassing(error) ? last : { key, error }),
    );
  }, [key, live && revision.value]);
  return { data: state.data, error: state.error, isStale: state.key !== key };
}

const isPassing = ({ code = "" }: { code?: string }): boolean => !code.endsWith("NOT_FOUND");

export const useTool = <Name extends ToolName>(tool: Name, args: object = {}): Loaded<Results[Name]> =>
  useLoaded([tool, args], () => call(tool, args));

/** The first page is small, as it is asked for again after every change. */
const [FIRST_PAGE, LATER_PAGES] = [25, 100];

/** The first pages of a paged tool, with each of `lists` joined. `more` is there while there are further ones. */
export function usePages<Name extends ToolName>(
  tool: Name,
  args: object,
  lists: keyof Results[Name] | (keyof Results[Name])[],
  { atLeast = FIRST_PAGE } = {},
): Loaded<Results[Name]> & { more?: () => void } {
  const key = JSON.stringify(args);
  const [wanted, setWanted] = useState({ key: "", count: 0 });
  const count = wanted.key === key ? wanted.count : atLeast;
  const loaded = useLoaded([tool, args, count], async () => {
    const joined = ([lists].flat() as (keyof Results[Name])[]).map((list) => [list, [] as unknown[]] as const);
    const longest = () => Math.max(...joined.map(([, items]) => items.length));
    let pageHandle: string | undefined;
    while (true) {
      const result: Results[Name] & { nextPageHandle?: string } = await call(tool, {
        ...args,
        pageSize: Math.min(count - longest(), LATER_PAGES),
        pageHandle,
      });
      for (const [list, items] of joined) items.push(...result[list] as unknown[]);
      pageHandle = result.nextPageHandle;
      if (!pageHandle || longest() >= count) return { ...result, ...Object.fromEntries(joined) };
    }
  });
  const hasMore = loaded.data?.nextPageHandle && !loaded.isStale;
  return { ...loaded, more: hasMore ? () => setWanted({ key, count: count + LATER_PAGES }) : undefined };
}
