import { formatDate } from "../../game/words";
import type { Health } from "../../protocol";
import { adminTexts } from "./texts";

/** With more of the bots' moves waiting than this, people notice. */
const LONG_QUEUE = 20;
const OLD_BACKUP_MS = 30 * 86_400_000;

export interface Finding {
  text: string;
  /** A `note` is about something that a site can do without. */
  tone: "good" | "note" | "bad";
}

export function describeHealth(health: Health, now: number): Finding[] {
  const words = adminTexts().health;
  const { nodes, unreachable_nodes: away, engine_queue: queue, last_backup_at_ms: backup } = health;
  const good = (text: string): Finding => ({ text, tone: "good" });
  const note = (text: string): Finding => ({ text, tone: "note" });
  const bad = (text: string): Finding => ({ text, tone: "bad" });
  function backedUp(): Finding {
    if (backup === null) return note(words.noBackup);
    const date = formatDate(backup);
    return now - backup > OLD_BACKUP_MS ? note(words.oldBackup(date)) : good(words.backup(date));
  }
  return [
    away > 0 ? bad(words.nodesAway(away, nodes)) : good(words.running(nodes)),
    queue > LONG_QUEUE ? bad(words.botsSlow(queue)) : good(words.botsQuick),
    backedUp(),
    health.https ? good(words.https) : note(words.noHttps),
    health.mail ? good(words.mail) : note(words.noMail),
  ];
}
