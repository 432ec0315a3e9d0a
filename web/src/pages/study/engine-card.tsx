/** What the engine says of the position on the board, and the switches for what is drawn on it. */

import type { VNode } from "preact";
import type { Connections, Evaluation } from "../../protocol";
import { languageTag } from "../../settings/language";
import { remembered } from "../../settings/remembered";
import { ChanceBar, ConnectionWords, describeChance, Toggle } from "../../study/findings";
import { heatMap, type Layer, stack, webOf } from "../../study/overlays";
import { studyTexts } from "../../study/texts";
import type { Situation } from "../../study/tree";
import { type Answer, useAnswer } from "../../study/use-answer";
import { type LongSearch, useLongSearch } from "../../study/use-long-search";
import { analysisTexts } from "./texts";

const shown = remembered("study", { engine: true, connections: false, numbers: false });

interface Findings {
  evaluation: Answer<Evaluation>;
  search: LongSearch;
  connections: Answer<Connections>;
  layer: Layer;
}

export function useFindings(now: Situation): Findings {
  const quick = useAnswer("evaluation", shown.value.engine ? now : null);
  const search = useLongSearch(shown.value.engine ? now : null);
  const connections = useAnswer("connections", shown.value.connections ? now : null);
  const evaluation: Answer<Evaluation> = search.data ? { data: search.data } : quick;
  const numbers = Object.fromEntries([...now.numbers].map(([cell, move]) => [cell, `${move}`]));
  const layer = stack(
    connections.data && webOf(connections.data),
    evaluation.data && !connections.data?.decision && heatMap(evaluation.data, now.turn),
    shown.value.numbers && { labels: numbers },
  );
  return { evaluation, search, connections, layer };
}

export function EngineCard({ findings }: { findings: Findings }): VNode {
  const [words, { evaluation, connections }] = [studyTexts().study, findings];
  return (
    <section class="card findings" aria-label={words.shown.engine}>
      <div class="toggles">
        {(["engine", "connections", "numbers"] as const).map((name) => (
          <Toggle
            key={name}
            on={shown.value[name]}
            onChange={(on) => {
              shown.value = { ...shown.value, [name]: on };
            }}
          >
            {words.shown[name]}
          </Toggle>
        ))}
      </div>
      {shown.value.engine && <EngineWords {...findings} />}
      {shown.value.connections && !(connections.error && evaluation.error) && (
        <ConnectionWords {...connections} />
      )}
    </section>
  );
}

function EngineWords({ evaluation: { data, error }, search }: Findings): VNode {
  if (error) return <p class="warning fine">{error.message}</p>;
  const words = analysisTexts().search;
  const isProven = data?.black_chance === 0 || data?.black_chance === 1;
  return (
    <>
      <div class="depth">
        <ChanceBar blackChance={data?.black_chance} />
        {search.running && <span class="pulse" />}
        {search.data && (
          <span class="muted">
            {words.positions(search.data.nodes.toLocaleString(languageTag()))}
          </span>
        )}
        <button
          type="button"
          class="link"
          disabled={!search.running && (!data || isProven)}
          onClick={search.toggle}
        >
          {search.running ? words.stop : words.start}
        </button>
      </div>
      <p class="evaluation">
        <strong>{data ? describeChance(data.black_chance) : studyTexts().study.thinking}</strong>
        <span class="muted">{data?.line.join(" ")}</span>
      </p>
      {search.error && (
        <p class="warning fine" role="alert">
          {search.error.message}
        </p>
      )}
    </>
  );
}
