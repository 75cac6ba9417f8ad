import { MatchError } from "../failures.ts";
import type { Model } from "./ollama.ts";

type Variables = Readonly<Record<string, string | undefined>>;
type Provider = (name: string, variables: Variables) => Promise<Model>;

/** People write an API's address with or without its version, and Ollama's without a scheme too. */
function apiRoot(address: string): string {
  const written = address.includes("://") ? address : `http://${address}`;
  if (!URL.canParse(written)) throw new MatchError("INVALID_MODEL", "The model's base URL is not a web address.");
  const url = new URL(written);
  return url.pathname === "/" ? `${url.origin}/v1` : url.href.replace(/\/$/, "");
}

function needed(variables: Variables, name: string): string {
  const value = variables[name];
  if (value) return value;
  throw new MatchError("INVALID_MODEL", `This model needs ${name} in the environment. Set it, or run without a model.`);
}

type Body = Record<string, unknown>;

/** GPT-5 and the o-series refuse `max_tokens`. Their limit also counts the reasoning, which is most of what they write. */
const forOpenAi = ({ max_tokens, ...body }: Body): Body => ({ ...body, max_completion_tokens: 4 * Number(max_tokens) });

async function compatible(
  name: string,
  { address, ...options }: { address: string; apiKey?: string; transformRequestBody?: (body: Body) => Body },
): Promise<Model> {
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  const baseURL = apiRoot(address);
  return createOpenAICompatible({ name: "openai", baseURL, supportsStructuredOutputs: true, ...options })(name);
}

const PROVIDERS: Record<string, Provider> = {
  async anthropic(name, variables) {
    const apiKey = needed(variables, "ANTHROPIC_API_KEY");
    const { createAnthropic } = await import("@ai-sdk/anthropic");
    return createAnthropic({ apiKey, baseURL: apiRoot(variables.ANTHROPIC_BASE_URL || "https://api.anthropic.com") })(
      name,
    );
  },
  openai: (name, variables) =>
    compatible(name, {
      address: variables.OPENAI_BASE_URL || "https://api.openai.com",
      apiKey: variables.OPENAI_BASE_URL ? variables.OPENAI_API_KEY : needed(variables, "OPENAI_API_KEY"),
      transformRequestBody: forOpenAi,
    }),
  "openai-compatible": (name, variables) =>
    compatible(name, { address: needed(variables, "OPENAI_BASE_URL"), apiKey: variables.OPENAI_API_KEY }),
  async ollama(name, variables) {
    const host = variables.OLLAMA_HOST || "127.0.0.1";
    const root = apiRoot(host.includes(":") ? host : `${host}:11434`).replace(/\/v1$/, "");
    return (await import("./ollama.ts")).ollamaModel(name, root);
  },
};

export const PROVIDER_NAMES: readonly string[] = Object.keys(PROVIDERS);

/** The parts of `PROVIDER:NAME`. The name may hold colons too, as in `ollama:llama3.2:3b`. */
export function readModelName(text: string): { provider: string; name: string } | undefined {
  const [provider = "", ...rest] = text.split(":");
  const name = rest.join(":");
  return PROVIDER_NAMES.includes(provider) && name ? { provider, name } : undefined;
}

/** @throws {MatchError} when a key or an address is missing. */
export function openModel(
  { provider, name }: { provider: string; name: string },
  variables: Variables,
): Promise<Model> {
  return PROVIDERS[provider]!(name, variables);
}
