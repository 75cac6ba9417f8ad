import type { Kysely } from "kysely";
import { up as initial } from "./0001_initial.ts";
import { up as people } from "./0002_people.ts";
import { up as mail } from "./0003_mail.ts";
import { up as pipeline } from "./0004_pipeline.ts";
import { up as reviews } from "./0005_reviews.ts";
import { up as messages } from "./0006_messages.ts";
import { up as teams } from "./0007_teams.ts";
import { up as loneLetters } from "./0008_lone_letters.ts";
import { up as merges } from "./0009_merges.ts";
import { up as idSpans } from "./0010_id_spans.ts";
import { up as leftBehind } from "./0011_left_behind.ts";
import { up as earlierSpans } from "./0012_earlier_spans.ts";

export interface Migration {
  name: string;
  up(db: Kysely<unknown>, kind: "sqlite" | "postgres"): Promise<void>;
}

/** In order. A released migration is never edited: add the next one. */
export const MIGRATIONS: readonly Migration[] = [
  { name: "0001_initial", up: initial },
  { name: "0002_people", up: people },
  { name: "0003_mail", up: mail },
  { name: "0004_pipeline", up: pipeline },
  { name: "0005_reviews", up: reviews },
  { name: "0006_messages", up: messages },
  { name: "0007_teams", up: teams },
  { name: "0008_lone_letters", up: loneLetters },
  { name: "0009_merges", up: merges },
  { name: "0010_id_spans", up: idSpans },
  { name: "0011_left_behind", up: leftBehind },
  { name: "0012_earlier_spans", up: earlierSpans },
];
