import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isCorrespondence } from "../../game/time";
import { describeClock, formatClock } from "../../game/words";
import type { Game } from "../../protocol";
import { t, withTexts } from "../../settings/language";
import { copyText, isLoopback, shareableUrl } from "../../shell/links";
import { notify } from "../../shell/notices";

export function Facts({ game }: { game: Game }): VNode {
  const words = t().game;
  const [sheet, setSheet] = useState<VNode | null>(null);
  function openExport(): void {
    withTexts(import("../../study/export-sheet")).then(
      ({ GameExport }) => setSheet(<GameExport game={game} onClose={() => setSheet(null)} />),
      () => notify(t().shell.unreachable),
    );
  }
  async function copyLink(): Promise<void> {
    const url = shareableUrl(`/game/${game.id}`);
    const copied = isLoopback(url) ? words.linkCopiedLocal : words.linkCopied;
    notify((await copyText(url)) ? copied : words.linkIs(url));
  }
  return (
    <>
      <span title={describeClock(game.clock)}>
        {game.ranked ? words.ranked : words[game.private ? "private" : "casual"]} ·{" "}
        {formatClock(game.clock).replaceAll(" ", "\u00a0")}
        {game.ranked && isCorrespondence(game.clock) && ` · ${t().correspondence.rating}`}
        {game.watchers > 0 && ` · ${words.watching(game.watchers)}`}
      </span>
      <button type="button" class="link" onClick={copyLink}>
        {words.copyLink}
      </button>
      <button type="button" class="link" onClick={openExport}>
        {t().actions.export}
      </button>
      {sheet}
    </>
  );
}
