-- What the admins have chosen. It has one row, or none until they first choose something.
CREATE TABLE club (
    single    boolean PRIMARY KEY DEFAULT true CHECK (single),
    settings  jsonb NOT NULL DEFAULT '{}',
    join_code text,
    -- A PNG that the server has written.
    logo      bytea,
    logo_hash text GENERATED ALWAYS AS (left(encode(sha256(logo), 'hex'), 12)) STORED
);

CREATE TABLE announcements (
    id      bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    text    text NOT NULL,
    ends_at timestamptz NOT NULL
);

-- The hashes of the links that a site with no admin has printed.
CREATE TABLE admin_claims (
    code_hash bytea PRIMARY KEY,
    made_at   timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE admin_log (
    id      bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    -- Null for the operator.
    admin   uuid REFERENCES players,
    action  text NOT NULL,
    subject uuid REFERENCES players,
    detail  text NOT NULL,
    done_at timestamptz NOT NULL DEFAULT now()
);

ALTER TABLE players
    ADD COLUMN admin   boolean NOT NULL DEFAULT false,
    ADD COLUMN teacher boolean NOT NULL DEFAULT false,
    -- They have given the join code, or an admin has let them in.
    ADD COLUMN member  boolean NOT NULL DEFAULT false;
CREATE INDEX players_on_staff ON players (id) WHERE admin OR moderator;

CREATE TABLE classes (
    id      text COLLATE "C" PRIMARY KEY,
    teacher uuid NOT NULL REFERENCES players,
    name    text NOT NULL,
    -- Whether its pupils may play people outside it.
    open    boolean NOT NULL DEFAULT false,
    -- What its pupils have been set.
    lessons text[] NOT NULL DEFAULT '{}',
    puzzles integer[] NOT NULL DEFAULT '{}',
    made_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX classes_by_teacher ON classes (teacher);

-- A pupil's account has no row in `ratings`, so it is in no ranked game and on no leaderboard.
CREATE TABLE pupils (
    player    uuid PRIMARY KEY REFERENCES players,
    class     text COLLATE "C" NOT NULL REFERENCES classes,
    real_name text NOT NULL,
    number    bigint GENERATED ALWAYS AS IDENTITY
);
CREATE INDEX pupils_by_class ON pupils (class, number);

CREATE TABLE finished_lessons (
    player uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    lesson text NOT NULL,
    PRIMARY KEY (player, lesson)
);

-- Whether `person` is a pupil, and `other` is neither their teacher nor in their class. With
-- `unless_open`, a class that may play outsiders has none.
CREATE FUNCTION is_outsider_to(person uuid, other uuid, unless_open boolean) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (
        SELECT FROM pupils own JOIN classes ON id = class
        WHERE player = person AND NOT (unless_open AND open) AND teacher IS DISTINCT FROM other
          AND NOT EXISTS (SELECT FROM pupils WHERE player = other AND class = own.class)
          AND NOT EXISTS (SELECT FROM players WHERE id = other AND bot_level IS NOT NULL));
END $$;

-- Stones that are on the board before the first move: Black's cells, a slash, and White's.
ALTER TABLE games ADD COLUMN stones text;
ALTER TABLE invites ADD COLUMN stones text, ADD COLUMN white_to_move boolean NOT NULL DEFAULT false;

-- For a ranked game that a moderator has looked at: each side's positions with a real choice, and how
-- many of its moves in them were the engine's.
CREATE TABLE agreements (
    game          text COLLATE "C" PRIMARY KEY REFERENCES games,
    black_choices integer NOT NULL,
    black_matches integer NOT NULL,
    white_choices integer NOT NULL,
    white_matches integer NOT NULL
);

CREATE INDEX results_by_time ON results USING brin (ended_at);
CREATE INDEX accounts_by_age ON accounts (registered_at);
CREATE INDEX tournaments_by_class ON tournaments ((settings ->> 'class')) WHERE settings ->> 'class' IS NOT NULL;
