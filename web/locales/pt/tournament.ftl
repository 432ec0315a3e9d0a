### Machine-translated, and not yet read by a native speaker.

formats-swiss = Suíço
formats-round_robin = Liga
formats-knockout = Mata-mata
formats-arena = Arena
formatHints-swiss = Poucas rodadas, cada uma contra alguém novo com pontuação parecida.
formatHints-round_robin = Todos contra todos: ideal para um grupo pequeno.
formatHints-knockout = Quem vence passa para a próxima rodada, até sobrar um.
formatHints-arena = Por um tempo fixo, você ganha um novo oponente assim que termina.

players =
    { $players ->
        [0] 0 jogadores
        [one] { $players } jogador
       *[other] { $players } jogadores
    }
points =
    { $points ->
        [0] 0 pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
place = { $place }º lugar
placeOf = { $place }º lugar de { $entrants }
round = Rodada { $round }
roundOf = Rodada { $round } de { $rounds }
lastRounds-0 = Final
lastRounds-1 = Semifinais
lastRounds-2 = Quartas de final
allAtOnce = Todas as suas partidas acontecem ao mesmo tempo.
allRounds = Todas as rodadas
opening = Primeira pedra das pretas, por sorteio: { $cell }.
bye = Folga
status = Situação
notFound = Torneio não encontrado
seeAll = Ver todos os torneios
back = Voltar ao torneio
successor = Torneio da próxima semana
podium = Pódio
andMore = e mais { $players }
profile = Perfil
trophies = Troféus
streakMeans = Sua próxima vitória vale o dobro
latestGames = As últimas partidas. Para ver todas as de alguém, toque no nome em Tabela.
marks = 1 vitória · 0 derrota · + vitória por W.O. · − derrota por W.O. · … indefinida. Os pontos incluem as folgas.
noChat = Nenhuma mensagem ainda.

list-organise = Organizar
list-empty = Nenhum torneio previsto. Criar um para o seu clube leva um minuto.
list-running = Em andamento
list-next = Em breve
list-finished = Encerrados
list-weekly = Semanal
list-byLink = Por link

form-title = Organizar um torneio
form-needsAccount = Para organizar é preciso ter conta. Bastam um nome e uma senha.
form-fields-name = Nome
form-fields-format = Formato
form-fields-clock = Relógio
form-fields-ranked = Ranqueado
form-fields-starts_at_ms = Início
form-fields-rounds = Rodadas
form-fields-minutes = Duração
form-fields-double = Ida e volta
form-fields-drawn_opening = Primeira pedra sorteada
form-fields-pause_seconds = Pausa entre rodadas
form-fields-grace_seconds = Tempo para comparecer
form-fields-public = Público
form-fields-guests = Aceita visitantes
form-fields-weekly = Toda semana
form-hints-ranked = As partidas mudam o rating, e é preciso ter conta para jogar.
form-hints-double = Os oponentes jogam duas vezes, uma com cada cor, para ambos terem a vantagem das pretas.
form-hints-drawn_opening = A primeira pedra das pretas é sorteada entre aberturas equilibradas.
form-hints-grace_seconds = Quem não fizer o primeiro lance nesse tempo perde por W.O.
form-hints-public = Aparece na lista e dá troféus. Caso contrário, só se chega a ele pelo link.
form-hints-guests = Não é preciso ter conta para jogar.
form-hints-weekly = Repete toda semana no mesmo horário local.
form-example = Sexta à noite
form-liveClock = Minutos para cada jogador + segundos extras por lance.
form-byDays = O tempo de cada lance. Não é preciso estar online ao mesmo tempo.
form-byHand = Quando eu iniciar
form-atATime = Com hora marcada
form-dateAndTime = Data e hora
form-more = Mais opções
form-automatic = Conforme o número de jogadores
form-pauseInArena = Pausa entre partidas
form-notRanked = Não em torneio ranqueado.
form-needsLiveClock = Não com dias por lance.
form-needsTime = Antes, defina um horário de início.
form-create = Criar torneio
form-badStart = Escolha um início entre agora e daqui a dois anos.
form-outOfRange = “{ $field }” pode ir de { $least } a { $most }.
form-check = Confira “{ $field }” e tente de novo.

phases-by_hand-0 = Inscrições abertas
phases-by_hand-1 = Começa quando a organização der a largada.
phases-scheduled-0 = Começa em
phases-scheduled-1 = { $start }
phases-start_held-0 = Início em espera
phases-start_held-1 = Começa quando a organização estiver pronta.
phases-too_few-0 = Esperando jogadores
phases-too_few-1 = É cancelado se não houver dois inscritos 15 minutos após o horário.
phases-starting-0 = Começando…
phases-starting-1 = { "" }
phases-playing-0 = { $round }
phases-playing-1 = Partidas em andamento.
phases-playing_held-0 = { $round }
phases-playing_held-1 = Partidas em andamento. A próxima rodada está em espera.
phases-pause-0 = { $next } em
phases-pause-1 = { "" }
phases-pause_held-0 = { $next } em espera
phases-pause_held-1 = Começa quando a organização estiver pronta.
phases-arena-0 = Termina em
phases-arena-1 = { "" }
phases-arena_held-0 = Termina em
phases-arena_held-1 = A organização pôs as novas partidas em espera.
phases-last_games-0 = Tempo esgotado
phases-last_games-1 = As partidas em andamento ainda contam.
phases-finished-0 = Encerrado
phases-finished-1 = { $start }
phases-ended_early-0 = Encerrado antes
phases-ended_early-1 = Não foi possível emparceirar outra rodada pelo sistema suíço.
phases-cancelled-0 = Cancelado
phases-cancelled-1 = Foi cancelado e não há classificação.

situations-entered = Inscrição feita. Deixe o site aberto no início e ele leva você à sua partida.
situations-removed = A organização removeu você, e só ela pode permitir sua volta.
situations-absent = Você faltou a uma partida e consta como ausente. Não terá oponente até voltar.
situations-withdrawn = Você se retirou. Ainda pode voltar.
situations-paused = Você está em pausa e não terá oponente até voltar.
situations-play = Você joga de { $color } contra { $opponent }.
situations-wooden_board = Você joga de { $color } contra { $opponent } em um tabuleiro físico. Avise à organização quem venceu.
situations-game_waits = Você joga de { $color } contra { $opponent } assim que nenhum dos dois estiver em outra partida.
situations-next_leg = Sua próxima partida contra { $opponent } começa em instantes. Você joga de { $color }.
situations-late = Inscrição feita. Você joga na próxima rodada.
situations-too_late = A última rodada já foi emparceirada, então não há mais partidas para você.
situations-seeking = Esperando oponente. Deixe o site aberto para receber um.
situations-knocked_out = Você está fora do mata-mata. Valeu por jogar.
situations-bye =
    { $knockout ->
        [true] Você tem folga e passa para a próxima rodada.
       *[false] Você tem folga: não joga nesta rodada e ganha um ponto.
    }
situations-free_round = Você tem folga: não joga nesta rodada.
situations-won = Você venceu { $opponent }.
situations-lost = Você perdeu para { $opponent }.
situations-won_by_forfeit = { $opponent } não jogou, então você venceu por W.O.
situations-lost_by_forfeit = Você perdeu por W.O. para { $opponent }.
situations-nobody_scored = Ninguém pontuou na sua partida contra { $opponent }.
situations-placed = Você ficou em { $place }º lugar de { $entrants }.

alerts-absent = Derrota por W.O.: você consta como ausente
alerts-removed = Removeram você
alerts-wooden_board = Jogue em um tabuleiro físico

entry-join = Participar
entry-signUp = Crie conta e participe
entry-signIn = Entre primeiro
entry-guestName = Você joga como { $name }. Cadastre-se para escolher um nome.
entry-play = Ir à sua partida
entry-playAll = Ir às suas partidas
entry-withdraw = Retirar-se
entry-pause = Fazer pausa
entry-comeBack = Voltar
entry-reallyWithdraw = Sim, me retirar
entry-withdrawUnpaired = Uma partida já iniciada continua. Você não terá mais oponentes, a menos que volte.
entry-withdrawForfeits = Uma partida já iniciada continua. Você perde as outras por W.O., a menos que volte a tempo.
entry-late-swiss = Você ainda pode participar, sem pontos pelas rodadas que não jogou.
entry-late-arena = Você pode entrar e fazer pausa quando quiser.
entry-late-round_robin = As inscrições fecharam no início.
entry-late-knockout = As inscrições fecharam no início.

tabs-title = Jogadores e resultados
tabs-players = Jogadores
tabs-standings = Tabela
tabs-pairings = Rodadas
tabs-crossTable = Quadro
tabs-bracket = Chave

pager-page = Página { $page } de { $pages }
pager-pages-previous = Página anterior
pager-pages-next = Próxima página
pager-rounds-previous = Rodada anterior
pager-rounds-next = Próxima rodada

standings-nobody = Ninguém se inscreveu ainda.
standings-seed = Nº
standings-points = Pontos
standings-buchholz = BH
standings-sonnebornBerger = SB
standings-tieBreaks = O desempate é pelos pontos dos oponentes (BH, Buchholz) e depois pelos dos oponentes vencidos (SB, Sonneborn-Berger).

tags-absent = ausente
tags-withdrawn = retirou-se
tags-paused = em pausa
tags-removed = fora
tags-streak = sequência ×2

statusMeans-absent = Faltou a uma partida e não terá oponente até voltar.
statusMeans-paused = Fez uma pausa e pode voltar.
statusMeans-removed = A organização removeu esta pessoa e só ela pode readmiti-la.

remarks-bye-swiss = Folga, 1 ponto
remarks-bye-round_robin = Folga
remarks-bye-knockout = Folga, avança
remarks-bye-arena = Folga
remarks-forfeit = Por W.O.
remarks-neitherCame = Ninguém compareceu
remarks-woodenBoard = Em tabuleiro físico
remarks-entered = Anotado pela organização
remarks-decider = Desempate
remarks-notPlayed = Não jogada
remarks-nextLeg = Após a partida anterior
remarks-waits = Aguarda alguém em outra partida

organiser-title = Organização
organiser-beforeStart = Para jogar também, inscreva-se como os outros. Toque em um nome para remover alguém.
organiser-whileRunning = Para um resultado ou tabuleiro físico, toque no lápis em Rodadas. Toque em um nome em Tabela para remover ou readmitir alguém.
organiser-toEnter = Resultados a anotar
organiser-edit = Editar
organiser-save = Salvar
organiser-start = Iniciar agora
organiser-startWith =
    { $players ->
        [1] Iniciar com { $players } jogador
       *[other] Iniciar com { $players } jogadores
    }
organiser-staysOpen = As primeiras partidas começam na hora. Quem chegar depois ainda pode participar.
organiser-closes = As primeiras partidas começam na hora, e depois ninguém mais entra.
organiser-notEntered = Você não se inscreveu, então não vai jogar.
organiser-nextRound = Iniciar a rodada já
organiser-hold = Segurar a rodada
organiser-holdStart = Segurar o início
organiser-holdArena = Segurar partidas
organiser-release = Liberar
organiser-addBot = Incluir um bot
organiser-add = Incluir
organiser-botMeans = Um bot pode participar para o número ficar par. Partidas contra ele não mudam o rating.
organiser-cancel = Cancelar torneio
organiser-reallyCancel = Sim, cancelar
organiser-cancelMeans = Ele termina sem classificação, e os jogadores são avisados. Não é possível desfazer.
organiser-endsSeries = Ele deixa de se repetir toda semana.
organiser-remove = Remover
organiser-reallyRemove = Sim, remover
organiser-removeMeans = A pessoa perde qualquer partida em andamento, e só você pode readmiti-la.
organiser-readmit = Readmitir
organiser-readmitMeans = A pessoa volta a ter oponentes. Derrotas por W.O. continuam valendo.

result-title = Resultado
result-of = Resultado de { $black } contra { $white }
result-wins = { $name } vence
result-nobody = Ninguém pontua
result-woodenBoard = Jogar em tabuleiro físico
result-woodenBoardMeans = A rodada espera até você anotar o resultado aqui.
result-callsOff = Isso anula a partida deles no site.
result-rankedGoesOn = Se ambos já jogaram, a partida no site continua e conta para o rating com o próprio resultado.
result-shown = Todos veem a mudança nesta página. Ela não altera o rating.
result-choose = Escolha um resultado antes.
result-save = Salvar

corrections-title = Mudanças da organização
corrections-all = Ver todas
corrections-winFor = vitória de { $name }
corrections-noScore = sem pontos para ninguém
corrections-entered = Anotado: { $result }.
corrections-changed = Alterado de “{ $was }” para “{ $result }”.
corrections-moved =
    { $was ->
        [null] Passou para um tabuleiro físico.
       *[other] Passou para um tabuleiro físico, no lugar de “{ $was }”.
    }

share-invite = Convidar jogadores
share-projector = Abrir modo projetor
share-scanToJoin = Escaneie e participe
share-scanToFollow = Escaneie para ver resultados

about-title = Como funciona
about-organiser = Organizado por
about-scoring-swiss = Vitória ou folga vale 1 ponto.
about-scoring-round_robin = Vitória vale 1 ponto; folga, nada.
about-scoring-knockout = As folgas vão para os primeiros cabeças de chave. Quem cai na mesma rodada divide a colocação.
about-scoring-arena = Vitória vale 2 pontos, ou 4 após duas vitórias seguidas.
about-lasts = Dura { $time }.
about-pause =
    { $arena ->
        [true] A pausa entre partidas é de { $time }.
       *[false] A pausa entre rodadas é de { $time }.
    }
about-decider = Com uma vitória para cada, uma terceira partida decide, e o melhor cabeça de chave joga de pretas.
about-accountsOnly = É preciso ter conta para jogar.
about-byLink = Só se chega a ele pelo link, e as partidas são privadas.
about-whatIf = O que acontece se…
about-cases-0-0 = Eu faltar à minha partida?
about-cases-0-1 = Sem o primeiro lance em { $grace }, você perde por W.O. e consta como ausente. Toque em Voltar para continuar.
about-cases-1-0 = Eu tiver de sair mais cedo?
about-cases-1-1 = Retire-se. Uma partida já iniciada continua, e você pode voltar.
about-cases-2-0 = Eu me inscrever como visitante e entrar na conta depois?
about-cases-2-1 = Sua inscrição vai com você.
about-cases-3-0 = Alguém for banido ou excluir a conta?
about-cases-3-1 = A pessoa desiste e conta como removida.
about-cases-4-0 = A conta de quem organiza deixar de existir?
about-cases-4-1 = Se o torneio não começou, é cancelado. Se já começou, continua.
about-cases-5-0 = Houver menos de dois inscritos?
about-cases-5-1 = O torneio espera 15 minutos após o horário e então é cancelado. Uma arena começa mesmo assim.
about-liveCases-0-0 = Nenhum de nós comparecer?
about-liveCases-0-1 = Ninguém pontua, e ambos constam como ausentes.
about-liveCases-1-0 = Meu celular estiver bloqueado?
about-liveCases-1-1 = Você tem { $grace } para comparecer. Se ativou as notificações, recebe uma.
about-liveCases-2-0 = Eu estiver em outra partida?
about-liveCases-2-1 = Esta começa quando a outra terminar. Após { $grace }, você perde por W.O.
about-liveCases-3-0 = Meu oponente sair no meio?
about-liveCases-3-1 = O relógio dele corre, e você pode pedir a vitória após um minuto.
about-files-ics = Adicionar à agenda
about-files-csv = Tabela (CSV)
about-files-trf = Relatório (TRF)
about-files-sgf = Partidas (SGF)
