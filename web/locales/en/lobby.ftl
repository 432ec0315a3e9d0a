invite-notFound = Invite not found
invite-cancelled = Invite cancelled
invite-leadsNowhere = This link no longer leads to a game.
invite-expired = Invite expired
invite-nobodyCame = Nobody accepted it in time.
invite-title = Invite a friend
invite-waiting = Waiting for your friend

# $span (string)
invite-lasts = You can close this page. The link works for { $span }, and no clock runs until you are back.

invite-cancel = Cancel invite
invite-invited = You are invited
invite-invitesYou = invites you to play Hex
invite-accept = Accept and play
invite-newToHex = No account needed. New to Hex? [Learn it in five minutes](/learn).

# $color ("black" | "white")
invite-youPlay =
    { $color ->
        [black] You play Black, joining top and bottom
       *[white] You play White, joining left and right
    }

# $slow (boolean)
invite-ranked =
    { $slow ->
        [true] Ranked: this game changes both correspondence ratings
       *[false] Ranked: this game changes both ratings
    }

invite-colorsGiven = The site gives out the colours
invite-needsAccount = You need an account for this game. New to Hex? [Learn it in five minutes](/learn).
invite-coinToss = Colours by coin toss
invite-link = Invite link
invite-share = Share
invite-shareTitle = Play Hex with me
invite-copyByHand = This browser would not copy the link. Select it and copy it by hand.

# $port (string)
invite-loopback = This link works only on this computer. To let others in, start the site with `--listen 0.0.0.0:{ $port }` and open the network address that it prints.

invite-qr = QR code of the link

friends-search = Find a player by name
friends-notFound = No account's name starts like that.

# $online (number)
friends-following =
    { $online ->
        [0] Following
       *[other] Following · { $online } online
    }

friends-nobody = You follow nobody yet. Find a player above, or on the [leaderboard](/leaderboard).
friends-signUp = [Sign up](/register) to follow players and challenge them.
friends-bots = Bots online
friends-blocked = Blocked
friends-blockMeans = They cannot challenge you, talk to you or be paired with you. In ranked pairing, only your three latest blocks count.
friends-online = Online
friends-offline = Offline
friends-playing = Playing
friends-follow = Follow
friends-unfollow = Unfollow
friends-block = Block
friends-unblock = Unblock
friends-challenge = Challenge

# $name (string)
friends-challengeWhom = Challenge { $name }

friends-send = Send

# $name (string)
friends-challengeSent = You have challenged { $name }

friends-awaitingAnswer = Waiting for an answer

# $span (string)
friends-expiresIn = It expires in { $span }.

friends-declined = Challenge declined

watch-title = Games in progress
watch-empty = Nobody is playing just now. Games appear here as they start.
watch-start = Start one
watch-finished = Just finished

report-reason = Reason
report-reasons-abuse = Insults or spam
report-reasons-cheating = Cheating
report-reasons-name = Offensive name
report-reasons-other = Something else
report-comment = What happened (optional)
report-send = Send report
report-alsoBlock = Block them too
report-sent = Thank you. A moderator will look at it.

correspondence-title = Correspondence
correspondence-lead = Games at days a move, as many as you like. You can be offline between moves. To play someone you know, choose days as the clock of an [invite](/) or a [challenge](/friends).
correspondence-find = Find an opponent
correspondence-seekWaits = The time is for each move. We keep looking for a week, also while you are away.
correspondence-ownRating = Ranked games here have a rating of their own, apart from live games.
correspondence-reminders = Tell me when it is my turn
correspondence-push = By a notification on this device
correspondence-mail = By mail
correspondence-noPush = This browser has no notifications here. They need HTTPS, and on an iPhone the site on the home screen.
correspondence-noMail = For mail, confirm an address in your [account](/account).

holiday-title = Holiday
holiday-means = Your clocks in all correspondence games wait while you are away. You can still move.

# $days (number)
holiday-left =
    { $days ->
        [one] { $days } day left this year
       *[other] { $days } days left this year
    }

holiday-length = Length
holiday-start = Start holiday

# $date (string)
holiday-until = You are on holiday until { $date }.

holiday-end = End holiday
holiday-givenBack = Whole days that you have not used are given back.
holiday-signUp = [Sign up](/register) to get 15 days of holiday a year, and to play ranked games.

today-title = For you today
today-lesson = Next lesson
today-puzzle = Today's puzzle
today-puzzleSolved = Today's puzzle: solved

# $days (number)
today-streak = { $days }-day streak

today-own = Puzzles from your games

# $puzzles (number)
today-due = { $puzzles } to try

here-title = Who is here
here-nobody = No other player with an account is here just now.
here-free = Free

# $players (number)
here-showAll = Show all { $players }

here-chat = Lobby chat
here-noChat = No messages yet. Say hello!
