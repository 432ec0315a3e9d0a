### The home and game pages. docs/translating.md says how these files work.

colors-black = Black
colors-white = White

edges-black = top and bottom
edges-white = left and right

edgesByColor-black = the black edges
edgesByColor-white = the white edges

shell-site = Site
shell-skip = Skip to the page
shell-menu = Menu
shell-close = Close
shell-nav-play = Play
shell-nav-correspondence = Correspondence
shell-nav-local = On one device
shell-nav-community = Community
shell-nav-tournaments = Tournaments
shell-nav-learn = Learn
shell-nav-puzzles = Puzzles
shell-nav-study = Study
shell-nav-studies = My studies
shell-nav-games = Archive
shell-nav-watch = Watch
shell-nav-friends = Friends
shell-nav-leaderboard = Leaderboard
shell-nav-rules = Rules
shell-nav-about = About
shell-connection-connecting = Connecting…
shell-connection-open = Connected
shell-connection-reconnecting = Reconnecting…
shell-connection-cookies_blocked = Allow cookies to play
shell-seeking = Looking for an opponent
shell-stopSeeking = Stop looking
shell-yourGame = Your game
shell-resume = Resume
shell-inbox = Inbox
shell-unread = Unread
shell-loading = Loading…
shell-unreachable = The site cannot be reached just now.
shell-notSent = The site cannot be reached just now, so nothing was sent.
shell-seekLost = Reloading or leaving the page ended your search for a game.
shell-signInToResume = Sign in to resume
shell-databaseAway = The site cannot reach its database. Games are paused, and nothing is lost.
shell-trouble = This page did not load
shell-stillTrying = It will appear here as soon as the site answers.
shell-tryAgain = Try again
shell-notFound = Page not found
shell-nothingHere = There is nothing at this address.
shell-playAGame = Play a game
shell-copy = Copy
shell-copied = Copied
shell-cancel = Cancel

settings-title = Settings
settings-sound = Sound

# $stones (number)
board-withStones =
    { $stones ->
        [one] Board with { $stones } stone
       *[other] Board with { $stones } stones
    }

# $size (number)
# $black (string)
# $white (string)
board-diagram =
    Board of size { $size }. Black: { $black ->
        [null] none
       *[other] { $black }
    }. White: { $white ->
        [null] none
       *[other] { $white }
    }.

board-keys = To move by keyboard, type a cell such as f6 or use the arrow keys, then press Enter. Escape leaves the board.
board-empty = empty
board-last = last move
board-premove = premove
board-winning = winning chain
board-marked = marked

# $name (string)
board-noSuchCell = There is no cell { $name }.

# $cell (string)
board-taken = { $cell } already holds a stone.

# $cell (string)
board-tapAgain = Press { $cell } again to play it.

# $color ("black" | "white" | null)
# $cell (string)
board-played =
    { $color ->
        [null] You played { $cell }.
        [black] Black played { $cell }.
       *[white] White played { $cell }.
    }

# $black (string)
# $white (string)
game-against = { $black } against { $white }

game-notFound = Game not found
game-ranked = Ranked
game-casual = Casual
game-tournament = Tournament
game-bot = Bot
game-matchMe = Match me
game-live = Playing
game-noClock = No clock

# $moves (number)
game-moveCount =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }

# $people (number)
game-watching = { $people } watching

game-you = You
game-away = Away
game-deletedPlayer = Deleted player
game-copyLink = Copy link
game-linkCopied = Link copied.
game-linkCopiedLocal = Link copied. It works only on this computer.

# $url (string)
game-linkIs = The link is { $url }

# $seconds (number)
game-lowTime =
    { $seconds ->
        [one] Low time: { $seconds } second left.
       *[other] Low time: { $seconds } seconds left.
    }

# $stones (number)
game-takenBack =
    { $stones ->
        [one] Taken back. The board holds { $stones } stone.
       *[other] Taken back. The board holds { $stones } stones.
    }

game-private = Private

# $wins (number)
game-wins =
    { $wins ->
        [one] { $wins } win in this series
       *[other] { $wins } wins in this series
    }

game-takebackOff = The takeback is off.

# $span (string)
game-timeGiven = Your opponent gave you { $span }.

game-rematchOff = The rematch is off.
game-botKept = Your opponent is here. Your game with the computer is kept for later.
game-botWaits = Your opponent is here. Your game with the computer is kept, and its clock waits.

# $minutes (number)
# $added (number)
clock-brief =
    { $added ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $added } s
    }

# $minutes (number)
# $added (number)
clock-full =
    { $added ->
        [0] { $minutes ->
            [one] { $minutes } minute each
           *[other] { $minutes } minutes each
        }
       *[other] { $minutes ->
            [one] { $minutes } minute
           *[other] { $minutes } minutes
        } each, plus { $added ->
            [one] { $added } second
           *[other] { $added } seconds
        } per move
    }

# $seconds (number)
clock-added = +{ $seconds } s per move

# $time (string)
clock-perMove = { $time } per move

status-yourTurn = Your turn

# $color ("black" | "white")
status-toMove =
    { $color ->
        [black] Black to move
       *[white] White to move
    }

# $name (string)
status-thinking = { $name } is thinking…

status-sending = Sending…

# $edges (string)
status-join = Join { $edges }.

# $cell (string)
status-hint = The engine would play { $cell }.

# $cell (string)
status-premove = Premove: { $cell }. Press it again to cancel.

status-browsing = You are looking at an earlier move.
status-spectating = You are watching.
status-willBeSent = Your move will be sent.
status-noTimeLost = If the site is down, you lose no time.
status-signInToPlay = Sign in to go on with this game.
status-paused = Paused
status-databaseAway = The site cannot save moves just now. No time is lost.

# $color ("black" | "white")
status-clockWaits =
    { $color ->
        [black] The site was down. The clock waits a minute for Black.
       *[white] The site was down. The clock waits a minute for White.
    }

# $own (boolean)
# $timed (boolean)
status-otherGame =
    { $timed ->
        [true] The clock
       *[false] This game
    } waits until { $own ->
        [true] your
       *[false] the player's
    } other game is over.

# $seconds (number)
# $stake (string | null)
status-firstMove =
    { $stake ->
        [null] { $seconds } s for a first move, or the game is cancelled.
       *[other] { $seconds } s for a first move. { $stake }
    }

# $span (string)
status-forfeitIn = { $span } for a first move, or the game is forfeited.

# $win (string)
# $loss (string)
# $shortWinsPay (boolean)
status-stake =
    { $shortWinsPay ->
        [true] Win { $win }, loss { $loss }.
       *[false] Win { $win } (0 if under 25 moves), loss { $loss }.
    }

# $win (boolean)
status-capped =
    { $win ->
        [true] A win gains 0: you two are at the weekly rating limit.
       *[false] A loss costs 0: you two are at the weekly rating limit.
    }

status-left = Your opponent left.

# $seconds (number)
status-claimIn = Your opponent left. Claim the win in { $seconds } s.

status-notArrived = Your opponent is away. No clock is running.
status-awayUntimed = Your opponent is away, and loses after a day without a move.
status-takeback = Takeback?
status-wantsTakeback = Your opponent asks to undo their move.
status-takebackAsked = You have asked for a takeback.
status-wantsRematch = Your opponent wants a rematch.
status-rematchOffered = Rematch offered.
status-offerWaits = Rematch offered. It waits a week, even if you leave.
status-offeredToNobody = Rematch offered. Your opponent has left.

# $winner ("black" | "white" | null)
result-won =
    { $winner ->
        [null] You won
        [black] Black won
       *[white] White won
    }

result-lost = You lost
result-aborted = Game cancelled
result-notPlayed = Game called off
result-seeTournament = The tournament has the result.
result-tooShort = It ended before both had moved.

# $winner ("black" | "white" | null)
# $color ("black" | "white")
result-connection =
    { $winner ->
        [null] You
        [black] Black
       *[white] White
    } joined { $color ->
        [black] top and bottom
       *[white] left and right
    }.

# $loser ("black" | "white" | null)
result-resignation =
    { $loser ->
        [null] You resigned.
        [black] Black resigned.
       *[white] White resigned.
    }

# $loser ("black" | "white" | null)
result-timeout =
    { $loser ->
        [null] You ran out of time.
        [black] Black ran out of time.
       *[white] White ran out of time.
    }

# $loser ("black" | "white" | null)
result-abandonment =
    { $loser ->
        [null] You left the game.
        [black] Black left the game.
       *[white] White left the game.
    }

actions-bridges = Bridges
actions-undo = Undo
actions-hint = Hint
actions-takeback = Takeback
actions-giveTime = Give your opponent time

# $day (boolean)
actions-gift =
    { $day ->
        [true] +1 day
       *[false] +15 s
    }

actions-next = Next
actions-abort = Cancel game
actions-resign = Resign
actions-reallyResign = Yes, resign
actions-playOn = Play on
actions-claim = Claim win
actions-rematch = Rematch
actions-casualRematch = Casual rematch
actions-withdraw = Withdraw offer
actions-accept = Accept
actions-decline = Decline
actions-seeRematch = See rematch

# $level (number)
actions-tryLevel = Try level { $level }

actions-newGame = New game
actions-review = Review
actions-export = Export

moves-title = Moves
moves-none = No moves yet
moves-first = Start
moves-previous = Previous move
moves-next = Next move
moves-last = Latest move
moves-play = Replay
moves-pause = Pause

chat-title = Chat
chat-spectators = Spectators' chat
chat-spectator = spectator
chat-unread = , unread
chat-write = Write a message
chat-mute = Mute
chat-unmute = Unmute
chat-muted = You have muted the chat.
chat-presets-0 = Hello!
chat-presets-1 = Good luck!
chat-presets-2 = Nice move!
chat-presets-3 = Good game!
chat-presets-4 = Thank you!
chat-presets-5 = Bye!

# $name (string)
report-title = Report { $name }

friends-challenged = Challenge
friends-rankedChallenge = Ranked challenge
friends-challengesYou = challenges you

# $days (number)
correspondence-daysAMove =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }

# $days (number)
# $hours (number)
# $minutes (number)
correspondence-span =
    { $days ->
        [0] { $hours }h { $minutes }m
       *[other] { $hours ->
            [0] { $days }d
           *[other] { $days }d { $hours }h
        }
    }

correspondence-nextGame = Next game

# $games (number)
correspondence-turns = Your turn · { $games }

# $name (string)
correspondence-turnAgainst = It is your turn against { $name }.

# $span (string)
# $stake (string | null)
correspondence-firstMove =
    { $stake ->
        [null] { $span } for a first move, or the game is cancelled.
       *[other] { $span } for a first move. { $stake }
    }

correspondence-rating = Correspondence rating

# $stake (string)
correspondence-stake = Correspondence rating. { $stake }

# $color ("black" | "white" | null)
correspondence-holiday =
    { $color ->
        [null] You are on holiday, so your clock waits.
       *[other] { $color ->
            [black] Black is on holiday, so the clock waits.
           *[white] White is on holiday, so the clock waits.
        }
    }

correspondence-pushRefused = Allow this site's notifications in your browser first.
correspondence-pushFailed = Your browser could not reach its push service.

local-title = Two players, one device
local-note = One device · kept in this browser
local-startOver = Yes, start over

home-title = Play online
home-headline = Connect your two edges.
home-welcome = Good to see you.
home-lead = Hex is a board game with one rule and no draws.

# $online (number)
# $matching (number)
home-counts =
    { $matching ->
        [0] { $online } online now
       *[other] { $online } online now · { $matching } looking for a game
    }

home-eventOpen = Open for entries
home-eventRunning = Under way
home-featured = Featured game
home-quickMatch = Quick match

# $people (number)
home-waiting = { $people } waiting

home-clocksExplained = Or take days per move, by [correspondence](/correspondence).
home-kind = Kind of game

# $slow (boolean)
home-rankedMeans =
    { $slow ->
        [true] Changes both correspondence ratings. The site gives out the colours.
       *[false] Changes both ratings. The site gives out the colours.
    }

home-botMeanwhile = Play a bot meanwhile
home-playBot = Play the computer
home-play = Play
home-level = Level
home-botLevel = Computer level
home-matchMeMeans = It adapts to your results, so games stay close.
home-eitherColor = either colour
home-playFriend = Play a friend
home-friendNote = Send a link, or [play on this device](/local).
home-fromPosition = Start from a position
home-getLink = Get a link
home-youPlay = You play
home-random = Random
home-clock = Clock
home-none = None
home-custom = Custom
home-minutes = Minutes each
home-increment = Seconds added per move
home-privateMeans = Keeps the game out of public lists and profiles
home-yourGames = Your games
home-openInvite = Open invite

entry-signUp = Sign up
entry-signIn = Sign in
entry-signedOut = You were signed out

levels-1-name = Pebble
levels-1-description = Has just learned the rules, and misses most threats.
levels-2-name = Sprout
levels-2-description = Builds a chain, but leaves gaps that you can cut.
levels-3-name = Scout
levels-3-description = Blocks what it notices, and overlooks the rest.
levels-4-name = Mason
levels-4-description = Makes sound shapes, but slips often.
levels-5-name = Ranger
levels-5-description = Plays with a plan, yet still gives you chances.
levels-6-name = Captain
levels-6-description = Sees the whole board, and punishes loose play.
levels-7-name = Architect
levels-7-description = Reads ahead, and seldom gives a second chance.
levels-8-name = Oracle
levels-8-description = The engine at full strength.

exampleGame-aims = Black goes from top to bottom, White from left to right.
exampleGame-won = Black has joined the top edge to the bottom, and wins.
