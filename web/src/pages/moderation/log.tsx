import type { VNode } from "preact";
import { formatDate } from "../../game/words";
import type { LogEntry } from "../../protocol";
import { describeEntry, moderationTexts } from "./words";

export function Log({ entries }: { entries: LogEntry[] }): VNode {
  const words = moderationTexts();
  const remark = (label: string, text: string): VNode | null =>
    text ? (
      <p>
        <span class="muted">{label}</span> <bdi>{text}</bdi>
      </p>
    ) : null;
  return (
    <>
      {entries.map((entry, index) => (
        <div key={index} class="fine">
          <p>
            <strong>{describeEntry(entry)}</strong>{" "}
            <span class="muted">{formatDate(entry.at_ms, "short")}</span>
          </p>
          {remark(words.told, entry.reason)}
          {remark(words.noted, entry.note)}
        </div>
      ))}
    </>
  );
}
