import { connection } from "../net/session";
import { rememberedInTab } from "../settings/remembered";

/**
 * New codes. The server shows them once, and a ranked game may begin the next moment, so this tab
 * keeps them, through reloads too, until they are put away or their owner signs out.
 */
export const freshCodes = rememberedInTab<{ player: string; codes: string[] }>("fresh-codes");
connection.listen((message) => {
  if (message.type === "hello" && message.player.id !== freshCodes.peek()?.player)
    freshCodes.value = null;
});
