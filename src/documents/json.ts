import { parse, type ParseError, visit } from "jsonc-parser";
import { DocumentError } from "./document-error.ts";
import { enforce } from "./limits.ts";

/** As a chat assistant hands it over, with or without a sentence before and after. */
const CODE_FENCE = /^ {0,3}(?:```|~~~)\w{0,9}\s{1,9}([{[][^]*?)(?:(?:```|~~~) *$|(?![^]))/m;

/** People edit JSON by hand, and leave comments and trailing commas. @throws {DocumentError} naming the line. */
export function parseJson(written: string): unknown {
  const json = CODE_FENCE.exec(written)?.[1] ?? written, errors: ParseError[] = [];
  let depth = 0;
  const [deeper, higher] = [() => enforce("nesting", ++depth), () => void depth--];
  visit(json, { onArrayBegin: deeper, onObjectBegin: deeper, onArrayEnd: higher, onObjectEnd: higher });
  const parsed = parse(json, errors, { allowTrailingComma: true });
  if (errors.length === 0) return parsed;
  const line = json.slice(0, errors[0]!.offset).split("\n").length;
  throw new DocumentError("damaged", `The JSON file is damaged or incomplete at line ${line}. Export it again.`);
}
