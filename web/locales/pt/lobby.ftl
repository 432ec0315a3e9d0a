### Machine-translated, and not yet read by a native speaker.

invite-notFound = Convite não encontrado
invite-cancelled = Convite cancelado
invite-leadsNowhere = Este link não leva mais a uma partida.
invite-expired = Convite expirado
invite-nobodyCame = Ninguém aceitou a tempo.
invite-title = Convide um amigo
invite-waiting = Esperando seu oponente
invite-lasts = Você pode fechar esta página. O link vale por { $span }, e o relógio não corre até você voltar.
invite-cancel = Cancelar convite
invite-invited = Você tem um convite
invite-invitesYou = convida você para jogar Hex
invite-accept = Aceitar e jogar
invite-newToHex = Não precisa de conta. Não conhece Hex? [Aprenda em cinco minutos](/learn).
invite-youPlay =
    { $color ->
        [black] Você joga de pretas e liga topo e base
       *[white] Você joga de brancas e liga esquerda e direita
    }
invite-ranked =
    { $slow ->
        [true] Ranqueada: muda os dois ratings por correspondência
       *[false] Ranqueada: muda os dois ratings
    }
invite-colorsGiven = O site define as cores
invite-needsAccount = Você precisa de uma conta para esta partida. Não conhece Hex? [Aprenda em cinco minutos](/learn).
invite-coinToss = Cores por sorteio
invite-link = Link do convite
invite-share = Compartilhar
invite-shareTitle = Jogue Hex comigo
invite-copyByHand = O navegador não copiou o link. Selecione e copie manualmente.
invite-loopback = Este link só funciona neste computador. Para outros entrarem, inicie o site com `--listen 0.0.0.0:{ $port }` e abra o endereço de rede que ele mostrar.
invite-qr = QR code do link

friends-search = Buscar jogador por nome
friends-notFound = Nenhum nome de conta começa assim.
friends-following =
    { $online ->
        [0] Seguindo
       *[other] Seguindo · { $online } online
    }
friends-nobody = Você ainda não segue ninguém. Busque alguém acima ou no [ranking](/leaderboard).
friends-signUp = [Crie uma conta](/register) para seguir e desafiar jogadores.
friends-bots = Bots online
friends-blocked = Bloqueados
friends-blockMeans = Não podem desafiar você, falar com você nem cair contra você. Na busca de partidas ranqueadas, só valem seus três últimos bloqueios.
friends-online = Online
friends-offline = Offline
friends-playing = Jogando
friends-follow = Seguir
friends-unfollow = Não seguir
friends-block = Bloquear
friends-unblock = Desbloquear
friends-challenge = Desafiar
friends-challengeWhom = Desafiar { $name }
friends-send = Enviar
friends-challengeSent = Você desafiou { $name }
friends-awaitingAnswer = Aguardando resposta
friends-expiresIn = Expira em { $span }.
friends-declined = Desafio recusado

watch-title = Partidas em andamento
watch-empty = Ninguém está jogando agora. As partidas aparecem aqui ao começar.
watch-start = Começar uma
watch-finished = Recém-encerradas

report-reason = Motivo
report-reasons-abuse = Insultos ou spam
report-reasons-cheating = Trapaça
report-reasons-name = Nome ofensivo
report-reasons-other = Outra coisa
report-comment = O que aconteceu (opcional)
report-send = Enviar denúncia
report-alsoBlock = Bloquear também
report-sent = Agradecemos. Um moderador vai verificar.

correspondence-title = Correspondência
correspondence-lead = Partidas com dias por lance, quantas você quiser. Dá para ficar offline entre os lances. Para jogar com alguém que você conhece, escolha dias no relógio de um [convite](/) ou [desafio](/friends).
correspondence-find = Buscar oponente
correspondence-seekWaits = O tempo é por lance. Continuamos buscando por uma semana, mesmo na sua ausência.
correspondence-ownRating = Estas partidas ranqueadas têm rating próprio, separado do das partidas ao vivo.
correspondence-reminders = Avisar quando for minha vez
correspondence-push = Por notificação neste aparelho
correspondence-mail = Por e-mail
correspondence-noPush = Este navegador não tem notificações aqui. Elas exigem HTTPS e, no iPhone, o site na tela de início.
correspondence-noMail = Para receber e-mails, confirme um endereço na sua [conta](/account).

holiday-title = Férias
holiday-means = Seu relógio para em todas as partidas por correspondência enquanto você está fora. Você ainda pode jogar.
holiday-left =
    { $days ->
        [0] Não resta nenhum dia este ano
        [one] Resta { $days } dia este ano
       *[other] Restam { $days } dias este ano
    }
holiday-length = Duração
holiday-start = Tirar férias
holiday-until = Você está de férias até { $date }.
holiday-end = Encerrar férias
holiday-givenBack = Os dias inteiros não usados são devolvidos.
holiday-signUp = [Crie uma conta](/register) para ter 15 dias de férias por ano e jogar partidas ranqueadas.

today-title = Hoje para você
today-lesson = Próxima lição
today-puzzle = Problema do dia
today-puzzleSolved = Problema do dia: resolvido
today-streak =
    { $days ->
        [1] Sequência de { $days } dia
       *[other] Sequência de { $days } dias
    }
today-own = Problemas das suas partidas
today-due = { $puzzles } para tentar

here-title = Quem está aqui
here-nobody = Ninguém mais com conta está aqui agora.
here-free = Livre
here-showAll = Ver todos os { $players }
here-chat = Chat geral
here-noChat = Nenhuma mensagem ainda. Diga olá!
