### Machine-translated, and not yet read by a native speaker.

hex = Hex
stone = Stein
cell = Feld
edge = Rand
chain = Kette
bridge = Brücke
ladder = Leiter
escape = Fluchtstein
edgeTemplate = Randmuster
doubleThreat = Doppeldrohung
ranked = gewertet
casual = ungewertet
rating = Wertung
correspondence = Fernpartie
review = Analyse
study = Studie
puzzle = Rätsel
matchMe = Sparringspartner
takeback = Rücknahme
bye = Freilos
admin = Admin
moderator = Moderator
