import { APICallError, type LanguageModelMiddleware, RetryError } from "ai";

/** Why a model gave no opinion. The message is in our own words, since an API's may quote the resume or the key. */
export class ModelFault extends Error {
  /** @param isLasting Every other resume would get the same answer. */
  constructor(reason: string, readonly isLasting = false) {
    super(reason);
  }
}

/** A wrong key or model name. */
const REFUSED = [401, 403, 404];
const NO_CREDIT = /insufficient_quota|billing_(?:error|hard_limit|not_active)|credit balance|API usage limits/i;
const TOO_LONG = /context[ _](?:length|window|size)|prompt is too long/i;

/** Stops the library from asking again where that cannot help, and from parsing what is no answer. */
export const FAULTS_NAMED: LanguageModelMiddleware = {
  async wrapGenerate({ doGenerate }) {
    try {
      const result = await doGenerate();
      const { unified } = result.finishReason;
      if (unified === "content-filter") throw new ModelFault("it declined to answer");
      if (unified === "length") throw new ModelFault("its answer was cut off at the limit on length");
      return result;
    } catch (error) {
      if (!APICallError.isInstance(error) || error.statusCode === 200) throw error;
      const { statusCode, responseBody = "" } = error;
      if (statusCode === 402 || NO_CREDIT.test(responseBody)) {
        throw new ModelFault("the account is out of credit or over its quota; check its billing", true);
      }
      throw TOO_LONG.test(responseBody) ? new ModelFault("the resume and the advert are too long for it") : error;
    }
  },
};

export function diagnose(thrown: unknown): ModelFault {
  const error = RetryError.isInstance(thrown) ? thrown.lastError : thrown;
  if (error instanceof ModelFault) return error;
  if (!APICallError.isInstance(error) || error.statusCode === 200) {
    const isLate = (error as Error).name === "TimeoutError";
    return new ModelFault(isLate ? "it took too long" : "its answer was not in the form asked for");
  }
  if (error.statusCode === undefined) return new ModelFault("it could not be reached", true);
  const isLasting = REFUSED.includes(error.statusCode);
  return new ModelFault(
    `it answered HTTP ${error.statusCode}${isLasting ? "; check the key and the name" : ""}`,
    isLasting,
  );
}
