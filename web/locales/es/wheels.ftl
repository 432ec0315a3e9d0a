### Machine-translated, and not yet read by a native speaker.

means = Un puente son dos piedras con dos formas de unirse. Los tuyos se dibujan y se vigilan.
underAttack = Atacan tu puente. ¿Puedes salvarlo?
attacked = Atacan tu puente. Juega { $answers } para salvarlo.
offer = ¿Probamos con menos ayuda?
offerMeans = Has salvado { $answers } puentes sin que te mostraran cómo. Las líneas ya pueden desvanecerse, y te seguiremos avisando si parece que no ves un ataque.
fade = Desvanecer líneas
