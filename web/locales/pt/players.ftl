### Machine-translated, and not yet read by a native speaker.

programs-tokens = Tokens de API
programs-tokensMean = Um token permite que um programa aja em seu nome pela API, descrita em `/api/v1/openapi.json`. Mudar a senha ou sair de todos os aparelhos revoga todos eles.
programs-label = Para que serve
programs-create = Criar token
programs-shownOnce = Copie agora. Ele não aparece de novo.
programs-revoke = Revogar
programs-bot = Conta de bot
programs-botMeans = Uma conta em que um programa joga deve ser marcada como bot. Ela passa a jogar só por desafio ou convite e não tem rating. Não é possível desfazer, e a conta não pode ter partidas ranqueadas.
programs-becomeBot = Tornar conta de bot

leaderboard-who =
    Jogadores com { $games ->
        [1] { $games } partida ranqueada
       *[other] { $games } partidas ranqueadas
    } contra pelo menos { $opponents ->
        [1] { $opponents } pessoa
       *[other] { $opponents } pessoas
    }, e uma nos últimos 30 dias. Enquanto forem poucos, os de rating provisório aparecem em seguida.
leaderboard-live = Ao vivo
leaderboard-byCorrespondence = Partidas com dias por lance têm rating próprio.
leaderboard-empty = Não houve partidas ranqueadas ultimamente. O primeiro lugar está livre.
leaderboard-play = Jogar ranqueada
leaderboard-place = Lugar
leaderboard-player = Jogador
leaderboard-provisional = provisório
leaderboard-progress =
    Você jogou { $games ->
        [1] { $games } partida ranqueada
       *[other] { $games } partidas ranqueadas
    } contra { $opponents ->
        [1] { $opponents } oponente
       *[other] { $opponents } oponentes
    }.

learning-title = Progresso
learning-beatenAs-black = Níveis vencidos de pretas
learning-beatenAs-white = Níveis vencidos de brancas
learning-none = Nenhum ainda
learning-lessons = Lições concluídas
learning-puzzles = Problemas resolvidos
learning-rating = Rating de problemas

profile-notFound = Jogador não encontrado
profile-banned = Um moderador baniu esta conta.
profile-keepGames = Crie uma conta e guarde as partidas
profile-settings = Ajustes da conta
profile-guestSince = Visitante desde { $date }
profile-since = Aqui desde { $date }
profile-place = { $place }º lugar no ranking
profile-rating = Rating
profile-provisional = Provisório
profile-rankedGames =
    { $games ->
        [1] { $games } partida ranqueada
       *[other] { $games } partidas ranqueadas
    }
profile-byCorrespondence =
    { $games ->
        [1] { $games } partida ranqueada por correspondência
       *[other] { $games } partidas ranqueadas por correspondência
    }
profile-noChart = O gráfico começa na primeira partida ranqueada.
profile-chart = Rating de { $from } a { $to }
profile-asBlack = De pretas
profile-asWhite = De brancas
profile-colorsMean = Os resultados de pretas e de brancas são contra pessoas.
profile-againstBots = Contra bots
profile-againstYou = Contra você
profile-rivals = Confronto direto
profile-score =
    { $wins ->
        [1] { $wins } vitória
       *[other] { $wins } vitórias
    }, { $losses ->
        [1] { $losses } derrota
       *[other] { $losses } derrotas
    }
profile-games = Partidas
profile-filters-kind = Tipo
profile-filters-result = Resultado
profile-filters-color = Cor
profile-any = Tudo
profile-bots = Bots
profile-won = Vitória
profile-lost = Derrota
profile-aborted = Cancelada
profile-against = Contra
profile-noGames = Nenhuma partida encerrada para mostrar.
profile-older = Partidas anteriores
profile-downloadAll = Baixar todas em SGF
