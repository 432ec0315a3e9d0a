import type { VNode } from "preact";
import { Form } from "../../account/form";
import { TextField } from "../../club/fields";
import type { RecordInfo } from "../../protocol";
import { t } from "../../settings/language";
import { Sheet } from "../../study/sheet";
import { analysisTexts } from "./texts";

interface Props {
  info: RecordInfo;
  onChange: (info: RecordInfo) => void;
  onClose: () => void;
}

export function PlayersSheet({ info, onChange, onClose }: Props): VNode {
  const words = analysisTexts().notes;
  async function apply(field: (name: string) => string): Promise<undefined> {
    const text = (name: string): string | null => field(name).trim() || null;
    const players = { black: text("black"), white: text("white") };
    onChange({ ...info, players, event: text("event"), date: text("date") });
    onClose();
  }
  return (
    <Sheet title={words.players} onClose={onClose}>
      <Form action={words.apply} onSubmit={apply}>
        <TextField
          name="black"
          label={t().colors.black}
          most={100}
          initial={info.players.black ?? ""}
        />
        <TextField
          name="white"
          label={t().colors.white}
          most={100}
          initial={info.players.white ?? ""}
        />
        <TextField name="event" label={words.event} most={100} initial={info.event ?? ""} />
        <TextField name="date" label={words.date} most={100} initial={info.date ?? ""} />
      </Form>
    </Sheet>
  );
}
