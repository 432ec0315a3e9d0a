-- A large site takes a while, and so may whatever the backup is piped through.
SET statement_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET lock_timeout = 0;

-- The locks of a machine that has vanished are let go within a minute.
SET tcp_keepalives_idle = 10;
SET tcp_keepalives_interval = 5;
SET tcp_keepalives_count = 4;

-- sqlx fixes the other settings that change how values are written.
SET IntervalStyle = postgres;
SET extra_float_digits = 3;
SET bytea_output = hex;
SET client_min_messages = warning;
