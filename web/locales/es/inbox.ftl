### Machine-translated, and not yet read by a native speaker.

empty = Aún no hay nada. Aquí verás las partidas que terminen mientras no estás y otras novedades.
someone = Alguien
won-connection = Le ganaste a { $name } al unir tus bordes.
won-resignation = Le ganaste a { $name }, que se rindió.
won-timeout = Le ganaste a { $name }, que agotó su tiempo.
won-abandonment = Le ganaste a { $name }, que dejó la partida.
lost-connection = Perdiste contra { $name }, que unió sus bordes.
lost-resignation = Te rendiste ante { $name }.
lost-timeout = Perdiste contra { $name } porque agotaste tu tiempo.
lost-abandonment = Perdiste contra { $name } porque dejaste la partida.
aborted = Se canceló tu partida contra { $name }.
ratingRose =
    { $points ->
        [0] { $ending } Tu rating no cambió.
        [one] { $ending } Tu rating subió { $points } punto.
       *[other] { $ending } Tu rating subió { $points } puntos.
    }
ratingFell =
    { $points ->
        [one] { $ending } Tu rating bajó { $points } punto.
       *[other] { $ending } Tu rating bajó { $points } puntos.
    }
takeback = { $name } pidió deshacer una jugada.
chat = { $name } te escribió en tu partida.
rematch = { $name } te ofreció la revancha.
declined = { $name } rechazó tu desafío.

tournament-missed = Faltaste a una partida en «{ $name }». Para tener rival de nuevo, pulsa Volver en su página.
tournament-removed = La organización te excluyó de «{ $name }».
tournament-corrected = La organización fijó el resultado de una partida tuya en «{ $name }».
tournament-changed = Cambió la hora de inicio o el reloj de «{ $name }».
tournament-cancelled = Se canceló «{ $name }».
tournament-finished =
    { $place ->
        [null] Terminó «{ $name }».
       *[other] Terminó «{ $name }». Quedaste en el puesto { $place }.
    }

workSet = Tu profe te puso tareas.
fromModerators = De los moderadores
acknowledge = Entendido
rulings-mute = Un moderador te silenció: no puedes chatear hasta el { $until }.
rulings-unmute = Un moderador te quitó el silencio: ya puedes chatear.
rulings-rename = Un moderador cambió tu nombre a { $name }. Usa ese nombre para entrar.
rulings-ban = Un moderador te expulsó. Se cerró tu sesión y tus partidas en curso se dieron por perdidas.
rulings-unban = Un moderador levantó tu expulsión.
rulings-refund =
    { $points ->
        [one] Un moderador te devolvió { $points } punto de rating que perdiste por trampas ajenas.
       *[other] Un moderador te devolvió { $points } puntos de rating que perdiste por trampas ajenas.
    }
rulings-appoint = Ahora formas parte de la moderación de este sitio.
rulings-demote = Ya no formas parte de la moderación de este sitio.
rulings-other = Un moderador tomó una decisión sobre ti.
because = { $ruling } Motivo: { $reason }
