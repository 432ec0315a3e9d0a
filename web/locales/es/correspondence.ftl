### Machine-translated, and not yet read by a native speaker.

confirm-ask = ¿Jugar { $cell }?
confirm-notSent = Aún no se ha enviado.
confirm-yes = Confirmar

trial-start = Probar
trial-stop = A la partida
trial-title = Probando jugadas
trial-undo = Deshacer
trial-reset = Reiniciar
trial-save = Guardar
trial-saved = Guardada
trial-play = Jugar { $cell }
trial-playFirst = Jugar
trial-steps-explore = No se envía nada y solo tú lo ves.
trial-steps-earlier = No es la posición actual. Reinicia para volver a ella.
trial-steps-playable = Es tu turno. No se envía nada hasta que juegues.
trial-steps-theirs = Pon la jugada de tu rival y luego tu respuesta.
trial-steps-answer = Ahora pon tu respuesta.
trial-steps-savable = Guarda la línea y se jugará por ti.
trial-steps-saved = Estas respuestas se jugarán por ti.
trial-steps-tooLong = La línea es muy larga para guardarla.
trial-wentOn = La partida siguió con { $cells }. Reinicia para verla.

lines-title = Jugadas condicionales
lines-button =
    { $lines ->
        [0] Condicional
       *[other] Condicional · { $lines }
    }
lines-means = Si tu rival hace una jugada que previste, tu respuesta se juega al instante. Nadie más ve estas líneas.
lines-none = No tienes ninguna en esta partida.
lines-step = Si { $theirs }, entonces { $answer }.
lines-add = Añadir línea
lines-remove = Quitar: { $line }
lines-removeAll = Quitar todas
lines-saved =
    { $replaced ->
        [0] Línea guardada.
        [one] Línea guardada. Sustituye a { $replaced } línea que tenía otra respuesta.
       *[other] Línea guardada. Sustituye a { $replaced } líneas que tenían otra respuesta.
    }
lines-full = Una partida admite hasta { $most } líneas. Quita una primero.
lines-fired = Tu jugada condicional { $answer } respondió a { $theirs }.
