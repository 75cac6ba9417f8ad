import { useEffect, useRef, useState } from "preact/hooks";
import { go, here, param } from "../address.ts";
import { useKeys } from "../keys.ts";

const PAUSE_MS = 200;

/** Keeps a parameter of the URL in step with what she types. */
export function SearchBox({ label, name = "q" }: { label: string; name?: string }) {
  const input = useRef<HTMLInputElement>(null), inAddress = param(name) ?? "";
  const [typed, setTyped] = useState<string>();
  useKeys({ "/": name === "q" && (() => input.current?.select()) });
  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(() => {
      go(here({ [name]: typed, person: undefined }), { replace: inAddress !== "" });
      setTyped(undefined);
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <input
      ref={input}
      type="search"
      aria-label={label}
      placeholder={label}
      value={typed ?? inAddress}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
    />
  );
}
