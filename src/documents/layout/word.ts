/** In points, from the top left corner of the page. */
export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Characters in one style with no space between them. A page's words come in the order in which they were drawn. */
export interface Word {
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  bold: boolean;
  /** Whether a space comes before it: one that the file holds, or one that the PDF engine inferred. */
  space: "none" | "inferred" | "typed";
}

export interface PageWords {
  words: Word[];
  height: number;
}
