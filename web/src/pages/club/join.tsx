import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { Field, Form } from "../../account/form";
import { FreshCodes } from "../../account/recovery-codes";
import { isOwnPath, useLinkSecret } from "../../club/secret";
import { SignInFirst } from "../../club/sign-in-first";
import { clubTexts } from "../../club/texts";
import { api, type RequestError } from "../../net/api";
import { me, roles, site } from "../../net/session";
import { rememberedInTab } from "../../settings/remembered";
import { notify } from "../../shell/notices";
import { DeadEnd, Loading, useTitle } from "../../shell/page";

/** The code from a link waits here while its opener signs up. */
const linkCode = rememberedInTab<string>("join-code");

export function JoinPage(): VNode {
  const { query, route } = useLocation();
  const [club, words] = [site.value, clubTexts().join];
  const title = words.title(club?.name ?? "");
  useTitle(words.action);
  useLinkSecret((code) => {
    linkCode.value = code;
  });
  async function join(field: (name: string) => string): Promise<undefined> {
    await api("me/membership", "POST", { code: field("code") }).catch((error: RequestError) => {
      throw error.code === "wrong_code" ? new Error(words.wrongCode) : error;
    });
    linkCode.value = null;
    notify(words.joined);
    route(query.back && isOwnPath(query.back) ? query.back : "/", true);
  }

  if (!club || !me.value) return <Loading />;
  if (club.access !== "members") return <DeadEnd title={title}>{words.noCodeNeeded}</DeadEnd>;
  if (me.value.kind === "guest")
    return (
      <SignInFirst title={title} orSignUp>
        {words.accountFirst}
      </SignInFirst>
    );
  if (Object.values(roles.value ?? {}).includes(true))
    return <DeadEnd title={title}>{words.joined}</DeadEnd>;
  return (
    <main class="narrow panel">
      <div class="card panel">
        <h1>{title}</h1>
        <Form action={words.action} onSubmit={join}>
          <Field
            label={words.code}
            name="code"
            autocomplete="off"
            initial={linkCode.value ?? undefined}
            hint={words.ask(club.contact)}
          />
        </Form>
      </div>
      <FreshCodes />
    </main>
  );
}
