import { api, type Method, type RequestError } from "../net/api";
import { explainRefusal } from "../pages/study/record-words";
import type { NewStudy, SavedStudy, StudyChange, StudySummary } from "../protocol";

export type Details = Pick<NewStudy, "title" | "visibility">;

/** A large study takes a while on a slow line. */
const PATIENCE_MS = 60_000;

function send(path: string, method: Method, body: NewStudy | StudyChange): Promise<StudySummary> {
  return api<StudySummary>(path, method, body, PATIENCE_MS).catch((error: RequestError) => {
    throw Object.assign(error, { message: explainRefusal(error) });
  });
}

export function postStudy(study: NewStudy): Promise<StudySummary> {
  return send("studies", "POST", study);
}

/** Its `version` is the one that it replaces. */
export async function putStudy(study: SavedStudy): Promise<SavedStudy> {
  const { id, version, title, visibility, record } = study;
  const summary = await send(`studies/${id}`, "PUT", { version, title, visibility, record });
  return { ...summary, record };
}
