### Machine-translated, and not yet read by a native speaker.

means = Un pont, ce sont deux pierres qui ont deux façons de se relier. Les vôtres sont tracés et surveillés.
underAttack = Votre pont est attaqué. Saurez-vous le sauver ?
attacked = Votre pont est attaqué. Jouez { $answers } pour le sauver.
offer = Envie de moins d’aide ?
offerMeans = Vous avez sauvé { $answers } ponts sans qu’on vous montre comment. Les traits peuvent maintenant s’estomper, et on vous préviendra encore si une attaque semble vous échapper.
fade = Estomper les traits
