### Machine-translated, and not yet read by a native speaker.

invite-notFound = Invitation introuvable
invite-cancelled = Invitation annulée
invite-leadsNowhere = Ce lien ne mène plus à une partie.
invite-expired = Invitation expirée
invite-nobodyCame = Personne ne l’a acceptée à temps.
invite-title = Inviter un ami
invite-waiting = En attente de votre ami
invite-lasts = Vous pouvez fermer cette page. Le lien reste valable { $span }, et aucune pendule ne tourne avant votre retour.
invite-cancel = Annuler l’invitation
invite-invited = On vous invite
invite-invitesYou = vous invite à jouer à Hex
invite-accept = Accepter et jouer
invite-newToHex = Pas besoin de compte. Vous découvrez Hex ? [Apprenez-le en cinq minutes](/learn).
invite-youPlay =
    { $color ->
        [black] Vous jouez Noir et reliez le haut et le bas
       *[white] Vous jouez Blanc et reliez la gauche et la droite
    }
invite-ranked =
    { $slow ->
        [true] Classée : cette partie modifie la cote par correspondance des deux joueurs
       *[false] Classée : cette partie modifie la cote des deux joueurs
    }
invite-colorsGiven = Le site attribue les couleurs
invite-needsAccount = Il faut un compte pour cette partie. Vous découvrez Hex ? [Apprenez-le en cinq minutes](/learn).
invite-coinToss = Couleurs tirées au sort
invite-link = Lien d’invitation
invite-share = Partager
invite-shareTitle = Une partie de Hex avec moi ?
invite-copyByHand = Ce navigateur n’a pas copié le lien. Sélectionnez-le et copiez-le vous-même.
invite-loopback = Ce lien ne fonctionne que sur cet ordinateur. Pour ouvrir l’accès à d’autres, lancez le site avec `--listen 0.0.0.0:{ $port }` et ouvrez l’adresse réseau qu’il affiche.
invite-qr = Code QR du lien
friends-search = Chercher un joueur par son nom
friends-notFound = Aucun nom de compte ne commence ainsi.
friends-following =
    { $online ->
        [0] Suivis
       *[other] Suivis · { $online } en ligne
    }
friends-nobody = Vous ne suivez encore personne. Cherchez un joueur ci-dessus ou dans le [classement](/leaderboard).
friends-signUp = [Inscrivez-vous](/register) pour suivre des joueurs et les défier.
friends-bots = Bots en ligne
friends-blocked = Bloqués
friends-blockMeans = Ils ne peuvent ni vous défier, ni vous écrire, ni être appariés avec vous. Pour les parties classées, seuls vos trois derniers blocages comptent.
friends-online = En ligne
friends-offline = Hors ligne
friends-playing = En partie
friends-follow = Suivre
friends-unfollow = Ne plus suivre
friends-block = Bloquer
friends-unblock = Débloquer
friends-challenge = Défier
friends-challengeWhom = Défier { $name }
friends-send = Envoyer
friends-challengeSent = Vous avez défié { $name }
friends-awaitingAnswer = En attente d’une réponse
friends-expiresIn = Expire dans { $span }.
friends-declined = Défi refusé
watch-title = Parties en cours
watch-empty = Personne ne joue pour l’instant. Les parties s’affichent ici dès qu’elles commencent.
watch-start = En lancer une
watch-finished = Tout juste terminées
report-reason = Motif
report-reasons-abuse = Insultes ou spam
report-reasons-cheating = Triche
report-reasons-name = Nom offensant
report-reasons-other = Autre chose
report-comment = Ce qui s’est passé (facultatif)
report-send = Signaler
report-alsoBlock = Bloquer aussi ce compte
report-sent = Merci. Un modérateur va s’en occuper.
correspondence-title = Correspondance
correspondence-lead = Des parties en jours par coup, autant que vous voulez. Inutile de rester en ligne entre les coups. Pour jouer avec une connaissance, choisissez une cadence en jours dans une [invitation](/) ou un [défi](/friends).
correspondence-find = Trouver un adversaire
correspondence-seekWaits = Le temps vaut pour chaque coup. Nous cherchons pendant une semaine, même en votre absence.
correspondence-ownRating = Ici, les parties classées ont leur propre cote, distincte de celle du jeu en direct.
correspondence-reminders = Me prévenir quand c’est à moi
correspondence-push = Par une notification sur cet appareil
correspondence-mail = Par e-mail
correspondence-noPush = Ce navigateur n’offre pas de notifications ici. Il faut HTTPS et, sur iPhone, ajouter le site à l’écran d’accueil.
correspondence-noMail = Pour les e-mails, confirmez une adresse dans votre [compte](/account).
holiday-title = Congé
holiday-means = Vos pendules s’arrêtent dans toutes vos parties par correspondance pendant votre absence. Vous pouvez quand même jouer.
holiday-left =
    { $days ->
        [one] { $days } jour restant cette année
       *[other] { $days } jours restants cette année
    }
holiday-length = Durée
holiday-start = Partir en congé
holiday-until = Vous êtes en congé jusqu’au { $date }.
holiday-end = Finir le congé
holiday-givenBack = Les jours entiers non utilisés vous sont rendus.
holiday-signUp = [Inscrivez-vous](/register) pour avoir 15 jours de congé par an et jouer des parties classées.
today-title = Pour vous aujourd’hui
today-lesson = Leçon suivante
today-puzzle = Problème du jour
today-puzzleSolved = Problème du jour : résolu
today-streak =
    { $days ->
        [one] Série de { $days } jour
       *[other] Série de { $days } jours
    }
today-own = Problèmes tirés de vos parties
today-due = { $puzzles } à essayer
here-title = Qui est là
here-nobody = Aucun autre joueur inscrit n’est là pour l’instant.
here-free = Libre
here-showAll = Voir les { $players }
here-chat = Chat du salon
here-noChat = Pas encore de message. Dites bonjour !
