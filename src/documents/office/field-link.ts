/** The target of a Word field code such as `HYPERLINK "mailto:ada@example.com"`, in DOCX, DOC or RTF. */
export function fieldLink(code: string): string | undefined {
  return /HYPERLINK {1,9}"?([^"\s\\]+)/i.exec(code)?.[1];
}
