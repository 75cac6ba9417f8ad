/** The largest request, on either host. */
export const REQUEST_BYTES = 40 * 1024 * 1024;

export const REQUEST_TOO_LARGE =
  "A request may be 40 MB at most. Send fewer documents at a time, or put them in the resume folder.";
