-- The engine's view of a finished game. Both arrays have an entry for each position, from the empty
-- board to the last.
CREATE TABLE reviews (
    game          text COLLATE "C" PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    black_chances real[] NOT NULL,
    -- Cells separated by spaces, the best move first.
    lines         text[] NOT NULL,
    CHECK (cardinality(black_chances) = cardinality(lines))
);

-- A row is made by a player's first wrong move, hint or solution in a puzzle.
CREATE TABLE puzzle_progress (
    player  uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    puzzle  integer NOT NULL,
    solved  boolean NOT NULL,
    -- A wrong move or a hint came before the first solution.
    slipped boolean NOT NULL,
    PRIMARY KEY (player, puzzle)
);
