export { digestsOf, erasedDigests } from "./erased.ts";
