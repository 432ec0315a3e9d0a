### Machine-translated, and not yet read by a native speaker.

means = Uma ponte são duas pedras com dois jeitos de se ligar. As suas são desenhadas e vigiadas.
underAttack = Atacaram sua ponte. Consegue salvá-la?
attacked = Atacaram sua ponte. Jogue { $answers } para salvá-la.
offer = Que tal menos ajuda?
offerMeans = Você salvou { $answers } pontes sem que ninguém mostrasse como. As linhas já podem ir sumindo, e ainda avisaremos se parecer que você não viu um ataque.
fade = Esmaecer linhas
