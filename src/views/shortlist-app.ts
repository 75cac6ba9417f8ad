import { htmlDocument } from "./document.ts";

export function shortlistAppHtml(): Promise<string> {
  return Promise.resolve(htmlDocument({ title: "Shortlist", body: "", script: "" }));
}
