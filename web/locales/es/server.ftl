### Machine-translated, and not yet read by a native speaker.

notice-turn = Es tu turno contra { $from }.
notice-ended = Terminó tu partida contra { $from }.
notice-takeback = { $from } pide deshacer una jugada.
notice-chat = { $from } te escribió.
notice-rematch = { $from } te ofrece la revancha.
notice-challenge = { $from } te desafía.
notice-declined = { $from } rechazó tu desafío.
notice-missed = Faltaste a una partida en { $name }.
notice-cancelled = Se canceló { $name }.
notice-tournament = Tienes novedades en { $name }.
notice-work = Tu profe te puso nuevas tareas.
notice-banned = Un moderador expulsó tu cuenta.
notice-ruling = Un moderador tomó una decisión que te afecta.
notice-stop = Para dejar de recibir estos correos:

confirm-subject = Confirma tu dirección para { $site }
confirm-text = Para poder restablecer desde esta dirección la contraseña de la cuenta { $name } de { $site }, abre este enlace en el plazo de un día:
confirm-ignore = Si esa cuenta no es tuya, ignora este correo.

reset-subject = Restablece tu contraseña de { $site }
reset-text = Para elegir una nueva contraseña para la cuenta { $name } de { $site }, abre este enlace en el plazo de una hora:
reset-ignore = Si no lo pediste, ignora este correo. Tu contraseña no ha cambiado.

preview-club = Juega Hex con nosotros.
preview-picture = Un tablero de Hex
preview-tournament = Un torneo de Hex { $clock }.
preview-players = { $black } contra { $white }
preview-game =
    { $kind ->
        [ranked] Una partida puntuada de Hex { $clock }.
       *[casual] Una partida amistosa de Hex { $clock }.
    }
preview-playing = Mírala en vivo.
preview-aborted = Se canceló.
preview-won =
    { $how ->
        [connection] { $name } ganó al unir sus bordes.
        [resignation] { $name } ganó por rendición.
        [timeout] { $name } ganó por tiempo.
       *[abandonment] { $name } ganó porque su rival se fue.
    }
preview-invite = { $name } te invita a jugar Hex
preview-seat =
    { $color ->
        [black] Juega con negras { $clock }.
        [white] Juega con blancas { $clock }.
       *[random] Juega { $clock }.
    }
preview-noAccount = No necesitas cuenta.
preview-closed = Esta invitación ya no está abierta.
preview-sentences = { $first } { $second }

clock-timed = a { $clock }
clock-days =
    { $days ->
        [1] a un día por jugada
       *[other] a { $days } días por jugada
    }
clock-none = sin reloj
