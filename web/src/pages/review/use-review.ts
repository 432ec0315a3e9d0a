import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { api, type RequestError } from "../../net/api";
import { inLiveGame, me } from "../../net/session";
import type { Review } from "../../protocol";
import { type Answer, isFinal, useRetry } from "../../study/use-answer";

/** A finished game's review as it fills in. The server holds each answer until it has news. */
export function useReview(game: string): Answer<Review> {
  const [{ data, error }, setAnswer] = useState<Answer<Review>>({});
  const signedIn = me.value !== null;
  useEffect(() => {
    if (!signedIn || error || data?.done) return undefined;
    let wanted = true;
    const known = data ? `?known=${data.steps.filter(Boolean).length}` : "";
    api<Review>(`games/${game}/review${known}`).then(
      (data) => wanted && setAnswer({ data }),
      (error: RequestError) => wanted && setAnswer({ data, error }),
    );
    return () => {
      wanted = false;
    };
  }, [signedIn, data, error, inLiveGame.value]);
  useLayoutEffect(() => setAnswer((last) => (isFinal(last.error) ? last : {})), [inLiveGame.value]);
  useRetry(error, () => setAnswer({ data }));
  return { data, error };
}
