/** What outlasts a reload in this browser: choices, and whatever is half written. */
import { type Signal, signal } from "@preact/signals";
import { session } from "./connection.ts";

const values = new Map<string, Signal<unknown>>();
const prefix = (): string => `talent.${session.value?.storageKey}.`;

addEventListener("storage", ({ key, newValue }) => {
  const value = values.get(key ?? "");
  if (value) value.value = JSON.parse(newValue ?? "null");
});

/** A value and its setter. Setting `undefined` forgets it. A name about a person must hold their id. */
export function remembered<Value>(name: string): [Value | undefined, (next: Value | undefined) => void] {
  const key = prefix() + name;
  const value = values.get(key) ?? signal(JSON.parse(localStorage.getItem(key) ?? "null"));
  values.set(key, value);
  return [value.value ?? undefined, (next) => {
    value.value = next;
    if (next === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(next));
  }];
}

export function forgetAbout(candidateId: string): void {
  for (const [key, text] of Object.entries(localStorage)) {
    if (key.startsWith(prefix()) && `${key} ${text}`.includes(candidateId)) {
      remembered(key.slice(prefix().length))[1](undefined);
    }
  }
}
