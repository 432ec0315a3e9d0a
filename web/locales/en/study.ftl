review-title = Review
review-chart = Winning chances
review-moment = This move

# $percent (number)
review-working = The engine is reviewing the game: { $percent }%

# $place (number)
review-queued =
    { $place ->
        [1] The engine is reviewing other games. Yours is next.
       *[other] The engine is reviewing other games. Yours is number { $place } in the queue.
    }

# $move (number)
review-move =
    { $move ->
        [0] The start
       *[other] Move { $move }
    }

review-turningPoint = Turning point
review-lost = Where it was lost
review-costliest = Costliest move
review-noMistakes = No single move turned this game.
review-noMoves = No move was played in this game.

# $color ("black" | "white")
review-tryAgain =
    { $color ->
        [black] Try again as Black
       *[white] Try again as White
    }

# $color ("black" | "white")
review-playOn =
    { $color ->
        [black] Play on as Black
       *[white] Play on as White
    }

review-toGame = Go to the game
review-notOver = This game is still going
review-comeBack = It can be reviewed as soon as it ends.

study-title = Study
study-shown-engine = Engine
study-shown-connections = Connections
study-shown-numbers = Numbers
study-thinking = Thinking…

# $color ("black" | "white")
# $percent (number)
study-chance =
    { $color ->
        [black] Black { $percent }% to win
       *[white] White { $percent }% to win
    }

# $color ("black" | "white")
study-proven =
    { $color ->
        [black] Black wins
       *[white] White wins
    }

study-noLinks = There are no bridges or edge templates yet.

# $links (number)
study-linksHold =
    { $links ->
        [one] { $links } link that cannot be cut, with the cells that it needs.
       *[other] { $links } links that cannot be cut, with the cells that each needs.
    }

# $color ("black" | "white")
study-decided =
    { $color ->
        [black] Black cannot be stopped: every attack in the shaded cells has an answer.
       *[white] White cannot be stopped: every attack in the shaded cells has an answer.
    }

# $color ("black" | "white")
# $cell (string)
study-decidedBy =
    { $color ->
        [black] Black wins by playing { $cell }, and needs only the shaded cells.
       *[white] White wins by playing { $cell }, and needs only the shaded cells.
    }

study-kinds-bridge = bridge
study-kinds-edge_template = edge template
study-kinds-connection = connection
study-edgeNames-top = the top
study-edgeNames-bottom = the bottom
study-edgeNames-left = the left
study-edgeNames-right = the right

# $color ("black" | "white")
# $kind (string)
# $from (string)
# $to (string)
# $cells (string)
study-link =
    { $color ->
        [black] Black's { $kind } from { $from } to { $to } needs { $cells }.
       *[white] White's { $kind } from { $from } to { $to } needs { $cells }.
    }

study-empty = Play on the board, or paste or drop a game. ← and → step through the moves, and ↑ and ↓ change variation.
study-variation = Variation
study-setup = Setup
study-actions-swap--pieces = swap
study-actions-swap--sides = swap sides
study-actions-pass = pass
study-actions-resign = resign
study-actions-forfeit = forfeit
study-promote = Make main line
study-remove = Delete from here
study-undo = Undo
study-board = Board
study-pressing = A press on the board
study-tools-play = Play
study-tools-black = + Black
study-tools-white = + White
study-tools-erase = Erase
study-changeTurn = Change who moves next
study-size = Size
study-clear = Clear

# $part (string)
study-badLink = This link is damaged at "{ $part }", so it was not opened.

records-import = Import
records-export = Export
records-paste = Paste a game
records-formats = SGF, Little Golem, a link from this site, HexWorld or trmph, or a list of moves.
records-open = Open
records-chooseFile = Choose a file
records-drop = Drop a game to open it
records-tooLarge = A record can be at most 1 MB.

# $stones (number)
records-imported =
    { $stones ->
        [one] Opened a record with { $stones } move.
       *[other] Opened a record with { $stones } moves.
    }

records-about = About this record
records-void = No result

# $games (number)
records-whichGame = Game, of { $games } in this file

records-downloadSgf = Download SGF
records-downloadPng = Download picture
records-studyLink = Link to this position
records-hexworld = HexWorld link
records-moveList = Move list
records-sgfOnly = HexWorld links and move lists cannot hold setup stones or moves out of turn.

puzzles-title = Puzzles
puzzles-lead = Find the moves that force a win. Each puzzle is chosen to fit you.

# $rating (number)
puzzles-yourRating = Your puzzle rating: { $rating }

puzzles-noRating = Your first puzzle gives you a rating.

# $rating (number)
puzzles-difficulty = Difficulty: { $rating }

puzzles-today = Today

# $days (number)
puzzles-streak =
    { $days ->
        [one] Your streak: { $days } day. Solve either one each day to keep it.
       *[other] Your streak: { $days } days. Solve either one each day to keep it.
    }

puzzles-noStreak = Solve either one to start a streak.
puzzles-easyDaily = Easy daily puzzle
puzzles-own = Wins that you missed
puzzles-fromYourGame = From your game

# $move (number)
puzzles-missedWin = From your game, at move { $move }

# $puzzles (number)
puzzles-comingBack =
    { $puzzles ->
        [one] { $puzzles } puzzle will come back on a later day.
       *[other] { $puzzles } puzzles will come back on a later day.
    }

puzzles-toReview = See the game's review
puzzles-byTheme = Practise a theme
puzzles-themes-bridge = Bridges
puzzles-themes-edge = Edge templates
puzzles-themes-ladder = Ladders and escapes
puzzles-themes-double_threat = Double threats
puzzles-themes-block = Blocking at a distance

# $puzzles (number)
puzzles-fullSize = All { $puzzles } puzzles on the full board

puzzles-small = Small boards, by theme
puzzles-noMoreSmall = No other puzzle of this theme was found.
puzzles-area = One of the marked cells wins.
puzzles-ratedAtFirst = A hint or a slip lowers your puzzle rating.
puzzles-showCell = Show the cell
puzzles-grades-0 = Beginner
puzzles-grades-1 = Easy
puzzles-grades-2 = Medium
puzzles-grades-3 = Hard
puzzles-grades-4 = Expert
puzzles-states-new = New
puzzles-states-tried = Tried
puzzles-states-solved = Solved
puzzles-states-perfect = Solved at the first try

# $solved (number)
# $all (number)
puzzles-progress = { $solved } of { $all } solved

puzzles-daily = Daily puzzle
puzzles-solveIt = Solve it
puzzles-start = Start
puzzles-goOn = Continue
puzzles-all = All puzzles
puzzles-notFound = Puzzle not found

# $color ("black" | "white")
puzzles-toWin =
    { $color ->
        [black] Black to play and win
       *[white] White to play and win
    }

puzzles-keepGoing = Right. Keep going

# $cell (string)
puzzles-hint = { $cell } wins.

# $cell (string)
puzzles-wrong = { $cell } does not win

# $color ("black" | "white")
# $cell (string)
puzzles-refuted =
    { $color ->
        [black] Black answers { $cell }, and wins.
       *[white] White answers { $cell }, and wins.
    }

puzzles-retry = Try again
puzzles-solved = Solved
puzzles-why = Your links reach both edges, and none can be cut.
puzzles-next = Next puzzle
puzzles-skip = Skip
puzzles-study = Open on the study board
