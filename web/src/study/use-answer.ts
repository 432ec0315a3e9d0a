import { useEffect, useMemo, useState } from "preact/hooks";
import { api, type RequestError } from "../net/api";
import { connection, inLiveGame, me } from "../net/session";
import type { Color, Connections, Evaluation, StudyPosition } from "../protocol";
import type { Situation } from "./tree";

const ANSWERS_KEPT = 400;
const RETRY_AFTER_MS = 4000;

interface Answers {
  evaluation: Evaluation;
  connections: Connections;
}

/** With neither field, it is on its way. */
export interface Answer<T> {
  data?: T | undefined;
  error?: RequestError | undefined;
}

export type Stones = Pick<Situation, "size" | "stones" | "turn">;

/**
 * What the engine says of a position, or nothing if there is none. One question is out at a time,
 * so stepping quickly through a game asks only about where one stops.
 */
export function useAnswer<Question extends keyof Answers>(
  question: Question,
  position: Stones | null,
): Answer<Answers[Question]> {
  const known = useMemo(() => new Map<string, Answer<Answers[Question]>>(), []);
  const [asking, setAsking] = useState(false);
  const [failure, setFailure] = useState<{ key: string; error: RequestError } | null>(null);
  const body = position && me.value && positionOf(position);
  // The start or the end of a live game changes every answer.
  const key = JSON.stringify([body, inLiveGame.value]);
  const { data, error = failure?.key === key ? failure.error : undefined } = known.get(key) ?? {};
  function keep(answer: Answer<Answers[Question]>): void {
    if (known.size >= ANSWERS_KEPT) known.clear();
    known.set(key, answer);
  }

  useEffect(() => {
    if (!body || data || error || asking) return;
    setAsking(true);
    api<Answers[Question]>(`study/${question}`, "POST", body)
      .then(
        (data) => keep({ data }),
        (error: RequestError) => (isFinal(error) ? keep({ error }) : setFailure({ key, error })),
      )
      .finally(() => setAsking(false));
  }, [key, asking, error]);
  useRetry(error, () => setFailure(null));
  return { data, error };
}

/** Whether asking again is of no use, because the engine would only fail again. */
export function isFinal(error: RequestError | undefined): boolean {
  return error?.code === "engine_failed";
}

/** Tries again after a while, and at once when the socket is back or a game of one's own ends. */
export function useRetry(error: RequestError | undefined, retry: () => void): void {
  useEffect(() => {
    if (!error || isFinal(error)) return undefined;
    const timer = setTimeout(retry, RETRY_AFTER_MS);
    const news = ["hello", "game_unlisted"];
    const unlisten = connection.listen(({ type }) => news.includes(type) && retry());
    return () => {
      clearTimeout(timer);
      unlisten();
    };
  }, [error]);
}

export function positionOf({ size, stones, turn }: Stones): StudyPosition {
  const of = (color: Color): string[] =>
    [...stones].flatMap(([cell, stone]) => (stone === color ? cell : [])).sort();
  return { size, black: of("black"), white: of("white"), to_move: turn };
}
