import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../club/fields";
import { SignInFirst } from "../../club/sign-in-first";
import { api, type RequestError } from "../../net/api";
import { connection, me, roles } from "../../net/session";
import { t } from "../../settings/language";
import { rememberedInTab } from "../../settings/remembered";
import { notify } from "../../shell/notices";
import { DeadEnd, Loading } from "../../shell/page";
import { adminTexts } from "./texts";

/** The code in the first admin's link waits here while its opener signs up. */
export const claimCode = rememberedInTab<string>("claim-code");

function forget(): void {
  claimCode.value = null;
}

export function Claim({ code }: { code: string }): VNode {
  const words = adminTexts().claim;
  const [error, setError] = useState<RequestError>();
  const player = connection.state.value === "open" ? me.value : null;
  const account = player?.kind === "guest" ? undefined : player?.id;
  useEffect(() => {
    if (!account) return;
    api("admin/claim", "POST", { code }).then(() => {
      notify(words.done);
      forget();
    }, setError);
  }, [account]);
  // An admin who opens their spent link again has come for their page.
  const isAdmin = roles.value?.admin;
  useEffect(() => {
    if (isAdmin) forget();
  }, [isAdmin]);

  if (player && !account)
    return (
      <SignInFirst title={words.title} orSignUp>
        {words.accountFirst}
      </SignInFirst>
    );
  if (!error) return <Loading />;
  return (
    <DeadEnd title={words.title} action={<Button onClick={forget}>{t().shell.close}</Button>}>
      {error.code === "wrong_code" ? words.spent : error.message}
    </DeadEnd>
  );
}
