import { withoutIdentities } from "./blind.ts";
import { csvOf, evidenceSheet, rankingSheet, unreadableSheet } from "./sheets.ts";
import type { ExportFormat, Shortlist } from "./shortlist.ts";

/** A shortlist as a file. With `blind`, identities are taken out before any format sees them. */
export async function renderShortlist(
  shortlist: Shortlist,
  { format, blind = false }: { format: ExportFormat; blind?: boolean },
): Promise<{ mimeType: string; bytes: Uint8Array }> {
  const shown = blind ? withoutIdentities(shortlist) : shortlist;
  switch (format) {
    case "html": {
      const { shortlistPage } = await import("./page.tsx");
      return { mimeType: "text/html", bytes: new TextEncoder().encode(await shortlistPage(shown, { blind })) };
    }
    case "csv":
      return { mimeType: "text/csv", bytes: csvOf(rankingSheet(shown, { blind })) };
    case "xlsx": {
      const { XLSX_MIME_TYPE, xlsxOf } = await import("./xlsx.ts");
      const sheets = [rankingSheet(shown, { blind }), evidenceSheet(shown)];
      if (shown.unreadable.length) sheets.push(unreadableSheet(shown));
      return { mimeType: XLSX_MIME_TYPE, bytes: await xlsxOf(sheets) };
    }
  }
}
