## Push messages and mails

# $from (string): The other player's name.
notice-turn = It is your turn against { $from }.

# $from (string)
notice-ended = Your game against { $from } is over.

# $from (string)
notice-takeback = { $from } asks to take back a move.

# $from (string)
notice-chat = { $from } has written to you.

# $from (string)
notice-rematch = { $from } offers a rematch.

# $from (string)
notice-challenge = { $from } challenges you.

# $from (string)
notice-declined = { $from } declined your challenge.

# $name (string): A tournament's name.
notice-missed = You missed a game in { $name }.

# $name (string)
notice-cancelled = { $name } is cancelled.

# $name (string)
notice-tournament = There is news for you in { $name }.

notice-work = Your teacher has set you new work.
notice-banned = A moderator has banned your account.
notice-ruling = A moderator's decision concerns you.

# A link follows it.
notice-stop = To stop these mails:

# $site (string): The site's name.
confirm-subject = Confirm your address for { $site }

# A link follows it.
# $site (string)
# $name (string): The account's name.
confirm-text = To let this address reset the password of the { $site } account { $name }, open this link within a day:

confirm-ignore = If that account is not yours, ignore this mail.

# $site (string)
reset-subject = Reset your { $site } password

# A link follows it.
# $site (string)
# $name (string)
reset-text = To set a new password for the { $site } account { $name }, open this link within an hour:

reset-ignore = If you did not ask for this, ignore it. Your password has not changed.

## What a chat program shows for a link

preview-club = Play Hex with us.
preview-picture = A Hex board

# $clock (string): One of the three clock texts below.
preview-tournament = A Hex tournament { $clock }.

# $black (string)
# $white (string)
preview-players = { $black } against { $white }

# $kind ("ranked" | "casual")
# $clock (string)
preview-game =
    { $kind ->
        [ranked] A ranked game of Hex { $clock }.
       *[casual] A casual game of Hex { $clock }.
    }

preview-playing = Watch it live.
preview-aborted = It was cancelled.

# $name (string)
# $how ("connection" | "resignation" | "timeout" | "abandonment")
preview-won =
    { $how ->
        [connection] { $name } won by joining their edges.
        [resignation] { $name } won by resignation.
        [timeout] { $name } won on time.
       *[abandonment] { $name } won when the opponent left.
    }

# $name (string)
preview-invite = { $name } invites you to play Hex

# $color ("black" | "white" | "random"): The reader's.
# $clock (string)
preview-seat =
    { $color ->
        [black] Play Black { $clock }.
        [white] Play White { $clock }.
       *[random] Play { $clock }.
    }

preview-noAccount = No account is needed.
preview-closed = This invite is no longer open.

# Two whole sentences, with a space between them if the language has one.
# $first (string)
# $second (string)
preview-sentences = { $first } { $second }

# $clock (string): Minutes and added seconds, such as 5+5.
clock-timed = at { $clock }

# $days (number)
clock-days =
    { $days ->
        [1] at a day a move
       *[other] at { $days } days a move
    }

clock-none = with no clock
