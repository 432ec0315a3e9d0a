import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { api, type RequestError } from "../../net/api";
import { inLiveGame, me } from "../../net/session";
import type { GameId, Review, StudyLine } from "../../protocol";
import { type Answer, isFinal, useRetry } from "../../study/use-answer";

type Subject = GameId | StudyLine;

function ask(subject: Subject, sofar: Review | undefined): Promise<Review> {
  const known = sofar ? `?known=${sofar.steps.filter(Boolean).length}` : "";
  return typeof subject === "string"
    ? api(`games/${subject}/review${known}`)
    : api(`study/review${known}`, "POST", subject);
}

/** The review of a finished game or a line as it fills in. The server holds each answer until it has news. */
export function useReview(subject: Subject | undefined): Answer<Review> {
  const [answer, setAnswer] = useState<Answer<Review> & { subject?: Subject | undefined }>({});
  const { data, error }: Answer<Review> = answer.subject === subject ? answer : {};
  const signedIn = me.value !== null;
  useEffect(() => {
    if (!subject || !signedIn || error || data?.done) return undefined;
    let wanted = true;
    ask(subject, data).then(
      (data) => wanted && setAnswer({ subject, data }),
      (error: RequestError) => wanted && setAnswer({ subject, data, error }),
    );
    return () => {
      wanted = false;
    };
  }, [subject, signedIn, data, error, inLiveGame.value]);
  useLayoutEffect(() => setAnswer((last) => (isFinal(last.error) ? last : {})), [inLiveGame.value]);
  useRetry(error, () => setAnswer({ subject, data }));
  return { data, error };
}
