// Generated from crates/hex-protocol. After changing a type there, run:
//   UPDATE_PROTOCOL=1 cargo test -p hex-protocol

/**
 * Who may play. Anyone may watch, learn and solve puzzles.
 */
export type Access = "open" | "accounts" | "members";

/**
 * What only an account's owner sees.
 */
export type AccountDetails = {
/**
 * Where reset links go, once it is verified.
 */
email: string | null,
/**
 * Whether the link sent to it has been opened.
 */
email_verified: boolean,
/**
 * How many recovery codes are unspent.
 */
recovery_codes_left: number,
/**
 * Whether it is a moderator or an admin.
 */
moderator: boolean,
/**
 * What it is allowed.
 */
roles: Roles, };

/**
 * One day at the club, by UTC.
 */
export type ActiveDay = {
/**
 * Its start, in milliseconds since 1970.
 */
at_ms: number,
/**
 * Games between people that ended with a winner.
 */
games: number,
/**
 * The same against bots.
 */
bot_games: number,
/**
 * The people who played those.
 */
players: number,
/**
 * New accounts.
 */
sign_ups: number, };

/**
 * Something that an admin did.
 */
export type AdminLogEntry = {
/**
 * Null for the operator.
 */
admin: Player | null,
/**
 * `claim`, `settings`, `logo`, `remove_logo`, `join_code`, `announce`, `end_announcement`, `grant`, `revoke`, `recovery_code` or `backup`.
 */
action: string,
/**
 * Whom it was done to.
 */
subject: Player | null,
/**
 * The names of the settings or roles, separated by spaces, or an announcement's text.
 */
detail: string,
/**
 * Milliseconds since 1970.
 */
at_ms: number, };

/**
 * The site as its admins see it.
 */
export type AdminSite = {
/**
 * In full.
 */
house_rules: string,
/**
 * What makes a player established on the leaderboard.
 */
leaderboard: LeaderboardThreshold,
/**
 * Whether `--site-name` is set, and overrules the name that is chosen here.
 */
name_is_from_flag: boolean,
/**
 * It is made when access is first limited to members.
 */
join_code: string | null,
/**
 * What the site is called.
 */
name: string,
/**
 * Who may play.
 */
access: Access,
/**
 * A colour such as `#2a6f4e`. Pages lighten or darken it to keep their contrast.
 */
accent: string,
/**
 * The path of a square PNG.
 */
logo: string | null,
/**
 * For the home page.
 */
welcome: string,
/**
 * How to reach the club.
 */
contact: string,
/**
 * The tag of the language for a browser that prefers none of the site's.
 */
language: string,
/**
 * Whether accounts can chat in the lobby.
 */
lobby_chat: boolean,
/**
 * Whether `GET /api/v1/site/house-rules` has any.
 */
has_house_rules: boolean,
/**
 * Those that have not ended, the latest first.
 */
announcements: Array<Announcement>, };

/**
 * What the first move is worth, in Elo.
 */
export type Advantage = {
/**
 * What ratings are worked out with.
 */
in_use: number,
/**
 * The ranked games that the fit rests on.
 */
games: number,
/**
 * How many of them Black won.
 */
black_wins: number,
/**
 * Null with fewer than 30 games, or if one colour has won them all.
 */
fitted: number | null,
/**
 * Half the width of its 95% interval.
 */
margin: number | null, };

/**
 * One line of the answer to `POST /api/v1/study/analysis`.
 */
export type AnalysisProgress = {
/**
 * How many positions it has looked at.
 */
nodes: number,
/**
 * Whether this is the last line.
 */
done: boolean,
/**
 * Black's winning chances, from 0 to 1. They are exactly 0 or 1 only with a proof.
 */
black_chance: number,
/**
 * The moves that the engine looked at, the best first. Empty once a side has connected.
 */
choices: Array<EngineChoice>,
/**
 * The best move and the play expected after it.
 */
line: Array<Cell>, };

/**
 * A notice for all visitors.
 */
export type Announcement = {
/**
 * Names it.
 */
id: number,
/**
 * Up to 300 characters.
 */
text: string,
/**
 * Milliseconds since 1970, within a year from now.
 */
ends_at_ms: number, };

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
message: string,
/**
 * The numbers and names in the message, for a client that words it itself.
 */
params?: Record<string, string | number | boolean>, };

/**
 * A personal API token.
 */
export type ApiToken = {
/**
 * Names it, for revoking it.
 */
id: string,
/**
 * What it is for.
 */
label: string,
/**
 * The day on which it was last used or else made, in milliseconds since 1970.
 */
used_at_ms: number,
/**
 * For `Authorization: Bearer`. It is shown once, when the token is made.
 */
token?: string, };

/**
 * A move in the engine's opening book.
 */
export type BookMove = {
/**
 * Where.
 */
cell: Cell,
/**
 * Black's winning chances after it, from 0 to 1.
 */
black_chance: number, };

/**
 * The body of `POST /api/v1/tournaments/{id}/bot`.
 */
export type BotEntry = {
/**
 * From 1 to 8.
 */
level: number, };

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
 * A game's chat, as one player may read it.
 */
export type Chat = {
/**
 * Oldest first.
 */
lines: Array<ChatLine>,
/**
 * Whether they may write anything but the presets.
 */
free_text: boolean, };

/**
 * One message.
 */
export type ChatLine = {
/**
 * Later lines have larger ids.
 */
id: number,
/**
 * Who said it.
 */
from: Player,
/**
 * Where.
 */
room: Room,
/**
 * One line of plain text.
 */
text: string, };

/**
 * A class as its teacher sees it.
 */
export type Class = {
/**
 * In the order in which they were added.
 */
pupils: Array<Pupil>,
/**
 * Its latest 10.
 */
tournaments: Array<ClassTournament>,
/**
 * Its page is `/classes/{id}`.
 */
id: ClassId,
/**
 * What it is called.
 */
name: string,
/**
 * Whether its pupils may play people outside it.
 */
open: boolean,
/**
 * How many pupils it has.
 */
size: number,
/**
 * The lessons that are set.
 */
lessons: Array<string>,
/**
 * The puzzles that are set.
 */
puzzles: Array<number>, };

/**
 * The body of `PATCH /api/v1/classes/{id}`. A field that is left out stays.
 */
export type ClassChange = {
/**
 * One line of up to 60 characters.
 */
name?: string,
/**
 * Whether its pupils may play people outside it.
 */
open?: boolean,
/**
 * Up to 50 lessons to set, by the names in their addresses.
 */
lessons?: Array<string>,
/**
 * Up to 50 puzzles to set.
 */
puzzles?: Array<number>, };

/**
 * The games of a class that has been paired.
 */
export type ClassGames = {
/**
 * With an odd number of pupils, one is against the first bot.
 */
games: Array<GameId>, };

/**
 * Names a class of pupils.
 */
export type ClassId = string;

/**
 * The body of `POST /api/v1/classes/{id}/pairings`.
 */
export type ClassRound = {
/**
 * Null for untimed games.
 */
clock: Clock | null, };

/**
 * A class, without its pupils.
 */
export type ClassSummary = {
/**
 * Its page is `/classes/{id}`.
 */
id: ClassId,
/**
 * What it is called.
 */
name: string,
/**
 * Whether its pupils may play people outside it.
 */
open: boolean,
/**
 * How many pupils it has.
 */
size: number,
/**
 * The lessons that are set.
 */
lessons: Array<string>,
/**
 * The puzzles that are set.
 */
puzzles: Array<number>, };

/**
 * A tournament that is for one class.
 */
export type ClassTournament = {
/**
 * Its page is `/tournament/{id}`.
 */
id: TournamentId,
/**
 * What it is called.
 */
name: string,
/**
 * Whether it has finished.
 */
is_over: boolean, };

/**
 * What a client sends. Ids, codes and cells stay text here, so that a bad one gets its own error.
 */
export type ClientMessage = { "type": "ping" } | { "type": "visibility", visible: boolean, } | { "type": "seek", ranked: boolean, clock: Clock | null, } | { "type": "cancel_seek", ranked?: boolean, clock?: Clock, } | { "type": "create_invite", color: ColorChoice, clock: Clock | null, private?: boolean,
/**
 * Where the game starts, in place of the empty board.
 */
position?: StartPosition,
/**
 * Whether it changes ratings. The site then gives out the colours.
 */
ranked?: boolean, } | { "type": "challenge", player: string, color: ColorChoice, clock: Clock | null, private?: boolean,
/**
 * Where the game starts, in place of the empty board.
 */
position?: StartPosition,
/**
 * Whether it changes ratings. The site then gives out the colours.
 */
ranked?: boolean, } | { "type": "decline_invite", code: string, } | { "type": "accept_invite", code: string, } | { "type": "cancel_invite", code: string, } | { "type": "play_bot",
/**
 * It is not needed with `adaptive`.
 */
level?: number,
/**
 * Plays "Match me", whose strength follows the player's results.
 */
adaptive?: boolean, color: ColorChoice, clock: Clock | null, moves?: Array<Cell>, } | { "type": "watch", game: string, preview?: boolean, } | { "type": "unwatch", game: string, } | { "type": "move", game: string, ply: number, cell: string, seq?: number, } | { "type": "resign", game: string, } | { "type": "abort", game: string, } | { "type": "claim_win", game: string, } | { "type": "rematch", game: string, } | { "type": "cancel_rematch", game: string, } | { "type": "undo", game: string, seq?: number, } | { "type": "ask_takeback", game: string, } | { "type": "accept_takeback", game: string, } | { "type": "cancel_takeback", game: string, } | { "type": "give_time", game: string, } | { "type": "hint", game: string, } | { "type": "chat", game: string, text: string, } | { "type": "watch_tournament", tournament: string, } | { "type": "unwatch_tournament", tournament: string, } | { "type": "watch_lobby" } | { "type": "unwatch_lobby" };

/**
 * How much time the players have.
 */
export type Clock = {
/**
 * Seconds.
 */
initial: number,
/**
 * Seconds.
 */
increment: number, } | {
/**
 * 1, 3 or 7.
 */
days: number, };

/**
 * A join code, or the code in the first admin's link.
 */
export type Code = {
/**
 * Letter case, spaces and dashes do not matter.
 */
code: string, };

/**
 * One of the two sides.
 */
export type Color = "black" | "white";

/**
 * The colour that a player asks for.
 */
export type ColorChoice = "black" | "white" | "random";

/**
 * A player's answers to moves that their opponent has yet to make.
 */
export type ConditionalMoves = {
/**
 * The number of moves that have been made.
 */
ply: number,
/**
 * Each starts with the opponent's move at `ply`, alternates, and ends with an answer.
 */
lines: Array<Array<Cell>>, };

/**
 * Proof that whoever is at the keyboard owns the account.
 */
export type Confirmation = {
/**
 * The current password.
 */
password: string, };

/**
 * Two chains, or a chain and its edge, that are as good as joined.
 */
export type Connection = {
/**
 * Whose.
 */
color: Color,
/**
 * Its shape.
 */
kind: ConnectionKind,
/**
 * A stone at one end.
 */
from: Cell,
/**
 * A stone at the other, or for an edge template the cell of the rim that it leads to.
 */
to: Cell,
/**
 * The empty cells that it needs.
 */
cells: Array<Cell>, };

/**
 * The shapes of connection.
 */
export type ConnectionKind = "bridge" | "edge_template" | "connection";

/**
 * The connections that cannot be cut.
 */
export type Connections = {
/**
 * One side's links share no cell. In a decided game, only those that the winner relies on.
 */
links: Array<Connection>,
/**
 * Set if connections alone prove who wins.
 */
decision: Decision | null, };

/**
 * Where a player is, and what they are to whoever is asking.
 */
export type Contact = {
/**
 * Whether they have a socket open.
 */
online: boolean,
/**
 * Their live game with a person, unless it is private.
 */
playing: GameId | null,
/**
 * Null if the asker neither follows nor blocks them.
 */
relation: Relation | null,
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
 * Whether the rating rests on fewer than 20 games.
 */
provisional?: boolean,
/**
 * The strength of a built-in bot.
 */
level?: number, };

/**
 * A result that the organiser has entered.
 */
export type Correction = {
/**
 * As it is now.
 */
pairing: Pairing,
/**
 * Null if it was undecided.
 */
was: Scorer | null,
/**
 * Null if it was sent to a wooden board.
 */
became: Scorer | null,
/**
 * Milliseconds since 1970.
 */
at_ms: number, };

/**
 * A line of the leaderboard for correspondence.
 */
export type CorrespondenceLeader = {
/**
 * Who. Its `rating` is the one for live games.
 */
player: Player,
/**
 * Their rating by correspondence.
 */
correspondence: CorrespondenceRating, };

/**
 * A rating for games at days a move, which is separate from the one for live games.
 */
export type CorrespondenceRating = {
/**
 * The rating.
 */
rating: number,
/**
 * The games behind it.
 */
games: number, };

/**
 * To register, or to sign in.
 */
export type Credentials = {
/**
 * The account's name.
 */
name: string,
/**
 * Its password.
 */
password: string, };

/**
 * How a pairing got its result.
 */
export type DecidedBy = "play" | "forfeit" | "organiser" | "bye";

/**
 * A proof of who wins.
 */
export type Decision = {
/**
 * Who.
 */
winner: Color,
/**
 * The move with which the winner must start, or null if the turn is no matter.
 */
key: Cell | null,
/**
 * The winner needs no empty cell but these.
 */
cells: Array<Cell>, };

/**
 * The answer to `GET /api/v1/moderation`.
 */
export type Docket = {
/**
 * The oldest 100.
 */
reports: Array<Report>,
/**
 * The latest 100, newest first.
 */
log: Array<LogEntry>,
/**
 * Up to 100 of those who are muted or banned now, the muted first.
 */
sanctioned: Array<PlayerState>, };

/**
 * To set or remove a mail address.
 */
export type EmailChange = {
/**
 * The current password.
 */
password: string,
/**
 * Null removes it.
 */
email: string | null, };

/**
 * To confirm a mail address.
 */
export type EmailConfirmation = {
/**
 * From the link in the mail.
 */
token: string, };

/**
 * A move that the engine looked at.
 */
export type EngineChoice = {
/**
 * Where.
 */
cell: Cell,
/**
 * Black's winning chances after it.
 */
black_chance: number,
/**
 * How much of the search it drew, from 0 to 1 for the best move.
 */
weight: number, };

/**
 * The body of `PUT /api/v1/tournaments/{id}/pairings/{pairing}`.
 */
export type EnteredResult = {
/**
 * Null says that the game is played on a wooden board, and that its result will follow.
 */
winner: Scorer | null, };

/**
 * Whether a player is to be paired.
 */
export type EntryStatus = "active" | "paused" | "absent" | "removed";

/**
 * Every way in which a request can fail. `docs/api.md` explains each.
 */
export type ErrorCode = "malformed_json" | "unknown_type" | "invalid_message" | "message_too_large" | "rate_limited" | "request_too_slow" | "too_many_connections" | "site_full" | "not_signed_in" | "foreign_origin" | "not_found" | "method_not_allowed" | "not_a_websocket" | "unavailable" | "unknown_game" | "not_a_player" | "not_your_turn" | "stale_move" | "invalid_cell" | "cell_off_board" | "cell_occupied" | "game_finished" | "game_not_finished" | "too_late_to_abort" | "nothing_to_claim" | "claim_too_early" | "not_a_bot_game" | "nothing_to_undo" | "no_courtesies" | "takeback_asked" | "no_takeback_asked" | "enough_time" | "rematch_started" | "invalid_clock" | "invalid_level" | "account_required" | "already_playing" | "opponent_busy" | "opponent_gone" | "queue_paused" | "invalid_body" | "invalid_query" | "invalid_name" | "name_taken" | "name_look_alike" | "name_reserved" | "password_too_short" | "password_too_long" | "password_too_common" | "wrong_password" | "wrong_code" | "invalid_email" | "mail_not_set_up" | "mail_failed" | "unknown_player" | "text_too_long" | "presets_only" | "chat_too_fast" | "chat_full" | "muted" | "banned" | "too_many_reports" | "not_a_moderator" | "moderator_exempt" | "unknown_invite" | "invite_used" | "invite_cancelled" | "invite_expired" | "invite_declined" | "already_challenged" | "blocked" | "too_many_contacts" | "bot_account" | "cannot_become_bot" | "too_many_tokens" | "unknown_push_service" | "own_invite" | "not_your_invite" | "in_live_game" | "position_in_play" | "engine_busy" | "invalid_position" | "unknown_puzzle" | "record_too_large" | "not_a_hex_record" | "unreadable_record" | "illegal_record" | "too_many_invites" | "too_many_games" | "too_many_watched" | "engine_failed" | "no_rematch" | "unknown_tournament" | "invalid_tournament" | "too_many_tournaments" | "not_the_organiser" | "tournament_full" | "entries_closed" | "removed_from_tournament" | "too_few_players" | "wrong_tournament_state" | "not_an_admin" | "last_admin" | "invalid_setting" | "unreadable_picture" | "too_many_announcements" | "members_only" | "not_a_teacher" | "unknown_class" | "too_many_classes" | "class_full" | "unreadable_list" | "has_classes" | "pupil_account" | "outside_class" | "lobby_chat_off" | "invalid_lines" | "too_few_holidays" | "unknown_study" | "not_your_study" | "study_changed" | "too_many_studies";

/**
 * Who is ahead, and with which moves.
 */
export type Evaluation = {
/**
 * Black's winning chances, from 0 to 1. They are exactly 0 or 1 only with a proof.
 */
black_chance: number,
/**
 * The moves that the engine looked at, the best first. Empty once a side has connected.
 */
choices: Array<EngineChoice>,
/**
 * The best move and the play expected after it.
 */
line: Array<Cell>, };

/**
 * A turning point, and why its move was a mistake.
 */
export type ExplainedPoint = {
/**
 * Null if nothing is proven, and only the engine's judgement marks the move.
 */
reason: MistakeReason | null,
/**
 * The number of stones before the move.
 */
ply: number,
/**
 * The winning chances that its player gave up.
 */
loss: number,
/**
 * Whether this is where the loser lost the game.
 */
decisive: boolean, };

/**
 * What is known of one position.
 */
export type Explorer = {
/**
 * The moves made in it, in finished public games between people. The most played comes first.
 */
moves: Array<ExplorerMove>,
/**
 * What the site's engine thinks, the best move first. For the empty board it has every cell.
 */
book: Array<BookMove>, };

/**
 * A move that people have made.
 */
export type ExplorerMove = {
/**
 * Where.
 */
cell: Cell,
/**
 * In how many games.
 */
games: number,
/**
 * How many of those Black won.
 */
black_wins: number, };

/**
 * A record in each format that can hold it.
 */
export type Exports = {
/**
 * All of it.
 */
sgf: string,
/**
 * A link to its main line. Null if that has setup stones or moves out of turn.
 */
hexworld: string | null,
/**
 * Its main line as a list, likewise.
 */
moves: string | null, };

/**
 * Evidence on whether a player uses an engine, for a moderator to weigh.
 */
export type FairPlay = {
/**
 * In their latest 20 ranked games.
 */
player: PlayStyle,
/**
 * In up to 40 recent games of others who were rated within 150 of them.
 */
peers: PlayStyle,
/**
 * The games that the engine has yet to look at. Ask again for more.
 */
pending: number, };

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
 * What it is worth, if it is ranked.
 */
stakes: Stakes | null,
/**
 * How it moved the ratings, once a ranked game has a winner.
 */
rating_change: ByColor<number> | null,
/**
 * Null for an untimed game.
 */
clock: Clock | null,
/**
 * Whether it is kept out of public lists and profiles.
 */
private: boolean,
/**
 * Whether a tournament paired it. It then has no abort, takeback, gift, hint or rematch.
 */
in_tournament: boolean,
/**
 * Against "Match me", the bot's strength in hundredths of a level. It plays under the name of the level below.
 */
strength: number | null,
/**
 * For a rematch, how many of the games before it each of its players has won.
 */
score: ByColor<number> | null,
/**
 * Who is waiting for an answer to their request for a takeback.
 */
takeback_asked_by: Color | null,
/**
 * Milliseconds since 1970.
 */
started_at_ms: number,
/**
 * The number of stored events.
 */
seq: number,
/**
 * Those that were on the board before the first move of a teaching game.
 */
stones: StartingStones | null,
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
 * The event that a game belongs to.
 */
export type GameInTournament = {
/**
 * The event.
 */
tournament: TournamentSummary,
/**
 * The game's place in it.
 */
pairing: Pairing, };

/**
 * Games to watch.
 */
export type GameList = {
/**
 * Games under way, the most interesting first.
 */
live: Array<Game>,
/**
 * The latest games that were won.
 */
finished: Array<Game>, };

/**
 * A tree of moves on one board.
 */
export type GameRecord = {
/**
 * The board's size.
 */
size: Size,
/**
 * Who played, when, and with what result.
 */
info: RecordInfo,
/**
 * The root comes first and has no move. Every other node comes after its parent, and a node's
 * first child continues its line.
 */
nodes: Array<RecordNode>, };

/**
 * What a report is about.
 */
export type Grievance = "abuse" | "cheating" | "name" | "other";

/**
 * How the site is doing.
 */
export type Health = {
/**
 * The server's.
 */
version: string,
/**
 * The servers that run the site.
 */
nodes: number,
/**
 * Those of them that this one cannot reach.
 */
unreachable_nodes: number,
/**
 * The space that the database takes.
 */
database_bytes: number,
/**
 * The bots' moves that are waiting or being thought about on this server.
 */
engine_queue: number,
/**
 * Whether the site can send mail.
 */
mail: boolean,
/**
 * Whether its public address is an HTTPS one, which push and the installed app need.
 */
https: boolean,
/**
 * When an admin last downloaded one.
 */
last_backup_at_ms: number | null, };

/**
 * Some of a player's finished games, the latest first.
 */
export type HistoryPage = {
/**
 * The games.
 */
games: Array<Game>,
/**
 * Pass it as `before` for the next page. Null on the last.
 */
next: string | null, };

/**
 * The body of `PUT /api/v1/tournaments/{id}/hold`.
 */
export type Hold = {
/**
 * Whether the next round waits.
 */
held: boolean, };

/**
 * A player's holiday, during which their clocks in correspondence stand still.
 */
export type Holiday = {
/**
 * When the one that they are on ends, in milliseconds since 1970.
 */
ends_at_ms: number | null,
/**
 * The days of this year that they have neither taken nor booked.
 */
days_left: number, };

/**
 * The body of `PUT /api/v1/me/holiday`.
 */
export type HolidayChange = {
/**
 * How many days from now the holiday is to end. With 0, it ends at once.
 */
days: number, };

/**
 * The club's own rules of conduct.
 */
export type HouseRules = {
/**
 * Plain text, in lines.
 */
text: string, };

/**
 * A player's latest 200 items.
 */
export type Inbox = {
/**
 * The latest first.
 */
items: Array<InboxItem>,
/**
 * How many of them have not been read.
 */
unread: number, };

/**
 * One thing that has happened.
 */
export type InboxItem = {
/**
 * Later items have larger ids.
 */
id: number,
/**
 * Milliseconds since 1970.
 */
at_ms: number,
/**
 * Whether the player has seen it.
 */
read: boolean,
/**
 * The other player whom it concerns. A moderator is not named.
 */
from: Player | null, } & ({ "kind": "game_ended", game: GameId, color: Color, result: Outcome, rating_change: number | null, } | { "kind": "ruling", action: string, reason: string, until_ms: number | null, name: string | null, points: number | null, } | { "kind": "takeback_asked", game: GameId, } | { "kind": "chat", game: GameId, } | { "kind": "rematch_offered", game: GameId, } | { "kind": "challenge_declined", code: InviteCode, } | { "kind": "tournament", tournament: TournamentId, name: string, what: TournamentNews, place: number | null, } | { "kind": "work_set" } | { "kind": "turn", game: GameId, } | { "kind": "challenged", code: InviteCode, });

/**
 * An offer of a game to whoever has the link, to one player, or to the next who seeks one.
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
 * For a challenge, the one player who can accept it.
 */
target: Player | null,
/**
 * Whether it is an open seek for a correspondence game.
 */
seek: boolean,
/**
 * Whether its game is kept out of public lists and profiles.
 */
private: boolean,
/**
 * Where its game starts, unless that is the empty board.
 */
position: StartPosition | null,
/**
 * Whether its game changes ratings. The site then gives out the colours.
 */
ranked: boolean,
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
export type InviteState = "open" | "accepted" | "cancelled" | "declined" | "expired";

/**
 * A way back in for someone who is locked out. It works once, within a day.
 */
export type IssuedCode = {
/**
 * To type at `/recover`.
 */
code: string,
/**
 * That page, filled in.
 */
path: string, };

/**
 * A line of the leaderboard.
 */
export type Leader = {
/**
 * Who.
 */
player: Player,
/**
 * Equal ratings share a place. Null for someone who is not on the leaderboard.
 */
place: number | null,
/**
 * Whether they have reached the leaderboard's threshold.
 */
established: boolean,
/**
 * Their rated games.
 */
games: number,
/**
 * The different people in those games.
 */
opponents: number, };

/**
 * The best active players.
 */
export type Leaderboard = {
/**
 * Best first.
 */
leaders: Array<Leader>,
/**
 * Whoever is asking, if they have an account.
 */
you: Leader | null,
/**
 * What makes a player established.
 */
threshold: LeaderboardThreshold,
/**
 * The best by correspondence.
 */
correspondence: Array<CorrespondenceLeader>, };

/**
 * How much rated play makes a player established.
 */
export type LeaderboardThreshold = {
/**
 * From 1 to 200.
 */
games: number,
/**
 * The different people in them, from 1 to 50 and no more than the games.
 */
opponents: number, };

/**
 * The body of `PUT /api/v1/me/listing`, and the answer to `GET`.
 */
export type Listing = {
/**
 * Whether the account is shown in the list of who is here.
 */
listed: boolean, };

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
seeks: Array<SeekCount>,
/**
 * Whether the database is away. Until it is back, games are paused and none can start.
 */
database_away: boolean, };

/**
 * Something that a moderator or the operator did.
 */
export type LogEntry = {
/**
 * Null for the operator.
 */
moderator: Player | null,
/**
 * Null for a guest who has since been swept away.
 */
subject: Player | null,
/**
 * A sanction's `action`, or `appoint` or `demote`, or `left` for an account that was deleted while
 * reports about it were open.
 */
action: string,
/**
 * The hours of a mute, the former name, the points given back, or the number of those reports.
 */
detail: string,
/**
 * In the moderator's words.
 */
note: string,
/**
 * What the player was told.
 */
reason: string,
/**
 * Milliseconds since 1970.
 */
at_ms: number, };

/**
 * To have mail about correspondence games, or not.
 */
export type MailChoice = {
/**
 * Whether it is sent.
 */
mail: boolean,
/**
 * English unless given.
 */
language: NoticeLanguage, };

/**
 * An account that is no pupil's.
 */
export type Member = {
/**
 * Who.
 */
player: Player,
/**
 * What they are allowed.
 */
roles: Roles,
/**
 * Whether a moderator keeps them out.
 */
banned: boolean,
/**
 * When they signed up, in milliseconds since 1970.
 */
joined_at_ms: number,
/**
 * The day of their last visit, unless they are signed out everywhere.
 */
seen_at_ms: number | null, };

/**
 * A page of accounts.
 */
export type Members = {
/**
 * Up to 50, those with a role first and then by name.
 */
members: Array<Member>,
/**
 * How many fit the search.
 */
total: number, };

/**
 * A fact about a mistake that the solver has proven.
 */
export type MistakeReason = {
/**
 * What sort of fact it is.
 */
kind: ReasonKind,
/**
 * The move that it is about.
 */
key: Cell,
/**
 * The cells that show it.
 */
cells: Array<Cell>,
/**
 * A stone of each chain that it is about, or the stones of a ladder.
 */
stones: Array<Cell>, };

/**
 * The body of `POST /api/v1/admin/announcements`.
 */
export type NewAnnouncement = {
/**
 * Up to 300 characters.
 */
text: string,
/**
 * Milliseconds since 1970, within a year from now.
 */
ends_at_ms: number, };

/**
 * The body of `POST /api/v1/classes`.
 */
export type NewClass = {
/**
 * One line of up to 60 characters.
 */
name: string, };

/**
 * Something to say in a tournament or in the lobby.
 */
export type NewLine = {
/**
 * Up to 300 characters.
 */
text: string, };

/**
 * A browser's `PushSubscription`. It has no `Debug`, so that it cannot reach a log.
 */
export type NewPushSubscription = {
/**
 * At one of the push services that the site posts to.
 */
endpoint: string,
/**
 * What messages are encrypted with.
 */
keys: PushKeys,
/**
 * English unless given.
 */
language: NoticeLanguage, };

/**
 * The body of `POST /api/v1/reports`.
 */
export type NewReport = {
/**
 * Who is reported.
 */
player: PlayerId,
/**
 * One of their chat lines.
 */
line?: number,
/**
 * Why.
 */
reason: Grievance,
/**
 * For the moderators.
 */
comment: string, };

/**
 * The body of `POST /api/v1/studies`.
 */
export type NewStudy = {
/**
 * One line of up to 100 characters.
 */
title: string,
/**
 * Who can read it.
 */
visibility: StudyVisibility,
/**
 * As `records/parse` gives it.
 */
record: GameRecord, };

/**
 * To make an API token.
 */
export type NewToken = {
/**
 * The current password.
 */
password: string,
/**
 * What it is for, in up to 60 characters.
 */
label: string, };

/**
 * The body of `POST /api/v1/tournaments`.
 */
export type NewTournament = {
/**
 * One line of up to 60 characters.
 */
name: string,
/**
 * How it is paired.
 */
format: TournamentFormat,
/**
 * It needs one.
 */
clock: Clock | null,
/**
 * Whether its games change ratings.
 */
ranked: boolean,
/**
 * For a Swiss event. The default follows from the number of players.
 */
rounds?: number,
/**
 * For an arena. The default is 60.
 */
minutes?: number,
/**
 * Whether each meeting is two games, with colours exchanged.
 */
double?: boolean,
/**
 * Whether Black's first stone is drawn from a list of near-even ones.
 */
drawn_opening?: boolean,
/**
 * Between rounds, or in an arena between a player's games.
 */
pause_seconds?: number,
/**
 * How long a player has to come to a live game and make a first move.
 */
grace_seconds?: number,
/**
 * Without it, the event waits for its organiser.
 */
starts_at_ms?: number,
/**
 * Whether it is listed. The default is true.
 */
public?: boolean,
/**
 * Whether guests can enter. The default is true unless it is ranked.
 */
guests?: boolean,
/**
 * Whether it repeats each week at the same local time.
 */
weekly?: boolean,
/**
 * The zone of that local time, such as `Europe/Paris`. The default is UTC.
 */
time_zone?: string,
/**
 * Makes it a private event for one of the caller's classes, and enters the pupils who are online.
 */
class?: ClassId, };

/**
 * The language that a notification is written in.
 */
export type NoticeLanguage = "en" | "zh-Hans" | "de" | "es" | "fr" | "it" | "ja" | "ko" | "pl" | "pt" | "ru" | "zh-Hant";

/**
 * What a player has opted in to.
 */
export type Notifications = {
/**
 * The `applicationServerKey` for a browser's push subscription, in base64url.
 */
push_key: string,
/**
 * Whether this session has one.
 */
push: boolean,
/**
 * Whether mail is sent. Null unless the site sends mail and the account has a confirmed address.
 */
mail: boolean | null, };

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
 * The answer to `GET /api/v1/admin/overview`.
 */
export type Overview = {
/**
 * The last 90, oldest first.
 */
days: Array<ActiveDay>,
/**
 * How the site is doing.
 */
health: Health,
/**
 * What the first move is worth.
 */
advantage: Advantage, };

/**
 * A class as a pupil sees it. It has no real names.
 */
export type OwnClass = {
/**
 * What the caller has done.
 */
progress: PupilProgress,
/**
 * The other pupils.
 */
classmates: Array<Contact>,
/**
 * Its latest 10.
 */
tournaments: Array<ClassTournament>,
/**
 * Its page is `/classes/{id}`.
 */
id: ClassId,
/**
 * What it is called.
 */
name: string,
/**
 * Whether its pupils may play people outside it.
 */
open: boolean,
/**
 * How many pupils it has.
 */
size: number,
/**
 * The lessons that are set.
 */
lessons: Array<string>,
/**
 * The puzzles that are set.
 */
puzzles: Array<number>, };

/**
 * Where one player stands.
 */
export type OwnEntry = {
/**
 * Their next undecided game, or else their last.
 */
pairing: Pairing | null,
/**
 * Who.
 */
player: Player,
/**
 * From 1.
 */
seed: number,
/**
 * From 1. Players whom nothing separates share one.
 */
place: number,
/**
 * One a win, except in an arena.
 */
points: number,
/**
 * The first tie-break: the points of the opponent in each game, added up.
 */
buchholz: number,
/**
 * The second: the same for the games that were won.
 */
sonneborn_berger: number,
/**
 * Whether their next win in an arena counts double.
 */
on_streak: boolean,
/**
 * Whether they are to be paired.
 */
status: EntryStatus, };

/**
 * A win that a player missed in a game of theirs. Nobody else can open it.
 */
export type OwnPuzzle = {
/**
 * Its page is `/puzzles/{id}`.
 */
id: number,
/**
 * The game.
 */
game: GameId,
/**
 * The number of moves before the miss.
 */
ply: number,
/**
 * 0 if it is due, and null once it has been learned.
 */
due_in_ms: number | null, };

/**
 * One game, or a bye.
 */
export type Pairing = {
/**
 * Names it, for entering its result.
 */
id: number,
/**
 * From 1.
 */
round: number,
/**
 * From 1. In a knockout, the winners on boards 1 and 2 meet on the next round's board 1.
 */
board: number,
/**
 * Which game of its meeting it is, from 1. A third decides a tied knockout match.
 */
leg: number,
/**
 * Who has Black, or the bye.
 */
black: Player,
/**
 * Null for a bye.
 */
white: Player | null,
/**
 * Null until its game has started.
 */
game: GameId | null,
/**
 * Black's drawn first stone.
 */
opening: Cell | null,
/**
 * Whether it is played on a wooden board.
 */
on_board: boolean,
/**
 * Null while it is undecided.
 */
decided_by: DecidedBy | null,
/**
 * Null while it is undecided, and if neither side scores.
 */
winner: Color | null, };

/**
 * To change a password.
 */
export type PasswordChange = {
/**
 * The current one.
 */
password: string,
/**
 * The next one.
 */
new_password: string, };

/**
 * The body of `POST /api/v1/classes/{id}/passwords`.
 */
export type PasswordReset = {
/**
 * Who gets a new password.
 */
pupils: Array<PlayerId>, };

/**
 * Why a game's time stands still.
 */
export type Pause = "database" | "reconnecting" | "other_game" | "holiday";

/**
 * A cell that is set without a move.
 */
export type Placement = {
/**
 * Which.
 */
cell: Cell,
/**
 * Null empties it.
 */
stone: Color | null, };

/**
 * How some ranked games were played.
 */
export type PlayStyle = {
/**
 * How many have been looked at.
 */
games: number,
/**
 * The positions in them that had a real choice.
 */
choices: number,
/**
 * How many of the moves there were the engine's.
 */
matches: number,
/**
 * The first quartile, the median and the third quartile of the time that a move took.
 */
move_ms: [number, number, number] | null, };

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
 * Whether the rating rests on fewer than 20 games.
 */
provisional?: boolean,
/**
 * The strength of a built-in bot.
 */
level?: number, };

/**
 * The answer to `GET /api/v1/moderation/players/{player}`.
 */
export type PlayerFile = {
/**
 * The rating points that a refund would give back to others.
 */
refundable: number,
/**
 * The latest 100 entries about them, newest first.
 */
log: Array<LogEntry>,
/**
 * Who.
 */
player: Player,
/**
 * Whether they are a moderator, whom no other may act against.
 */
moderator: boolean,
/**
 * Whether they are banned.
 */
banned: boolean,
/**
 * When their mute ends, in milliseconds since 1970.
 */
muted_until_ms: number | null, };

/**
 * Names a player.
 */
export type PlayerId = string;

/**
 * What sort of player someone is.
 */
export type PlayerKind = "guest" | "account" | "bot";

/**
 * What moderation has done to a player, and still holds.
 */
export type PlayerState = {
/**
 * Who.
 */
player: Player,
/**
 * Whether they are a moderator, whom no other may act against.
 */
moderator: boolean,
/**
 * Whether they are banned.
 */
banned: boolean,
/**
 * When their mute ends, in milliseconds since 1970.
 */
muted_until_ms: number | null, };

/**
 * A player, and what their finished games add up to.
 */
export type Profile = {
/**
 * Whether a moderator has banned them.
 */
banned: boolean,
/**
 * When they first came, in milliseconds since 1970.
 */
joined_at_ms: number,
/**
 * The number of games behind their rating.
 */
rated_games: number,
/**
 * Their place, if they are on the leaderboard.
 */
place: number | null,
/**
 * Against people, as Black.
 */
as_black: Score,
/**
 * Against people, as White.
 */
as_white: Score,
/**
 * Against bots.
 */
against_bots: Score,
/**
 * The five people whom they have played most.
 */
rivals: Array<Rival>,
/**
 * Their score against whoever is asking, if the two have played.
 */
against_you: Score | null,
/**
 * Their rating after each of their last 500 rated games and refunds, oldest first.
 */
ratings: Array<RatingPoint>,
/**
 * The levels of the built-in bot that they have beaten, by their own colour.
 */
levels_beaten: ByColor<Array<number>>,
/**
 * How many lessons of the course they have finished.
 */
lessons: number,
/**
 * How many of the site's puzzles they have solved.
 */
puzzles_solved: number,
/**
 * Null until they have tried one.
 */
puzzle_rating: number | null,
/**
 * Null until they have finished a ranked game by correspondence.
 */
correspondence: CorrespondenceRating | null,
/**
 * Their latest 20.
 */
trophies: Array<Trophy>,
/**
 * Whether they have a socket open.
 */
online: boolean,
/**
 * Their live game with a person, unless it is private.
 */
playing: GameId | null,
/**
 * Null if the asker neither follows nor blocks them.
 */
relation: Relation | null,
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
 * Whether the rating rests on fewer than 20 games.
 */
provisional?: boolean,
/**
 * The strength of a built-in bot.
 */
level?: number, };

/**
 * A pupil as their teacher sees them. It has no `Debug`, so that a real name cannot reach a log.
 */
export type Pupil = {
/**
 * Their account.
 */
player: Player,
/**
 * As the teacher gave it.
 */
real_name: string,
/**
 * Whether they have the site open.
 */
online: boolean,
/**
 * Their latest unfinished game.
 */
playing: GameId | null,
/**
 * The day of their last visit, unless they are signed out everywhere.
 */
seen_at_ms: number | null,
/**
 * Finished games against people.
 */
games: number,
/**
 * How many of them they won.
 */
wins: number,
/**
 * Finished games against bots.
 */
bot_games: number,
/**
 * The strongest bot that they have beaten.
 */
best_level: number | null,
/**
 * The lessons that they have finished.
 */
lessons: Array<string>,
/**
 * How many puzzles they have solved.
 */
puzzles_solved: number,
/**
 * Which of the set ones they have.
 */
set_puzzles_solved: Array<number>, };

/**
 * The body of `PATCH /api/v1/classes/{id}/pupils/{player}`.
 */
export type PupilChange = {
/**
 * One line of up to 80 characters.
 */
real_name: string, };

/**
 * What a pupil has done.
 */
export type PupilProgress = {
/**
 * Finished games against people.
 */
games: number,
/**
 * How many of them they won.
 */
wins: number,
/**
 * Finished games against bots.
 */
bot_games: number,
/**
 * The strongest bot that they have beaten.
 */
best_level: number | null,
/**
 * The lessons that they have finished.
 */
lessons: Array<string>,
/**
 * How many puzzles they have solved.
 */
puzzles_solved: number,
/**
 * Which of the set ones they have.
 */
set_puzzles_solved: Array<number>, };

/**
 * Both are in base64url.
 */
export type PushKeys = {
/**
 * The browser's public key.
 */
p256dh: string,
/**
 * Its secret of 16 bytes.
 */
auth: string, };

/**
 * What a push message holds.
 */
export type PushMessage = {
/**
 * The site's name.
 */
title: string,
/**
 * What has happened.
 */
body: string,
/**
 * The page to open.
 */
path: string, };

/**
 * A position in which the side to move can force a win.
 */
export type Puzzle = {
/**
 * Its id.
 */
id: number,
/**
 * From 1, the easiest, to 5.
 */
grade: number,
/**
 * The game so far, Black's move first.
 */
moves: Array<Cell>,
/**
 * The board's side.
 */
size: Size,
/**
 * Those that were on the board before the first move.
 */
stones: StartingStones | null,
/**
 * For one on a small board.
 */
theme: PuzzleTheme | null,
/**
 * Null for one of the caller's own.
 */
rating: number | null,
/**
 * For one of the caller's own, the game that it comes from.
 */
game: GameId | null, };

/**
 * A try at a puzzle.
 */
export type PuzzleAttempt = {
/**
 * The player's own moves so far. The server knows the replies.
 */
moves: Array<Cell>, };

/**
 * A puzzle in the list.
 */
export type PuzzleEntry = {
/**
 * Its page is `/puzzles/{id}`.
 */
id: number,
/**
 * From 1, the easiest, to 5.
 */
grade: number,
/**
 * What the caller has made of it.
 */
state: PuzzleState, };

/**
 * A winning move in a puzzle.
 */
export type PuzzleHint = {
/**
 * Where.
 */
cell: Cell, };

/**
 * Every puzzle, and the caller's progress.
 */
export type PuzzleList = {
/**
 * The id of today's puzzle. The day changes at midnight UTC.
 */
daily: number,
/**
 * Those on the standard board, from easy to hard.
 */
puzzles: Array<PuzzleEntry>,
/**
 * What they have made of today's puzzle.
 */
daily_state: PuzzleState,
/**
 * The id of its easy sibling, on a small board.
 */
easy_daily: number,
/**
 * What they have made of that.
 */
easy_daily_state: PuzzleState,
/**
 * The days in a row, up to today or yesterday, on which they have solved either.
 */
streak: number,
/**
 * Null until they have tried a puzzle.
 */
rating: number | null,
/**
 * The puzzles on small boards.
 */
themes: Array<ThemeProgress>,
/**
 * Their own puzzles that are not yet learned, the soonest due first.
 */
own: Array<OwnPuzzle>, };

/**
 * What the last move of an attempt comes to.
 */
export type PuzzleRuling = { "verdict": "wrong",
/**
 * The move that beats it.
 */
reply: Cell, } | { "verdict": "right",
/**
 * The most stubborn defence.
 */
reply: Cell, } | { "verdict": "solved" };

/**
 * What a player has made of a puzzle.
 */
export type PuzzleState = "new" | "tried" | "solved" | "perfect";

/**
 * What a small puzzle teaches.
 */
export type PuzzleTheme = "bridge" | "edge" | "ladder" | "double_threat" | "block";

/**
 * The answer to `GET /api/v1/puzzles/today`.
 */
export type PuzzlesToday = {
/**
 * The id of today's puzzle.
 */
daily: number,
/**
 * What they have made of today's puzzle.
 */
daily_state: PuzzleState,
/**
 * The id of its easy sibling, on a small board.
 */
easy_daily: number,
/**
 * What they have made of that.
 */
easy_daily_state: PuzzleState,
/**
 * The days in a row, up to today or yesterday, on which they have solved either.
 */
streak: number,
/**
 * Null until they have tried a puzzle.
 */
rating: number | null,
/**
 * The puzzles on small boards.
 */
themes: Array<ThemeProgress>,
/**
 * Their own puzzles that are not yet learned, the soonest due first.
 */
own: Array<OwnPuzzle>, };

/**
 * A rating at one time.
 */
export type RatingPoint = {
/**
 * Milliseconds since 1970.
 */
at_ms: number,
/**
 * The rating.
 */
rating: number, };

/**
 * Which items to mark as read. With neither field, all are.
 */
export type ReadItems = {
/**
 * Only this one.
 */
id?: number,
/**
 * Only those up to this id.
 */
up_to?: number,
/**
 * Only those about this game.
 */
game?: GameId, };

/**
 * A record, and what was found out in reading it.
 */
export type Reading = {
/**
 * The end of its main line.
 */
position: Stones,
/**
 * The format that it was in.
 */
format: RecordFormat,
/**
 * How many games the input holds.
 */
games: number,
/**
 * The node that a link points at.
 */
cursor: number | null,
/**
 * What the reader had to decide.
 */
notes: Array<RecordNote>,
/**
 * The board's size.
 */
size: Size,
/**
 * Who played, when, and with what result.
 */
info: RecordInfo,
/**
 * The root comes first and has no move. Every other node comes after its parent, and a node's
 * first child continues its line.
 */
nodes: Array<RecordNode>, };

/**
 * Why a game ended.
 */
export type Reason = "connection" | "resignation" | "timeout" | "abandonment" | "aborted";

/**
 * The sorts of reason. "You" made the mistake.
 */
export type ReasonKind = "bridge" | "dead" | "ladder" | "threat" | "win" | "edge" | "link" | "loss" | "their_edge" | "their_link";

/**
 * How a game was lost without a connection.
 */
export type RecordCause = "resignation" | "timeout" | "forfeit";

/**
 * A stated result.
 */
export type RecordEnding = {
/**
 * Null if the game was void.
 */
winner: Color | null,
/**
 * Null for a connection, or if the record does not say.
 */
cause: RecordCause | null, };

/**
 * The formats that are read.
 */
export type RecordFormat = "sgf" | "little_golem" | "hexworld" | "trmph" | "list";

/**
 * What a record says about its game.
 */
export type RecordInfo = {
/**
 * Their names.
 */
players: ByColor<string | null>,
/**
 * As the record has it, usually `YYYY-MM-DD`.
 */
date: string | null,
/**
 * The tournament, or the kind of game.
 */
event: string | null,
/**
 * Where the game can be found.
 */
source: string | null,
/**
 * The seconds that each side started with.
 */
initial: number | null,
/**
 * The seconds that each move added.
 */
increment: number | null,
/**
 * The result, if it is stated.
 */
result: RecordEnding | null, };

/**
 * What one side did with a turn.
 */
export type RecordMove = {
/**
 * Who.
 */
color: Color,
/**
 * A cell, `swap-pieces`, `swap-sides`, `pass`, `resign` or `forfeit`.
 */
action: string, };

/**
 * One step of a record. Its setup is applied first, then its move, then its turn.
 */
export type RecordNode = {
/**
 * Its parent's index. The root has none.
 */
parent?: number,
/**
 * Stones put on the board or taken off it.
 */
setup: Array<Placement>,
/**
 * A move.
 */
play?: RecordMove,
/**
 * The seconds that the mover had left afterwards.
 */
remaining?: number,
/**
 * Who moves next, if the record says so.
 */
turn?: Color,
/**
 * An annotator's words.
 */
comment?: string,
/**
 * The SGF properties that the site does not use, such as `GN` or `LB`, with their values as
 * plain text. They are written back to SGF.
 */
properties?: { [key in string]: Array<string> }, };

/**
 * Something that the person who brought a record should know. More kinds may be added.
 */
export type RecordNote = { "kind": "title",
/**
 * Its start, in quotes.
 */
text: string, } | { "kind": "size_assumed" } | { "kind": "sides_swapped" } | { "kind": "size_fitted",
/**
 * The smallest usual size that holds it.
 */
size: Size, } | { "kind": "swap_pieces_assumed" } | { "kind": "swap_sides_assumed" } | { "kind": "played_after_win",
/**
 * The side that had connected.
 */
winner: Color,
/**
 * The number of the move, from 1.
 */
move_number: number,
/**
 * Whether it is off the main line.
 */
in_variation: boolean, } | { "kind": "number_after_link",
/**
 * The number.
 */
text: string, } | { "kind": "move_in_comment",
/**
 * The line on which the comment starts, from 1.
 */
line: number, } | { "kind": "properties_dropped" };

/**
 * Why and where a record is refused, in a form that a client can put into its own language.
 */
export type RecordRefusal = {
/**
 * The line of the input, from 1.
 */
line?: number,
/**
 * The number of the move, from 1. Swaps and passes count.
 */
move_number?: number,
/**
 * Whether the fault is in setup stones.
 */
in_setup: boolean,
/**
 * Whether the fault is off the main line.
 */
in_variation: boolean, } & ({ "reason": "too_many_bytes", most: number, } | { "reason": "too_many_moves", most: number, } | { "reason": "too_many_setup_stones", most: number, } | { "reason": "too_many_properties", most: number, } | { "reason": "too_deep", most: number, } | { "reason": "game_of_go" } | { "reason": "other_game", property: string, text: string, } | { "reason": "not_text" } | { "reason": "no_moves" } | { "reason": "title_too_long", most: number, } | { "reason": "game_page", site: string, } | { "reason": "no_such_game", game: number, games: number, } | { "reason": "bad_size", text: string, } | { "reason": "not_square", text: string, } | { "reason": "not_a_cell", text: string, } | { "reason": "link_without_size", text: string, } | { "reason": "moves_after_link", text: string, } | { "reason": "not_a_move", text: string, } | { "reason": "cell_in_title", cell: Cell, } | { "reason": "color_without_move" } | { "reason": "misnumbered", number: number, } | { "reason": "wrong_color", color: Color, } | { "reason": "no_sgf_start" } | { "reason": "not_sgf", text: string, } | { "reason": "outside_game", text: string, } | { "reason": "after_variation", text: string, } | { "reason": "unclosed_game" } | { "reason": "missing_value", text: string, } | { "reason": "unclosed_value", property: string, } | { "reason": "missing_bracket", property: string, } | { "reason": "mistyped_move", property: string, text: string, } | { "reason": "two_moves_in_node", text: string, } | { "reason": "bad_turn", text: string, } | { "reason": "out_of_turn", text: string, } | { "reason": "both_colors_after_swap" } | { "reason": "wrong_color_after_swap" } | { "reason": "unclear_swap" } | { "reason": "not_a_tree" } | { "reason": "bad_property", text: string, } | { "reason": "off_board", cell: Cell, size: Size, } | { "reason": "occupied", cell: Cell, } | { "reason": "after_resignation", text: string, } | { "reason": "swap_without_first_stone" } | { "reason": "late_swap" });

/**
 * To set a password without the old one.
 */
export type Recovery = {
/**
 * The account's name.
 */
name: string,
/**
 * A recovery code, or the one in a reset link.
 */
code: string,
/**
 * The new password.
 */
password: string, };

/**
 * Codes that each set a new password once.
 */
export type RecoveryCodes = {
/**
 * They replace any earlier ones.
 */
recovery_codes: Array<string>, };

/**
 * A new account.
 */
export type Registered = {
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
 * Whether the rating rests on fewer than 20 games.
 */
provisional?: boolean,
/**
 * The strength of a built-in bot.
 */
level?: number,
/**
 * They replace any earlier ones.
 */
recovery_codes: Array<string>, };

/**
 * What one player has decided about another.
 */
export type Relation = "following" | "blocked";

/**
 * To follow or block a player.
 */
export type RelationChange = {
/**
 * Null ends either.
 */
relation: Relation | null, };

/**
 * A report that waits for a moderator.
 */
export type Report = {
/**
 * Who made it.
 */
reporter: Player,
/**
 * Whom it is about.
 */
subject: Player,
/**
 * Why.
 */
reason: Grievance,
/**
 * In the reporter's words.
 */
comment: string,
/**
 * The chat line that was reported.
 */
quote: string | null,
/**
 * The game in which it was said.
 */
game: GameId | null,
/**
 * Milliseconds since 1970.
 */
at_ms: number, };

/**
 * To have a reset link mailed.
 */
export type ResetRequest = {
/**
 * The account's name.
 */
name: string, };

/**
 * The engine's view of a finished game, so far.
 */
export type Review = {
/**
 * One for each position from the empty board on, or null. They fill in from the end.
 */
steps: Array<ReviewStep | null>,
/**
 * Whether every step is there.
 */
done: boolean,
/**
 * In the order of play. Empty until the review is done.
 */
turning_points: Array<ExplainedPoint>,
/**
 * While it waits for other reviews, its place among those that wait, from 1.
 */
queue_place: number | null,
/**
 * The puzzles that have been made for the caller from this game.
 */
puzzles: Array<OwnPuzzle>, };

/**
 * The engine's view of one position of a game.
 */
export type ReviewStep = {
/**
 * Black's winning chances, from 0 to 1. They are exactly 0 or 1 only with a proof.
 */
black_chance: number,
/**
 * The best move and the play expected after it.
 */
line: Array<Cell>, };

/**
 * A frequent opponent.
 */
export type Rival = {
/**
 * Who.
 */
opponent: Player,
/**
 * The score against them.
 */
score: Score, };

/**
 * The body of `PATCH /api/v1/admin/members/{player}`.
 */
export type RoleChange = {
/**
 * Gives or takes the role.
 */
admin?: boolean,
/**
 * Likewise.
 */
moderator?: boolean,
/**
 * Likewise.
 */
teacher?: boolean,
/**
 * Likewise.
 */
member?: boolean, };

/**
 * What an account is allowed. An admin can do all that a moderator or a teacher can.
 */
export type Roles = {
/**
 * Runs the site.
 */
admin: boolean,
/**
 * Rules on reports.
 */
moderator: boolean,
/**
 * Has classes.
 */
teacher: boolean,
/**
 * Has given the join code, or was let in.
 */
member: boolean,
/**
 * Is in a class.
 */
pupil: boolean, };

/**
 * A game's two conversations.
 */
export type Room = "players" | "spectators";

/**
 * The body of `POST /api/v1/moderation`.
 */
export type Ruling = {
/**
 * Whom it is about.
 */
player: PlayerId,
/**
 * For the log.
 */
note: string,
/**
 * For the player, who is shown it.
 */
reason: string, } & ({ "action": "dismiss" } | { "action": "mute",
/**
 * From now. Zero lifts a mute.
 */
hours: number, } | { "action": "rename",
/**
 * Under the usual rules for names.
 */
name: string, } | { "action": "ban" } | { "action": "unban" } | { "action": "refund" });

/**
 * What a moderator can do to a player.
 */
export type Sanction = { "action": "dismiss" } | { "action": "mute",
/**
 * From now. Zero lifts a mute.
 */
hours: number, } | { "action": "rename",
/**
 * Under the usual rules for names.
 */
name: string, } | { "action": "ban" } | { "action": "unban" } | { "action": "refund" };

/**
 * A whole study.
 */
export type SavedStudy = {
/**
 * Its moves, variations, comments and marks.
 */
record: GameRecord,
/**
 * Its page is `/study/{id}`.
 */
id: StudyId,
/**
 * What its owner calls it.
 */
title: string,
/**
 * Who can read it.
 */
visibility: StudyVisibility,
/**
 * Whose it is.
 */
owner: Player,
/**
 * The board's size.
 */
size: Size,
/**
 * How many times it has been saved.
 */
version: number,
/**
 * When it last was, in milliseconds since 1970.
 */
saved_at_ms: number, };

/**
 * Aborted games count as neither.
 */
export type Score = {
/**
 * Games won.
 */
wins: number,
/**
 * Games lost.
 */
losses: number, };

/**
 * Who scores by a pairing.
 */
export type Scorer = "black" | "white" | "nobody";

/**
 * How many wait at one clock.
 */
export type SeekCount = {
/**
 * The clock.
 */
clock: Clock,
/**
 * The number of people who seek a casual game.
 */
waiting: number,
/**
 * The number who seek a ranked one.
 */
waiting_ranked: number, };

/**
 * What the server sends.
 */
export type ServerMessage = { "type": "hello", player: Player, games: Array<GameId>, site: Site, } | { "type": "lobby" } & LobbyCounts | { "type": "heartbeat", games: { [key in GameId]: number }, } | { "type": "seeking", clocks: Array<Clock>, ranked_clocks: Array<Clock>, } | { "type": "registered", player: Player, } | { "type": "invite_created", code: InviteCode, } | { "type": "invite_cancelled", code: InviteCode, } | { "type": "challenged", invite: Invite, } | { "type": "invite_accepted", code: InviteCode, game: GameId, } | { "type": "invite_declined", code: InviteCode, } | { "type": "turn", game: GameId, yours: boolean, opponent: Player, } | { "type": "time_given", game: GameId, to: Color, ms: number, } | { "type": "game_started", game: GameId, color: Color, opponent: Player, clock: Clock | null, } | { "type": "game_listed", game: GameId, unclaimed: boolean, } | { "type": "game_unlisted", game: GameId, } | { "type": "game", game: Game, } | { "type": "moved", game: GameId, seq: number, ply: number, cell: Cell, remaining_ms: ByColor<number> | null, running: Color | null, } | { "type": "game_over", game: GameId, seq: number, result: Outcome, remaining_ms: ByColor<number> | null, winning_path: Array<Cell> | null, rating_change: ByColor<number> | null, } | { "type": "game_status", game: GameId,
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
rematch: GameId | null, } | { "type": "hint", game: GameId, seq: number, cell: Cell, } | { "type": "chat", game: GameId,
/**
 * Later lines have larger ids.
 */
id: number,
/**
 * Who said it.
 */
from: Player,
/**
 * Where.
 */
room: Room,
/**
 * One line of plain text.
 */
text: string, } | { "type": "renamed", player: Player, } | { "type": "inbox", item: InboxItem | null, unread: number, } | { "type": "chat_hidden", player: PlayerId, } | { "type": "site", site: Site, } | { "type": "roles", roles: Roles, } | { "type": "reports", waiting: number, } | { "type": "tournament", tournament: Tournament, } | { "type": "tournament_entry", tournament: TournamentId, you: OwnEntry | null, } | { "type": "lobby_chat", line: ChatLine, } | { "type": "tournament_chat", tournament: TournamentId, line: ChatLine, } | { "type": "error",
/**
 * For programs. Codes are stable.
 */
code: ErrorCode,
/**
 * For people.
 */
message: string,
/**
 * The numbers and names in the message, for a client that words it itself.
 */
params?: Record<string, string | number | boolean>,
/**
 * The game that the message named.
 */
game?: string,
/**
 * The client's own tag for the message.
 */
request_id?: string | number, };

/**
 * What a pupil signs in with. A password is shown once.
 */
export type SignInCard = {
/**
 * Their account.
 */
id: PlayerId,
/**
 * As the teacher gave it.
 */
real_name: string,
/**
 * The account's name, which the site makes up.
 */
name: string,
/**
 * Short enough for a child to type.
 */
password: string, };

/**
 * New cards.
 */
export type SignInCards = {
/**
 * In the order of the list.
 */
pupils: Array<SignInCard>,
/**
 * The names in the list that the class had already.
 */
skipped: Array<string>, };

/**
 * What a page needs to know about the site.
 */
export type Site = {
/**
 * The origin that shared links start with, if the operator set one.
 */
public_url: string | null,
/**
 * Whether it can send mail, for password resets.
 */
mail: boolean,
/**
 * The built-in bots, weakest first.
 */
levels: Array<BotLevel>,
/**
 * What the site is called.
 */
name: string,
/**
 * Who may play.
 */
access: Access,
/**
 * A colour such as `#2a6f4e`. Pages lighten or darken it to keep their contrast.
 */
accent: string,
/**
 * The path of a square PNG.
 */
logo: string | null,
/**
 * For the home page.
 */
welcome: string,
/**
 * How to reach the club.
 */
contact: string,
/**
 * The tag of the language for a browser that prefers none of the site's.
 */
language: string,
/**
 * Whether accounts can chat in the lobby.
 */
lobby_chat: boolean,
/**
 * Whether `GET /api/v1/site/house-rules` has any.
 */
has_house_rules: boolean,
/**
 * Those that have not ended, the latest first.
 */
announcements: Array<Announcement>, };

/**
 * The body of `PATCH /api/v1/admin/site`. A field that is left out stays, and an empty text clears one.
 */
export type SiteChange = {
/**
 * One line of up to 40 characters.
 */
name?: string,
/**
 * Who may play.
 */
access?: Access,
/**
 * `#` and six hexadecimal digits.
 */
accent?: string,
/**
 * Up to 500 characters.
 */
welcome?: string,
/**
 * One line of up to 200 characters.
 */
contact?: string,
/**
 * Up to 5,000 characters.
 */
house_rules?: string,
/**
 * Whether accounts can chat in the lobby.
 */
lobby_chat?: boolean,
/**
 * What makes a player established on the leaderboard.
 */
leaderboard?: LeaderboardThreshold,
/**
 * A BCP 47 tag.
 */
language?: string, };

/**
 * The number of cells along a board's side, from 2 to 19, and the geometry that follows from it.
 */
export type Size = number;

/**
 * What a ranked game is worth to one player.
 */
export type Stake = {
/**
 * Their rating when the game began.
 */
rating: number,
/**
 * Whether that rating was provisional.
 */
provisional: boolean,
/**
 * The change for a win.
 */
win: number,
/**
 * The change for a win in 24 stones or fewer: zero after repeated ones over this opponent.
 */
short_win: number,
/**
 * The change for a loss. It is never positive.
 */
loss: number, };

/**
 * What a ranked game is worth. It is settled at the start, so what is shown is what is paid.
 */
export type Stakes = {
/**
 * What the first move was taken to be worth, in Elo.
 */
black_advantage: number,
/**
 * For Black.
 */
black: Stake,
/**
 * For White.
 */
white: Stake, };

/**
 * A line of the table.
 */
export type Standing = {
/**
 * Who.
 */
player: Player,
/**
 * From 1.
 */
seed: number,
/**
 * From 1. Players whom nothing separates share one.
 */
place: number,
/**
 * One a win, except in an arena.
 */
points: number,
/**
 * The first tie-break: the points of the opponent in each game, added up.
 */
buchholz: number,
/**
 * The second: the same for the games that were won.
 */
sonneborn_berger: number,
/**
 * Whether their next win in an arena counts double.
 */
on_streak: boolean,
/**
 * Whether they are to be paired.
 */
status: EntryStatus, };

/**
 * Stones, and whose turn it is.
 */
export type StartPosition = {
/**
 * Who plays first.
 */
to_move: Color,
/**
 * Black's.
 */
black: Array<Cell>,
/**
 * White's.
 */
white: Array<Cell>, };

/**
 * Stones on the standard board.
 */
export type StartingStones = {
/**
 * Black's.
 */
black: Array<Cell>,
/**
 * White's.
 */
white: Array<Cell>, };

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

/**
 * The stones on a board, row by row, and whose turn it is.
 */
export type Stones = {
/**
 * Black's.
 */
black: Array<Cell>,
/**
 * White's.
 */
white: Array<Cell>,
/**
 * Who moves next, or would if the game were not over.
 */
to_move: Color, };

/**
 * The body of `PUT /api/v1/studies/{id}`.
 */
export type StudyChange = {
/**
 * The version that was edited. If another has been saved since, the answer is `study_changed`.
 */
version: number,
/**
 * One line of up to 100 characters.
 */
title: string,
/**
 * Who can read it.
 */
visibility: StudyVisibility,
/**
 * As `records/parse` gives it.
 */
record: GameRecord, };

/**
 * Names a saved study. For one that is unlisted, it is the secret in the link.
 */
export type StudyId = string;

/**
 * The body of `POST /api/v1/study/review`: a game from elsewhere, on a board of any size.
 */
export type StudyLine = {
/**
 * From 2 to 19.
 */
size: Size,
/**
 * Black's stones before the first move.
 */
black: Array<Cell>,
/**
 * White's likewise.
 */
white: Array<Cell>,
/**
 * Black's move first, and then in turn.
 */
moves: Array<Cell>, };

/**
 * Stones on a board of any size, which need not have come in turn.
 */
export type StudyPosition = {
/**
 * From 2 to 19.
 */
size: Size,
/**
 * Black's stones.
 */
black: Array<Cell>,
/**
 * White's stones.
 */
white: Array<Cell>,
/**
 * Whose turn it is.
 */
to_move: Color, };

/**
 * A study without its moves.
 */
export type StudySummary = {
/**
 * Its page is `/study/{id}`.
 */
id: StudyId,
/**
 * What its owner calls it.
 */
title: string,
/**
 * Who can read it.
 */
visibility: StudyVisibility,
/**
 * Whose it is.
 */
owner: Player,
/**
 * The board's size.
 */
size: Size,
/**
 * How many times it has been saved.
 */
version: number,
/**
 * When it last was, in milliseconds since 1970.
 */
saved_at_ms: number, };

/**
 * Who can read a study. Only its owner can change it.
 */
export type StudyVisibility = "private" | "unlisted" | "public";

/**
 * The puzzles of one theme.
 */
export type ThemeProgress = {
/**
 * Which.
 */
theme: PuzzleTheme,
/**
 * How many there are.
 */
total: number,
/**
 * How many the caller has solved.
 */
solved: number, };

/**
 * An event. Its size does not grow with the number of players.
 */
export type Tournament = {
/**
 * Goes up with each change.
 */
version: number,
/**
 * The server's time, which the other times are to be compared with.
 */
now_ms: number,
/**
 * With the present players. A Swiss event ends sooner if no further round can be paired.
 */
planned_rounds: number | null,
/**
 * Whether the organiser holds the next round.
 */
held: boolean,
/**
 * Set between rounds.
 */
next_round_at_ms: number | null,
/**
 * The first 50.
 */
standings: Array<Standing>,
/**
 * Up to 8 games under way, from the top boards.
 */
boards: Array<GameId>,
/**
 * The latest 10, newest first.
 */
corrections: Array<Correction>,
/**
 * The same event a week later, once this one has started.
 */
successor: TournamentId | null,
/**
 * Its page is `/tournament/{id}`.
 */
id: TournamentId,
/**
 * Who made it.
 */
organiser: Player,
/**
 * How far it has come.
 */
state: TournamentState,
/**
 * The last round that has been paired, or 0.
 */
round: number,
/**
 * How many have entered.
 */
entrants: number,
/**
 * When it starts or started. Null while it waits for its organiser.
 */
starts_at_ms: number | null,
/**
 * When an arena that has started stops pairing.
 */
ends_at_ms: number | null,
/**
 * What it is called.
 */
name: string,
/**
 * How it is paired.
 */
format: TournamentFormat,
/**
 * The clock of its games.
 */
clock: Clock,
/**
 * Whether its games change ratings.
 */
ranked: boolean,
/**
 * The organiser's choice for a Swiss event.
 */
rounds: number | null,
/**
 * How long an arena lasts.
 */
minutes: number | null,
/**
 * Whether each meeting is two games.
 */
double: boolean,
/**
 * Whether Black's first stone is drawn.
 */
drawn_opening: boolean,
/**
 * Between rounds, or in an arena between a player's games.
 */
pause_seconds: number,
/**
 * How long a player has to come to a game.
 */
grace_seconds: number,
/**
 * Whether it is listed.
 */
public: boolean,
/**
 * Whether guests can enter.
 */
guests: boolean,
/**
 * Whether it repeats.
 */
weekly: boolean,
/**
 * The zone whose local time it repeats at.
 */
time_zone: string,
/**
 * The class that it is for.
 */
class: ClassId | null, };

/**
 * The body of `PUT /api/v1/tournaments/{id}/details`.
 */
export type TournamentDetails = {
/**
 * Up to 60 characters.
 */
name: string,
/**
 * A live event stays live, and one by correspondence stays so.
 */
clock: Clock,
/**
 * Null if the organiser starts it.
 */
starts_at_ms: number | null, };

/**
 * How players are paired.
 */
export type TournamentFormat = "arena" | "swiss" | "round_robin" | "knockout";

/**
 * Names a tournament. For one that is not public, it is the secret in the link.
 */
export type TournamentId = string;

/**
 * The public events, and those that the caller organises or has entered.
 */
export type TournamentList = {
/**
 * Up to 100 that are running or open, the soonest first.
 */
current: Array<TournamentSummary>,
/**
 * The latest 20.
 */
finished: Array<TournamentSummary>, };

/**
 * What has happened to an entrant.
 */
export type TournamentNews = "missed" | "removed" | "corrected" | "changed" | "cancelled" | "finished";

/**
 * How far an event has come.
 */
export type TournamentState = "open" | "running" | "finished" | "cancelled";

/**
 * An event as a list shows it. Times are milliseconds since 1970.
 */
export type TournamentSummary = {
/**
 * Its page is `/tournament/{id}`.
 */
id: TournamentId,
/**
 * Who made it.
 */
organiser: Player,
/**
 * How far it has come.
 */
state: TournamentState,
/**
 * The last round that has been paired, or 0.
 */
round: number,
/**
 * How many have entered.
 */
entrants: number,
/**
 * When it starts or started. Null while it waits for its organiser.
 */
starts_at_ms: number | null,
/**
 * When an arena that has started stops pairing.
 */
ends_at_ms: number | null,
/**
 * What it is called.
 */
name: string,
/**
 * How it is paired.
 */
format: TournamentFormat,
/**
 * The clock of its games.
 */
clock: Clock,
/**
 * Whether its games change ratings.
 */
ranked: boolean,
/**
 * The organiser's choice for a Swiss event.
 */
rounds: number | null,
/**
 * How long an arena lasts.
 */
minutes: number | null,
/**
 * Whether each meeting is two games.
 */
double: boolean,
/**
 * Whether Black's first stone is drawn.
 */
drawn_opening: boolean,
/**
 * Between rounds, or in an arena between a player's games.
 */
pause_seconds: number,
/**
 * How long a player has to come to a game.
 */
grace_seconds: number,
/**
 * Whether it is listed.
 */
public: boolean,
/**
 * Whether guests can enter.
 */
guests: boolean,
/**
 * Whether it repeats.
 */
weekly: boolean,
/**
 * The zone whose local time it repeats at.
 */
time_zone: string,
/**
 * The class that it is for.
 */
class: ClassId | null, };

/**
 * The answer to `GET /api/v1/tournaments/{id}`.
 */
export type TournamentView = {
/**
 * Null unless the caller has entered.
 */
you: OwnEntry | null,
/**
 * Whether the caller is its organiser or a moderator.
 */
can_manage: boolean,
/**
 * Goes up with each change.
 */
version: number,
/**
 * The server's time, which the other times are to be compared with.
 */
now_ms: number,
/**
 * With the present players. A Swiss event ends sooner if no further round can be paired.
 */
planned_rounds: number | null,
/**
 * Whether the organiser holds the next round.
 */
held: boolean,
/**
 * Set between rounds.
 */
next_round_at_ms: number | null,
/**
 * The first 50.
 */
standings: Array<Standing>,
/**
 * Up to 8 games under way, from the top boards.
 */
boards: Array<GameId>,
/**
 * The latest 10, newest first.
 */
corrections: Array<Correction>,
/**
 * The same event a week later, once this one has started.
 */
successor: TournamentId | null,
/**
 * Its page is `/tournament/{id}`.
 */
id: TournamentId,
/**
 * Who made it.
 */
organiser: Player,
/**
 * How far it has come.
 */
state: TournamentState,
/**
 * The last round that has been paired, or 0.
 */
round: number,
/**
 * How many have entered.
 */
entrants: number,
/**
 * When it starts or started. Null while it waits for its organiser.
 */
starts_at_ms: number | null,
/**
 * When an arena that has started stops pairing.
 */
ends_at_ms: number | null,
/**
 * What it is called.
 */
name: string,
/**
 * How it is paired.
 */
format: TournamentFormat,
/**
 * The clock of its games.
 */
clock: Clock,
/**
 * Whether its games change ratings.
 */
ranked: boolean,
/**
 * The organiser's choice for a Swiss event.
 */
rounds: number | null,
/**
 * How long an arena lasts.
 */
minutes: number | null,
/**
 * Whether each meeting is two games.
 */
double: boolean,
/**
 * Whether Black's first stone is drawn.
 */
drawn_opening: boolean,
/**
 * Between rounds, or in an arena between a player's games.
 */
pause_seconds: number,
/**
 * How long a player has to come to a game.
 */
grace_seconds: number,
/**
 * Whether it is listed.
 */
public: boolean,
/**
 * Whether guests can enter.
 */
guests: boolean,
/**
 * Whether it repeats.
 */
weekly: boolean,
/**
 * The zone whose local time it repeats at.
 */
time_zone: string,
/**
 * The class that it is for.
 */
class: ClassId | null, };

/**
 * One of the first three places in a public event.
 */
export type Trophy = {
/**
 * The event.
 */
tournament: TournamentId,
/**
 * Its name.
 */
name: string,
/**
 * From 1 to 3.
 */
place: number,
/**
 * How many had entered.
 */
entrants: number,
/**
 * When it finished, in milliseconds since 1970.
 */
at_ms: number, };
