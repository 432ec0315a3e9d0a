### Machine-translated, and not yet read by a native speaker.

notice-turn = À vous de jouer contre { $from }.
notice-ended = Votre partie contre { $from } est terminée.
notice-takeback = { $from } demande à reprendre un coup.
notice-chat = { $from } vous a écrit.
notice-rematch = { $from } propose une revanche.
notice-challenge = { $from } vous défie.
notice-declined = { $from } a refusé votre défi.
notice-missed = Vous avez manqué une partie dans « { $name } ».
notice-cancelled = Le tournoi « { $name } » est annulé.
notice-tournament = Il y a du nouveau pour vous dans « { $name } ».
notice-work = Votre prof vous a donné de nouveaux devoirs.
notice-banned = Un modérateur a banni votre compte.
notice-ruling = Une décision de modération vous concerne.
notice-stop = Pour ne plus recevoir ces e-mails :
confirm-subject = Confirmez votre adresse pour { $site }
confirm-text = Pour que cette adresse puisse réinitialiser le mot de passe du compte { $name } sur { $site }, ouvrez ce lien sous 24 heures :
confirm-ignore = Si ce compte n’est pas le vôtre, ignorez cet e-mail.
reset-subject = Réinitialisez votre mot de passe sur { $site }
reset-text = Pour choisir un nouveau mot de passe pour le compte { $name } sur { $site }, ouvrez ce lien dans l’heure :
reset-ignore = Si vous n’avez rien demandé, ignorez cet e-mail. Votre mot de passe n’a pas changé.
preview-club = Jouez à Hex avec nous.
preview-picture = Un plateau de Hex
preview-tournament = Un tournoi de Hex { $clock }.
preview-players = { $black } contre { $white }
preview-game =
    { $kind ->
        [ranked] Une partie classée de Hex { $clock }.
       *[casual] Une partie amicale de Hex { $clock }.
    }
preview-playing = Suivez-la en direct.
preview-aborted = Elle a été annulée.
preview-won =
    { $how ->
        [connection] { $name } a gagné en reliant ses bords.
        [resignation] { $name } a gagné par abandon.
        [timeout] { $name } a gagné au temps.
       *[abandonment] { $name } a gagné après le départ de l’adversaire.
    }
preview-invite = { $name } vous invite à jouer à Hex
preview-seat =
    { $color ->
        [black] Jouez Noir { $clock }.
        [white] Jouez Blanc { $clock }.
       *[random] Jouez { $clock }.
    }
preview-noAccount = Pas besoin de compte.
preview-closed = Cette invitation n’est plus ouverte.
preview-sentences = { $first } { $second }
clock-timed = en { $clock }
clock-days =
    { $days ->
        [1] à un jour par coup
       *[other] à { $days } jours par coup
    }
clock-none = sans pendule
