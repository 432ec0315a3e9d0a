### Machine-translated, and not yet read by a native speaker.

tabs-board = Plateau
tabs-notes = Notes
tabs-review = Bilan
tabs-openings = Débuts
notes-marks-TR = Triangle
notes-marks-CR = Cercle
notes-marks-SQ = Carré
notes-marks-MA = Croix
notes-marks-LB = Étiquette
notes-unmarked = sans marque
notes-nextLabel = Texte
notes-comment = Commentaire
notes-commentOnStart = Commentaire sur la position de départ
notes-commentOnMove = Commentaire sur ce coup
notes-players = Joueurs et événement
notes-event = Événement
notes-date = Date
notes-apply = Appliquer
search-start = Approfondir
search-stop = Arrêter
search-positions = { $positions } positions
review-lead = Le moteur trace les chances de chaque camp au fil de cette ligne et trouve où elle a basculé.
review-nothing = Jouez ou importez une partie, et le moteur pourra en faire le bilan.
review-start = Bilan de cette ligne
review-startsAt = Le bilan commence au coup { $move }.
