import "../../styles/invite.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Form } from "../../account/form";
import { api } from "../../net/api";
import { write } from "../../net/polling";
import type { IssuedCode, Member } from "../../protocol";
import { Sheet } from "../../study/sheet";
import { ShareLink } from "../invite/share-link";
import { Tick } from "../tournaments/fields";
import { adminTexts } from "./texts";

export const ROLES = ["admin", "moderator", "teacher", "member"] as const;

export function MemberSheet({ member, onClose }: { member: Member; onClose: () => void }): VNode {
  const words = adminTexts().members;
  const [roles, setRoles] = useState(member.roles);
  const [issued, setIssued] = useState<IssuedCode | null>(null);
  const { id, name } = member.player;

  async function save(): Promise<undefined> {
    const changed = ROLES.filter((role) => roles[role] !== member.roles[role]);
    const body = Object.fromEntries(changed.map((role) => [role, roles[role]]));
    if (changed.length > 0) await write(`admin/members/${id}`, "PATCH", body);
    onClose();
  }
  async function issue(): Promise<undefined> {
    setIssued(await api<IssuedCode>(`admin/members/${id}/recovery-code`, "POST"));
  }
  return (
    <Sheet title={name} onClose={onClose}>
      {issued ? (
        <div class="handout">
          <p class="code">{issued.code}</p>
          <p class="muted fine">{words.codeMeans(name)}</p>
          <ShareLink path={issued.path} title={words.makeCode} />
        </div>
      ) : (
        <>
          <Form action={adminTexts().settings.save} onSubmit={save}>
            {ROLES.map((role) => (
              <Tick
                key={role}
                label={words.roles[role]}
                hint={words.hints[role]}
                checked={roles[role]}
                onChange={(on) => setRoles({ ...roles, [role]: on })}
              />
            ))}
            {member.roles.teacher && !roles.teacher && (
              <p class="warning fine">{words.classesPass}</p>
            )}
          </Form>
          <h3>{words.lockedOut}</h3>
          <Form action={words.makeCode} look="" onSubmit={issue} />
        </>
      )}
    </Sheet>
  );
}
