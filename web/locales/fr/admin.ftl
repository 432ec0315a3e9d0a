### Machine-translated, and not yet read by a native speaker.

sections-settings = Réglages
sections-announcements = Annonces
sections-access = Qui peut jouer
sections-members = Membres
sections-overview = Aperçu
sections-log = Journal
claim-title = Faites de ce site celui de votre club
claim-accountFirst = Ce lien fait de vous l’admin du site. Il vous faut d’abord un compte.
claim-done = Vous êtes maintenant l’admin de ce site.
claim-spent = Ce lien ne fonctionne plus. Le site a peut-être déjà un admin.
settings-club = Votre club
settings-look = Couleur et langue
settings-fields-name = Nom du club
settings-fields-welcome = Texte d’accueil
settings-fields-contact = Contact
settings-fields-house_rules = Règlement du club
settings-fields-accent = Couleur principale
settings-fields-language = Langue par défaut
settings-fields-lobby_chat = Chat du salon
settings-fields-leaderboard = Seuil du classement
settings-hints-name = Dans l’en-tête, les e-mails et les aperçus de liens.
settings-hints-welcome = Une ou deux lignes pour la page d’accueil.
settings-hints-contact = Comment vous joindre, par exemple une adresse e-mail.
settings-hints-house_rules = Affiché avec le contact dans « Le club ».
settings-hints-accent = Pour les boutons et les liens. Elle est éclaircie ou assombrie là où elle serait peu lisible.
settings-hints-language = Pour les visiteurs dont le navigateur ne demande aucune des langues du site.
settings-hints-lobby_chat = Un chat commun à tous les comptes, sur la page d’accueil. Les élèves ne le voient jamais.
settings-flagWins = Le site a été lancé avec --site-name, qui l’emporte. Lancez-le sans cette option pour choisir le nom ici.
settings-ownAccent = Utiliser le vert standard
settings-save = Enregistrer
settings-saved = Enregistré. Tout le monde le voit maintenant.
settings-check = Le champ « { $label } » est trop long ou contient des caractères non admis.
threshold-means = Ce qu’il faut pour figurer au classement. Un petit club peut demander moins de 20 parties contre 5 personnes.
threshold-games = Parties classées
threshold-opponents = Adversaires différents
threshold-save = Fixer le seuil
threshold-tooManyOpponents = Il ne peut pas y avoir plus d’adversaires que de parties.
logo-title = Logo
logo-current = Le logo actuel
logo-choose = Choisir une image
logo-remove = Retirer
logo-hint = Ou déposez-en une ici, carrée de préférence. Elle sert aussi d’icône à l’application installée.
announcements-add = Nouvelle annonce
announcements-text = Texte
announcements-hint = Affichée sur la page d’accueil. 300 caractères au plus.
announcements-lastDay = Dernier jour
announcements-post = Publier
announcements-posted = Elle est maintenant sur la page d’accueil.
announcements-showing = À l’affiche
announcements-until = Jusqu’au { $date }
announcements-end = Retirer
access-choices-open = Tout le monde
access-choices-accounts = Comptes seulement
access-choices-members = Membres seulement
access-hints-open = Les invités peuvent jouer sans s’inscrire.
access-hints-accounts = Toute personne inscrite.
access-hints-members = Ceux qui ont le code d’adhésion, ou que vous admettez. Enseignants et élèves peuvent toujours jouer.
access-anyoneWatches = Tout le monde peut toujours regarder, apprendre et résoudre des problèmes.
access-handOut = Donnez à vos membres ce code, ou le lien qui le contient.
access-replace = Créer un autre code
access-reallyReplace = Remplacer le code
access-replaceMeans = L’ancien code et son lien ne fonctionneront plus. Ceux qui ont adhéré restent membres.
members-search = Chercher par nom
members-total =
    { $accounts ->
        [one] { $accounts } compte, sans les élèves
       *[other] { $accounts } comptes, sans les élèves
    }
members-roles-admin = Admin
members-roles-moderator = Modérateur
members-roles-teacher = Enseignant
members-roles-member = Membre
members-hints-admin = Gère le site et peut tout faire ici.
members-hints-moderator = Lit les signalements, peut priver de chat ou bannir.
members-hints-teacher = Crée des classes et des comptes d’élèves.
members-hints-member = Peut jouer quand le site est réservé aux membres.
members-classesPass = Ses éventuelles classes vous seront transférées.
members-banned = Compte banni
members-joined = Inscription : { $date }
members-seen = Dernière visite : { $date }
members-edit = Modifier
members-editWhom = Modifier { $name }
members-lockedOut = Accès perdu ?
members-makeCode = Créer un code de secours
members-codeMeans = Ne donnez ce code ou le lien qu’à { $name }. Il permet de choisir un nouveau mot de passe, une fois, sous 24 heures.
activity-title = Les { $days } derniers jours
activity-measures-games = Parties entre personnes
activity-measures-bot_games = Parties avec des bots
activity-measures-players = Record de joueurs en un jour
activity-measures-sign_ups = Nouveaux comptes
activity-peak = Maximum : { $most }, le { $day }
activity-nothing = Rien encore
health-title = État du site
health-running =
    { $servers ->
        [one] Le site fonctionne normalement.
       *[other] Les { $servers } serveurs fonctionnent.
    }
health-nodesAway =
    { $away ->
        [one] { $away } serveur sur { $servers } est injoignable. Prévenez la personne qui les gère.
       *[other] { $away } serveurs sur { $servers } sont injoignables. Prévenez la personne qui les gère.
    }
health-botsQuick = Les bots tiennent le rythme.
health-botsSlow = Les bots sont lents en ce moment : { $moves } coups sont en attente.
health-backup = Une sauvegarde a été téléchargée le { $date }.
health-oldBackup = La dernière sauvegarde a été téléchargée le { $date }. Il est temps d’en refaire une.
health-noBackup = Aucune sauvegarde n’a encore été téléchargée ici.
health-https = Le site a une adresse sécurisée (HTTPS).
health-noHttps = Le site n’a pas d’adresse sécurisée (HTTPS) : les téléphones ne peuvent ni l’installer ni recevoir de notifications.
health-mail = Le site peut envoyer des e-mails.
health-noMail = Le site n’envoie pas d’e-mails. Si quelqu’un oublie son mot de passe, créez-lui un code de secours dans Membres.
health-facts = Version { $version } · { $megabytes } Mo de données
backup-title = Sauvegarde
backup-means = Un seul fichier avec tous les comptes et toutes les parties. Il contient des données privées, comme les vrais noms des élèves : gardez-le en lieu sûr.
backup-download = Télécharger une sauvegarde
backup-done = La sauvegarde est dans vos téléchargements.
advantage-title = Ce que vaut le premier coup
advantage-record = Parties classées gagnées par Noir : { $wins } sur { $games }.
advantage-fitted = Le premier coup vaut donc { $points } points de cote, à { $margin } près.
advantage-tooFew = Pour le calculer dans votre club, il faut 30 parties classées, avec des victoires des deux couleurs.
advantage-inUse = Le calcul des cotes lui attribue actuellement { $points } points.
log-title = Ce qu’ont fait les admins
log-operator = En ligne de commande
log-comma = ,{ " " }
log-actions-claim = A pris le rôle de premier admin
log-actions-settings = A modifié : { $what }
log-actions-logo = A défini le logo
log-actions-remove_logo = A retiré le logo
log-actions-join_code = A créé un nouveau code d’adhésion
log-actions-announce = A annoncé « { $text } »
log-actions-end_announcement =
    { $text ->
        [null] A retiré une annonce
       *[other] A retiré une annonce : « { $text } »
    }
log-actions-grant = A donné un rôle à { $whom } : { $roles }
log-actions-revoke = A retiré un rôle à { $whom } : { $roles }
log-actions-recovery_code = A créé un code de secours pour { $whom }
log-actions-backup = A téléchargé une sauvegarde
