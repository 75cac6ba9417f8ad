/** The last look before letters go. The tool's own question is laid out for a terminal, and names people in blind review. */
import { isBlind, nameOf } from "../../blind.ts";
import { call, change } from "../../connection.ts";
import { ask, tell } from "../../notices.tsx";
import type { Question } from "../../tools.ts";
import { counted, joined } from "../../wording.ts";
import { Letter } from "./letter.tsx";

type Going = { jobId: string; count: number; letterIds: number[] };

export async function askToSend(batchId: string): Promise<void> {
  const { preview: { jobId, count, letterIds }, confirmationHandle } = await call("send_messages", {
    batchId,
  }) as unknown as Question<Going>;
  const { sender, batches } = await call("list_batches", { jobId });
  const going = batches.flatMap(({ letters }) => letters).filter(({ id }) => letterIds.includes(id));
  ask({
    title: `Send ${counted(count, "letter")}?`,
    action: "Send",
    isDestructive: true,
    body: (
      <>
        <p>A letter cannot be recalled. Each person gets their own, from {sender}.</p>
        <ul class="names" aria-label="Recipients" tabIndex={0}>
          {going.map((letter) => (
            <li key={letter.id}>
              <b>{nameOf(letter)}</b> <span class="soft">{!isBlind() && letter.to}</span>
            </li>
          ))}
        </ul>
        {going[0] && <Letter {...going[0]} />}
      </>
    ),
    async onSubmit() {
      const { sent, failed, queued, unknown } = await change("send_messages", { batchId, confirmationHandle });
      tell(joined(
        `${counted(sent, "letter")} sent`,
        queued && `${queued} still to go`,
        failed && `${failed} refused`,
        unknown && `${unknown} not certain`,
      ));
    },
  });
}
