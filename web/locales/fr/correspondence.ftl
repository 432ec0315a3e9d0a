### Machine-translated, and not yet read by a native speaker.

confirm-ask = Jouer { $cell } ?
confirm-notSent = Le coup n’est pas encore envoyé.
confirm-yes = Confirmer
trial-start = Essayer
trial-stop = Retour au jeu
trial-title = Essai de coups
trial-undo = Annuler
trial-reset = Rétablir
trial-save = Enregistrer
trial-saved = Enregistrée
trial-play = Jouer { $cell }
trial-playFirst = Jouer
trial-steps-explore = Rien n’est envoyé, et personne d’autre ne le voit.
trial-steps-earlier = Ce n’est pas la position de la partie. « Rétablir » y ramène.
trial-steps-playable = À vous. Rien n’est envoyé avant que vous jouiez.
trial-steps-theirs = Placez le coup adverse, puis votre réponse.
trial-steps-answer = Placez maintenant votre réponse.
trial-steps-savable = Enregistrez la ligne : elle sera jouée pour vous.
trial-steps-saved = Ces réponses seront jouées pour vous.
trial-steps-tooLong = Cette ligne est trop longue pour être enregistrée.
trial-wentOn = La partie a continué par { $cells }. « Rétablir » l’affiche.
lines-title = Coups conditionnels
lines-button =
    { $lines ->
        [0] Conditionnels
       *[other] Conditionnels · { $lines }
    }
lines-means = Si votre adversaire joue un coup que vous avez prévu, votre réponse est jouée aussitôt. Personne d’autre ne voit ces lignes.
lines-none = Vous n’en avez prévu aucun dans cette partie.
lines-step = Si { $theirs }, alors { $answer }.
lines-add = Ajouter une ligne
lines-remove = Retirer : { $line }
lines-removeAll = Tout retirer
lines-saved =
    { $replaced ->
        [0] Ligne enregistrée.
        [one] Ligne enregistrée. Elle remplace { $replaced } ligne qui avait une autre réponse.
       *[other] Ligne enregistrée. Elle remplace { $replaced } lignes qui avaient une autre réponse.
    }
lines-full = Une partie admet { $most } lignes au plus. Retirez-en une d’abord.
lines-fired = Votre coup conditionnel { $answer } a répondu à { $theirs }.
