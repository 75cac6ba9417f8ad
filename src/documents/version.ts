/** Raise it when the same bytes would give another text, so that stored resumes are read again. */
export const READER_VERSION = 1;
