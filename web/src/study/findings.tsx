/** The engine's findings in words. */

import type { VNode } from "preact";
import type { Color, Connections } from "../protocol";
import { t } from "../settings/language";
import { edgeOf, percentOf } from "./overlays";
import { studyTexts } from "./texts";
import type { Answer } from "./use-answer";

export function describeChance(blackChance: number): string {
  const leader: Color = blackChance >= 0.5 ? "black" : "white";
  const percent = percentOf(leader, blackChance);
  return percent === 100
    ? studyTexts().study.proven(leader)
    : studyTexts().study.chance(leader, percent);
}

export function ChanceBar({ blackChance }: { blackChance: number | undefined }): VNode {
  return (
    <div class={blackChance === undefined ? "chance-bar waiting" : "chance-bar"} aria-hidden="true">
      <div style={{ width: `${100 * (blackChance ?? 0.5)}%` }} />
    </div>
  );
}

/** What the overlay means. It opens into a list, for those who cannot see it. */
export function ConnectionWords({ data, error }: Answer<Connections>): VNode {
  const words = studyTexts().study;
  if (!data) return <p class="why muted">{error?.message ?? words.thinking}</p>;
  const { links, decision } = data;
  let summary = links.length > 0 ? words.linksHold(links.length) : words.noLinks;
  if (decision?.key) summary = words.decidedBy(decision.winner, decision.key);
  else if (decision?.cells.length) summary = words.decided(decision.winner);
  else if (decision) summary = t().result.connection(decision.winner, decision.winner);
  if (links.length === 0) return <p class="why">{summary}</p>;
  return (
    <details class="why">
      <summary>{summary}</summary>
      <ul>
        {links.map((link) => {
          const edge = edgeOf(link);
          const [kind, to] = [words.kinds[link.kind], edge ? words.edgeNames[edge] : link.to];
          return (
            <li key={`${link.color}${link.cells}`}>
              {words.link(link.color, kind, link.from, to, link.cells.join(" "))}
            </li>
          );
        })}
      </ul>
    </details>
  );
}

interface ToggleProps {
  on: boolean;
  onChange: (on: boolean) => void;
  children: string;
}

export function Toggle({ on, onChange, children }: ToggleProps): VNode {
  return (
    <button type="button" class="button small" aria-pressed={on} onClick={() => onChange(!on)}>
      {children}
    </button>
  );
}
