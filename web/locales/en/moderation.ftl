fairPlay-title = Fair play: compare with others
fairPlay-player = This player
fairPlay-peers = Others of their rating
fairPlay-games = Ranked games
fairPlay-choices = Moves with a real choice
fairPlay-matches = Same as the engine's
fairPlay-time = Typical time a move
fairPlay-spread = Middle half of the times

# $seconds (string)
fairPlay-seconds = { $seconds } s

# $games (number)
fairPlay-pending =
    { $games ->
        [one] The engine has { $games } game left to look at.
       *[other] The engine has { $games } games left to look at.
    }

fairPlay-readings-few = There are too few moves to compare yet.
fairPlay-readings-within = They agree with the engine no more than the others do, within the margin.
fairPlay-readings-above = They agree with the engine more often than the others do, by more than the margin.
fairPlay-caution = This is evidence for you to weigh, and proves nothing by itself. A strong or fast-improving player also agrees with the engine often. Look at the games before you rule. Margins (±) are 95% intervals, and are on the narrow side because one game's moves are not independent.

title = Moderation
empty = No report is waiting.
game = The game
anyAccount = Any account, by name
find = Find
open = Open

# $name (string)
openWhom = Open { $name }

sanctioned = Muted or banned now
nobodySanctioned = Nobody is muted or banned.
history = History

state-banned = Banned.

# $until (string)
state-muted = Muted until { $until }.

state-moderator = Only an admin can act against a moderator.
state-free = Neither muted nor banned.

ruling = Ruling

actions-dismiss = Dismiss
actions-unmute = Lift the mute
actions-unban = Unban
actions-mute = Mute
actions-rename = Rename
actions-refund = Refund ratings
actions-ban = Ban

hours = Hours
newName = New name

# $points (number)
refundable =
    { $points ->
        [one] Their opponents would get back { $points } rating point in all.
       *[other] Their opponents would get back { $points } rating points in all.
    }

reason = Reason, which the player is shown
refundReason = Reason, which their opponents are shown
note = Note, which only moderators see

# $name (string)
banWhom = Ban { $name }?

banMeans = Their games under way are resigned, which cannot be undone. They are signed out, their chat is hidden, and they cannot sign in until they are unbanned.
reallyBan = Yes, ban
notBanned = Nobody was banned.
log = Log
emptyLog = No ruling has been made.
operator = The operator
formerGuest = a former guest
told = Reason given:
noted = Note:

# $by (string)
# $name (string)
entries-dismiss = { $by } dismissed the reports about { $name }.

# $by (string)
# $name (string)
# $span (string)
entries-mute = { $by } muted { $name } for { $span }.

# $by (string)
# $name (string)
entries-unmute = { $by } lifted the mute of { $name }.

# $by (string)
# $name (string)
# $former (string)
entries-rename =
    { $former ->
        [null] { $by } renamed { $name }.
       *[other] { $by } renamed { $name }, who was called { $former }.
    }

# $by (string)
# $name (string)
entries-ban = { $by } banned { $name }.

# $by (string)
# $name (string)
entries-unban = { $by } lifted the ban of { $name }.

# $by (string)
# $name (string)
# $points (number)
entries-refund =
    { $points ->
        [one] { $by } gave { $points } rating point back to those who lost to { $name }.
       *[other] { $by } gave { $points } rating points back to those who lost to { $name }.
    }

# $by (string)
# $name (string)
entries-appoint = { $by } made { $name } a moderator.

# $by (string)
# $name (string)
entries-demote = { $by } removed { $name } as a moderator.

# $reports (number)
entries-left =
    { $reports ->
        [one] A player deleted their account with { $reports } report about them still open.
       *[other] A player deleted their account with { $reports } reports about them still open.
    }

# $by (string)
# $name (string)
# $action (string)
entries-other = { $by } made the ruling "{ $action }" about { $name }.
