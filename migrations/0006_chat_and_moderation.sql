CREATE TABLE chat_lines (
    id      bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    game    text COLLATE "C" NOT NULL REFERENCES games,
    author  uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    -- False for the spectators' room.
    seated  boolean NOT NULL,
    text    text NOT NULL,
    said_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX chat_lines_by_game ON chat_lines (game, id);
CREATE INDEX chat_lines_by_author ON chat_lines (author, said_at);

ALTER TABLE players
    ADD COLUMN moderator   boolean NOT NULL DEFAULT false,
    ADD COLUMN banned      boolean NOT NULL DEFAULT false,
    ADD COLUMN muted_until timestamptz;

-- Only those that wait for a moderator. The log keeps what was done.
CREATE TABLE reports (
    id       bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    reporter uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    subject  uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    reason   text NOT NULL CHECK (reason IN ('abuse', 'cheating', 'name', 'other')),
    comment  text NOT NULL,
    line     bigint REFERENCES chat_lines ON DELETE CASCADE,
    made_at  timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX reports_by_reporter ON reports (reporter);
CREATE INDEX reports_by_subject ON reports (subject);
CREATE INDEX reports_by_line ON reports (line) WHERE line IS NOT NULL;

-- It has no foreign keys, so that it outlasts a guest who is swept away.
CREATE TABLE moderation_log (
    id        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    -- Null for the operator.
    moderator uuid,
    subject   uuid NOT NULL,
    action    text NOT NULL,
    -- The hours of a mute, the former name, or the points given back.
    detail    text NOT NULL,
    note      text NOT NULL,
    done_at   timestamptz NOT NULL DEFAULT now()
);

-- Rating points that the loser of a game was given back, which happens once.
CREATE TABLE refunds (
    game   text COLLATE "C" PRIMARY KEY REFERENCES games,
    player uuid NOT NULL,
    points integer NOT NULL
);
