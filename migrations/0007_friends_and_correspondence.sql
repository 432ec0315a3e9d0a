CREATE TABLE relations (
    player  uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
    other   uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    -- False if `player` follows `other`.
    blocked boolean NOT NULL,
    made_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (player, other),
    CHECK (player <> other)
);
CREATE INDEX relations_by_other ON relations (other);

ALTER TABLE invites
    ADD COLUMN clock_days integer,
    ADD COLUMN private    boolean NOT NULL DEFAULT false,
    -- For a challenge, the one player who can accept it.
    ADD COLUMN target     uuid REFERENCES players ON DELETE CASCADE,
    -- A declined challenge is also cancelled.
    ADD COLUMN declined   boolean NOT NULL DEFAULT false,
    -- An open seek for a correspondence game.
    ADD COLUMN seek       boolean NOT NULL DEFAULT false;
CREATE INDEX invites_by_target ON invites (target) WHERE target IS NOT NULL;
CREATE INDEX invites_seeking ON invites (clock_days, expires_at) WHERE seek AND game IS NULL AND NOT cancelled;

ALTER TABLE games
    -- Set in place of the other two clock columns for correspondence.
    ADD COLUMN clock_days  integer,
    -- Set while a correspondence game is unfinished. Its deadline is no earlier than this, so a move
    -- need not change it.
    ADD COLUMN due_at      timestamptz,
    ADD COLUMN private     boolean NOT NULL DEFAULT false,
    -- The wins of its players in the run of rematches before it.
    ADD COLUMN black_score integer NOT NULL DEFAULT 0,
    ADD COLUMN white_score integer NOT NULL DEFAULT 0;
CREATE INDEX games_by_deadline ON games (due_at) WHERE due_at IS NOT NULL;
-- What a node reads to find the games that it must hold in memory. As with `games_unfinished`, no
-- query by id or by player has this condition.
CREATE INDEX games_to_hold ON games (id) WHERE seq IS NULL AND clock_days IS NULL;

ALTER TABLE game_events
    -- A gift of time has its amount in remaining_ms.
    ADD COLUMN courtesy text,
    DROP CONSTRAINT game_events_check,
    ADD CHECK (num_nonnulls(cell, back_to_ply, courtesy) = 1);

ALTER TABLE results
    DROP CONSTRAINT results_kind_check,
    ADD CHECK (kind IN ('ranked', 'casual', 'bot', 'private')) NOT VALID;

-- One row: when a node last watched over correspondence games. A long gap is an outage.
CREATE TABLE vigil (checked_at timestamptz NOT NULL, single boolean PRIMARY KEY DEFAULT true CHECK (single));
INSERT INTO vigil VALUES (now());

CREATE TABLE outages (
    began_at timestamptz NOT NULL,
    ended_at timestamptz PRIMARY KEY
);

-- The same, with a gap that no node has noticed yet.
CREATE VIEW all_outages AS
SELECT began_at, ended_at FROM outages
UNION ALL
SELECT checked_at, now() FROM vigil WHERE single AND checked_at < now() - interval '5 minutes';

-- An API token is a session with a label.
ALTER TABLE sessions ADD COLUMN label text;

-- Set if the owner wants mail about correspondence games.
ALTER TABLE accounts ADD COLUMN mail_language text;

-- A browser's subscription ends with its session.
CREATE TABLE push_subscriptions (
    session    bytea PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    endpoint   text NOT NULL,
    public_key bytea NOT NULL,
    auth       bytea NOT NULL,
    language   text NOT NULL
);

-- One row: the private key with which the site signs its push messages.
CREATE TABLE push_key (secret bytea NOT NULL, single boolean PRIMARY KEY DEFAULT true CHECK (single));
