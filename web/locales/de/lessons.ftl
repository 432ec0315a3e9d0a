### Machine-translated, and not yet read by a native speaker.

edges = Deine Ränder
neighbours = Sechs Nachbarn
gap = Zwei Ketten verbinden
bridge = Die Brücke
block = Mit Abstand blocken
template = Randmuster
ladder = Leitern
draw = Warum es kein Remis gibt
save--bridge = Brücken erhalten
fourth--row = Die vierte Reihe
escape = Einen Fluchtstein setzen
double--threat = Doppeldrohungen
far--block = Ein Block für zwei Wege
