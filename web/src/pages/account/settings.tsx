import type { ComponentChildren, VNode } from "preact";
import { useLocation } from "preact-iso";
import { Field, Form, NewPasswordField } from "../../account/form";
import { FreshCodes, freshCodes } from "../../account/recovery-codes";
import { plural } from "../../game/words";
import { cancelSeeks } from "../../lobby/seeks";
import { api } from "../../net/api";
import { usePolled } from "../../net/polling";
import { changeSession, me, site } from "../../net/session";
import type { AccountDetails, Player, RecoveryCodes } from "../../protocol";
import { Loading, useTitle } from "../../shell/page";
import { SignInPage } from "./entry";

type Fields = (name: string) => string;

const REFRESH_MS = 3000;

export function AccountPage(): VNode {
  if (!me.value) return <Loading what="your account" />;
  return me.value.kind === "account" ? <Settings player={me.value} /> : <SignInPage />;
}

function Settings({ player }: { player: Player }): VNode {
  useTitle("Account");
  const { route } = useLocation();
  const { data: details } = usePolled<AccountDetails>("me/account", REFRESH_MS);

  async function leave(path: string, body?: object): Promise<undefined> {
    await changeSession(() => api(path, "DELETE", body));
    cancelSeeks();
    route("/");
  }
  async function changePassword(field: Fields): Promise<string> {
    await api("me/password", "PUT", { password: field("password"), new_password: field("new") });
    return "Changed. Your other devices have been signed out.";
  }
  async function renewCodes(field: Fields): Promise<undefined> {
    const body = { password: field("password") };
    const { recovery_codes } = await api<RecoveryCodes>("me/recovery-codes", "POST", body);
    freshCodes.value = { player: player.id, codes: recovery_codes };
    scrollTo(0, 0);
  }
  async function setEmail(field: Fields): Promise<string> {
    const email = field("email").trim() || null;
    await api("me/email", "PUT", { password: field("password"), email });
    return email ? "Open the link that was just sent to confirm it." : "Your address is removed.";
  }

  // The hidden name tells a password manager which entry this is.
  const current = (
    <>
      <input hidden readOnly name="name" autocomplete="username" value={player.name} />
      <Field label="Current password" name="password" autocomplete="current-password" />
    </>
  );
  const address =
    details?.email && `${details.email}${details.email_verified ? "" : " (unconfirmed)"}`;
  return (
    <main class="narrow panel">
      <h1>Your account</h1>
      <FreshCodes />
      <div class="card row">
        <Form action="Sign out" look="" onSubmit={() => leave("sessions/current")} />
        <Form action="Sign out everywhere" look="" onSubmit={() => leave("sessions")} />
      </div>
      <Section title="Password">
        <Form action="Change password" onSubmit={changePassword}>
          {current}
          <NewPasswordField label="New password" name="new" />
        </Form>
      </Section>
      <Section
        title="Recovery codes"
        note={details && `${plural(details.recovery_codes_left, "code")} left`}
      >
        <Form action="Replace my codes" onSubmit={renewCodes}>
          {current}
        </Form>
      </Section>
      {(site.value?.mail || address) && (
        <Section title="Mail address" note={address || "None"}>
          <Form action="Save address" onSubmit={setEmail}>
            <Field
              label="Address"
              name="email"
              autocomplete="email"
              optional
              hint="Used only for reset links. Leave it empty to remove it."
            />
            {current}
          </Form>
        </Section>
      )}
      <Section title="Your data">
        <a class="button" href="/api/v1/me/export" download>
          Download my profile and games
        </a>
      </Section>
      <Section title="Delete account">
        <p class="fine">
          This cannot be undone. Your name, rating and history are erased, and games under way are
          resigned. Your opponents keep their games, without your name.
        </p>
        <Form
          action="Delete my account"
          look="danger"
          onSubmit={(field) => leave("me", { password: field("password") })}
        >
          {current}
        </Form>
      </Section>
    </main>
  );
}

interface SectionProps {
  title: string;
  note?: string | undefined;
  children: ComponentChildren;
}

function Section({ title, note, children }: SectionProps): VNode {
  return (
    <details class="card">
      <summary>
        <strong>{title}</strong> <span class="muted fine">{note}</span>
      </summary>
      <div class="panel">{children}</div>
    </details>
  );
}
