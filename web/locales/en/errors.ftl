malformed_json = The request is not valid JSON.
unknown_type = The site does not know this kind of message. Reload the page.
invalid_message = The message has a missing or wrong field.
message_too_large = That is too large to send.

# Fields:
# $wait (string | null)
rate_limited =
    { $wait ->
        [null] That was too many tries. Try again later.
       *[other] That was too many tries. Try again { $wait }.
    }

too_many_connections = Too many connections are open. Close some tabs first.
site_full = The site is full. Try again later.
not_signed_in = You are not signed in.
unavailable = The site cannot reach its database. Nothing is lost. Try again in a moment.
unknown_game = There is no such game. Check that you have the whole link.
not_a_player = You are not playing in this game.
not_your_turn = It is not your turn.
stale_move = The position has changed, so that move was not played.
invalid_cell = A cell is a column letter and a row number, such as f6.
cell_off_board = That cell lies off the board.
cell_occupied = That cell already holds a stone.
game_finished = The game is over.
game_not_finished = The game is not over yet.
too_late_to_abort = This game can no longer be cancelled. You can resign.
nothing_to_claim = A win can be claimed only when the opponent has left a timed game.
claim_too_early = Your opponent still has time to come back.
not_a_bot_game = That is possible only in a game against the computer.
nothing_to_undo = You have no move to take back.
rematch_started = The rematch has already started.
invalid_clock = That clock is not on offer.
invalid_level = The computer's levels are 1 to 8.
account_required = That needs an account.
already_playing = You are in a game with a person. Finish it first.
opponent_busy = Your opponent is in another game. Try again when it is over.
opponent_gone = Your opponent has left the site.

# Fields:
# $wait (string | null)
queue_paused =
    { $wait ->
        [null] You have cancelled or left several games today, so matching is paused. Try again later. You can still play a friend or the computer.
       *[other] You have cancelled or left several games today, so matching is paused. Try again { $wait }. You can still play a friend or the computer.
    }

unknown_player = No account has that name.

# Fields:
# $most (number | null)
text_too_long =
    { $most ->
        [null] That text is too long.
       *[other] That text is too long. The most characters that it can have is { $most }.
    }

presets_only = Guests, pupils and pupils' opponents can send only the preset phrases.
chat_too_fast = You are writing too fast. Wait a few seconds.
chat_full = This chat has reached its limit of messages.

# Fields:
# $wait (string | null)
muted =
    { $wait ->
        [null] A moderator has muted you. Try again later.
       *[other] A moderator has muted you. Try again { $wait }.
    }

# Fields:
# $reason (string | null)
banned =
    { $reason ->
        [null] A moderator has banned this account.
       *[other] A moderator has banned this account. The reason: { $reason }
    }

unknown_invite = There is no such invite. Check that you have the whole link.
no_courtesies = That is possible only in a casual game with a person.
takeback_asked = A takeback has already been asked for in this position.
no_takeback_asked = No request for a takeback is waiting for your answer.
enough_time = Your opponent cannot be given more time.
invite_declined = This challenge was declined.
already_challenged = Your last challenge to this player is still open, or was declined under a minute ago.
blocked = One of you has blocked the other.
bot_account = A bot account plays only by challenge or invite.
invite_used = Someone else has accepted this invite.
invite_cancelled = This invite was cancelled.
invite_expired = This invite has expired.
own_invite = This is your own invite. Send its link to a friend.
not_your_invite = This invite is neither from you nor for you.
in_live_game = The engine cannot help you or play you until your game with a person is over.
position_in_play = A ranked game is at this position now, so the engine keeps out of it.
engine_busy = The engine is busy. Try again in a moment.
engine_failed = The engine has failed on this position. The site's log has the cause.
no_rematch = This game has no rematch.
unknown_tournament = There is no such tournament. Check that you have the whole link.
invalid_position = That position is against the rules.
members_only = Only members can play and chat on this site.
pupil_account = A pupil's account cannot do that.
outside_class = A pupil cannot play someone outside the class.
lobby_chat_off = An admin has turned the lobby's chat off.
too_many_invites = You have too many open invites. Cancel one first.
too_many_games = You have too many unfinished games. Finish one first.
too_many_watched = This page is watching too many games at once.
request_too_slow = The request was sent too slowly. Try again.
foreign_origin = The request came from another site. If this site is behind a proxy, its host must set --public-url.
not_found = There is nothing at this address.
method_not_allowed = This address does not take that method.
not_a_websocket = This address takes only WebSocket connections.
invalid_body = The request has a missing or wrong field.
invalid_query = The search has a wrong value.
invalid_name = A name has 2 to 24 characters and starts with a letter or a digit. It can hold letters, digits, spaces and _ - . '
name_taken = That name is taken.
name_look_alike = That name looks too much like another player's.
name_reserved = That name looks like a guest's, a bot's or the site's. Choose another.
password_too_short = A password needs at least 10 characters.
password_too_long = That password is too long.
password_too_common = That password is too common or too regular, and easy to guess.
wrong_password = The name or the password is wrong.
wrong_code = That code or link is wrong, has been used, or has expired.
invalid_email = That is not a mail address.
mail_not_set_up = This site cannot send mail.
mail_failed = The mail could not be sent. Check the address, or try again later.
too_many_reports = You already have 10 reports waiting.
not_a_moderator = Only this site's moderators can do that.
moderator_exempt = Only an admin can act against a moderator.
too_many_contacts = You follow or block too many people. Remove some first.
cannot_become_bot = Only an account with no ranked games and no game under way can become a bot.
too_many_tokens = You already have 20 tokens. Revoke one first.
unknown_push_service = This site does not send to your browser's push service. Its host can add it.
invalid_tournament = One of the tournament's settings is not valid.
too_many_tournaments = You have too many unfinished tournaments. Cancel one first.
not_the_organiser = Only the tournament's organiser can do that.
tournament_full = This tournament is full.
entries_closed = This tournament takes no more entries.
removed_from_tournament = The organiser has removed you from this tournament.
too_few_players = A tournament needs at least two players to start.
wrong_tournament_state = That is not possible at this stage of the tournament.
unknown_puzzle = There is no such puzzle.

# Fields:
# $message (string)
record_too_large = The record is too large. ({ $message })

# Fields:
# $message (string)
not_a_hex_record = This is not a record of Hex. ({ $message })

# Fields:
# $message (string)
unreadable_record = The record cannot be read. ({ $message })

# Fields:
# $message (string)
illegal_record = The record is against the rules. ({ $message })

not_an_admin = Only this site's admins can do that.
last_admin = The site needs at least one admin.
invalid_setting = That setting is not valid.
unreadable_picture = The picture cannot be read, or is too large.
too_many_announcements = There can be at most 5 announcements.
not_a_teacher = Only a teacher can do that.
unknown_class = There is no such class.
too_many_classes = You have too many classes.
class_full = A class can have at most 200 pupils.
unreadable_list = The list cannot be read.
has_classes = Delete your classes first.
invalid_lines = These conditional moves are against the rules, or too many.

# Fields:
# $left (number)
too_few_holidays = Days of holiday that you have left this year: { $left }.

unknown_study = There is no such study, or it is private.
not_your_study = Only its owner can change a study.
study_changed = A newer version of this study has been saved elsewhere.
too_many_studies = You have saved too many studies. Delete one first.
