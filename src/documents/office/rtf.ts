import type { DocumentText } from "../../domain/document.ts";
import { dayOf } from "../compose.ts";
import { fieldLink, Flow } from "../flow.ts";
import { enforce } from "../limits.ts";
import { GAP, type Line } from "../line.ts";
import { type Look, PLAIN } from "../look.ts";
import { rtfTokens, type Token } from "./rtf-tokens.ts";
import { encodingOfCodePage, RTF_CHARACTERS, RTF_CHARSETS, RTF_LINE_ENDS, RTF_SKIPPED } from "./rtf-words.ts";
import { joinSections, type Section } from "./sections.ts";

/** The settings that a group inherits, and that end with it. */
interface State extends Look {
  target: "text" | "nowhere" | "fonts" | "colours" | "field" | "info";
  font: number;
  /** How many bytes stand in for a `\u` character, for readers that know no Unicode. */
  fallback: number;
  inTable: boolean;
  /** Behind the paragraph; `background` is behind the characters. */
  shading?: number;
  highlight?: number;
  deleted?: boolean;
}

const SYMBOL_CHARSET = 2;
const TARGETS = new Map<string, State["target"]>([["fonttbl", "fonts"], ["colortbl", "colours"], ["fldinst", "field"], [
  "info",
  "info",
]]);
const PLAIN_CHARACTERS = {
  size: 12,
  bold: false,
  hidden: false,
  colour: undefined,
  highlight: undefined,
  deleted: false,
};

export function readRtf(bytes: Uint8Array): DocumentText {
  return new RtfReader(rtfTokens(bytes)).read();
}

class RtfReader {
  readonly #flow = new Flow();
  readonly #charsets = new Map<number, number>();
  readonly #colours: (number | undefined)[] = [undefined];
  readonly #sections: Section[] = [];
  #section: Omit<Section, "body"> = { header: [], footer: [] };
  readonly #revised = { yr: 0, mo: 0, dy: 0 };
  #codePage = 1252;
  #toSkip = 0;
  #fieldCode = "";
  /** Whether a filled shape or cell has come up, on which white text may lie. */
  #hasBackdrop = false;
  /** The finished cells of the open table row, and the lines that came before that row. */
  #row?: { cells: Line[][]; before: Line[] };

  constructor(readonly tokens: Iterator<Token, void>) {}

  read(): DocumentText {
    this.#group({ ...PLAIN, ...PLAIN_CHARACTERS, target: "text", font: 0, fallback: 1, inTable: false });
    this.#endSection();
    this.#flow.append(joinSections(this.#sections));
    const { yr, mo, dy } = this.#revised;
    return this.#flow.finish({ date: dayOf(String(yr * 10_000 + mo * 100 + dy)) });
  }

  /** Reads up to the brace that closes the group. */
  #group(outer: State): void {
    const state = { ...outer };
    let optional = false;
    for (let token; (token = this.tokens.next().value) && token !== "}";) {
      if (token === "{") this.#group(state);
      else if (state.target === "nowhere") continue;
      else if (Array.isArray(token)) this.#bytes(token, state);
      else if (token.word === "*") optional = true;
      else if (/^(?:header|footer)[lrf]?$/.test(token.word) || token.word === "shptxt") {
        return this.#aside(token.word, state);
      } else {
        const known = TARGETS.has(token.word) || token.word === "shpinst" || token.word === "nesttableprops";
        if (RTF_SKIPPED.has(token.word) || (optional && !known)) state.target = "nowhere";
        else this.#control(token, state);
        optional = false;
      }
    }
  }

  /** A header, footer or text box, which must not cut into the paragraph or table around it. */
  #aside(kind: string, state: State): void {
    const row = this.#row;
    this.#row = undefined;
    const lines = this.#flow.capture(() => {
      this.#group({ ...state, inTable: false });
      this.#endRow();
    });
    this.#row = row;
    if (kind === "shptxt") this.#flow.append([GAP, ...lines, GAP]);
    else for (const line of lines) this.#section[kind.startsWith("header") ? "header" : "footer"].push(line);
  }

  #control({ word, value }: { word: string; value?: number }, state: State): void {
    const number = value ?? 0, on = value !== 0;
    const character = RTF_CHARACTERS.get(word);
    if (character) return this.#write(character, state);
    if (RTF_LINE_ENDS.has(word)) return state.target === "text" ? this.#endLine(word) : undefined;
    state.target = TARGETS.get(word) ?? state.target;
    switch (word) {
      case "u":
        this.#write(String.fromCharCode(number & 0xffff), state);
        this.#toSkip = state.fallback;
        break;
      case "uc":
        state.fallback = number;
        break;
      case "ansicpg":
        this.#codePage = number;
        break;
      case "f":
        state.font = number;
        break;
      case "fcharset":
        this.#charsets.set(state.font, number);
        break;
      case "red":
      case "green":
      case "blue":
        this.#colours.push(((this.#colours.pop() ?? 0) << 8 | number & 255) & 0xffffff);
        break;
      case "yr":
      case "mo":
      case "dy":
        this.#revised[word] = number;
        break;
      case "cell":
      case "nestcell":
        this.#startRow();
        this.#row?.cells.push(this.#flow.take());
        break;
      case "row":
      case "nestrow":
        this.#endRow();
        break;
      case "pagebb":
        if (on) this.#flow.breakPage();
        break;
      case "sectd":
      case "sbkpage":
      case "sbknone":
      case "sbkcol":
        this.#section.isContinuous = word === "sbknone" || word === "sbkcol";
        break;
      case "shpinst":
      case "clcbpat":
        this.#hasBackdrop = true;
        break;
      default:
        Object.assign(state, this.#format(word, { number, on }));
    }
  }

  #format(word: string, { number, on }: { number: number; on: boolean }): Partial<State> | undefined {
    if (word === "plain") return PLAIN_CHARACTERS;
    if (word === "pard") return { inTable: false, shading: undefined };
    if (word === "intbl") return { inTable: true };
    if (word === "b") return { bold: on };
    if (word === "v") return { hidden: on };
    if (word === "deleted") return { deleted: on };
    if (word === "fs") return { size: number / 2 || PLAIN_CHARACTERS.size };
    if (word === "cf") return { colour: this.#colours[number] };
    if (word === "cbpat") return { shading: this.#colours[number] };
    return word === "highlight" || word === "cb" || word === "chcbpat"
      ? { highlight: this.#colours[number] }
      : undefined;
  }

  #bytes(bytes: number[], state: State): void {
    const skipped = Math.min(this.#toSkip, bytes.length);
    this.#toSkip = 0;
    const charset = this.#charsets.get(state.font) ?? 0;
    const encoding = encodingOfCodePage(RTF_CHARSETS.get(charset) ?? this.#codePage);
    const text = new TextDecoder(encoding).decode(Uint8Array.from(bytes.slice(skipped)));
    if (state.target === "colours") text.split(";").slice(1).forEach(() => this.#colours.push(undefined));
    else this.#write(charset === SYMBOL_CHARSET ? text.replace(/\S/g, "•") : text, state);
  }

  #write(text: string, state: State): void {
    if (state.target === "field") this.#fieldCode += text;
    if (state.target !== "text" || state.deleted) return;
    const link = fieldLink(this.#fieldCode);
    if (link) this.#flow.links.push(link);
    this.#fieldCode = "";
    if (state.inTable) this.#startRow();
    const background = state.highlight ?? state.shading ?? (this.#hasBackdrop ? "unknown" : state.background);
    this.#flow.write(text, { ...state, background });
  }

  #endLine(word: string): void {
    this.#flow.breakLine();
    if (word === "page") this.#flow.breakPage();
    if (word === "sect") this.#endSection();
  }

  #endSection(): void {
    this.#endRow();
    enforce("elements", this.#sections.push({ ...this.#section, body: this.#flow.take() }));
    this.#section = { header: [], footer: [], isContinuous: this.#section.isContinuous };
  }

  #startRow(): void {
    this.#row ??= { cells: [], before: this.#flow.take() };
  }

  #endRow(): void {
    if (!this.#row) return;
    const { cells, before } = this.#row;
    cells.push(this.#flow.take());
    this.#flow.restore(before);
    this.#flow.row(cells);
    this.#row = undefined;
  }
}
