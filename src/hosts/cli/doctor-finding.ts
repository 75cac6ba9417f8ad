export interface Finding {
  /** A note is worth knowing, and does not fail the command. */
  verdict: "ok" | "note" | "problem";
  text: string;
  /** What to do about it. */
  remedy?: string;
}

export const ok = (text: string): Finding => ({ verdict: "ok", text });
export const note = (text: string, remedy: string): Finding => ({ verdict: "note", text, remedy });
export const problem = (text: string, remedy: string): Finding => ({ verdict: "problem", text, remedy });
