### Machine-translated, and not yet read by a native speaker.

nav-club = Le club
nav-class = Ma classe
nav-classes = Classes
nav-admin = Admin
nav-moderation = Modération
nav-manage = Gérer
nav-reportsWait = Gérer. Signalements en attente : { $players }
contact = Contact
houseRules = Règlement du club
nothingYet = Le club n’a encore rien écrit ici.
dismiss = Masquer cette annonce
membersOnly = Ici, les parties sont réservées aux membres. Tout le monde peut regarder et apprendre.
accountsOnly = Ici, il faut un compte pour jouer. Tout le monde peut regarder et apprendre.
signUp = S’inscrire
signInFirst = Connectez-vous pour voir cette page.
classAwaits = Vos devoirs et vos camarades sont ici.
teacherManages = Votre prof s’occupe de ce compte et peut vous donner un nouveau mot de passe.
teacherOrganises = C’est votre prof qui lance les tournois de la classe.
noClassEvent = Aucun tournoi n’est prévu. Votre prof peut en lancer un.
classEvent = Ce tournoi est réservé à votre classe. Les élèves en ligne sont inscrits aussitôt, et les autres peuvent s’inscrire depuis leur page.
join-title = Rejoindre { $club }
join-action = Adhérer
join-code = Code d’adhésion
join-ask =
    { $contact ->
        [null] Le club le donne à ses membres.
       *[other] Le club le donne à ses membres. Contact : { $contact }
    }
join-accountFirst = Ici, les parties sont réservées aux membres. Il vous faut d’abord un compte, puis le code d’adhésion du club.
join-wrongCode = Ce n’est pas le code du club. Il a peut-être changé.
join-joined = Vous êtes membre. Bienvenue !
join-noCodeNeeded = Aucun code n’est nécessaire pour jouer ici.
teaching-handicap = Pierres de handicap pour Noir
teaching-stones =
    { $stones ->
        [one] { $stones } pierre en plus
       *[other] { $stones } pierres en plus
    }
teaching-orStudy = Ou composez une position sur le [plateau d’étude](/study) et invitez de là.
teaching-startsHere = La partie commence ici
teaching-inviteFromHere = Jouer d’ici avec un ami
