import type { Caller } from "../toolkit/call.ts";
import { DEFAULT_SCOPES, type Settings } from "./settings.ts";

/** Whoever started this process. `TALENT_SCOPES`, where it is set, takes the place of `scopes`. */
export function localCaller(settings: Settings, scopes: readonly string[] = DEFAULT_SCOPES): Caller {
  return { id: `local:${settings.user}`, scopes: new Set(settings.scopes ?? scopes), remote: false };
}
