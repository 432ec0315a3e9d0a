import type { VNode } from "preact";
import { Card } from "../../club/fields";
import { formatDate, nameOf } from "../../game/words";
import { usePolled } from "../../net/polling";
import type { AdminLogEntry } from "../../protocol";
import { t } from "../../settings/language";
import { adminTexts } from "./texts";

export function LogSection(): VNode {
  const words = adminTexts().log;
  const { data, error } = usePolled<AdminLogEntry[]>("admin/log");
  return (
    <Card title={words.title}>
      {!data && <p class="muted">{error?.message ?? t().shell.loading}</p>}
      <ul class="rows">
        {data?.map((entry, index) => (
          <li key={index}>
            <div>
              <p>{describe(entry)}</p>
              <p class="muted fine">
                <bdi>{entry.admin ? nameOf(entry.admin) : words.operator}</bdi> ·{" "}
                {formatDate(entry.at_ms, "short")}
              </p>
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function describe({ action, subject, detail }: AdminLogEntry): string {
  const { log, settings, members, sections } = adminTexts();
  const labels: Record<string, string> = {
    ...settings.fields,
    ...members.roles,
    access: sections.access,
  };
  const what = action.includes("announce")
    ? detail
    : detail
        .split(" ")
        .map((name) => labels[name] ?? name)
        .join(log.comma);
  const actions: Record<string, string | ((what: string, whom: string) => string)> = log.actions;
  const text = actions[action] ?? `${action} ${detail}`;
  return typeof text === "string"
    ? text
    : text(what, subject ? nameOf(subject) : t().game.deletedPlayer);
}
