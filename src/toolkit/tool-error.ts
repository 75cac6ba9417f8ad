/** A failure that the caller can act on. Its message reaches the client, and names the cause and the next step. */
export class ToolError extends Error {
  override readonly name = "ToolError";

  /** `label` is what callers branch on; `details` become further fields of the failure. */
  constructor(readonly label: string, message: string, readonly details: Record<string, unknown> = {}) {
    super(message);
  }
}
