-- An account has a row from its first ranked result by correspondence. In `results`, such a game is
-- ranked and has no `rating_after`.
CREATE TABLE correspondence_ratings (
    player        uuid PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    rating        integer NOT NULL,
    games         integer NOT NULL,
    -- Games as Black minus games as White.
    color_balance integer NOT NULL
);
CREATE INDEX correspondence_ratings_in_order ON correspondence_ratings (rating DESC, player);

-- One side's answers in an unfinished game. Cells are separated by spaces.
CREATE TABLE conditional_moves (
    game     text COLLATE "C" NOT NULL REFERENCES games,
    as_black boolean NOT NULL,
    -- The moves that had been made when the lines were given.
    played   text NOT NULL,
    lines    text[] NOT NULL,
    PRIMARY KEY (game, as_black)
);

-- Each takes its days, rounded up, from the year in which it begins.
CREATE TABLE holidays (
    player   uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
    began_at timestamptz NOT NULL,
    ends_at  timestamptz NOT NULL,
    PRIMARY KEY (player, began_at)
);

DROP FUNCTION end_game;

-- Writes the result, moves the journal into the game's row, and brings the ratings and histories up to
-- date. That can happen only once: if the game is over, is another node's or does not have
-- `journalled` events, it fails with the state HX409.
CREATE FUNCTION end_game(
    ending text, writer uuid, journalled integer, its_winner text, its_reason text, its_seq integer,
    its_moves text, seqs integer[], clocks integer[], final_clock integer, ranked boolean,
    black_change integer, white_change integer, games_to_establish integer, opponents_to_establish integer,
    offender text, offence text, offender_owes_white boolean
) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    -- As stored: a guest may just have been merged into an account.
    its_black uuid;
    its_white uuid;
    its_private boolean;
    is_live boolean;
    events integer;
BEGIN
    -- This waits for any append that holds the row, so the count below misses none.
    UPDATE games SET ended_at = now(), winner = its_winner, reason = its_reason, seq = its_seq, due_at = NULL,
                     moves = its_moves, move_seqs = seqs, move_clocks_ms = clocks, final_clock_ms = final_clock
    WHERE id = ending AND reason IS NULL AND owner IS NOT DISTINCT FROM writer
    RETURNING black, white, private, clock_days IS NULL INTO its_black, its_white, its_private, is_live;
    WITH freed AS (DELETE FROM live_seats WHERE game = ending)
    DELETE FROM game_events WHERE game = ending;
    GET DIAGNOSTICS events = ROW_COUNT;
    IF its_black IS NULL OR events <> journalled THEN
        RAISE 'the stored game has moved on' USING ERRCODE = 'HX409';
    END IF;

    IF NOT is_live THEN
        DELETE FROM conditional_moves WHERE game = ending;
        INSERT INTO correspondence_ratings AS own
        SELECT player, stake + change, 1, step
        FROM stakes, LATERAL (VALUES (its_black, black_rating, black_change, 1), (its_white, white_rating, white_change, -1))
                         AS side (player, stake, change, step)
        WHERE game = ending AND change IS NOT NULL AND EXISTS (SELECT FROM accounts WHERE accounts.player = side.player)
        ORDER BY player
        ON CONFLICT (player) DO UPDATE SET
            rating = own.rating + CASE own.player WHEN its_black THEN black_change ELSE white_change END,
            games = own.games + 1,
            color_balance = own.color_balance + excluded.color_balance;
    ELSIF black_change IS NOT NULL THEN
        games_to_establish := coalesce((SELECT (settings #>> '{leaderboard,games}')::int FROM club), games_to_establish);
        opponents_to_establish :=
            coalesce((SELECT (settings #>> '{leaderboard,opponents}')::int FROM club), opponents_to_establish);
        -- One statement for both, so that the census is locked in one ordered sweep.
        UPDATE ratings SET
            rating = rating + side.change,
            games = games + 1,
            opponents = opponents + meeting.first::int,
            established = games + 1 >= games_to_establish
                          AND opponents + meeting.first::int >= opponents_to_establish,
            color_balance = color_balance + side.step,
            owes_white = owes_white AND side.step = 1,
            last_rated_at = now(),
            active = true
        FROM (VALUES (its_black, its_white, black_change, 1), (its_white, its_black, white_change, -1))
                 AS side (player, opponent, change, step),
             LATERAL (SELECT NOT EXISTS (
                 SELECT FROM results
                 WHERE player = side.player AND opponent = side.opponent AND kind = 'ranked' AND rating_after IS NOT NULL
             ) AS first) AS meeting
        WHERE ratings.player = side.player AND ratings.player IN (its_black, its_white);
    END IF;

    IF offender IS NOT NULL THEN
        WITH offended AS (
            INSERT INTO offences (player, kind)
            VALUES (CASE offender WHEN 'black' THEN its_black ELSE its_white END, offence) RETURNING player
        )
        UPDATE ratings SET owes_white = true WHERE player = (SELECT player FROM offended) AND offender_owes_white;
    END IF;

    INSERT INTO results (player, game, opponent, as_black, won, kind, stones, rating_after, ended_at)
    SELECT own.id, ending, other.id, own.id = its_black, (its_winner = 'black') = (own.id = its_black),
           CASE WHEN ranked THEN 'ranked' WHEN its_private THEN 'private'
                WHEN other.kind = 'bot' THEN 'bot' ELSE 'casual' END,
           cardinality(seqs),
           CASE WHEN is_live AND black_change IS NOT NULL THEN (SELECT rating FROM ratings WHERE player = own.id) END, now()
    FROM players own JOIN players other ON other.id = CASE own.id WHEN its_black THEN its_white ELSE its_black END
    WHERE own.id IN (its_black, its_white) AND num_nulls(own.bot_level) = 1 AND NOT own.retired;
END
$$;
