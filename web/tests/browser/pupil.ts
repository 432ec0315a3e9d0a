import { once } from "node:events";
import WebSocket from "ws";

/** What the QR code on a card holds, after the site's address. */
export function cardPath({ name, password }) {
  return `/class#${new URLSearchParams({ name, password })}`;
}

/** A pupil without a browser, who plays down column a as Black and column b as White. */
export async function connectPupil(site, { name, password }) {
  const body = JSON.stringify({ name, password });
  const json = { "content-type": "application/json" };
  const answer = await fetch(`${site.url}/api/v1/sessions`, {
    method: "POST",
    headers: json,
    body,
  });
  const { id } = await answer.json();
  const headers = { cookie: answer.headers.get("set-cookie").split(";")[0] };
  const socket = new WebSocket(`${site.url.replace("http", "ws")}/ws`, { headers });
  const send = (message) => socket.send(JSON.stringify(message));
  let side = -1;
  function play(game, ply) {
    // Two moves each show that a game is under way.
    if (ply % 2 !== side || ply >= 4) return;
    send({ type: "move", game, ply, cell: `${"ab"[side]}${Math.floor(ply / 2) + 1}` });
  }
  socket.on("message", (text) => {
    const message = JSON.parse(text);
    if (message.type === "moved") play(message.game, message.ply + 1);
    if (message.type !== "game") return;
    side = message.game.black.id === id ? 0 : 1;
    play(message.game.id, message.game.moves.length);
  });
  await once(socket, "message");
  return socket;
}
