### Machine-translated, and not yet read by a native speaker.

search-title = Archivo
search-player = Jugador
search-kind = Tipo
search-anyKind = Cualquiera
search-kinds-ranked = Puntuada
search-kinds-casual = Amistosa
search-kinds-bot = Contra un bot
search-kinds-tournament = Torneo
search-kinds-correspondence = Correspondencia
search-since = Desde (UTC)
search-until = Hasta (UTC)
search-rating = Rating mínimo de ambos
search-moves = Posición, en jugadas
search-positionMeans = En cualquier orden de jugadas, o girada media vuelta. Contra un bot solo cuentan las 10 primeras piedras.
search-toStudy = Abrir en el tablero de estudio
search-search = Buscar
search-clear = Limpiar
search-games = Partidas terminadas
search-download = Descargar SGF
search-downloadMeans = Hasta 5000 partidas que coincidan, en un archivo
search-none = Ninguna partida coincide.
search-noneYet = Ninguna de las últimas partidas coincide.
search-older = Partidas anteriores

explorer-move = Jugada
explorer-games = Partidas
explorer-results = Ganan negras, blancas
explorer-played =
    { $games ->
        [one] { $cell }: { $games } partida; las negras ganaron { $blackWins } y las blancas, { $whiteWins }
       *[other] { $cell }: { $games } partidas; las negras ganaron { $blackWins } y las blancas, { $whiteWins }
    }
explorer-noGames = Aquí ninguna partida entre personas siguió desde esta posición.
explorer-book = Libro del motor
explorer-bookMeans =
    { $mover ->
        [black] Las probabilidades de las negras según nuestro motor, no resultados de partidas.
       *[white] Las probabilidades de las blancas según nuestro motor, no resultados de partidas.
    }
explorer-mapMeans = Las probabilidades de las negras tras cada primera piedra según nuestro motor, en porcentaje y sin intercambio.
explorer-toGames = Partidas con esta posición
explorer-notHere-size = En este sitio se juega en 11×11, así que el explorador no conoce otros tamaños.
explorer-notHere-swap = En este sitio se juega sin intercambio, así que el explorador no conoce posiciones posteriores a uno.
explorer-notHere-setup = El explorador sigue las jugadas por turnos desde el tablero vacío, empezando por las negras. Esta posición tiene piedras precolocadas, un pase o una jugada fuera de turno.
