/** One reader for all the tests of a file, and the assertions that they share. */
import assert from "node:assert/strict";
import { DocumentReader } from "../../src/documents/reader.ts";

export const reader = new DocumentReader();

/** A test that uses the shared reader, whose threads outlive it. */
export function readingTest(name: string, fn: () => Promise<void>): void {
  Deno.test({ name, fn, sanitizeOps: false, sanitizeResources: false });
}

export async function linesOf(bytes: Uint8Array): Promise<string[]> {
  return (await reader.read(bytes)).text.split("\n").filter(Boolean);
}

export async function warningsOf(bytes: Uint8Array): Promise<string[]> {
  return (await reader.read(bytes)).warnings?.map(({ code }) => code) ?? [];
}

export async function assertRefused(reading: Promise<unknown>, [reason, message]: [string, RegExp]): Promise<void> {
  await assert.rejects(reading, { name: "DocumentError", reason, message });
}
