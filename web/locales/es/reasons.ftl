### Machine-translated, and not yet read by a native speaker.

reasons-bridge =
    { $mover ->
        [null] La piedra de { $attacker } atacó tu puente, y { $key } lo habría salvado.
       *[other] La piedra de { $attacker } atacó el puente de { $mover }, y { $key } lo habría salvado.
    }
reasons-dead = La casilla { $key } estaba muerta: una piedra allí no podía cambiar quién gana.
reasons-ladder =
    { $mover ->
        [null] Con { $key } empujaste una escalera por el borde
       *[other] La jugada { $key } de { $mover } empujó una escalera por el borde
    }, y ahora { $other ->
        [null] puedes forzar la victoria
       *[other] hay victoria forzada para { $other }
    }.
reasons-threat =
    { $other ->
        [null] Tu amenaza de ganar solo se podía parar con { $cells }.
       *[other] La amenaza ganadora de { $other } solo se podía parar con { $cells }.
    }
reasons-win =
    { $mover ->
        [null] Con { $key } podías forzar la victoria.
       *[other] Con { $key } había victoria forzada para { $mover }.
    }
reasons-edge =
    { $mover ->
        [null] Jugar { $key } habría asegurado la conexión de tu piedra de { $stones } con el borde.
       *[other] Jugar { $key } habría asegurado la conexión de la piedra de { $mover } en { $stones } con el borde.
    }
reasons-link =
    { $mover ->
        [null] Jugar { $key } habría asegurado la conexión entre tus piedras de { $stones }.
       *[other] Jugar { $key } habría asegurado la conexión entre las piedras de { $mover } en { $stones }.
    }
reasons-loss =
    { $other ->
        [null] Tras { $played }, puedes forzar la victoria empezando por { $key }.
       *[other] Tras { $played }, hay victoria forzada para { $other }, empezando por { $key }.
    }
reasons-their_edge =
    { $other ->
        [null] Tras { $played }, puedes jugar { $key } y asegurar la conexión de la piedra de { $stones } con el borde.
       *[other] Tras { $played }, la respuesta { $key } de { $other } aseguraría la conexión de la piedra de { $stones } con el borde.
    }
reasons-their_link =
    { $other ->
        [null] Tras { $played }, puedes jugar { $key } y asegurar la conexión entre las piedras de { $stones }.
       *[other] Tras { $played }, la respuesta { $key } de { $other } aseguraría la conexión entre las piedras de { $stones }.
    }

judgement = El motor prefiere { $better }. Es solo su valoración: no tiene un motivo sencillo que mostrar.
ask = ¿Encuentras una jugada mejor?
youPlayed = Jugaste { $cell }. Elige otra casilla.
missed = El motor no eligió { $cell }. Prueba otra casilla.
showMe = Mostrar
found = ¡Sí, { $cell }!
cost =
    { $mover ->
        [null] Con { $cell }, tus probabilidades de ganar bajaron del { $from } % al { $to } %.
       *[other] Con { $cell }, las probabilidades de victoria de { $mover } bajaron del { $from } % al { $to } %.
    }
chances =
    { $who ->
        [null] Aquí tus probabilidades de ganar son del { $percent } %.
       *[other] Aquí las probabilidades de victoria de { $who } son del { $percent } %.
    }
best =
    { $who ->
        [null] La jugada del motor para ti es { $cell }.
       *[other] La jugada del motor para { $who } es { $cell }.
    }
legend-played = Se jugó: { $cell }
legend-better = Mejor: { $cell }
legend-reply = La respuesta: { $cell }
legend-needed = Espacio que necesita la conexión
neverAhead =
    { $who ->
        [null] Nunca tuviste ventaja en esta partida.
       *[other] En esta partida nunca hubo ventaja para { $who }.
    }
slipped =
    { $who ->
        [null] La partida no se perdió en una sola jugada: tu ventaja se fue esfumando.
       *[other] La partida no se perdió en una sola jugada: la ventaja de { $who } se fue esfumando.
    }
notBehind =
    { $who ->
        [null] No estabas peor cuando terminó la partida.
       *[other] La posición de { $who } no era peor cuando terminó la partida.
    }
chartKey = La zona oscura muestra las probabilidades de ganar de las negras; la clara, las de las blancas.
nextMistake = Siguiente error
puzzles = Problemas de esta partida
puzzlesMean = En esta partida tenías una victoria forzada. ¿Puedes llevarla hasta el final?
puzzle = Gana desde la jugada { $move }
