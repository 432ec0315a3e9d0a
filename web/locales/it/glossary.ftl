### Machine-translated, and not yet read by a native speaker.

hex = Hex
stone = pedina
cell = casella
edge = bordo
chain = catena
bridge = ponte
ladder = scala
escape = uscita
edgeTemplate = schema di bordo
doubleThreat = doppia minaccia
ranked = classificata
casual = amichevole
rating = punteggio
correspondence = corrispondenza
review = revisione
study = studio
puzzle = problema
matchMe = Al mio livello
takeback = ritiro della mossa
bye = riposo
admin = admin
moderator = moderatore
