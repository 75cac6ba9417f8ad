const words = (list: string) => new Set(list.trim().split(/\s+/));

/** First halves after which a hyphen at the end of a line belongs to the word, as in "cross-functional". */
export const COMPOUND_STARTS: ReadonlySet<string> = words(`
  all back client cross customer data day decision detail e end fast first front full hands high large long low mid
  non object one open part patient problem real results self short small state team third time two user well world year
`);

/** Second halves before which it does, as in "cloud-based". */
export const COMPOUND_ENDS: ReadonlySet<string> = words(`
  based centered centred critical driven edge effective end facing focused free friendly functional level making
  native oriented paced party quality related scale site solving source specific stack term time to up wide
`);
