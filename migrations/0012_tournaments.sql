ALTER TABLE games
    DROP CONSTRAINT games_origin_check,
    ADD CHECK (origin IN ('queue', 'invite', 'bot', 'rematch', 'event')) NOT VALID,
    -- Against a built-in bot: whether it has hints and undo, and waits as long as its player likes.
    ADD COLUMN practice           boolean NOT NULL DEFAULT true,
    ADD COLUMN first_move_seconds integer NOT NULL DEFAULT 30;

CREATE TABLE tournaments (
    id              text COLLATE "C" PRIMARY KEY,
    organiser       uuid NOT NULL REFERENCES players,
    -- What the organiser chose, as the API takes it, with every default filled in.
    settings        jsonb NOT NULL,
    public          boolean NOT NULL GENERATED ALWAYS AS ((settings -> 'public')::boolean) STORED,
    -- Null until an event that waits for its organiser has started.
    starts_at       timestamptz,
    -- The same event a week later.
    successor       text COLLATE "C",
    made_at         timestamptz NOT NULL DEFAULT now(),

    state           text NOT NULL DEFAULT 'open' CHECK (state IN ('open', 'running', 'finished', 'cancelled')),
    -- Goes up with every change to the event, its entries or its pairings.
    version         bigint NOT NULL DEFAULT 0,
    round           integer NOT NULL DEFAULT 0,
    -- The last round whose games the server has tried to start.
    launched_round  integer NOT NULL DEFAULT 0,
    held            boolean NOT NULL DEFAULT false,
    next_round_at   timestamptz,
    -- For an arena, when pairing stops, and when the site was last seen running before that.
    ends_at         timestamptz,
    ticked_at       timestamptz,
    closed_at       timestamptz,
    -- The event is over, but its places have yet to be written or its games called off.
    unsettled       boolean NOT NULL DEFAULT false
);
CREATE INDEX tournaments_current ON tournaments (starts_at) WHERE closed_at IS NULL OR unsettled;
CREATE INDEX tournaments_closed ON tournaments (closed_at) WHERE state = 'finished';
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);

-- Seeds are in the order of `late`, then `rating` from the top, then `number`.
CREATE TABLE entries (
    tournament text COLLATE "C" NOT NULL REFERENCES tournaments,
    player     uuid NOT NULL REFERENCES players,
    number     bigint GENERATED ALWAYS AS IDENTITY,
    late       boolean NOT NULL,
    rating     integer,
    status     text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'paused', 'absent', 'removed')),
    -- Set once the event has finished.
    place      integer,
    PRIMARY KEY (tournament, player)
);
CREATE INDEX entries_by_player ON entries (player, number);

CREATE TABLE pairings (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    tournament text COLLATE "C" NOT NULL REFERENCES tournaments,
    round      integer NOT NULL,
    board      integer NOT NULL,
    leg        integer NOT NULL,
    -- The `number`s of two entries, which stay when a guest becomes an account. A bye has no `white`.
    black      bigint NOT NULL,
    white      bigint,
    -- Chosen before the game exists, so that starting it again after a crash cannot make a second.
    game       text COLLATE "C" NOT NULL UNIQUE,
    opening    text,
    -- It is played on a wooden board, and waits for the organiser to enter its result.
    on_board   boolean NOT NULL DEFAULT false,
    made_at    timestamptz NOT NULL DEFAULT now(),
    -- These are null until it is decided. `winner` stays so if neither side scores.
    decided_by text CHECK (decided_by IN ('play', 'forfeit', 'organiser', 'bye')),
    winner     text CHECK (winner IN ('black', 'white')),
    decided_at timestamptz,
    UNIQUE (tournament, round, board, leg)
);

-- Each result that an organiser has entered.
CREATE TABLE corrections (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    tournament text COLLATE "C" NOT NULL REFERENCES tournaments,
    pairing    bigint NOT NULL REFERENCES pairings,
    -- 'black', 'white' or 'nobody', and null for undecided.
    was        text,
    became     text,
    made_at    timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX corrections_by_tournament ON corrections (tournament, id);

ALTER TABLE chat_lines
    ALTER game DROP NOT NULL,
    ADD COLUMN tournament text COLLATE "C" REFERENCES tournaments,
    -- A line with neither was said in the lobby.
    ADD CHECK (game IS NULL OR tournament IS NULL) NOT VALID;
CREATE INDEX chat_lines_by_tournament ON chat_lines (tournament, id) WHERE tournament IS NOT NULL;
