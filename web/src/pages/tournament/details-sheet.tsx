import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isCorrespondence } from "../../game/time";
import { formatClock } from "../../game/words";
import type { Clock, TournamentDetails } from "../../protocol";
import { toLocalField } from "../../tournament/draft";
import { tournamentTexts } from "../../tournament/texts";
import { CORRESPONDENCE } from "../home/option-fields";
import { explainRefusal, LIVE, NameField, Start } from "../tournaments/details";
import { Select } from "../tournaments/fields";
import { ActionSheet } from "./action-sheet";
import { change, type View } from "./view";

export function DetailsSheet(view: View): VNode {
  const [{ event }, words] = [view, tournamentTexts()];
  const [name, setName] = useState(event.name);
  const [clock, setClock] = useState(event.clock);
  const [start, setStart] = useState(
    event.starts_at_ms === null ? null : toLocalField(new Date(event.starts_at_ms)),
  );
  const usual: readonly Clock[] = isCorrespondence(event.clock) ? CORRESPONDENCE : LIVE;
  const isUsual = usual.map(formatClock).includes(formatClock(event.clock));
  const details: TournamentDetails = {
    name,
    clock,
    starts_at_ms: start === null ? null : new Date(start).getTime(),
  };
  return (
    <ActionSheet
      view={view}
      title={words.organiser.edit}
      action={words.organiser.save}
      run={() => change(event, "PUT", "/details", details).catch(explainRefusal)}
    >
      <NameField name={name} onChange={setName} />
      <Select<Clock>
        label={words.form.fields.clock}
        choices={isUsual ? usual : [event.clock, ...usual]}
        value={clock}
        describe={formatClock}
        onChange={setClock}
      />
      <Start start={start} onChange={setStart} />
    </ActionSheet>
  );
}
