tabs-board = Board
tabs-notes = Notes
tabs-review = Review
tabs-openings = Openings

notes-marks-TR = Triangle
notes-marks-CR = Circle
notes-marks-SQ = Square
notes-marks-MA = Cross
notes-marks-LB = Label
notes-unmarked = no mark
notes-nextLabel = Text
notes-comment = Comment
notes-commentOnStart = Comment on the starting position
notes-commentOnMove = Comment on this move
notes-players = Players and event
notes-event = Event
notes-date = Date
notes-apply = Apply

search-start = Think longer
search-stop = Stop

# $positions (string)
search-positions = { $positions } positions

review-lead = The engine charts each side's chances along this line, and finds where it turned.
review-nothing = Play or import a game, and the engine can review it.
review-start = Review this line

# $move (number)
review-startsAt = The review starts at move { $move }.
