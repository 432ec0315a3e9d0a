# $place (string | null)
# $cause (string)
refusal =
    { $place ->
        [null] The record cannot be read: { $cause }.
       *[other] { $place }: { $cause }.
    }

# $line (number)
place-line = Line { $line }

# $move (number)
# $inVariation (boolean)
place-move =
    { $inVariation ->
        [true] Move { $move } of a variation
       *[false] Move { $move }
    }

# $inVariation (boolean)
place-setup =
    { $inVariation ->
        [true] The setup of a variation
       *[false] The setup
    }

# $place (string)
# $line (number)
place-onLine = { $place }, on line { $line }

# Fields:
# $most (number)
causes-too_many_bytes = a record can be at most 1 MB ({ $most } bytes)

# Fields:
# $most (number)
causes-too_many_moves = a game can have at most { $most } moves, with all its variations

# Fields:
# $most (number)
causes-too_many_setup_stones = a game can have at most { $most } setup stones, with all its variations

# Fields:
# $most (number)
causes-too_many_properties = a game can have at most { $most } bytes of other SGF properties

# Fields:
# $most (number)
causes-too_deep = variations can nest at most { $most } deep

causes-game_of_go = this SGF file holds a game of Go, not of Hex

# Fields:
# $property (string)
# $text (string)
causes-other_game = this SGF file is for another game: its { $property } is "{ $text }"

causes-not_text = this is not a text file. A record is SGF, a link or a list of moves, best in UTF-8
causes-no_moves = no moves were found. A record is SGF, a HexWorld or trmph link, or a list such as c2 f6 d7

# Fields:
# $most (number)
causes-title_too_long = no moves were found in { $most } lines of text

# Fields:
# $site (string)
causes-game_page = this address holds no moves. Download the game's SGF at { $site }, and import that file

# Fields:
# $game (number)
# $games (number)
causes-no_such_game = there is no game { $game }: the input holds { $games }

# Fields:
# $text (string)
causes-bad_size = the size is "{ $text }", but boards run from 2×2 to 19×19

# Fields:
# $text (string)
causes-not_square = the board, "{ $text }", has sides of two lengths

# Fields:
# $text (string)
causes-not_a_cell = "{ $text }" is not a cell of the board

# Fields:
# $text (string)
causes-link_without_size = the link's # is followed by "{ $text }", not by a size

# Fields:
# $text (string)
causes-moves_after_link = the link is followed by "{ $text }", which looks like more moves. Join them to it, or remove them

# Fields:
# $text (string)
causes-not_a_move = "{ $text }" is not a move

# Fields:
# $cell (string)
causes-cell_in_title = { $cell } could be the first move or part of a title. Remove the words around it, or the line

causes-color_without_move = a colour is followed by no move

# Fields:
# $number (number)
causes-misnumbered = it is numbered { $number }, so a move may be missing

# Fields:
# $color ("black" | "white")
causes-wrong_color =
    { $color ->
        [black] it is given to Black, out of turn
       *[white] it is given to White, out of turn
    }

causes-no_sgf_start = SGF has to start with (;

# Fields:
# $text (string)
causes-not_sgf = "{ $text }" is not SGF

# Fields:
# $text (string)
causes-outside_game = "{ $text }" lies outside the game's ( and )

# Fields:
# $text (string)
causes-after_variation = "{ $text }" follows a variation, and belongs to none

causes-unclosed_game = the text ends before the game's last ), so it is cut short

# Fields:
# $text (string)
causes-missing_value = "{ $text }" is not followed by a value in [ ]

# Fields:
# $property (string)
causes-unclosed_value = { $property }[ is never closed, so the text may be cut short

# Fields:
# $property (string)
causes-missing_bracket = { $property }[ has no ] of its own, and would swallow what follows

# Fields:
# $property (string)
# $text (string)
causes-mistyped_move = "{ $text }" is a cell, but { $property } is neither B nor W

# Fields:
# $text (string)
causes-two_moves_in_node = "{ $text }" is a second move in one node, so a ; is missing

# Fields:
# $text (string)
causes-bad_turn = "{ $text }" in PL is neither B nor W

# Fields:
# $text (string)
causes-out_of_turn = { $text } is out of turn, so a move may be missing

causes-both_colors_after_swap = both colours move after the swap, so its kind is unclear
causes-wrong_color_after_swap = after swap-sides the same colour is still to move, but the other does
causes-unclear_swap = no move follows the swap, so write swap-pieces or swap-sides
causes-not_a_tree = the first node must have no parent or move, and the rest an earlier parent

# Fields:
# $text (string)
causes-bad_property = "{ $text }" cannot be among a node's other SGF properties

# Fields:
# $cell (string)
# $size (number)
causes-off_board = { $cell } lies off the { $size }×{ $size } board

# Fields:
# $cell (string)
causes-occupied = { $cell } already holds a stone

# Fields:
# $text (string)
causes-after_resignation = { $text } comes after the game was given up

causes-swap_without_first_stone = a swap can only answer the first stone
causes-late_swap = a swap can only be the second move

# Fields:
# $text (string)
notes-title = { $text } was read as a title.

notes-size_assumed = A list names no size, so it is shown on 11×11.

# Fields:
# $size (number)
notes-size_fitted = The list names no size and does not fit 11×11, so it is shown on { $size }×{ $size }.

notes-sides_swapped = The next move shows that this swap exchanged sides, not pieces.
notes-swap_pieces_assumed = The record does not say which swap it means, so it was read as a swap of pieces.
notes-swap_sides_assumed = The record does not say which swap it means, but suggests a swap of sides, so it was read as one.

# Fields:
# $winner ("black" | "white")
# $move_number (number)
# $in_variation (boolean)
notes-played_after_win =
    { $in_variation ->
        [true] { $winner ->
            [black] Black had already won before move { $move_number } of a variation. The later moves are kept.
           *[white] White had already won before move { $move_number } of a variation. The later moves are kept.
        }
       *[false] { $winner ->
            [black] Black had already won before move { $move_number }. The later moves are kept.
           *[white] White had already won before move { $move_number }. The later moves are kept.
        }
    }

# Fields:
# $text (string)
notes-number_after_link = The number { $text } after the link was not read as part of its last move.

# Fields:
# $line (number)
notes-move_in_comment = The comment on line { $line } holds what looks like a move. It was read as text, so a ] may be missing.

notes-properties_dropped = Some SGF properties that this site does not use were over the limit, and were left out.
