### Machine-translated, and not yet read by a native speaker.

tabs-board = Tavoliere
tabs-notes = Note
tabs-review = Revisione
tabs-openings = Aperture
notes-marks-TR = Triangolo
notes-marks-CR = Cerchio
notes-marks-SQ = Quadrato
notes-marks-MA = Croce
notes-marks-LB = Etichetta
notes-unmarked = nessun segno
notes-nextLabel = Testo
notes-comment = Commento
notes-commentOnStart = Commento alla posizione iniziale
notes-commentOnMove = Commento a questa mossa
notes-players = Giocatori ed evento
notes-event = Evento
notes-date = Data
notes-apply = Applica
search-start = Approfondisci
search-stop = Ferma
search-positions = { $positions } posizioni
review-lead = Il motore traccia le probabilità dei due colori lungo questa linea e trova dov’è la svolta.
review-nothing = Gioca o importa una partita, e il motore potrà farne la revisione.
review-start = Revisione della linea
review-startsAt = La revisione parte dalla mossa { $move }.
