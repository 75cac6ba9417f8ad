import assert from "node:assert/strict";
import { read } from "../support/resumes.ts";

const TOP = "Nora Quill\nnora@example.com\n\n";

/** A test that the text, under a name, gives these roles, each as "title | employer | start | end". */
export function checkRoles(name: string, text: string, wanted: string[]): void {
  Deno.test(name, () => {
    const { roles } = read(TOP + text).profile;
    assert.deepEqual(roles.map(({ title, employer, start, end }) => [title, employer, start, end].join(" | ")), wanted);
  });
}
