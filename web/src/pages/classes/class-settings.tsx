import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { resetPasswords } from "../../classes/passwords";
import { classTexts } from "../../classes/texts";
import { Button, Card, TextField, tellFailure } from "../../club/fields";
import { api } from "../../net/api";
import { write } from "../../net/polling";
import { ConfirmSheet } from "../../shell/confirm-sheet";
import { Tick } from "../tournaments/fields";
import type { CardProps } from "./props";

export function ClassSettings({ group, onCards }: CardProps): VNode {
  const [words, { route }] = [classTexts().settings, useLocation()];
  const [tool, setTool] = useState<"rename" | "reset" | "remove" | null>(null);
  const [path, close] = [`classes/${group.id}`, (): void => setTool(null)];
  return (
    <Card title={words.title}>
      <Tick
        label={words.open}
        hint={words.openMeans}
        checked={group.open}
        onChange={(open) => write(path, "PATCH", { open }).catch(tellFailure)}
      />
      <div class="row class-actions">
        <Button onClick={() => setTool("rename")}>{words.rename}</Button>
        {group.size > 0 && <Button onClick={() => setTool("reset")}>{words.reset}</Button>}
        <Button onClick={() => setTool("remove")}>{words.remove}</Button>
      </div>
      {tool === "rename" && (
        <ConfirmSheet
          title={words.rename}
          action={words.save}
          run={(field) => write(path, "PATCH", { name: field("name") })}
          onClose={close}
        >
          <TextField
            label={classTexts().className}
            name="name"
            most={60}
            initial={group.name}
            required
          />
        </ConfirmSheet>
      )}
      {tool === "reset" && (
        <ConfirmSheet
          title={words.reset}
          action={words.reallyReset}
          run={() => resetPasswords(group.id, group.pupils).then(onCards)}
          onClose={close}
        >
          <p>{words.resetMeans}</p>
        </ConfirmSheet>
      )}
      {tool === "remove" && (
        <ConfirmSheet
          title={words.remove}
          action={words.reallyRemove}
          look="danger"
          run={() => api(path, "DELETE").then(() => route("/classes", true))}
          onClose={close}
        >
          <p>{words.removeMeans(group.name, group.size)}</p>
        </ConfirmSheet>
      )}
    </Card>
  );
}
