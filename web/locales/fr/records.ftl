### Machine-translated, and not yet read by a native speaker.

refusal =
    { $place ->
        [null] Le relevé est illisible : { $cause }.
       *[other] { $place } : { $cause }.
    }
place-line = Ligne { $line }
place-move =
    { $inVariation ->
        [true] Coup { $move } d’une variante
       *[false] Coup { $move }
    }
place-setup =
    { $inVariation ->
        [true] La mise en place d’une variante
       *[false] La mise en place
    }
place-onLine = { $place }, à la ligne { $line }
causes-too_many_bytes = un relevé ne peut pas dépasser 1 Mo ({ $most } octets)
causes-too_many_moves = une partie compte au plus { $most } coups, toutes variantes comprises
causes-too_many_setup_stones = une partie compte au plus { $most } pierres placées d’avance, toutes variantes comprises
causes-too_many_properties = une partie compte au plus { $most } octets d’autres propriétés SGF
causes-too_deep = les variantes s’imbriquent sur { $most } niveaux au plus
causes-game_of_go = ce fichier SGF contient une partie de go, pas de Hex
causes-other_game = ce fichier SGF est celui d’un autre jeu : sa propriété { $property } vaut « { $text } »
causes-not_text = ce n’est pas un fichier texte. Un relevé est du SGF, un lien ou une liste de coups, de préférence en UTF-8
causes-no_moves = aucun coup n’a été trouvé. Un relevé est du SGF, un lien HexWorld ou trmph, ou une liste comme c2 f6 d7
causes-title_too_long = aucun coup n’a été trouvé en { $most } lignes de texte
causes-game_page = cette adresse ne contient aucun coup. Téléchargez le SGF de la partie sur { $site }, puis importez ce fichier
causes-no_such_game = il n’y a pas de partie { $game } : le texte en contient { $games }
causes-bad_size = la taille est « { $text } », mais les plateaux vont de 2×2 à 19×19
causes-not_square = le plateau, « { $text } », a des côtés de longueurs différentes
causes-not_a_cell = « { $text } » n’est pas une case du plateau
causes-link_without_size = le # du lien est suivi de « { $text } », et non d’une taille
causes-moves_after_link = le lien est suivi de « { $text } », qui ressemble à d’autres coups. Rattachez-les au lien, ou retirez-les
causes-not_a_move = « { $text } » n’est pas un coup
causes-cell_in_title = { $cell } peut être le premier coup ou faire partie d’un titre. Retirez les mots qui l’entourent, ou la ligne
causes-color_without_move = une couleur n’est suivie d’aucun coup
causes-misnumbered = il porte le numéro { $number } : il manque peut-être un coup
causes-wrong_color =
    { $color ->
        [black] il est attribué à Noir, qui n’a pas le trait
       *[white] il est attribué à Blanc, qui n’a pas le trait
    }
causes-no_sgf_start = le SGF doit commencer par (;
causes-not_sgf = « { $text } » n’est pas du SGF
causes-outside_game = « { $text } » se trouve hors des ( et ) de la partie
causes-after_variation = « { $text } » suit une variante et n’appartient à aucune
causes-unclosed_game = le texte s’arrête avant la dernière ) de la partie : il est tronqué
causes-missing_value = « { $text } » n’est pas suivi d’une valeur entre [ ]
causes-unclosed_value = { $property }[ n’est jamais refermé : le texte est peut-être tronqué
causes-missing_bracket = { $property }[ n’a pas son propre ] et engloberait la suite
causes-mistyped_move = « { $text } » est une case, mais { $property } n’est ni B ni W
causes-two_moves_in_node = « { $text } » est un second coup dans un même nœud : il manque un ;
causes-bad_turn = « { $text } » dans PL n’est ni B ni W
causes-out_of_turn = { $text } est joué hors tour : il manque peut-être un coup
causes-both_colors_after_swap = les deux couleurs jouent après le swap : son type est incertain
causes-wrong_color_after_swap = après swap-sides, la même couleur garde le trait, mais c’est l’autre qui joue
causes-unclear_swap = aucun coup ne suit le swap : écrivez swap-pieces ou swap-sides
causes-not_a_tree = le premier nœud ne doit avoir ni parent ni coup, et les autres doivent avoir un parent qui les précède
causes-bad_property = « { $text } » ne peut pas figurer parmi les autres propriétés SGF d’un nœud
causes-off_board = { $cell } est hors du plateau de { $size }×{ $size }
causes-occupied = la case { $cell } est déjà occupée
causes-after_resignation = { $text } vient après l’abandon
causes-swap_without_first_stone = un swap ne peut répondre qu’à la première pierre
causes-late_swap = un swap ne peut être que le deuxième coup
notes-title = { $text } a été lu comme un titre.
notes-size_assumed = Une liste n’indique pas de taille : elle est affichée en 11×11.
notes-size_fitted = La liste n’indique pas de taille et ne tient pas en 11×11 : elle est affichée en { $size }×{ $size }.
notes-sides_swapped = Le coup suivant montre que ce swap a échangé les camps, et non les pierres.
notes-swap_pieces_assumed = Le relevé ne précise pas le type de swap : il a été lu comme un échange de pierres.
notes-swap_sides_assumed = Le relevé ne précise pas le type de swap, mais suggère un échange de camps : il a été lu ainsi.
notes-played_after_win =
    { $winner ->
        [black] Noir
       *[white] Blanc
    } avait déjà gagné avant le coup { $in_variation ->
        [true] { $move_number } d’une variante
       *[false] { $move_number }
    }. Les coups suivants sont conservés.
notes-number_after_link = Le nombre { $text } après le lien n’a pas été lu comme faisant partie de son dernier coup.
notes-move_in_comment = Le commentaire de la ligne { $line } contient ce qui ressemble à un coup. Il a été lu comme du texte : il manque peut-être un ].
notes-properties_dropped = Des propriétés SGF que ce site n’utilise pas dépassaient la limite et ont été omises.
