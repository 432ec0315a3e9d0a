CREATE TABLE players (
    id         uuid PRIMARY KEY,
    kind       text NOT NULL CHECK (kind IN ('guest', 'bot')),
    name       text NOT NULL,
    -- Set for the built-in bots.
    bot_level  smallint UNIQUE,
    -- Games with people in a row in one colour: positive for Black, negative for White.
    color_run  integer NOT NULL DEFAULT 0,
    created_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE sessions (
    -- SHA-256 of the cookie's token, which is never stored.
    token_hash bytea PRIMARY KEY,
    player     uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    -- Moved forward at most once a day.
    used_at    timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX sessions_by_player ON sessions (player);

CREATE TABLE games (
    id              text COLLATE "C" PRIMARY KEY,
    black           uuid NOT NULL REFERENCES players,
    white           uuid NOT NULL REFERENCES players,
    -- Seconds; both null for an untimed game.
    clock_initial   integer,
    clock_increment integer,
    origin          text NOT NULL CHECK (origin IN ('queue', 'invite', 'bot', 'rematch')),
    rematch_of      text COLLATE "C" UNIQUE REFERENCES games,
    started_at      timestamptz NOT NULL,

    -- The rest is written once, when the game ends and its events are compacted.
    ended_at        timestamptz,
    winner          text CHECK (winner IN ('black', 'white')),
    reason          text CHECK (reason IN ('connection', 'resignation', 'timeout', 'abandonment', 'aborted')),
    seq             integer,
    -- Cells separated by spaces, Black's first.
    moves           text,
    -- For each move, the event that played it and the mover's clock afterwards.
    move_seqs       integer[],
    move_clocks_ms  integer[],
    -- The clock of the side that was to move at the end.
    final_clock_ms  integer,

    CHECK (black <> white),
    CHECK ((clock_initial IS NULL) = (clock_increment IS NULL)),
    CHECK ((origin = 'rematch') = (rematch_of IS NOT NULL)),
    CHECK (num_nulls(ended_at, reason, seq, moves, move_seqs, move_clocks_ms) IN (0, 6)),
    -- There are no draws.
    CHECK ((winner IS NULL) = (reason IS NULL OR reason = 'aborted'))
);
CREATE INDEX games_unfinished_by_black ON games (black) WHERE ended_at IS NULL;
CREATE INDEX games_unfinished_by_white ON games (white) WHERE ended_at IS NULL;
CREATE INDEX games_played_out ON games (ended_at) WHERE reason = 'connection';

-- The journal of unfinished games. It has no foreign key because every append already locks its
-- game's row, to check that the game is unfinished.
CREATE TABLE game_events (
    game         text COLLATE "C" NOT NULL,
    seq          integer NOT NULL,
    -- A move has a cell and, if timed, the mover's clock afterwards.
    cell         text,
    remaining_ms integer,
    -- A takeback has the number of stones that stay.
    back_to_ply  integer,
    stored_at    timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (game, seq),
    CHECK (num_nonnulls(cell, back_to_ply) = 1)
);

-- Who is in an unfinished game with a person. The key is what stops anyone being in two.
CREATE TABLE live_seats (
    player uuid PRIMARY KEY REFERENCES players,
    game   text COLLATE "C" NOT NULL REFERENCES games
);
CREATE INDEX live_seats_by_game ON live_seats (game);

CREATE TABLE invites (
    code            text COLLATE "C" PRIMARY KEY,
    inviter         uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    -- The inviter's colour; null for a coin toss.
    color           text CHECK (color IN ('black', 'white')),
    clock_initial   integer,
    clock_increment integer,
    expires_at      timestamptz NOT NULL,
    cancelled       boolean NOT NULL DEFAULT false,
    game            text COLLATE "C" REFERENCES games,
    CHECK ((clock_initial IS NULL) = (clock_increment IS NULL)),
    CHECK (NOT (cancelled AND game IS NOT NULL))
);
CREATE INDEX invites_by_inviter ON invites (inviter);
