### Machine-translated, and not yet read by a native speaker.

reasons-bridge =
    { $mover ->
        [null] A pedra em { $attacker } atacou sua ponte, e { $key } a teria salvado.
       *[other] A pedra em { $attacker } atacou a ponte de { $mover }, e { $key } a teria salvado.
    }
reasons-dead = A casa { $key } estava morta: uma pedra ali não mudaria quem vence.
reasons-ladder =
    { $mover ->
        [null] Com { $key } você empurrou uma escada pela borda
       *[other] O lance { $key } de { $mover } empurrou uma escada pela borda
    }, e agora { $other ->
        [null] você pode forçar a vitória
       *[other] há vitória forçada para { $other }
    }.
reasons-threat =
    { $other ->
        [null] Sua ameaça de vencer só podia ser parada com { $cells }.
       *[other] A ameaça de vitória de { $other } só podia ser parada com { $cells }.
    }
reasons-win =
    { $mover ->
        [null] Com { $key }, você podia forçar a vitória.
       *[other] Com { $key }, havia vitória forçada para { $mover }.
    }
reasons-edge =
    { $mover ->
        [null] Jogar { $key } teria ligado com segurança sua pedra em { $stones } à borda.
       *[other] Jogar { $key } teria ligado com segurança a pedra de { $mover } em { $stones } à borda.
    }
reasons-link =
    { $mover ->
        [null] Jogar { $key } teria ligado com segurança suas pedras em { $stones }.
       *[other] Jogar { $key } teria ligado com segurança as pedras de { $mover } em { $stones }.
    }
reasons-loss =
    { $other ->
        [null] Após { $played }, você pode forçar a vitória, começando por { $key }.
       *[other] Após { $played }, há vitória forçada para { $other }, começando por { $key }.
    }
reasons-their_edge =
    { $other ->
        [null] Após { $played }, você pode jogar { $key } e ligar com segurança a pedra em { $stones } à borda.
       *[other] Após { $played }, a resposta { $key } de { $other } ligaria com segurança a pedra em { $stones } à borda.
    }
reasons-their_link =
    { $other ->
        [null] Após { $played }, você pode jogar { $key } e ligar com segurança as pedras em { $stones }.
       *[other] Após { $played }, a resposta { $key } de { $other } ligaria com segurança as pedras em { $stones }.
    }

judgement = O motor prefere { $better }. É só a avaliação dele: não há um motivo simples para mostrar.
ask = Consegue achar o lance melhor?
youPlayed = Você jogou { $cell }. Escolha outra casa.
missed = O motor não escolheu { $cell }. Tente outra casa.
showMe = Mostrar
found = Isso, { $cell }!
cost =
    { $mover ->
        [null] Com { $cell }, suas chances de vitória caíram de { $from }% para { $to }%.
       *[other] Com { $cell }, as chances de vitória de { $mover } caíram de { $from }% para { $to }%.
    }
chances =
    { $who ->
        [null] Aqui suas chances de vitória são de { $percent }%.
       *[other] Aqui as chances de vitória de { $who } são de { $percent }%.
    }
best =
    { $who ->
        [null] O lance do motor para você é { $cell }.
       *[other] O lance do motor para { $who } é { $cell }.
    }
legend-played = Jogado: { $cell }
legend-better = Melhor: { $cell }
legend-reply = A resposta: { $cell }
legend-needed = Espaço de que a ligação precisa
neverAhead =
    { $who ->
        [null] Você nunca teve vantagem nesta partida.
       *[other] Nesta partida nunca houve vantagem para { $who }.
    }
slipped =
    { $who ->
        [null] Nenhum lance sozinho perdeu a partida: sua vantagem sumiu aos poucos.
       *[other] Nenhum lance sozinho perdeu a partida: a vantagem de { $who } sumiu aos poucos.
    }
notBehind =
    { $who ->
        [null] Você não estava pior quando a partida terminou.
       *[other] A posição de { $who } não era pior quando a partida terminou.
    }
chartKey = A área escura mostra as chances de vitória das pretas; a clara, as das brancas.
nextMistake = Próximo erro
puzzles = Problemas desta partida
puzzlesMean = Você tinha uma vitória forçada nesta partida. Consegue levá-la até o fim?
puzzle = Vença a partir do lance { $move }
