import type { ApiError, ErrorCode } from "../protocol";

const PATIENCE_MS = 8000;

/** A failed request. It has no code if no answer came from the site. */
export class RequestError extends Error {
  constructor(
    message: string,
    readonly code?: ErrorCode,
  ) {
    super(message);
  }
}

export async function api<T>(path: string, method: "GET" | "POST" = "GET"): Promise<T> {
  let answer: { ok: boolean; body: unknown };
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(`/api/v1/${path}`, { method, signal });
    answer = { ok: response.ok, body: await response.json() };
  } catch {
    throw new RequestError("The site cannot be reached just now.");
  }
  if (answer.ok) return answer.body as T;
  const { message, code } = answer.body as ApiError;
  throw new RequestError(message, code);
}
