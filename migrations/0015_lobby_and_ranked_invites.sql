-- They have asked not to be in the list of who is here.
ALTER TABLE players ADD COLUMN unlisted boolean NOT NULL DEFAULT false;
CREATE INDEX chat_lines_in_lobby ON chat_lines (id) WHERE game IS NULL AND tournament IS NULL;

ALTER TABLE invites ADD COLUMN ranked boolean NOT NULL DEFAULT false;
