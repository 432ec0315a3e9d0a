-- What a game allows. The server decides these when the game starts, whatever its origin.
ALTER TABLE games
    ADD COLUMN courtesies        boolean NOT NULL DEFAULT true,
    ADD COLUMN abortable         boolean NOT NULL DEFAULT true,
    ADD COLUMN allows_rematch    boolean NOT NULL DEFAULT true,
    ADD COLUMN free_chat         boolean NOT NULL DEFAULT false,
    ADD COLUMN fair_play         boolean NOT NULL DEFAULT false,
    ADD COLUMN waits_for_players boolean NOT NULL DEFAULT false;

-- Earlier games get the rules that their origin implied.
WITH RECURSIVE invited AS (
    SELECT id FROM games WHERE origin = 'invite'
    UNION ALL
    SELECT games.id FROM invited JOIN games ON rematch_of = invited.id
)
UPDATE games SET free_chat = true, waits_for_players = origin = 'invite' FROM invited WHERE games.id = invited.id;
UPDATE games SET fair_play = true WHERE origin = 'queue' AND clock_days IS NULL;
UPDATE games SET courtesies = false
WHERE id IN (SELECT game FROM stakes)
   OR ARRAY[black, white] && ARRAY(SELECT id FROM players WHERE bot_level IS NOT NULL);

-- Games that have ended, until the site's features have acted on that. The ending's own transaction
-- writes the row, so a crash cannot lose it.
CREATE TABLE game_endings (
    game      text COLLATE "C" PRIMARY KEY,
    -- Whether each player had the game on their screen.
    black_saw boolean NOT NULL,
    white_saw boolean NOT NULL,
    -- A server that takes the row moves this forward, and deletes the row when it has finished.
    due_at    timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX game_endings_due ON game_endings (due_at);

DROP FUNCTION start_game;

-- Locks the people of a game that is about to be stored. Says what is in the way and whose doing that
-- is, or else who takes a seat.
--
-- `blocks_heeded` is how many of a player's latest blocks count, and the last two are limits on the
-- unfinished games of anyone and of an outside bot. Null means no limit.
CREATE FUNCTION check_start(
    sides uuid[], earlier text, invite text, creator uuid, takes_seats boolean,
    blocks_heeded integer, most_games integer, most_bot_games integer,
    OUT obstacle text, OUT culprit uuid, OUT seated uuid[]
) LANGUAGE plpgsql AS $$
DECLARE
    people uuid[];
    bots uuid[];
BEGIN
    -- Starts that share a person take turns here, always in the order of ids, and each statement
    -- below sees what the last one did. Neither person can be merged, banned or deleted meanwhile.
    SELECT array_agg(id), array_agg(id) FILTER (WHERE kind = 'bot'), (array_agg(id) FILTER (WHERE gone))[1]
    INTO people, bots, culprit
    FROM (SELECT id, kind, retired OR banned AS gone FROM players
          WHERE id IN (sides[1], sides[2]) AND num_nulls(bot_level) = 1 ORDER BY id FOR NO KEY UPDATE) AS locked;
    -- A game against a built-in bot takes no seats, and an outside bot needs none.
    seated := CASE WHEN takes_seats AND cardinality(people) = 2
                   THEN array_remove(array_remove(people, bots[1]), bots[2]) ELSE '{}' END;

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
        WHERE player IN (sides[1], sides[2]) AND other IN (sides[1], sides[2]) AND blocked
          AND (blocks_heeded IS NULL OR blocks_heeded > (
              SELECT count(*) FROM relations WHERE player = block.player AND blocked AND made_at > block.made_at))
    ) THEN
        obstacle := 'blocked';
    ELSE
        SELECT player, 'busy' INTO culprit, obstacle FROM live_seats WHERE player = ANY (seated)
        UNION ALL
        SELECT heir, 'busy' FROM live_seats WHERE heir = ANY (seated);
    END IF;
    IF obstacle IS NULL AND (most_games IS NOT NULL OR bots IS NOT NULL) THEN
        SELECT person, 'full' INTO culprit, obstacle
        FROM unnest(CASE WHEN most_games IS NULL THEN bots ELSE people END) AS person
        WHERE coalesce(most_games, most_bot_games) <= (SELECT count(*) FROM unfinished_sides WHERE player = person);
    END IF;
END
$$;

-- Keeps both players from being merged or deleted until the transaction ends. It fails with the state
-- HX410 if `actor` is gone already, and with HX411 if `other` is. Either may be null.
--
-- A write by or about a player calls this first. Every transaction then locks `players` before any
-- other table, and in the order of ids, so none can deadlock with another.
CREATE FUNCTION hold_players(actor uuid, other uuid) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    present uuid[] := ARRAY(
        SELECT id FROM players WHERE id IN (actor, other) AND NOT retired ORDER BY id FOR KEY SHARE);
BEGIN
    IF actor IS NOT NULL AND actor <> ALL (present) THEN
        RAISE 'the player is gone' USING ERRCODE = 'HX410';
    ELSIF other IS NOT NULL AND other <> ALL (present) THEN
        RAISE 'the other player is gone' USING ERRCODE = 'HX411';
    END IF;
    RETURN true;
END
$$;

-- The end of a ranked game puts its players on the leaderboard, but not one who was banned meanwhile.
CREATE FUNCTION keep_banned_unlisted() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.active := NOT (SELECT banned FROM players WHERE id = NEW.player);
    RETURN NEW;
END
$$;

CREATE TRIGGER keep_banned_unlisted BEFORE UPDATE ON ratings
    FOR EACH ROW WHEN (NEW.active AND NOT OLD.active) EXECUTE FUNCTION keep_banned_unlisted();

UPDATE ratings SET active = false WHERE active AND player IN (SELECT id FROM players WHERE banned);
