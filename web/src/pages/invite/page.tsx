import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { opponentOf } from "../../board/cells";
import { PlayerName } from "../../game/player-name";
import { lobbyTexts } from "../../lobby/texts";
import { formatSeconds } from "../../settings/formats";
import { t } from "../../settings/language";
import { Rich } from "../../shell/rich";
import { StartDiagram } from "./start-diagram";
import "../../styles/invite.css";
import { isCorrespondence } from "../../game/time";
import { describeClock, formatSpan } from "../../game/words";
import { inFlight, request } from "../../lobby/requests";
import { usePolled } from "../../net/polling";
import { connection, me, site } from "../../net/session";
import type { Color, Invite } from "../../protocol";
import { DeadEnd, Loading, useTitle } from "../../shell/page";
import { ExampleGame } from "../rules/diagram";
import { ShareLink } from "./share-link";

const REFRESH_MS = 2000;
const HOUR_MS = 3_600_000;

export function InvitePage({ code }: { code: string }): VNode {
  return <InviteView key={code} code={code} />;
}

function InviteView({ code }: { code: string }): VNode {
  const { data: invite, error } = usePolled<Invite>(
    `invites/${encodeURIComponent(code)}`,
    REFRESH_MS,
  );
  const { route } = useLocation();
  const words = lobbyTexts().invite;
  // Once the seat is taken, the link leads to the game: its players play and others watch.
  useEffect(() => {
    if (invite?.game) route(`/game/${invite.game}`, true);
  }, [invite?.game, route]);

  if (error?.code === "unknown_invite") {
    return <DeadEnd title={words.notFound}>{error.message}</DeadEnd>;
  }
  if (invite?.state === "cancelled") {
    return <DeadEnd title={words.cancelled}>{words.leadsNowhere}</DeadEnd>;
  }
  if (invite?.state === "expired") {
    return <DeadEnd title={words.expired}>{words.nobodyCame}</DeadEnd>;
  }
  if (invite?.state === "declined") {
    return <DeadEnd title={lobbyTexts().friends.declined}>{words.leadsNowhere}</DeadEnd>;
  }
  if (!invite || invite.game || !me.value) return <Loading problem={error?.message} />;
  return invite.inviter.id === me.value.id ? (
    <Sent invite={invite} />
  ) : (
    <Received invite={invite} />
  );
}

function Sent({ invite }: { invite: Invite }): VNode {
  const words = lobbyTexts().invite;
  const title = invite.target
    ? lobbyTexts().friends.challengeSent(invite.target.name)
    : words.title;
  useTitle(title);
  return (
    <main class="narrow card centred">
      {" "}
      <h1>{title}</h1>
      <Terms invite={invite} color={invite.color === "random" ? null : invite.color} />
      {!invite.target && <ShareLink path={`/invite/${invite.code}`} />}
      <p>
        <span class="pulse" /> {invite.target ? lobbyTexts().friends.awaitingAnswer : words.waiting}
      </p>
      <p class="muted fine">
        {invite.target
          ? lobbyTexts().friends.expiresIn(formatSpan(invite.expires_in_ms))
          : words.lasts(formatLifetime(invite.expires_in_ms))}
      </p>
      <button
        type="button"
        class="button small"
        disabled={connection.state.value !== "open"}
        onClick={() => connection.send({ type: "cancel_invite", code: invite.code })}
      >
        {words.cancel}
      </button>
    </main>
  );
}

function Received({ invite }: { invite: Invite }): VNode {
  const words = lobbyTexts().invite;
  useTitle(words.invited);
  return (
    <main class="narrow card centred">
      <h1>
        <PlayerName player={invite.inviter} />{" "}
        {invite.target ? t().friends.challengesYou : words.invitesYou}
      </h1>
      <Terms invite={invite} color={invite.color === "random" ? null : opponentOf(invite.color)} />
      <button
        type="button"
        class="button primary large"
        disabled={inFlight.value !== null}
        onClick={() => request({ type: "accept_invite", code: invite.code })}
      >
        {words.accept}
      </button>
      {invite.target ? (
        <button
          type="button"
          class="button"
          disabled={connection.state.value !== "open"}
          onClick={() => connection.send({ type: "decline_invite", code: invite.code })}
        >
          {t().actions.decline}
        </button>
      ) : (
        <>
          <p class="muted fine">
            <Rich
              text={
                site.value?.access === "open" && !invite.ranked
                  ? words.newToHex
                  : words.needsAccount
              }
            />
          </p>
          {!invite.position && <ExampleGame />}
        </>
      )}
    </main>
  );
}

function Terms({ invite, color }: { invite: Invite; color: Color | null }): VNode {
  return (
    <>
      {invite.ranked && (
        <p class="chip">{lobbyTexts().invite.ranked(isCorrespondence(invite.clock))}</p>
      )}
      <p class="muted">
        {describeClock(invite.clock)} ·{" "}
        {color
          ? lobbyTexts().invite.youPlay(color)
          : lobbyTexts().invite[invite.ranked ? "colorsGiven" : "coinToss"]}
        {invite.private && ` · ${t().game.private}`}
      </p>
      {invite.position && <StartDiagram position={invite.position} />}
    </>
  );
}

function formatLifetime(ms: number): string {
  const hours = Math.ceil(ms / HOUR_MS);
  return formatSeconds(3600 * (hours > 24 ? 24 * Math.round(hours / 24) : hours));
}
