/** Keeps games in step with the server for as long as something on the page shows them. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Incoming } from "../net/connection";
import { connection } from "../net/session";
import type { ApiError, Cell, Color } from "../protocol";
import { explain } from "../settings/language";
import { notify } from "../shell/notices";
import { advance, choose, fromSnapshot, type GameState, settlePremove } from "./state";
import { now } from "./time";

const RESEND_EVERY_MS = 1500;

export class Feed {
  readonly state = signal<GameState | null>(null);
  /** Why the game cannot be shown. */
  readonly failure = signal<string | null>(null);
  private resend: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly id: string,
    readonly preview: boolean,
  ) {}

  /** A move shows at once, and is sent until the server has stored or refused it. */
  press(cell: Cell, color: Color): void {
    const state = this.state.peek();
    if (state) this.update(choose(state, cell, color));
  }

  cancelPremove(): void {
    const state = this.state.peek();
    if (state?.premove) this.state.value = { ...state, premove: null };
  }

  receive(message: Incoming): void {
    if (message.type === "hello" || message.type === "stale") {
      watch(this.id);
    } else if (message.type === "lost") {
      const state = this.state.peek();
      if (state) this.state.value = { ...state, outdated: true };
    } else if (message.type === "game") {
      if (message.game.id !== this.id) return;
      this.state.value = settlePremove(fromSnapshot(this.state.peek(), message.game, now()));
      this.sendPending();
    } else if (message.type === "error") {
      if (message.game === this.id) this.refused(message, message.request_id);
    } else if (message.type === "heartbeat" && !(this.id in message.games)) {
      // The last `watch` failed, as it does while the database is away.
      if (!this.failure.peek()) watch(this.id);
    } else if (!("game" in message) || message.game === this.id) {
      const state = this.state.peek();
      const next = state && advance(state, message, now());
      if (next === "gap") watch(this.id);
      else if (next) this.update(settlePremove(next));
    }
  }

  stop(): void {
    clearTimeout(this.resend);
  }

  private update(next: GameState): void {
    const before = this.state.peek();
    this.state.value = next;
    if (next.pending !== before?.pending) this.sendPending();
  }

  private sendPending(): void {
    this.stop();
    const state = this.state.peek();
    if (!state?.pending) return;
    const { seq, moves } = state.game;
    const move = { game: this.id, ply: moves.length, cell: state.pending, seq };
    connection.send({ type: "move", ...move, request_id: `move ${seq}` });
    this.resend = setTimeout(() => this.sendPending(), RESEND_EVERY_MS);
  }

  private refused(error: ApiError, request: string | number | undefined): void {
    const state = this.state.peek();
    if (error.code === "unavailable") return;
    if (request === "watch") {
      void explain(error).then((text) => {
        this.failure.value = text;
      });
    } else if (state?.pending && request === `move ${state.game.seq}`) {
      this.state.value = { ...state, pending: null, premove: null };
      void explain(error).then(notify);
      watch(this.id);
    }
  }
}

const feeds = new Set<Feed>();

/** A socket follows a game once, however many feeds show it: fully if any of them needs that. */
function watch(game: string): void {
  const showing = [...feeds].filter((feed) => feed.id === game);
  const preview = showing.every((feed) => feed.preview);
  const type = showing.length > 0 ? "watch" : "unwatch";
  connection.send({ type, game, preview, request_id: type });
}

/** A preview does not count as a watcher, nor as a player being at the board. */
export function useFeed(id: string, preview: boolean): Feed {
  const feed = useMemo(() => new Feed(id, preview), [id, preview]);
  useLayoutEffect(() => {
    const unlisten = connection.listen((message) => feed.receive(message));
    feeds.add(feed);
    watch(feed.id);
    return () => {
      unlisten();
      feed.stop();
      feeds.delete(feed);
      watch(feed.id);
    };
  }, [feed]);
  return feed;
}
