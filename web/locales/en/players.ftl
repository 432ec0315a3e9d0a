programs-tokens = API tokens
programs-tokensMean = A token lets a program act as you through the API, which `/api/v1/openapi.json` describes. Changing your password or signing out everywhere revokes them all.
programs-label = What it is for
programs-create = Make a token
programs-shownOnce = Copy it now. It is not shown again.
programs-revoke = Revoke
programs-bot = Bot account
programs-botMeans = An account that a program plays must be marked as a bot. It then plays by challenge or invite only, and has no rating. This cannot be undone, and needs an account with no ranked games.
programs-becomeBot = Make this a bot account

# $games (number)
# $opponents (number)
leaderboard-who =
    Players with { $games ->
        [one] { $games } ranked game
       *[other] { $games } ranked games
    } against at least { $opponents } { $opponents ->
        [one] person
       *[other] people
    }, and one in the last 30 days. While there are few of those, provisional players are listed after them.

leaderboard-live = Live games
leaderboard-byCorrespondence = Games at days a move have a rating of their own.
leaderboard-empty = No ranked game has been played lately. The top place is free.
leaderboard-play = Play ranked
leaderboard-place = Place
leaderboard-player = Player
leaderboard-provisional = provisional

# $games (number)
# $opponents (number)
leaderboard-progress =
    You have played { $games ->
        [one] { $games } ranked game
       *[other] { $games } ranked games
    } against { $opponents ->
        [one] { $opponents } opponent
       *[other] { $opponents } opponents
    }.

learning-title = Progress
learning-beatenAs-black = Levels beaten as Black
learning-beatenAs-white = Levels beaten as White
learning-none = None yet
learning-lessons = Lessons finished
learning-puzzles = Puzzles solved
learning-rating = Puzzle rating

profile-notFound = Player not found
profile-banned = A moderator has banned this player.
profile-keepGames = Sign up to keep these games
profile-settings = Account settings

# $date (string)
profile-guestSince = Guest since { $date }

# $date (string)
profile-since = Here since { $date }

# $place (number)
profile-place = Place { $place } on the leaderboard

profile-rating = Rating
profile-provisional = Provisional

# $games (number)
profile-rankedGames =
    { $games ->
        [one] { $games } ranked game
       *[other] { $games } ranked games
    }

# $games (number)
profile-byCorrespondence =
    { $games ->
        [one] { $games } ranked game by correspondence
       *[other] { $games } ranked games by correspondence
    }

profile-noChart = The chart begins with the first ranked game.

# $from (number)
# $to (number)
profile-chart = Rating from { $from } to { $to }

profile-asBlack = As Black
profile-asWhite = As White
profile-colorsMean = The scores as Black and as White are against people.
profile-againstBots = Against bots
profile-againstYou = Against you
profile-rivals = Head to head

# $wins (number)
# $losses (number)
profile-score = { $wins } won, { $losses } lost

profile-games = Games
profile-filters-kind = Kind
profile-filters-result = Result
profile-filters-color = Colour
profile-any = Any
profile-bots = Bots
profile-won = Won
profile-lost = Lost
profile-aborted = Cancelled
profile-against = Against
profile-noGames = No finished games to show.
profile-older = Older games
profile-downloadAll = Download all as SGF
