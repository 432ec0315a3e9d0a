### Machine-translated, and not yet read by a native speaker.

sections-settings = Ajustes
sections-announcements = Comunicados
sections-access = Quem joga
sections-members = Membros
sections-overview = Resumo
sections-log = Registro

claim-title = Faça deste o site do seu clube
claim-accountFirst = Com este link você passa a administrar o site. Antes, precisa de uma conta.
claim-done = Agora você administra este site.
claim-spent = Este link não funciona mais. Talvez o site já tenha administrador.

settings-club = Seu clube
settings-look = Cor e idioma
settings-fields-name = Nome do clube
settings-fields-welcome = Texto de boas-vindas
settings-fields-contact = Contato
settings-fields-house_rules = Normas do clube
settings-fields-accent = Cor de destaque
settings-fields-language = Idioma padrão
settings-fields-lobby_chat = Chat geral
settings-fields-leaderboard = Mínimo para o ranking
settings-hints-name = Aparece no cabeçalho, nos e-mails e nas prévias de links.
settings-hints-welcome = Uma ou duas linhas para a página inicial.
settings-hints-contact = Como falar com você, por exemplo um e-mail.
settings-hints-house_rules = Aparecem com o contato em “Sobre o clube”.
settings-hints-accent = Para botões e links. Fica mais clara ou mais escura onde seria difícil de ler.
settings-hints-language = Para visitantes cujo navegador não prefere nenhum dos idiomas do site.
settings-hints-lobby_chat = Um chat na página inicial para todas as contas. Os alunos nunca o veem.
settings-flagWins = O site foi iniciado com --site-name, que tem prioridade. Inicie sem essa opção para escolher o nome aqui.
settings-ownAccent = Usar o verde padrão
settings-save = Salvar
settings-saved = Salvo. Todos já estão vendo.
settings-check = O campo “{ $label }” é longo demais ou tem caracteres não permitidos.

threshold-means = O que é preciso para entrar no ranking. Um clube pequeno pode preferir menos de 20 partidas contra 5 pessoas.
threshold-games = Partidas ranqueadas
threshold-opponents = Oponentes diferentes
threshold-save = Definir o mínimo
threshold-tooManyOpponents = Não pode haver mais oponentes que partidas.

logo-title = Logo
logo-current = O logo atual
logo-choose = Escolher imagem
logo-remove = Remover
logo-hint = Ou arraste uma para cá, de preferência quadrada. Ela também é o ícone do aplicativo instalado.

announcements-add = Novo comunicado
announcements-text = Texto
announcements-hint = Aparece na página inicial. Até 300 caracteres.
announcements-lastDay = Último dia
announcements-post = Publicar
announcements-posted = Já está na página inicial.
announcements-showing = No ar agora
announcements-until = Até { $date }
announcements-end = Encerrar

access-choices-open = Todos
access-choices-accounts = Só com conta
access-choices-members = Só membros
access-hints-open = Visitantes podem jogar sem criar conta.
access-hints-accounts = Qualquer pessoa que tenha conta.
access-hints-members = Quem tiver o código de acesso ou for admitido por você. Professores e alunos sempre podem.
access-anyoneWatches = Todos ainda podem assistir, aprender e resolver problemas.
access-handOut = Dê aos membros este código, ou o link que o contém.
access-replace = Gerar novo código
access-reallyReplace = Trocar o código
access-replaceMeans = O código antigo e seu link param de funcionar. Quem já entrou continua membro.

members-search = Buscar por nome
members-total =
    { $accounts ->
        [0] Nenhuma conta, fora as de alunos
        [one] { $accounts } conta, fora as de alunos
       *[other] { $accounts } contas, fora as de alunos
    }
members-roles-admin = Administrador
members-roles-moderator = Moderador
members-roles-teacher = Professor
members-roles-member = Membro
members-hints-admin = Cuida do site e pode fazer tudo aqui.
members-hints-moderator = Lê denúncias e pode silenciar ou banir.
members-hints-teacher = Cria turmas e contas para alunos.
members-hints-member = Pode jogar quando o site é só para membros.
members-classesPass = Se tiver turmas, elas passam para você.
members-banned = Conta banida
members-joined = Entrou em { $date }
members-seen = Última visita: { $date }
members-edit = Editar
members-editWhom = Editar { $name }
members-lockedOut = Sem acesso?
members-makeCode = Gerar código de recuperação
members-codeMeans = Dê este código ou o link apenas a { $name }. Ele permite definir uma nova senha uma vez, no prazo de um dia.

activity-title = Os últimos { $days } dias
activity-measures-games = Partidas entre pessoas
activity-measures-bot_games = Partidas com bots
activity-measures-players = Máximo de jogadores em um dia
activity-measures-sign_ups = Contas novas
activity-peak = Máximo: { $most }, em { $day }
activity-nothing = Nada ainda

health-title = Como está o site
health-running =
    { $servers ->
        [one] O site está funcionando normalmente.
       *[other] Os { $servers } servidores estão funcionando.
    }
health-nodesAway = Sem conexão com { $away } de { $servers } servidores. Avise quem cuida deles.
health-botsQuick = Os bots estão dando conta.
health-botsSlow =
    { $moves ->
        [one] Os bots estão lentos: há { $moves } lance na fila.
       *[other] Os bots estão lentos: há { $moves } lances na fila.
    }
health-backup = Um backup foi baixado em { $date }.
health-oldBackup = O último backup foi baixado em { $date }. É hora de fazer outro.
health-noBackup = Nenhum backup foi baixado aqui ainda.
health-https = O site tem um endereço seguro (HTTPS).
health-noHttps = O site não tem endereço seguro (HTTPS), então celulares não podem instalá-lo nem receber notificações.
health-mail = O site pode enviar e-mails.
health-noMail = O site não envia e-mails. Se alguém esquecer a senha, gere um código de recuperação em Membros.
health-facts = Versão { $version } · { $megabytes } MB de dados

backup-title = Backup
backup-means = Um arquivo com todas as contas e partidas. Contém dados privados, como os nomes reais dos alunos, então guarde-o bem.
backup-download = Baixar backup
backup-done = O backup está nos seus downloads.

advantage-title = Quanto vale o primeiro lance
advantage-record =
    As pretas venceram { $wins } de { $games ->
        [1] { $games } partida ranqueada
       *[other] { $games } partidas ranqueadas
    }.
advantage-fitted = Com isso, o primeiro lance vale { $points } pontos de rating, com margem de { $margin }.
advantage-tooFew = Para calcular isso no seu clube, são necessárias 30 partidas ranqueadas, com vitórias das duas cores.
advantage-inUse = Hoje o rating considera que ele vale { $points } pontos.

log-title = O que os administradores fizeram
log-operator = Pela linha de comando
log-comma = ,{ " " }
log-actions-claim = Assumiu a administração do site
log-actions-settings = Alterou: { $what }
log-actions-logo = Definiu o logo
log-actions-remove_logo = Removeu o logo
log-actions-join_code = Gerou um novo código de acesso
log-actions-announce = Comunicou “{ $text }”
log-actions-end_announcement =
    { $text ->
        [null] Encerrou um comunicado
       *[other] Encerrou um comunicado: “{ $text }”
    }
log-actions-grant = Deu uma função a { $whom }: { $roles }
log-actions-revoke = Tirou uma função de { $whom }: { $roles }
log-actions-recovery_code = Gerou um código de recuperação para { $whom }
log-actions-backup = Baixou um backup
