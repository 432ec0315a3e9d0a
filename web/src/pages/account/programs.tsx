/** The settings for programs: API tokens, and turning the account into a bot. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Field, Form } from "../../account/form";
import { playerTexts } from "../../community/player-texts";
import { formatDate } from "../../game/words";
import { api } from "../../net/api";
import { readAgain, usePolled } from "../../net/polling";
import type { ApiToken, NewToken } from "../../protocol";
import { notify } from "../../shell/notices";
import { Rich } from "../../shell/rich";

interface Props {
  /** The field for the current password. */
  current: VNode;
}

export function Tokens({ current }: Props): VNode {
  const words = playerTexts().programs;
  const { data: tokens } = usePolled<ApiToken[]>("me/tokens");
  const [fresh, setFresh] = useState<ApiToken | null>(null);

  async function create(field: (name: string) => string): Promise<undefined> {
    const body: NewToken = { label: field("label"), password: field("password") };
    setFresh(await api<ApiToken>("me/tokens", "POST", body));
    readAgain();
  }
  function revoke({ id }: ApiToken): void {
    if (id === fresh?.id) setFresh(null);
    api(`me/tokens/${id}`, "DELETE").then(readAgain, (error: Error) => notify(error.message));
  }

  return (
    <>
      <p class="fine">
        <Rich text={words.tokensMean} />
      </p>
      {tokens?.map((token) => (
        <p key={token.id} class="row spread">
          <span>
            <bdi>{token.label}</bdi> <span class="muted fine">{formatDate(token.used_at_ms)}</span>
          </span>
          <button type="button" class="button small" onClick={() => revoke(token)}>
            {words.revoke}
          </button>
        </p>
      ))}
      {fresh && (
        <label class="warning">
          {words.shownOnce}
          <input
            readOnly
            value={fresh.token}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </label>
      )}
      <Form action={words.create} onSubmit={create}>
        <Field label={words.label} name="label" autocomplete="off" />
        {current}
      </Form>
    </>
  );
}

export function BecomeBot({ current }: Props): VNode {
  const words = playerTexts().programs;
  return (
    <>
      <p class="fine">{words.botMeans}</p>
      <Form
        action={words.becomeBot}
        look="danger"
        onSubmit={(field) => api("me/bot", "PUT", { password: field("password") })}
      >
        {current}
      </Form>
    </>
  );
}
