### Machine-translated, and not yet read by a native speaker.

tabs-board = Tablero
tabs-notes = Notas
tabs-review = Análisis
tabs-openings = Aperturas

notes-marks-TR = Triángulo
notes-marks-CR = Círculo
notes-marks-SQ = Cuadrado
notes-marks-MA = Cruz
notes-marks-LB = Etiqueta
notes-unmarked = sin marca
notes-nextLabel = Texto
notes-comment = Comentario
notes-commentOnStart = Comenta la posición inicial
notes-commentOnMove = Comenta esta jugada
notes-players = Jugadores y evento
notes-event = Evento
notes-date = Fecha
notes-apply = Aplicar

search-start = Pensar más
search-stop = Parar
search-positions = { $positions } posiciones

review-lead = El motor traza las probabilidades de cada bando en esta línea y encuentra dónde cambió el rumbo.
review-nothing = Juega o importa una partida y el motor podrá analizarla.
review-start = Analizar esta línea
review-startsAt = El análisis empieza en la jugada { $move }.
