### Machine-translated, and not yet read by a native speaker.

malformed_json = La solicitud no es JSON válido.
unknown_type = El sitio no conoce este tipo de mensaje. Recarga la página.
invalid_message = Al mensaje le falta un campo o tiene uno incorrecto.
message_too_large = Es demasiado grande para enviarlo.
rate_limited =
    { $wait ->
        [null] Demasiados intentos. Vuelve a intentarlo más tarde.
       *[other] Demasiados intentos. Vuelve a intentarlo { $wait }.
    }
too_many_connections = Hay demasiadas conexiones abiertas. Cierra algunas pestañas.
site_full = El sitio está lleno. Vuelve a intentarlo más tarde.
not_signed_in = No has iniciado sesión.
unavailable = El sitio no accede a su base de datos. No se pierde nada. Vuelve a intentarlo en un momento.
unknown_game = Esa partida no existe. Revisa que el enlace esté completo.
not_a_player = No juegas en esta partida.
not_your_turn = No es tu turno.
stale_move = La posición cambió, así que esa jugada no se hizo.
invalid_cell = Una casilla es una letra de columna y un número de fila, como f6.
cell_off_board = Esa casilla está fuera del tablero.
cell_occupied = Ya hay una piedra en esa casilla.
game_finished = La partida terminó.
game_not_finished = La partida aún no ha terminado.
too_late_to_abort = Esta partida ya no se puede cancelar. Puedes rendirte.
nothing_to_claim = Solo puedes reclamar la victoria si tu rival deja una partida con reloj.
claim_too_early = Tu rival aún tiene tiempo para volver.
not_a_bot_game = Eso solo es posible en una partida contra la máquina.
nothing_to_undo = No tienes ninguna jugada que deshacer.
rematch_started = La revancha ya empezó.
invalid_clock = Ese ritmo de juego no está disponible.
invalid_level = Los niveles de la máquina van del 1 al 8.
account_required = Para eso necesitas una cuenta.
already_playing = Estás en una partida con otra persona. Termínala primero.
opponent_busy = Tu rival está en otra partida. Vuelve a intentarlo cuando termine.
opponent_gone = Tu rival salió del sitio.
queue_paused =
    Hoy cancelaste o dejaste varias partidas, así que la búsqueda de rival está en pausa. Vuelve a intentarlo { $wait ->
        [null] más tarde
       *[other] { $wait }
    }. Aún puedes jugar contra un amigo o contra la máquina.
unknown_player = Ninguna cuenta tiene ese nombre.
text_too_long =
    { $most ->
        [null] El texto es demasiado largo.
       *[other] El texto es demasiado largo. Puede tener hasta { $most } caracteres.
    }
presets_only = Los invitados, los alumnos y los rivales de alumnos solo pueden enviar las frases predefinidas.
chat_too_fast = Escribes demasiado rápido. Espera unos segundos.
chat_full = Este chat llegó a su límite de mensajes.
muted =
    { $wait ->
        [null] Un moderador te silenció. Vuelve a intentarlo más tarde.
       *[other] Un moderador te silenció. Vuelve a intentarlo { $wait }.
    }
banned =
    { $reason ->
        [null] Un moderador expulsó esta cuenta.
       *[other] Un moderador expulsó esta cuenta. Motivo: { $reason }
    }
unknown_invite = Esa invitación no existe. Revisa que el enlace esté completo.
no_courtesies = Eso solo es posible en una partida amistosa con otra persona.
takeback_asked = Ya se pidió deshacer en esta posición.
no_takeback_asked = No hay ninguna petición de deshacer que espere tu respuesta.
enough_time = No puedes darle más tiempo a tu rival.
invite_declined = Este desafío fue rechazado.
already_challenged = Tu último desafío a esta persona sigue abierto o fue rechazado hace menos de un minuto.
blocked = Una de las dos cuentas bloqueó a la otra.
bot_account = Una cuenta de bot solo juega por desafío o invitación.
invite_used = Otra persona aceptó esta invitación.
invite_cancelled = Esta invitación se canceló.
invite_expired = Esta invitación caducó.
own_invite = Esta invitación es tuya. Envía el enlace a un amigo.
not_your_invite = Esta invitación no es tuya ni es para ti.
in_live_game = El motor no puede ayudarte ni jugar contigo hasta que termine tu partida con otra persona.
position_in_play = Una partida puntuada está ahora en esta posición, así que el motor no interviene.
engine_busy = El motor está ocupado. Vuelve a intentarlo en un momento.
engine_failed = El motor falló en esta posición. La causa está en el registro del sitio.
no_rematch = Esta partida no tiene revancha.
unknown_tournament = Ese torneo no existe. Revisa que el enlace esté completo.
invalid_position = Esa posición va contra las reglas.
members_only = En este sitio solo los miembros pueden jugar y chatear.
pupil_account = Una cuenta de alumno no puede hacer eso.
outside_class = Los alumnos no pueden jugar con gente de fuera de su clase.
lobby_chat_off = Un administrador desactivó el chat general.
too_many_invites = Tienes demasiadas invitaciones abiertas. Cancela una primero.
too_many_games = Tienes demasiadas partidas sin terminar. Termina una primero.
too_many_watched = Esta página sigue demasiadas partidas a la vez.
request_too_slow = La solicitud tardó demasiado en enviarse. Vuelve a intentarlo.
foreign_origin = La solicitud vino de otro sitio. Si este sitio está detrás de un proxy, quien lo aloja debe configurar --public-url.
not_found = No hay nada en esta dirección.
method_not_allowed = Esta dirección no admite ese método.
not_a_websocket = Esta dirección solo admite conexiones WebSocket.
invalid_body = A la solicitud le falta un campo o tiene uno incorrecto.
invalid_query = La búsqueda tiene un valor incorrecto.
invalid_name = Un nombre tiene de 2 a 24 caracteres y empieza por una letra o una cifra. Puede llevar letras, cifras, espacios y _ - . '
name_taken = Ese nombre ya está en uso.
name_look_alike = Ese nombre se parece demasiado al de otra persona.
name_reserved = Ese nombre parece el de un invitado, un bot o el sitio. Elige otro.
password_too_short = La contraseña necesita al menos 10 caracteres.
password_too_long = Esa contraseña es demasiado larga.
password_too_common = Esa contraseña es muy común o muy repetitiva, y es fácil de adivinar.
wrong_password = El nombre o la contraseña no son correctos.
wrong_code = Ese código o enlace es incorrecto, ya se usó o caducó.
invalid_email = Eso no es una dirección de correo.
mail_not_set_up = Este sitio no puede enviar correo.
mail_failed = No se pudo enviar el correo. Revisa la dirección o vuelve a intentarlo más tarde.
too_many_reports = Ya tienes 10 denuncias pendientes.
not_a_moderator = Solo los moderadores del sitio pueden hacer eso.
moderator_exempt = Solo un administrador puede sancionar a un moderador.
too_many_contacts = Sigues o bloqueas a demasiadas personas. Quita algunas primero.
cannot_become_bot = Solo puede convertirse en bot una cuenta sin partidas puntuadas ni partidas en curso.
too_many_tokens = Ya tienes 20 tokens. Revoca uno primero.
unknown_push_service = Este sitio no envía al servicio de notificaciones de tu navegador. Quien lo aloja puede añadirlo.
invalid_tournament = Uno de los ajustes del torneo no es válido.
too_many_tournaments = Tienes demasiados torneos sin terminar. Cancela uno primero.
not_the_organiser = Solo quien organiza el torneo puede hacer eso.
tournament_full = Este torneo está lleno.
entries_closed = Este torneo ya no admite inscripciones.
removed_from_tournament = La organización te excluyó de este torneo.
too_few_players = Un torneo necesita al menos dos jugadores para empezar.
wrong_tournament_state = Eso no es posible en esta fase del torneo.
unknown_puzzle = Ese problema no existe.
record_too_large = El registro es demasiado grande. ({ $message })
not_a_hex_record = Esto no es un registro de Hex. ({ $message })
unreadable_record = No se puede leer el registro. ({ $message })
illegal_record = El registro va contra las reglas. ({ $message })
not_an_admin = Solo los administradores del sitio pueden hacer eso.
last_admin = El sitio necesita al menos un administrador.
invalid_setting = Ese ajuste no es válido.
unreadable_picture = La imagen no se puede leer o es demasiado grande.
too_many_announcements = Puede haber 5 anuncios como máximo.
not_a_teacher = Solo los docentes pueden hacer eso.
unknown_class = Esa clase no existe.
too_many_classes = Tienes demasiadas clases.
class_full = Una clase puede tener 200 alumnos como máximo.
unreadable_list = No se puede leer la lista.
has_classes = Primero elimina tus clases.
invalid_lines = Estas jugadas condicionales van contra las reglas o son demasiadas.
too_few_holidays = Días de vacaciones que te quedan este año: { $left }.
unknown_study = Ese estudio no existe o es privado.
not_your_study = Solo quien creó un estudio puede cambiarlo.
study_changed = Se guardó una versión más reciente de este estudio en otro lugar.
too_many_studies = Tienes demasiados estudios guardados. Elimina uno primero.
