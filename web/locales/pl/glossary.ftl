### Machine-translated, and not yet read by a native speaker.

hex = Hex
stone = kamień
cell = pole
edge = brzeg
chain = łańcuch
bridge = most
ladder = drabinka
escape = wyjście
edgeTemplate = szablon brzegowy
doubleThreat = podwójna groźba
ranked = rankingowa
casual = towarzyska
rating = ranking
correspondence = korespondencyjna
review = analiza
study = opracowanie
puzzle = zadanie
matchMe = Mój poziom
takeback = cofnięcie
bye = pauza
admin = administrator
moderator = moderator
