### Machine-translated, and not yet read by a native speaker.

rules-title = Les règles de Hex
rules-lead = Posez une pierre chacun votre tour. Le premier qui relie ses deux bords gagne. Vous débutez ? Lisez le [guide du débutant](#guide), ou [apprenez en jouant](/learn).
rules-sections-0-title = Plateau et mise en place
rules-sections-0-text = Le plateau est un losange de 11×11 cases hexagonales, vide au départ. Les bords du haut et du bas sont à Noir, ceux de gauche et de droite à Blanc. Chaque case de coin appartient aux deux bords qui s’y rejoignent. Une case est désignée par sa colonne et sa rangée, de a1, en haut à gauche, à k11.
rules-sections-1-title = Jouer un coup
rules-sections-1-text = Noir commence. À votre tour, posez une pierre sur n’importe quelle case vide ; on ne peut pas passer. Une fois posée, une pierre n’est jamais déplacée ni capturée.
rules-sections-2-title = Gagner, et pourquoi il n’y a pas de nulle
rules-sections-2-text = Vous gagnez dès qu’une chaîne de vos pierres, chacune touchant la suivante, relie vos deux bords. Des hexagones se touchent toujours par un côté, jamais par un simple sommet : deux chaînes ne peuvent donc pas se croiser, et tout mur qui barre la route à un joueur est lui-même une chaîne gagnante pour l’autre. Un plateau plein a donc un vainqueur, et un seul.
rules-rulingsTitle = Les règles propres à ce site
rules-rulings-0 = **Pas de swap.** Dans des tournois et sur d’autres sites, le second joueur peut parfois s’approprier le premier coup. Pas ici. La partie rapide alterne votre couleur quand c’est possible, et une revanche inverse les couleurs.
rules-rulings-1 = **Pas de nulle,** ni de moyen d’en proposer une. On perd aussi par abandon ou au temps.
rules-rulings-2 = **Les pendules** démarrent quand les deux joueurs ont joué. 5 min + 5 s signifie cinq minutes chacun, plus cinq secondes à chaque coup.
rules-rulings-3 = **Annulation.** Tant que les deux joueurs n’ont pas joué, chacun peut annuler la partie. Chacun a 30 secondes pour son premier coup ; après une invitation, ce délai attend que les deux soient devant le plateau. Une partie annulée n’a pas de résultat et ne modifie aucune cote. Annuler ou quitter sans cesse des parties appariées vaut une suspension de l’appariement.
rules-rulings-4 = **Départ.** Votre pendule tourne en votre absence, et après 60 secondes votre adversaire peut réclamer la victoire. Sans pendule, un joueur absent perd après un jour sans jouer, ou une semaine contre l’ordinateur.
rules-rulings-5 = **La correspondance** laisse 1, 3 ou 7 jours par coup. Être hors ligne ne coûte rien ; seul ce délai compte. Un compte dispose de 15 jours de congé par an et d’une cote distincte pour ces parties.
rules-rulings-6 = **Courtoisie.** Dans une partie non classée, vous pouvez demander à reprendre un coup et donner du temps à votre adversaire.
rules-rulings-7 = **Les parties classées** demandent un compte. La cote part de 1500 et porte un point d’interrogation pendant les 20 premières parties. Commencer est un avantage : une victoire avec Blanc rapporte donc plus qu’une victoire avec Noir.
rules-rulings-8 = **Pannes.** Si le site lui-même est en panne, la partie est mise en pause et personne ne perd de temps.
rules-rulings-9 = **La décision du serveur fait foi,** pour les coups comme pour le temps.
guide-title = Guide du débutant
guide-edges-title = Repérez vos bords
guide-edges-text = Le cadre montre à qui est chaque bord. Avec Noir, il vous faut une chaîne continue de pierres entre les deux bords noirs ; avec Blanc, entre les deux bords blancs. Ces plateaux sont plus petits que le vrai, mais le principe est le même.
guide-edges-black = Noir relie le haut et le bas.
guide-edges-white = Blanc relie la gauche et la droite.
guide-touching-title = Voyez comment les pierres se relient
guide-touching-text = Une case a six voisines. Deux pierres de même couleur sont reliées quand leurs cases ont un côté commun, et une chaîne peut tourner autant qu’elle veut.
guide-touching-six = Les six voisines de c3.
guide-touching-apart = Proches, mais pas reliées : b2 et c3 n’ont aucun côté commun.
guide-gap-title = Comblez le trou
guide-gap-text = Ici, Noir a deux chaînes, une à chaque bord, séparées par une seule case vide. Les deux joueurs veulent cette case.
guide-gap-open = Tout se joue en c3.
guide-gap-taken = Si Noir la prend, les chaînes n’en font plus qu’une et Noir gagne.
guide-gap-lost = Si Blanc la prend, Noir doit faire le tour par A ou B. Il faut chaque fois deux pierres, et Blanc joue entre les deux.
guide-play-title = Jouez votre première partie
guide-play-text = Sur ce site, le plateau fait 11×11 et Noir commence toujours. On n’échange jamais les couleurs après le premier coup, et il n’y a pas de nulle. Commencez près du centre et, pour bloquer, laissez de l’espace : une pierre collée à une chaîne se contourne facilement.
guide-play-button = Affronter le bot le plus facile
about-title = À propos de Hex
about-lead = Hex est un jeu de connexion du vingtième siècle. Il s’apprend en une minute et ne peut jamais finir par une nulle.
about-sections-0-title = Inventé deux fois
about-sections-0-text = Le mathématicien danois Piet Hein et le mathématicien américain John Nash ont chacun imaginé ce jeu, sans connaître le travail de l’autre.
about-sections-1-title = Un combat silencieux
about-sections-1-text = Aucune pierre n’est jamais capturée, et pourtant aucun coup n’est pacifique. Le seul moyen d’arrêter l’adversaire pour de bon est d’achever sa propre chaîne : chaque pierre est donc à la fois un chemin et un obstacle. Commencer est un vrai avantage, que Noir cherche à garder et Blanc à lui ôter.
about-sections-2-title = Ce site
about-sections-2-text = Tout le monde peut jouer ici tout de suite, sans compte. Chaque coup est enregistré avant que les joueurs le voient : une partie survit à un rechargement, à une perte de réseau et même à un redémarrage du site. Le logiciel est libre, sous licences MIT et Apache 2.0, et un club peut en héberger sa propre copie.
about-sections-3-title = Votre vie privée
about-sections-3-text = Les cookies servent à vous reconnaître, et à rien d’autre. Rien n’est chargé depuis d’autres sites. Tout le monde peut regarder et revoir une partie, même privée à condition d’en avoir le lien.
about-sections-4-title = Pour aller plus loin
about-sections-4-text = Pour une référence générale sur le jeu et son histoire, consultez la [bibliothèque de l’ETH](https://library.ethz.ch/).
learn-title = Apprendre Hex
learn-lessons = Leçons
learn-step = Leçon { $step } sur { $steps }
learn-done = terminée
learn-youAre =
    { $color ->
        [black] Vous jouez Noir. Reliez haut et bas.
       *[white] Vous jouez Blanc. Reliez gauche et droite.
    }
learn-hint = Essayez { $cell }.
learn-keepGoing = Bien. Continuez.
learn-found = Trouvées : { $found } sur 6.
learn-notNeighbour = { $cell } n’a aucun côté commun avec la pierre.
learn-solved = Bravo !
learn-slipped = { $cell } laisse filer la victoire
learn-refuted =
    { $color ->
        [black] Noir peut maintenant passer. Continuez pour voir comment, ou reprenez ce coup.
       *[white] Blanc peut maintenant passer. Continuez pour voir comment, ou reprenez ce coup.
    }
learn-beaten =
    { $color ->
        [black] Noir a relié le haut et le bas. Reprenez ce coup et essayez-en un autre.
       *[white] Blanc a relié la gauche et la droite. Reprenez ce coup et essayez-en un autre.
    }
learn-noDraw =
    { $color ->
        [black] Noir a gagné quand même
       *[white] Blanc a gagné quand même
    }
learn-takeBack = Reprendre
learn-again = Recommencer
learn-next = Leçon suivante
learn-parts-0 = Partie 1 : les bases
learn-parts-1 = Partie 2 : la tactique
learn-tryAnother = Essayez une autre case.
learn-practise = Problèmes similaires
learn-allPuzzles = Tous les problèmes
learn-finish-title = Votre première partie
learn-finish-text = Vous en savez assez pour jouer. Le vrai plateau fait 11×11, et Noir commence toujours. Partez près du centre, avancez par des ponts et bloquez à distance. Vous pouvez demander un indice ou annuler un coup à tout moment.
learn-finish-button = Jouer au niveau 1
learn-exercises-edges-text = Vous jouez Noir, et les deux bords noirs sont à vous. Posez une pierre à chaque tour pour bâtir une chaîne continue du haut jusqu’en bas. Blanc va essayer de vous gêner.
learn-exercises-edges-moral = Tout le jeu est là : le premier qui relie ses deux bords gagne.
learn-exercises-neighbours-text = Des pierres sont reliées quand leurs cases ont un côté commun. Trouvez les six cases qui touchent cette pierre.
learn-exercises-neighbours-moral = Une chaîne peut partir d’une pierre dans six directions, et tourner autant qu’elle veut.
learn-exercises-gap-text = Cette fois, vous jouez Blanc, de gauche à droite. Une seule case sépare vos deux chaînes, et Noir la veut aussi.
learn-exercises-gap-moral = Une case entre deux chaînes, c’est urgent : le premier qui la prend décide de tout.
learn-exercises-bridge-text = Deux pierres qui ont deux voisines vides en commun forment un pont : si Blanc en prend une, vous prenez l’autre. Trouvez la case qui fait un pont avec chacune de vos deux pierres, puis répondez à chaque attaque.
learn-exercises-bridge-moral = Un pont ne peut pas être coupé, et il traverse le plateau deux fois plus vite qu’une chaîne pleine.
learn-exercises-block-text = Vous jouez Blanc, et Noir se dirige vers le bas. Une pierre juste devant une chaîne se contourne facilement. Laissez de l’espace, et bloquez là où va Noir.
learn-exercises-block-moral = De plus loin, vous avez le temps de répondre à un pas d’un côté comme de l’autre.
learn-exercises-template-text = Une pierre sur la troisième rangée atteint son bord quoi que fasse Blanc, si les huit cases marquées sont vides. Blanc vient d’y jouer. Restez de l’autre côté, et finissez le travail.
learn-exercises-template-moral = Une telle forme est un gabarit de bord. Quand vous en avez un, n’y touchez pas tant qu’il n’est pas attaqué.
learn-exercises-ladder-text = Blanc vous barre l’accès au bas. Poussez le long de la rangée 4 : chaque pierre menace d’atteindre le bord, et Blanc doit suivre. Votre pierre en e4 attend au bout.
learn-exercises-ladder-moral = Seule, une échelle ne mène nulle part. Une pierre placée devant elle, la sortie d’échelle, la fait gagner.
learn-exercises-draw-text = Essayez de faire nulle : remplissez ce plateau sans que personne relie ses bords. Blanc fera lui aussi de son mieux pour ne pas gagner.
learn-exercises-draw-moral = Réessayez si vous voulez : c’est impossible. Un mur qui barre la route à un joueur est une chaîne gagnante pour l’autre. Un bon blocage est donc aussi une bonne attaque.
learn-exercises-save--bridge-text = Une pierre sur la deuxième rangée a un pont vers son bord : les deux cases marquées. Vos pierres en d2 et c4 atteignent donc les deux bords. Mais Blanc vient d’entrer dans le pont qui les relie.
learn-exercises-save--bridge-moral = Après chaque coup adverse, regardez d’abord s’il touche l’un de vos ponts.
learn-exercises-fourth--row-text = Même depuis la quatrième rangée, votre pierre en e4 atteint le bas si les 19 cases marquées sont vides. Blanc vient d’y jouer. Trouvez un coup qui garde la connexion.
learn-exercises-fourth--row-moral = Allez du côté où il y a le plus de place, et cherchez un gabarit plus petit que vous connaissez déjà.
learn-exercises-escape-text = Aucune pierre n’attend votre échelle sur la rangée 4 : la pousser jusqu’au bout fait perdre. Jouez devant elle, sur une case qui menace aussi de rejoindre votre pierre en e2.
learn-exercises-escape-moral = Une sortie d’échelle qui crée sa propre menace ne fait pas perdre de temps : Blanc ne peut parer que l’une des deux.
learn-exercises-double--threat-text = Vous avez deux chaînes sur le bord du bas. Trouvez le coup qui menace de relier votre chaîne du haut à l’une comme à l’autre. Blanc ne peut en bloquer qu’une.
learn-exercises-double--threat-moral = On ne peut pas parer à la fois deux menaces sans case commune. Le pont en est le plus petit exemple.
learn-exercises-far--block-text = Vous jouez Blanc. Les pierres noires en d4 et f4 se dirigent toutes deux vers le bas, et aucun blocage au contact ne marche. Reculez, et trouvez la seule case qui arrête les deux.
learn-exercises-far--block-moral = Un bon blocage se tient à distance de l’attaquant et fait équipe avec vos autres pierres.
