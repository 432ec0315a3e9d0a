### Machine-translated, and not yet read by a native speaker.

formats-swiss = Suisse
formats-round_robin = Toutes rondes
formats-knockout = Élimination directe
formats-arena = Arène
formatHints-swiss = Quelques rondes, chacune contre un nouvel adversaire au score proche.
formatHints-round_robin = Tout le monde rencontre tout le monde : idéal en petit groupe.
formatHints-knockout = Les vainqueurs passent à la ronde suivante, jusqu’à ce qu’il n’en reste qu’un.
formatHints-arena = Pendant un temps donné, vous avez un nouvel adversaire dès que vous finissez.
players =
    { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    }
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
place =
    { $place ->
        [1] 1re place
       *[other] { $place }e place
    }
placeOf =
    { $place ->
        [1] 1re place sur { $entrants }
       *[other] { $place }e place sur { $entrants }
    }
round = Ronde { $round }
roundOf = Ronde { $round } sur { $rounds }
lastRounds-0 = Finale
lastRounds-1 = Demi-finales
lastRounds-2 = Quarts de finale
allAtOnce = Toutes vos parties se jouent en même temps.
allRounds = Toutes les rondes
opening = La première pierre de Noir est tirée au sort : { $cell }.
bye = Exemption
status = Statut
notFound = Tournoi introuvable
seeAll = Voir tous les tournois
back = Retour au tournoi
successor = Tournoi de la semaine suivante
podium = Podium
andMore = et { $players } de plus
profile = Profil
trophies = Trophées
streakMeans = Votre prochaine victoire compte double
latestGames = Les dernières parties. Pour voir toutes celles d’un joueur, appuyez sur son nom dans le classement.
marks = 1 gagnée · 0 perdue · + gagnée par forfait · − perdue par forfait · … en attente. Les points incluent les exemptions.
noChat = Pas encore de message.
list-organise = Organiser
list-empty = Aucun tournoi n’est prévu. Une minute suffit pour en créer un pour votre club.
list-running = En cours
list-next = À venir
list-finished = Terminés
list-weekly = Hebdo
list-byLink = Par lien
form-title = Organiser un tournoi
form-needsAccount = Il faut un compte pour organiser. Un nom et un mot de passe suffisent.
form-fields-name = Nom
form-fields-format = Formule
form-fields-clock = Cadence
form-fields-ranked = Classé
form-fields-starts_at_ms = Début
form-fields-rounds = Rondes
form-fields-minutes = Durée
form-fields-double = Aller-retour
form-fields-drawn_opening = Première pierre tirée au sort
form-fields-pause_seconds = Pause entre les rondes
form-fields-grace_seconds = Délai pour se présenter
form-fields-public = Public
form-fields-guests = Ouvert aux invités
form-fields-weekly = Chaque semaine
form-hints-ranked = Les parties modifient les cotes, et il faut un compte pour jouer.
form-hints-double = Les adversaires jouent deux fois, une avec chaque couleur, pour avoir chacun l’avantage de Noir.
form-hints-drawn_opening = La première pierre de Noir est tirée parmi des ouvertures équilibrées.
form-hints-grace_seconds = Qui ne joue pas son premier coup dans ce délai perd par forfait.
form-hints-public = Il figure dans la liste et donne des trophées. Sinon, seul son lien y mène.
form-hints-guests = Pas besoin de compte pour jouer.
form-hints-weekly = Il revient chaque semaine à la même heure locale.
form-example = Vendredi soir
form-liveClock = Minutes par joueur + secondes ajoutées à chaque coup.
form-byDays = Le temps pour chaque coup. Inutile d’être en ligne en même temps.
form-byHand = Quand je le lance
form-atATime = À heure fixe
form-dateAndTime = Date et heure
form-more = Plus d’options
form-automatic = Selon le nombre de joueurs
form-pauseInArena = Pause entre les parties
form-notRanked = Pas dans un tournoi classé.
form-needsLiveClock = Pas en jours par coup.
form-needsTime = Fixez d’abord une heure de début.
form-create = Créer le tournoi
form-badStart = Choisissez un début entre maintenant et dans deux ans.
form-outOfRange = « { $field } » peut aller de { $least } à { $most }.
form-check = Vérifiez « { $field } », puis réessayez.
phases-by_hand-0 = Inscriptions ouvertes
phases-by_hand-1 = Il commence quand l’organisateur le lance.
phases-scheduled-0 = Début dans
phases-scheduled-1 = { $start }
phases-start_held-0 = Le début est suspendu
phases-start_held-1 = Il commencera au signal de l’organisateur.
phases-too_few-0 = En attente de joueurs
phases-too_few-1 = Il est annulé s’il n’y a pas deux inscrits 15 minutes après l’heure prévue.
phases-starting-0 = Lancement…
phases-starting-1 = { "" }
phases-playing-0 = { $round }
phases-playing-1 = Les parties sont en cours.
phases-playing_held-0 = { $round }
phases-playing_held-1 = Les parties sont en cours. La ronde suivante est suspendue.
phases-pause-0 = { $next } dans
phases-pause-1 = { "" }
phases-pause_held-0 = { $next } en attente
phases-pause_held-1 = Le jeu reprendra au signal de l’organisateur.
phases-arena-0 = Fin dans
phases-arena-1 = { "" }
phases-arena_held-0 = Fin dans
phases-arena_held-1 = L’organisateur a suspendu les nouvelles parties.
phases-last_games-0 = Temps écoulé
phases-last_games-1 = Les parties en cours comptent encore.
phases-finished-0 = Terminé
phases-finished-1 = { $start }
phases-ended_early-0 = Terminé plus tôt
phases-ended_early-1 = Le système suisse ne permettait plus d’apparier une autre ronde.
phases-cancelled-0 = Annulé
phases-cancelled-1 = Il a été annulé, sans classement.
situations-entered = Vous participez. Ayez ce site ouvert au début : il vous mènera à votre partie.
situations-removed = Vous ne faites plus partie du tournoi. Seul l’organisateur peut vous réadmettre.
situations-absent = Vous avez manqué une partie, et votre absence est notée. Plus d’appariement jusqu’à votre retour.
situations-withdrawn = Vous avez quitté le tournoi. Vous pouvez encore revenir.
situations-paused = Vous faites une pause : plus d’appariement jusqu’à votre retour.
situations-play = Vous jouez { $color } contre { $opponent }.
situations-wooden_board = Vous jouez { $color } contre { $opponent } sur un vrai plateau. Dites à l’organisateur qui gagne.
situations-game_waits = Vous jouez { $color } contre { $opponent }, dès qu’aucun de vous n’a d’autre partie en cours.
situations-next_leg = Votre prochaine partie contre { $opponent } commence dans un instant. Vous jouez { $color }.
situations-late = Vous participez, et jouerez dès la prochaine ronde.
situations-too_late = La dernière ronde est déjà appariée : il n’y a plus de partie pour vous.
situations-seeking = En attente d’un adversaire. Gardez ce site ouvert pour l’appariement.
situations-knocked_out = Votre parcours s’arrête ici. Merci d’avoir joué.
situations-bye =
    { $knockout ->
        [true] Exemption : vous passez à la ronde suivante.
       *[false] Exemption : pas de partie à cette ronde, et un point offert.
    }
situations-free_round = Exemption : pas de partie à cette ronde.
situations-won = Vous avez gagné contre { $opponent }.
situations-lost = Vous avez perdu contre { $opponent }.
situations-won_by_forfeit = { $opponent } n’a pas joué : vous gagnez par forfait.
situations-lost_by_forfeit = Vous avez perdu par forfait contre { $opponent }.
situations-nobody_scored = Personne n’a marqué dans votre partie contre { $opponent }.
situations-placed =
    { $place ->
        [1] Vous finissez à la 1re place sur { $entrants }.
       *[other] Vous finissez à la { $place }e place sur { $entrants }.
    }
alerts-absent = Forfait : votre absence est notée
alerts-removed = Exclusion du tournoi
alerts-wooden_board = Jouez sur un vrai plateau
entry-join = Participer
entry-signUp = Créer un compte pour jouer
entry-signIn = Se connecter d’abord
entry-guestName = Vous jouez sous le nom de { $name }. Créez un compte pour choisir le vôtre.
entry-play = Aller à ma partie
entry-playAll = Aller à mes parties
entry-withdraw = Se retirer
entry-pause = Faire une pause
entry-comeBack = Revenir
entry-reallyWithdraw = Oui, me retirer
entry-withdrawUnpaired = Une partie commencée continue. Vous n’aurez plus d’appariement, sauf si vous revenez.
entry-withdrawForfeits = Une partie commencée continue. Vous perdez les suivantes par forfait, sauf si vous revenez à temps.
entry-late-swiss = Vous pouvez encore participer, sans points pour les rondes manquées.
entry-late-arena = Vous pouvez entrer et faire une pause à tout moment.
entry-late-round_robin = Les inscriptions sont closes depuis le début du tournoi.
entry-late-knockout = Les inscriptions sont closes depuis le début du tournoi.
tabs-title = Joueurs et résultats
tabs-players = Joueurs
tabs-standings = Classement
tabs-pairings = Rondes
tabs-crossTable = Grille
tabs-bracket = Tableau
pager-page = Page { $page } sur { $pages }
pager-pages-previous = Page précédente
pager-pages-next = Page suivante
pager-rounds-previous = Ronde précédente
pager-rounds-next = Ronde suivante
standings-nobody = Aucune inscription pour l’instant.
standings-seed = N°
standings-points = Points
standings-buchholz = BH
standings-sonnebornBerger = SB
standings-tieBreaks = Le départage se fait aux points des adversaires (BH, Buchholz), puis à ceux des adversaires battus (SB, Sonneborn-Berger).
tags-absent = absence
tags-withdrawn = retrait
tags-paused = en pause
tags-removed = exclusion
tags-streak = série ×2
statusMeans-absent = A manqué une partie : plus d’appariement jusqu’à son retour.
statusMeans-paused = Fait une pause, et peut revenir.
statusMeans-removed = Ne fait plus partie du tournoi. Seul l’organisateur peut lever l’exclusion.
remarks-bye-swiss = Exemption, 1 point
remarks-bye-round_robin = Exemption
remarks-bye-knockout = Exemption, se qualifie
remarks-bye-arena = Exemption
remarks-forfeit = Par forfait
remarks-neitherCame = Personne n’est venu
remarks-woodenBoard = Sur un vrai plateau
remarks-entered = Saisi par l’organisateur
remarks-decider = Belle
remarks-notPlayed = Non jouée
remarks-nextLeg = Après leur partie précédente
remarks-waits = Attend un joueur pris par une autre partie
organiser-title = Organisateur
organiser-beforeStart = Pour jouer vous-même, inscrivez-vous comme les autres. Appuyez sur un nom pour exclure un joueur.
organiser-whileRunning = Pour un résultat ou un vrai plateau, appuyez sur le crayon dans Rondes. Appuyez sur un nom du classement pour exclure ou réadmettre un joueur.
organiser-toEnter = Résultats à saisir
organiser-edit = Modifier
organiser-save = Enregistrer
organiser-start = Lancer
organiser-startWith =
    { $players ->
        [one] Lancer avec { $players } joueur
       *[other] Lancer avec { $players } joueurs
    }
organiser-staysOpen = Les premières parties commencent aussitôt. Les retardataires peuvent encore s’inscrire.
organiser-closes = Les premières parties commencent aussitôt, et plus personne ne peut s’inscrire ensuite.
organiser-notEntered = Vous ne figurez pas parmi les inscrits : vous ne jouerez pas.
organiser-nextRound = Lancer la ronde suivante
organiser-hold = Suspendre la suite
organiser-holdStart = Suspendre le début
organiser-holdArena = Suspendre l’appariement
organiser-release = Reprendre
organiser-addBot = Ajouter un bot
organiser-add = Ajouter
organiser-botMeans = Un bot peut participer, pour faire un nombre pair. Les parties contre lui ne modifient aucune cote.
organiser-cancel = Annuler le tournoi
organiser-reallyCancel = Oui, l’annuler
organiser-cancelMeans = Il se termine sans classement, et les joueurs sont prévenus. C’est irréversible.
organiser-endsSeries = Il ne reviendra plus chaque semaine.
organiser-remove = Exclure
organiser-reallyRemove = Oui, exclure
organiser-removeMeans = Sa partie en cours est perdue par forfait, et personne d’autre que vous ne peut lever l’exclusion.
organiser-readmit = Réadmettre
organiser-readmitMeans = Ses appariements reprennent. Une partie perdue par forfait reste perdue.
result-title = Résultat
result-of = Résultat : { $black } contre { $white }
result-wins = { $name } gagne
result-nobody = Personne ne marque
result-woodenBoard = Jouer sur un vrai plateau
result-woodenBoardMeans = La ronde attend que vous saisissiez le résultat ici.
result-callsOff = Cela annule leur partie sur le site.
result-rankedGoesOn = Si les deux ont joué, leur partie sur le site continue, et c’est son propre résultat qui compte pour la cote.
result-shown = Tout le monde voit la modification sur cette page. Elle ne change aucune cote.
result-choose = Choisissez d’abord un résultat.
result-save = Enregistrer
corrections-title = Modifications de l’organisateur
corrections-all = Tout afficher
corrections-winFor = une victoire pour { $name }
corrections-noScore = un zéro pour les deux
corrections-entered = A saisi { $result }.
corrections-changed = A remplacé { $was } par { $result }.
corrections-moved =
    { $was ->
        [null] Partie déplacée sur un vrai plateau.
       *[other] Partie déplacée sur un vrai plateau, ce qui annule { $was }.
    }
share-invite = Inviter des joueurs
share-projector = Ouvrir la vue projecteur
share-scanToJoin = Scannez pour participer
share-scanToFollow = Scannez pour les résultats
about-title = Fonctionnement
about-organiser = Organisé par
about-scoring-swiss = Une victoire ou une exemption vaut 1 point.
about-scoring-round_robin = Une victoire vaut 1 point, une exemption ne vaut rien.
about-scoring-knockout = Les exemptions vont aux premières têtes de série. Les joueurs éliminés à la même ronde sont ex æquo.
about-scoring-arena = Une victoire vaut 2 points, ou 4 après deux victoires de suite.
about-lasts = Il dure { $time }.
about-pause =
    { $arena ->
        [true] La pause entre les parties dure { $time }.
       *[false] La pause entre les rondes dure { $time }.
    }
about-decider = À une partie partout, on joue une belle, où la meilleure tête de série a Noir.
about-accountsOnly = Il faut un compte pour jouer.
about-byLink = Seul son lien y mène, et ses parties sont privées.
about-whatIf = Que se passe-t-il si…
about-cases-0-0 = Je manque ma partie ?
about-cases-0-1 = Sans premier coup en { $grace }, vous perdez par forfait et votre absence est notée. Appuyez sur Revenir pour continuer.
about-cases-1-0 = Je dois partir avant la fin ?
about-cases-1-1 = Retirez-vous. Une partie commencée continue, et vous pouvez revenir.
about-cases-2-0 = Je participe sans compte, puis je me connecte ?
about-cases-2-1 = Votre inscription vous suit.
about-cases-3-0 = Un joueur est banni, ou supprime son compte ?
about-cases-3-1 = Il perd par abandon, et compte comme exclu.
about-cases-4-0 = Le compte de l’organisateur disparaît ?
about-cases-4-1 = Un tournoi qui n’a pas commencé est annulé. Sinon, il continue.
about-cases-5-0 = Nous sommes moins de deux inscrits ?
about-cases-5-1 = Il attend 15 minutes après l’heure prévue, puis il est annulé. Une arène commence quand même.
about-liveCases-0-0 = Aucun de nous deux ne vient ?
about-liveCases-0-1 = Personne ne marque, et les deux absences sont notées.
about-liveCases-1-0 = Mon téléphone est verrouillé ?
about-liveCases-1-1 = Vous avez { $grace } pour venir. Si vous avez activé les notifications, vous en recevez une.
about-liveCases-2-0 = Je joue déjà une autre partie ?
about-liveCases-2-1 = Celle-ci commence quand l’autre finit. Après { $grace }, vous perdez par forfait.
about-liveCases-3-0 = Mon adversaire part en pleine partie ?
about-liveCases-3-1 = Sa pendule tourne, et vous pouvez réclamer la victoire après une minute.
about-files-ics = Ajouter à l’agenda
about-files-csv = Tableau (CSV)
about-files-trf = Rapport (TRF)
about-files-sgf = Parties (SGF)
