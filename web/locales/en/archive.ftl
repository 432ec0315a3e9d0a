search-title = Archive
search-player = Player
search-kind = Kind
search-anyKind = Any
search-kinds-ranked = Ranked
search-kinds-casual = Casual
search-kinds-bot = Against a bot
search-kinds-tournament = Tournament
search-kinds-correspondence = Correspondence
search-since = From (UTC)
search-until = To (UTC)
search-rating = Both rated at least
search-moves = Position, as moves
search-positionMeans = In any order of moves, or turned half round. Against a bot, only the first 10 stones count.
search-toStudy = Open on the study board
search-search = Search
search-clear = Clear
search-games = Finished games
search-download = Download SGF
search-downloadMeans = Up to 5,000 games that match, in one file
search-none = No game matches.
search-noneYet = None of the latest games matches.
search-older = Older games

explorer-move = Move
explorer-games = Games
explorer-results = Won by Black, by White

# $cell (string)
# $games (number)
# $blackWins (number)
# $whiteWins (number)
explorer-played =
    { $games ->
        [one] { $cell }: { $games } game, Black won { $blackWins }, White won { $whiteWins }
       *[other] { $cell }: { $games } games, Black won { $blackWins }, White won { $whiteWins }
    }

explorer-noGames = No game between people here went on from this position.
explorer-book = Engine's book

# $mover ("black" | "white")
explorer-bookMeans =
    { $mover ->
        [black] Our engine's opinion of Black's chances, not the results of games.
       *[white] Our engine's opinion of White's chances, not the results of games.
    }

explorer-mapMeans = Our engine's opinion of Black's chances after each first stone, in per cent, with no swap.
explorer-toGames = Games with this position
explorer-notHere-size = Games on this site are played on 11×11, so the explorer knows no other size.
explorer-notHere-swap = Games on this site have no swap, so the explorer knows no position after one.
explorer-notHere-setup = The explorer follows moves in turn from the empty board, Black first. This position has setup stones, a pass or a move out of turn.
