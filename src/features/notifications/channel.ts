/** News of a good match. */
export interface Notice {
  /** The same on every attempt, so that a receiver can drop a repeat. */
  idempotencyKey: string;
  at: string;
  candidateId: string;
  name?: string;
  /** The name, or else a contact or the file. */
  knownAs?: string;
  jobId: string;
  jobTitle: string;
  total: number;
}

/** One place that notices go to. */
export interface Channel {
  /** What an agent passes as `recipient`. */
  readonly destination: string;
  /** @throws {DeliveryError} when the notice may not have arrived. */
  deliver(notice: Notice): Promise<void>;
}

/** The message is stored and logged, so it holds neither the destination's address nor the other side's words. */
export class DeliveryError extends Error {
  override readonly name = "DeliveryError";

  /** @param retryAfterMs How long the destination asked to be left alone. */
  constructor(message: string, readonly retryAfterMs?: number) {
    super(message);
  }
}

export const DELIVERY_TIMEOUT_MS = 10_000;

/** One line, whatever the name and the title hold. */
export function headline({ knownAs, candidateId, total, jobTitle }: Notice): string {
  return `${knownAs ?? candidateId} scores ${total} of 100 for ${jobTitle}`.replace(/[\p{C}\p{Zl}\p{Zp}]+/gu, " ");
}
