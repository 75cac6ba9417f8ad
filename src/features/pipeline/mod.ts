export { decisionShape, decisionsOn, flattened } from "./decisions.ts";
