/** The first card of an event's page: what is happening, and what that means for the reader. */

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { wayIn } from "../../club/access";
import type { RequestError } from "../../net/api";
import { isPupil, me } from "../../net/session";
import type { OwnEntry } from "../../protocol";
import { announce } from "../../shell/announcer";
import { ChangingControls } from "../../shell/hold";
import { notify } from "../../shell/notices";
import type { Received } from "../../tournament/feed";
import { isAllAtOnce, isOver, situationOf, takesEntries } from "../../tournament/phase";
import { tournamentTexts } from "../../tournament/texts";
import { useServerTime } from "../../tournament/use-server-time";
import { describePhase, describeSituation } from "../../tournament/words";
import { ActionSheet } from "./action-sheet";
import { change, changeOrNotify, type View } from "./view";

export function StatusCard(view: View): VNode {
  const [{ event, you }, words] = [view, tournamentTexts()];
  return (
    <section class="card event-status" aria-label={words.status}>
      <PhaseLines event={event} at={view.at} />
      {you && event.state !== "cancelled" && <OwnLines {...view} you={you} />}
      {!you && event.state === "running" && (
        <p class="muted fine">{words.entry.late[event.format]}</p>
      )}
      <ChangingControls class="event-buttons">
        {you ? <EntrantButtons {...view} you={you} /> : <JoinButton {...view} />}
      </ChangingControls>
      {event.successor && (
        <a class="fine" href={`/tournament/${event.successor}`}>
          {words.successor}
        </a>
      )}
    </section>
  );
}

export function PhaseLines(received: Received): VNode {
  const { headline, detail, countdown } = describePhase(received.event, useServerTime(received));
  return (
    <div class="phase">
      <h2>
        {headline} {countdown && <span role="timer">{countdown}</span>}
      </h2>
      {detail && <p class="muted">{detail}</p>}
    </div>
  );
}

function OwnLines({ event, you }: View & { you: OwnEntry }): VNode {
  const words = tournamentTexts();
  const playsAll = isAllAtOnce(event) && situationOf(event, you) === "play";
  const text = playsAll ? words.allAtOnce : describeSituation(event, you);
  useEffect(() => announce(text), [text]);
  const needsAttention = situationOf(event, you) in words.alerts;
  const opening = you.pairing?.decided_by === null && you.pairing.opening;
  return (
    <div class={needsAttention ? "own-entry warning" : "own-entry"}>
      <p>
        {text} {opening && words.opening(opening)}
      </p>
      {you.player.kind === "guest" && !isOver(event) && (
        <p class="fine">{words.entry.guestName(you.player.name)}</p>
      )}
      {event.state === "running" && event.format !== "knockout" && (
        <p class="fine">
          <strong>
            {words.placeOf(you.place, event.entrants)} · {words.points(you.points)}
          </strong>
          {you.on_streak && ` · ${words.streakMeans}`}
        </p>
      )}
    </div>
  );
}

function JoinButton({ event }: View): VNode | null {
  const words = tournamentTexts().entry;
  const { route } = useLocation();
  if (!takesEntries(event) || (isPupil.value && (event.public || event.ranked))) return null;
  if (me.value?.kind === "guest" && !event.guests) {
    return (
      <a class="button primary" href={`/register?tournament=${event.id}`}>
        {words.signUp}
      </a>
    );
  }
  function join(): void {
    change(event, "POST", "/entries").catch((error: RequestError) => {
      const path = wayIn(error.code);
      notify(error.message);
      if (path) route(path);
    });
  }
  return (
    <>
      <button type="button" class="button primary" onClick={join}>
        {words.join}
      </button>
      {me.value?.kind === "guest" && (
        <a class="button" href={`/sign-in?tournament=${event.id}`}>
          {words.signIn}
        </a>
      )}
    </>
  );
}

function EntrantButtons({ event, you, show }: View & { you: OwnEntry }): VNode | null {
  const [words, situation] = [tournamentTexts().entry, situationOf(event, you)];
  if (isOver(event) || situation === "removed" || situation === "knocked_out") return null;
  const running = event.state === "running";
  const pauses = running && event.format === "arena";
  function leave(): void {
    if (running && !pauses) show((view) => <WithdrawSheet {...view} />);
    else changeOrNotify(event, "DELETE", "/entries");
  }
  const comeBack = (): void => changeOrNotify(event, "POST", "/entries");
  return (
    <>
      {situation === "play" && (
        <a
          class="button primary"
          href={isAllAtOnce(event) ? "/correspondence" : `/game/${you.pairing?.game}`}
        >
          {isAllAtOnce(event) ? words.playAll : words.play}
        </a>
      )}
      {you.status === "active" ? (
        <button type="button" class="button" onClick={leave}>
          {pauses ? words.pause : words.withdraw}
        </button>
      ) : (
        <button type="button" class="button primary" onClick={comeBack}>
          {words.comeBack}
        </button>
      )}
    </>
  );
}

function WithdrawSheet(view: View): VNode {
  const words = tournamentTexts().entry;
  return (
    <ActionSheet
      view={view}
      title={words.withdraw}
      action={words.reallyWithdraw}
      look="danger"
      run={() => change(view.event, "DELETE", "/entries")}
    >
      <p>{view.event.format === "swiss" ? words.withdrawUnpaired : words.withdrawForfeits}</p>
    </ActionSheet>
  );
}
