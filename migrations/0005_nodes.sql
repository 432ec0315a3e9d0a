-- The servers that are running. Each start has a new id.
CREATE TABLE nodes (
    id         uuid PRIMARY KEY,
    -- Whether it shares the site with others, through NATS.
    shared     boolean NOT NULL,
    started_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    -- A sharing node renews this twice a second. A lone one only answers a challenge, so that an
    -- idle site writes nothing.
    seen_at    timestamptz NOT NULL DEFAULT clock_timestamp(),
    -- Set by a server that wants its place, and cleared to show that it is alive.
    challenged boolean NOT NULL DEFAULT false
);

-- The one node that may write to the game. Once that has no row above, any other may take its place.
ALTER TABLE games ADD COLUMN owner uuid;
