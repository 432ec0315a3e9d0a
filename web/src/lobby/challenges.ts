/** The open challenges to this player. The server sends them again after each `hello`. */

import { signal } from "@preact/signals";
import { connection } from "../net/session";
import type { Invite } from "../protocol";
import { t } from "../settings/language";
import { notify } from "../shell/notices";
import { playSound } from "../shell/sound";

export const challenges = signal<Invite[]>([]);
const told = new Set<string>();

function remove(code: string): void {
  challenges.value = challenges.value.filter((invite) => invite.code !== code);
}

connection.listen((message) => {
  switch (message.type) {
    case "hello":
      challenges.value = [];
      break;
    case "challenged": {
      const { invite } = message;
      remove(invite.code);
      challenges.value = [...challenges.value, invite];
      if (told.has(invite.code)) break;
      told.add(invite.code);
      setTimeout(() => remove(invite.code), invite.expires_in_ms);
      notify(`${invite.inviter.name} ${t().friends.challengesYou}`);
      playSound("arrival");
      break;
    }
    case "invite_accepted":
    case "invite_cancelled":
    case "invite_declined":
      remove(message.code);
  }
});
