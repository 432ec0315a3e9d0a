import { RequestError, refusal } from "../net/api";
import type { AnalysisProgress, ApiError, StudyPosition } from "../protocol";

/** Reports a long search as it goes, until it ends or `signal` stops it. Rejects with a `RequestError`. */
export async function streamAnalysis(
  position: StudyPosition,
  signal: AbortSignal,
  onProgress: (progress: AnalysisProgress) => void,
): Promise<void> {
  try {
    const response = await fetch("/api/v1/study/analysis", {
      method: "POST",
      signal,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(position),
    });
    if (!response.ok) throw await refusal(await response.json());
    const [reader, decoder] = [response.body?.getReader(), new TextDecoder()];
    let unfinished = "";
    for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
      const lines = (unfinished + decoder.decode(part.value, { stream: true })).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines.filter(Boolean)) {
        const news: AnalysisProgress | ApiError = JSON.parse(line);
        if ("code" in news) throw await refusal(news);
        onProgress(news);
      }
    }
  } catch (error) {
    if (!signal.aborted) throw error instanceof RequestError ? error : new RequestError();
  }
}
