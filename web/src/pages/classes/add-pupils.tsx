import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Form } from "../../account/form";
import { addPupils } from "../../classes/passwords";
import { classTexts } from "../../classes/texts";
import { TextField } from "../../club/fields";
import type { RequestError } from "../../net/api";
import { DropCard, FilePicker } from "../../shell/file-picker";
import type { CardProps } from "./props";

export function AddPupils({ group, onCards }: CardProps): VNode {
  const words = classTexts().add;
  const [upload, setUpload] = useState<{ busy?: boolean; problem?: string }>({});

  async function add(list: Blob): Promise<undefined> {
    onCards(await addPupils(group.id, list).catch(explainRefusal));
  }
  function addFile(file: File): void {
    if (upload.busy) return;
    setUpload({ busy: true });
    add(file).catch((error: Error) => setUpload({ problem: error.message }));
  }
  return (
    <DropCard title={words.title} onFile={addFile}>
      <Form action={words.action} onSubmit={(field) => add(new Blob([field("names")]))}>
        <TextField
          label={words.names}
          name="names"
          rows={group.size > 0 ? 2 : 8}
          hint={words.hint}
          required
        />
      </Form>
      <div class="row">
        <FilePicker label={words.choose} onFile={addFile} />
        <span class="muted fine" role="status">
          {upload.busy ? words.working : words.orDrop}
        </span>
      </div>
      <p class="said failed" role="alert">
        {upload.problem}
      </p>
    </DropCard>
  );
}

function explainRefusal(error: RequestError): never {
  const causes: Record<string, string> = classTexts().add.causes;
  const text = error.code === "unreadable_list" && causes[String(error.params?.cause)];
  throw text ? new Error(text) : error;
}
