### Machine-translated, and not yet read by a native speaker.

malformed_json = A solicitação não é um JSON válido.
unknown_type = O site não conhece esse tipo de mensagem. Recarregue a página.
invalid_message = A mensagem tem um campo faltando ou incorreto.
message_too_large = Isso é grande demais para enviar.
rate_limited =
    { $wait ->
        [null] Foram tentativas demais. Tente de novo mais tarde.
       *[other] Foram tentativas demais. Tente de novo { $wait }.
    }
too_many_connections = Há conexões demais abertas. Feche algumas abas.
site_full = O site está lotado. Tente de novo mais tarde.
not_signed_in = Você não entrou em uma conta.
unavailable = O site está sem acesso ao banco de dados. Nada se perde. Tente de novo em instantes.
unknown_game = Essa partida não existe. Confira se o link está completo.
not_a_player = Você não está jogando esta partida.
not_your_turn = Não é sua vez.
stale_move = A posição mudou, então esse lance não foi feito.
invalid_cell = Uma casa é a letra da coluna e o número da linha, como f6.
cell_off_board = Essa casa fica fora do tabuleiro.
cell_occupied = Já há uma pedra nessa casa.
game_finished = A partida terminou.
game_not_finished = A partida ainda não terminou.
too_late_to_abort = Esta partida não pode mais ser cancelada. Você pode desistir.
nothing_to_claim = Só dá para pedir a vitória quando o oponente sai de uma partida com relógio.
claim_too_early = Seu oponente ainda tem tempo para voltar.
not_a_bot_game = Isso só é possível em uma partida contra o computador.
nothing_to_undo = Você não tem lance para desfazer.
rematch_started = A revanche já começou.
invalid_clock = Esse ritmo de jogo não está disponível.
invalid_level = Os níveis do computador vão de 1 a 8.
account_required = Para isso é preciso ter conta.
already_playing = Você está em uma partida com outra pessoa. Termine-a primeiro.
opponent_busy = Seu oponente está em outra partida. Tente de novo quando ela acabar.
opponent_gone = Seu oponente saiu do site.
queue_paused =
    Você cancelou ou deixou várias partidas hoje, então a busca de oponente está pausada. Tente de novo { $wait ->
        [null] mais tarde
       *[other] { $wait }
    }. Ainda dá para jogar contra um amigo ou o computador.
unknown_player = Nenhuma conta tem esse nome.
text_too_long =
    { $most ->
        [null] O texto é longo demais.
       *[other] O texto é longo demais. Ele pode ter até { $most } caracteres.
    }
presets_only = Visitantes, alunos e oponentes de alunos só podem enviar as frases prontas.
chat_too_fast = Você está escrevendo rápido demais. Espere alguns segundos.
chat_full = Este chat chegou ao limite de mensagens.
muted =
    { $wait ->
        [null] Um moderador silenciou você. Tente de novo mais tarde.
       *[other] Um moderador silenciou você. Tente de novo { $wait }.
    }
banned =
    { $reason ->
        [null] Um moderador baniu esta conta.
       *[other] Um moderador baniu esta conta. Motivo: { $reason }
    }
unknown_invite = Esse convite não existe. Confira se o link está completo.
no_courtesies = Isso só é possível em uma partida amistosa com outra pessoa.
takeback_asked = Já houve um pedido para desfazer nesta posição.
no_takeback_asked = Nenhum pedido para desfazer aguarda sua resposta.
enough_time = Não é possível dar mais tempo ao seu oponente.
invite_declined = Este desafio foi recusado.
already_challenged = Seu último desafio a essa pessoa continua aberto ou foi recusado há menos de um minuto.
blocked = Uma das duas contas bloqueou a outra.
bot_account = Uma conta de bot só joga por desafio ou convite.
invite_used = Outra pessoa aceitou este convite.
invite_cancelled = Este convite foi cancelado.
invite_expired = Este convite expirou.
own_invite = Este convite é seu. Envie o link a um amigo.
not_your_invite = Este convite não é seu nem é para você.
in_live_game = O motor não pode ajudar nem jogar com você até sua partida com outra pessoa acabar.
position_in_play = Uma partida ranqueada está nesta posição agora, então o motor não interfere.
engine_busy = O motor está ocupado. Tente de novo em instantes.
engine_failed = O motor falhou nesta posição. A causa está no registro do site.
no_rematch = Esta partida não tem revanche.
unknown_tournament = Esse torneio não existe. Confira se o link está completo.
invalid_position = Essa posição vai contra as regras.
members_only = Só membros podem jogar e conversar neste site.
pupil_account = Uma conta de aluno não pode fazer isso.
outside_class = Alunos não podem jogar com alguém de fora da turma.
lobby_chat_off = Um administrador desativou o chat geral.
too_many_invites = Você tem convites abertos demais. Cancele um antes.
too_many_games = Você tem partidas em andamento demais. Termine uma antes.
too_many_watched = Esta página está acompanhando partidas demais ao mesmo tempo.
request_too_slow = O envio da solicitação demorou demais. Tente de novo.
foreign_origin = A solicitação veio de outro site. Se este site está atrás de um proxy, quem o hospeda deve definir --public-url.
not_found = Não há nada neste endereço.
method_not_allowed = Este endereço não aceita esse método.
not_a_websocket = Este endereço só aceita conexões WebSocket.
invalid_body = A solicitação tem um campo faltando ou incorreto.
invalid_query = A busca tem um valor incorreto.
invalid_name = Um nome tem de 2 a 24 caracteres e começa com letra ou número. Pode ter letras, números, espaços e _ - . '
name_taken = Esse nome já está em uso.
name_look_alike = Esse nome é parecido demais com o de outra pessoa.
name_reserved = Esse nome parece o de um visitante, de um bot ou do site. Escolha outro.
password_too_short = A senha precisa de pelo menos 10 caracteres.
password_too_long = Essa senha é longa demais.
password_too_common = Essa senha é muito comum ou repetitiva, e fácil de adivinhar.
wrong_password = Nome ou senha incorretos.
wrong_code = Esse código ou link está errado, já foi usado ou expirou.
invalid_email = Isso não é um endereço de e-mail.
mail_not_set_up = Este site não pode enviar e-mails.
mail_failed = Não foi possível enviar o e-mail. Confira o endereço ou tente mais tarde.
too_many_reports = Você já tem 10 denúncias pendentes.
not_a_moderator = Só os moderadores do site podem fazer isso.
moderator_exempt = Só um administrador pode punir um moderador.
too_many_contacts = Você segue ou bloqueia pessoas demais. Remova algumas antes.
cannot_become_bot = Só pode virar bot uma conta sem partidas ranqueadas nem partidas em andamento.
too_many_tokens = Você já tem 20 tokens. Revogue um antes.
unknown_push_service = Este site não envia para o serviço de notificações do seu navegador. Quem o hospeda pode adicioná-lo.
invalid_tournament = Um dos ajustes do torneio não é válido.
too_many_tournaments = Você tem muitos torneios não encerrados. Cancele um antes.
not_the_organiser = Só quem organiza o torneio pode fazer isso.
tournament_full = Este torneio está lotado.
entries_closed = Este torneio não aceita mais inscrições.
removed_from_tournament = A organização removeu você deste torneio.
too_few_players = Um torneio precisa de pelo menos dois jogadores para começar.
wrong_tournament_state = Isso não é possível nesta fase do torneio.
unknown_puzzle = Esse problema não existe.
record_too_large = O registro é grande demais. ({ $message })
not_a_hex_record = Isto não é um registro de Hex. ({ $message })
unreadable_record = Não foi possível ler o registro. ({ $message })
illegal_record = O registro vai contra as regras. ({ $message })
not_an_admin = Só os administradores do site podem fazer isso.
last_admin = O site precisa de pelo menos um administrador.
invalid_setting = Esse ajuste não é válido.
unreadable_picture = A imagem não pode ser lida ou é grande demais.
too_many_announcements = Pode haver no máximo 5 comunicados.
not_a_teacher = Só professores podem fazer isso.
unknown_class = Essa turma não existe.
too_many_classes = Você tem turmas demais.
class_full = Uma turma pode ter no máximo 200 alunos.
unreadable_list = Não foi possível ler a lista.
has_classes = Exclua suas turmas antes.
invalid_lines = Estes lances condicionais vão contra as regras ou passam do limite.
too_few_holidays = Dias de férias que você ainda tem este ano: { $left }.
unknown_study = Esse estudo não existe ou é privado.
not_your_study = Só quem criou um estudo pode alterá-lo.
study_changed = Uma versão mais nova deste estudo foi salva em outro lugar.
too_many_studies = Você salvou estudos demais. Exclua um antes.
