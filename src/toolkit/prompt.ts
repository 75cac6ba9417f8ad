/** A request that a person can pick from their client's menu. It holds no data, so it needs no scope. */
export interface Prompt {
  name: string;
  title: string;
  description: string;
  /** Hidden while this toolset is switched off. */
  toolset?: string;
  arguments?: readonly { name: string; description: string; required?: boolean }[];
  /** The user's message. Every required argument is there. */
  text(args: Readonly<Record<string, string | undefined>>): string;
}
