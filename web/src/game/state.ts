/** What the client knows of one game, as pure functions of the server's messages. */

import { colorAtPly } from "../board/cells";
import type { Cell, Color, Game, Player, ServerMessage } from "../protocol";
import { elapsed, isCorrespondence, lowTimeMs, type Moment } from "./time";

export interface GameState {
  game: Game;
  /** When the clocks in `game` were read. */
  clocksAt: Moment;
  /** When its countdowns were read. */
  statusAt: Moment;
  /** The player's own move: already on the board, but not yet acknowledged. */
  pending: Cell | null;
  /** A move chosen ahead. It is played at this ply or not at all. */
  premove: { cell: Cell; ply: number } | null;
  hint: Cell | null;
  /** Whether the connection has been lost since the last snapshot. */
  outdated: boolean;
}

/** A fresh snapshot. A pending move and a hint outlive it only if no stone has come or gone. */
export function fromSnapshot(before: GameState | null, game: Game, at: Moment): GameState {
  const events = game.seq - (before?.game.seq ?? 0);
  const moves = game.moves.length - (before?.game.moves.length ?? 0);
  // One event that leaves the board as it is can only be a gift of time or talk of a takeback.
  const kept = moves === 0 && events <= 1 && !game.result ? before : null;
  // Each move adds one to `seq`, so any other event in between may have been a takeback or the end.
  const onlyMoves = before && (kept || events === moves);
  return {
    game,
    clocksAt: at,
    statusAt: at,
    pending: kept?.pending ?? null,
    premove: onlyMoves ? before.premove : null,
    hint: kept?.hint ?? null,
    outdated: false,
  };
}

/** The state after a message about this game, or "gap" if an event was missed. */
export function advance(state: GameState, message: ServerMessage, at: Moment): GameState | "gap" {
  const { game } = state;
  switch (message.type) {
    case "moved":
    case "game_over": {
      if (message.seq <= game.seq) return state;
      if (message.seq > game.seq + 1) return "gap";
      const { seq, remaining_ms } = message;
      const changes: Partial<Game> =
        message.type === "moved"
          ? { moves: [...game.moves, message.cell], running: message.running }
          : {
              result: message.result,
              winning_path: message.winning_path,
              rating_change: message.rating_change,
              running: null,
            };
      const next = {
        ...game,
        ...changes,
        seq,
        remaining_ms,
        abort_in_ms: null,
        paused: null,
        takeback_asked_by: null,
      };
      return { ...state, game: next, clocksAt: at, pending: null, hint: null };
    }
    case "game_status": {
      const { type: _type, game: _id, ...status } = message;
      return { ...state, game: { ...game, ...status }, clocksAt: at, statusAt: at };
    }
    case "hint":
      return message.seq === game.seq ? { ...state, hint: message.cell } : state;
    case "heartbeat":
      return (message.games[game.id] ?? 0) > game.seq ? "gap" : state;
    default:
      return state;
  }
}

/** The player chose a cell: their move, or out of turn a premove. The same cell again cancels that. */
export function choose(state: GameState, cell: Cell, color: Color): GameState {
  if (canMove(state, color)) return { ...state, pending: cell, premove: null, hint: null };
  const ply = shownMoves(state).length + 1;
  const fits = colorAtPly(ply) === color && state.premove?.cell !== cell;
  return { ...state, premove: fits ? { cell, ply } : null };
}

/** Plays the premove if its ply has come, and drops it if its ply or its cell has gone. */
export function settlePremove(state: GameState): GameState {
  const { premove, game } = state;
  if (!premove) return state;
  const gone = game.result || game.moves.includes(premove.cell) || game.moves.length > premove.ply;
  if (gone) return { ...state, premove: null };
  return game.moves.length < premove.ply
    ? state
    : { ...state, pending: premove.cell, premove: null };
}

export function colorOf(game: Game, player: Player | null): Color | null {
  if (game.black.id === player?.id) return "black";
  return game.white.id === player?.id ? "white" : null;
}

/** The server keeps a deleted account as a guest of this name, which nobody else can have. */
export function isDeleted({ kind, name }: Player): boolean {
  return kind === "guest" && name === "Deleted player";
}

/** Who has offered a rematch. A stored offer can outlast an account, and is then worth nothing. */
export function rematchOfferIn(game: Game): Color | null {
  return isDeleted(game.black) || isDeleted(game.white) ? null : game.rematch_offer;
}

/** The side of a built-in bot. An outside bot plays as a person does. */
export function botOf(game: Game): Color | null {
  if (game.black.level) return "black";
  return game.white.level ? "white" : null;
}

/** Whether it is played in one sitting, against a person or an outside bot. */
export function isLive(game: Game): boolean {
  return !botOf(game) && !isCorrespondence(game.clock);
}

/** The moves on the board, the pending one included. */
export function shownMoves({ game, pending }: GameState): Cell[] {
  return pending ? [...game.moves, pending] : game.moves;
}

export function toMove(game: Game): Color | null {
  return game.result ? null : colorAtPly(game.moves.length);
}

export function canMove(state: GameState, color: Color | null): boolean {
  return color !== null && toMove(state.game) === color && !state.pending;
}

/** Milliseconds on a player's clock. */
export function timeLeft({ game, clocksAt }: GameState, color: Color, at: Moment): number | null {
  if (!game.remaining_ms) return null;
  const spent = game.running === color ? elapsed(clocksAt, at) : 0;
  return Math.max(0, game.remaining_ms[color] - spent);
}

export interface ClockReading {
  /** Milliseconds, or null if the estimate has run out. */
  left: number | null;
  look: "plain" | "low" | "uncertain";
}

/** With no word from the server, a running clock is an estimate: it stands still if the site is down. */
export function readClock(state: GameState, color: Color, at: Moment): ClockReading {
  const left = timeLeft(state, color, at) ?? 0;
  if (state.outdated && state.game.running === color)
    return { left: left || null, look: "uncertain" };
  return { left, look: left < lowTimeMs(state.game.clock) ? "low" : "plain" };
}

/** Whole seconds left of one of the game's countdowns. Zero means that it has really run out. */
export function countdown(state: GameState, ms: number | null, at: Moment): number | null {
  if (ms === null || state.game.result) return null;
  return Math.max(0, Math.ceil((ms - elapsed(state.statusAt, at)) / 1000));
}

/** A player as one game has them. "Match me" has a strength, in hundredths of a level. */
export type SeatedPlayer = Player & { strength?: number };

export function playerAt(game: Game, color: Color): SeatedPlayer {
  const { [color]: player, strength } = game;
  return strength && player.level ? { ...player, strength } : player;
}
