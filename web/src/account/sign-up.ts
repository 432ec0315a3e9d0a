/** Making an account, also when the answer to an earlier attempt was lost. */

import { api, type RequestError } from "../net/api";
import { changeSession, me } from "../net/session";
import { withSessionLock } from "../net/sign-in";
import type { Credentials, Player, RecoveryCodes, Registered } from "../protocol";
import { rememberedInTab } from "../settings/remembered";

/** The name in an attempt that may have made an account, although no answer said so. */
const unanswered = rememberedInTab<string>("unanswered-sign-up");

export async function signUp(credentials: Credentials): Promise<Registered> {
  const account = await register(credentials).catch((error: RequestError) => {
    if (!error.code || error.code === "unavailable") unanswered.value = credentials.name;
    if (error.code !== "name_taken" || unanswered.value !== credentials.name) throw error;
    return signInWithNewCodes(credentials).catch((refusal: RequestError) => {
      // With another password, the name really is someone else's.
      throw refusal.code === "wrong_password" ? error : refusal;
    });
  });
  unanswered.value = null;
  return account;
}

function register(credentials: Credentials): Promise<Registered> {
  const send = (): Promise<Registered> => api<Registered>("accounts", "POST", credentials);
  // A guest keeps their id, and so their socket.
  return me.value?.kind === "guest" ? withSessionLock(send) : changeSession(send);
}

/** The first codes were in the lost answer, so nobody has seen them. */
function signInWithNewCodes({ name, password }: Credentials): Promise<Registered> {
  return changeSession(async () => ({
    ...(await api<Player>("sessions", "POST", { name, password })),
    ...(await api<RecoveryCodes>("me/recovery-codes", "POST", { password })),
  }));
}
