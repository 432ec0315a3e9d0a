/** Takes this tab to the games that it asked for, even if the socket that asked has since died. */

import { useLayoutEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { wayIn } from "../club/access";
import { botOf, isLive } from "../game/state";
import { isCorrespondence } from "../game/time";
import { api } from "../net/api";
import { connection, myGames } from "../net/session";
import type { Game, Invite } from "../protocol";
import { explain, t } from "../settings/language";
import { isProjector } from "../shell/links";
import { notify } from "../shell/notices";
import { playSound } from "../shell/sound";
import { seeking } from "./seeks";

/** The invites made in this tab. */
const invites = new Set<string>();
/** The games that the server has already named to this tab. */
let known = new Set<string>();
/** The games that this tab, or another, has been taken to. */
const claimed = new Set<string>();

/** A game with this many stones is past both first moves, even if its first stone was drawn. */
const UNDER_WAY = 3;

export function useArrivals(): void {
  const { route } = useLocation();
  useLayoutEffect(() => {
    function arrive(id: string, withPerson: boolean): void {
      const path = location.pathname;
      if (withPerson) {
        playSound("arrival");
        seeking.value = null;
        const left = myGames.peek().find((game) => botOf(game) && path === `/game/${game.id}`);
        if (left) notify(left.clock ? t().game.botWaits : t().game.botKept);
      }
      // A spent invite leads to its game, so going back to it would come straight here again.
      route(`/game/${id}`, path.startsWith("/invite/") || path === `/game/${id}`);
    }

    /** `game_started` went nowhere. Was it meant for this tab? */
    async function claim(id: string): Promise<void> {
      const wasSeeking = seeking.peek() !== null;
      if (wasSeeking ? isLive(await api<Game>(`games/${id}`)) : await isFromOwnInvite(id)) {
        arrive(id, true);
      }
    }

    // No tab asks for a tournament's game, and a player who does not come to it forfeits.
    const unsubscribe = myGames.subscribe((games) => {
      for (const { id, in_tournament, clock, moves } of games) {
        if (!in_tournament || isCorrespondence(clock) || claimed.has(id)) continue;
        claimed.add(id);
        const path = location.pathname;
        if (moves.length < UNDER_WAY && path !== `/game/${id}` && !isProjector(path))
          arrive(id, true);
      }
    });

    const unlisten = connection.listen((message) => {
      const unclaimed: string[] = [];
      if (message.type === "hello") {
        unclaimed.push(...message.games.filter((id) => !known.has(id)));
        known = new Set(message.games);
      } else if (message.type === "game_listed") {
        known.add(message.game);
        if (message.unclaimed) unclaimed.push(message.game);
        // A game that the server has read back after a fault is listed twice, and the later word holds.
        claimed[message.unclaimed ? "delete" : "add"](message.game);
      } else if (message.type === "game_started") {
        if (!isCorrespondence(message.clock) || awaitsGame())
          arrive(message.game, !message.opponent.level && !isCorrespondence(message.clock));
        else connection.send({ type: "unwatch", game: message.game });
      } else if (message.type === "turn") {
        if (message.yours && location.pathname !== `/game/${message.game}`)
          notify(t().correspondence.turnAgainst(message.opponent.name));
      } else if (message.type === "invite_created" && location.pathname !== "/correspondence") {
        invites.add(message.code);
        route(`/invite/${message.code}`);
      } else if (message.type === "error" && message.request_id === undefined) {
        void explain(message).then(notify);
      } else if (message.type === "error" && /^(lobby|seek)$/.test(`${message.request_id}`)) {
        const path = wayIn(message.code);
        if (path) route(path);
      }
      // If this fails, the header still leads to the game.
      for (const id of unclaimed) claim(id).catch(() => undefined);
    });
    return () => {
      unsubscribe();
      unlisten();
    };
  }, [route]);
}

/** A correspondence game must not take a player away from something else. */
function awaitsGame(): boolean {
  const path = location.pathname;
  const playing = myGames.peek().some(({ id }) => path === `/game/${id}`);
  return !playing && /^\/(invite\/|correspondence|game\/)/.test(path);
}

async function isFromOwnInvite(game: string): Promise<boolean> {
  for (const code of invites) {
    const invite = await api<Invite>(`invites/${code}`);
    if (invite.state !== "open") invites.delete(code);
    if (invite.game === game) return !isCorrespondence(invite.clock);
  }
  return false;
}
