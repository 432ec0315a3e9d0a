/** What the server has told this tab about the site and its player. */

import { signal } from "@preact/signals";
import type { Game, Invite, LobbyCounts, Player, Site } from "../protocol";
import { databaseAway } from "../shell/notices";
import { api } from "./api";
import { Connection } from "./connection";
import { withSessionLock } from "./sign-in";

export const connection = new Connection();
export const me = signal<Player | null>(null);
export const site = signal<Site | null>(null);
export const counts = signal<LobbyCounts | null>(null);
/** The player's unfinished games and open invites, oldest first. */
export const myGames = signal<Game[]>([]);
export const myInvites = signal<Invite[]>([]);

/** Runs a request that signs in or out, and then connects as whoever that makes us. */
export function changeSession<T>(request: () => Promise<T>): Promise<T> {
  return withSessionLock(async () => {
    const answer = await request();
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

connection.listen((message) => {
  switch (message.type) {
    case "hello":
      me.value = message.player;
      site.value = message.site;
      void refreshMine();
      break;
    case "registered":
    case "renamed":
      me.value = message.player;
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
