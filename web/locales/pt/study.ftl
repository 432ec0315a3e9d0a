### Machine-translated, and not yet read by a native speaker.

review-title = Análise
review-chart = Chances de vitória
review-moment = Este lance
review-working = O motor está analisando a partida: { $percent }%
review-queued =
    { $place ->
        [one] O motor está analisando outras partidas. A sua é a próxima.
       *[other] O motor está analisando outras partidas. A sua é a { $place }ª da fila.
    }
review-move =
    { $move ->
        [0] O início
       *[other] Lance { $move }
    }
review-turningPoint = Virada
review-lost = Onde se perdeu
review-costliest = O maior erro
review-noMistakes = Nenhum lance decidiu sozinho esta partida.
review-noMoves = Não houve lances nesta partida.
review-tryAgain =
    { $color ->
        [black] Refazer de pretas
       *[white] Refazer de brancas
    }
review-playOn =
    { $color ->
        [black] Seguir de pretas
       *[white] Seguir de brancas
    }
review-toGame = Ir para a partida
review-notOver = Esta partida ainda não acabou
review-comeBack = Ela poderá ser analisada assim que terminar.

study-title = Estudo
study-shown-engine = Motor
study-shown-connections = Ligações
study-shown-numbers = Números
study-thinking = Pensando…
study-chance =
    { $color ->
        [black] Pretas: { $percent }% de chance
       *[white] Brancas: { $percent }% de chance
    }
study-proven =
    { $color ->
        [black] Pretas vencem
       *[white] Brancas vencem
    }
study-noLinks = Ainda não há pontes nem padrões de borda.
study-linksHold =
    { $links ->
        [1] { $links } ligação que não pode ser cortada, com as casas de que precisa.
       *[other] { $links } ligações que não podem ser cortadas, com as casas de que cada uma precisa.
    }
study-decided =
    { $color ->
        [black] Nada segura as pretas: todo ataque nas casas sombreadas tem resposta.
       *[white] Nada segura as brancas: todo ataque nas casas sombreadas tem resposta.
    }
study-decidedBy =
    { $color ->
        [black] As pretas vencem jogando { $cell } e só precisam das casas sombreadas.
       *[white] As brancas vencem jogando { $cell } e só precisam das casas sombreadas.
    }
study-kinds-bridge = ponte
study-kinds-edge_template = padrão de borda
study-kinds-connection = ligação
study-edgeNames-top = o topo
study-edgeNames-bottom = a base
study-edgeNames-left = a esquerda
study-edgeNames-right = a direita
study-link =
    { $color ->
        [black] Pretas: { $kind } entre { $from } e { $to }, que precisa de { $cells }.
       *[white] Brancas: { $kind } entre { $from } e { $to }, que precisa de { $cells }.
    }
study-empty = Jogue no tabuleiro, ou cole ou arraste uma partida. ← e → percorrem os lances, e ↑ e ↓ mudam de variante.
study-variation = Variante
study-setup = Montagem
study-actions-swap--pieces = troca
study-actions-swap--sides = troca de lados
study-actions-pass = passa
study-actions-resign = desiste
study-actions-forfeit = W.O.
study-promote = Tornar principal
study-remove = Apagar daqui
study-undo = Desfazer
study-board = Tabuleiro
study-pressing = Ao tocar no tabuleiro
study-tools-play = Jogar
study-tools-black = + Preta
study-tools-white = + Branca
study-tools-erase = Apagar
study-changeTurn = Trocar a vez
study-size = Tamanho
study-clear = Limpar
study-badLink = Este link está danificado em “{ $part }”, por isso não foi aberto.

records-import = Importar
records-export = Exportar
records-paste = Cole uma partida
records-formats = SGF, Little Golem, um link deste site, do HexWorld ou do trmph, ou uma lista de lances.
records-open = Abrir
records-chooseFile = Escolher arquivo
records-drop = Solte uma partida para abri-la
records-tooLarge = Um registro pode ter no máximo 1 MB.
records-imported =
    { $stones ->
        [0] Registro aberto, sem lances.
        [one] Registro aberto, com { $stones } lance.
       *[other] Registro aberto, com { $stones } lances.
    }
records-about = Sobre este registro
records-void = Sem resultado
records-whichGame = Partida, entre as { $games } do arquivo
records-downloadSgf = Baixar SGF
records-downloadPng = Baixar imagem
records-studyLink = Link desta posição
records-hexworld = Link do HexWorld
records-moveList = Lista de lances
records-sgfOnly = Links do HexWorld e listas de lances não aceitam pedras pré-colocadas nem lances fora da vez.

puzzles-title = Problemas
puzzles-lead = Encontre os lances que forçam a vitória. Cada problema é escolhido para o seu nível.
puzzles-yourRating = Seu rating de problemas: { $rating }
puzzles-noRating = O primeiro problema já dá um rating a você.
puzzles-difficulty = Dificuldade: { $rating }
puzzles-today = Hoje
puzzles-streak =
    { $days ->
        [1] Sua sequência: { $days } dia. Resolva um dos dois todo dia para mantê-la.
       *[other] Sua sequência: { $days } dias. Resolva um dos dois todo dia para mantê-la.
    }
puzzles-noStreak = Resolva um dos dois para começar uma sequência.
puzzles-easyDaily = Problema fácil do dia
puzzles-own = Vitórias que escaparam
puzzles-fromYourGame = Da sua partida
puzzles-missedWin = Da sua partida, no lance { $move }
puzzles-comingBack =
    { $puzzles ->
        [1] { $puzzles } problema volta outro dia.
       *[other] { $puzzles } problemas voltam outro dia.
    }
puzzles-toReview = Ver a análise
puzzles-byTheme = Pratique um tema
puzzles-themes-bridge = Pontes
puzzles-themes-edge = Padrões de borda
puzzles-themes-ladder = Escadas e escapes
puzzles-themes-double_threat = Ameaças duplas
puzzles-themes-block = Bloquear de longe
puzzles-fullSize = Os { $puzzles } problemas no tabuleiro inteiro
puzzles-small = Tabuleiros pequenos, por tema
puzzles-noMoreSmall = Nenhum outro problema deste tema foi encontrado.
puzzles-area = Uma das casas marcadas vence.
puzzles-ratedAtFirst = Uma dica ou um erro baixa seu rating de problemas.
puzzles-showCell = Ver a casa
puzzles-grades-0 = Iniciante
puzzles-grades-1 = Fácil
puzzles-grades-2 = Médio
puzzles-grades-3 = Difícil
puzzles-grades-4 = Mestre
puzzles-states-new = Novo
puzzles-states-tried = Tentado
puzzles-states-solved = Resolvido
puzzles-states-perfect = Resolvido de primeira
puzzles-progress = { $solved } de { $all } resolvidos
puzzles-daily = Problema do dia
puzzles-solveIt = Resolver
puzzles-start = Começar
puzzles-goOn = Continuar
puzzles-all = Ver todos
puzzles-notFound = Problema não encontrado
puzzles-toWin =
    { $color ->
        [black] Pretas jogam e vencem
       *[white] Brancas jogam e vencem
    }
puzzles-keepGoing = Certo. Continue
puzzles-hint = { $cell } vence.
puzzles-wrong = { $cell } não vence
puzzles-refuted =
    { $color ->
        [black] As pretas respondem { $cell } e vencem.
       *[white] As brancas respondem { $cell } e vencem.
    }
puzzles-retry = De novo
puzzles-solved = Resolvido
puzzles-why = Suas ligações chegam às duas bordas, e nenhuma pode ser cortada.
puzzles-next = Próximo
puzzles-skip = Pular
puzzles-study = Abrir no tabuleiro de estudo
