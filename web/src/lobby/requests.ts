/** Requests that lead to a new page. One is in flight at a time, so a double click starts one game. */

import { signal } from "@preact/signals";
import { connection, requireConnection } from "../net/session";
import type { ClientMessage } from "../protocol";
import { explain, t } from "../settings/language";
import { notify } from "../shell/notices";
import { botOptions, type GameOptions } from "./options";

type Request = Extract<
  ClientMessage,
  { type: "play_bot" | "create_invite" | "accept_invite" | "challenge" | "seek" }
>;

export const inFlight = signal<Request | null>(null);
let sent = false;

/** It waits for a socket that is being opened, but never for a site that is down. */
export function request(message: Request): void {
  if (inFlight.value || !requireConnection()) return;
  inFlight.value = message;
  send(message);
}

/** Against the computer opponent that was chosen last. */
export function playBot(changes?: Partial<GameOptions>): void {
  const { adaptive, level, ...options } = { ...botOptions.value, ...changes };
  request({ type: "play_bot", ...options, ...(adaptive ? { adaptive } : { level }) });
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
    void explain(message).then(notify);
  } else if (message.type === "lost") {
    inFlight.value = null;
    notify(sent ? t().shell.unreachable : t().shell.notSent);
  } else if (["hello", "game_started", "invite_created"].includes(message.type)) {
    // A request that was cut off is not repeated. If it got through, it is in the player's lists.
    inFlight.value = null;
  }
});
