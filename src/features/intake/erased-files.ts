import { addressesIn, digestOfName, digestsOf, erasedDigests, erasureDates } from "../candidates/mod.ts";
import type { App } from "../shared/app.ts";
import { containerOf, withContainerUnnamed } from "../shared/results-folder.ts";
import type { Db } from "../shared/tables.ts";
import { statedBy } from "./admit.ts";
import { type Failure, type Incoming, type Origin, previouslyErased } from "./arrival.ts";
import type { Prepared } from "./placement.ts";

/** Only a file that was uploaded by itself is reported. */
const keptOut = ({ file, row, inbox }: Origin): Failure => (
  { file, row, inbox, fault: previouslyErased(), isSilent: inbox?.folder !== "" || inbox.entry !== "" }
);

function digestsFor(each: Incoming): string[] {
  if ("message" in each) return each.inbox?.entry === "" ? [each.inbox.digest] : [];
  return "digest" in each ? digestsOf({ digest: each.digest, stated: statedBy(each) }) : [digestOfName(each.file)];
}

/** An erased person's own files are not even read. */
export async function withoutErased(batch: readonly Incoming[], { database: { db }, keys }: App): Promise<Incoming[]> {
  const digests = batch.map(digestsFor), erased = await erasedDigests(digests.flat(), { db, keys });
  return batch.map((each, i) => digests[i]!.some((digest) => erased.has(digest)) ? keptOut(each) : each);
}

/** The same for what was found inside a file. A resume that was sent again after the erasure is a new application. */
export async function withoutErasedParts(
  files: readonly Prepared[][],
  { database: { db }, keys }: App,
): Promise<Prepared[]> {
  const all = files.flat(), parts = all.filter((each) => "derived" in each).filter(({ isPart }) => isPart);
  const failed = all.filter((each) => "fault" in each && each.inbox?.entry);
  const digests = [...parts.map(({ digest }) => digest), ...failed.map(({ file }) => digestOfName(file))];
  const erased = await erasedDigests(digests, { db, keys });
  const out = new Set<Prepared>(failed.filter(({ file }) => erased.has(digestOfName(file))));
  for (const part of parts.filter(({ digest, cameWith }) => erased.has(digest) && !cameWith)) {
    const dates = [...(await erasureDates(addressesIn(part.derived.identities[0]!), { db, keys })).values()];
    if (dates.length === 0 || dates.some((date) => (part.sentAt ?? "") < date)) out.add(part);
  }
  return all.map((each) => out.has(each) ? keptOut(each) : each);
}

/** A message or an archive that is named after an erased person may come again, for the others in it. */
export async function unnameErasedContainers(
  db: Db,
  { arrivals, keys }: { arrivals: Origin[]; keys: App["keys"] },
): Promise<void> {
  const contained = arrivals.filter(({ file }) => containerOf(file) !== undefined);
  const digestFor = ({ file }: Origin) => digestOfName(`${containerOf(file)}/`);
  const erased = await erasedDigests([...new Set(contained.map(digestFor))], { db, keys });
  for (const arrival of contained) {
    if (erased.has(digestFor(arrival))) arrival.file = withContainerUnnamed(arrival.file);
  }
}
