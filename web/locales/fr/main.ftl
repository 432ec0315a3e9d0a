### Machine-translated, and not yet read by a native speaker.

colors-black = Noir
colors-white = Blanc
edges-black = haut et bas
edges-white = gauche et droite
edgesByColor-black = les bords noirs
edgesByColor-white = les bords blancs
shell-site = Site
shell-skip = Aller au contenu
shell-menu = Menu
shell-close = Fermer
shell-nav-play = Jouer
shell-nav-correspondence = Correspondance
shell-nav-local = Sur un appareil
shell-nav-community = Communauté
shell-nav-tournaments = Tournois
shell-nav-learn = Apprendre
shell-nav-puzzles = Problèmes
shell-nav-study = Étude
shell-nav-studies = Mes études
shell-nav-games = Archives
shell-nav-watch = Regarder
shell-nav-friends = Amis
shell-nav-leaderboard = Classement
shell-nav-rules = Règles
shell-nav-about = À propos
shell-connection-connecting = Connexion…
shell-connection-open = En ligne
shell-connection-reconnecting = Reconnexion…
shell-connection-cookies_blocked = Autorisez les cookies
shell-seeking = Recherche d’adversaire
shell-stopSeeking = Arrêter
shell-yourGame = Votre partie
shell-resume = Reprendre
shell-inbox = Messages
shell-unread = Non lu
shell-loading = Chargement…
shell-unreachable = Le site est injoignable.
shell-notSent = Le site est injoignable : rien n’a été envoyé.
shell-seekLost = Recharger ou quitter la page a arrêté votre recherche.
shell-signInToResume = Se connecter pour reprendre
shell-databaseAway = La base de données est injoignable. Les parties sont en pause, rien n’est perdu.
shell-trouble = La page ne s’est pas chargée
shell-stillTrying = Elle s’affichera dès que le site répondra.
shell-tryAgain = Réessayer
shell-notFound = Page introuvable
shell-nothingHere = Il n’y a rien à cette adresse.
shell-playAGame = Jouer une partie
shell-copy = Copier
shell-copied = Copié
shell-cancel = Annuler
settings-title = Réglages
settings-sound = Son
board-withStones =
    { $stones ->
        [one] Plateau avec { $stones } pierre
       *[other] Plateau avec { $stones } pierres
    }
board-diagram =
    Plateau de taille { $size }. Noir : { $black ->
        [null] rien
       *[other] { $black }
    }. Blanc : { $white ->
        [null] rien
       *[other] { $white }
    }.
board-keys = Au clavier, tapez une case comme f6 ou utilisez les flèches, puis Entrée. Échap quitte le plateau.
board-empty = vide
board-last = dernier coup
board-premove = coup anticipé
board-winning = chaîne gagnante
board-marked = marquée
board-noSuchCell = Il n’y a pas de case { $name }.
board-taken = La case { $cell } est occupée.
board-tapAgain = Appuyez encore sur { $cell } pour jouer.
board-played =
    { $color ->
        [null] Vous avez joué { $cell }.
        [black] Noir a joué { $cell }.
       *[white] Blanc a joué { $cell }.
    }
game-against = { $black } contre { $white }
game-notFound = Partie introuvable
game-ranked = Classée
game-casual = Amicale
game-tournament = Tournoi
game-bot = Bot
game-matchMe = À mon niveau
game-live = En cours
game-noClock = Sans pendule
game-moveCount =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
game-watching =
    { $people ->
        [one] { $people } spectateur
       *[other] { $people } spectateurs
    }
game-you = Vous
game-away = Hors ligne
game-deletedPlayer = Compte supprimé
game-copyLink = Copier le lien
game-linkCopied = Lien copié.
game-linkCopiedLocal = Lien copié. Il ne marche que sur cet ordinateur.
game-linkIs = Le lien est { $url }
game-lowTime =
    { $seconds ->
        [one] Attention : plus que { $seconds } seconde.
       *[other] Attention : plus que { $seconds } secondes.
    }
game-takenBack =
    { $stones ->
        [one] Coup repris. Il reste { $stones } pierre.
       *[other] Coup repris. Il reste { $stones } pierres.
    }
game-private = Privée
game-wins =
    { $wins ->
        [one] { $wins } victoire dans cette série
       *[other] { $wins } victoires dans cette série
    }
game-takebackOff = Pas de reprise de coup.
game-timeGiven = Votre adversaire vous a donné { $span }.
game-rematchOff = Pas de revanche.
game-botKept = Votre adversaire est là. Votre partie contre l’ordinateur est gardée.
game-botWaits = Votre adversaire est là. Votre partie contre l’ordinateur est gardée, pendule arrêtée.
clock-brief =
    { $added ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $added } s
    }
clock-full =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    } chacun{ $added ->
        [0] { "" }
        [one] , plus { $added } seconde par coup
       *[other] , plus { $added } secondes par coup
    }
clock-added = +{ $seconds } s par coup
clock-perMove = { $time } par coup
status-yourTurn = À vous
status-toMove =
    { $color ->
        [black] Trait à Noir
       *[white] Trait à Blanc
    }
status-thinking = { $name } réfléchit…
status-sending = Envoi…
status-join = Reliez { $edges }.
status-hint = Le moteur jouerait { $cell }.
status-premove = Coup anticipé : { $cell }. Rappuyez pour annuler.
status-browsing = Vous regardez un coup antérieur.
status-spectating = Vous regardez.
status-willBeSent = Votre coup sera envoyé.
status-noTimeLost = Si le site est en panne, aucun temps perdu.
status-signInToPlay = Connectez-vous pour continuer.
status-paused = En pause
status-databaseAway = Impossible d’enregistrer les coups. Aucun temps perdu.
status-clockWaits =
    { $color ->
        [black] Après la panne, la pendule attend Noir une minute.
       *[white] Après la panne, la pendule attend Blanc une minute.
    }
status-otherGame =
    { $timed ->
        [true] La pendule
       *[false] Cette partie
    } attend la fin de { $own ->
        [true] votre
       *[false] son
    } autre partie.
status-firstMove =
    { $stake ->
        [null] { $seconds } s pour le 1er coup, sinon partie annulée.
       *[other] { $seconds } s pour le 1er coup. { $stake }
    }
status-forfeitIn = { $span } pour le 1er coup, sinon forfait.
status-stake =
    { $shortWinsPay ->
        [true] Gain { $win }, perte { $loss }.
       *[false] Gain { $win } (0 sous 25 coups), perte { $loss }.
    }
status-capped =
    { $win ->
        [true] Gagner vaut 0 : limite de cote de la semaine entre vous.
       *[false] Perdre coûte 0 : limite de cote de la semaine entre vous.
    }
status-left = L’adversaire a quitté.
status-claimIn = L’adversaire a quitté. Gain à réclamer dans { $seconds } s.
status-notArrived = L’adversaire n’est pas là. Pendules arrêtées.
status-awayUntimed = L’adversaire n’est pas là, et perd après un jour sans jouer.
status-takeback = Reprise de coup ?
status-wantsTakeback = L’adversaire veut reprendre son coup.
status-takebackAsked = Reprise de coup demandée.
status-wantsRematch = L’adversaire veut une revanche.
status-rematchOffered = Revanche proposée.
status-offerWaits = Revanche proposée pour 7 jours, même si vous partez.
status-offeredToNobody = Revanche proposée. L’adversaire a quitté.
result-won =
    { $winner ->
        [null] Vous avez gagné
        [black] Noir a gagné
       *[white] Blanc a gagné
    }
result-lost = Vous avez perdu
result-aborted = Partie annulée
result-notPlayed = Partie non jouée
result-seeTournament = Voir le résultat dans le tournoi.
result-tooShort = Elle a pris fin avant que chacun ait joué.
result-connection =
    { $winner ->
        [null] Vous avez
        [black] Noir a
       *[white] Blanc a
    } relié { $color ->
        [black] le haut et le bas
       *[white] la gauche et la droite
    }.
result-resignation =
    { $loser ->
        [null] Vous avez abandonné.
        [black] Noir a abandonné.
       *[white] Blanc a abandonné.
    }
result-timeout =
    { $loser ->
        [null] Votre temps est écoulé.
        [black] Noir a perdu au temps.
       *[white] Blanc a perdu au temps.
    }
result-abandonment =
    { $loser ->
        [null] Vous avez quitté la partie.
        [black] Noir a quitté la partie.
       *[white] Blanc a quitté la partie.
    }
actions-bridges = Ponts
actions-undo = Annuler
actions-hint = Indice
actions-takeback = Rejouer
actions-giveTime = Donner du temps à l’adversaire
actions-gift =
    { $day ->
        [true] +1 jour
       *[false] +15 s
    }
actions-next = Suivante
actions-abort = Annuler
actions-resign = Abandon
actions-reallyResign = Abandonner
actions-playOn = Continuer
actions-claim = Réclamer
actions-rematch = Revanche
actions-casualRematch = Revanche amicale
actions-withdraw = Retirer l’offre
actions-accept = Accepter
actions-decline = Refuser
actions-seeRematch = Voir la revanche
actions-tryLevel = Au niveau { $level }
actions-newGame = Autre partie
actions-review = Bilan
actions-export = Exporter
moves-title = Coups
moves-none = Aucun coup
moves-first = Début
moves-previous = Coup précédent
moves-next = Coup suivant
moves-last = Dernier coup
moves-play = Revoir
moves-pause = Pause
chat-title = Chat
chat-spectators = Chat des spectateurs
chat-spectator = spectateur
chat-unread = , non lu
chat-write = Écrire un message
chat-mute = Masquer
chat-unmute = Rétablir
chat-muted = Vous avez coupé le chat.
chat-presets-0 = Bonjour !
chat-presets-1 = Bonne chance !
chat-presets-2 = Joli coup !
chat-presets-3 = Belle partie !
chat-presets-4 = Merci !
chat-presets-5 = Au revoir !
report-title = Signaler { $name }
friends-challenged = Défi
friends-rankedChallenge = Défi classé
friends-challengesYou = vous défie
correspondence-daysAMove =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
correspondence-span =
    { $days ->
        [0] { $hours }h { $minutes }min
       *[other] { $hours ->
            [0] { $days }j
           *[other] { $days }j { $hours }h
        }
    }
correspondence-nextGame = Partie suivante
correspondence-turns = À vous · { $games }
correspondence-turnAgainst = À vous de jouer contre { $name }.
correspondence-firstMove =
    { $stake ->
        [null] { $span } pour le 1er coup, sinon partie annulée.
       *[other] { $span } pour le 1er coup. { $stake }
    }
correspondence-rating = Cote par correspondance
correspondence-stake = Cote par correspondance. { $stake }
correspondence-holiday =
    { $color ->
        [null] Vous êtes en congé : votre pendule attend.
        [black] Noir est en congé : la pendule attend.
       *[white] Blanc est en congé : la pendule attend.
    }
correspondence-pushRefused = Autorisez d’abord les notifications du site dans le navigateur.
correspondence-pushFailed = Le navigateur n’a pas pu joindre son service de notifications.
local-title = Deux joueurs, un appareil
local-note = Un appareil · gardée dans ce navigateur
local-startOver = Oui, recommencer
home-title = Jouer en ligne
home-headline = Reliez vos deux bords.
home-welcome = Bienvenue.
home-lead = Hex est un jeu de plateau à une seule règle, sans partie nulle.
home-counts =
    { $matching ->
        [0] { $online } en ligne
       *[other] { $online } en ligne · { $matching } en quête de partie
    }
home-eventOpen = Inscriptions ouvertes
home-eventRunning = En cours
home-featured = Partie à la une
home-quickMatch = Partie rapide
home-waiting = { $people } en attente
home-clocksExplained = Ou prenez votre temps : jouez par [correspondance](/correspondence).
home-kind = Type de partie
home-rankedMeans =
    { $slow ->
        [true] Modifie les deux cotes par correspondance. Le site attribue les couleurs.
       *[false] Modifie les deux cotes. Le site attribue les couleurs.
    }
home-botMeanwhile = Un bot en attendant
home-playBot = Contre l’ordinateur
home-play = Jouer
home-level = Niveau
home-botLevel = Niveau de l’ordinateur
home-matchMeMeans = S’adapte à vos résultats, pour des parties serrées.
home-eitherColor = Noir ou Blanc
home-playFriend = Contre un ami
home-friendNote = Envoyez un lien, ou [jouez sur cet appareil](/local).
home-fromPosition = Partir d’une position
home-getLink = Créer un lien
home-youPlay = Vous jouez
home-random = Au hasard
home-clock = Cadence
home-none = Aucune
home-custom = Autre
home-minutes = Minutes chacun
home-increment = Secondes ajoutées par coup
home-privateMeans = Masque la partie dans les listes publiques et les profils
home-yourGames = Vos parties
home-openInvite = Invitation ouverte
entry-signUp = S’inscrire
entry-signIn = Connexion
entry-signedOut = Votre session a été fermée
levels-1-name = Caillou
levels-1-description = Vient d’apprendre les règles et rate la plupart des menaces.
levels-2-name = Pousse
levels-2-description = Bâtit une chaîne, mais y laisse des trous où couper.
levels-3-name = Éclaireur
levels-3-description = Bloque ce qu’il remarque et néglige le reste.
levels-4-name = Maçon
levels-4-description = Fait des formes solides, mais se trompe souvent.
levels-5-name = Pisteur
levels-5-description = Suit un plan, mais vous laisse des chances.
levels-6-name = Capitaine
levels-6-description = Voit tout le plateau et punit les imprécisions.
levels-7-name = Architecte
levels-7-description = Calcule loin et laisse rarement une seconde chance.
levels-8-name = Oracle
levels-8-description = Le moteur à pleine puissance.
exampleGame-aims = Noir va de haut en bas, Blanc de gauche à droite.
exampleGame-won = Noir a relié le haut et le bas, et gagne.
