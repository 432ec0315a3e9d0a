import type { VNode } from "preact";
import { classTexts } from "../../classes/texts";
import { Card } from "../../club/fields";
import type { ClassTournament } from "../../protocol";
import { t } from "../../settings/language";

export function Events({ events }: { events: ClassTournament[] }): VNode | null {
  if (events.length === 0) return null;
  return (
    <Card title={t().shell.nav.tournaments}>
      <ul class="rows">
        {events.map(({ id, name, is_over }) => (
          <li key={id}>
            <bdi>{name}</bdi>
            <a class={is_over ? "button small" : "button small primary"} href={`/tournament/${id}`}>
              {is_over ? classTexts().results : classTexts().goTo}
            </a>
          </li>
        ))}
      </ul>
    </Card>
  );
}
