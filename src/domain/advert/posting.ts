import type { Arrangement } from "./advert.ts";
import { arrangementIn } from "./workplace.ts";

/** A job as a job board publishes it. */
export interface Posting {
  /** The advert, with the board's separate lists put back under their headings. */
  html: string;
  title?: string;
  location?: string;
  arrangement?: Arrangement;
  employer?: string;
}

type Json = Record<string, unknown>;

const MOST_DEPTH = 4;
const ENTITIES: Record<string, string> = { lt: "<", gt: ">", quot: '"', "#39": "'", apos: "'", amp: "&" };
const SCHEMA_LISTS = {
  responsibilities: "Responsibilities",
  qualifications: "Qualifications",
  skills: "Skills",
  experienceRequirements: "Experience",
  educationRequirements: "Education",
} as const;

/** The first posting in the JSON of schema.org `JobPosting`, Greenhouse or Lever; or nothing, if it is none of them. */
export function readPosting(json: unknown): Posting | undefined {
  for (const node of nodesOf(json, 0)) {
    const posting = fromSchema(node) ?? fromGreenhouse(node) ?? fromLever(node);
    if (posting) {
      return Object.fromEntries(
        Object.entries(posting).filter(([key, value]) => value || key === "html"),
      ) as unknown as Posting;
    }
  }
  return undefined;
}

/** The posting that a page carries as JSON-LD, which is cleaner than the page around it. */
export function postingInHtml(html: string): Posting | undefined {
  for (const script of html.split(/<script\b/i).slice(1)) {
    const opened = script.indexOf(">"), closed = script.search(/<\/script/i);
    if (closed < 0 || !/application\/ld\+json/i.test(script.slice(0, opened))) continue;
    // Pages often leave raw line breaks in their strings, which JSON forbids.
    const posting = readPosting(parsed(script.slice(opened + 1, closed).replace(/[\n\r\t]/g, " ")));
    if (posting) return posting;
  }
  return undefined;
}

function fromSchema(node: Json): Posting | undefined {
  if (![node["@type"]].flat().some((type) => /(?:^|[/:])JobPosting$/.test(textOf(type)))) return undefined;
  const lists = Object.entries(SCHEMA_LISTS).map(([key, heading]) => {
    const items = [node[key]].flat().map(schemaItem).filter(Boolean);
    return items.length > 0 ? `<h2>${heading}</h2><ul>${items.map((item) => `<li>${item}</li>`).join("")}</ul>` : "";
  });
  const { address } = objectOf([node.jobLocation].flat()[0]),
    { addressLocality, addressRegion, addressCountry } = objectOf(address);
  return {
    html: unescaped(textOf(node.description)) + lists.join(""),
    title: decoded(textOf(node.title) || textOf(node.name)),
    location: textOf(address) ||
      [addressLocality, addressRegion, addressCountry].map(nameOf).filter(Boolean).join(", "),
    arrangement: [node.jobLocationType].flat().includes("TELECOMMUTE") ? "remote" : undefined,
    employer: decoded(nameOf(node.hiringOrganization)),
  };
}

function schemaItem(item: unknown): string {
  const { monthsOfExperience, credentialCategory, description } = objectOf(item), months = Number(monthsOfExperience);
  if (months > 0) {
    return months < 24 ? `${months} months of experience` : `${Math.floor(months / 12)} years of experience`;
  }
  return unescaped(nameOf(item) || textOf(credentialCategory) || textOf(description));
}

function fromGreenhouse({ title, content, location, company_name }: Json): Posting | undefined {
  if (!textOf(title) || typeof content !== "string") return undefined;
  const place = nameOf(location);
  return {
    html: unescaped(content),
    title: textOf(title),
    location: place,
    arrangement: arrangementIn(place),
    employer: textOf(company_name),
  };
}

function fromLever(
  { text, description, descriptionPlain, lists, categories, workplaceType }: Json,
): Posting | undefined {
  if (!textOf(text) || !(Array.isArray(lists) || (categories && (description || descriptionPlain)))) return undefined;
  const sections = [lists].flat().map(objectOf).filter(({ content }) => textOf(content))
    .map((list) => `<h2>${escaped(textOf(list.text)).replace(/:?$/, ":")}</h2><ul>${textOf(list.content)}</ul>`);
  const location = textOf(objectOf(categories).location);
  return {
    html: (textOf(description) || escaped(textOf(descriptionPlain)).replaceAll("\n", "<br>")) + sections.join(""),
    title: textOf(text),
    location,
    arrangement: arrangementIn(textOf(workplaceType)) ?? arrangementIn(location),
  };
}

function* nodesOf(json: unknown, depth: number): Generator<Json> {
  if (depth > MOST_DEPTH || typeof json !== "object" || json === null) return;
  if (!Array.isArray(json)) yield json as Json;
  const { "@graph": graph, jobs, mainEntity } = objectOf(json);
  for (const child of Array.isArray(json) ? json : [graph, jobs, mainEntity]) yield* nodesOf(child, depth + 1);
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

const objectOf = (value: unknown): Json => typeof value === "object" && value !== null ? value as Json : {};
const textOf = (value: unknown): string => typeof value === "string" ? value.trim() : "";
const nameOf = (value: unknown): string => textOf(value) || textOf(objectOf(value).name);
const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const decoded = (text: string) => text.replace(/&(lt|gt|quot|#39|apos|amp);/g, (_, name: string) => ENTITIES[name]!);

/** Boards send HTML as it is, with its tags escaped, or as plain text. */
function unescaped(content: string): string {
  if (/<\/?[a-z][a-z\d]*[\s/>]/i.test(content)) return content;
  return /&lt;\/?[a-z]/i.test(content) ? decoded(content) : content.replaceAll("<", "&lt;").replaceAll("\n", "<br>");
}
