-- $accounts accounts and $games ranked games of 50 moves. The first account plays one game in a hundred.
SET session_replication_role = replica;
SELECT setseed(0);
CREATE FUNCTION pg_temp.id(n bigint) RETURNS uuid LANGUAGE sql IMMUTABLE RETURN lpad(to_hex(n), 32, '0')::uuid;

INSERT INTO players (id, kind, name) SELECT pg_temp.id(n), 'account', 'p' || n FROM generate_series(1, $accounts) n;
INSERT INTO accounts SELECT id, name, name, name, '' FROM players;
INSERT INTO ratings (player, rating, games, opponents, last_rated_at)
SELECT id, 900 + 400 * (random() + random() + random()), 20, 5, now() FROM players;

CREATE TEMP TABLE played AS
SELECT n, translate(lpad(to_hex(n), 12, '0'), '01', 'yz') AS game, random() < 0.6 AS black_won,
       pg_temp.id(CASE WHEN n % 100 = 0 THEN 1 ELSE 2 + floor(random() * ($accounts / 2 - 1))::bigint END) AS black,
       pg_temp.id($accounts / 2 + 1 + floor(random() * ($accounts / 2))::bigint) AS white,
       now() - ($games - n) * interval '1 second' AS at
FROM generate_series(1, $games) n;

INSERT INTO games (id, black, white, clock_initial, clock_increment, origin, started_at, ended_at, winner, reason,
                   seq, moves, move_seqs, move_clocks_ms, final_clock_ms, indexed)
SELECT game, black, white, 300, 5, 'queue', at, at, CASE WHEN black_won THEN 'black' ELSE 'white' END, 'resignation',
       51, moves, seqs, seqs, 1000, true
FROM played, (SELECT string_agg(chr(97 + m % 11) || (1 + m / 11), ' ') AS moves, array_agg(m + 1) AS seqs
              FROM generate_series(0, 49) m) AS line;
INSERT INTO stakes SELECT game, 100, 1500, false, 7, 7, -13, 1500, false, 13, 13, -7 FROM played;

-- The index has each game's first 13 positions. One game in 2ⁿ follows the main line, whose terms are
-- given, for n stones, and then has positions of its own. The key is built afterwards, which is quicker.
ALTER TABLE archive_terms DROP CONSTRAINT archive_terms_pkey;
INSERT INTO archive_terms
SELECT CASE WHEN n % (1 << stones::int - 1) = 0 THEN term ELSE hashint8extended(n, stones) END, at, game, black_won, n % 7
FROM played, unnest(ARRAY$terms::int8[]) WITH ORDINALITY AS line (term, stones)
UNION ALL
SELECT term, at, game, NULL, NULL FROM played, unnest(ARRAY[0, 1, 1200, 1300, 1400, 1500]) AS term;
SET maintenance_work_mem = '1GB';
ALTER TABLE archive_terms ADD PRIMARY KEY (term, ended_at, game);
INSERT INTO opening_moves
SELECT term, count(*), count(*) FILTER (WHERE black_won), cell FROM archive_terms WHERE cell IS NOT NULL GROUP BY term, cell;

SET session_replication_role = origin;
INSERT INTO results (player, game, opponent, as_black, won, kind, stones, rating_after, ended_at)
SELECT player, game, opponent, as_black, as_black = black_won, 'ranked', 50, 1500, at
FROM played, LATERAL (VALUES (black, white, true), (white, black, false)) AS side (player, opponent, as_black);

UPDATE ratings SET active = true, established = true;
