use std::collections::BTreeMap;

use hex_core::{ByColor, Cell, Color};
use hex_play::{Clock, GameId, InviteCode, Outcome, Player, PlayerId, TournamentId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::chat::ChatLine;
use crate::club::Roles;
use crate::inbox::InboxItem;
use crate::tournament::{OwnEntry, Tournament};
use crate::{Error, Game, Invite, LobbyCounts, Reference, Site, Status};

/// What the server sends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each field is explained with its message")]
pub enum ServerMessage {
    /// The first message on a socket: who this is, and their unfinished games.
    Hello { player: Player, games: Vec<GameId>, site: Site },
    /// The counts, at first and whenever they change.
    Lobby(LobbyCounts),
    /// The latest `seq` of each game that this socket follows.
    Heartbeat { games: BTreeMap<GameId, u32> },
    /// The clocks at which this socket now seeks casual and ranked games.
    Seeking { clocks: Vec<Clock>, ranked_clocks: Vec<Clock> },
    /// The guest has registered. Their sockets stay open.
    Registered { player: Player },
    /// The invite is stored.
    InviteCreated { code: InviteCode },
    /// The invite is withdrawn. Sent to all of the inviter's sockets, and of anyone it challenged.
    InviteCancelled { code: InviteCode },
    /// The player is challenged. Sent to all of their sockets, and after `hello` while it is open.
    Challenged { invite: Box<Invite> },
    /// A challenge is accepted. Sent to all sockets of both players.
    InviteAccepted { code: InviteCode, game: GameId },
    /// A challenge is declined. Sent to the same.
    InviteDeclined { code: InviteCode },
    /// The turn has passed in one of the player's correspondence games. Sent to all of their sockets.
    Turn { game: GameId, yours: bool, opponent: Player },
    /// A player has been given time. A `game` with the new clocks comes first.
    TimeGiven { game: GameId, to: Color, ms: u64 },
    /// The game that this socket asked for has started, and the socket follows it.
    GameStarted { game: GameId, color: Color, opponent: Player, clock: Option<Clock> },
    /// The player has a new unfinished game. Sent to all of their sockets. It is `unclaimed` if the
    /// socket that asked for it is gone.
    GameListed { game: GameId, unclaimed: bool },
    /// One of the player's games has ended. Sent to all of their sockets.
    GameUnlisted { game: GameId },
    /// A whole game, which replaces whatever the client knew of it.
    Game { game: Box<Game> },
    /// A move is stored. The clocks are as the move left them.
    Moved {
        game: GameId,
        seq: u32,
        ply: usize,
        cell: Cell,
        remaining_ms: Option<ByColor<u64>>,
        running: Option<Color>,
    },
    /// The result is stored.
    GameOver {
        game: GameId,
        seq: u32,
        result: Outcome,
        remaining_ms: Option<ByColor<u64>>,
        winning_path: Option<Vec<Cell>>,
        rating_change: Option<ByColor<i32>>,
    },
    /// Something changed that is no event.
    GameStatus {
        game: GameId,
        #[serde(flatten)]
        status: Status,
    },
    /// The engine's choice for the position after event `seq`.
    Hint { game: GameId, seq: u32, cell: Cell },
    /// A chat line is stored. Sent to those who may read it.
    Chat {
        game: GameId,
        #[serde(flatten)]
        line: Box<ChatLine>,
    },
    /// A moderator has given the player another name.
    Renamed { player: Player },
    /// The inbox has a new `item`, or some have been read. Sent to all of the player's sockets, and after
    /// `hello` if any is unread.
    Inbox { item: Option<Box<InboxItem>>, unread: u32 },
    /// After a block or a ban, what this player has said is no longer to be shown.
    ChatHidden { player: PlayerId },
    /// An admin has changed the site.
    Site { site: Box<Site> },
    /// What the account is allowed: after `hello` if it has any role, and when that changes.
    Roles { roles: Roles },
    /// To moderators: how many players have open reports about them, after `hello` and on a change.
    Reports { waiting: u32 },
    /// A tournament that this socket follows, at first and whenever it changes.
    Tournament { tournament: Box<Tournament> },
    /// Where the player stands in it, at first and whenever that changes.
    TournamentEntry { tournament: TournamentId, you: Option<Box<OwnEntry>> },
    /// A line of the lobby's chat is stored.
    LobbyChat { line: Box<ChatLine> },
    /// A line of a tournament's chat is stored.
    TournamentChat { tournament: TournamentId, line: Box<ChatLine> },
    /// A message was refused, and changed nothing.
    Error {
        #[serde(flatten)]
        error: Error,
        #[serde(flatten)]
        reference: Reference,
    },
}
