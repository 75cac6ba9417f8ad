import { Buffer } from "node:buffer";
import {
  type ListResourcesResult,
  type ListResourceTemplatesResult,
  type ReadResourceResult,
  ResourceNotFoundError,
  UriTemplate,
} from "@modelcontextprotocol/server";
import type { Access } from "../access.ts";
import type { Exchange } from "../invoke.ts";
import type { Pipeline } from "../pipeline.ts";
import type { Content, Resource, Variables } from "../resource.ts";
import { ToolError } from "../tool-error.ts";
import { visible, visibleCopy } from "../visible.ts";

const LONGEST_URI = 4096;

export interface Found<App, Tables> {
  resource: Resource<App, Tables>;
  variables: Variables;
}

/** Finds, lists and reads resources, through the same checks as tools. */
export class Resources<App, Tables> {
  readonly #plain: Resource<App, Tables>[];
  readonly #templates: { resource: Resource<App, Tables>; template: UriTemplate }[];

  constructor(
    resources: readonly Resource<App, Tables>[],
    private readonly parts: { access: Access; pipeline(): Promise<Pipeline<App, Tables>> },
  ) {
    this.#plain = resources.filter(({ uri }) => !UriTemplate.isTemplate(uri));
    this.#templates = resources.filter(({ uri }) => UriTemplate.isTemplate(uri))
      .map((resource) => ({ resource, template: new UriTemplate(resource.uri) }));
  }

  find(uri: string): Found<App, Tables> | undefined {
    const resource = this.#plain.find((resource) => resource.uri === uri);
    if (resource) return { resource, variables: {} };
    if (uri.length > LONGEST_URI) return undefined;
    for (const { resource, template } of this.#templates) {
      const match = template.match(uri);
      if (!match) continue;
      const variables = Object.entries(match).map(([name, value]) => [name, decoded(String(value))]);
      return { resource, variables: Object.fromEntries(variables) };
    }
    return undefined;
  }

  templates(): ListResourceTemplatesResult {
    const offered = this.#templates.filter(({ resource }) => this.parts.access.offers(resource));
    return {
      resourceTemplates: offered.map(({ resource }) => ({ uriTemplate: resource.uri, ...described(resource) })),
    };
  }

  async list(exchange: Exchange): Promise<ListResourcesResult> {
    const { access, pipeline } = this.parts;
    const resources: ListResourcesResult["resources"] = this.#plain.filter((resource) => access.offers(resource))
      .map((resource) => ({ uri: resource.uri, ...described(resource) }));
    for (const { resource } of this.#templates) {
      if (!("list" in resource) || access.refusal(resource, exchange.caller)) continue;
      const members = await pipeline().then((loaded) =>
        loaded.guard({ method: "resources/list", name: resource.name }, exchange, async (call) => {
          const members = await resource.list!({ app: loaded.app, call });
          if (resource.personal && members.length > 0) await call.audit();
          return visibleCopy(members);
        })
        // One source that is not set up, or is down, must not hide the others. Reading from it gives the reason.
      ).catch(() => []);
      resources.push(...members.map((member) => ({ mimeType: resource.mimeType, ...member })));
    }
    return { resources };
  }

  /** @throws {ToolError | ResourceNotFoundError} */
  async read(uri: string, exchange: Exchange): Promise<ReadResourceResult> {
    const found = this.find(uri);
    const content = found && await this.#contentOf(found, exchange).catch((error) => {
      if (error instanceof ToolError && error.label.endsWith("NOT_FOUND")) {
        throw new ResourceNotFoundError(uri, error.message);
      }
      throw error;
    });
    if (!found || !content) throw new ResourceNotFoundError(uri);
    const { resource } = found;
    const body = "blob" in content
      ? { blob: Buffer.from(content.blob).toString("base64") }
      : "json" in content
      ? { text: JSON.stringify(visibleCopy(content.json)) }
      : { text: "personal" in resource && resource.personal ? visible(content.text) : content.text };
    return {
      contents: [{
        uri,
        mimeType: content.mimeType ?? resource.mimeType,
        ...body,
        ...resource.meta && { _meta: resource.meta },
      }],
      ttlMs: resource.ttlMs ?? 0,
      cacheScope: resource.scope === undefined ? "public" : "private",
    };
  }

  async #contentOf({ resource, variables }: Found<App, Tables>, exchange: Exchange): Promise<Content | undefined> {
    const { access } = this.parts;
    if ("content" in resource && !access.refusal(resource, exchange.caller)) return await resource.content();
    const pipeline = await this.parts.pipeline();
    return await pipeline.guard(
      { method: "resources/read", name: resource.name, uri: resource.uri },
      exchange,
      async (call) => {
        access.check(resource, exchange.caller);
        if ("content" in resource) return await resource.content();
        call.page = { size: pipeline.options.maxPageSize };
        const content = await resource.read(variables, { app: pipeline.app, call });
        if (content && resource.personal) {
          call.noteIdsIn(variables);
          await call.audit("json" in content ? content.json : undefined);
        }
        return content;
      },
    );
  }
}

function described<App, Tables>({ name, title, description, mimeType, meta }: Resource<App, Tables>) {
  return { name, title, description, mimeType, ...meta && { _meta: meta } };
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A bare percent sign, as in a file name that the client did not encode.
    return text;
  }
}
