### Machine-translated, and not yet read by a native speaker.

nav-club = Sobre o clube
nav-class = Minha turma
nav-classes = Turmas
nav-admin = Admin
nav-moderation = Moderação
nav-manage = Gestão
nav-reportsWait = Gestão. Denúncias pendentes: { $players }

contact = Contato
houseRules = Normas do clube
nothingYet = O clube ainda não escreveu nada aqui.
dismiss = Fechar este comunicado
membersOnly = Aqui só membros jogam. Todos podem assistir e aprender.
accountsOnly = Para jogar aqui é preciso ter conta. Todos podem assistir e aprender.
signUp = Criar conta
signInFirst = Entre para ver esta página.
classAwaits = Suas tarefas e seus colegas estão aqui.
teacherManages = Seu professor cuida desta conta e pode criar uma nova senha para você.
teacherOrganises = Seu professor organiza os torneios da turma.
noClassEvent = Nenhum torneio previsto. Seu professor pode criar um.
classEvent = Este é só para a sua turma. Os alunos online são inscritos na hora, e os outros podem se inscrever pela própria página.

join-title = Faça parte: { $club }
join-action = Participar
join-code = Código de acesso
join-ask =
    { $contact ->
        [null] O clube o fornece aos membros.
       *[other] O clube o fornece aos membros. Contato: { $contact }
    }
join-accountFirst = Aqui só membros jogam. Primeiro você precisa de uma conta e, depois, do código de acesso do clube.
join-wrongCode = Esse não é o código do clube. Ele pode ter mudado.
join-joined = Agora você é membro. Boas-vindas!
join-noCodeNeeded = Não é preciso código para jogar aqui.

teaching-handicap = Vantagem para as pretas
teaching-stones =
    { $stones ->
        [0] Sem pedras extras
        [one] { $stones } pedra extra
       *[other] { $stones } pedras extras
    }
teaching-orStudy = Ou monte qualquer posição no [tabuleiro de estudo](/study) e convide de lá.
teaching-startsHere = A partida começa aqui
teaching-inviteFromHere = Convidar a partir daqui
