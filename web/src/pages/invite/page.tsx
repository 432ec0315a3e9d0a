import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { opponentOf } from "../../board/cells";
import { PlayerName } from "../../game/player-name";
import { formatClock } from "../../game/time";
import { COLOR_NAME, EDGES, plural } from "../../game/words";
import { inFlight, request } from "../../lobby/requests";
import { usePolled } from "../../net/polling";
import { connection, me } from "../../net/session";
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
  // Once the seat is taken, the link leads to the game: its players play and others watch.
  useEffect(() => {
    if (invite?.game) route(`/game/${invite.game}`, true);
  }, [invite?.game, route]);

  if (error?.code === "unknown_invite") {
    return <DeadEnd title="Invite not found">{error.message}</DeadEnd>;
  }
  if (invite?.state === "cancelled") {
    return <DeadEnd title="Invite cancelled">This link no longer leads to a game.</DeadEnd>;
  }
  if (invite?.state === "expired") {
    return <DeadEnd title="Invite expired">Nobody accepted it within a week.</DeadEnd>;
  }
  if (!invite || invite.game || !me.value) return <Loading what="the invite" />;
  return invite.inviter.id === me.value.id ? (
    <Sent invite={invite} />
  ) : (
    <Received invite={invite} />
  );
}

function Sent({ invite }: { invite: Invite }): VNode {
  useTitle("Invite a friend");
  const hours = Math.ceil(invite.expires_in_ms / HOUR_MS);
  const left = hours > 24 ? plural(Math.round(hours / 24), "day") : plural(hours, "hour");
  return (
    <main class="narrow card centred">
      <h1>Invite a friend</h1>
      <Terms invite={invite} color={invite.color === "random" ? null : invite.color} />
      <ShareLink path={`/invite/${invite.code}`} />
      <p>
        <span class="pulse" /> Waiting for your friend
      </p>
      <p class="muted fine">
        You can close this page. The link works for {left}, and no clock runs until you are back.
      </p>
      <button
        type="button"
        class="button small"
        disabled={connection.state.value !== "open"}
        onClick={() => connection.send({ type: "cancel_invite", code: invite.code })}
      >
        Cancel invite
      </button>
    </main>
  );
}

function Received({ invite }: { invite: Invite }): VNode {
  useTitle("You are invited");
  return (
    <main class="narrow card centred">
      <h1>
        <PlayerName player={invite.inviter} /> invites you to play Hex
      </h1>
      <Terms invite={invite} color={invite.color === "random" ? null : opponentOf(invite.color)} />
      <button
        type="button"
        class="button primary large"
        disabled={inFlight.value !== null}
        onClick={() => request({ type: "accept_invite", code: invite.code })}
      >
        Accept and play
      </button>
      <p class="muted fine">
        No account needed. New to Hex? <a href="/learn">Learn it in a minute</a>.
      </p>
      <ExampleGame />
    </main>
  );
}

function Terms({ invite, color }: { invite: Invite; color: Color | null }): VNode {
  return (
    <p class="muted">
      {formatClock(invite.clock)} ·{" "}
      {color ? `You play ${COLOR_NAME[color]}, joining ${EDGES[color]}` : "Colours by coin toss"}
    </p>
  );
}
