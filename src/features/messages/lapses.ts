/** A letter waits between being drafted and being sent, and meanwhile it can stop being true. */
import { isOneAddress } from "../../domain/letters/addressee.ts";
import type { Db } from "../shared/tables.ts";
import { changeLetters, isWrittenTo, type Letter, type Recipient, recipientsOf } from "./messages.ts";

const cancelled = (problem: string) => ({ status: "cancelled", problem } as const);

/** What has to change about a letter that has not gone yet, if anything. */
function changeFor(letter: Letter, now?: Recipient): Partial<Letter> | undefined {
  if (now?.stage !== letter.stage || now.stageSince !== letter.stage_since) {
    return cancelled("Their stage changed after it was drafted.");
  }
  // Of two that a merge has brought together in the queue, the first goes.
  const others = now.letters.filter(({ id, status }) =>
    status !== "queued" || letter.status !== "queued" || id < letter.id
  );
  if (isWrittenTo({ ...now, letters: others })) return cancelled("They have another letter about this decision.");
  if (now.toldAt !== null && now.toldAt > letter.drafted_at) {
    return letter.status === "draft" ? { status: "told" } : cancelled("They were marked as told before it went.");
  }
  if (letter.interview !== null && letter.interview !== JSON.stringify(now.interview)) {
    return cancelled("Their interview changed after it was drafted.");
  }
  if (now.name !== letter.name) return cancelled("Their name changed after it was drafted.");
  if (!now.address || !isOneAddress(now.address)) return cancelled("Their record no longer has an address.");
  return now.address === letter.address ? undefined : { address: now.address };
}

export interface Checked {
  /** As it should be now. */
  letter: Letter;
  change?: Partial<Letter>;
}

/** Holds letters that have not gone yet against the records as they are now. It writes nothing. */
export async function checkLetters(db: Db, unsent: readonly Letter[]): Promise<Checked[]> {
  const checked: Checked[] = [];
  for (const [jobId, own] of Map.groupBy(unsent, (letter) => letter.job_id)) {
    const recipients = await recipientsOf(db, jobId, own.map((letter) => letter.candidate_id));
    for (const letter of own) {
      const change = changeFor(letter, recipients.get(letter.candidate_id));
      checked.push({ letter: { ...letter, ...change }, change });
    }
  }
  return checked;
}

export const stillTrue = (checked: readonly Checked[]): Letter[] =>
  checked.filter(({ change }) => !change?.status).map(({ letter }) => letter);

/** Inside a write: cancels the letters that have lapsed, and gives the others, each with its present address. */
export async function dropLapsed(db: Db, unsent: readonly Letter[]): Promise<Letter[]> {
  const checked = await checkLetters(db, unsent);
  for (const { letter, change } of checked) if (change) await changeLetters(db, [letter], change);
  return stillTrue(checked);
}
