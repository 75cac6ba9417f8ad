export interface Options {
  /** The toolsets to serve; all of them when this is left out. */
  toolsets?: readonly string[];
  readOnly: boolean;
  /** Closes the two-step way of confirming, which proves no human. */
  strictConfirmation: boolean;
  /** The command that runs a tool from a shell, such as `shop call`. Named when a client cannot or will not ask. */
  shellCommand?: string;
  /** For each remote caller, on each replica. 0 is no limit. */
  callsPerMinute: number;
  defaultPageSize: number;
  maxPageSize: number;
  pageLifetimeMs: number;
  confirmationLifetimeMs: number;
  /** How long a task is kept, counted from its start. */
  taskLifetimeMs: number;
  /** How long after a replica's last sign of life another may take its task up. */
  taskLeaseMs: number;
  /** How long a client without Tasks waits for the result before it gets an id. Clients give up at about 60 s. */
  taskWaitMs: number;
  taskPollMs: number;
}

const MINUTE = 60_000;

const DEFAULTS: Options = {
  readOnly: false,
  strictConfirmation: false,
  callsPerMinute: 0,
  defaultPageSize: 20,
  maxPageSize: 100,
  pageLifetimeMs: 30 * MINUTE,
  confirmationLifetimeMs: 5 * MINUTE,
  taskLifetimeMs: 24 * 60 * MINUTE,
  taskLeaseMs: 15_000,
  taskWaitMs: 20_000,
  taskPollMs: 500,
};

export function withDefaults(options: Partial<Options> = {}): Options {
  return { ...DEFAULTS, ...Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)) };
}
