ALTER TABLE players
    DROP CONSTRAINT players_kind_check,
    ADD CHECK (kind IN ('guest', 'account', 'bot')),
    -- A deleted account, or a guest who was merged into one. They can start no more games.
    ADD COLUMN retired boolean NOT NULL DEFAULT false;

CREATE TABLE accounts (
    player         uuid PRIMARY KEY REFERENCES players,
    -- The name without its letter case, as it is looked up.
    name_key       text COLLATE "C" NOT NULL UNIQUE,
    -- What the name looks like in small letters, and as it is written.
    small_shape    text COLLATE "C" NOT NULL UNIQUE,
    written_shape  text COLLATE "C" NOT NULL UNIQUE,
    -- Argon2id, as a PHC string.
    password_hash  text NOT NULL,
    email          text,
    -- SHA-256 of the token in the confirmation link. Null once the address is verified.
    email_token    bytea UNIQUE,
    email_sent_at  timestamptz,
    registered_at  timestamptz NOT NULL DEFAULT now()
);

-- Each sets a new password once. Those sent by mail or made by the operator expire.
CREATE TABLE recovery_codes (
    player     uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
    code_hash  bytea NOT NULL,
    expires_at timestamptz,
    PRIMARY KEY (player, code_hash)
);

-- Browsers that have signed in to an account before. Strangers' guesses do not throttle them.
CREATE TABLE devices (
    player     uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
    token_hash bytea NOT NULL,
    PRIMARY KEY (player, token_hash)
);

CREATE TABLE ratings (
    player        uuid PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    rating        integer NOT NULL,
    -- Aborted games count toward none of the next three.
    games         integer NOT NULL DEFAULT 0,
    opponents     integer NOT NULL DEFAULT 0,
    -- Games as Black minus games as White.
    color_balance integer NOT NULL DEFAULT 0,
    owes_white    boolean NOT NULL DEFAULT false,
    last_opponent uuid,
    last_rated_at timestamptz,
    -- Has played lately. A sweep clears it.
    active        boolean NOT NULL DEFAULT false,
    -- Has played enough games, against enough people, for the leaderboard.
    established   boolean NOT NULL DEFAULT false
);
CREATE INDEX ratings_in_order ON ratings (established DESC, rating DESC, player) WHERE active;
CREATE INDEX ratings_by_activity ON ratings (last_rated_at) WHERE active;

-- How many active players have each rating, so that finding a place does not count every player.
CREATE TABLE rating_census (
    established boolean NOT NULL,
    rating      integer NOT NULL,
    players     integer NOT NULL,
    PRIMARY KEY (established, rating)
);

-- Rows are changed in key order, so that two games that end together cannot deadlock.
CREATE FUNCTION recount_ratings() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'DELETE' THEN
        INSERT INTO rating_census
        SELECT established, rating, -count(*) FROM before WHERE active GROUP BY 1, 2 ORDER BY 1, 2
        ON CONFLICT (established, rating) DO UPDATE SET players = rating_census.players + excluded.players;
    ELSE
        INSERT INTO rating_census
        SELECT established, rating, sum(step)
        FROM (SELECT established, rating, -1 AS step FROM before WHERE active
              UNION ALL
              SELECT established, rating, 1 FROM after WHERE active) AS steps
        GROUP BY 1, 2 ORDER BY 1, 2
        ON CONFLICT (established, rating) DO UPDATE SET players = rating_census.players + excluded.players;
    END IF;
    RETURN NULL;
END
$$;
-- A new row is never active, so inserts need no trigger.
CREATE TRIGGER recount_after_update AFTER UPDATE ON ratings
    REFERENCING OLD TABLE AS before NEW TABLE AS after
    FOR EACH STATEMENT EXECUTE FUNCTION recount_ratings();
CREATE TRIGGER recount_after_delete AFTER DELETE ON ratings
    REFERENCING OLD TABLE AS before
    FOR EACH STATEMENT EXECUTE FUNCTION recount_ratings();

-- A player as everyone may see them.
CREATE VIEW player_cards AS
    SELECT id, kind, name, bot_level, retired, rating, games AS rated_games
    FROM players LEFT JOIN ratings ON ratings.player = players.id;

-- What a ranked game is worth, settled when it starts.
CREATE TABLE stakes (
    game              text COLLATE "C" PRIMARY KEY REFERENCES games,
    black_advantage   integer NOT NULL,
    black_rating      integer NOT NULL,
    black_provisional boolean NOT NULL,
    black_win         integer NOT NULL,
    black_short_win   integer NOT NULL,
    black_loss        integer NOT NULL,
    white_rating      integer NOT NULL,
    white_provisional boolean NOT NULL,
    white_win         integer NOT NULL,
    white_short_win   integer NOT NULL,
    white_loss        integer NOT NULL
);

-- Each person's side of each finished game, in the order of ending. The indexes hold all that a
-- profile needs. Neither this table nor the next has foreign keys: their locks on players would
-- let an ending deadlock with a merge.
CREATE TABLE results (
    player       uuid NOT NULL,
    number       bigint GENERATED ALWAYS AS IDENTITY,
    game         text COLLATE "C" NOT NULL,
    opponent     uuid NOT NULL,
    as_black     boolean NOT NULL,
    -- Null if the game was aborted.
    won          boolean,
    kind         text NOT NULL CHECK (kind IN ('ranked', 'casual', 'bot')),
    stones       smallint NOT NULL,
    rating_after integer,
    ended_at     timestamptz NOT NULL,
    PRIMARY KEY (player, number) INCLUDE (game, as_black, won, kind, rating_after, ended_at)
);
CREATE INDEX results_by_opponent ON results (player, opponent, number) INCLUDE (won, kind);

INSERT INTO results (player, game, opponent, as_black, won, kind, stones, ended_at)
SELECT own.id, games.id, other.id, side.color = 'black', winner = side.color,
       CASE other.kind WHEN 'bot' THEN 'bot' ELSE 'casual' END, cardinality(move_seqs), ended_at
FROM games
CROSS JOIN LATERAL (VALUES ('black', black, white), ('white', white, black)) AS side (color, player, opponent)
JOIN players own ON own.id = side.player AND own.kind <> 'bot'
JOIN players other ON other.id = side.opponent
WHERE ended_at IS NOT NULL
ORDER BY ended_at;

-- Aborting or walking out of a game from the queue.
CREATE TABLE offences (
    player uuid NOT NULL,
    kind   text NOT NULL CHECK (kind IN ('abort', 'walk_out')),
    at     timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX offences_by_player ON offences (player, at);

-- The account that a seated guest has signed in to. It may have a seat of its own as well.
ALTER TABLE live_seats ADD COLUMN heir uuid REFERENCES players;
CREATE INDEX live_seats_by_heir ON live_seats (heir) WHERE heir IS NOT NULL;
