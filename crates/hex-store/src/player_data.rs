//! Everything that handles a player's data as a whole: export, deletion, the sweep of idle guests, and
//! the merge of a guest into an account.
//!
//! A new column that names a player needs a place in all four. `tests/store/player_data.rs` fails
//! until it has one.

use std::time::Duration;

use hex_play::conditional::Lines;
use hex_play::{GameId, Player, PlayerId, Record};
use sqlx::PgConnection;

use crate::classes::ClassRow;
use crate::community::chat::Line;
use crate::community::open_chat::OpenLine;
use crate::community::relations::Acquaintance;
use crate::community::reports::OpenReport;
use crate::correspondence::{Holidays, Rating};
use crate::database::columns;
use crate::error::{StoreError, with_timeout};
use crate::games::invites::Invite;
use crate::inbox::Item;
use crate::players::accounts::Account;
use crate::players::sessions::card;
use crate::players::tokens::Token;
use crate::puzzles::{OwnPuzzleRow, SolverRow};
use crate::ratings::Seeker;
use crate::saved_studies::StudyRow;
use crate::store::Store;
use crate::study::PuzzleProgress;
use crate::tournaments::PastEntry;

/// What an opponent sees in the games of a deleted account.
pub const DELETED_NAME: &str = "Deleted player";

/// How long a guest who has nothing stored is kept after their last visit.
const GUEST_KEPT_FOR: Duration = Duration::from_hours(30 * 24);

/// What a player's export holds, apart from their profile and their finished games. Those may be
/// many, so they are read a page at a time with [`Store::history`].
#[non_exhaustive]
pub struct PlayerData {
    /// `None` for a guest.
    pub account: Option<Account>,
    /// Their API tokens.
    pub tokens: Vec<Token>,
    /// Their rating and their recent offences.
    pub seeker: Seeker,
    /// Oldest first.
    pub unfinished_games: Vec<Record>,
    /// Those that they made.
    pub open_invites: Vec<Invite>,
    /// All that they have said.
    pub chat: Vec<Line>,
    /// Those that they filed.
    pub open_reports: Vec<OpenReport>,
    /// Everyone whom they follow or block.
    pub relations: Vec<Acquaintance>,
    /// Their inbox, the latest first.
    pub inbox: Vec<Item>,
    /// Their entries in tournaments, the latest first.
    pub entries: Vec<PastEntry>,
    /// All that they have said in tournaments and in the lobby.
    pub open_chat: Vec<OpenLine>,
    /// The lessons that they have finished.
    pub lessons: Vec<String>,
    /// The name that their teacher knows them by, if they are a pupil.
    pub real_name: Option<String>,
    /// Those that they teach.
    pub classes: Vec<ClassRow>,
    /// Their rating and streak in puzzles.
    pub solver: Option<SolverRow>,
    /// The wins that they missed.
    pub own_puzzles: Vec<OwnPuzzleRow>,
    /// Every puzzle that they have tried.
    pub puzzles: Vec<PuzzleProgress>,
    /// Their saved studies, whose records are read one at a time with [`Store::study`].
    pub studies: Vec<StudyRow>,
    /// Their rating by correspondence.
    pub correspondence_rating: Option<Rating>,
    /// Their holiday, and the days that they have left.
    pub holidays: Holidays,
    /// Those that they have given in unfinished games.
    pub conditional_moves: Vec<(GameId, Lines)>,
}

impl Store {
    /// Reads a player's data for their export.
    pub async fn player_data(&self, player: PlayerId) -> Result<PlayerData, StoreError> {
        let unfinished_games = self.games(&self.unfinished_games_of(player).await?).await?;
        let mut conditional_moves = Vec::new();
        for Record { setup, .. } in &unfinished_games {
            if let Some(color) = setup.color_of(player) {
                conditional_moves.extend(
                    self.conditional_moves(setup.id, color).await?.map(|lines| (setup.id, lines)),
                );
            }
        }
        Ok(PlayerData {
            unfinished_games,
            conditional_moves,
            studies: self.studies_of(player).await?,
            correspondence_rating: self.correspondence_rating(player).await?,
            holidays: self.holidays(player).await?,
            account: self.account(player).await?,
            tokens: self.tokens(player).await?,
            seeker: self.seeker(player).await?,

            open_invites: self.open_invites(player).await?,
            chat: self.lines_by(player).await?,
            open_reports: self.reports(Some(player)).await?,
            relations: self.relations_of(player).await?,
            inbox: self.inbox(player).await?,
            entries: self.past_entries(player, false).await?,
            open_chat: self.open_lines_by(player).await?,
            lessons: self.finished_lessons(player).await?,
            real_name: self.real_name(player).await?,
            classes: self.classes_of(player).await?,
            solver: self.solver(player).await?,
            own_puzzles: self.own_puzzles(player).await?,
            puzzles: self.puzzle_progress(player).await?,
        })
    }

    /// Erases an account. Its games stay with its opponents, under [`DELETED_NAME`].
    pub async fn delete_account(&self, player: PlayerId) -> Result<Player, StoreError> {
        with_timeout(async {
            let mut transaction = self.pool.begin().await?;
            retire(&mut transaction, player, false).await?;
            let erase = sqlx::query!(
                "WITH account AS (DELETE FROM accounts WHERE player = $1),
                      invited AS (DELETE FROM invites WHERE inviter = $1 OR target = $1),
                      related AS (DELETE FROM relations WHERE other = $1),
                      history AS (DELETE FROM results WHERE player = $1),
                      puzzled AS (DELETE FROM puzzle_progress WHERE player = $1),
                      solving AS (DELETE FROM solvers WHERE player = $1),
                      missed AS (DELETE FROM own_puzzles WHERE player = $1),
                      taught AS (DELETE FROM finished_lessons WHERE player = $1),
                      studied AS (DELETE FROM studies WHERE owner = $1),
                      enrolled AS (DELETE FROM pupils WHERE player = $1),
                      said AS (DELETE FROM chat_lines WHERE author = $1),
                      reported AS (DELETE FROM reports WHERE reporter = $1 OR subject = $1),
                      renamed AS (UPDATE moderation_log SET detail = '' WHERE subject = $1 AND action = 'rename'),
                      offended AS (DELETE FROM offences WHERE player = $1),
                      told AS (DELETE FROM inbox WHERE player = $1),
                      logged AS (INSERT INTO moderation_log (subject, action, detail, note)
                                 SELECT $1, 'left', count(DISTINCT (reporter, coalesce(line, -id)))::text, ''
                                 FROM reports WHERE subject = $1 HAVING count(*) > 0)
                 UPDATE players SET kind = 'guest', moderator = false, admin = false, teacher = false, member = false, name = $2 WHERE id = $1",
                player.0,
                DELETED_NAME,
            );
            erase.execute(&mut *transaction).await?;
            let nameless = card(&mut transaction, player).await?;
            transaction.commit().await?;
            Ok::<_, StoreError>(nameless)
        })
        .await
    }

    /// Looks at up to `most` players who are due, and deletes the idle guests among them who have
    /// nothing stored. Returns those, and how many it looked at.
    pub(crate) async fn delete_idle_guests(
        &self,
        most: u32,
    ) -> Result<(Vec<PlayerId>, u32), StoreError> {
        // A game that is being created holds its players' rows, so they are skipped.
        let guests = sqlx::query!(
            r#"WITH due AS MATERIALIZED (
                 SELECT id,
                        kind <> 'guest'
                            OR EXISTS (SELECT FROM games WHERE black = players.id)
                            OR EXISTS (SELECT FROM games WHERE white = players.id)
                            OR EXISTS (SELECT FROM chat_lines WHERE author = players.id)
                            OR EXISTS (SELECT FROM reports WHERE reporter = players.id)
                            OR EXISTS (SELECT FROM live_seats WHERE player = players.id OR heir = players.id)
                            OR EXISTS (SELECT FROM entries WHERE player = players.id)
                            OR EXISTS (SELECT FROM finished_lessons WHERE player = players.id)
                            OR EXISTS (SELECT FROM studies WHERE owner = players.id)
                            OR EXISTS (SELECT FROM puzzle_progress WHERE player = players.id)
                            AS kept,
                        greatest((SELECT max(used_at) + $1::interval FROM sessions WHERE player = players.id),
                                 (SELECT max(expires_at) FROM invites WHERE inviter = players.id),
                                 created_at + $1::interval) AS idle_at
                 FROM players WHERE sweep_at < now() LIMIT $2 FOR UPDATE SKIP LOCKED
             ), put_off AS (
                 UPDATE players SET sweep_at = CASE WHEN NOT kept THEN idle_at END
                 FROM due WHERE players.id = due.id AND (kept OR idle_at >= now())
             ), deleted AS (
                 DELETE FROM players USING due
                 WHERE players.id = due.id AND NOT kept AND idle_at < now() RETURNING players.id
             )
             SELECT (SELECT count(*) FROM due) AS "due!", ARRAY(SELECT id FROM deleted) AS "deleted!""#,
            GUEST_KEPT_FOR as Duration,
            i64::from(most)
        );
        let swept = with_timeout(guests.fetch_one(&self.pool)).await?;
        Ok((swept.deleted.into_iter().map(PlayerId).collect(), columns::count(swept.due)?))
    }
}

/// Signs a player out for good. The lock waits for any game that is being created with them.
async fn retire(
    connection: &mut PgConnection,
    player: PlayerId,
    is_guest: bool,
) -> sqlx::Result<bool> {
    let query = sqlx::query!(
        "WITH locked AS (SELECT id FROM players WHERE id = $1 AND (kind = 'guest') = $2 AND NOT retired FOR UPDATE),
              signed_out AS (DELETE FROM sessions WHERE player IN (SELECT id FROM locked))
         UPDATE players SET retired = true WHERE id IN (SELECT id FROM locked)",
        player.0,
        is_guest,
    );
    Ok(query.execute(connection).await?.rows_affected() == 1)
}

/// Moves a guest's games, invites, offences, inbox, entries, lessons, puzzles, studies and the blocks on them to an
/// account. Games between the two stay as they are.
pub(crate) async fn merge(
    connection: &mut PgConnection,
    guest: PlayerId,
    account: PlayerId,
) -> sqlx::Result<()> {
    if !retire(connection, guest, true).await? {
        return Ok(());
    }
    // Unfinished games first: one that ends meanwhile is then among the results that come next.
    let (guest, account) = (guest.0, account.0);
    let statements = [
        sqlx::query!(
            "WITH moved AS (
                 UPDATE games SET black = CASE black WHEN $1 THEN $2 ELSE black END,
                                  white = CASE white WHEN $1 THEN $2 ELSE white END
                 WHERE ended_at IS NULL AND (black = $1 OR white = $1) AND $2 NOT IN (black, white)
                 RETURNING id
             )
             UPDATE live_seats SET heir = $2 WHERE player = $1 AND game IN (SELECT id FROM moved)",
            guest,
            account,
        ),
        sqlx::query!(
            "WITH moved AS (
                 UPDATE results SET player = $2 WHERE player = $1 AND opponent <> $2 RETURNING game, opponent
             ), mirrored AS (
                 UPDATE results SET opponent = $2 WHERE opponent = $1 AND player IN (SELECT opponent FROM moved)
             )
             UPDATE games SET black = CASE black WHEN $1 THEN $2 ELSE black END,
                              white = CASE white WHEN $1 THEN $2 ELSE white END
             WHERE id IN (SELECT game FROM moved)",
            guest,
            account,
        ),
        sqlx::query!(
            "WITH said AS (UPDATE chat_lines SET author = $2 WHERE author = $1),
                  reporting AS (UPDATE reports SET reporter = $2 WHERE reporter = $1 AND subject <> $2),
                  reported AS (UPDATE reports SET subject = $2 WHERE subject = $1 AND reporter <> $2)
             UPDATE players SET muted_until = greatest(muted_until, (SELECT muted_until FROM players WHERE id = $1))
             WHERE id = $2",
            guest,
            account,
        ),
        sqlx::query!(
            "WITH blocks AS (
                 INSERT INTO relations SELECT player, $2, blocked, made_at FROM relations
                 WHERE other = $1 AND blocked AND player <> $2
                 ON CONFLICT (player, other) DO UPDATE SET blocked = true
             )
             DELETE FROM relations WHERE other = $1",
            guest,
            account,
        ),
        sqlx::query!(
            "WITH invited AS (UPDATE invites SET inviter = $2 WHERE inviter = $1),
                  studied AS (UPDATE studies SET owner = $2 WHERE owner = $1)
             UPDATE offences SET player = $2 WHERE player = $1",
            guest,
            account,
        ),
        sqlx::query!(
            "WITH moved AS (
                 UPDATE inbox moved SET player = $2 WHERE player = $1 AND NOT EXISTS (
                     SELECT FROM inbox WHERE player = $2 AND news ->> 'game' = moved.news ->> 'game'
                                         AND news ->> 'kind' = moved.news ->> 'kind'
                 ) RETURNING id
             ), dropped AS (DELETE FROM inbox WHERE player = $1 AND id NOT IN (SELECT id FROM moved))
             UPDATE inbox SET other = $2 WHERE other = $1",
            guest,
            account,
        ),
        // In an event that both have entered, the guest's entry stays behind and counts as removed.
        sqlx::query!(
            "WITH changed AS (
                 UPDATE tournaments SET version = version + 1
                 WHERE id IN (SELECT tournament FROM entries WHERE player = $1) RETURNING id
             )
             UPDATE entries SET player = $2 FROM changed
             WHERE tournament = changed.id AND player = $1
               AND NOT EXISTS (SELECT FROM entries WHERE tournament = changed.id AND player = $2)",
            guest,
            account,
        ),
        // An account that has a rating in puzzles keeps it, and takes the more recent streak.
        sqlx::query!(
            "WITH moved AS (DELETE FROM solvers WHERE player = $1 RETURNING *),
                  missed AS (UPDATE own_puzzles SET player = $2 WHERE player = $1)
             INSERT INTO solvers AS own SELECT $2, rating, tries, streak, streak_day FROM moved
             ON CONFLICT (player) DO UPDATE
             SET streak = excluded.streak + CASE WHEN own.streak_day = excluded.streak_day - excluded.streak THEN own.streak ELSE 0 END,
                 streak_day = excluded.streak_day
             WHERE excluded.streak_day > own.streak_day",
            guest,
            account,
        ),
        sqlx::query!(
            "WITH moved AS (DELETE FROM finished_lessons WHERE player = $1 RETURNING lesson)
             INSERT INTO finished_lessons SELECT $2, lesson FROM moved ON CONFLICT DO NOTHING",
            guest,
            account,
        ),
        sqlx::query!(
            "WITH moved AS (DELETE FROM puzzle_progress WHERE player = $1 RETURNING puzzle, solved, slipped)
             INSERT INTO puzzle_progress AS own SELECT $2, puzzle, solved, slipped FROM moved
             ON CONFLICT (player, puzzle) DO UPDATE SET solved = own.solved OR excluded.solved",
            guest,
            account,
        ),
    ];
    for statement in statements {
        statement.execute(&mut *connection).await?;
    }
    Ok(())
}
