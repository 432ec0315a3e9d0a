CREATE TABLE studies (
    id         text COLLATE "C" PRIMARY KEY,
    owner      uuid NOT NULL REFERENCES players,
    title      text NOT NULL,
    visibility text NOT NULL CHECK (visibility IN ('private', 'unlisted', 'public')),
    size       smallint NOT NULL,
    -- JSON, as text because jsonb cannot hold every string.
    record     text NOT NULL,
    version    integer NOT NULL DEFAULT 1,
    saved_at   timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX studies_by_owner ON studies (owner);
CREATE INDEX studies_listed ON studies (saved_at) WHERE visibility = 'public';

-- Whether the game is in the two tables below. Only public games with a winner ever are.
ALTER TABLE games ADD COLUMN indexed boolean NOT NULL DEFAULT false;
CREATE INDEX games_to_index ON games (ended_at) WHERE winner IS NOT NULL AND NOT private AND NOT indexed;

-- What each game can be found by: its kinds, its band of rating, and its positions.
CREATE TABLE archive_terms (
    term      bigint NOT NULL,
    ended_at  timestamptz NOT NULL,
    game      text COLLATE "C" NOT NULL,
    -- For a position of a game between people, the move that followed and the game's result.
    black_won boolean,
    cell      smallint,
    PRIMARY KEY (term, ended_at, game)
);

-- The sums of those moves for the early positions, which very many games share.
CREATE TABLE opening_moves (
    term       bigint NOT NULL,
    games      integer NOT NULL,
    black_wins integer NOT NULL,
    cell       smallint NOT NULL,
    PRIMARY KEY (term, cell)
);
