empty = Nothing yet. Games that end while you are away, and other news for you, will appear here.
someone = Someone

# $name (string)
won-connection = You won against { $name } by joining your edges.

# $name (string)
won-resignation = You won against { $name }, who resigned.

# $name (string)
won-timeout = You won against { $name }, who ran out of time.

# $name (string)
won-abandonment = You won against { $name }, who left the game.

# $name (string)
lost-connection = You lost to { $name }, who joined their edges.

# $name (string)
lost-resignation = You lost to { $name } by resignation.

# $name (string)
lost-timeout = You lost to { $name } because you ran out of time.

# $name (string)
lost-abandonment = You lost to { $name } because you left the game.

# $name (string)
aborted = Your game against { $name } was cancelled.

# $ending (string)
# $points (number)
ratingRose =
    { $points ->
        [0] { $ending } Your rating did not change.
       *[other] { $points ->
            [one] { $ending } Your rating rose by { $points } point.
           *[other] { $ending } Your rating rose by { $points } points.
        }
    }

# $ending (string)
# $points (number)
ratingFell =
    { $points ->
        [one] { $ending } Your rating fell by { $points } point.
       *[other] { $ending } Your rating fell by { $points } points.
    }

# $name (string)
takeback = { $name } asked to take back a move.

# $name (string)
chat = { $name } wrote to you in your game.

# $name (string)
rematch = { $name } offered you a rematch.

# $name (string)
declined = { $name } declined your challenge.

# $name (string)
tournament-missed = You missed a game in “{ $name }”. To be paired again, press Come back on its page.

# $name (string)
tournament-removed = The organiser removed you from “{ $name }”.

# $name (string)
tournament-corrected = The organiser set the result of a game of yours in “{ $name }”.

# $name (string)
tournament-changed = “{ $name }” has a new starting time or clock.

# $name (string)
tournament-cancelled = “{ $name }” was cancelled.

# $name (string)
# $place (number | null)
tournament-finished =
    { $place ->
        [null] “{ $name }” is over.
       *[other] “{ $name }” is over. You finished in place { $place }.
    }

workSet = Your teacher has set you some work.
fromModerators = From the moderators
acknowledge = OK

# $until (string)
rulings-mute = A moderator muted you, so you cannot chat until { $until }.

rulings-unmute = A moderator lifted your mute, so you can chat again.

# $name (string)
rulings-rename = A moderator changed your name to { $name }. Use that name to sign in.

rulings-ban = A moderator banned you. This signed you out, and resigned any game under way.
rulings-unban = A moderator lifted your ban.

# $points (number)
rulings-refund =
    { $points ->
        [one] A moderator gave you back { $points } rating point that you had lost to unfair play.
       *[other] A moderator gave you back { $points } rating points that you had lost to unfair play.
    }

rulings-appoint = You were made a moderator of this site.
rulings-demote = You are no longer a moderator of this site.
rulings-other = A moderator made a ruling about you.

# $ruling (string)
# $reason (string)
because = { $ruling } The reason: { $reason }
