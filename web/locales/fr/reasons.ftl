### Machine-translated, and not yet read by a native speaker.

reasons-bridge =
    { $mover ->
        [null] La pierre en { $attacker } attaquait votre pont, et { $key } l’aurait sauvé.
       *[other] La pierre en { $attacker } attaquait un pont, que { $mover } aurait sauvé par { $key }.
    }
reasons-dead = La case { $key } était morte : y poser une pierre ne pouvait pas changer le vainqueur.
reasons-ladder =
    Avec { $key }, { $mover ->
        [null] vous avez
       *[other] { $mover } a
    } poussé une échelle le long du bord, et { $other ->
        [null] vous pouvez
       *[other] { $other } peut
    } maintenant forcer le gain.
reasons-threat =
    { $other ->
        [null] Votre menace de gain ne pouvait être parée que par { $cells }.
       *[other] { $other } menaçait de gagner, ce qui ne pouvait être paré que par { $cells }.
    }
reasons-win =
    { $mover ->
        [null] Avec { $key }, vous auriez pu forcer le gain.
       *[other] Avec { $key }, { $mover } aurait pu forcer le gain.
    }
reasons-edge =
    { $mover ->
        [null] Jouer { $key } aurait relié solidement au bord votre pierre en { $stones }.
       *[other] En jouant { $key }, { $mover } aurait relié solidement au bord sa pierre en { $stones }.
    }
reasons-link =
    { $mover ->
        [null] Jouer { $key } aurait relié solidement vos pierres en { $stones }.
       *[other] En jouant { $key }, { $mover } aurait relié solidement ses pierres en { $stones }.
    }
reasons-loss =
    { $other ->
        [null] Après { $played }, vous pouvez forcer le gain en commençant par { $key }.
       *[other] Après { $played }, { $other } peut forcer le gain en commençant par { $key }.
    }
reasons-their_edge =
    { $other ->
        [null] Après { $played }, vous pouvez jouer { $key } et relier solidement au bord la pierre en { $stones }.
       *[other] Après { $played }, { $other } peut jouer { $key } et relier solidement au bord la pierre en { $stones }.
    }
reasons-their_link =
    { $other ->
        [null] Après { $played }, vous pouvez jouer { $key } et relier solidement les pierres en { $stones }.
       *[other] Après { $played }, { $other } peut jouer { $key } et relier solidement les pierres en { $stones }.
    }
judgement = Le moteur préfère { $better }. Ce n’est que son avis : il n’a pas de raison simple à montrer.
ask = Trouverez-vous le meilleur coup ?
youPlayed = Vous avez joué { $cell }. Choisissez une autre case.
missed = Le moteur n’a pas choisi { $cell }. Essayez une autre case.
showMe = Solution
found = Oui, { $cell } !
cost =
    { $mover ->
        [null] Avec { $cell }, vos chances de gagner sont tombées de { $from } % à { $to } %.
       *[other] Avec { $cell }, { $mover } a vu ses chances de gagner tomber de { $from } % à { $to } %.
    }
chances =
    { $who ->
        [null] Ici, vous avez { $percent } % de chances de gagner.
       *[other] Ici, { $who } a { $percent } % de chances de gagner.
    }
best =
    { $who ->
        [null] Pour vous, le moteur jouerait { $cell }.
       *[other] Pour { $who }, le moteur jouerait { $cell }.
    }
legend-played = Joué : { $cell }
legend-better = Mieux : { $cell }
legend-reply = La réponse : { $cell }
legend-needed = Espace nécessaire à la connexion
neverAhead =
    { $who ->
        [null] Vous n’avez jamais eu l’avantage dans cette partie.
       *[other] { $who } n’a jamais eu l’avantage dans cette partie.
    }
slipped =
    { $who ->
        [null] Aucun coup n’a perdu la partie à lui seul : votre avantage a fondu peu à peu.
       *[other] Aucun coup n’a perdu la partie à lui seul : { $who } a vu son avantage fondre peu à peu.
    }
notBehind =
    { $who ->
        [null] Votre position n’était pas moins bonne à la fin de la partie.
       *[other] { $who } n’avait pas une moins bonne position à la fin de la partie.
    }
chartKey = La zone sombre montre les chances de Noir, la zone claire celles de Blanc.
nextMistake = Erreur suivante
puzzles = Problèmes tirés de cette partie
puzzlesMean = Vous aviez un gain forcé dans cette partie. Saurez-vous le mener à bien ?
puzzle = Gagner dès le coup { $move }
