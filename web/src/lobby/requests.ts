/** Requests that lead to a new page. One is in flight at a time, so a double click starts one game. */

import { signal } from "@preact/signals";
import { connection } from "../net/session";
import type { ClientMessage } from "../protocol";
import { explain } from "../settings/language";
import { notify } from "../shell/notices";

type Request = Extract<
  ClientMessage,
  { type: "play_bot" | "create_invite" | "accept_invite" | "challenge" | "seek" }
>;

export const inFlight = signal<Request | null>(null);
let sent = false;

/** If the socket is not open yet, the request goes as soon as it is. */
export function request(message: Request): void {
  if (inFlight.value) return;
  inFlight.value = message;
  send(message);
}

/** As Black, against the gentlest bot, with no clock. */
export function playFirstGame(): void {
  request({ type: "play_bot", level: 1, color: "black", clock: null });
}

function send(message: Request): void {
  sent = connection.state.value === "open";
  connection.send({ ...message, request_id: "lobby" });
}

connection.listen((message) => {
  if (!inFlight.value) return;
  if (message.type === "hello" && !sent) {
    send(inFlight.value);
  } else if (message.type === "error" && message.request_id === "lobby") {
    inFlight.value = null;
    notify(explain(message));
  } else if (["hello", "game_started", "invite_created"].includes(message.type)) {
    // A request that was cut off is not repeated. If it got through, it is in the player's lists.
    inFlight.value = null;
  }
});
