import type { VNode } from "preact";
import { Field, Form } from "../../account/form";
import { accountTexts } from "../../account/texts";
import { Card } from "../../club/fields";
import { RequestError, refusal } from "../../net/api";
import { readAgain } from "../../net/polling";
import { me } from "../../net/session";
import { adminTexts } from "./texts";

/** Long enough for a browser to have asked where to save the file. */
const KEEP_FILE_MS = 300_000;

export function Backup(): VNode {
  const words = adminTexts().backup;
  async function download(field: (name: string) => string): Promise<string> {
    const file = await fetchBackup(field("password")).catch((error) => {
      throw error instanceof RequestError ? error : new RequestError();
    });
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
    readAgain();
    return words.done;
  }
  return (
    <Card title={words.title}>
      <p class="muted fine">{words.means}</p>
      <Form action={words.download} onSubmit={download}>
        <input hidden readOnly name="name" autocomplete="username" value={me.value?.name} />
        <Field
          label={accountTexts().account.currentPassword}
          name="password"
          autocomplete="current-password"
        />
      </Form>
    </Card>
  );
}

/** Not through `api`, which reads JSON and gives up sooner than a large site can be saved. */
async function fetchBackup(password: string): Promise<File> {
  const response = await fetch("/api/v1/admin/backup", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ password }),
  });
  if (!response.ok) throw await refusal(await response.json());
  const name = response.headers.get("content-disposition")?.match(/filename="?([^";]+)/)?.[1];
  return new File([await response.blob()], name ?? "hex-backup", {
    type: "application/octet-stream",
  });
}
