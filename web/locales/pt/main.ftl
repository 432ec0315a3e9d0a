### Machine-translated, and not yet read by a native speaker.

colors-black = Pretas
colors-white = Brancas
edges-black = topo e base
edges-white = esquerda e direita
edgesByColor-black = as bordas pretas
edgesByColor-white = as bordas brancas

shell-site = Site
shell-skip = Ir para o conteúdo
shell-menu = Menu
shell-close = Fechar
shell-nav-play = Jogar
shell-nav-correspondence = Correspondência
shell-nav-local = Em um aparelho
shell-nav-community = Comunidade
shell-nav-tournaments = Torneios
shell-nav-learn = Aprender
shell-nav-puzzles = Problemas
shell-nav-study = Estudo
shell-nav-studies = Meus estudos
shell-nav-games = Arquivo
shell-nav-watch = Assistir
shell-nav-friends = Amigos
shell-nav-leaderboard = Ranking
shell-nav-rules = Regras
shell-nav-about = Sobre
shell-connection-connecting = Conectando…
shell-connection-open = Conectado
shell-connection-reconnecting = Reconectando…
shell-connection-cookies_blocked = Permita cookies para jogar
shell-seeking = Buscando oponente
shell-stopSeeking = Parar busca
shell-yourGame = Sua partida
shell-resume = Retomar
shell-inbox = Avisos
shell-unread = Não lido
shell-loading = Carregando…
shell-unreachable = Sem conexão com o site no momento.
shell-notSent = Sem conexão com o site, então nada foi enviado.
shell-seekLost = Recarregar ou sair da página encerrou sua busca por partida.
shell-signInToResume = Entre para retomar
shell-databaseAway = O site está sem acesso ao banco de dados. As partidas estão pausadas e nada se perde.
shell-trouble = A página não carregou
shell-stillTrying = Ela aparece aqui assim que o site responder.
shell-tryAgain = Tentar de novo
shell-notFound = Página não encontrada
shell-nothingHere = Não há nada neste endereço.
shell-playAGame = Jogar uma partida
shell-copy = Copiar
shell-copied = Copiado
shell-cancel = Cancelar

settings-title = Ajustes
settings-sound = Som

board-withStones =
    { $stones ->
        [0] Tabuleiro sem pedras
        [one] Tabuleiro com { $stones } pedra
       *[other] Tabuleiro com { $stones } pedras
    }
board-diagram =
    Tabuleiro de tamanho { $size }. Pretas: { $black ->
        [null] nenhuma
       *[other] { $black }
    }. Brancas: { $white ->
        [null] nenhuma
       *[other] { $white }
    }.
board-keys = Para jogar pelo teclado, digite uma casa, como f6, ou use as setas, e aperte Enter. Esc sai do tabuleiro.
board-empty = vazia
board-last = último lance
board-premove = pré-lance
board-winning = cadeia vencedora
board-marked = marcada
board-noSuchCell = A casa { $name } não existe.
board-taken = Já há uma pedra em { $cell }.
board-tapAgain = Toque em { $cell } de novo para jogar.
board-played =
    { $color ->
        [null] Você jogou { $cell }.
        [black] As pretas jogaram { $cell }.
       *[white] As brancas jogaram { $cell }.
    }

game-against = { $black } contra { $white }
game-notFound = Partida não encontrada
game-ranked = Ranqueada
game-casual = Amistosa
game-tournament = Torneio
game-bot = Bot
game-matchMe = No meu nível
game-live = Em jogo
game-noClock = Sem relógio
game-moveCount =
    { $moves ->
        [0] 0 lances
        [one] { $moves } lance
       *[other] { $moves } lances
    }
game-watching = { $people } assistindo
game-you = Você
game-away = Ausente
game-deletedPlayer = Conta excluída
game-copyLink = Copiar link
game-linkCopied = Link copiado.
game-linkCopiedLocal = Link copiado. Ele só funciona neste computador.
game-linkIs = O link é { $url }
game-lowTime =
    { $seconds ->
        [0] Pouco tempo: restam 0 segundos.
        [one] Pouco tempo: resta { $seconds } segundo.
       *[other] Pouco tempo: restam { $seconds } segundos.
    }
game-takenBack =
    { $stones ->
        [0] Lance desfeito. O tabuleiro está vazio.
        [one] Lance desfeito. Há { $stones } pedra no tabuleiro.
       *[other] Lance desfeito. Há { $stones } pedras no tabuleiro.
    }
game-private = Privada
game-wins =
    { $wins ->
        [0] Nenhuma vitória nesta série
        [one] { $wins } vitória nesta série
       *[other] { $wins } vitórias nesta série
    }
game-takebackOff = O lance não será desfeito.
game-timeGiven = Seu oponente lhe deu { $span }.
game-rematchOff = Não haverá revanche.
game-botKept = Seu oponente chegou. A partida com o computador fica guardada.
game-botWaits = Seu oponente chegou. A partida com o computador fica guardada, com o relógio parado.

clock-brief =
    { $added ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $added } s
    }
clock-full =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    } para cada{ $added ->
        [0] { "" }
        [one] , mais { $added } segundo por lance
       *[other] , mais { $added } segundos por lance
    }
clock-added = +{ $seconds } s por lance
clock-perMove = { $time } por lance

status-yourTurn = Sua vez
status-toMove =
    { $color ->
        [black] Pretas jogam
       *[white] Brancas jogam
    }
status-thinking = { $name } está pensando…
status-sending = Enviando…
status-join = Ligue { $edges }.
status-hint = O motor jogaria { $cell }.
status-premove = Pré-lance: { $cell }. Toque nele para cancelar.
status-browsing = Você está vendo um lance anterior.
status-spectating = Você está assistindo.
status-willBeSent = Seu lance será enviado.
status-noTimeLost = Se o site cair, você não perde tempo.
status-signInToPlay = Entre para continuar a partida.
status-paused = Em pausa
status-databaseAway = O site não salva lances agora. Ninguém perde tempo.
status-clockWaits =
    { $color ->
        [black] O site caiu. O relógio espera 1 min pelas pretas.
       *[white] O site caiu. O relógio espera 1 min pelas brancas.
    }
status-otherGame =
    { $timed ->
        [true] O relógio
       *[false] Esta partida
    } espera o fim da { $own ->
        [true] sua outra partida
       *[false] outra partida do jogador
    }.
status-firstMove =
    { $stake ->
        [null] { $seconds } s para o 1º lance, ou a partida é cancelada.
       *[other] { $seconds } s para o 1º lance. { $stake }
    }
status-forfeitIn = { $span } para o 1º lance, ou é derrota por W.O.
status-stake =
    { $shortWinsPay ->
        [true] Vitória { $win }, derrota { $loss }.
       *[false] Vitória { $win } (0 antes de 25 lances), derrota { $loss }.
    }
status-capped =
    { $win ->
        [true] Vencer dá 0: limite semanal de rating entre vocês.
       *[false] Perder custa 0: limite semanal de rating entre vocês.
    }
status-left = Seu oponente saiu.
status-claimIn = Seu oponente saiu. Peça a vitória em { $seconds } s.
status-notArrived = Oponente ausente. O relógio está parado.
status-awayUntimed = Oponente ausente: perde após um dia sem jogar.
status-takeback = Desfazer?
status-wantsTakeback = Seu oponente pede para desfazer o lance.
status-takebackAsked = Você pediu para desfazer.
status-wantsRematch = Seu oponente quer revanche.
status-rematchOffered = Revanche oferecida.
status-offerWaits = Revanche oferecida. Vale 7 dias, mesmo se você sair.
status-offeredToNobody = Revanche oferecida. Seu oponente saiu.

result-won =
    { $winner ->
        [null] Você venceu
        [black] Pretas vencem
       *[white] Brancas vencem
    }
result-lost = Você perdeu
result-aborted = Partida cancelada
result-notPlayed = Partida anulada
result-seeTournament = O resultado está no torneio.
result-tooShort = Terminou antes de ambos jogarem.
result-connection =
    { $winner ->
        [null] Você ligou
        [black] As pretas ligaram
       *[white] As brancas ligaram
    } { $color ->
        [black] topo e base
       *[white] esquerda e direita
    }.
result-resignation =
    { $loser ->
        [null] Você desistiu.
        [black] As pretas desistiram.
       *[white] As brancas desistiram.
    }
result-timeout =
    { $loser ->
        [null] Seu tempo acabou.
        [black] O tempo das pretas acabou.
       *[white] O tempo das brancas acabou.
    }
result-abandonment =
    { $loser ->
        [null] Você saiu da partida.
        [black] As pretas saíram da partida.
       *[white] As brancas saíram da partida.
    }

actions-bridges = Pontes
actions-undo = Desfazer
actions-hint = Dica
actions-takeback = Desfazer
actions-giveTime = Dar tempo ao oponente
actions-gift =
    { $day ->
        [true] +1 dia
       *[false] +15 s
    }
actions-next = Próxima
actions-abort = Cancelar
actions-resign = Desistir
actions-reallyResign = Sim, desistir
actions-playOn = Seguir
actions-claim = Pedir vitória
actions-rematch = Revanche
actions-casualRematch = Outra, amistosa
actions-withdraw = Retirar oferta
actions-accept = Aceitar
actions-decline = Recusar
actions-seeRematch = Ver revanche
actions-tryLevel = Tentar nível { $level }
actions-newGame = Nova partida
actions-review = Análise
actions-export = Exportar

moves-title = Lances
moves-none = Nenhum lance ainda
moves-first = Início
moves-previous = Lance anterior
moves-next = Próximo lance
moves-last = Último lance
moves-play = Rever
moves-pause = Pausar

chat-title = Chat
chat-spectators = Chat do público
chat-spectator = público
chat-unread = , não lido
chat-write = Escreva uma mensagem
chat-mute = Silenciar
chat-unmute = Reativar
chat-muted = Você silenciou o chat.
chat-presets-0 = Olá!
chat-presets-1 = Boa sorte!
chat-presets-2 = Belo lance!
chat-presets-3 = Boa partida!
chat-presets-4 = Valeu!
chat-presets-5 = Tchau!

report-title = Denunciar { $name }

friends-challenged = Desafio
friends-rankedChallenge = Desafio ranqueado
friends-challengesYou = desafia você

correspondence-daysAMove =
    { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }
correspondence-span =
    { $days ->
        [0] { $hours }h { $minutes }min
       *[other] { $hours ->
            [0] { $days }d
           *[other] { $days }d { $hours }h
        }
    }
correspondence-nextGame = Próxima partida
correspondence-turns = Sua vez · { $games }
correspondence-turnAgainst = É sua vez contra { $name }.
correspondence-firstMove =
    { $stake ->
        [null] { $span } para o 1º lance, ou a partida é cancelada.
       *[other] { $span } para o 1º lance. { $stake }
    }
correspondence-rating = Rating por correspondência
correspondence-stake = Rating por correspondência. { $stake }
correspondence-holiday =
    { $color ->
        [null] Você está de férias: seu relógio espera.
        [black] As pretas estão de férias: o relógio espera.
       *[white] As brancas estão de férias: o relógio espera.
    }
correspondence-pushRefused = Antes, permita as notificações deste site no navegador.
correspondence-pushFailed = Seu navegador não conseguiu acessar o serviço de notificações.

local-title = Dois jogadores, um aparelho
local-note = Um aparelho · salva neste navegador
local-startOver = Sim, recomeçar

home-title = Jogue online
home-headline = Ligue suas duas bordas.
home-welcome = Que bom ver você.
home-lead = Hex é um jogo de tabuleiro com uma só regra e sem empates.
home-counts =
    { $matching ->
        [0] { $online } online
       *[other] { $online } online · { $matching } buscando partida
    }
home-eventOpen = Inscrições abertas
home-eventRunning = Em andamento
home-featured = Partida em destaque
home-quickMatch = Partida rápida
home-waiting = { $people } na fila
home-clocksExplained = Ou jogue com dias por lance, por [correspondência](/correspondence).
home-kind = Tipo de partida
home-rankedMeans =
    { $slow ->
        [true] Muda os dois ratings por correspondência. O site define as cores.
       *[false] Muda os dois ratings. O site define as cores.
    }
home-botMeanwhile = Esperar jogando com um bot
home-playBot = Contra o computador
home-play = Jogar
home-level = Nível
home-botLevel = Nível do computador
home-matchMeMeans = Adapta-se aos seus resultados para equilibrar as partidas.
home-eitherColor = qualquer cor
home-playFriend = Contra um amigo
home-friendNote = Envie um link ou [jogue neste aparelho](/local).
home-fromPosition = A partir de uma posição
home-getLink = Criar link
home-youPlay = Você joga de
home-random = Sorteio
home-clock = Relógio
home-none = Nenhum
home-custom = Outro
home-minutes = Minutos para cada
home-increment = Segundos extras por lance
home-privateMeans = A partida fica fora de listas públicas e perfis
home-yourGames = Suas partidas
home-openInvite = Convite aberto

entry-signUp = Criar conta
entry-signIn = Entrar
entry-signedOut = Sua sessão foi encerrada

levels-1-name = Pedrinha
levels-1-description = Acabou de aprender as regras e não vê quase nenhuma ameaça.
levels-2-name = Broto
levels-2-description = Forma uma cadeia, mas deixa brechas que você pode cortar.
levels-3-name = Escoteiro
levels-3-description = Bloqueia o que percebe e deixa passar o resto.
levels-4-name = Pedreiro
levels-4-description = Faz formas sólidas, mas erra bastante.
levels-5-name = Guardião
levels-5-description = Joga com um plano, mas ainda dá chances.
levels-6-name = Capitão
levels-6-description = Vê o tabuleiro todo e pune os descuidos.
levels-7-name = Arquiteto
levels-7-description = Calcula longe e raramente dá outra chance.
levels-8-name = Oráculo
levels-8-description = O motor com força total.

exampleGame-aims = As pretas vão do topo à base; as brancas, da esquerda à direita.
exampleGame-won = As pretas ligaram o topo à base e venceram.
