import { APICallError, type LanguageModel } from "ai";

export type Model = Extract<LanguageModel, { specificationVersion: "v4" }>;

/** English takes about four bytes a token, and other scripts fewer. */
const BYTES_PER_TOKEN = 3;

/**
 * Ollama's own API. Its OpenAI one cannot set the context, which may be 4,000 tokens, and drops the rest of a resume
 * in silence. The packaged providers cannot turn that off either.
 */
export function ollamaModel(modelId: string, origin: string): Model {
  const url = `${origin}/api/chat`;
  const failure = (more: object) =>
    new APICallError({ message: "Ollama failed.", url, requestBodyValues: {}, ...more });
  return {
    specificationVersion: "v4",
    provider: "ollama",
    modelId,
    supportedUrls: {},
    doStream: () => Promise.reject(new Error("Opinions are not streamed.")),
    async doGenerate({ prompt, responseFormat, maxOutputTokens = 0, abortSignal: signal }) {
      const messages = prompt.map(({ role, content }) => ({
        role,
        content: typeof content === "string"
          ? content
          : content.map((part) => "text" in part ? part.text : "").join(""),
      }));
      const tokens = Buffer.byteLength(JSON.stringify(messages)) / BYTES_PER_TOKEN + maxOutputTokens;
      const body = JSON.stringify({
        model: modelId,
        messages,
        format: responseFormat?.type === "json" ? responseFormat.schema : undefined,
        // Each new size loads the model again, so there are few sizes.
        options: { num_ctx: 2 ** Math.ceil(Math.log2(tokens)), num_predict: maxOutputTokens },
        stream: false,
        truncate: false,
        shift: false,
      });
      const headers = { "content-type": "application/json" };
      const response = await fetch(url, { method: "POST", headers, body, signal }).catch((cause) => {
        throw signal?.aborted ? cause : failure({ cause, isRetryable: true });
      });
      if (!response.ok) throw failure({ statusCode: response.status, responseBody: await response.text() });
      const { message, done_reason: raw, prompt_eval_count: asked, eval_count: answered } = await response.json();
      return {
        content: [{ type: "text", text: message.content }],
        finishReason: { unified: raw === "length" ? "length" : "stop", raw },
        usage: {
          inputTokens: { total: asked, noCache: undefined, cacheRead: undefined, cacheWrite: undefined },
          outputTokens: { total: answered, text: undefined, reasoning: undefined },
        },
        warnings: [],
      };
    },
  };
}
