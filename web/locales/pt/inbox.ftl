### Machine-translated, and not yet read by a native speaker.

empty = Nada ainda. Partidas que terminarem na sua ausência e outras novidades aparecem aqui.
someone = Alguém
won-connection = Você venceu { $name } ligando suas bordas.
won-resignation = Você venceu { $name }, que desistiu.
won-timeout = Você venceu { $name }, que ficou sem tempo.
won-abandonment = Você venceu { $name }, que saiu da partida.
lost-connection = Você perdeu para { $name }, que ligou as bordas.
lost-resignation = Você perdeu para { $name } por desistência.
lost-timeout = Você perdeu para { $name } porque seu tempo acabou.
lost-abandonment = Você perdeu para { $name } porque saiu da partida.
aborted = Sua partida contra { $name } foi cancelada.
ratingRose =
    { $points ->
        [0] { $ending } Seu rating não mudou.
        [one] { $ending } Seu rating subiu { $points } ponto.
       *[other] { $ending } Seu rating subiu { $points } pontos.
    }
ratingFell =
    { $points ->
        [one] { $ending } Seu rating caiu { $points } ponto.
       *[other] { $ending } Seu rating caiu { $points } pontos.
    }
takeback = { $name } pediu para desfazer um lance.
chat = { $name } escreveu para você na partida.
rematch = { $name } ofereceu uma revanche.
declined = { $name } recusou seu desafio.

tournament-missed = Você faltou a uma partida em “{ $name }”. Para jogar de novo, toque em Voltar na página do torneio.
tournament-removed = A organização removeu você de “{ $name }”.
tournament-corrected = A organização definiu o resultado de uma partida sua em “{ $name }”.
tournament-changed = “{ $name }” tem novo horário de início ou novo relógio.
tournament-cancelled = O torneio “{ $name }” foi cancelado.
tournament-finished =
    { $place ->
        [null] “{ $name }” terminou.
       *[other] “{ $name }” terminou. Você ficou em { $place }º lugar.
    }

workSet = Seu professor passou tarefas para você.
fromModerators = Dos moderadores
acknowledge = OK
rulings-mute = Um moderador silenciou você: sem chat até { $until }.
rulings-unmute = Um moderador liberou seu chat: você já pode conversar.
rulings-rename = Um moderador mudou seu nome para { $name }. Use esse nome para entrar.
rulings-ban = Um moderador baniu você. Sua sessão foi encerrada e as partidas em andamento contaram como desistência.
rulings-unban = Um moderador retirou seu banimento.
rulings-refund =
    { $points ->
        [1] Um moderador devolveu { $points } ponto de rating que você perdeu por trapaça alheia.
       *[other] Um moderador devolveu { $points } pontos de rating que você perdeu por trapaça alheia.
    }
rulings-appoint = Agora você faz parte da moderação deste site.
rulings-demote = Você não faz mais parte da moderação deste site.
rulings-other = Um moderador tomou uma decisão sobre você.
because = { $ruling } Motivo: { $reason }
