### Machine-translated, and not yet read by a native speaker.

search-title = Archives
search-player = Joueur
search-kind = Type
search-anyKind = Tous
search-kinds-ranked = Classée
search-kinds-casual = Amicale
search-kinds-bot = Contre un bot
search-kinds-tournament = Tournoi
search-kinds-correspondence = Correspondance
search-since = Du (UTC)
search-until = Au (UTC)
search-rating = Cote minimale des deux
search-moves = Position, en coups
search-positionMeans = Dans n’importe quel ordre de coups, ou tournée d’un demi-tour. Contre un bot, seules les 10 premières pierres comptent.
search-toStudy = Ouvrir sur le plateau d’étude
search-search = Chercher
search-clear = Effacer
search-games = Parties terminées
search-download = Télécharger le SGF
search-downloadMeans = Jusqu’à 5 000 parties trouvées, en un seul fichier
search-none = Aucune partie ne correspond.
search-noneYet = Aucune des dernières parties ne correspond.
search-older = Parties antérieures
explorer-move = Coup
explorer-games = Parties
explorer-results = Victoires de Noir, de Blanc
explorer-played =
    { $games ->
        [one] { $cell } : { $games } partie, { $blackWins } pour Noir, { $whiteWins } pour Blanc
       *[other] { $cell } : { $games } parties, { $blackWins } pour Noir, { $whiteWins } pour Blanc
    }
explorer-noGames = Aucune partie entre personnes ne s’est poursuivie ici depuis cette position.
explorer-book = Répertoire du moteur
explorer-bookMeans =
    { $mover ->
        [black] L’avis de notre moteur sur les chances de Noir, et non des résultats de parties.
       *[white] L’avis de notre moteur sur les chances de Blanc, et non des résultats de parties.
    }
explorer-mapMeans = L’avis de notre moteur sur les chances de Noir après chaque première pierre, en pourcentage, sans swap.
explorer-toGames = Parties avec cette position
explorer-notHere-size = Sur ce site, on joue en 11×11 : l’explorateur ne connaît pas d’autre taille.
explorer-notHere-swap = Sur ce site, on joue sans swap : l’explorateur ne connaît aucune position après un swap.
explorer-notHere-setup = L’explorateur suit des coups alternés depuis le plateau vide, Noir en premier. Cette position comporte des pierres placées d’avance, une passe ou un coup hors tour.
