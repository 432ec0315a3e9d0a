// Generated from crates/hex-protocol. After changing a type there, run:
//   UPDATE_PROTOCOL=1 cargo test -p hex-protocol

/**
 * A refusal or a failure.
 */
export type ApiError = {
/**
 * For programs. Codes are stable.
 */
code: ErrorCode,
/**
 * For people.
 */
message: string, };

/**
 * One strength of the built-in bot.
 */
export type BotLevel = {
/**
 * From 1 to 8.
 */
level: number,
/**
 * What the bot is called.
 */
name: string,
/**
 * One line on how it plays.
 */
description: string, };

/**
 * One value for each side.
 */
export type ByColor<T> = {
/**
 * Black's value.
 */
black: T,
/**
 * White's value.
 */
white: T, };

/**
 * A cell, written as a column letter and a row number, with `a1` at the top left.
 *
 * Every `Cell` lies on the largest board; [`Size::contains`] tells whether it lies on a smaller one.
 *
 * ```
 * let cell: hex_core::Cell = "F6".parse()?;
 * assert_eq!((cell.column(), cell.row()), (5, 5));
 * assert_eq!(cell.to_string(), "f6");
 * # Ok::<(), hex_core::ParseCellError>(())
 * ```
 */
export type Cell = string;

/**
 * What a client sends. Ids, codes and cells stay text here, so that a bad one gets its own error.
 */
export type ClientMessage = { "type": "ping" } | { "type": "visibility", visible: boolean, } | { "type": "seek", ranked: boolean, clock: Clock | null, } | { "type": "cancel_seek", clock?: Clock, } | { "type": "create_invite", color: ColorChoice, clock: Clock | null, } | { "type": "accept_invite", code: string, } | { "type": "cancel_invite", code: string, } | { "type": "play_bot", level: number, color: ColorChoice, clock: Clock | null, } | { "type": "watch", game: string, preview?: boolean, } | { "type": "unwatch", game: string, } | { "type": "move", game: string, ply: number, cell: string, seq?: number, } | { "type": "resign", game: string, } | { "type": "abort", game: string, } | { "type": "claim_win", game: string, } | { "type": "rematch", game: string, } | { "type": "cancel_rematch", game: string, } | { "type": "undo", game: string, seq?: number, } | { "type": "hint", game: string, };

/**
 * A Fischer clock: each side starts with `initial` and gains `increment` with every timed move.
 */
export type Clock = {
/**
 * Seconds.
 */
initial: number,
/**
 * Seconds.
 */
increment: number, };

/**
 * One of the two sides.
 */
export type Color = "black" | "white";

/**
 * The colour that a player asks for.
 */
export type ColorChoice = "black" | "white" | "random";

/**
 * Every way in which a request can fail. `docs/api.md` explains each.
 */
export type ErrorCode = "malformed_json" | "unknown_type" | "invalid_message" | "message_too_large" | "rate_limited" | "not_signed_in" | "foreign_origin" | "not_found" | "method_not_allowed" | "not_a_websocket" | "unavailable" | "unknown_game" | "not_a_player" | "not_your_turn" | "stale_move" | "invalid_cell" | "cell_off_board" | "cell_occupied" | "game_finished" | "game_not_finished" | "too_late_to_abort" | "nothing_to_claim" | "claim_too_early" | "not_a_bot_game" | "nothing_to_undo" | "rematch_started" | "invalid_clock" | "invalid_level" | "account_required" | "already_playing" | "opponent_busy" | "unknown_invite" | "invite_used" | "invite_cancelled" | "invite_expired" | "own_invite" | "not_your_invite" | "too_many_invites" | "too_many_games" | "too_many_watched";

/**
 * A whole game at one moment.
 */
export type Game = {
/**
 * Its page is `/game/{id}`.
 */
id: GameId,
/**
 * Moves first, and joins top and bottom.
 */
black: Player,
/**
 * Joins left and right.
 */
white: Player,
/**
 * Whether it changes ratings.
 */
ranked: boolean,
/**
 * Null for an untimed game.
 */
clock: Clock | null,
/**
 * Milliseconds since 1970.
 */
started_at_ms: number,
/**
 * The number of stored events.
 */
seq: number,
/**
 * Black's move first.
 */
moves: Array<Cell>,
/**
 * Null while the game goes on.
 */
result: Outcome | null,
/**
 * A shortest chain between the winner's edges, after a win by connection.
 */
winning_path: Array<Cell> | null,
/**
 * Null for an untimed game.
 */
remaining_ms: ByColor<number> | null,
/**
 * Whose clock is ticking.
 */
running: Color | null,
/**
 * Why time stands still.
 */
paused: Pause | null,
/**
 * Which players have the game open.
 */
present: ByColor<boolean>,
/**
 * The time until the game is aborted for want of a first move.
 */
abort_in_ms: number | null,
/**
 * The time until each player may claim the win from an opponent who has left.
 */
claim_in_ms: ByColor<number | null>,
/**
 * The number of spectators.
 */
watchers: number,
/**
 * Who has offered a rematch.
 */
rematch_offer: Color | null,
/**
 * The rematch, once it has started.
 */
rematch: GameId | null, };

/**
 * Names a game.
 */
export type GameId = string;

/**
 * Games to watch.
 */
export type GameList = {
/**
 * Games under way, the most interesting first.
 */
live: Array<Game>,
/**
 * The latest games that were played out.
 */
finished: Array<Game>, };

/**
 * An offer of a game to whoever has the link.
 */
export type Invite = {
/**
 * Its page is `/invite/{code}`.
 */
code: InviteCode,
/**
 * Who made it.
 */
inviter: Player,
/**
 * The inviter's colour.
 */
color: ColorChoice,
/**
 * Null for an untimed game.
 */
clock: Clock | null,
/**
 * Whether it can still be accepted.
 */
state: InviteState,
/**
 * The time until it expires.
 */
expires_in_ms: number,
/**
 * The game, once it has been accepted.
 */
game: GameId | null, };

/**
 * The secret in an invite's link: 130 random bits.
 */
export type InviteCode = string;

/**
 * What has become of an invite.
 */
export type InviteState = "open" | "accepted" | "cancelled" | "expired";

/**
 * Who is about. A person counts once however many tabs they have, and bots never count.
 */
export type LobbyCounts = {
/**
 * People with a socket open.
 */
online: number,
/**
 * People with a seek open.
 */
matching: number,
/**
 * The same for each quick-match clock.
 */
seeks: Array<SeekCount>, };

/**
 * How a game ended. There are no draws.
 */
export type Outcome = {
/**
 * Absent only when the game was aborted.
 */
winner: Color | null,
/**
 * Why.
 */
reason: Reason, };

/**
 * Why a game's time stands still.
 */
export type Pause = "database" | "reconnecting";

/**
 * Someone who can sit at a board, as everyone may see them.
 */
export type Player = {
/**
 * Never changes.
 */
id: PlayerId,
/**
 * For display. Guests' names are not unique.
 */
name: string,
/**
 * A person or a program.
 */
kind: PlayerKind,
/**
 * Guests and bots have none.
 */
rating: number | null,
/**
 * The strength of a built-in bot.
 */
level?: number, };

/**
 * Names a player.
 */
export type PlayerId = string;

/**
 * What sort of player someone is.
 */
export type PlayerKind = "guest" | "bot";

/**
 * Why a game ended.
 */
export type Reason = "connection" | "resignation" | "timeout" | "abandonment" | "aborted";

/**
 * How many wait at one clock.
 */
export type SeekCount = {
/**
 * The clock.
 */
clock: Clock,
/**
 * The number of people.
 */
waiting: number, };

/**
 * What the server sends.
 */
export type ServerMessage = { "type": "hello", player: Player, games: Array<GameId>, site: Site, } | { "type": "lobby" } & LobbyCounts | { "type": "heartbeat", games: { [key in GameId]: number }, } | { "type": "seeking", clocks: Array<Clock>, } | { "type": "invite_created", code: InviteCode, } | { "type": "invite_cancelled", code: InviteCode, } | { "type": "game_started", game: GameId, color: Color, opponent: Player, } | { "type": "game_listed", game: GameId, } | { "type": "game_unlisted", game: GameId, } | { "type": "game", game: Game, } | { "type": "moved", game: GameId, seq: number, ply: number, cell: Cell, remaining_ms: ByColor<number> | null, running: Color | null, } | { "type": "game_over", game: GameId, seq: number, result: Outcome, remaining_ms: ByColor<number> | null, winning_path: Array<Cell> | null, } | { "type": "game_status", game: GameId,
/**
 * Null for an untimed game.
 */
remaining_ms: ByColor<number> | null,
/**
 * Whose clock is ticking.
 */
running: Color | null,
/**
 * Why time stands still.
 */
paused: Pause | null,
/**
 * Which players have the game open.
 */
present: ByColor<boolean>,
/**
 * The time until the game is aborted for want of a first move.
 */
abort_in_ms: number | null,
/**
 * The time until each player may claim the win from an opponent who has left.
 */
claim_in_ms: ByColor<number | null>,
/**
 * The number of spectators.
 */
watchers: number,
/**
 * Who has offered a rematch.
 */
rematch_offer: Color | null,
/**
 * The rematch, once it has started.
 */
rematch: GameId | null, } | { "type": "hint", game: GameId, seq: number, cell: Cell, } | { "type": "error",
/**
 * For programs. Codes are stable.
 */
code: ErrorCode,
/**
 * For people.
 */
message: string,
/**
 * The game that the message named.
 */
game?: string,
/**
 * The client's own tag for the message.
 */
request_id?: string | number, };

/**
 * What stays the same while the server runs.
 */
export type Site = {
/**
 * The origin that shared links start with, if the operator set one.
 */
public_url: string | null,
/**
 * The built-in bots, weakest first.
 */
levels: Array<BotLevel>, };

/**
 * The part of a game that changes without an event. Times count from when it was sent.
 */
export type Status = {
/**
 * Null for an untimed game.
 */
remaining_ms: ByColor<number> | null,
/**
 * Whose clock is ticking.
 */
running: Color | null,
/**
 * Why time stands still.
 */
paused: Pause | null,
/**
 * Which players have the game open.
 */
present: ByColor<boolean>,
/**
 * The time until the game is aborted for want of a first move.
 */
abort_in_ms: number | null,
/**
 * The time until each player may claim the win from an opponent who has left.
 */
claim_in_ms: ByColor<number | null>,
/**
 * The number of spectators.
 */
watchers: number,
/**
 * Who has offered a rematch.
 */
rematch_offer: Color | null,
/**
 * The rematch, once it has started.
 */
rematch: GameId | null, };
