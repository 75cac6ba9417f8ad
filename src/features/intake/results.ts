import { z } from "zod";
import { erasedAmong } from "../privacy/mod.ts";
import { clipped } from "../shared/failures.ts";
import * as shape from "../shared/shapes.ts";
import type { Db } from "../shared/tables.ts";
import { IMPORT_STATUSES, type ImportResult, type ImportStatus } from "./arrival.ts";
import type { Placement } from "./placement.ts";

function resultOf(placement: Placement): ImportResult | undefined {
  if ("isSilent" in placement.arrival && placement.arrival.isSilent) return undefined;
  const { arrival: { file, row }, status } = placement;
  return "candidateId" in placement
    ? { file, row, status, candidateId: placement.candidateId, message: placement.message }
    : { file, row, status, error: placement.arrival.fault.label, message: placement.arrival.fault.message };
}

/** An application has one result, whatever came with its resume. `undefined` stands for someone who was erased. */
export const resultsOf = (placements: readonly Placement[]): (ImportResult | undefined)[] =>
  placements.filter((placement) => !("candidateId" in placement && placement.arrival.cameWith)).map(resultOf);

export const SUMMARY = {
  counts: z.record(shape.text, shape.number),
  skippedAsErased: shape.maybeNumber,
  results: z.array(z.object({
    file: shape.text,
    row: shape.maybeNumber,
    status: z.enum(IMPORT_STATUSES),
    candidateId: shape.maybeText,
    error: shape.maybeText,
    message: shape.maybeText,
  })),
};

export async function summaryOf(db: Db, all: readonly (ImportResult | undefined)[]) {
  // Someone may have been erased since their batch was stored.
  const gone = await erasedAmong(db, all.flatMap((result) => result?.candidateId ?? []));
  const results = all.filter((result): result is ImportResult =>
    result !== undefined && !gone.has(result.candidateId!)
  );
  const count = (status: ImportStatus) => [status, results.filter((result) => result.status === status).length];
  return {
    counts: Object.fromEntries(IMPORT_STATUSES.map(count)) as Record<ImportStatus, number>,
    skippedAsErased: all.length - results.length || undefined,
    results: fitted(results),
  };
}

const ALWAYS_IN_ONE_REPLY = 100;
const LONGEST_RESULT = 360;

function shortened(result: ImportResult): ImportResult {
  const excess = JSON.stringify(result).length - LONGEST_RESULT;
  if (excess <= 0) return result;
  const field = result.file.length > (result.message?.length ?? 0) ? "file" : "message";
  return shortened({ ...result, [field]: clipped(result[field]!, result[field]!.length - Math.min(excess, 20)) });
}

/** Cuts long names and messages, but only where a hundred results would otherwise need a second page. */
function fitted(results: ImportResult[]): ImportResult[] {
  const isTooLong = results.length <= ALWAYS_IN_ONE_REPLY &&
    JSON.stringify(results).length > ALWAYS_IN_ONE_REPLY * LONGEST_RESULT;
  return isTooLong ? results.map(shortened) : results;
}

// A dry run needs ids for the people whom it would have added, so as to recognise them when they come again.
const MADE_UP = /new-[\da-f-]{36}/;
export const madeUpId = (): string => `new-${crypto.randomUUID()}`;
export const isMadeUp = (id: string): boolean => MADE_UP.test(id);

export function withoutMadeUpId({ candidateId, message, ...result }: ImportResult): ImportResult {
  return {
    ...result,
    candidateId: candidateId && isMadeUp(candidateId) ? undefined : candidateId,
    message: message?.replace(MADE_UP, "someone earlier in this import"),
  };
}
