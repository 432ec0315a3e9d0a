### Machine-translated, and not yet read by a native speaker.

invite-notFound = Invitación no encontrada
invite-cancelled = Invitación cancelada
invite-leadsNowhere = Este enlace ya no lleva a una partida.
invite-expired = Invitación caducada
invite-nobodyCame = Nadie la aceptó a tiempo.
invite-title = Invita a un amigo
invite-waiting = Esperando a tu rival
invite-lasts = Puedes cerrar esta página. El enlace dura { $span } y el reloj no corre hasta que vuelvas.
invite-cancel = Cancelar invitación
invite-invited = Tienes una invitación
invite-invitesYou = te invita a jugar Hex
invite-accept = Aceptar y jugar
invite-newToHex = No necesitas cuenta. ¿No conoces Hex? [Aprende en cinco minutos](/learn).
invite-youPlay =
    { $color ->
        [black] Juegas con negras y unes arriba y abajo
       *[white] Juegas con blancas y unes izquierda y derecha
    }
invite-ranked =
    { $slow ->
        [true] Puntuada: cambia ambos ratings por correspondencia
       *[false] Puntuada: cambia ambos ratings
    }
invite-colorsGiven = El sitio asigna los colores
invite-needsAccount = Necesitas una cuenta para esta partida. ¿No conoces Hex? [Aprende en cinco minutos](/learn).
invite-coinToss = Colores por sorteo
invite-link = Enlace de invitación
invite-share = Compartir
invite-shareTitle = Juega Hex conmigo
invite-copyByHand = El navegador no copió el enlace. Selecciónalo y cópialo a mano.
invite-loopback = Este enlace solo funciona en este equipo. Para que entren otros, inicia el sitio con `--listen 0.0.0.0:{ $port }` y abre la dirección de red que muestra.
invite-qr = Código QR del enlace

friends-search = Buscar jugador por nombre
friends-notFound = Ningún nombre de cuenta empieza así.
friends-following =
    { $online ->
        [0] Siguiendo
       *[other] Siguiendo · { $online } en línea
    }
friends-nobody = Aún no sigues a nadie. Busca a alguien arriba o en el [ranking](/leaderboard).
friends-signUp = [Regístrate](/register) para seguir a otros jugadores y desafiarlos.
friends-bots = Bots en línea
friends-blocked = Bloqueados
friends-blockMeans = No pueden desafiarte, escribirte ni tocarte como rival. Al emparejar partidas puntuadas solo cuentan tus tres últimos bloqueos.
friends-online = En línea
friends-offline = Sin conexión
friends-playing = Jugando
friends-follow = Seguir
friends-unfollow = No seguir
friends-block = Bloquear
friends-unblock = Desbloquear
friends-challenge = Desafiar
friends-challengeWhom = Desafiar a { $name }
friends-send = Enviar
friends-challengeSent = Desafiaste a { $name }
friends-awaitingAnswer = Esperando respuesta
friends-expiresIn = Caduca en { $span }.
friends-declined = Desafío rechazado

watch-title = Partidas en curso
watch-empty = Ahora no juega nadie. Las partidas aparecen aquí al empezar.
watch-start = Empezar una
watch-finished = Recién terminadas

report-reason = Motivo
report-reasons-abuse = Insultos o spam
report-reasons-cheating = Trampas
report-reasons-name = Nombre ofensivo
report-reasons-other = Otra cosa
report-comment = Qué pasó (opcional)
report-send = Enviar denuncia
report-alsoBlock = Bloquear también
report-sent = Gracias. Un moderador la revisará.

correspondence-title = Correspondencia
correspondence-lead = Partidas con días por jugada, tantas como quieras. Puedes desconectarte entre jugadas. Para jugar con alguien que conoces, elige días en el reloj de una [invitación](/) o un [desafío](/friends).
correspondence-find = Buscar rival
correspondence-seekWaits = El tiempo es por jugada. Seguimos buscando durante una semana, aunque no estés.
correspondence-ownRating = Estas partidas puntuadas tienen su propio rating, aparte del de las partidas en vivo.
correspondence-reminders = Avísame cuando sea mi turno
correspondence-push = Con una notificación en este dispositivo
correspondence-mail = Por correo
correspondence-noPush = Este navegador no tiene notificaciones aquí. Requieren HTTPS y, en un iPhone, tener el sitio en la pantalla de inicio.
correspondence-noMail = Para recibir correos, confirma una dirección en tu [cuenta](/account).

holiday-title = Vacaciones
holiday-means = Mientras no estás, tu reloj se detiene en todas las partidas por correspondencia. Aun así puedes jugar.
holiday-left =
    { $days ->
        [one] Queda { $days } día este año
       *[other] Quedan { $days } días este año
    }
holiday-length = Duración
holiday-start = Tomar vacaciones
holiday-until = Estás de vacaciones hasta el { $date }.
holiday-end = Terminar vacaciones
holiday-givenBack = Recuperas los días enteros que no hayas usado.
holiday-signUp = [Regístrate](/register) para tener 15 días de vacaciones al año y jugar partidas puntuadas.

today-title = Hoy para ti
today-lesson = Siguiente lección
today-puzzle = Problema del día
today-puzzleSolved = Problema del día: resuelto
today-streak =
    { $days ->
        [one] Racha de { $days } día
       *[other] Racha de { $days } días
    }
today-own = Problemas de tus partidas
today-due = { $puzzles } por intentar

here-title = Quién está
here-nobody = Ahora no hay nadie más con cuenta.
here-free = Libre
here-showAll = Ver los { $players }
here-chat = Chat general
here-noChat = Aún no hay mensajes. ¡Saluda!
