/** The encoding of text that is not Unicode. */
export function guessLegacyEncoding(_bytes: Uint8Array): string {
  return "windows-1252";
}
