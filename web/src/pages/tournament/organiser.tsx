/** The organiser's tools for the whole event. Those for one game or one player are beside it. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isCorrespondence } from "../../game/time";
import { site } from "../../net/session";
import { t, translateLevel } from "../../settings/language";
import { ChangingControls } from "../../shell/hold";
import { isAllAtOnce, isOver, takesEntries } from "../../tournament/phase";
import { tournamentTexts } from "../../tournament/texts";
import { Select } from "../tournaments/fields";
import { ActionSheet } from "./action-sheet";
import { DetailsSheet } from "./details-sheet";
import { change, changeOrNotify, type View } from "./view";
import { WoodenBoards } from "./wooden-boards";

export function OrganiserTools(view: View): VNode | null {
  const { event, show } = view;
  const words = tournamentTexts().organiser;
  if (isOver(event)) return null;
  const [open, arena] = [event.state === "open", event.format === "arena"];
  const roundsRemain = arena || (event.round < (event.planned_rounds ?? 0) && !isAllAtOnce(event));
  const canHold = event.held || (open ? event.starts_at_ms !== null : roundsRemain);
  const hasBot = event.standings.some(({ player }) => player.level);
  const button = (text: string, onClick: () => void, look = ""): VNode => (
    <button key={text} type="button" class={`button ${look}`} onClick={onClick}>
      {text}
    </button>
  );
  const opening = (Sheet: (view: View) => VNode) => () => show((view) => <Sheet {...view} />);
  const hold = (): void => changeOrNotify(event, "PUT", "/hold", { held: !event.held });
  const holdText = open ? words.holdStart : arena ? words.holdArena : words.hold;
  return (
    <section class="card panel" aria-labelledby="organiser">
      <h2 id="organiser">{words.title}</h2>
      <ChangingControls class="event-buttons">
        {open && button(words.start, opening(StartSheet), "primary")}
        {event.next_round_at_ms !== null &&
          button(words.nextRound, () => changeOrNotify(event, "POST", "/start"), "primary")}
        {canHold && button(event.held ? words.release : holdText, hold)}
        {takesEntries(event) &&
          !isCorrespondence(event.clock) &&
          !hasBot &&
          button(words.addBot, opening(BotSheet))}
        {open && button(words.edit, opening(DetailsSheet))}
        {button(words.cancel, opening(CancelSheet))}
      </ChangingControls>
      <p class="muted fine">{open ? words.beforeStart : words.whileRunning}</p>
      <WoodenBoards {...view} />
    </section>
  );
}

function StartSheet(view: View): VNode {
  const [{ event }, texts] = [view, tournamentTexts()];
  const words = texts.organiser;
  return (
    <ActionSheet
      view={view}
      title={words.start}
      action={words.startWith(event.entrants)}
      run={() => change(event, "POST", "/start")}
    >
      <p>{takesEntries({ ...event, state: "running" }) ? words.staysOpen : words.closes}</p>
      {!view.you && <p class="warning">{words.notEntered}</p>}
    </ActionSheet>
  );
}

function BotSheet(view: View): VNode {
  const words = tournamentTexts().organiser;
  const [level, setLevel] = useState(3);
  const levels = site.value?.levels ?? [];
  const nameLevel = (level: number): string | undefined =>
    (translateLevel(level) ?? levels.find((other) => other.level === level))?.name;
  return (
    <ActionSheet
      view={view}
      title={words.addBot}
      action={words.add}
      run={() => change(view.event, "POST", "/bot", { level })}
    >
      <p>{words.botMeans}</p>
      <Select
        label={t().home.level}
        choices={levels.map(({ level }) => level)}
        value={level}
        describe={(level) => `${level} · ${nameLevel(level)}`}
        onChange={setLevel}
      />
    </ActionSheet>
  );
}

function CancelSheet(view: View): VNode {
  const [{ event }, words] = [view, tournamentTexts().organiser];
  return (
    <ActionSheet
      view={view}
      title={words.cancel}
      action={words.reallyCancel}
      look="danger"
      run={() => change(event, "DELETE", "")}
    >
      <p>{words.cancelMeans}</p>
      {event.weekly && event.state === "open" && <p>{words.endsSeries}</p>}
    </ActionSheet>
  );
}
