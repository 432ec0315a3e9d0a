import type { ApiError, ErrorCode } from "../protocol";
import { explain, t } from "../settings/language";

const PATIENCE_MS = 10_000;

/** A failed request, explained in the current language. It has no code if no answer came from the site. */
export class RequestError extends Error {
  constructor(
    message: string,
    readonly code?: ErrorCode,
  ) {
    super(message);
  }
}

type Method = "GET" | "POST" | "PUT" | "DELETE";

export async function api<T>(path: string, method: Method = "GET", body?: object): Promise<T> {
  let answer: { ok: boolean; body: unknown };
  // Safari has `AbortSignal.timeout` only from version 16.
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), PATIENCE_MS);
  try {
    const response = await fetch(`/api/v1/${path}`, {
      method,
      signal: request.signal,
      ...(body && { body: JSON.stringify(body), headers: { "content-type": "application/json" } }),
      ...(body instanceof Blob && { body, headers: {} }),
    });
    answer = { ok: response.ok, body: response.status === 204 ? undefined : await response.json() };
  } catch {
    throw new RequestError(t().shell.unreachable);
  } finally {
    clearTimeout(timer);
  }
  if (answer.ok) return answer.body as T;
  const error = answer.body as ApiError;
  throw new RequestError(explain(error), error.code);
}
