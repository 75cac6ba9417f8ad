import { type InputRequest, inputRequired } from "@modelcontextprotocol/server";
import { visible } from "./visible.ts";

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
