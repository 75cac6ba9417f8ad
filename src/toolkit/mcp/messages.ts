import { type CallToolResult, type InputRequest, inputRequired, inputResponse } from "@modelcontextprotocol/server";
import type { Answer, Ending } from "../invoke.ts";
import type { JsonObject } from "../json.ts";
import { visible } from "../visible.ts";

const LONGEST_MESSAGE = 20_000;

/** A yes-or-no question as a form. Nothing is ticked beforehand, so that a client that fills in defaults says no. */
export function confirmationForm({ message, asksReason }: { message: string; asksReason?: boolean }): InputRequest {
  return inputRequired.elicit({
    message: visible(
      message.length > LONGEST_MESSAGE ? `${message.slice(0, LONGEST_MESSAGE)}…`.toWellFormed() : message,
    ),
    requestedSchema: {
      type: "object",
      properties: {
        confirm: { type: "boolean", title: "Confirm", description: "Yes, go ahead." },
        ...asksReason && { reason: { type: "string", title: "Reason", description: "Kept with the decision." } },
      },
      required: ["confirm"],
    },
  });
}

/** The answer to the form that was sent under `key`. Empty if there is none. */
export function answerIn(responses: JsonObject | undefined, key: string): Answer {
  const response = inputResponse(responses, key);
  if (response.kind === "missing") return {};
  const content = response.kind === "elicit" && response.action === "accept" ? response.content : undefined;
  return {
    confirmed: content?.confirm === true,
    reason: typeof content?.reason === "string" ? content.reason : undefined,
  };
}

/**
 * Some clients show a model only the text and some only `structuredContent`, so a success holds both. A failure is text
 * only: older clients check `structuredContent` against the output schema even on an error.
 */
export function toolResult(ending: Ending, { takesLinks = true } = {}): CallToolResult {
  const text = { type: "text" as const, text: JSON.stringify(ending.body) };
  if (ending.type === "failure") return { isError: true, content: [text] };
  const links = takesLinks ? ending.links.map((link) => ({ type: "resource_link" as const, ...link })) : [];
  return { content: [text, ...links], structuredContent: ending.body };
}
