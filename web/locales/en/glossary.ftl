### The one word that each term has throughout a language. No page shows this file.

# The game's name.
hex = Hex
stone = stone
cell = cell
# One of the board's four sides.
edge = edge
# Stones of one colour that touch.
chain = chain
# Two stones with two empty cells between them, so that they cannot be cut.
bridge = bridge
# A race along an edge, in which one side pushes and the other blocks.
ladder = ladder
# A stone ahead of a ladder that makes it succeed.
escape = escape
# A shape in which a stone reaches its edge whatever the opponent does.
edgeTemplate = edge template
doubleThreat = double threat
# A game that changes ratings.
ranked = ranked
casual = casual
rating = rating
# Play at days a move.
correspondence = correspondence
# The engine's account of a finished game.
review = review
# A board for free analysis, and a saved analysis.
study = study
puzzle = puzzle
# The bot that follows the player's strength.
matchMe = Match me
takeback = takeback
# A tournament round with no opponent.
bye = bye
# They run the site. A moderator only rules on reports.
admin = admin
moderator = moderator
