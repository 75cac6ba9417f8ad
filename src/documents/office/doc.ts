import { Buffer } from "node:buffer";
// The package exports only bare text. These are its parts that open the container, so its version is pinned.
import BufferReader from "word-extractor/lib/buffer-reader.js";
import CompoundFile from "word-extractor/lib/ole-compound-doc.js";
import { decodeText } from "../plain-text.ts";
import { damaged, DocumentError, encrypted } from "../document-error.ts";
import type { Reading } from "../job.ts";
import { parseMarkup } from "../xml.ts";
import { DocFile, type Streams } from "./doc-file.ts";
import { readPlainDoc } from "./doc-plain.ts";
import { DocTree } from "./doc-tree.ts";
import { readWordTree } from "./docx.ts";

const COMPOUND_FILE_START = 0xd0;
const SECTOR = 512;
const TABLE_SECTORS_AT = 44;
const WORD_97 = 0xa5ec, WORD_6 = 0xa5dc;
const ENCRYPTED_FLAG = 0x0100, SECOND_TABLE_FLAG = 0x0200;

/**
 * Reads a Word 97-2003 file, or Word's XML under that name, by the rules of DOCX. word-extractor's own text serves only
 * where the formatting is damaged: to tell hidden text takes each run's style, shading, table cell and text box.
 */
export async function readDoc(bytes: Uint8Array): Promise<Reading> {
  if (bytes[0] !== COMPOUND_FILE_START) return readWordTree(parseMarkup(await decodeText(bytes)));
  const buffer = Buffer.from(checked(bytes));
  try {
    return readWordTree(new DocTree(new DocFile(await streamsOf(buffer))).build());
  } catch (error) {
    if (error instanceof DocumentError) throw error;
    return await readPlainDoc(buffer);
  }
}

async function streamsOf(bytes: Buffer): Promise<Streams> {
  const file = await new CompoundFile(new BufferReader(bytes)).read();
  const read = async (name: string) => Buffer.concat(await file.stream(name).toArray());
  const main = await read("WordDocument");
  const table = await read(main.readUInt16LE(10) & SECOND_TABLE_FLAG ? "1Table" : "0Table");
  return { main, table, data: await read("Data") };
}

/** The library would read an encrypted file as noise. Word's header starts a sector, and says what it is. */
function checked(bytes: Uint8Array): Uint8Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  // It would also take the size of the table of sectors on trust, and read on for minutes.
  if (view.getUint32(TABLE_SECTORS_AT, true) * SECTOR > bytes.length) throw damaged("Word file");
  for (let at = SECTOR; at + 12 <= bytes.length; at += SECTOR) {
    const magic = view.getUint16(at, true), version = view.getUint16(at + 2, true);
    if (version < 0x60 || version > 0x120) continue;
    if (magic === WORD_6) {
      throw new DocumentError(
        "unsupported",
        "The file is from Word 95 or earlier, and cannot be read. Save it as DOCX.",
      );
    }
    if (magic !== WORD_97) continue;
    if (view.getUint16(at + 10, true) & ENCRYPTED_FLAG) throw encrypted("Word file");
    break;
  }
  return bytes;
}
