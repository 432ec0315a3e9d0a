import { computed } from "@preact/signals";
import { connection, me } from "../net/session";
import { remembered } from "../settings/remembered";

/** Kept on the device, so that the home page has its shape before the server has answered. */
const visitor = remembered("visitor", { known: false });
const hadLessons = remembered("learn", { solved: [] }).peek().solved?.length > 0;

/** Whether the visitor has an account, or has finished a game or a lesson here. */
export const isReturning = computed(() => visitor.value.known || hadLessons);

function remember(): void {
  visitor.value = { known: true };
}

me.subscribe((player) => player?.kind === "account" && remember());
connection.listen(({ type }) => type === "game_unlisted" && remember());
