import { PdfFile } from "../pdf/pdf-file.ts";
import { sharedPdfium } from "../pdf/pdfium.ts";
import { type Picture, renderGrey } from "../pdf/render.ts";
import { MOST_PIXELS } from "./grey.ts";
import { jpegFrame } from "./picture-files.ts";

const COLOUR_SPACES: Record<number, string> = { 1: "DeviceGray", 4: "DeviceCMYK" };

/**
 * A JPEG, scaled down for OCR. The engine would decode all of a 48-megapixel photo at once, into 200 MB; PDFium scales
 * it a row at a time. So the photo is made the one page of a PDF, which needs no index.
 */
export async function scaledDown(jpeg: Uint8Array): Promise<Picture | undefined> {
  const { width, height, channels } = jpegFrame(jpeg);
  const draw = `${width} 0 0 ${height} 0 0 cm /Photo Do`;
  const before = `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Count 1/Kids[3 0 R]>> endobj
3 0 obj <</Type/Page/MediaBox[0 0 ${width} ${height}]/Contents 4 0 R/Resources<</XObject<</Photo 5 0 R>>>>>> endobj
4 0 obj <</Length ${draw.length}>> stream\n${draw}\nendstream endobj
5 0 obj <</Subtype/Image/Width ${width}/Height ${height}/ColorSpace/${COLOUR_SPACES[channels] ?? "DeviceRGB"}
/BitsPerComponent 8/Filter/DCTDecode/Length ${jpeg.length}>> stream\n`;
  const pdf = await new Blob([before, jpeg as BlobPart, "\nendstream endobj\ntrailer <</Root 1 0 R>>"]).bytes();
  const file = new PdfFile(await sharedPdfium(), pdf);
  const picture = file.withPage(0, (page) => renderGrey(page, Math.sqrt(MOST_PIXELS / (width * height))));
  file.close();
  return picture;
}
