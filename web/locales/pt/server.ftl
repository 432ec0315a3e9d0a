### Machine-translated, and not yet read by a native speaker.

notice-turn = É sua vez contra { $from }.
notice-ended = Sua partida contra { $from } terminou.
notice-takeback = { $from } pede para desfazer um lance.
notice-chat = { $from } escreveu para você.
notice-rematch = { $from } oferece uma revanche.
notice-challenge = { $from } desafia você.
notice-declined = { $from } recusou seu desafio.
notice-missed = Você faltou a uma partida em { $name }.
notice-cancelled = O torneio { $name } foi cancelado.
notice-tournament = Há novidades para você em { $name }.
notice-work = Seu professor passou novas tarefas.
notice-banned = Um moderador baniu sua conta.
notice-ruling = Um moderador tomou uma decisão sobre você.
notice-stop = Para não receber mais estes e-mails:

confirm-subject = Confirme seu e-mail para { $site }
confirm-text = Para que este e-mail possa redefinir a senha da conta { $name } em { $site }, abra este link em até um dia:
confirm-ignore = Se a conta não for sua, ignore este e-mail.

reset-subject = Redefina sua senha em { $site }
reset-text = Para definir uma nova senha para a conta { $name } em { $site }, abra este link em até uma hora:
reset-ignore = Se você não pediu isso, ignore. Sua senha não mudou.

preview-club = Jogue Hex com a gente.
preview-picture = Um tabuleiro de Hex
preview-tournament = Um torneio de Hex { $clock }.
preview-players = { $black } contra { $white }
preview-game =
    { $kind ->
        [ranked] Uma partida ranqueada de Hex { $clock }.
       *[casual] Uma partida amistosa de Hex { $clock }.
    }
preview-playing = Assista ao vivo.
preview-aborted = Foi cancelada.
preview-won =
    { $how ->
        [connection] { $name } venceu ligando suas bordas.
        [resignation] { $name } venceu por desistência.
        [timeout] { $name } venceu por tempo.
       *[abandonment] { $name } venceu porque o oponente saiu.
    }
preview-invite = { $name } convida você para jogar Hex
preview-seat =
    { $color ->
        [black] Jogue de pretas { $clock }.
        [white] Jogue de brancas { $clock }.
       *[random] Jogue { $clock }.
    }
preview-noAccount = Não precisa de conta.
preview-closed = Este convite não está mais aberto.
preview-sentences = { $first } { $second }

clock-timed = no ritmo { $clock }
clock-days =
    { $days ->
        [1] com um dia por lance
       *[other] com { $days } dias por lance
    }
clock-none = sem relógio
