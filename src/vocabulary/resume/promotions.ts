/** These lead to "from" the old title or "to" the new one. */
export const PROMOTED = "promoted; promotion; advanced; progressed; rose; moved up; transitioned";

/** These may open the sentence before them, and leave it about the applicant. */
export const BEFORE_PROMOTED =
  "I; was; got; later; then; and; quickly; rapidly; subsequently; originally; initially; earned; received; a";

/** These lead to "as" and the first title. */
export const STARTED = "started; started out; began; joined; hired; recruited; taken on";

/** A title in such a sentence ends before one of these. */
export const AFTER_A_TITLE =
  `to; in; on; at; after; within; with; and; but; before; then; for; by; due; because; based; following; upon; where; when
  while; as; since; from; promoted; responsible; position; role`;

/** From one upwards. */
export const NUMBERS = "one; two; three; four; five; six; seven; eight; nine; ten; eleven; twelve";
