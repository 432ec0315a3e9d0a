/** What a player can do about another: watch, challenge, follow and block. */

import "../styles/friends.css";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { inviteOptions } from "../lobby/options";
import { inFlight, request } from "../lobby/requests";
import { canPlayRanked, inviteTerms } from "../lobby/terms";
import { lobbyTexts } from "../lobby/texts";
import { me } from "../net/session";
import { OptionFields } from "../pages/home/option-fields";
import type { Contact, Relation } from "../protocol";
import { t } from "../settings/language";
import { notify } from "../shell/notices";
import { Sheet } from "../study/sheet";
import { relate } from "./relate";

export function Presence({ contact: { online, playing } }: { contact: Contact }): VNode {
  const words = lobbyTexts().friends;
  const state = online && playing ? words.playing : words[online ? "online" : "offline"];
  return <span class={online ? "presence online" : "presence"}>{state}</span>;
}

/** In a list, blocking is left to the profile. */
export function ContactActions({ contact, brief }: { contact: Contact; brief?: boolean }): VNode {
  const [words, { route }, { relation, playing }] = [lobbyTexts().friends, useLocation(), contact];
  const [challenging, setChallenging] = useState(false);
  const isGuest = me.value?.kind === "guest";

  function button(text: string, act: () => void, open = !isGuest, look = ""): VNode {
    return (
      <button
        type="button"
        class={`button small ${look}`}
        onClick={() => (open ? act() : route("/register"))}
      >
        {text}
      </button>
    );
  }
  const become = (next: Relation | null) => (): void => {
    relate(contact, next).catch((error: Error) => notify(error.message));
  };

  if (relation === "blocked") return button(words.unblock, become(null));
  return (
    <div class="row">
      {playing && (
        <a class="button small" href={`/game/${playing}`}>
          {t().shell.nav.watch}
        </a>
      )}
      {button(
        words.challenge,
        () => setChallenging(true),
        !isGuest || contact.kind === "bot",
        "primary",
      )}
      {button(
        relation ? words.unfollow : words.follow,
        become(relation ? null : "following"),
        !isGuest,
        "follow",
      )}
      {!brief && button(words.block, become("blocked"))}
      {challenging && (
        <ChallengeSheet
          name={contact.name}
          rated={canPlayRanked(contact)}
          onClose={() => setChallenging(false)}
        />
      )}
    </div>
  );
}

interface ChallengeProps {
  name: string;
  /** Whether that player can play ranked games. */
  rated?: boolean;
  onClose: () => void;
}

export function ChallengeSheet({ name, rated, onClose }: ChallengeProps): VNode {
  const ranked = useSignal(false);
  return (
    <Sheet title={lobbyTexts().friends.challengeWhom(name)} onClose={onClose}>
      <form
        class="form"
        onSubmit={(event) => {
          event.preventDefault();
          request({
            type: "challenge",
            player: name,
            ...inviteTerms(inviteOptions.value, ranked.value),
          });
          onClose();
        }}
      >
        <OptionFields
          options={inviteOptions}
          ranked={rated && canPlayRanked(me.value) ? ranked : undefined}
        />
        <button type="submit" class="button primary" disabled={inFlight.value !== null}>
          {lobbyTexts().friends.send}
        </button>
      </form>
    </Sheet>
  );
}
