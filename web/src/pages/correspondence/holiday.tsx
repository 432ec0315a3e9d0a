import "../../styles/holiday.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatDate } from "../../game/words";
import { lobbyTexts } from "../../lobby/texts";
import { usePolled, write } from "../../net/polling";
import { me, refreshMine } from "../../net/session";
import type { Holiday, HolidayChange } from "../../protocol";
import { t } from "../../settings/language";
import { hold } from "../../shell/hold";
import { notify } from "../../shell/notices";
import { Rich } from "../../shell/rich";

const REFRESH_MS = 60_000;

export function HolidayCard(): VNode {
  if (me.value?.kind !== "guest") return <OwnHoliday />;
  return (
    <p class="muted fine">
      <Rich text={lobbyTexts().holiday.signUp} />
    </p>
  );
}

function OwnHoliday(): VNode | null {
  const words = lobbyTexts().holiday;
  const { data } = usePolled<Holiday>("me/holiday", REFRESH_MS);
  const [chosen, setChosen] = useState(1);
  const [busy, setBusy] = useState(false);
  if (!data) return null;
  const { ends_at_ms: end, days_left: left } = data;
  const days = end === null ? Math.min(chosen, left) : 0;

  async function submit(form: HTMLFormElement): Promise<void> {
    setBusy(true);
    await write("me/holiday", "PUT", { days } satisfies HolidayChange).then(
      refreshMine,
      (error: Error) => notify(error.message),
    );
    setBusy(false);
    // A double click would otherwise start a holiday and end it, which costs a day.
    hold(form);
  }

  return (
    <section class="card people holiday" aria-labelledby="holiday">
      <div class="row spread">
        <h2 id="holiday">{words.title}</h2>
        <span class="muted fine">{words.left(left)}</span>
      </div>
      <p class="muted fine">{words.means}</p>
      {(end !== null || left > 0) && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            if (!busy) void submit(event.currentTarget);
          }}
        >
          {end === null ? (
            <select
              aria-label={words.length}
              value={days}
              onChange={({ currentTarget }) => setChosen(Number(currentTarget.value))}
            >
              {Array.from({ length: left }, (_, index) => index + 1).map((length) => (
                <option key={length} value={length}>
                  {t().correspondence.daysAMove(length)}
                </option>
              ))}
            </select>
          ) : (
            <p role="status">
              <strong>{words.until(formatDate(end, "short"))}</strong>{" "}
              <span class="muted fine">{words.givenBack}</span>
            </p>
          )}
          <button type="submit" class="button" aria-busy={busy}>
            {end === null ? words.start : words.end}
          </button>
        </form>
      )}
    </section>
  );
}
