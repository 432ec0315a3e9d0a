### Machine-translated, and not yet read by a native speaker.

review-title = Bilan
review-chart = Chances de gain
review-moment = Ce coup
review-working = Le moteur fait le bilan de la partie : { $percent } %
review-queued =
    { $place ->
        [one] Le moteur fait le bilan d’autres parties. La vôtre est la prochaine.
       *[other] Le moteur fait le bilan d’autres parties. La vôtre est la { $place }e de la file.
    }
review-move =
    { $move ->
        [0] Le début
       *[other] Coup { $move }
    }
review-turningPoint = Tournant
review-lost = Là où tout s’est perdu
review-costliest = Coup le plus coûteux
review-noMistakes = Aucun coup n’a fait basculer cette partie à lui seul.
review-noMoves = Aucun coup n’a été joué dans cette partie.
review-tryAgain =
    { $color ->
        [black] Réessayer avec Noir
       *[white] Réessayer avec Blanc
    }
review-playOn =
    { $color ->
        [black] Continuer avec Noir
       *[white] Continuer avec Blanc
    }
review-toGame = Voir la partie
review-notOver = Cette partie est encore en cours
review-comeBack = Son bilan sera possible dès qu’elle sera finie.
study-title = Étude
study-shown-engine = Moteur
study-shown-connections = Connexions
study-shown-numbers = Numéros
study-thinking = Calcul…
study-chance =
    { $color ->
        [black] Noir gagne à { $percent } %
       *[white] Blanc gagne à { $percent } %
    }
study-proven =
    { $color ->
        [black] Noir gagne
       *[white] Blanc gagne
    }
study-noLinks = Il n’y a encore ni pont ni gabarit de bord.
study-linksHold =
    { $links ->
        [one] { $links } liaison impossible à couper, avec les cases qu’il lui faut.
       *[other] { $links } liaisons impossibles à couper, avec les cases qu’il faut à chacune.
    }
study-decided =
    { $color ->
        [black] Rien n’arrête Noir : toute attaque dans les cases ombrées a sa réponse.
       *[white] Rien n’arrête Blanc : toute attaque dans les cases ombrées a sa réponse.
    }
study-decidedBy =
    { $color ->
        [black] Noir gagne en jouant { $cell }, et n’a besoin que des cases ombrées.
       *[white] Blanc gagne en jouant { $cell }, et n’a besoin que des cases ombrées.
    }
study-kinds-bridge = pont
study-kinds-edge_template = gabarit de bord
study-kinds-connection = connexion
study-edgeNames-top = le haut
study-edgeNames-bottom = le bas
study-edgeNames-left = la gauche
study-edgeNames-right = la droite
study-link =
    { $color ->
        [black] Noir : { $kind } entre { $from } et { $to }, qui a besoin de { $cells }.
       *[white] Blanc : { $kind } entre { $from } et { $to }, qui a besoin de { $cells }.
    }
study-empty = Jouez sur le plateau, ou collez ou déposez une partie. ← et → parcourent les coups, ↑ et ↓ changent de variante.
study-variation = Variante
study-setup = Mise en place
study-actions-swap--pieces = swap
study-actions-swap--sides = swap des camps
study-actions-pass = passe
study-actions-resign = abandon
study-actions-forfeit = forfait
study-promote = Promouvoir
study-remove = Supprimer la suite
study-undo = Annuler
study-board = Plateau
study-pressing = Un appui sur le plateau
study-tools-play = Jouer
study-tools-black = + Noir
study-tools-white = + Blanc
study-tools-erase = Effacer
study-changeTurn = Changer le trait
study-size = Taille
study-clear = Vider
study-badLink = Ce lien est endommagé à « { $part } » : il n’a pas été ouvert.
records-import = Importer
records-export = Exporter
records-paste = Coller une partie
records-formats = SGF, Little Golem, un lien de ce site, de HexWorld ou de trmph, ou une liste de coups.
records-open = Ouvrir
records-chooseFile = Choisir un fichier
records-drop = Déposez une partie pour l’ouvrir
records-tooLarge = Un relevé ne peut pas dépasser 1 Mo.
records-imported =
    { $stones ->
        [one] Relevé de { $stones } coup ouvert.
       *[other] Relevé de { $stones } coups ouvert.
    }
records-about = À propos de ce relevé
records-void = Sans résultat
records-whichGame = Partie, parmi les { $games } du fichier
records-downloadSgf = Télécharger le SGF
records-downloadPng = Télécharger l’image
records-studyLink = Lien vers cette position
records-hexworld = Lien HexWorld
records-moveList = Liste des coups
records-sgfOnly = Les liens HexWorld et les listes de coups ne peuvent contenir ni pierres placées d’avance ni coups hors tour.
puzzles-title = Problèmes
puzzles-lead = Trouvez les coups qui forcent le gain. Chaque problème est choisi selon votre niveau.
puzzles-yourRating = Votre cote en problèmes : { $rating }
puzzles-noRating = Votre premier problème vous donnera une cote.
puzzles-difficulty = Difficulté : { $rating }
puzzles-today = Aujourd’hui
puzzles-streak =
    { $days ->
        [one] Votre série : { $days } jour. Résolvez l’un des deux chaque jour pour la prolonger.
       *[other] Votre série : { $days } jours. Résolvez l’un des deux chaque jour pour la prolonger.
    }
puzzles-noStreak = Résolvez l’un des deux pour commencer une série.
puzzles-easyDaily = Problème facile du jour
puzzles-own = Vos gains manqués
puzzles-fromYourGame = Tiré de votre partie
puzzles-missedWin = Tiré de votre partie, au coup { $move }
puzzles-comingBack =
    { $puzzles ->
        [one] { $puzzles } problème reviendra un autre jour.
       *[other] { $puzzles } problèmes reviendront un autre jour.
    }
puzzles-toReview = Voir le bilan de la partie
puzzles-byTheme = Travailler un thème
puzzles-themes-bridge = Ponts
puzzles-themes-edge = Gabarits de bord
puzzles-themes-ladder = Échelles et sorties
puzzles-themes-double_threat = Doubles menaces
puzzles-themes-block = Blocage à distance
puzzles-fullSize = Les { $puzzles } problèmes sur grand plateau
puzzles-small = Petits plateaux, par thème
puzzles-noMoreSmall = Aucun autre problème de ce thème n’a été trouvé.
puzzles-area = L’une des cases marquées gagne.
puzzles-ratedAtFirst = Un indice ou une erreur fait baisser votre cote en problèmes.
puzzles-showCell = Voir la case
puzzles-grades-0 = Débutant
puzzles-grades-1 = Facile
puzzles-grades-2 = Moyen
puzzles-grades-3 = Difficile
puzzles-grades-4 = Expert
puzzles-states-new = Nouveau
puzzles-states-tried = Essayé
puzzles-states-solved = Résolu
puzzles-states-perfect = Résolu du premier coup
puzzles-progress = Résolus : { $solved } sur { $all }
puzzles-daily = Problème du jour
puzzles-solveIt = Résoudre
puzzles-start = Commencer
puzzles-goOn = Continuer
puzzles-all = Tous les problèmes
puzzles-notFound = Problème introuvable
puzzles-toWin =
    { $color ->
        [black] Noir joue et gagne
       *[white] Blanc joue et gagne
    }
puzzles-keepGoing = Exact. Continuez
puzzles-hint = { $cell } gagne.
puzzles-wrong = { $cell } ne gagne pas
puzzles-refuted =
    { $color ->
        [black] Noir répond { $cell }, et gagne.
       *[white] Blanc répond { $cell }, et gagne.
    }
puzzles-retry = Réessayer
puzzles-solved = Résolu
puzzles-why = Vos liaisons atteignent les deux bords, et aucune ne peut être coupée.
puzzles-next = Suivant
puzzles-skip = Passer
puzzles-study = Ouvrir sur le plateau d’étude
