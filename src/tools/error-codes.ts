/** The `code` of a failure by its label. Every other label has -32000. */
export const ERROR_CODES: Readonly<Record<string, number>> = {
  DIRECTORY_NOT_FOUND: -32001,
  RESUME_NOT_FOUND: -32002,
  UNSUPPORTED_FILE_TYPE: -32003,
  EXTRACTION_FAILED: -32004,
  INVALID_PARAMS: -32005,
};
