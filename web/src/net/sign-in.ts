import { api, RequestError } from "./api";

export class CookiesBlocked extends Error {}

/** Makes sure that this browser has a session, as a new guest if need be. */
export async function signIn(): Promise<void> {
  // The lock keeps tabs that open together from each making a guest. Plain HTTP has no locks.
  await (navigator.locks ? navigator.locks.request("sign-in", ensureSession) : ensureSession());
}

async function ensureSession(): Promise<void> {
  if (await hasSession()) return;
  await api("guests", "POST");
  if (!(await hasSession())) throw new CookiesBlocked();
}

async function hasSession(): Promise<boolean> {
  try {
    await api("me");
    return true;
  } catch (error) {
    // Only a clear "no" counts: an outage must never replace a guest with a new one.
    if (error instanceof RequestError && error.code === "not_signed_in") return false;
    throw error;
  }
}
