import type { VNode } from "preact";
import { DeadEnd } from "../../shell/page";
import { tournamentTexts } from "../../tournament/texts";

export function NotFound({ message }: { message: string }): VNode {
  const words = tournamentTexts();
  const list = (
    <a class="button primary" href="/tournaments">
      {words.seeAll}
    </a>
  );
  return (
    <DeadEnd title={words.notFound} action={list}>
      {message}
    </DeadEnd>
  );
}
