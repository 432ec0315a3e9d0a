### Machine-translated, and not yet read by a native speaker.

review-title = Análisis
review-chart = Probabilidades de ganar
review-moment = Esta jugada
review-working = El motor está analizando la partida: { $percent } %
review-queued =
    { $place ->
        [one] El motor está analizando otras partidas. La tuya es la siguiente.
       *[other] El motor está analizando otras partidas. La tuya es la número { $place } en espera.
    }
review-move =
    { $move ->
        [0] El inicio
       *[other] Jugada { $move }
    }
review-turningPoint = Momento clave
review-lost = Dónde se perdió
review-costliest = El mayor error
review-noMistakes = Ninguna jugada decidió por sí sola esta partida.
review-noMoves = En esta partida no hubo jugadas.
review-tryAgain =
    { $color ->
        [black] Reintentar con negras
       *[white] Reintentar con blancas
    }
review-playOn =
    { $color ->
        [black] Seguir con negras
       *[white] Seguir con blancas
    }
review-toGame = Ir a la partida
review-notOver = Esta partida sigue en curso
review-comeBack = Se podrá analizar en cuanto termine.

study-title = Estudio
study-shown-engine = Motor
study-shown-connections = Conexiones
study-shown-numbers = Números
study-thinking = Pensando…
study-chance =
    { $color ->
        [black] Negras: { $percent } % de ganar
       *[white] Blancas: { $percent } % de ganar
    }
study-proven =
    { $color ->
        [black] Ganan negras
       *[white] Ganan blancas
    }
study-noLinks = Aún no hay puentes ni plantillas de borde.
study-linksHold =
    { $links ->
        [one] { $links } conexión que no se puede cortar, con las casillas que necesita.
       *[other] { $links } conexiones que no se pueden cortar, con las casillas que necesita cada una.
    }
study-decided =
    { $color ->
        [black] Las negras son imparables: todo ataque en las casillas sombreadas tiene respuesta.
       *[white] Las blancas son imparables: todo ataque en las casillas sombreadas tiene respuesta.
    }
study-decidedBy =
    { $color ->
        [black] Las negras ganan jugando { $cell } y solo necesitan las casillas sombreadas.
       *[white] Las blancas ganan jugando { $cell } y solo necesitan las casillas sombreadas.
    }
study-kinds-bridge = puente
study-kinds-edge_template = plantilla de borde
study-kinds-connection = conexión
study-edgeNames-top = el borde de arriba
study-edgeNames-bottom = el borde de abajo
study-edgeNames-left = el borde izquierdo
study-edgeNames-right = el borde derecho
study-link =
    { $color ->
        [black] Negras: su { $kind } entre { $from } y { $to } necesita { $cells }.
       *[white] Blancas: su { $kind } entre { $from } y { $to } necesita { $cells }.
    }
study-empty = Juega en el tablero, o pega o arrastra una partida. ← y → recorren las jugadas, y ↑ y ↓ cambian de variante.
study-variation = Variante
study-setup = Posición
study-actions-swap--pieces = intercambio
study-actions-swap--sides = cambio de bando
study-actions-pass = pasa
study-actions-resign = se rinde
study-actions-forfeit = derrota
study-promote = Hacer principal
study-remove = Borrar desde aquí
study-undo = Deshacer
study-board = Tablero
study-pressing = Al pulsar el tablero
study-tools-play = Jugar
study-tools-black = + Negra
study-tools-white = + Blanca
study-tools-erase = Borrar
study-changeTurn = Cambiar el turno
study-size = Tamaño
study-clear = Vaciar
study-badLink = Este enlace está dañado en «{ $part }», así que no se abrió.

records-import = Importar
records-export = Exportar
records-paste = Pega una partida
records-formats = SGF, Little Golem, un enlace de este sitio, HexWorld o trmph, o una lista de jugadas.
records-open = Abrir
records-chooseFile = Elegir archivo
records-drop = Suelta una partida para abrirla
records-tooLarge = Un registro puede ocupar 1 MB como máximo.
records-imported =
    { $stones ->
        [one] Se abrió un registro con { $stones } jugada.
       *[other] Se abrió un registro con { $stones } jugadas.
    }
records-about = Sobre este registro
records-void = Sin resultado
records-whichGame = Partida, de las { $games } del archivo
records-downloadSgf = Descargar SGF
records-downloadPng = Descargar imagen
records-studyLink = Enlace a esta posición
records-hexworld = Enlace de HexWorld
records-moveList = Lista de jugadas
records-sgfOnly = Los enlaces de HexWorld y las listas de jugadas no admiten piedras precolocadas ni jugadas fuera de turno.

puzzles-title = Problemas
puzzles-lead = Encuentra las jugadas que fuerzan la victoria. Cada problema se elige a tu medida.
puzzles-yourRating = Tu rating de problemas: { $rating }
puzzles-noRating = Con tu primer problema obtienes un rating.
puzzles-difficulty = Dificultad: { $rating }
puzzles-today = Hoy
puzzles-streak =
    { $days ->
        [one] Tu racha: { $days } día. Resuelve uno de los dos cada día para mantenerla.
       *[other] Tu racha: { $days } días. Resuelve uno de los dos cada día para mantenerla.
    }
puzzles-noStreak = Resuelve uno de los dos para empezar una racha.
puzzles-easyDaily = Problema fácil del día
puzzles-own = Victorias que se te escaparon
puzzles-fromYourGame = De tu partida
puzzles-missedWin = De tu partida, en la jugada { $move }
puzzles-comingBack =
    { $puzzles ->
        [one] { $puzzles } problema volverá otro día.
       *[other] { $puzzles } problemas volverán otro día.
    }
puzzles-toReview = Ver el análisis
puzzles-byTheme = Practica un tema
puzzles-themes-bridge = Puentes
puzzles-themes-edge = Plantillas de borde
puzzles-themes-ladder = Escaleras y escapes
puzzles-themes-double_threat = Dobles amenazas
puzzles-themes-block = Bloquear a distancia
puzzles-fullSize = Los { $puzzles } problemas en tablero completo
puzzles-small = Tableros pequeños, por tema
puzzles-noMoreSmall = No se encontró otro problema de este tema.
puzzles-area = Una de las casillas marcadas gana.
puzzles-ratedAtFirst = Una pista o un error baja tu rating de problemas.
puzzles-showCell = Ver la casilla
puzzles-grades-0 = Inicial
puzzles-grades-1 = Fácil
puzzles-grades-2 = Medio
puzzles-grades-3 = Difícil
puzzles-grades-4 = Experto
puzzles-states-new = Nuevo
puzzles-states-tried = Intentado
puzzles-states-solved = Resuelto
puzzles-states-perfect = Resuelto al primer intento
puzzles-progress = { $solved } de { $all } resueltos
puzzles-daily = Problema del día
puzzles-solveIt = Resolver
puzzles-start = Empezar
puzzles-goOn = Seguir
puzzles-all = Ver todos
puzzles-notFound = Problema no encontrado
puzzles-toWin =
    { $color ->
        [black] Juegan negras y ganan
       *[white] Juegan blancas y ganan
    }
puzzles-keepGoing = Correcto. Sigue
puzzles-hint = { $cell } gana.
puzzles-wrong = { $cell } no gana
puzzles-refuted =
    { $color ->
        [black] Las negras responden { $cell } y ganan.
       *[white] Las blancas responden { $cell } y ganan.
    }
puzzles-retry = Reintentar
puzzles-solved = Resuelto
puzzles-why = Tus conexiones llegan a los dos bordes y ninguna se puede cortar.
puzzles-next = Siguiente
puzzles-skip = Saltar
puzzles-study = Abrir en el tablero de estudio
