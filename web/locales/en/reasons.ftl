# Fields:
# $mover (string | null)
# $key (string)
# $attacker (string)
reasons-bridge =
    { $mover ->
        [null] The stone on { $attacker } attacked your bridge, and { $key } would have saved it.
       *[other] The stone on { $attacker } attacked { $mover }'s bridge, and { $key } would have saved it.
    }

# Fields:
# $key (string)
reasons-dead = The cell { $key } was dead: a stone there could not change who wins.

# Fields:
# $mover (string | null)
# $other (string | null)
# $key (string)
reasons-ladder =
    With { $key } { $mover ->
        [null] you
       *[other] { $mover }
    } pushed a ladder along the edge, and now { $other ->
        [null] you
       *[other] { $other }
    } can force a win.

# Fields:
# $other (string | null)
# $cells (string)
reasons-threat =
    { $other ->
        [null] Only { $cells } could have stopped your threat to win.
       *[other] Only { $cells } could have stopped { $other }'s threat to win.
    }

# Fields:
# $mover (string | null)
# $key (string)
reasons-win =
    { $mover ->
        [null] With { $key }, you could have forced a win.
       *[other] With { $key }, { $mover } could have forced a win.
    }

# Fields:
# $mover (string | null)
# $key (string)
# $stones (string)
reasons-edge =
    { $mover ->
        [null] Playing { $key } would have linked your stone on { $stones } safely to the edge.
       *[other] Playing { $key } would have linked { $mover }'s stone on { $stones } safely to the edge.
    }

# Fields:
# $mover (string | null)
# $key (string)
# $stones (string)
reasons-link =
    { $mover ->
        [null] Playing { $key } would have safely linked your stones on { $stones }.
       *[other] Playing { $key } would have safely linked { $mover }'s stones on { $stones }.
    }

# Fields:
# $other (string | null)
# $played (string)
# $key (string)
reasons-loss =
    { $other ->
        [null] After { $played }, you can force a win, starting at { $key }.
       *[other] After { $played }, { $other } can force a win, starting at { $key }.
    }

# Fields:
# $other (string | null)
# $played (string)
# $key (string)
# $stones (string)
reasons-their_edge =
    { $other ->
        [null] After { $played }, you can play { $key } and link the stone on { $stones } safely to the edge.
       *[other] After { $played }, { $other } can play { $key } and link the stone on { $stones } safely to the edge.
    }

# Fields:
# $other (string | null)
# $played (string)
# $key (string)
# $stones (string)
reasons-their_link =
    { $other ->
        [null] After { $played }, you can play { $key } and safely link the stones on { $stones }.
       *[other] After { $played }, { $other } can play { $key } and safely link the stones on { $stones }.
    }

# $better (string)
judgement = The engine prefers { $better }. That is only its judgement: it has no simple reason to show.

ask = Can you find the better move?

# $cell (string)
youPlayed = You played { $cell }. Choose another cell.

# $cell (string)
missed = The engine did not choose { $cell }. Try another cell.

showMe = Show me

# $cell (string)
found = Yes, { $cell }!

# $mover (string | null)
# $cell (string)
# $from (number)
# $to (number)
cost =
    { $mover ->
        [null] With { $cell }, your chances of winning fell from { $from }% to { $to }%.
       *[other] With { $cell }, { $mover }'s chances of winning fell from { $from }% to { $to }%.
    }

# $who (string | null)
# $percent (number)
chances =
    { $who ->
        [null] Here your chances of winning are { $percent }%.
       *[other] Here { $who }'s chances of winning are { $percent }%.
    }

# $who (string | null)
# $cell (string)
best =
    { $who ->
        [null] The engine's move for you is { $cell }.
       *[other] The engine's move for { $who } is { $cell }.
    }

# $cell (string)
legend-played = Played: { $cell }

# $cell (string)
legend-better = Better: { $cell }

# $cell (string)
legend-reply = The reply: { $cell }

legend-needed = Room that the connection needs

# $who (string | null)
neverAhead =
    { $who ->
        [null] You were never ahead in this game.
       *[other] { $who } was never ahead in this game.
    }

# $who (string | null)
slipped =
    { $who ->
        [null] No one move lost the game: your lead slipped away.
       *[other] No one move lost the game: { $who }'s lead slipped away.
    }

# $who (string | null)
notBehind =
    { $who ->
        [null] You were not behind when the game ended.
       *[other] { $who } was not behind when the game ended.
    }

chartKey = The dark area is Black's chances of winning, and the light area White's.
nextMistake = Next mistake
puzzles = Puzzles from this game
puzzlesMean = You had a forced win in this game. Can you play it out?

# $move (number)
puzzle = Win from move { $move }
