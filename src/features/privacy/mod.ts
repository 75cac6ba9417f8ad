export { erasedDigests, digestsOf } from "./erased.ts";
