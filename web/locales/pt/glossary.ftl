### Machine-translated, and not yet read by a native speaker.

hex = Hex
stone = pedra
cell = casa
edge = borda
chain = cadeia
bridge = ponte
ladder = escada
escape = escape
edgeTemplate = padrão de borda
doubleThreat = ameaça dupla
ranked = ranqueada
casual = amistosa
rating = rating
correspondence = correspondência
review = análise
study = estudo
puzzle = problema
matchMe = No meu nível
takeback = desfazer
bye = folga
admin = administrador
moderator = moderador
