### Machine-translated, and not yet read by a native speaker.

search-title = Arquivo
search-player = Jogador
search-kind = Tipo
search-anyKind = Todos
search-kinds-ranked = Ranqueada
search-kinds-casual = Amistosa
search-kinds-bot = Contra um bot
search-kinds-tournament = Torneio
search-kinds-correspondence = Correspondência
search-since = De (UTC)
search-until = Até (UTC)
search-rating = Rating mínimo de ambos
search-moves = Posição, em lances
search-positionMeans = Em qualquer ordem de lances, ou girada meia volta. Contra um bot, só contam as 10 primeiras pedras.
search-toStudy = Abrir no tabuleiro de estudo
search-search = Buscar
search-clear = Limpar
search-games = Partidas encerradas
search-download = Baixar SGF
search-downloadMeans = Até 5.000 partidas encontradas, em um arquivo
search-none = Nenhuma partida encontrada.
search-noneYet = Nada encontrado entre as partidas mais recentes.
search-older = Partidas anteriores

explorer-move = Lance
explorer-games = Partidas
explorer-results = Vitórias: pretas, brancas
explorer-played =
    { $games ->
        [1] { $cell }: { $games } partida; as pretas venceram { $blackWins } e as brancas, { $whiteWins }
       *[other] { $cell }: { $games } partidas; as pretas venceram { $blackWins } e as brancas, { $whiteWins }
    }
explorer-noGames = Nenhuma partida entre pessoas daqui continuou desta posição.
explorer-book = Livro do motor
explorer-bookMeans =
    { $mover ->
        [black] As chances das pretas segundo nosso motor, não resultados de partidas.
       *[white] As chances das brancas segundo nosso motor, não resultados de partidas.
    }
explorer-mapMeans = As chances das pretas após cada primeira pedra segundo nosso motor, em porcentagem e sem troca.
explorer-toGames = Partidas com esta posição
explorer-notHere-size = Neste site se joga em 11×11, então o explorador não conhece outros tamanhos.
explorer-notHere-swap = Neste site se joga sem troca, então o explorador não conhece posições depois de uma.
explorer-notHere-setup = O explorador segue lances alternados desde o tabuleiro vazio, começando pelas pretas. Esta posição tem pedras pré-colocadas, um passe ou um lance fora da vez.
