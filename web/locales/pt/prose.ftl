### Machine-translated, and not yet read by a native speaker.

rules-title = As regras do Hex
rules-lead = Cada um coloca uma pedra por vez. Vence quem ligar primeiro suas duas bordas. Nunca jogou? Leia o [guia para iniciantes](#guide) ou [aprenda jogando](/learn).
rules-sections-0-title = O tabuleiro
rules-sections-0-text = O tabuleiro é um losango de 11×11 casas hexagonais e começa vazio. As bordas do topo e da base são das pretas; as da esquerda e da direita, das brancas. Cada casa de canto pertence às duas bordas que se encontram nela. O nome de uma casa é sua coluna e sua linha, de a1, no alto à esquerda, até k11.
rules-sections-1-title = Como jogar
rules-sections-1-text = As pretas começam. Na sua vez, coloque uma pedra em qualquer casa vazia; não é permitido passar. Depois de colocada, a pedra nunca se move nem é capturada.
rules-sections-2-title = Como vencer e por que não há empates
rules-sections-2-text = Você vence assim que uma cadeia de pedras suas, cada uma tocando a seguinte, liga suas duas bordas. Hexágonos sempre se tocam por um lado, nunca só por um canto, então duas cadeias não podem se cruzar, e todo muro que barra um jogador é uma cadeia vencedora para o outro. Por isso, um tabuleiro cheio tem sempre um único vencedor.
rules-rulingsTitle = Normas deste site
rules-rulings-0 = **Sem troca.** Em torneios e outros sites, o segundo jogador às vezes pode ficar com o primeiro lance. Aqui não. A partida rápida alterna sua cor quando possível, e a revanche inverte as cores.
rules-rulings-1 = **Não há empates,** nem como propor um. Você também perde se desistir ou se o seu tempo acabar.
rules-rulings-2 = **Os relógios** começam depois que ambos jogam. 5 min + 5 s significa cinco minutos para cada um e mais cinco segundos a cada lance.
rules-rulings-3 = **Cancelar.** Até ambos jogarem, qualquer um pode cancelar a partida. Cada um tem 30 segundos para o primeiro lance; após um convite, eles só contam quando os dois estão no tabuleiro. Uma partida cancelada não tem resultado nem muda o rating. Quem cancela ou deixa repetidamente as partidas encontradas pelo site fica um tempo sem poder buscar oponente.
rules-rulings-4 = **Sair.** Seu relógio corre enquanto você está fora e, após 60 segundos, seu oponente pode pedir a vitória. Sem relógio, quem se ausenta perde após um dia sem jogar, ou uma semana contra o computador.
rules-rulings-5 = **Por correspondência** são 1, 3 ou 7 dias para cada lance. Ficar offline não custa nada; só esse prazo conta. Cada conta tem 15 dias de férias por ano e um rating separado para essas partidas.
rules-rulings-6 = **Cortesias.** Em uma partida amistosa, você pode pedir para desfazer um lance e dar tempo ao oponente.
rules-rulings-7 = **Partidas ranqueadas** exigem uma conta. O rating começa em 1500 e leva um ponto de interrogação nas primeiras 20 partidas. Começar é uma vantagem, então vencer de brancas vale mais que vencer de pretas.
rules-rulings-8 = **Quedas.** Se o site cair, a partida é pausada e ninguém perde tempo.
rules-rulings-9 = **O servidor tem a palavra final** sobre os lances e o tempo.

guide-title = Guia para iniciantes
guide-edges-title = Encontre suas bordas
guide-edges-text = A moldura mostra de quem é cada borda. De pretas, você quer uma cadeia contínua de pedras entre as duas bordas pretas; de brancas, entre as duas brancas. Estes tabuleiros são menores que o de verdade, mas funcionam do mesmo jeito.
guide-edges-black = As pretas ligam topo e base.
guide-edges-white = As brancas ligam esquerda e direita.
guide-touching-title = Veja como as pedras se ligam
guide-touching-text = Uma casa tem seis vizinhas. Duas pedras da mesma cor estão ligadas quando suas casas têm um lado em comum, e uma cadeia pode fazer quantas curvas quiser.
guide-touching-six = As seis vizinhas de c3.
guide-touching-apart = Perto, mas sem ligação: b2 e c3 não têm lado em comum.
guide-gap-title = Feche a brecha
guide-gap-text = Aqui as pretas têm duas cadeias, uma saindo de cada borda, com uma só casa vazia entre elas. Os dois jogadores querem essa casa.
guide-gap-open = Tudo depende de c3.
guide-gap-taken = Se as pretas a ocupam, as cadeias viram uma só e elas vencem.
guide-gap-lost = Se as brancas a ocupam, as pretas têm de contornar por A ou B. Cada caminho exige duas pedras, e as brancas jogam entre uma e outra.
guide-play-title = Jogue sua primeira partida
guide-play-text = Neste site o tabuleiro é 11×11 e as pretas sempre começam. As cores nunca são trocadas após o primeiro lance, e não há empates. Comece perto do centro e, ao bloquear, deixe espaço: uma pedra colada em uma cadeia é fácil de contornar.
guide-play-button = Jogar com o bot mais fácil

about-title = Sobre o Hex
about-lead = Hex é um jogo de conexão do século XX. Aprende-se em um minuto, e ele nunca termina empatado.
about-sections-0-title = Inventado duas vezes
about-sections-0-text = O matemático dinamarquês Piet Hein e o matemático americano John Nash criaram o jogo separadamente, sem que um soubesse do trabalho do outro.
about-sections-1-title = Uma luta silenciosa
about-sections-1-text = Nenhuma pedra é capturada, mas nenhum lance é pacífico. O único jeito de parar o oponente de vez é completar a sua cadeia, então cada pedra é caminho e bloqueio ao mesmo tempo. Começar é uma vantagem real: as pretas tentam mantê-la, e as brancas, tomá-la.
about-sections-2-title = Este site
about-sections-2-text = Qualquer pessoa pode jogar aqui na hora, sem conta. Cada lance é salvo antes de os jogadores o verem, então a partida resiste a uma página recarregada, a uma queda de sinal e até a um reinício do site. O software é livre, sob as licenças MIT e Apache 2.0, e um clube pode hospedar sua própria cópia.
about-sections-3-title = Sua privacidade
about-sections-3-text = Os cookies lembram quem você é, e nada mais. Nada é carregado de outros sites. Qualquer pessoa pode assistir a uma partida e revê-la, mesmo uma privada, se tiver o link.
about-sections-4-title = Para saber mais
about-sections-4-text = Para uma referência geral sobre o jogo e sua história, visite a [Biblioteca da ETH](https://library.ethz.ch/).

learn-title = Aprenda Hex
learn-lessons = Lições
learn-step = Lição { $step } de { $steps }
learn-done = feita
learn-youAre =
    { $color ->
        [black] Você joga de pretas. Ligue topo e base.
       *[white] Você joga de brancas. Ligue esquerda e direita.
    }
learn-hint = Tente { $cell }.
learn-keepGoing = Boa. Continue.
learn-found = Você achou { $found } de 6.
learn-notNeighbour = { $cell } não tem lado em comum com a pedra.
learn-solved = Muito bem!
learn-slipped = { $cell } deixa a vitória escapar
learn-refuted =
    { $color ->
        [black] Agora as pretas conseguem passar. Continue para ver como, ou desfaça o lance.
       *[white] Agora as brancas conseguem passar. Continue para ver como, ou desfaça o lance.
    }
learn-beaten =
    { $color ->
        [black] As pretas ligaram topo e base. Desfaça o lance e tente outro.
       *[white] As brancas ligaram esquerda e direita. Desfaça o lance e tente outro.
    }
learn-noDraw =
    { $color ->
        [black] Mesmo assim, as pretas venceram
       *[white] Mesmo assim, as brancas venceram
    }
learn-takeBack = Desfazer
learn-again = Recomeçar
learn-next = Próxima lição
learn-parts-0 = Parte 1: O básico
learn-parts-1 = Parte 2: Tática
learn-tryAnother = Tente outra casa.
learn-practise = Problemas parecidos
learn-allPuzzles = Todos os problemas
learn-finish-title = Sua primeira partida
learn-finish-text = Você já sabe o bastante para jogar. O tabuleiro de verdade é 11×11, e as pretas sempre começam. Comece perto do centro, avance com pontes e bloqueie de longe. Você pode pedir uma dica ou desfazer um lance quando quiser.
learn-finish-button = Jogar o nível 1
learn-exercises-edges-text = Você joga de pretas, e as duas bordas pretas são suas. Coloque uma pedra por vez e forme uma cadeia contínua do topo à base. As brancas vão tentar atrapalhar.
learn-exercises-edges-moral = O jogo é só isso: vence quem ligar primeiro suas duas bordas.
learn-exercises-neighbours-text = As pedras se ligam quando suas casas têm um lado em comum. Encontre as seis casas que tocam esta pedra.
learn-exercises-neighbours-moral = Uma cadeia pode sair de uma pedra em seis direções e fazer quantas curvas quiser.
learn-exercises-gap-text = Desta vez você joga de brancas, da esquerda à direita. Uma só casa separa suas duas cadeias, e as pretas também a querem.
learn-exercises-gap-moral = Uma casa entre duas cadeias é urgente: quem a ocupa primeiro decide.
learn-exercises-bridge-text = Duas pedras com duas vizinhas vazias em comum formam uma ponte: se as brancas ocupam uma, você ocupa a outra. Encontre a casa que faz ponte com suas duas pedras e depois responda a cada ataque.
learn-exercises-bridge-moral = Uma ponte não pode ser cortada e cruza o tabuleiro duas vezes mais rápido que uma cadeia contínua.
learn-exercises-block-text = Você joga de brancas, e as pretas estão indo para a base. Uma pedra bem na frente de uma cadeia é fácil de contornar. Deixe espaço e bloqueie lá aonde as pretas estão indo.
learn-exercises-block-moral = Mais de trás, dá tempo de responder a um passo para qualquer lado.
learn-exercises-template-text = Uma pedra na terceira linha a partir da borda chega a ela, façam as brancas o que fizerem, se as oito casas marcadas estiverem vazias. As brancas acabaram de jogar em uma delas. Vá pelo outro lado e complete a ligação.
learn-exercises-template-moral = Essa forma é um padrão de borda. Quando tiver um, não mexa nele até ser atacado.
learn-exercises-ladder-text = As brancas fecharam seu caminho para a base. Empurre pela linha 4: cada pedra ameaça chegar à borda, então as brancas têm de acompanhar. Sua pedra em e4 espera no final.
learn-exercises-ladder-moral = Uma escada sozinha não leva a lugar nenhum. Ela vence graças a uma pedra à frente: o escape.
learn-exercises-draw-text = Tente empatar: encha o tabuleiro sem que ninguém ligue suas bordas. As brancas também farão de tudo para não vencer.
learn-exercises-draw-moral = Tente de novo se quiser: é impossível. Um muro que barra um jogador é uma cadeia vencedora para o outro, então um bom bloqueio também é um bom ataque.
learn-exercises-save--bridge-text = Uma pedra na segunda linha tem uma ponte até a borda: as duas casas marcadas. Assim, suas pedras em d2 e c4 chegam às duas bordas. Mas as brancas acabaram de entrar na ponte entre elas.
learn-exercises-save--bridge-moral = Após cada lance do oponente, veja primeiro se ele mexe em alguma das suas pontes.
learn-exercises-fourth--row-text = Mesmo da quarta linha, sua pedra em e4 chega à base se as 19 casas marcadas estiverem vazias. As brancas acabaram de jogar em uma delas. Encontre um lance que mantenha a ligação.
learn-exercises-fourth--row-moral = Vá para o lado com mais espaço e procure um padrão menor que você já conheça.
learn-exercises-escape-text = Nenhuma pedra espera sua escada na linha 4, então empurrá-la até o fim perde. Jogue à frente dela, em uma casa que também ameace se ligar à sua pedra em e2.
learn-exercises-escape-moral = Um escape que cria sua própria ameaça não gasta a vez: as brancas só conseguem parar uma das duas coisas.
learn-exercises-double--threat-text = Você tem duas cadeias na borda de baixo. Encontre o lance que ameaça ligar sua cadeia de cima a qualquer uma delas. As brancas só podem bloquear uma.
learn-exercises-double--threat-moral = Não dá para parar duas ameaças sem casas em comum. A ponte é o menor exemplo.
learn-exercises-far--block-text = Você joga de brancas. As pedras pretas em d4 e f4 estão indo para a base, e nenhum bloqueio colado nelas funciona. Recue e encontre a única casa que segura as duas.
learn-exercises-far--block-moral = Um bom bloqueio mantém distância do atacante e trabalha junto com suas outras pedras.
