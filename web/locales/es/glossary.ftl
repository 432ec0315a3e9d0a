### Machine-translated, and not yet read by a native speaker.

hex = Hex
stone = piedra
cell = casilla
edge = borde
chain = cadena
bridge = puente
ladder = escalera
escape = escape
edgeTemplate = plantilla de borde
doubleThreat = doble amenaza
ranked = puntuada
casual = amistosa
rating = rating
correspondence = correspondencia
review = análisis
study = estudio
puzzle = problema
matchMe = A mi nivel
takeback = deshacer
bye = descanso
admin = administrador
moderator = moderador
