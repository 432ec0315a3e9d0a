### Machine-translated, and not yet read by a native speaker.

confirm-ask = Jogar { $cell }?
confirm-notSent = Ainda não foi enviado.
confirm-yes = Confirmar

trial-start = Testar
trial-stop = Voltar ao jogo
trial-title = Testando lances
trial-undo = Desfazer
trial-reset = Reiniciar
trial-save = Salvar
trial-saved = Salva
trial-play = Jogar { $cell }
trial-playFirst = Jogar
trial-steps-explore = Nada é enviado, e só você vê isto.
trial-steps-earlier = Esta não é a posição atual. Reinicie para voltar a ela.
trial-steps-playable = É sua vez. Nada é enviado até você jogar.
trial-steps-theirs = Faça o lance do oponente e depois sua resposta.
trial-steps-answer = Agora faça sua resposta.
trial-steps-savable = Salve a linha e o site a jogará por você.
trial-steps-saved = O site jogará estas respostas por você.
trial-steps-tooLong = A linha é longa demais para salvar.
trial-wentOn = A partida seguiu com { $cells }. Reinicie para ver.

lines-title = Lances condicionais
lines-button =
    { $lines ->
        [0] Condicional
       *[other] Condicional · { $lines }
    }
lines-means = Se seu oponente fizer um lance que você previu, sua resposta é jogada na hora. Ninguém mais vê estas linhas.
lines-none = Você não tem nenhum nesta partida.
lines-step = Se { $theirs }, então { $answer }.
lines-add = Nova linha
lines-remove = Remover: { $line }
lines-removeAll = Remover todas
lines-saved =
    { $replaced ->
        [0] Linha salva.
        [one] Linha salva. Ela substitui { $replaced } linha que tinha outra resposta.
       *[other] Linha salva. Ela substitui { $replaced } linhas que tinham outra resposta.
    }
lines-full = Uma partida aceita até { $most } linhas. Remova uma antes.
lines-fired = Seu lance condicional { $answer } respondeu a { $theirs }.
