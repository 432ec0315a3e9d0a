### Machine-translated, and not yet read by a native speaker.

lead = Donnez une liste de noms, et chaque enfant reçoit un compte et une carte de connexion. Aucune adresse e-mail n’est requise, personne d’autre que vous ne voit leur vrai nom, et les inconnus ne peuvent pas les contacter.
newClass = Nouvelle classe
className = Nom de la classe
create = Créer la classe
size =
    { $pupils ->
        [one] { $pupils } élève
       *[other] { $pupils } élèves
    }
online = { $pupils } en ligne
goTo = Ouvrir
results = Résultats
add-title = Ajouter des élèves
add-names = Noms
add-hint = Un par ligne, ou collez-les depuis un tableur. Personne d’autre ne les verra.
add-action = Créer leurs comptes
add-choose = Choisir un fichier
add-orDrop = Ou déposez ici un fichier CSV ou texte.
add-working = Création des comptes…
add-causes-workbook = C’est un fichier de tableur. Enregistrez-le en CSV, ou copiez les noms et collez-les ici.
add-causes-not_text = Ce fichier n’est pas une liste de noms. Utilisez un fichier CSV ou texte.
add-causes-columns = On ne sait pas quelle colonne contient les noms. Écrivez « Nom » au-dessus, ou collez cette colonne seule.
add-causes-long_name = Un nom dépasse 80 caractères. Chaque nom est-il bien sur sa propre ligne ?
add-causes-empty = Cette liste ne contient aucun nom.
cards-title =
    { $cards ->
        [one] { $cards } carte de connexion
       *[other] { $cards } cartes de connexion
    }
cards-nobodyNew = Personne de nouveau
cards-shownOnce = Imprimez-les maintenant, car les mots de passe ne seront plus affichés. Si une carte est perdue, vous pourrez en refaire une.
cards-skipped = Noms ignorés, car déjà dans la classe : { $names }. Si deux enfants ont le même nom, ajoutez une initiale.
cards-print = Imprimer
cards-done = Terminé
cards-scanOrOpen = Scannez le code, ou allez sur
play-title = Jouer
play-pair = Apparier la classe
play-pairMeans = L’appariement lance une partie pour chaque élève en ligne et libre. S’il reste quelqu’un, il affronte le bot le plus facile.
play-nobodyFree = Personne n’est en ligne et libre pour l’instant.
play-watch = Voir tous les plateaux
play-tournament = Lancer un tournoi
boards-title = Tous les plateaux
boards-empty = Personne ne joue pour l’instant. Les parties s’affichent ici dès qu’elles commencent.
boards-free = En ligne et libres : { $names }
boards-more =
    { $games ->
        [one] La place manque pour { $games } autre partie.
       *[other] La place manque pour { $games } autres parties.
    }
progress-title = Élèves
progress-table = Progression
progress-hint = Appuyez sur un nom pour voir son travail et ses parties, ou créer un nouveau mot de passe.
progress-pupil = Élève
progress-columns-work = Devoirs
progress-columns-games = Parties
progress-columns-wins = Victoires
progress-columns-lessons = Leçons
progress-columns-puzzles = Problèmes
progress-columns-bots = Contre les bots
progress-columns-level = Meilleur bot battu
progress-csv = Télécharger en CSV
pupil-account = Pseudo
pupil-latestGames = Dernières parties
pupil-allGames = Toutes ses parties
pupil-realName = Vrai nom
pupil-correct = Corriger le nom
pupil-reset-action = Refaire mot de passe et carte
pupil-reset-means = Sa session est fermée et son ancienne carte ne fonctionne plus.
pupil-reset-confirm = Créer la carte
pupil-release-action = Détacher de la classe
pupil-release-means = Le compte devient un compte ordinaire : tout le monde peut le trouver, le défier et lui écrire. Le vrai nom est effacé. C’est irréversible.
pupil-release-confirm = Oui, détacher
pupil-remove-action = Supprimer l’élève
pupil-remove-means = Son compte et sa progression sont effacés. C’est irréversible.
pupil-remove-confirm = Oui, supprimer
work-title = Devoirs
work-none = Aucun devoir. Les élèves voient sur leur page ce que vous leur donnez, avec une coche pour ce qui est fait.
work-summary =
    { $lessons ->
        [one] { $lessons } leçon
       *[other] { $lessons } leçons
    } et { $puzzles ->
        [one] { $puzzles } problème
       *[other] { $puzzles } problèmes
    }
work-choose = Choisir leçons et problèmes
work-chosen =
    { $puzzles ->
        [0] { "" }
        [one] { $puzzles } choisi
       *[other] { $puzzles } choisis
    }
work-set = Donner ces devoirs
work-remove = Retirer { $puzzle }
settings-title = Réglages de la classe
settings-open = Les laisser jouer hors de la classe
settings-openMeans = Sinon, ils ne jouent qu’entre eux, avec vous et avec les bots. Leur chat se limite toujours aux phrases toutes faites.
settings-rename = Renommer
settings-save = Enregistrer
settings-reset = Refaire toutes les cartes
settings-resetMeans = Tous les élèves sont déconnectés et reçoivent un nouveau mot de passe. Les anciennes cartes ne fonctionnent plus.
settings-reallyReset = Créer les cartes
settings-remove = Supprimer la classe
settings-removeMeans =
    { $pupils ->
        [one] Cela efface « { $name } », ses tournois et { $pupils } compte d’élève avec toute sa progression. C’est irréversible. Pour qu’un élève garde son compte, détachez-le d’abord de la classe.
       *[other] Cela efface « { $name } », ses tournois et { $pupils } comptes d’élèves avec toute leur progression. C’est irréversible. Pour qu’un élève garde son compte, détachez-le d’abord de la classe.
    }
settings-reallyRemove = Oui, tout supprimer
own-youAre = Vous êtes { $name }.
own-oldCard = Cette carte ne fonctionne plus. Demandez-en une nouvelle à votre prof.
own-useCard = Saisissez le nom et le mot de passe écrits à côté du code de votre carte. Si vous l’avez perdue, demandez à votre enseignant.
own-work = Vos devoirs
own-noWork = Votre prof n’a encore rien donné.
own-done = Fait : { $done } sur { $total }
own-allDone = Tout est fait. Bravo !
own-puzzle = Problème { $number }
own-classmates = Camarades
own-online = { $pupils } en ligne.
