/** A stretch of text, as UTF-16 offsets; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** Something a recruiter should know about a file before trusting what was read from it. Never quotes the file. */
export interface Warning {
  code:
    | "ocr"
    | "hidden_text"
    | "not_a_resume"
    | "language_not_covered"
    | "no_dated_roles"
    | "partly_read"
    | "unclear_contact";
  message: string;
}

/** How one line stands out from the body text. */
export interface Emphasis {
  /** Index into `text.split("\n")`. */
  line: number;
  /** Font size as a multiple of the body's. */
  scale: number;
  bold: boolean;
}

/** What a file says, whatever its format. Plain JSON, so that it can cross threads and be stored. */
export interface DocumentText {
  /** Visible text in reading order. A tab parts the cells of one line, and an empty line marks a wide gap. */
  text: string;
  emphasis?: Emphasis[];
  /** Where a file is known to have several pages with text: the index of each one's first line. */
  pageStarts?: number[];
  /** Targets of hyperlinks, `mailto:` included, in reading order. */
  links?: string[];
  /** The day the file says that it was last changed, as `YYYY-MM-DD`. */
  date?: string;
  warnings?: Warning[];
}
