import type { LetterStatus } from "../../../domain/letters/template.ts";
import { withoutName } from "../../blind.ts";
import { Card } from "../../components/layout.tsx";
import type { Candidate } from "../../tools.ts";
import { joined, moment } from "../../wording.ts";

export const STATUS_WORDS: Record<LetterStatus, string> = {
  draft: "Not sent yet",
  queued: "Waiting for the mail server",
  sending: "Being sent",
  sent: "Sent",
  told: "Marked as told",
  failed: "Refused",
  unknown: "May or may not have gone",
  cancelled: "Not sent",
  discarded: "Discarded",
};

/** A letter as its reader will see it. */
export function Letter({ to, subject, body, name }: { to: string; subject: string; body: string; name?: string }) {
  return (
    <div class="letter">
      <p class="soft">To: {withoutName(to, name)}</p>
      <p>
        <b>{withoutName(subject, name)}</b>
      </p>
      <p class="lines">{withoutName(body, name)}</p>
    </div>
  );
}

export function LettersTo({ candidate: { messages, name } }: { candidate: Candidate }) {
  return messages.length === 0 ? null : (
    <Card title="Letters">
      <ul class="timeline">
        {messages.toReversed().map((message, i) => (
          <li key={i}>
            <details>
              <summary>{withoutName(message.subject, name)}</summary>
              <Letter {...message} name={name} />
            </details>
            <small>{joined(STATUS_WORDS[message.status], moment(message.at), message.problem)}</small>
          </li>
        ))}
      </ul>
    </Card>
  );
}
