import { burn } from "@kenjiuno/msgreader/lib/Burner.js";
import nodemailer from "nodemailer";
import { emailOf } from "./people.ts";

const composer = nodemailer.createTransport({ streamTransport: true, buffer: true, newline: "windows" });

export const senderOf = (name) => `${name} <${emailOf(name)}>`;

/** A message as a mail program sends it. `files` are its attachments by name. */
export async function makeEml({ files = {}, attachments = [], ...message }) {
  const attached = Object.entries(files).map(([filename, content]) => ({ filename, content: Buffer.from(content) }));
  const defaults = { to: "jobs@example.org", subject: "Application", date: new Date("2026-06-01T09:15:00Z") };
  return (await composer.sendMail({ ...defaults, ...message, attachments: [...attached, ...attachments] })).message;
}

export const makeMbox = (messages) =>
  messages.map((message) =>
    `From someone@example.com Mon Jun  1 09:15:00 2026\n${
      `${message}`.replace(/\r/g, "").replace(/\n(>*From )/g, "\n>$1")
    }\n`
  ).join("\n");

/** A message as Outlook saves it (MS-OXMSG). An attachment that is an object is a message itself. */
export function makeMsg(message) {
  const entries = [];
  const stream = (name, bytes) =>
    entries.push({ name, type: 2, length: bytes.length, binaryProvider: () => new Uint8Array(bytes) }) - 1;
  const text = (tag, value) => value ? [stream(`__substg1.0_${tag}001F`, Buffer.from(value, "utf16le"))] : [];
  const folder = (name, children, type = 1) => {
    const at = entries.push({ name, type, length: 0 }) - 1;
    entries[at].children = children();
    return at;
  };
  const parts = (
    { name, address, subject, body, date = "2026-06-01T09:15:00Z", files = {}, kind = "IPM.Note" },
    head,
  ) => {
    const properties = Buffer.alloc(head + 16);
    properties.writeUInt32LE(0x00390040, head);
    properties.writeBigUInt64LE((BigInt(Date.parse(date)) + 11644473600000n) * 10000n, head + 8);
    const attachments = Object.entries(files).map(([filename, content], i) =>
      folder(`__attach_version1.0_#0000000${i}`, () => [
        ...text("3707", filename),
        ...text("3001", filename),
        content.subject
          ? folder("__substg1.0_3701000D", () => parts(content, 24))
          : stream("__substg1.0_37010102", Buffer.from(content)),
      ])
    );
    const texts = [["001A", kind], ["0C1A", name], ["5D01", address], ["0037", subject], ["1000", body]];
    return [stream("__properties_version1.0", properties), ...texts.flatMap((each) => text(...each)), ...attachments];
  };
  const names = () => folder("__nameid_version1.0", () => []);
  folder("Root Entry", () => [names(), ...parts(message, 32)], 5);
  return burn(entries);
}
