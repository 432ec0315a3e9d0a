/** The requests that answer with passwords, and the link on a pupil's card. */

import { api } from "../net/api";
import { readAgain } from "../net/polling";
import type { ClassId, Credentials, Pupil, SignInCards } from "../protocol";

/** A whole class's passwords take a while to hash, and the answer is the only place they are shown. */
const PATIENCE_MS = 180_000;

async function askForCards(path: string, body: object): Promise<SignInCards> {
  const cards = await api<SignInCards>(path, "POST", body, PATIENCE_MS);
  readAgain();
  return cards;
}

/** A file goes byte for byte, because the server works out its encoding. */
export function addPupils(id: ClassId, list: Blob): Promise<SignInCards> {
  return askForCards(`classes/${id}/pupils`, list);
}

export function resetPasswords(id: ClassId, pupils: Pupil[]): Promise<SignInCards> {
  return askForCards(`classes/${id}/passwords`, { pupils: pupils.map(({ player }) => player.id) });
}

export function cardPath({ name, password }: Credentials): string {
  return `/class#${new URLSearchParams({ name, password })}`;
}

export function readCard(secret: string): Credentials | null {
  const fields = new URLSearchParams(secret);
  const [name, password] = [fields.get("name"), fields.get("password")];
  return name && password ? { name, password } : null;
}
