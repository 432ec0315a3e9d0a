### Machine-translated, and not yet read by a native speaker.

fairPlay-title = Fair-play : comparer aux autres
fairPlay-player = Ce joueur
fairPlay-peers = Autres de même cote
fairPlay-games = Parties classées
fairPlay-choices = Coups avec un vrai choix
fairPlay-matches = Identiques au moteur
fairPlay-time = Temps habituel par coup
fairPlay-spread = Moitié centrale des temps
fairPlay-seconds = { $seconds } s
fairPlay-pending =
    { $games ->
        [one] Il reste { $games } partie à examiner par le moteur.
       *[other] Il reste { $games } parties à examiner par le moteur.
    }
fairPlay-readings-few = Il y a encore trop peu de coups pour comparer.
fairPlay-readings-within = Ses coups ne rejoignent pas ceux du moteur plus souvent que chez les autres, à la marge près.
fairPlay-readings-above = Ses coups rejoignent ceux du moteur plus souvent que chez les autres, au-delà de la marge.
fairPlay-caution = C’est un indice à peser, qui ne prouve rien à lui seul. Un joueur fort ou en progrès rapide joue lui aussi souvent comme le moteur. Regardez les parties avant de décider. Les marges (±) sont des intervalles à 95 %, un peu trop étroits car les coups d’une même partie ne sont pas indépendants.
title = Modération
empty = Aucun signalement en attente.
game = La partie
anyAccount = N’importe quel compte, par son nom
find = Chercher
open = Ouvrir
openWhom = Ouvrir { $name }
sanctioned = Comptes privés de chat ou bannis
nobodySanctioned = Personne n’est privé de chat ni banni.
history = Historique
state-banned = Compte banni.
state-muted = Compte privé de chat. Fin : { $until }.
state-moderator = Seul un admin peut sanctionner un modérateur.
state-free = Compte ni privé de chat ni banni.
ruling = Décision
actions-dismiss = Classer
actions-unmute = Rendre le chat
actions-unban = Réadmettre
actions-mute = Priver de chat
actions-rename = Renommer
actions-refund = Rendre les points
actions-ban = Bannir
hours = Heures
newName = Nouveau nom
refundable =
    { $points ->
        [one] Ses adversaires récupéreraient { $points } point de cote en tout.
       *[other] Ses adversaires récupéreraient { $points } points de cote en tout.
    }
reason = Motif, montré au joueur
refundReason = Motif, montré à ses adversaires
note = Note, visible des seuls modérateurs
banWhom = Bannir { $name } ?
banMeans = Ses parties en cours sont perdues par abandon, sans retour possible. Sa session est fermée, ses messages sont masqués, et toute connexion est impossible jusqu’à la levée du bannissement.
reallyBan = Oui, bannir
notBanned = Personne n’a été banni.
log = Journal
emptyLog = Aucune décision n’a été prise.
operator = L’exploitant
formerGuest = un ancien invité
told = Motif donné :
noted = Note :
entries-dismiss = { $by } a classé les signalements visant { $name }.
entries-mute = { $by } a privé { $name } de chat pour { $span }.
entries-unmute = { $by } a rendu le chat à { $name }.
entries-rename =
    { $former ->
        [null] { $by } a renommé { $name }.
       *[other] { $by } a renommé { $name }, qui s’appelait { $former }.
    }
entries-ban = { $by } a banni { $name }.
entries-unban = { $by } a levé le bannissement visant { $name }.
entries-refund =
    { $points ->
        [one] { $by } a rendu { $points } point de cote à ceux qui ont perdu contre { $name }.
       *[other] { $by } a rendu { $points } points de cote à ceux qui ont perdu contre { $name }.
    }
entries-appoint = { $by } a donné le rôle de modérateur à { $name }.
entries-demote = { $by } a retiré le rôle de modérateur à { $name }.
entries-left =
    { $reports ->
        [one] Un joueur a supprimé son compte alors que { $reports } signalement le visant restait ouvert.
       *[other] Un joueur a supprimé son compte alors que { $reports } signalements le visant restaient ouverts.
    }
entries-other = { $by } a pris la décision « { $action } » concernant { $name }.
