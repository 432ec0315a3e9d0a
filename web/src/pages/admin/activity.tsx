import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Card } from "../../club/fields";
import type { ActiveDay } from "../../protocol";
import { languageTag } from "../../settings/language";
import { adminTexts } from "./texts";

const MEASURES = ["games", "bot_games", "players", "sign_ups"] as const;

/** The server's days are by UTC. */
function formatDay(day: ActiveDay | undefined): string {
  const style = { day: "numeric", month: "short", timeZone: "UTC" } as const;
  return day ? new Date(day.at_ms).toLocaleDateString(languageTag(), style) : "";
}

/** One bar for each day. */
export function Activity({ days }: { days: ActiveDay[] }): VNode {
  const words = adminTexts().activity;
  const [measure, setMeasure] = useState<(typeof MEASURES)[number]>("games");
  const values = days.map((day) => day[measure]);
  const peak = Math.max(...values);
  const summary =
    peak > 0 ? words.peak(peak, formatDay(days[values.lastIndexOf(peak)])) : words.nothing;
  return (
    <Card title={words.title(days.length)}>
      <div class="measures">
        {MEASURES.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === measure}
            onClick={() => setMeasure(name)}
          >
            <strong>
              {days.reduce(
                (sum, day) => (name === "players" ? Math.max(sum, day[name]) : sum + day[name]),
                0,
              )}
            </strong>{" "}
            {words.measures[name]}
          </button>
        ))}
      </div>
      <figure class="activity">
        <svg
          viewBox={`0 0 ${days.length} ${peak || 1}`}
          preserveAspectRatio="none"
          role="img"
          aria-label={summary}
        >
          {days.map((day, index) => (
            <rect
              key={day.at_ms}
              x={index + 0.1}
              y={peak - day[measure]}
              width="0.8"
              height={day[measure]}
            >
              <title>{`${formatDay(day)}: ${day[measure]}`}</title>
            </rect>
          ))}
        </svg>
        <figcaption class="row spread muted fine">
          <span>{formatDay(days[0])}</span>
          <span>{summary}</span>
          <span>{formatDay(days.at(-1))}</span>
        </figcaption>
      </figure>
    </Card>
  );
}
