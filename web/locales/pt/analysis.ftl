### Machine-translated, and not yet read by a native speaker.

tabs-board = Tabuleiro
tabs-notes = Notas
tabs-review = Análise
tabs-openings = Aberturas

notes-marks-TR = Triângulo
notes-marks-CR = Círculo
notes-marks-SQ = Quadrado
notes-marks-MA = Xis
notes-marks-LB = Rótulo
notes-unmarked = sem marca
notes-nextLabel = Texto
notes-comment = Comentário
notes-commentOnStart = Comente a posição inicial
notes-commentOnMove = Comente este lance
notes-players = Jogadores e evento
notes-event = Evento
notes-date = Data
notes-apply = Aplicar

search-start = Pensar mais
search-stop = Parar
search-positions = { $positions } posições

review-lead = O motor traça as chances de cada lado nesta linha e encontra onde o jogo virou.
review-nothing = Jogue ou importe uma partida para o motor analisar.
review-start = Analisar esta linha
review-startsAt = A análise começa no lance { $move }.
