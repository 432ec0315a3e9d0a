lead = Give a list of names, and each child gets an account and a sign-in card. No mail addresses are needed, only you see their real names, and strangers cannot reach them.
newClass = New class
className = Class name
create = Make the class

# $pupils (number)
size =
    { $pupils ->
        [one] { $pupils } pupil
       *[other] { $pupils } pupils
    }

# $pupils (number)
online = { $pupils } online

goTo = Open
results = Results

add-title = Add pupils
add-names = Names
add-hint = One on each line, or paste them from a spreadsheet. Only you will see them.
add-action = Make their accounts
add-choose = Choose a file
add-orDrop = Or drop a CSV or text file here.
add-working = Making the accounts…
add-causes-workbook = That is a spreadsheet's own file. Save it as CSV, or copy the names and paste them here.
add-causes-not_text = That file is not a list of names. Use a CSV or text file.
add-causes-columns = It is not clear which column has the names. Put “Name” above it, or paste that column alone.
add-causes-long_name = One name has over 80 characters. Is each name on a line of its own?
add-causes-empty = There are no names in that list.

# $cards (number)
cards-title =
    { $cards ->
        [one] { $cards } sign-in card
       *[other] { $cards } sign-in cards
    }

cards-nobodyNew = Nobody new
cards-shownOnce = Print them now, because the passwords are not shown again. If a card is lost, you can make a new one.

# $names (string)
cards-skipped = Skipped, because the class has these names already: { $names }. If two children share a name, add an initial.

cards-print = Print
cards-done = Done
cards-scanOrOpen = Scan the code, or go to

play-title = Play
play-pair = Pair the class
play-pairMeans = Pairing starts a game for everyone who is online and free. If one is left over, they play the gentlest bot.
play-nobodyFree = Nobody is online and free just now.
play-watch = Watch all boards
play-tournament = Start a tournament

boards-title = All boards
boards-empty = Nobody is playing just now. Games appear here as they start.

# $names (string)
boards-free = Online and free: { $names }

# $games (number)
boards-more =
    { $games ->
        [one] There is no room for { $games } other game.
       *[other] There is no room for { $games } other games.
    }

progress-title = Pupils
progress-table = Progress
progress-hint = Press a name for their work, their games or a new password.
progress-pupil = Pupil
progress-columns-work = Set work
progress-columns-games = Games
progress-columns-wins = Wins
progress-columns-lessons = Lessons
progress-columns-puzzles = Puzzles
progress-columns-bots = Bot games
progress-columns-level = Best bot beaten
progress-csv = Download as CSV

pupil-account = Plays as
pupil-latestGames = Latest games
pupil-allGames = All their games
pupil-realName = Real name
pupil-correct = Correct the name
pupil-reset-action = New password and card
pupil-reset-means = They are signed out, and their old card stops working.
pupil-reset-confirm = Make the new card
pupil-release-action = Release from the class
pupil-release-means = The account becomes an ordinary one: anyone can find it, challenge it and chat with it. Their real name is erased. This cannot be undone.
pupil-release-confirm = Yes, release
pupil-remove-action = Delete this pupil
pupil-remove-means = Their account and their progress are erased. This cannot be undone.
pupil-remove-confirm = Yes, delete

work-title = Set work
work-none = Nothing is set. Pupils see what you set on their own page, with a tick for what they have done.

# $lessons (number)
# $puzzles (number)
work-summary =
    { $lessons ->
        [one] { $lessons } lesson
       *[other] { $lessons } lessons
    } and { $puzzles ->
        [one] { $puzzles } puzzle
       *[other] { $puzzles } puzzles
    }

work-choose = Choose lessons and puzzles

# $puzzles (number)
work-chosen =
    { $puzzles ->
        [0] { "" }
       *[other] { $puzzles } chosen
    }

work-set = Set this work

# $puzzle (string): Such as "Easy 3" or "Bridges".
work-remove = Remove { $puzzle }

settings-title = Class settings
settings-open = Let them play people outside the class
settings-openMeans = Otherwise they play only each other, you and the bots. Their chat is always preset phrases.
settings-rename = Rename
settings-save = Save
settings-reset = New cards for all
settings-resetMeans = Every pupil is signed out and gets a new password. All the old cards stop working.
settings-reallyReset = Make the new cards
settings-remove = Delete the class

# $name (string)
# $pupils (number)
settings-removeMeans =
    { $pupils ->
        [one] This erases “{ $name }”, its tournaments, and { $pupils } pupil account with all progress. It cannot be undone. To let someone keep their account, release them first.
       *[other] This erases “{ $name }”, its tournaments, and { $pupils } pupil accounts with all progress. It cannot be undone. To let someone keep their account, release them first.
    }

settings-reallyRemove = Yes, delete it all

# $name (string)
own-youAre = You are { $name }.

own-oldCard = This card no longer works. Ask your teacher for a new one.
own-useCard = Type the name and password that stand beside the code on your card. If you have lost it, ask your teacher.
own-work = Your work
own-noWork = Your teacher has not set anything yet.

# $done (number)
# $total (number)
own-done = { $done } of { $total } done

own-allDone = All done. Good work!

# $number (number)
own-puzzle = Puzzle { $number }

own-classmates = Classmates

# $pupils (number)
own-online = { $pupils } online.
