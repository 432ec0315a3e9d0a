### Machine-translated, and not yet read by a native speaker.

programs-tokens = Tokens de API
programs-tokensMean = Un token permite que un programa actúe en tu nombre mediante la API, descrita en `/api/v1/openapi.json`. Si cambias la contraseña o cierras todas las sesiones, se revocan todos.
programs-label = Para qué es
programs-create = Crear token
programs-shownOnce = Cópialo ahora. No se vuelve a mostrar.
programs-revoke = Revocar
programs-bot = Cuenta de bot
programs-botMeans = Si un programa juega con una cuenta, hay que marcarla como bot. Entonces solo juega por desafío o invitación y no tiene rating. No se puede deshacer, y la cuenta no debe tener partidas puntuadas.
programs-becomeBot = Convertir en cuenta de bot

leaderboard-who =
    Jugadores con { $games ->
        [one] { $games } partida puntuada
       *[other] { $games } partidas puntuadas
    } contra al menos { $opponents ->
        [one] { $opponents } persona
       *[other] { $opponents } personas
    }, y una en los últimos 30 días. Mientras sean pocos, les siguen los de rating provisional.
leaderboard-live = En vivo
leaderboard-byCorrespondence = Las partidas con días por jugada tienen su propio rating.
leaderboard-empty = No ha habido partidas puntuadas últimamente. El primer puesto está libre.
leaderboard-play = Jugar puntuada
leaderboard-place = Puesto
leaderboard-player = Jugador
leaderboard-provisional = provisional
leaderboard-progress =
    Has jugado { $games ->
        [one] { $games } partida puntuada
       *[other] { $games } partidas puntuadas
    } contra { $opponents ->
        [one] { $opponents } rival
       *[other] { $opponents } rivales
    }.

learning-title = Progreso
learning-beatenAs-black = Niveles vencidos con negras
learning-beatenAs-white = Niveles vencidos con blancas
learning-none = Aún ninguno
learning-lessons = Lecciones terminadas
learning-puzzles = Problemas resueltos
learning-rating = Rating de problemas

profile-notFound = Jugador no encontrado
profile-banned = Un moderador expulsó esta cuenta.
profile-keepGames = Regístrate y conserva estas partidas
profile-settings = Ajustes de la cuenta
profile-guestSince = Juega sin cuenta desde el { $date }
profile-since = Aquí desde el { $date }
profile-place = Puesto { $place } del ranking
profile-rating = Rating
profile-provisional = Provisional
profile-rankedGames =
    { $games ->
        [one] { $games } partida puntuada
       *[other] { $games } partidas puntuadas
    }
profile-byCorrespondence =
    { $games ->
        [one] { $games } partida puntuada por correspondencia
       *[other] { $games } partidas puntuadas por correspondencia
    }
profile-noChart = El gráfico empieza con la primera partida puntuada.
profile-chart = Rating de { $from } a { $to }
profile-asBlack = Con negras
profile-asWhite = Con blancas
profile-colorsMean = Los resultados con negras y con blancas son contra personas.
profile-againstBots = Contra bots
profile-againstYou = Contra ti
profile-rivals = Cara a cara
profile-score =
    { $wins ->
        [one] { $wins } ganada
       *[other] { $wins } ganadas
    }, { $losses ->
        [one] { $losses } perdida
       *[other] { $losses } perdidas
    }
profile-games = Partidas
profile-filters-kind = Tipo
profile-filters-result = Resultado
profile-filters-color = Color
profile-any = Todos
profile-bots = Bots
profile-won = Ganada
profile-lost = Perdida
profile-aborted = Cancelada
profile-against = Contra
profile-noGames = No hay partidas terminadas que mostrar.
profile-older = Partidas anteriores
profile-downloadAll = Descargar todas en SGF
