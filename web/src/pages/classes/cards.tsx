import { formatList } from "../../settings/formats";
import "../../styles/invite.css";
import "../../styles/sign-in-cards.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { accountTexts } from "../../account/texts";
import { cardPath } from "../../classes/passwords";
import { classTexts } from "../../classes/texts";
import { brand, siteIcon } from "../../club/brand";
import { Button } from "../../club/fields";
import { lobbyTexts } from "../../lobby/texts";
import type { Class, SignInCard, SignInCards } from "../../protocol";
import { isLoopback, shareableUrl } from "../../shell/links";
import { Rich } from "../../shell/rich";
import { markUnsaved } from "../../shell/use-leave-warning";
import { QrCode } from "../invite/share-link";

interface Props {
  cards: SignInCards;
  group: Class;
  onDone: () => void;
}

export function Cards({ cards: { pupils, skipped }, group, onDone }: Props): VNode {
  const [words, url] = [classTexts().cards, shareableUrl("")];
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus();
    scrollTo(0, 0);
  }, []);
  const any = pupils.length > 0;
  // The passwords are nowhere else.
  useLayoutEffect(() => {
    const waive = (): void => markUnsaved("cards", false);
    markUnsaved("cards", any);
    addEventListener("afterprint", waive);
    return () => {
      waive();
      removeEventListener("afterprint", waive);
    };
  }, [pupils]);
  return (
    <main class="column card-sheet">
      <div class="panel on-screen">
        <h1 ref={heading} tabIndex={-1}>
          {any ? words.title(pupils.length) : words.nobodyNew}
        </h1>
        {any && <p>{words.shownOnce}</p>}
        {skipped.length > 0 && <p class="warning fine">{words.skipped(formatList(skipped))}</p>}
        {any && isLoopback(url) && (
          <p class="warning fine">
            <Rich text={lobbyTexts().invite.loopback(new URL(url).port || "8080")} />
          </p>
        )}
        <div class="row">
          {any && (
            <Button look="primary" onClick={() => print()}>
              {words.print}
            </Button>
          )}
          <Button onClick={onDone}>{words.done}</Button>
        </div>
      </div>
      <div class="sign-in-cards">
        {pupils.map((card) => (
          <PupilCard key={card.id} card={card} group={group.name} />
        ))}
      </div>
    </main>
  );
}

function PupilCard({ card, group }: { card: SignInCard; group: string }): VNode {
  return (
    <article class="sign-in-card" aria-label={card.real_name}>
      <p class="issuer">
        <img src={siteIcon()} alt="" width="20" height="20" />
        <span>
          <bdi>{brand("name")}</bdi> · <bdi>{group}</bdi>
        </span>
      </p>
      <h2 dir="auto">{card.real_name}</h2>
      <dl>
        <dt>{accountTexts().entry.name}</dt>
        <dd>{card.name}</dd>
        <dt>{accountTexts().entry.password}</dt>
        <dd>{card.password}</dd>
      </dl>
      <QrCode text={shareableUrl(cardPath(card))} />
      <p class="address">
        {classTexts().cards.scanOrOpen}{" "}
        <strong>{shareableUrl("/class").replace("https://", "")}</strong>
      </p>
    </article>
  );
}
