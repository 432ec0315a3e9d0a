import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { Form } from "../../account/form";
import { classTexts } from "../../classes/texts";
import { Card } from "../../club/fields";
import { formatClock } from "../../game/words";
import { QUICK_MATCH } from "../../lobby/seeks";
import { write } from "../../net/polling";
import type { Class, ClassGames, ClassRound } from "../../protocol";
import { t } from "../../settings/language";
import { remembered } from "../../settings/remembered";
import { Select } from "../tournaments/fields";

const round = remembered<ClassRound>("class-round", { clock: null });

export function Play({ group }: { group: Class }): VNode {
  const words = classTexts().play;
  return (
    <Card title={words.title}>
      <p class="muted fine">{words.pairMeans}</p>
      <PairForm id={group.id} />
      <div class="row class-actions">
        <a class="button" href={`/classes/${group.id}/boards`}>
          {words.watch}
        </a>
        <a class="button" href={`/tournaments/new?class=${group.id}`}>
          {words.tournament}
        </a>
      </div>
    </Card>
  );
}

export function PairForm({ id }: { id: string }): VNode {
  const [words, { route }] = [classTexts().play, useLocation()];
  async function pair(): Promise<undefined> {
    const { games } = await write<ClassGames>(`classes/${id}/pairings`, "POST", round.value);
    if (games.length === 0) throw new Error(words.nobodyFree);
    route(`/classes/${id}/boards`);
  }
  // The clock is outside the form, which resets its fields.
  return (
    <div class="pair-form">
      <Select
        label={t().home.clock}
        choices={[null, ...QUICK_MATCH]}
        value={round.value.clock}
        describe={formatClock}
        onChange={(clock) => {
          round.value = { clock };
        }}
      />
      <Form action={words.pair} onSubmit={pair} />
    </div>
  );
}
