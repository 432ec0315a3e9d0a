-- When the sweep next asks whether this is an idle guest with nothing stored. Null once the answer
-- is no for good, so that a sweep's cost does not grow with the number of players.
ALTER TABLE players ADD COLUMN sweep_at timestamptz DEFAULT now() + interval '30 days';
CREATE INDEX players_to_sweep ON players (sweep_at) WHERE sweep_at IS NOT NULL;
CREATE INDEX sessions_by_use ON sessions (used_at);
CREATE INDEX invites_by_expiry ON invites (expires_at);

-- A plan made on a quiet site takes a partial index for empty, and reads all of it to find one row.
-- So a query by id asks for `reason IS NULL` and one by player for `ended_at IS NULL`, which mean
-- the same, and every index that can answer either has the right key.
DROP INDEX games_unfinished_by_black, games_unfinished_by_white;
CREATE INDEX games_unfinished ON games (id) WHERE reason IS NULL;
-- These also serve the foreign keys when a player is deleted.
CREATE INDEX games_by_black ON games (black, ended_at);
CREATE INDEX games_by_white ON games (white, ended_at);
