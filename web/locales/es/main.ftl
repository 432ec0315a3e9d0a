### Machine-translated, and not yet read by a native speaker.

colors-black = Negras
colors-white = Blancas
edges-black = arriba y abajo
edges-white = izquierda y derecha
edgesByColor-black = los bordes negros
edgesByColor-white = los bordes blancos

shell-site = Sitio
shell-skip = Ir al contenido
shell-menu = Menú
shell-close = Cerrar
shell-nav-play = Jugar
shell-nav-correspondence = Correspondencia
shell-nav-local = En un dispositivo
shell-nav-community = Comunidad
shell-nav-tournaments = Torneos
shell-nav-learn = Aprender
shell-nav-puzzles = Problemas
shell-nav-study = Estudio
shell-nav-studies = Mis estudios
shell-nav-games = Archivo
shell-nav-watch = Mirar
shell-nav-friends = Amigos
shell-nav-leaderboard = Ranking
shell-nav-rules = Reglas
shell-nav-about = Acerca de
shell-connection-connecting = Conectando…
shell-connection-open = En línea
shell-connection-reconnecting = Reconectando…
shell-connection-cookies_blocked = Permite cookies para jugar
shell-seeking = Buscando rival
shell-stopSeeking = Dejar de buscar
shell-yourGame = Tu partida
shell-resume = Seguir
shell-inbox = Avisos
shell-unread = Sin leer
shell-loading = Cargando…
shell-unreachable = Ahora no hay conexión con el sitio.
shell-notSent = No hay conexión con el sitio, así que no se envió nada.
shell-seekLost = Al recargar o salir de la página, terminó tu búsqueda de partida.
shell-signInToResume = Entra para seguir
shell-databaseAway = El sitio no accede a su base de datos. Las partidas están en pausa y no se pierde nada.
shell-trouble = La página no se cargó
shell-stillTrying = Aparecerá aquí en cuanto el sitio responda.
shell-tryAgain = Reintentar
shell-notFound = Página no encontrada
shell-nothingHere = No hay nada en esta dirección.
shell-playAGame = Jugar una partida
shell-copy = Copiar
shell-copied = Copiado
shell-cancel = Cancelar

settings-title = Ajustes
settings-sound = Sonido

board-withStones =
    { $stones ->
        [one] Tablero con { $stones } piedra
       *[other] Tablero con { $stones } piedras
    }
board-diagram =
    Tablero de tamaño { $size }. Negras: { $black ->
        [null] ninguna
       *[other] { $black }
    }. Blancas: { $white ->
        [null] ninguna
       *[other] { $white }
    }.
board-keys = Para jugar con el teclado, escribe una casilla, como f6, o usa las flechas, y pulsa Enter. Con Escape sales del tablero.
board-empty = vacía
board-last = última jugada
board-premove = jugada anticipada
board-winning = cadena ganadora
board-marked = marcada
board-noSuchCell = No existe la casilla { $name }.
board-taken = Ya hay una piedra en { $cell }.
board-tapAgain = Pulsa { $cell } otra vez para jugarla.
board-played =
    { $color ->
        [null] Jugaste { $cell }.
        [black] Las negras jugaron { $cell }.
       *[white] Las blancas jugaron { $cell }.
    }

game-against = { $black } contra { $white }
game-notFound = Partida no encontrada
game-ranked = Puntuada
game-casual = Amistosa
game-tournament = Torneo
game-bot = Bot
game-matchMe = A mi nivel
game-live = En juego
game-noClock = Sin reloj
game-moveCount =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
game-watching = { $people } mirando
game-you = Tú
game-away = Ausente
game-deletedPlayer = Cuenta eliminada
game-copyLink = Copiar enlace
game-linkCopied = Enlace copiado.
game-linkCopiedLocal = Enlace copiado. Solo funciona en este equipo.
game-linkIs = El enlace es { $url }
game-lowTime =
    { $seconds ->
        [one] Poco tiempo: queda { $seconds } segundo.
       *[other] Poco tiempo: quedan { $seconds } segundos.
    }
game-takenBack =
    { $stones ->
        [one] Jugada deshecha. Hay { $stones } piedra en el tablero.
       *[other] Jugada deshecha. Hay { $stones } piedras en el tablero.
    }
game-private = Privada
game-wins =
    { $wins ->
        [one] { $wins } victoria en esta serie
       *[other] { $wins } victorias en esta serie
    }
game-takebackOff = La jugada no se deshace.
game-timeGiven = Tu rival te dio { $span }.
game-rematchOff = No habrá revancha.
game-botKept = Llegó tu rival. Tu partida con la máquina queda guardada.
game-botWaits = Llegó tu rival. Tu partida con la máquina queda guardada, con el reloj parado.

clock-brief =
    { $added ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $added } s
    }
clock-full =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    } por jugador{ $added ->
        [0] { "" }
        [one] , más { $added } segundo por jugada
       *[other] , más { $added } segundos por jugada
    }
clock-added = +{ $seconds } s por jugada
clock-perMove = { $time } por jugada

status-yourTurn = Tu turno
status-toMove =
    { $color ->
        [black] Juegan negras
       *[white] Juegan blancas
    }
status-thinking = { $name } piensa…
status-sending = Enviando…
status-join = Une { $edges }.
status-hint = El motor jugaría { $cell }.
status-premove = Anticipada: { $cell }. Púlsala para cancelar.
status-browsing = Estás viendo una jugada anterior.
status-spectating = Estás mirando.
status-willBeSent = Tu jugada se enviará.
status-noTimeLost = Si el sitio se cae, no pierdes tiempo.
status-signInToPlay = Entra para seguir esta partida.
status-paused = En pausa
status-databaseAway = Ahora no se guardan jugadas. No se pierde tiempo.
status-clockWaits =
    { $color ->
        [black] El sitio se cayó. El reloj espera 1 min a las negras.
       *[white] El sitio se cayó. El reloj espera 1 min a las blancas.
    }
status-otherGame =
    { $timed ->
        [true] El reloj
       *[false] Esta partida
    } espera a que acabe { $own ->
        [true] tu
       *[false] su
    } otra partida.
status-firstMove =
    { $stake ->
        [null] { $seconds } s para empezar, o se cancela la partida.
       *[other] { $seconds } s para empezar. { $stake }
    }
status-forfeitIn = { $span } para empezar, o se pierde por ausencia.
status-stake =
    { $shortWinsPay ->
        [true] Ganar { $win }, perder { $loss }.
       *[false] Ganar { $win } (0 antes de 25 jugadas), perder { $loss }.
    }
status-capped =
    { $win ->
        [true] Ganar da 0: tope semanal de rating con este rival.
       *[false] Perder resta 0: tope semanal de rating con este rival.
    }
status-left = Tu rival se fue.
status-claimIn = Tu rival se fue. Reclama la victoria en { $seconds } s.
status-notArrived = Tu rival no está. El reloj no corre.
status-awayUntimed = Tu rival no está. Pierde si pasa un día sin jugar.
status-takeback = ¿Deshacer?
status-wantsTakeback = Tu rival pide deshacer su jugada.
status-takebackAsked = Pediste deshacer tu jugada.
status-wantsRematch = Tu rival quiere la revancha.
status-rematchOffered = Revancha ofrecida.
status-offerWaits = Revancha ofrecida. Vale una semana, aunque salgas.
status-offeredToNobody = Revancha ofrecida. Tu rival se fue.

result-won =
    { $winner ->
        [null] Ganaste
        [black] Ganan negras
       *[white] Ganan blancas
    }
result-lost = Perdiste
result-aborted = Partida cancelada
result-notPlayed = Partida anulada
result-seeTournament = El resultado está en el torneo.
result-tooShort = Terminó antes de que ambos jugaran.
result-connection =
    { $winner ->
        [null] Uniste
        [black] Las negras unieron
       *[white] Las blancas unieron
    } { $color ->
        [black] arriba y abajo
       *[white] izquierda y derecha
    }.
result-resignation =
    { $loser ->
        [null] Te rendiste.
        [black] Las negras se rindieron.
       *[white] Las blancas se rindieron.
    }
result-timeout =
    { $loser ->
        [null] Agotaste tu tiempo.
        [black] Las negras agotaron su tiempo.
       *[white] Las blancas agotaron su tiempo.
    }
result-abandonment =
    { $loser ->
        [null] Dejaste la partida.
        [black] Las negras dejaron la partida.
       *[white] Las blancas dejaron la partida.
    }

actions-bridges = Puentes
actions-undo = Deshacer
actions-hint = Pista
actions-takeback = Deshacer
actions-giveTime = Dar tiempo a tu rival
actions-gift =
    { $day ->
        [true] +1 día
       *[false] +15 s
    }
actions-next = Siguiente
actions-abort = Cancelar
actions-resign = Rendirse
actions-reallyResign = Sí, me rindo
actions-playOn = Seguir
actions-claim = Reclamar
actions-rematch = Revancha
actions-casualRematch = Otra, amistosa
actions-withdraw = Retirar oferta
actions-accept = Aceptar
actions-decline = Rechazar
actions-seeRematch = Ver revancha
actions-tryLevel = Probar nivel { $level }
actions-newGame = Otra partida
actions-review = Análisis
actions-export = Exportar

moves-title = Jugadas
moves-none = Aún no hay jugadas
moves-first = Inicio
moves-previous = Jugada anterior
moves-next = Jugada siguiente
moves-last = Última jugada
moves-play = Reproducir
moves-pause = Pausa

chat-title = Chat
chat-spectators = Chat del público
chat-spectator = público
chat-unread = , sin leer
chat-write = Escribe un mensaje
chat-mute = Silenciar
chat-unmute = Reactivar
chat-muted = Silenciaste el chat.
chat-presets-0 = ¡Hola!
chat-presets-1 = ¡Suerte!
chat-presets-2 = ¡Buena jugada!
chat-presets-3 = ¡Buena partida!
chat-presets-4 = ¡Gracias!
chat-presets-5 = ¡Adiós!

report-title = Denunciar a { $name }

friends-challenged = Desafío
friends-rankedChallenge = Desafío puntuado
friends-challengesYou = te desafía

correspondence-daysAMove =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
correspondence-span =
    { $days ->
        [0] { $hours }h { $minutes }min
       *[other] { $hours ->
            [0] { $days }d
           *[other] { $days }d { $hours }h
        }
    }
correspondence-nextGame = Siguiente partida
correspondence-turns = Tu turno · { $games }
correspondence-turnAgainst = Es tu turno contra { $name }.
correspondence-firstMove =
    { $stake ->
        [null] { $span } para empezar, o se cancela la partida.
       *[other] { $span } para empezar. { $stake }
    }
correspondence-rating = Rating por correspondencia
correspondence-stake = Rating por correspondencia. { $stake }
correspondence-holiday =
    { $color ->
        [null] Estás de vacaciones: tu reloj espera.
        [black] Las negras están de vacaciones: el reloj espera.
       *[white] Las blancas están de vacaciones: el reloj espera.
    }
correspondence-pushRefused = Primero permite las notificaciones de este sitio en tu navegador.
correspondence-pushFailed = Tu navegador no pudo conectar con su servicio de notificaciones.

local-title = Dos jugadores, un dispositivo
local-note = Un dispositivo · se guarda en este navegador
local-startOver = Sí, reiniciar

home-title = Juega en línea
home-headline = Une tus dos bordes.
home-welcome = Qué bueno verte.
home-lead = Hex es un juego de mesa con una sola regla y sin empates.
home-counts =
    { $matching ->
        [0] { $online } en línea
       *[other] { $online } en línea · { $matching } buscando partida
    }
home-eventOpen = Inscripción abierta
home-eventRunning = En curso
home-featured = Partida destacada
home-quickMatch = Partida rápida
home-waiting = { $people } en espera
home-clocksExplained = O tómate días por jugada, por [correspondencia](/correspondence).
home-kind = Tipo de partida
home-rankedMeans =
    { $slow ->
        [true] Cambia ambos ratings por correspondencia. El sitio asigna los colores.
       *[false] Cambia ambos ratings. El sitio asigna los colores.
    }
home-botMeanwhile = Mientras, juega con un bot
home-playBot = Contra la máquina
home-play = Jugar
home-level = Nivel
home-botLevel = Nivel de la máquina
home-matchMeMeans = Se adapta a tus resultados para igualar las partidas.
home-eitherColor = cualquier color
home-playFriend = Contra un amigo
home-friendNote = Envía un enlace o [juega en este dispositivo](/local).
home-fromPosition = Desde una posición
home-getLink = Crear enlace
home-youPlay = Juegas con
home-random = Al azar
home-clock = Reloj
home-none = Ninguno
home-custom = Otro
home-minutes = Minutos por jugador
home-increment = Segundos extra por jugada
home-privateMeans = La partida no sale en listas públicas ni en perfiles
home-yourGames = Tus partidas
home-openInvite = Invitación abierta

entry-signUp = Registrarse
entry-signIn = Entrar
entry-signedOut = Se cerró tu sesión

levels-1-name = Piedrita
levels-1-description = Acaba de aprender las reglas y no ve casi ninguna amenaza.
levels-2-name = Brote
levels-2-description = Forma una cadena, pero deja huecos que puedes cortar.
levels-3-name = Vigía
levels-3-description = Bloquea lo que ve y pasa por alto lo demás.
levels-4-name = Albañil
levels-4-description = Hace formas sólidas, pero falla a menudo.
levels-5-name = Guardián
levels-5-description = Juega con un plan, pero aún te da oportunidades.
levels-6-name = Capitán
levels-6-description = Ve todo el tablero y castiga los descuidos.
levels-7-name = Arquitecto
levels-7-description = Calcula lejos y rara vez da otra oportunidad.
levels-8-name = Oráculo
levels-8-description = El motor con toda su fuerza.

exampleGame-aims = Las negras van de arriba abajo; las blancas, de izquierda a derecha.
exampleGame-won = Las negras unieron el borde de arriba con el de abajo, y ganan.
