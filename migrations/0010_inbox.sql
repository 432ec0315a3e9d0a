-- What has happened to a player. Push messages and mail are sent from here too.
CREATE TABLE inbox (
    id       bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    player   uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    -- As the API gives it: an object with a `kind`.
    news     jsonb NOT NULL,
    -- The other player whom it concerns. It has no foreign key, so that it locks nobody.
    other    uuid,
    -- False for what has a list of its own, and is here only until it has been sent.
    listed   boolean NOT NULL DEFAULT true,
    read     boolean NOT NULL DEFAULT false,
    made_at  timestamptz NOT NULL DEFAULT now(),
    -- When it is next to be sent, by which ways, and how often that has been tried.
    send_at  timestamptz,
    by_push  boolean NOT NULL DEFAULT true,
    by_mail  boolean NOT NULL DEFAULT true,
    attempts integer NOT NULL DEFAULT 0
);
-- A player has one item of each kind for each game.
CREATE UNIQUE INDEX inbox_by_player ON inbox (player, (news ->> 'game'), (news ->> 'kind'));
CREATE INDEX inbox_by_other ON inbox (other) WHERE other IS NOT NULL;
CREATE INDEX inbox_by_age ON inbox (made_at);
CREATE INDEX inbox_to_send ON inbox (send_at) WHERE send_at IS NOT NULL;

-- The site's address as the subscribing browser saw it, which push services are given as a contact.
ALTER TABLE push_subscriptions ADD COLUMN origin text;

-- Shown to the player, unlike the note.
ALTER TABLE moderation_log ADD COLUMN reason text NOT NULL DEFAULT '';
CREATE INDEX moderation_log_by_subject ON moderation_log (subject, id);
CREATE INDEX players_sanctioned ON players (muted_until) WHERE banned OR muted_until IS NOT NULL;

-- For the rating chart. Both are null in a refund from before they were kept.
ALTER TABLE refunds ADD COLUMN made_at timestamptz, ADD COLUMN rating_after integer;
CREATE INDEX refunds_by_player ON refunds (player, made_at);

-- Someone who was unbanned used to stay off the leaderboard.
UPDATE ratings SET active = true WHERE NOT active AND last_rated_at > now() - interval '30 days';

-- An open offer of a rematch after a correspondence game.
CREATE TABLE rematch_offers (
    game     text COLLATE "C" PRIMARY KEY REFERENCES games,
    by_black boolean NOT NULL,
    made_at  timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX rematch_offers_by_age ON rematch_offers (made_at);

-- Time that was given to the side not to move at the end, and that no move has stamped.
ALTER TABLE games ADD COLUMN final_gift_ms integer;

CREATE INDEX games_decided ON games (ended_at) WHERE winner IS NOT NULL AND NOT private;
CREATE INDEX recovery_codes_by_expiry ON recovery_codes (expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX offences_by_age ON offences (at);
