export { doubtQueuedLetters, draftFilesOf } from "./messages.ts";
