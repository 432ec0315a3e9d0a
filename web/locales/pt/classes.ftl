### Machine-translated, and not yet read by a native speaker.

lead = Informe uma lista de nomes, e cada criança ganha uma conta e um cartão de acesso. Não é preciso e-mail, só você vê os nomes reais e estranhos não conseguem falar com elas.
newClass = Nova turma
className = Nome da turma
create = Criar a turma
size =
    { $pupils ->
        [0] Nenhum aluno
        [one] { $pupils } aluno
       *[other] { $pupils } alunos
    }
online = { $pupils } online
goTo = Abrir
results = Resultados

add-title = Adicionar alunos
add-names = Nomes
add-hint = Um por linha, ou cole de uma planilha. Só você vai vê-los.
add-action = Criar as contas
add-choose = Escolher arquivo
add-orDrop = Ou arraste para cá um arquivo CSV ou de texto.
add-working = Criando as contas…
add-causes-workbook = Esse arquivo está em formato de planilha. Salve como CSV, ou copie os nomes e cole aqui.
add-causes-not_text = Esse arquivo não é uma lista de nomes. Use um arquivo CSV ou de texto.
add-causes-columns = Não está claro qual coluna tem os nomes. Escreva “Nome” no topo dela ou cole só essa coluna.
add-causes-long_name = Um nome tem mais de 80 caracteres. Cada nome está em uma linha?
add-causes-empty = Não há nomes nessa lista.

cards-title =
    { $cards ->
        [1] { $cards } cartão de acesso
       *[other] { $cards } cartões de acesso
    }
cards-nobodyNew = Ninguém novo
cards-shownOnce = Imprima agora, porque as senhas não aparecem de novo. Se um cartão se perder, você pode criar outro.
cards-skipped = Ignorados porque já estão na turma: { $names }. Se duas crianças têm o mesmo nome, acrescente uma inicial.
cards-print = Imprimir
cards-done = Pronto
cards-scanOrOpen = Escaneie o código ou acesse

play-title = Jogar
play-pair = Formar duplas
play-pairMeans = Começa uma partida para todos que estão online e livres. Quem sobrar joga com o bot mais fácil.
play-nobodyFree = Ninguém está online e livre agora.
play-watch = Ver os tabuleiros
play-tournament = Criar torneio

boards-title = Todos os tabuleiros
boards-empty = Ninguém está jogando agora. As partidas aparecem aqui ao começar.
boards-free = Online e livres: { $names }
boards-more =
    { $games ->
        [one] Não há espaço para mais { $games } partida.
       *[other] Não há espaço para mais { $games } partidas.
    }

progress-title = Alunos
progress-table = Progresso
progress-hint = Toque em um nome para ver tarefas e partidas, ou criar nova senha.
progress-pupil = Aluno
progress-columns-work = Tarefas
progress-columns-games = Partidas
progress-columns-wins = Vitórias
progress-columns-lessons = Lições
progress-columns-puzzles = Problemas
progress-columns-bots = Com bots
progress-columns-level = Melhor bot vencido
progress-csv = Baixar CSV

pupil-account = Joga como
pupil-latestGames = Últimas partidas
pupil-allGames = Todas as partidas
pupil-realName = Nome real
pupil-correct = Corrigir o nome
pupil-reset-action = Nova senha e cartão
pupil-reset-means = A sessão é encerrada e o cartão antigo para de funcionar.
pupil-reset-confirm = Criar o novo cartão
pupil-release-action = Desvincular da turma
pupil-release-means = A conta vira uma conta comum: qualquer pessoa pode encontrá-la, desafiá-la e conversar com ela. O nome real é apagado. Não é possível desfazer.
pupil-release-confirm = Sim, desvincular
pupil-remove-action = Excluir esta conta
pupil-remove-means = A conta e o progresso são apagados. Não é possível desfazer.
pupil-remove-confirm = Sim, excluir

work-title = Tarefas
work-none = Nenhuma tarefa. Os alunos veem na própria página o que você passar, com uma marca no que já fizeram.
work-summary =
    { $lessons ->
        [1] { $lessons } lição
       *[other] { $lessons } lições
    } e { $puzzles ->
        [1] { $puzzles } problema
       *[other] { $puzzles } problemas
    }
work-choose = Escolher lições e problemas
work-chosen =
    { $puzzles ->
        [0] { "" }
        [one] { $puzzles } escolhido
       *[other] { $puzzles } escolhidos
    }
work-set = Passar tarefas
work-remove = Remover { $puzzle }

settings-title = Ajustes da turma
settings-open = Permitir partidas com pessoas de fora da turma
settings-openMeans = Caso contrário, jogam só entre si, com você e com os bots. No chat, sempre usam frases prontas.
settings-rename = Renomear
settings-save = Salvar
settings-reset = Trocar os cartões
settings-resetMeans = Cada aluno tem a sessão encerrada e recebe uma nova senha. Todos os cartões antigos param de funcionar.
settings-reallyReset = Criar novos cartões
settings-remove = Excluir a turma
settings-removeMeans =
    Isso apaga “{ $name }”, seus torneios e { $pupils ->
        [1] { $pupils } conta de aluno
       *[other] { $pupils } contas de alunos
    } com todo o progresso. Não é possível desfazer. Para alguém manter a conta, desvincule-a antes.
settings-reallyRemove = Sim, excluir tudo

own-youAre = Você é { $name }.
own-oldCard = Este cartão não funciona mais. Peça outro ao seu professor.
own-useCard = Digite o nome e a senha que estão ao lado do código no seu cartão. Se você o perdeu, fale com seu professor.
own-work = Suas tarefas
own-noWork = Seu professor ainda não passou tarefas.
own-done = Você fez { $done } de { $total }
own-allDone = Tudo feito. Bom trabalho!
own-puzzle = Problema { $number }
own-classmates = Colegas
own-online = { $pupils } online.
