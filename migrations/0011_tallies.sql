-- Running sums of `results`, so that a profile costs the same however many games lie behind it.
-- A player has a row for each opponent and one for all together, whose `opponent` is the nil uuid.
CREATE TABLE tallies (
    player       uuid NOT NULL,
    opponent     uuid NOT NULL,
    -- In ranked and casual games.
    black_wins   integer NOT NULL,
    black_losses integer NOT NULL,
    white_wins   integer NOT NULL,
    white_losses integer NOT NULL,
    bot_wins     integer NOT NULL,
    bot_losses   integer NOT NULL,
    -- In games of any kind.
    wins         integer NOT NULL,
    losses       integer NOT NULL,
    PRIMARY KEY (player, opponent)
);
CREATE INDEX tallies_by_games
    ON tallies (player, (black_wins + black_losses + white_wins + white_losses) DESC, opponent);
CREATE INDEX results_rated ON results (player, number) INCLUDE (rating_after, ended_at) WHERE rating_after IS NOT NULL;

-- Takes arrays of rows of `results`. It changes rows in key order, so that two games that end
-- together cannot deadlock.
CREATE FUNCTION change_tallies(added anyarray, removed anyarray) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO tallies AS own
    SELECT player, side.opponent,
           sum(step * (with_people AND as_black AND won)::int), sum(step * (with_people AND as_black AND NOT won)::int),
           sum(step * (with_people AND NOT as_black AND won)::int), sum(step * (with_people AND NOT as_black AND NOT won)::int),
           sum(step * (kind = 'bot' AND won)::int), sum(step * (kind = 'bot' AND NOT won)::int),
           sum(step * won::int), sum(step * (NOT won)::int)
    FROM (SELECT *, 1 AS step FROM unnest(added) UNION ALL SELECT *, -1 FROM unnest(removed)) AS result,
         LATERAL (VALUES (result.opponent), ('00000000-0000-0000-0000-000000000000')) AS side (opponent),
         LATERAL (SELECT kind IN ('ranked', 'casual') AS with_people) AS sort
    WHERE won IS NOT NULL GROUP BY 1, 2 ORDER BY 1, 2
    ON CONFLICT (player, opponent) DO UPDATE SET
        black_wins = own.black_wins + excluded.black_wins, black_losses = own.black_losses + excluded.black_losses,
        white_wins = own.white_wins + excluded.white_wins, white_losses = own.white_losses + excluded.white_losses,
        bot_wins = own.bot_wins + excluded.bot_wins, bot_losses = own.bot_losses + excluded.bot_losses,
        wins = own.wins + excluded.wins, losses = own.losses + excluded.losses;
    IF removed IS NOT NULL THEN
        DELETE FROM tallies WHERE player = ANY (ARRAY(SELECT player FROM unnest(removed))) AND wins + losses = 0;
    END IF;
END
$$;

CREATE FUNCTION keep_tallies() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    added results[];
    removed results[];
BEGIN
    IF TG_OP <> 'DELETE' THEN
        added := ARRAY(SELECT after::results FROM after);
    END IF;
    IF TG_OP <> 'INSERT' THEN
        removed := ARRAY(SELECT before::results FROM before);
    END IF;
    PERFORM change_tallies(added, removed);
    RETURN NULL;
END
$$;

CREATE TRIGGER tally_after_insert AFTER INSERT ON results
    REFERENCING NEW TABLE AS after FOR EACH STATEMENT EXECUTE FUNCTION keep_tallies();
CREATE TRIGGER tally_after_update AFTER UPDATE ON results
    REFERENCING OLD TABLE AS before NEW TABLE AS after FOR EACH STATEMENT EXECUTE FUNCTION keep_tallies();
CREATE TRIGGER tally_after_delete AFTER DELETE ON results
    REFERENCING OLD TABLE AS before FOR EACH STATEMENT EXECUTE FUNCTION keep_tallies();

DO $$ BEGIN PERFORM change_tallies(array_agg(results), NULL) FROM results GROUP BY player; END $$;
