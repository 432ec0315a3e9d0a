import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { RequestError } from "../net/api";
import { inLiveGame } from "../net/session";
import type { AnalysisProgress } from "../protocol";
import { streamAnalysis } from "./analysis-stream";
import { type Answer, positionOf, type Stones } from "./use-answer";

export interface LongSearch extends Answer<AnalysisProgress> {
  running: boolean;
  toggle(): void;
}

/** A search that runs when asked, and stops when the position changes. Each position keeps its deepest. */
export function useLongSearch(position: Stones | null): LongSearch {
  const deepest = useMemo(() => new Map<string, AnalysisProgress>(), []);
  const [state, setState] = useState<{ key?: string; running?: boolean; error?: RequestError }>({});
  const body = position && positionOf(position);
  const key = JSON.stringify([body, inLiveGame.value]);
  const { running = false, error } = state.key === key ? state : {};

  useLayoutEffect(() => setState({}), [key]);
  useLayoutEffect(() => {
    if (!running || !body) return undefined;
    const request = new AbortController();
    function report(news: typeof state): void {
      if (!request.signal.aborted) setState({ key, ...news });
    }
    streamAnalysis(body, request.signal, (progress) => {
      const isDeeper = progress.nodes >= (deepest.get(key)?.nodes ?? 0);
      if (isDeeper || [0, 1].includes(progress.black_chance)) deepest.set(key, progress);
      report({ running });
    }).then(
      () => report({}),
      (error: RequestError) => report({ error }),
    );
    return () => request.abort();
  }, [key, running]);

  return {
    data: deepest.get(key),
    error,
    running,
    toggle: () => setState({ key, running: !running }),
  };
}
