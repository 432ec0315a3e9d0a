-- A game's start and its ending are one call each, so that a busy server waits for one answer and
-- holds its locks for no longer than the commit.
--
-- `num_nulls(bot_level) = 1` stands for `IS NULL`, for which a plan would read every person in that
-- column's index.

-- Asking for either colour in one condition lets a plan read all of the other colour's index.
CREATE VIEW unfinished_sides AS
SELECT black AS player, id AS game, started_at, due_at FROM games WHERE ended_at IS NULL
UNION ALL
SELECT white, id, started_at, due_at FROM games WHERE ended_at IS NULL;

-- Stores a game, or else nothing and says what is in the way and whose doing that is.
CREATE FUNCTION start_game(
    new_id text, new_black uuid, new_white uuid, new_initial integer, new_increment integer, new_days integer,
    new_origin text, new_private boolean, earlier text, invite text, opening text[], new_owner uuid, creator uuid,
    blocks_heeded integer, most_games integer,
    OUT obstacle text, OUT culprit uuid, OUT black_wins integer, OUT white_wins integer
) LANGUAGE plpgsql AS $$
DECLARE
    people uuid[];
    bots uuid[];
    seated uuid[] := '{}';
BEGIN
    -- Starts that share a person take turns here, always in the order of ids, and each statement
    -- below sees what the last one did. Neither person can be merged or deleted meanwhile.
    SELECT array_agg(id), array_agg(id) FILTER (WHERE kind = 'bot'), (array_agg(id) FILTER (WHERE retired))[1]
    INTO people, bots, culprit
    FROM (SELECT id, kind, retired FROM players WHERE id IN (new_black, new_white) AND num_nulls(bot_level) = 1
          ORDER BY id FOR NO KEY UPDATE) AS locked;
    -- A game against a built-in bot or by correspondence takes no seats, and an outside bot needs none.
    IF cardinality(people) = 2 AND new_days IS NULL THEN
        seated := array_remove(array_remove(people, bots[1]), bots[2]);
    END IF;

    IF culprit IS NOT NULL THEN
        obstacle := 'gone';
    ELSIF creator IS NOT NULL AND NOT EXISTS (SELECT FROM nodes WHERE id = creator) THEN
        -- A node that has been replaced acts on stale seeks and offers.
        obstacle := 'replaced';
    ELSIF earlier IS NOT NULL AND EXISTS (SELECT FROM games WHERE rematch_of = earlier) THEN
        obstacle := 'rematch_started';
    ELSIF invite IS NOT NULL AND NOT EXISTS (
        SELECT FROM invites WHERE code = invite AND game IS NULL AND NOT cancelled AND expires_at > now()
        FOR UPDATE
    ) THEN
        obstacle := 'invite_spent';
    ELSIF EXISTS (
        SELECT FROM relations block
        WHERE player IN (new_black, new_white) AND other IN (new_black, new_white) AND blocked
          AND (blocks_heeded IS NULL OR blocks_heeded > (
              SELECT count(*) FROM relations WHERE player = block.player AND blocked AND made_at > block.made_at))
    ) THEN
        obstacle := 'blocked';
    ELSE
        SELECT player, 'busy' INTO culprit, obstacle FROM live_seats WHERE player = ANY (seated)
        UNION ALL
        SELECT heir, 'busy' FROM live_seats WHERE heir = ANY (seated);
    END IF;
    IF obstacle IS NULL AND (new_days IS NOT NULL OR bots IS NOT NULL) THEN
        SELECT person, 'full' INTO culprit, obstacle
        FROM unnest(CASE WHEN new_days IS NULL THEN bots ELSE people END) AS person
        WHERE most_games <= (SELECT count(*) FROM unfinished_sides WHERE player = person);
    END IF;
    IF obstacle IS NOT NULL THEN
        RETURN;
    END IF;

    black_wins := 0;
    white_wins := 0;
    IF earlier IS NOT NULL THEN
        -- The colours are exchanged.
        SELECT white_score + (winner IS NOT DISTINCT FROM 'white')::int,
               black_score + (winner IS NOT DISTINCT FROM 'black')::int
        INTO black_wins, white_wins FROM games WHERE id = earlier;
    END IF;

    WITH game AS (
        INSERT INTO games (id, black, white, clock_initial, clock_increment, clock_days, due_at, origin, private,
                           rematch_of, black_score, white_score, started_at, owner)
        VALUES (new_id, new_black, new_white, new_initial, new_increment, new_days,
                now() + new_days * interval '24 hours', new_origin, new_private,
                earlier, black_wins, white_wins, now(), new_owner)
    ), spent AS (
        UPDATE invites SET game = new_id WHERE code = invite
    ), seats AS (
        INSERT INTO live_seats (player, game) SELECT unnest(seated), new_id
    ), opened AS (
        INSERT INTO game_events (game, cell, seq) SELECT new_id, * FROM unnest(opening) WITH ORDINALITY
    )
    UPDATE players
    SET color_run = CASE id WHEN new_black THEN greatest(color_run, 0) + 1 ELSE least(color_run, 0) - 1 END
    WHERE id = ANY (seated);
END
$$;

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
    events integer;
BEGIN
    -- This waits for any append that holds the row, so the count below misses none.
    UPDATE games SET ended_at = now(), winner = its_winner, reason = its_reason, seq = its_seq, due_at = NULL,
                     moves = its_moves, move_seqs = seqs, move_clocks_ms = clocks, final_clock_ms = final_clock
    WHERE id = ending AND reason IS NULL AND owner IS NOT DISTINCT FROM writer
    RETURNING black, white, private INTO its_black, its_white, its_private;
    WITH freed AS (DELETE FROM live_seats WHERE game = ending)
    DELETE FROM game_events WHERE game = ending;
    GET DIAGNOSTICS events = ROW_COUNT;
    IF its_black IS NULL OR events <> journalled THEN
        RAISE 'the stored game has moved on' USING ERRCODE = 'HX409';
    END IF;

    IF black_change IS NOT NULL THEN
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
                 WHERE player = side.player AND opponent = side.opponent AND kind = 'ranked' AND won IS NOT NULL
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
           CASE WHEN black_change IS NOT NULL THEN (SELECT rating FROM ratings WHERE player = own.id) END, now()
    FROM players own JOIN players other ON other.id = CASE own.id WHEN its_black THEN its_white ELSE its_black END
    WHERE own.id IN (its_black, its_white) AND num_nulls(own.bot_level) = 1 AND NOT own.retired;
END
$$;
