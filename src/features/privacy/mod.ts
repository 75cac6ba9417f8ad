export { erasedAmong } from "./erasures.ts";
