### Machine-translated, and not yet read by a native speaker.

notice-turn = Du bist gegen { $from } am Zug.
notice-ended = Deine Partie gegen { $from } ist beendet.
notice-takeback = { $from } bittet um die Rücknahme eines Zugs.
notice-chat = { $from } hat dir geschrieben.
notice-rematch = { $from } bietet eine Revanche an.
notice-challenge = { $from } fordert dich heraus.
notice-declined = { $from } hat deine Herausforderung abgelehnt.
notice-missed = Du hast bei „{ $name }“ eine Partie verpasst.
notice-cancelled = „{ $name }“ wurde abgesagt.
notice-tournament = Bei „{ $name }“ gibt es Neues für dich.
notice-work = Deine Lehrkraft hat dir neue Aufgaben gestellt.
notice-banned = Ein Moderator hat dein Konto gesperrt.
notice-ruling = Die Entscheidung eines Moderators betrifft dich.
notice-stop = Diese E-Mails abbestellen:

confirm-subject = Bestätige deine Adresse für { $site }
confirm-text = Damit du über diese Adresse das Passwort des Kontos { $name } bei { $site } zurücksetzen kannst, öffne innerhalb eines Tages diesen Link:
confirm-ignore = Wenn das Konto nicht dir gehört, ignoriere diese E-Mail.

reset-subject = Passwort für { $site } zurücksetzen
reset-text = Um ein neues Passwort für das Konto { $name } bei { $site } festzulegen, öffne innerhalb einer Stunde diesen Link:
reset-ignore = Wenn du das nicht angefordert hast, ignoriere diese E-Mail. Dein Passwort ist unverändert.

preview-club = Spiel Hex mit uns.
preview-picture = Ein Hex-Brett
preview-tournament = Ein Hex-Turnier { $clock }.
preview-players = { $black } gegen { $white }
preview-game =
    { $kind ->
        [ranked] Eine gewertete Partie Hex { $clock }.
       *[casual] Eine ungewertete Partie Hex { $clock }.
    }
preview-playing = Sieh live zu.
preview-aborted = Sie wurde abgebrochen.
preview-won =
    { $how ->
        [connection] { $name } hat die eigenen Ränder verbunden und gewonnen.
        [resignation] { $name } hat durch Aufgabe gewonnen.
        [timeout] { $name } hat auf Zeit gewonnen.
       *[abandonment] { $name } hat gewonnen, weil der Gegner gegangen ist.
    }
preview-invite = { $name } lädt dich zu einer Partie Hex ein
preview-seat =
    { $color ->
        [black] Spiele Schwarz { $clock }.
        [white] Spiele Weiß { $clock }.
       *[random] Spiele { $clock }.
    }
preview-noAccount = Du brauchst kein Konto.
preview-closed = Diese Einladung ist nicht mehr offen.
preview-sentences = { $first } { $second }

clock-timed = mit der Bedenkzeit { $clock }
clock-days =
    { $days ->
        [1] mit einem Tag pro Zug
       *[other] mit { $days } Tagen pro Zug
    }
clock-none = ohne Uhr
