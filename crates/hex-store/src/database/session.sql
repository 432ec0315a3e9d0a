-- A move is acknowledged once its commit returns, which must mean that it is on disk.
SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';

-- What the server has given up on must not go on holding locks, or a place among the connections.
SET idle_in_transaction_session_timeout = '5s';
SET lock_timeout = '5s';
SET tcp_keepalives_idle = 60;

-- Every query has an index. The journal and the seats go from empty to full in seconds, and a plan
-- that was kept from when they were empty would read all of them for each move.
SET enable_seqscan = off;
SET jit = off;
