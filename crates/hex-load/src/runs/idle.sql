-- $1 correspondence games, each between two guests of its own. An id spells its number in letters.
WITH made AS MATERIALIZED (
    SELECT translate(lpad(n::text, 12, '0'), '0123456789', 'abcdefghij') AS id,
           gen_random_uuid() AS black, gen_random_uuid() AS white
    FROM generate_series(1, $1) AS n
), guests AS (
    INSERT INTO players (id, kind, name) SELECT unnest(ARRAY[black, white]), 'guest', 'Guest' FROM made
), moves AS (
    INSERT INTO game_events (game, seq, cell, remaining_ms)
    SELECT id, seq, cell, 259200000 FROM made, (VALUES (1, 'f6'), (2, 'd7')) AS played (seq, cell)
)
INSERT INTO games (id, black, white, origin, started_at, clock_days, due_at)
SELECT *, 'invite', now(), 3, now() + interval '3 days' FROM made
