### Machine-translated, and not yet read by a native speaker.

formats-swiss = Suizo
formats-round_robin = Liga
formats-knockout = Eliminatoria
formats-arena = Arena
formatHints-swiss = Unas pocas rondas, cada una contra alguien distinto con puntos parecidos.
formatHints-round_robin = Todos contra todos: ideal para un grupo pequeño.
formatHints-knockout = Quien gana pasa a la siguiente ronda, hasta que solo queda uno.
formatHints-arena = Durante un tiempo fijo, tienes un nuevo rival en cuanto terminas.

players =
    { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    }
points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
place = Puesto { $place }
placeOf = Puesto { $place } de { $entrants }
round = Ronda { $round }
roundOf = Ronda { $round } de { $rounds }
lastRounds-0 = Final
lastRounds-1 = Semifinales
lastRounds-2 = Cuartos de final
allAtOnce = Todas tus partidas se juegan a la vez.
allRounds = Todas las rondas
opening = Primera piedra de las negras, por sorteo: { $cell }.
bye = Descanso
status = Estado
notFound = Torneo no encontrado
seeAll = Ver todos los torneos
back = Volver al torneo
successor = Torneo de la próxima semana
podium = Podio
andMore = y { $players } más
profile = Perfil
trophies = Trofeos
streakMeans = Tu próxima victoria vale doble
latestGames = Las últimas partidas. Para ver todas las de alguien, pulsa su nombre en Posiciones.
marks = 1 ganada · 0 perdida · + ganada por ausencia · − perdida por ausencia · … sin decidir. Los puntos incluyen los descansos.
noChat = Aún no hay mensajes.

list-organise = Organizar
list-empty = No hay ningún torneo previsto. Crear uno para tu club lleva un minuto.
list-running = En curso
list-next = Próximos
list-finished = Terminados
list-weekly = Semanal
list-byLink = Con enlace

form-title = Organizar un torneo
form-needsAccount = Para organizar necesitas una cuenta. Bastan un nombre y una contraseña.
form-fields-name = Nombre
form-fields-format = Formato
form-fields-clock = Reloj
form-fields-ranked = Puntuado
form-fields-starts_at_ms = Inicio
form-fields-rounds = Rondas
form-fields-minutes = Duración
form-fields-double = Doble ronda
form-fields-drawn_opening = Primera piedra por sorteo
form-fields-pause_seconds = Pausa entre rondas
form-fields-grace_seconds = Tiempo para presentarse
form-fields-public = Público
form-fields-guests = Admite invitados
form-fields-weekly = Cada semana
form-hints-ranked = Las partidas cambian el rating y hace falta una cuenta para jugar.
form-hints-double = Los rivales juegan dos veces, una con cada color, para que ambos tengan la ventaja de las negras.
form-hints-drawn_opening = La primera piedra de las negras se sortea entre aperturas equilibradas.
form-hints-grace_seconds = Quien no haga su primera jugada en este tiempo pierde por ausencia.
form-hints-public = Aparece en la lista y da trofeos. Si no, solo se llega a él con su enlace.
form-hints-guests = No hace falta cuenta para jugar.
form-hints-weekly = Se repite cada semana a la misma hora local.
form-example = Viernes por la tarde
form-liveClock = Minutos por jugador + segundos extra por jugada.
form-byDays = El tiempo para cada jugada. No hace falta estar en línea a la vez.
form-byHand = Al pulsar Empezar
form-atATime = A una hora fija
form-dateAndTime = Fecha y hora
form-more = Más opciones
form-automatic = Según el número de jugadores
form-pauseInArena = Pausa entre partidas
form-notRanked = No en un torneo puntuado.
form-needsLiveClock = No con días por jugada.
form-needsTime = Primero fija una hora de inicio.
form-create = Crear torneo
form-badStart = Elige un inicio entre ahora y dentro de dos años.
form-outOfRange = «{ $field }» puede ir de { $least } a { $most }.
form-check = Revisa «{ $field }» y vuelve a intentarlo.

phases-by_hand-0 = Inscripción abierta
phases-by_hand-1 = Empieza cuando lo indique la organización.
phases-scheduled-0 = Empieza en
phases-scheduled-1 = { $start }
phases-start_held-0 = Inicio en espera
phases-start_held-1 = Empieza cuando la organización esté lista.
phases-too_few-0 = Esperando jugadores
phases-too_few-1 = Se cancela si no hay dos inscritos 15 minutos después de su hora.
phases-starting-0 = Empezando…
phases-starting-1 = { "" }
phases-playing-0 = { $round }
phases-playing-1 = Hay partidas en curso.
phases-playing_held-0 = { $round }
phases-playing_held-1 = Hay partidas en curso. La siguiente ronda está en espera.
phases-pause-0 = { $next } en
phases-pause-1 = { "" }
phases-pause_held-0 = { $next } en espera
phases-pause_held-1 = Empieza cuando la organización esté lista.
phases-arena-0 = Termina en
phases-arena-1 = { "" }
phases-arena_held-0 = Termina en
phases-arena_held-1 = La organización puso en espera las partidas nuevas.
phases-last_games-0 = Se acabó el tiempo
phases-last_games-1 = Las partidas en curso aún cuentan.
phases-finished-0 = Terminado
phases-finished-1 = { $start }
phases-ended_early-0 = Terminó antes
phases-ended_early-1 = No se pudo emparejar otra ronda según el sistema suizo.
phases-cancelled-0 = Cancelado
phases-cancelled-1 = Se canceló y no hay clasificación.

situations-entered = Ya te inscribiste. Ten el sitio abierto al inicio y te llevará a tu partida.
situations-removed = Te excluyeron. Solo la organización puede readmitirte.
situations-absent = Faltaste a una partida y figuras como ausente. No tendrás rival hasta que vuelvas.
situations-withdrawn = Te retiraste. Aún puedes volver.
situations-paused = Estás en pausa y no tendrás rival hasta que vuelvas.
situations-play = Juegas con { $color } contra { $opponent }.
situations-wooden_board = Juegas con { $color } contra { $opponent } en un tablero físico. Dile a la organización quién gana.
situations-game_waits = Juegas con { $color } contra { $opponent } en cuanto ninguno de los dos esté en otra partida.
situations-next_leg = Tu siguiente partida contra { $opponent } empieza enseguida. Juegas con { $color }.
situations-late = Ya te inscribiste y tendrás rival en la próxima ronda.
situations-too_late = Ya se emparejó la última ronda, así que no te quedan partidas.
situations-seeking = Esperando rival. Deja el sitio abierto para que te emparejen.
situations-knocked_out = Quedaste fuera de la eliminatoria. Gracias por jugar.
situations-bye =
    { $knockout ->
        [true] Te toca descanso y pasas a la siguiente ronda.
       *[false] Te toca descanso: no juegas esta ronda y sumas un punto.
    }
situations-free_round = Te toca descanso: no juegas esta ronda.
situations-won = Le ganaste a { $opponent }.
situations-lost = Perdiste contra { $opponent }.
situations-won_by_forfeit = { $opponent } no jugó, así que ganaste por ausencia.
situations-lost_by_forfeit = Perdiste por ausencia contra { $opponent }.
situations-nobody_scored = Nadie sumó puntos en tu partida contra { $opponent }.
situations-placed = Quedaste en el puesto { $place } de { $entrants }.

alerts-absent = Partida perdida: figuras como ausente
alerts-removed = Te excluyeron
alerts-wooden_board = Juega en un tablero físico

entry-join = Inscribirse
entry-signUp = Regístrate para jugar
entry-signIn = Entra primero
entry-guestName = Juegas como { $name }. Regístrate para elegir un nombre.
entry-play = Ir a tu partida
entry-playAll = Ir a tus partidas
entry-withdraw = Retirarse
entry-pause = Hacer pausa
entry-comeBack = Volver
entry-reallyWithdraw = Sí, me retiro
entry-withdrawUnpaired = Una partida ya empezada continúa. No tendrás más rivales, salvo que vuelvas.
entry-withdrawForfeits = Una partida ya empezada continúa. Pierdes las demás por ausencia, salvo que vuelvas a tiempo.
entry-late-swiss = Aún puedes inscribirte, sin puntos por las rondas que no jugaste.
entry-late-arena = Puedes inscribirte y hacer una pausa cuando quieras.
entry-late-round_robin = La inscripción se cerró al empezar.
entry-late-knockout = La inscripción se cerró al empezar.

tabs-title = Jugadores y resultados
tabs-players = Jugadores
tabs-standings = Posiciones
tabs-pairings = Rondas
tabs-crossTable = Cuadro
tabs-bracket = Cruces

pager-page = Página { $page } de { $pages }
pager-pages-previous = Página anterior
pager-pages-next = Página siguiente
pager-rounds-previous = Ronda anterior
pager-rounds-next = Ronda siguiente

standings-nobody = Aún no se ha inscrito nadie.
standings-seed = N.º
standings-points = Puntos
standings-buchholz = BH
standings-sonnebornBerger = SB
standings-tieBreaks = Se desempata por los puntos de los rivales (BH, Buchholz) y luego por los de los rivales vencidos (SB, Sonneborn-Berger).

tags-absent = ausente
tags-withdrawn = se retiró
tags-paused = en pausa
tags-removed = fuera
tags-streak = racha ×2

statusMeans-absent = Faltó a una partida y no tendrá rival hasta que vuelva.
statusMeans-paused = Hizo una pausa y puede volver.
statusMeans-removed = Se le excluyó. Solo la organización puede permitirle volver.

remarks-bye-swiss = Descanso, 1 punto
remarks-bye-round_robin = Descanso
remarks-bye-knockout = Descanso, avanza
remarks-bye-arena = Descanso
remarks-forfeit = Por ausencia
remarks-neitherCame = Nadie se presentó
remarks-woodenBoard = En tablero físico
remarks-entered = Anotado por la organización
remarks-decider = Desempate
remarks-notPlayed = No se jugó
remarks-nextLeg = Tras su partida anterior
remarks-waits = Espera a alguien que está en otra partida

organiser-title = Organización
organiser-beforeStart = Para jugar tú también, inscríbete como los demás. Pulsa un nombre para excluir a alguien.
organiser-whileRunning = Para un resultado o un tablero físico, pulsa el lápiz en Rondas. Pulsa un nombre en Posiciones para excluir o readmitir a alguien.
organiser-toEnter = Resultados por anotar
organiser-edit = Editar
organiser-save = Guardar
organiser-start = Empezar ya
organiser-startWith =
    { $players ->
        [one] Empezar con { $players } jugador
       *[other] Empezar con { $players } jugadores
    }
organiser-staysOpen = Las primeras partidas empiezan al instante. Quien llegue tarde aún podrá inscribirse.
organiser-closes = Las primeras partidas empiezan al instante y ya nadie podrá inscribirse.
organiser-notEntered = No te has inscrito, así que no jugarás.
organiser-nextRound = Empezar ya la ronda
organiser-hold = Aplazar la ronda
organiser-holdStart = Aplazar el inicio
organiser-holdArena = Aplazar partidas
organiser-release = Reanudar
organiser-addBot = Añadir un bot
organiser-add = Añadir
organiser-botMeans = Puede participar un bot para que el número sea par. Las partidas contra él no cambian el rating.
organiser-cancel = Cancelar torneo
organiser-reallyCancel = Sí, cancelarlo
organiser-cancelMeans = Termina sin clasificación y se avisa a los jugadores. No se puede deshacer.
organiser-endsSeries = Ya no se repetirá cada semana.
organiser-remove = Excluir
organiser-reallyRemove = Sí, excluir
organiser-removeMeans = Pierde cualquier partida en curso y solo tú puedes permitirle volver.
organiser-readmit = Readmitir
organiser-readmitMeans = Vuelve a tener rivales. Las partidas que se le dieron por perdidas no cambian.

result-title = Resultado
result-of = Resultado de { $black } contra { $white }
result-wins = Gana { $name }
result-nobody = Nadie suma
result-woodenBoard = Jugar en tablero físico
result-woodenBoardMeans = La ronda espera hasta que anotes aquí el resultado.
result-callsOff = Esto anula su partida en el sitio.
result-rankedGoesOn = Si ambos ya jugaron, su partida en el sitio continúa y cuenta para el rating con su propio resultado.
result-shown = Todos ven el cambio en esta página. No afecta al rating.
result-choose = Primero elige un resultado.
result-save = Guardar

corrections-title = Cambios de la organización
corrections-all = Ver todos
corrections-winFor = victoria de { $name }
corrections-noScore = sin puntos para nadie
corrections-entered = Se anotó: { $result }.
corrections-changed = Se cambió «{ $was }» por «{ $result }».
corrections-moved =
    { $was ->
        [null] Se pasó a un tablero físico.
       *[other] Se pasó a un tablero físico, en lugar de «{ $was }».
    }

share-invite = Invitar jugadores
share-projector = Abrir vista de proyector
share-scanToJoin = Escanea e inscríbete
share-scanToFollow = Escanea para ver resultados

about-title = Cómo funciona
about-organiser = Organizado por
about-scoring-swiss = Una victoria o un descanso vale 1 punto.
about-scoring-round_robin = Una victoria vale 1 punto; un descanso, nada.
about-scoring-knockout = Los descansos son para los primeros cabezas de serie. Quienes caen en la misma ronda comparten puesto.
about-scoring-arena = Una victoria vale 2 puntos, o 4 tras dos victorias seguidas.
about-lasts = Dura { $time }.
about-pause =
    { $arena ->
        [true] La pausa entre partidas es de { $time }.
       *[false] La pausa entre rondas es de { $time }.
    }
about-decider = Si cada uno gana una partida, decide una tercera, con negras para el mejor cabeza de serie.
about-accountsOnly = Hace falta una cuenta para jugar.
about-byLink = Solo se llega a él con su enlace, y sus partidas son privadas.
about-whatIf = Qué pasa si…
about-cases-0-0 = ¿Falto a mi partida?
about-cases-0-1 = Si no haces tu primera jugada en { $grace }, pierdes y figuras como ausente. Pulsa Volver para seguir jugando.
about-cases-1-0 = ¿Tengo que irme antes?
about-cases-1-1 = Retírate. Una partida ya empezada continúa, y puedes volver.
about-cases-2-0 = ¿Me inscribo sin cuenta y luego inicio sesión?
about-cases-2-1 = Conservas tu inscripción.
about-cases-3-0 = ¿Expulsan a alguien, o elimina su cuenta?
about-cases-3-1 = Se rinde y queda fuera del torneo.
about-cases-4-0 = ¿Desaparece la cuenta de quien organiza?
about-cases-4-1 = Si el torneo no ha empezado, se cancela. Si ya empezó, continúa.
about-cases-5-0 = ¿Hay menos de dos inscritos?
about-cases-5-1 = Se esperan 15 minutos desde la hora de inicio y luego se cancela. Una arena empieza de todos modos.
about-liveCases-0-0 = ¿No se presenta ninguno de los dos?
about-liveCases-0-1 = Nadie suma puntos y ambos figuran como ausentes.
about-liveCases-1-0 = ¿Tengo el teléfono bloqueado?
about-liveCases-1-1 = Tienes { $grace } para presentarte. Si activaste las notificaciones, recibirás una.
about-liveCases-2-0 = ¿Estoy en otra partida?
about-liveCases-2-1 = Esta empieza cuando termine la otra. Tras { $grace }, pierdes por ausencia.
about-liveCases-3-0 = ¿Mi rival se va a mitad de la partida?
about-liveCases-3-1 = Su reloj corre y puedes reclamar la victoria al cabo de un minuto.
about-files-ics = Añadir al calendario
about-files-csv = Tabla (CSV)
about-files-trf = Informe (TRF)
about-files-sgf = Partidas (SGF)
