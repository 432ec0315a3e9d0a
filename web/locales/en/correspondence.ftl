# $cell (string)
confirm-ask = Play { $cell }?

confirm-notSent = It is not sent yet.
confirm-yes = Confirm

trial-start = Try moves
trial-stop = Back to game
trial-title = Trying moves
trial-undo = Undo
trial-reset = Reset
trial-save = Save line
trial-saved = Saved

# $cell (string)
trial-play = Play { $cell }

trial-playFirst = Play
trial-steps-explore = Nothing is sent, and only you see this.
trial-steps-earlier = This is not the game's position. Reset returns to it.
trial-steps-playable = It is your turn. Nothing is sent until you play.
trial-steps-theirs = Place your opponent's move, then your answer.
trial-steps-answer = Now place your answer.
trial-steps-savable = Save it to have it played for you.
trial-steps-saved = These answers will be played for you.
trial-steps-tooLong = This line is too long to save.

# $cells (string)
trial-wentOn = The game went on with { $cells }. Reset shows it.

lines-title = Conditional moves

# $lines (number)
lines-button =
    { $lines ->
        [0] Conditional
       *[other] Conditional · { $lines }
    }

lines-means = If your opponent plays a move that you have foreseen, your answer is played at once. Nobody else sees these lines.
lines-none = You have set none in this game.

# $theirs (string)
# $answer (string)
lines-step = If { $theirs }, then { $answer }.

lines-add = Add a line

# $line (string)
lines-remove = Remove: { $line }

lines-removeAll = Remove all

# $replaced (number)
lines-saved =
    { $replaced ->
        [0] Line saved.
       *[other] { $replaced ->
            [one] Line saved. It replaces { $replaced } line with another answer.
           *[other] Line saved. It replaces { $replaced } lines with another answer.
        }
    }

# $most (number)
lines-full = A game holds up to { $most } lines. Remove one first.

# $theirs (string)
# $answer (string)
lines-fired = Your conditional move { $answer } answered { $theirs }.
