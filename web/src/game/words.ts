/** Games and players in the current language. */

import { opponentOf } from "../board/cells";
import type { Clock, Color, Game, Outcome, Player, Stakes } from "../protocol";
import { languageTag, t, translateLevel } from "../settings/language";
import { settings } from "../settings/settings";
import { isDeleted, type SeatedPlayer, toMove } from "./state";
import { type Fischer, formatTime, isCorrespondence } from "./time";

export interface Verdict {
  headline: string;
  detail: string;
}

/** A diamond has no top edge, so there the edges go by their colour. */
export function edgesOf(color: Color): string {
  return t()[settings.value.orientation === "diamond" ? "edgesByColor" : "edges"][color];
}

/** A result, as told to the player of `viewer` or to a spectator. */
export function describeOutcome({ winner, reason }: Outcome, viewer: Color | null): Verdict {
  const words = t().result;
  if (!winner || reason === "aborted") return { headline: words.aborted, detail: words.tooShort };
  const who = (color: Color): Color | null => (color === viewer ? null : color);
  return {
    headline: viewer && viewer !== winner ? words.lost : words.won(who(winner)),
    detail:
      reason === "connection"
        ? words.connection(who(winner), winner)
        : words[reason](who(opponentOf(winner))),
  };
}

/** Why a paused game waits. */
export function describePause(game: Game, viewer: Color | null): string {
  const words = t().status;
  if (game.paused === "other_game") return words.otherGame(viewer !== null, game.clock !== null);
  return game.paused === "database"
    ? words.databaseAway
    : words.clockWaits(toMove(game) ?? "black");
}

/** An open offer. By correspondence it does not depend on who is at the board. */
export function describeRematchOffer(game: Game, own: Color): string {
  const words = t().status;
  if (game.rematch_offer !== own) return words.wantsRematch;
  if (isCorrespondence(game.clock)) return words.offerWaits;
  return game.present[opponentOf(own)] ? words.rematchOffered : words.offeredToNobody;
}

export function nameOf(player: SeatedPlayer): string {
  if (player.strength) return t().game.matchMe;
  if (isDeleted(player)) return t().game.deletedPlayer;
  return (player.level && translateLevel(player.level)?.name) || player.name;
}

function minutesOf({ initial }: Fischer): number {
  return Math.round(initial / 0.6) / 100;
}

/** "5 min + 5 s", for lists. */
export function formatClock(clock: Clock | null): string {
  if (!clock) return t().game.noClock;
  if (isCorrespondence(clock)) return t().correspondence.daysAMove(clock.days);
  return t().clock.brief(minutesOf(clock), clock.increment);
}

/** "5 minutes each, plus 5 seconds per move". */
export function describeClock(clock: Clock | null): string {
  if (!clock) return t().game.noClock;
  if (isCorrespondence(clock)) return t().clock.perMove(formatClock(clock));
  return t().clock.full(minutesOf(clock), clock.increment);
}

/** Between ratings closer than this, no stake rounds to 0 by itself. */
const CLOSE_RATINGS = 500;

/** What a ranked game is worth. */
export function describeStake(stakes: Stakes, own: Color): string {
  const { win, short_win, loss } = stakes[own];
  const close = Math.abs(stakes.black.rating - stakes.white.rating) < CLOSE_RATINGS;
  if (close && (win === 0 || loss === 0)) return t().status.capped(win === 0);
  return t().status.stake(formatChange(win), formatChange(loss), short_win === win);
}

/** "2d 5h", rounded down, for a time that may be days. Under an hour it reads as a clock does. */
export function formatSpan(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 60) return formatTime(ms);
  return t().correspondence.span(
    Math.floor(minutes / 1440),
    Math.floor(minutes / 60) % 24,
    minutes % 60,
  );
}

/** A provisional rating ends in a question mark. */
export function formatRating({ rating, provisional }: Player): string {
  return rating === null ? "" : `${rating}${provisional ? "?" : ""}`;
}

export function formatChange(points: number): string {
  return points < 0 ? `−${-points}` : `+${points}`;
}

/** In the browser's own region, if that goes with the language on screen. */
export function formatDate(ms: number, timeStyle?: "short"): string {
  const tag = languageTag();
  const locale = navigator.language.startsWith(tag) ? navigator.language : tag;
  return new Date(ms).toLocaleString(locale, { dateStyle: "medium", timeStyle });
}
