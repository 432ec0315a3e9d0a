### Machine-translated, and not yet read by a native speaker.

empty = Rien pour l’instant. Les parties terminées en votre absence et les autres nouvelles s’afficheront ici.
someone = Quelqu’un
won-connection = Vous avez gagné contre { $name } en reliant vos bords.
won-resignation = Vous avez gagné contre { $name }, qui a abandonné.
won-timeout = Vous avez gagné au temps contre { $name }.
won-abandonment = Vous avez gagné contre { $name }, qui a quitté la partie.
lost-connection = Vous avez perdu contre { $name }, qui a relié ses bords.
lost-resignation = Vous avez perdu contre { $name } par abandon.
lost-timeout = Vous avez perdu au temps contre { $name }.
lost-abandonment = Vous avez perdu contre { $name } en quittant la partie.
aborted = Votre partie contre { $name } a été annulée.
ratingRose =
    { $points ->
        [0] { $ending } Votre cote n’a pas changé.
        [one] { $ending } Votre cote a monté de { $points } point.
       *[other] { $ending } Votre cote a monté de { $points } points.
    }
ratingFell =
    { $points ->
        [one] { $ending } Votre cote a baissé de { $points } point.
       *[other] { $ending } Votre cote a baissé de { $points } points.
    }
takeback = { $name } a demandé à reprendre un coup.
chat = { $name } vous a écrit dans votre partie.
rematch = { $name } vous a proposé une revanche.
declined = { $name } a refusé votre défi.
tournament-missed = Vous avez manqué une partie dans « { $name } ». Pour rejouer, appuyez sur Revenir sur la page du tournoi.
tournament-removed = L’organisateur a mis fin à votre participation à « { $name } ».
tournament-corrected = L’organisateur a fixé le résultat d’une de vos parties dans « { $name } ».
tournament-changed = Le tournoi « { $name } » a changé d’horaire ou de cadence.
tournament-cancelled = Le tournoi « { $name } » a été annulé.
tournament-finished =
    { $place ->
        [null] Le tournoi « { $name } » est terminé.
        [1] Le tournoi « { $name } » est terminé. Vous finissez à la 1re place.
       *[other] Le tournoi « { $name } » est terminé. Vous finissez à la { $place }e place.
    }
workSet = Votre prof vous a donné des devoirs.
fromModerators = De la part des modérateurs
acknowledge = OK
rulings-mute = Un modérateur vous a retiré l’accès au chat. Fin de la mesure : { $until }.
rulings-unmute = Un modérateur vous a rendu l’accès au chat.
rulings-rename = Un modérateur a changé votre nom en { $name }. Utilisez ce nom pour vous connecter.
rulings-ban = Un modérateur a banni votre compte. Votre session a été fermée, et vos parties en cours ont été perdues par abandon.
rulings-unban = Un modérateur a levé votre bannissement.
rulings-refund =
    { $points ->
        [one] Un modérateur vous a rendu { $points } point de cote perdu face à un jeu déloyal.
       *[other] Un modérateur vous a rendu { $points } points de cote perdus face à un jeu déloyal.
    }
rulings-appoint = Vous faites maintenant partie des modérateurs de ce site.
rulings-demote = Vous ne faites plus partie des modérateurs de ce site.
rulings-other = Un modérateur a pris une décision à votre sujet.
because = { $ruling } Motif : { $reason }
