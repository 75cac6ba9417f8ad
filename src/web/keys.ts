import { useLayoutEffect, useRef } from "preact/hooks";
import { remembered } from "./remembered.ts";

export const keysOff = () => remembered<boolean>("keysOff");

const TYPING = "textarea, select, input:not([type=checkbox]), dialog";

/** Single keys for as long as the component is shown. None acts while she types, or while a dialog is open. */
export function useKeys(actions: Record<string, (() => unknown) | false | undefined>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey || event.altKey || keysOff()[0]) return;
      if ((event.target as Element).closest(TYPING) || document.querySelector("dialog[open]")) return;
      const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
      const action = latest.current[key];
      // A key that is held down may page through people, but never decide on them.
      if (!action || (event.repeat && !/^(j|k|Arrow.*)$/.test(key))) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
