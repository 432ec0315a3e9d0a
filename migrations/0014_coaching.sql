-- For a game against "Match me": the bot's strength, in hundredths of a level.
ALTER TABLE games ADD COLUMN strength smallint;
CREATE INDEX results_won_against_bots ON results (player, opponent, as_black) WHERE won AND kind IN ('bot', 'private');

-- A JSON object: for the ply of each turning point, its proven reason or null. Null until it is first asked for.
ALTER TABLE reviews ADD COLUMN reasons text;

-- A puzzle has a row once someone has tried it.
CREATE TABLE puzzle_ratings (
    puzzle integer PRIMARY KEY,
    rating integer NOT NULL
);

CREATE TABLE solvers (
    player        uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    rating        integer NOT NULL,
    -- Their first tries at puzzles, which are the ones that are rated.
    tries         integer NOT NULL DEFAULT 0,
    -- The days in a row, by UTC, on which they have solved a daily puzzle, and the last of them.
    streak        integer NOT NULL DEFAULT 0,
    streak_day    integer NOT NULL DEFAULT 0
);

-- Wins that a player missed in their own games.
CREATE TABLE own_puzzles (
    number  integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    player  uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    game    text COLLATE "C" NOT NULL REFERENCES games,
    ply     integer NOT NULL,
    -- How often in a row it has been solved with no slip when it was due, and whether this time has had one.
    solves  integer NOT NULL DEFAULT 0,
    slipped boolean NOT NULL DEFAULT false,
    -- Null once it has been learned.
    due_at  timestamptz DEFAULT now(),
    UNIQUE (player, game, ply)
);
