formats-swiss = Swiss
formats-round_robin = Round robin
formats-knockout = Knockout
formats-arena = Arena

formatHints-swiss = A few rounds, each against someone new with a similar score.
formatHints-round_robin = Everyone plays everyone, so it suits a small group.
formatHints-knockout = Winners go through to the next round, until one is left.
formatHints-arena = For a set time, you get a new opponent as soon as you finish.

# $players (number)
players =
    { $players ->
        [one] { $players } player
       *[other] { $players } players
    }

# $points (number)
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

# $place (number)
place = Place { $place }

# $place (number)
# $entrants (number)
placeOf = Place { $place } of { $entrants }

# $round (number)
round = Round { $round }

# $round (number)
# $rounds (number)
roundOf = Round { $round } of { $rounds }

lastRounds-0 = Final
lastRounds-1 = Semi-finals
lastRounds-2 = Quarter-finals

allAtOnce = All your games are under way at once.
allRounds = All rounds

# $cell (string)
opening = Black's first stone is drawn: { $cell }.

bye = Bye
status = Status
notFound = Tournament not found
seeAll = See all tournaments
back = Back to tournament
successor = Next week's tournament
podium = Podium

# $players (number)
andMore = and { $players } more

profile = Profile
trophies = Trophies
streakMeans = Your next win counts double
latestGames = The latest games. For all of a player's, press their name in the standings.
marks = 1 won · 0 lost · + won by forfeit · − forfeited · … not decided. The points include byes.
noChat = No messages yet.

list-organise = Organise
list-empty = No tournament is planned. Setting one up for your club takes a minute.
list-running = Under way
list-next = Coming up
list-finished = Finished
list-weekly = Weekly
list-byLink = By link

form-title = Organise a tournament
form-needsAccount = An organiser needs an account. A name and a password are all it takes.
form-fields-name = Name
form-fields-format = Format
form-fields-clock = Clock
form-fields-ranked = Ranked
form-fields-starts_at_ms = Start
form-fields-rounds = Rounds
form-fields-minutes = Length
form-fields-double = Double rounds
form-fields-drawn_opening = Drawn first stone
form-fields-pause_seconds = Pause between rounds
form-fields-grace_seconds = Time to come to a game
form-fields-public = Public
form-fields-guests = Guests can join
form-fields-weekly = Every week
form-hints-ranked = Games change ratings, and players need an account.
form-hints-double = Opponents play twice, once with each colour, so both get Black's advantage.
form-hints-drawn_opening = Black's first stone is drawn from openings that give both an even chance.
form-hints-grace_seconds = A player who makes no first move in this time forfeits the game.
form-hints-public = It is listed, and its best three earn trophies. Otherwise only its link leads to it.
form-hints-guests = Players need no account.
form-hints-weekly = It repeats each week at the same local time.
form-example = Friday evening
form-liveClock = Minutes for each player + seconds added for each move.
form-byDays = The time for each move. Players need not be online together.
form-byHand = When I press Start
form-atATime = At a set time
form-dateAndTime = Date and time
form-more = More options
form-automatic = To suit the number of players
form-pauseInArena = Pause between games
form-notRanked = Not in a ranked tournament.
form-needsLiveClock = Not with days a move.
form-needsTime = Set a starting time first.
form-create = Create tournament
form-badStart = Choose a start between now and two years from now.

# $field (string)
# $least (number)
# $most (number)
form-outOfRange = “{ $field }” can be { $least } to { $most }.

# $field (string)
form-check = Check “{ $field }”, and try again.

phases-by_hand-0 = Open for entries
phases-by_hand-1 = It begins when the organiser starts it.
phases-scheduled-0 = Starts in

# Fields:
# $start (string)
phases-scheduled-1 = { $start }

phases-start_held-0 = The start is on hold
phases-start_held-1 = It begins when the organiser is ready.
phases-too_few-0 = Waiting for players
phases-too_few-1 = It is cancelled unless two have joined 15 minutes after its time.
phases-starting-0 = Starting…
phases-starting-1 = { "" }

# Fields:
# $round (string)
phases-playing-0 = { $round }

phases-playing-1 = Games are under way.

# Fields:
# $round (string)
phases-playing_held-0 = { $round }

phases-playing_held-1 = Games are under way. The next round is on hold.

# Fields:
# $next (string)
phases-pause-0 = { $next } in

phases-pause-1 = { "" }

# Fields:
# $next (string)
phases-pause_held-0 = { $next } on hold

phases-pause_held-1 = It begins when the organiser is ready.
phases-arena-0 = Ends in
phases-arena-1 = { "" }
phases-arena_held-0 = Ends in
phases-arena_held-1 = The organiser has put new games on hold.
phases-last_games-0 = Time is up
phases-last_games-1 = The games under way still count.
phases-finished-0 = Finished

# Fields:
# $start (string)
phases-finished-1 = { $start }

phases-ended_early-0 = Finished early
phases-ended_early-1 = No further round could be paired under the Swiss rules.
phases-cancelled-0 = Cancelled
phases-cancelled-1 = It was called off, and nobody gets a place.

situations-entered = You are in. Have this site open at the start, and it takes you to your game.
situations-removed = You were removed. Only the organiser can let you back in.
situations-absent = You missed a game, so you are marked absent. You are not paired until you come back.
situations-withdrawn = You have withdrawn. You can still come back.
situations-paused = You are taking a break, and are not paired until you come back.

# Fields:
# $opponent (string)
# $color (string)
situations-play = You play { $color } against { $opponent }.

# Fields:
# $opponent (string)
# $color (string)
situations-wooden_board = You play { $color } against { $opponent } on a wooden board. Tell the organiser who wins.

# Fields:
# $opponent (string)
# $color (string)
situations-game_waits = You play { $color } against { $opponent }, as soon as neither of you is in another game.

# Fields:
# $opponent (string)
# $color (string)
situations-next_leg = Your next game against { $opponent } starts in a moment. You play { $color }.

situations-late = You are in, and will be paired in the next round.
situations-too_late = The last round has been paired, so there is no further game for you.
situations-seeking = Waiting for an opponent. Keep this site open to be paired.
situations-knocked_out = You are out of the knockout. Thank you for playing.

# Fields:
# $knockout (boolean)
situations-bye =
    { $knockout ->
        [true] You have a bye, and go through to the next round.
       *[false] You have a bye: no game this round, and a free point.
    }

situations-free_round = You have a bye: no game this round.

# Fields:
# $opponent (string)
situations-won = You won against { $opponent }.

# Fields:
# $opponent (string)
situations-lost = You lost to { $opponent }.

# Fields:
# $opponent (string)
situations-won_by_forfeit = { $opponent } did not play, so you won by forfeit.

# Fields:
# $opponent (string)
situations-lost_by_forfeit = You forfeited your game against { $opponent }.

# Fields:
# $opponent (string)
situations-nobody_scored = Nobody scored in your game against { $opponent }.

# Fields:
# $place (number)
# $entrants (number)
situations-placed = You finished in place { $place } of { $entrants }.

alerts-absent = Game forfeited: you are marked absent
alerts-removed = You were removed
alerts-wooden_board = Play on a wooden board

entry-join = Join
entry-signUp = Sign up to join
entry-signIn = Sign in first

# $name (string)
entry-guestName = You play as { $name }. Sign up to choose a name.

entry-play = Go to your game
entry-playAll = Go to your games
entry-withdraw = Withdraw
entry-pause = Take a break
entry-comeBack = Come back
entry-reallyWithdraw = Yes, withdraw
entry-withdrawUnpaired = A game that has started goes on. You are not paired again unless you come back.
entry-withdrawForfeits = A game that has started goes on. You forfeit each further game, unless you come back in time.
entry-late-swiss = You can still join, with no points for the rounds that you missed.
entry-late-arena = You can join and take a break at any time.
entry-late-round_robin = Entries closed when it started.
entry-late-knockout = Entries closed when it started.

tabs-title = Players and results
tabs-players = Players
tabs-standings = Standings
tabs-pairings = Pairings
tabs-crossTable = Cross-table
tabs-bracket = Bracket

# $page (number)
# $pages (number)
pager-page = Page { $page } of { $pages }

pager-pages-previous = Previous page
pager-pages-next = Next page
pager-rounds-previous = Previous round
pager-rounds-next = Next round

standings-nobody = Nobody has joined yet.
standings-seed = Seed
standings-points = Points
standings-buchholz = BH
standings-sonnebornBerger = SB
standings-tieBreaks = Ties are broken by the points of a player's opponents (BH, Buchholz), then of those they beat (SB, Sonneborn-Berger).

tags-absent = absent
tags-withdrawn = withdrawn
tags-paused = on a break
tags-removed = removed
tags-streak = streak ×2

statusMeans-absent = They missed a game, and are not paired until they come back.
statusMeans-paused = They have stepped out, and can come back.
statusMeans-removed = They were removed. Only the organiser can let them back in.

remarks-bye-swiss = Bye, 1 point
remarks-bye-round_robin = Bye
remarks-bye-knockout = Bye, goes through
remarks-bye-arena = Bye
remarks-forfeit = By forfeit
remarks-neitherCame = Neither player came
remarks-woodenBoard = On a wooden board
remarks-entered = Entered by the organiser
remarks-decider = Deciding game
remarks-notPlayed = Not played
remarks-nextLeg = After their previous game
remarks-waits = Waits for a player in another game

organiser-title = Organiser
organiser-beforeStart = To play yourself, join as anyone else does. Press a name to remove a player.
organiser-whileRunning = For a result or a wooden board, press the pencil under Pairings. Press a name in the standings to remove or readmit a player.
organiser-toEnter = Results for you to enter
organiser-edit = Edit
organiser-save = Save
organiser-start = Start now

# $players (number)
organiser-startWith =
    { $players ->
        [one] Start with { $players } player
       *[other] Start with { $players } players
    }

organiser-staysOpen = The first games start at once. Latecomers can still join.
organiser-closes = The first games start at once, and nobody can join after that.
organiser-notEntered = You have not joined, so you will not play.
organiser-nextRound = Start next round now
organiser-hold = Hold next round
organiser-holdStart = Hold the start
organiser-holdArena = Hold new games
organiser-release = End the hold
organiser-addBot = Add a bot
organiser-add = Add
organiser-botMeans = One bot can take part, to even the numbers. Games against it change no rating.
organiser-cancel = Cancel tournament
organiser-reallyCancel = Yes, cancel it
organiser-cancelMeans = It ends with no places, and its players are told. This cannot be undone.
organiser-endsSeries = It will no longer repeat each week.
organiser-remove = Remove
organiser-reallyRemove = Yes, remove
organiser-removeMeans = They forfeit any game under way, and only you can let them back in.
organiser-readmit = Let back in
organiser-readmitMeans = They are paired again. A game that they forfeited stays lost.

result-title = Result

# $black (string)
# $white (string)
result-of = Result of { $black } against { $white }

# $name (string)
result-wins = { $name } wins

result-nobody = Nobody scores
result-woodenBoard = Play on a wooden board
result-woodenBoardMeans = The round waits until you enter its result here.
result-callsOff = This calls off their game on the site.
result-rankedGoesOn = If both have moved, their game on the site goes on, and is rated by its own result.
result-shown = Everyone sees the change on this page. It changes no rating.
result-choose = Choose a result first.
result-save = Save

corrections-title = Changes by the organiser
corrections-all = Show all

# $name (string)
corrections-winFor = a win for { $name }

corrections-noScore = no score for either

# $result (string)
corrections-entered = Entered { $result }.

# $was (string)
# $result (string)
corrections-changed = Changed { $was } to { $result }.

# $was (string | null)
corrections-moved =
    { $was ->
        [null] Moved to a wooden board.
       *[other] Moved to a wooden board, in place of { $was }.
    }

share-invite = Invite players
share-projector = Open the projector view
share-scanToJoin = Scan to join
share-scanToFollow = Scan for results

about-title = How it works
about-organiser = Organised by
about-scoring-swiss = A win or a bye scores 1 point.
about-scoring-round_robin = A win scores 1 point, and a bye nothing.
about-scoring-knockout = The top seeds get any byes. Those who go out together share a place.
about-scoring-arena = A win scores 2 points, or 4 after two wins in a row.

# $time (string)
about-lasts = It lasts { $time }.

# $time (string)
# $arena (boolean)
about-pause =
    { $arena ->
        [true] The pause between games is { $time }.
       *[false] The pause between rounds is { $time }.
    }

about-decider = At one game each, a third decides, and the higher seed has Black.
about-accountsOnly = Players need an account.
about-byLink = Only its link leads to it, and its games are private.
about-whatIf = What happens if…
about-cases-0-0 = I miss my game?

# Fields:
# $grace (string)
about-cases-0-1 = With no first move in { $grace }, you forfeit and are marked absent. Press Come back to play on.

about-cases-1-0 = I have to leave early?
about-cases-1-1 = Withdraw. A game that has started goes on, and you can come back.
about-cases-2-0 = I join as a guest, and sign in later?
about-cases-2-1 = Your entry goes with you.
about-cases-3-0 = A player is banned, or deletes their account?
about-cases-3-1 = They resign, and count as removed.
about-cases-4-0 = The organiser's account is gone?
about-cases-4-1 = A tournament that has not started is cancelled. One that has runs on.
about-cases-5-0 = Fewer than two have joined?
about-cases-5-1 = It waits 15 minutes past its time, and is then cancelled. An arena starts anyway.
about-liveCases-0-0 = Neither of us comes?
about-liveCases-0-1 = Nobody scores, and both are marked absent.
about-liveCases-1-0 = My phone is locked?

# Fields:
# $grace (string)
about-liveCases-1-1 = You have { $grace } to come. If you have turned on notifications, one calls you.

about-liveCases-2-0 = I am in another game?

# Fields:
# $grace (string)
about-liveCases-2-1 = This one starts when that one ends. After { $grace }, you forfeit.

about-liveCases-3-0 = My opponent leaves in the middle?
about-liveCases-3-1 = Their clock runs, and you can claim the win after a minute.
about-files-ics = Add to calendar
about-files-csv = Table (CSV)
about-files-trf = Report (TRF)
about-files-sgf = Games (SGF)
