import type { ApiError } from "../protocol";
import { answerTo, api, refusal } from "./api";

export class CookiesBlocked extends Error {}

let latest: Promise<unknown> = Promise.resolve();

/** Lets one request at a time replace the cookie, so that no new guest overwrites a sign-in. */
export function withSessionLock<T>(work: () => Promise<T>): Promise<T> {
  // Plain HTTP has no locks between tabs, so there only this tab's requests take turns.
  const turn = navigator.locks ? navigator.locks.request("session", work) : latest.then(work);
  latest = turn.catch(() => undefined);
  return turn;
}

/** Makes sure that this browser has a session, as a new guest if need be. */
export function signIn(): Promise<void> {
  return withSessionLock(ensureSession);
}

async function ensureSession(): Promise<void> {
  if (await hasSession()) return;
  await api("guests", "POST");
  if (!(await hasSession())) throw new CookiesBlocked();
}

async function hasSession(): Promise<boolean> {
  const { ok, body } = await answerTo("me");
  // Only a clear "no" counts: an outage must never replace a guest with a new one.
  if (ok || (body as ApiError).code === "not_signed_in") return ok;
  throw await refusal(body as ApiError);
}
