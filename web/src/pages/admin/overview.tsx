import type { VNode } from "preact";
import { Card } from "../../club/fields";
import { usePolled } from "../../net/polling";
import type { Advantage, Health, Overview } from "../../protocol";
import { t } from "../../settings/language";
import { Activity } from "./activity";
import { Backup } from "./backup";
import { describeHealth } from "./health";
import { adminTexts } from "./texts";

const REFRESH_MS = 30_000;

export function OverviewSection(): VNode {
  const { data, error } = usePolled<Overview>("admin/overview", REFRESH_MS);
  if (!data) return <p class="card muted">{error?.message ?? t().shell.loading}</p>;
  return (
    <>
      <Activity days={data.days} />
      <HealthCard health={data.health} />
      <Backup />
      <FirstMove {...data.advantage} />
    </>
  );
}

function HealthCard({ health }: { health: Health }): VNode {
  const words = adminTexts().health;
  return (
    <Card title={words.title}>
      <ul class="health">
        {describeHealth(health, Date.now()).map(({ text, tone }) => (
          <li key={text} class={tone}>
            {text}
          </li>
        ))}
      </ul>
      <p class="muted fine">
        {words.facts(health.version, (health.database_bytes / 1e6).toFixed(1))}
      </p>
    </Card>
  );
}

function FirstMove({ in_use, games, black_wins, fitted, margin }: Advantage): VNode {
  const words = adminTexts().advantage;
  return (
    <Card title={words.title}>
      <p>
        {games > 0 && words.record(black_wins, games)}{" "}
        {fitted === null ? words.tooFew : words.fitted(Math.round(fitted), Math.round(margin ?? 0))}
      </p>
      <p class="muted fine">{words.inUse(Math.round(in_use))}</p>
    </Card>
  );
}
