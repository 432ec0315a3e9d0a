### Machine-translated, and not yet read by a native speaker.

hex = Hex
stone = pierre
cell = case
edge = bord
chain = chaîne
bridge = pont
ladder = échelle
escape = sortie d’échelle
edgeTemplate = gabarit de bord
doubleThreat = double menace
ranked = classée
casual = amicale
rating = cote
correspondence = correspondance
review = bilan
study = étude
puzzle = problème
matchMe = À mon niveau
takeback = reprise de coup
bye = exemption
admin = admin
moderator = modérateur
