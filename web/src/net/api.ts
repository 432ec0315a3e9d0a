import type { ApiError, ErrorCode } from "../protocol";
import { explain, languageTag, t } from "../settings/language";

const PATIENCE_MS = 10_000;

/** A failed request, explained in the current language. It has no code if no answer came from the site. */
export class RequestError extends Error {
  readonly code: ErrorCode | undefined;
  readonly params: ApiError["params"];

  constructor(answer?: ApiError) {
    super(answer?.message ?? t().shell.unreachable);
    this.code = answer?.code;
    this.params = answer?.params;
  }
}

/** The error for a server's answer, once the words for it have come. */
export async function refusal(answer: ApiError): Promise<RequestError> {
  return new RequestError({ ...answer, message: await explain(answer) });
}

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

export async function api<T>(...request: Parameters<typeof answerTo>): Promise<T> {
  const { ok, body } = await answerTo(...request);
  if (ok) return body as T;
  throw await refusal(body as ApiError);
}

/** For a request whose refusal is expected, and so is not worth loading words for. */
export async function answerTo(
  path: string,
  method: Method = "GET",
  body?: object,
  patienceMs = PATIENCE_MS,
): Promise<{ ok: boolean; body: unknown }> {
  const isJson = body !== undefined && !(body instanceof Blob);
  // Safari has `AbortSignal.timeout` only from version 16.
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), patienceMs);
  try {
    const response = await fetch(`/api/v1/${path}`, {
      method,
      signal: request.signal,
      // The language is for the mails that a request causes.
      headers: {
        "accept-language": languageTag(),
        ...(isJson && { "content-type": "application/json" }),
      },
      ...(body && { body: body instanceof Blob ? body : JSON.stringify(body) }),
    });
    return { ok: response.ok, body: response.status === 204 ? undefined : await response.json() };
  } catch {
    throw new RequestError();
  } finally {
    clearTimeout(timer);
  }
}
