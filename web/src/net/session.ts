/** What the server has told this tab about the site and its player. */

import { computed, signal } from "@preact/signals";
import { isLive } from "../game/state";
import type { Game, InboxItem, Invite, LobbyCounts, Player, Roles, Site } from "../protocol";
import { t } from "../settings/language";
import { databaseAway, notify } from "../shell/notices";
import { api } from "./api";
import { Connection } from "./connection";
import { withSessionLock } from "./sign-in";

export const connection = new Connection();
export const me = signal<Player | null>(null);
export const site = signal<Site | null>(null);
/** Null until the server names any. */
export const roles = signal<Roles | null>(null);
/** `hello` comes before the roles, and a pupil's is the one kind of account with no rating. */
export const isPupil = computed(
  () => roles.value?.pupil ?? (me.value?.kind === "account" && me.value.rating === null),
);
/** For a moderator, how many players have open reports about them. */
export const waitingReports = signal(0);
export const counts = signal<LobbyCounts | null>(null);
/** The player's unfinished games and open invites, oldest first. */
export const myGames = signal<Game[]>([]);
export const myInvites = signal<Invite[]>([]);
/** While it is true, the engine refuses to help. */
export const inLiveGame = computed(() => myGames.value.some(isLive));
/** Whose session was ended from elsewhere, and the game to go back to, until someone signs in. */
export const signedOut = signal<{ player: Player; game: string | undefined } | null>(null);
/** The ruling that ended this tab's session. It outlasts that session, until someone signs in. */
export const ban = signal<InboxItem | null>(null);

/** Whether this tab has asked for the session that the next `hello` brings. */
let changing = false;

/** For what would otherwise be lost in silence. False, and says so, while the site is out of reach. */
export function requireConnection(): boolean {
  const state = connection.state.peek();
  const away = state === "reconnecting" || state === "cookies_blocked";
  if (away) notify(state === "reconnecting" ? t().shell.notSent : t().shell.connection[state]);
  return !away;
}

/** Runs a request that signs in or out, and then connects as whoever that makes us. */
export function changeSession<T>(request: () => Promise<T>): Promise<T> {
  return withSessionLock(async () => {
    const answer = await request();
    changing = true;
    connection.restart();
    return answer;
  });
}

let latestRefresh = 0;

export async function refreshMine(): Promise<void> {
  const refresh = ++latestRefresh;
  try {
    const [games, invites] = await Promise.all([
      api<Game[]>("me/games"),
      api<Invite[]>("me/invites"),
    ]);
    if (refresh !== latestRefresh) return;
    myGames.value = games;
    myInvites.value = invites;
  } catch {
    // The lists stay as they were until the next change or the next `hello`.
  }
}

/** A session that has ended is replaced by a new guest's, whether or not a socket was open to hear of it. */
function greet(player: Player): void {
  const before = me.peek();
  if (changing || player.kind !== "guest") {
    signedOut.value = null;
    ban.value = null;
  } else if (before && before.id !== player.id) {
    // A ban leaves no game to go back to, and its ruling says more than this toast would.
    const games = ban.peek() ? [] : myGames.peek();
    const game = (games.find(isLive) ?? games.at(-1))?.id;
    // A guest has no way to sign in again.
    if (before.kind !== "guest") signedOut.value = { player: before, game };
    if (!ban.peek()) notify(t().entry.signedOut);
  }
  if (before?.id !== player.id) {
    roles.value = null;
    waitingReports.value = 0;
  }
  changing = false;
  me.value = player;
}

function update(player: Player): void {
  if (me.peek()?.id !== player.id) return;
  me.value = player;
  signedOut.value = null;
  ban.value = null;
}

connection.listen((message) => {
  switch (message.type) {
    case "hello":
      greet(message.player);
      site.value = message.site;
      void refreshMine();
      break;
    case "site":
      site.value = message.site;
      break;
    case "roles":
      roles.value = message.roles;
      if (!message.roles.moderator && !message.roles.admin) waitingReports.value = 0;
      break;
    case "reports":
      waitingReports.value = message.waiting;
      break;
    case "registered":
      // The socket tells of a sign-up before the tab that asked for it has the account's cookie.
      void withSessionLock(async () => update(message.player));
      break;
    case "renamed":
      update(message.player);
      break;
    case "inbox":
      if (message.item?.kind === "ruling" && message.item.action === "ban")
        ban.value = message.item;
      break;
    case "lobby":
      counts.value = message;
      databaseAway.value = message.database_away;
      break;
    case "game_unlisted":
      myGames.value = myGames.value.filter((game) => game.id !== message.game);
      void refreshMine();
      break;
    case "game_listed":
    case "turn":
    case "invite_declined":
    case "invite_created":
    case "invite_cancelled":
      void refreshMine();
      break;
  }
});
