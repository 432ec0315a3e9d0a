/**
 * A program that knows the site only through `api.ts`, which `tests/browser/openapi.spec.ts` generates
 * beside a copy of this file. It uses each value as what it really is, so a wrong type does not compile.
 */

import { ok } from "@oazapfts/runtime";
import * as api from "./api.js";

/** One player's socket. */
export interface Socket {
  send(text: string): void;
  next(): Promise<string>;
}

export interface Report {
  winner: "black" | "white" | null | undefined;
  moves: string;
  path: string;
  listed: boolean;
}

type Received<Type> = Extract<api.ServerMessage, { type: Type }>;

class Guest {
  constructor(
    readonly options: { headers: { cookie: string } },
    private readonly socket: Socket,
  ) {}

  send(message: api.ClientMessage): void {
    this.socket.send(JSON.stringify(message));
  }

  async receive<Type extends api.ServerMessage["type"]>(type: Type): Promise<Received<Type>> {
    for (;;) {
      const message: api.ServerMessage = JSON.parse(await this.socket.next());
      if (message.type === "error") throw new Error(`${message.code}: ${message.message}`);
      if (message.type === type) return message as Received<Type>;
    }
  }
}

export async function playWholeGame(
  site: string,
  connect: (cookie: string) => Socket,
  cells: string[],
): Promise<Report> {
  api.defaults.baseUrl = site;
  async function join(): Promise<Guest> {
    const cookie = (await api.postGuests()).headers.get("set-cookie")?.split(";")[0] ?? "";
    const guest = new Guest({ headers: { cookie } }, connect(cookie));
    await guest.receive("hello");
    return guest;
  }
  const [black, white] = [await join(), await join()];

  black.send({ type: "create_invite", color: "black", clock: { initial: 600, increment: 10 } });
  const invite = await ok(api.getInvitesCode((await black.receive("invite_created")).code));
  white.send({ type: "accept_invite", code: invite.code });
  const game: string = (await white.receive("game_started")).game;
  black.send({ type: "watch", game });
  await Promise.all([black.receive("game"), white.receive("game")]);

  for (const [ply, cell] of cells.entries()) {
    (ply % 2 === 0 ? black : white).send({ type: "move", game, ply, cell });
    const played: string = (await white.receive("moved")).cell;
    if (played !== cell) throw new Error(`${cell} was played as ${played}`);
  }
  const { result } = await white.receive("game_over");

  const stored = await ok(api.getGamesId(game));
  const history = await ok(api.getMeHistory({}, black.options));
  const spell = (line: string[]): string => line.join(" ");
  return {
    winner: result.winner,
    moves: spell(stored.moves),
    path: spell(stored.winning_path ?? []),
    listed: history.games.some(({ id }) => id.startsWith(game)),
  };
}
