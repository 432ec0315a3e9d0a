-- $games finished games of 50 moves, with ids spread over the alphabet, among a tenth as many guests.
-- They count as indexed, or the server would spend the run catching up on its archive.
SET session_replication_role = replica;
CREATE FUNCTION pg_temp.id(n bigint) RETURNS uuid LANGUAGE sql IMMUTABLE RETURN lpad(to_hex(n), 32, '0')::uuid;

INSERT INTO players (id, kind, name)
SELECT pg_temp.id(n), 'guest', 'Guest' FROM generate_series(0, $games / 10 + 1) n;

INSERT INTO games (id, black, white, clock_initial, clock_increment, origin, started_at, ended_at, winner, reason,
                   seq, moves, move_seqs, move_clocks_ms, final_clock_ms, indexed)
SELECT substr(letters, (n * 32::bigint / $games)::int + 1, 1) || translate(left(md5(n::text), 11), '01', 'yz'),
       pg_temp.id(n / 10), pg_temp.id(n / 10 + 1), 300, 5, 'queue', now(), now(), 'black', 'resignation',
       51, moves, seqs, seqs, 1000, true
FROM generate_series(0, $games - 1) n,
     (SELECT '23456789abcdefghijkmnpqrstuvwxyz' AS letters,
             string_agg(chr(97 + m % 11) || (1 + m / 11), ' ') AS moves, array_agg(m + 1) AS seqs
      FROM generate_series(0, 49) m) AS line;

INSERT INTO results (player, game, opponent, as_black, won, kind, stones, ended_at)
SELECT player, id, opponent, as_black, as_black, 'casual', 50, ended_at
FROM games, LATERAL (VALUES (black, white, true), (white, black, false)) AS side (player, opponent, as_black);
