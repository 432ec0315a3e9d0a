### Machine-translated, and not yet read by a native speaker.

programs-tokens = Jetons d’API
programs-tokensMean = Un jeton permet à un programme d’agir en votre nom par l’API, que décrit `/api/v1/openapi.json`. Changer de mot de passe ou se déconnecter partout les révoque tous.
programs-label = À quoi il sert
programs-create = Créer un jeton
programs-shownOnce = Copiez-le maintenant. Il ne sera plus affiché.
programs-revoke = Révoquer
programs-bot = Compte de bot
programs-botMeans = Un compte joué par un programme doit être déclaré comme bot. Il ne joue alors que sur défi ou sur invitation, et n’a pas de cote. C’est irréversible, et le compte ne doit avoir aucune partie classée.
programs-becomeBot = En faire un compte de bot
leaderboard-who =
    Les joueurs qui comptent { $games ->
        [one] { $games } partie classée
       *[other] { $games } parties classées
    } contre au moins { $opponents ->
        [one] { $opponents } personne
       *[other] { $opponents } personnes
    }, dont une ces 30 derniers jours. Tant qu’ils sont peu nombreux, les joueurs à la cote provisoire figurent à leur suite.
leaderboard-live = En direct
leaderboard-byCorrespondence = Les parties en jours par coup ont leur propre cote.
leaderboard-empty = Aucune partie classée n’a été jouée récemment. La première place est à prendre.
leaderboard-play = Jouer en classé
leaderboard-place = Rang
leaderboard-player = Joueur
leaderboard-provisional = provisoire
leaderboard-progress =
    Vous avez joué { $games ->
        [one] { $games } partie classée
       *[other] { $games } parties classées
    } contre { $opponents ->
        [one] { $opponents } adversaire
       *[other] { $opponents } adversaires
    }.
learning-title = Progression
learning-beatenAs-black = Niveaux battus avec Noir
learning-beatenAs-white = Niveaux battus avec Blanc
learning-none = Aucun encore
learning-lessons = Leçons terminées
learning-puzzles = Problèmes résolus
learning-rating = Cote en problèmes
profile-notFound = Joueur introuvable
profile-banned = Un modérateur a banni ce compte.
profile-keepGames = S’inscrire pour garder ces parties
profile-settings = Réglages du compte
profile-guestSince = Sans compte, ici depuis le { $date }
profile-since = Ici depuis le { $date }
profile-place = N° { $place } au classement
profile-rating = Cote
profile-provisional = Provisoire
profile-rankedGames =
    { $games ->
        [one] { $games } partie classée
       *[other] { $games } parties classées
    }
profile-byCorrespondence =
    { $games ->
        [one] { $games } partie classée par correspondance
       *[other] { $games } parties classées par correspondance
    }
profile-noChart = Le graphique commence à la première partie classée.
profile-chart = Cote de { $from } à { $to }
profile-asBlack = Avec Noir
profile-asWhite = Avec Blanc
profile-colorsMean = Les scores avec Noir et avec Blanc ne comptent que les parties contre des personnes.
profile-againstBots = Contre les bots
profile-againstYou = Contre vous
profile-rivals = Face-à-face
profile-score =
    { $wins ->
        [one] { $wins } gagnée
       *[other] { $wins } gagnées
    }, { $losses ->
        [one] { $losses } perdue
       *[other] { $losses } perdues
    }
profile-games = Parties
profile-filters-kind = Type
profile-filters-result = Résultat
profile-filters-color = Couleur
profile-any = Tout
profile-bots = Bots
profile-won = Gagnée
profile-lost = Perdue
profile-aborted = Annulée
profile-against = Contre
profile-noGames = Aucune partie terminée à afficher.
profile-older = Parties antérieures
profile-downloadAll = Tout télécharger en SGF
