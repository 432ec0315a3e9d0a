### Machine-translated, and not yet read by a native speaker.

rules-title = Las reglas de Hex
rules-lead = Se ponen piedras por turnos. Gana quien une primero sus dos bordes. ¿Nunca has jugado? Lee la [guía para principiantes](#guide) o [aprende jugando](/learn).
rules-sections-0-title = El tablero
rules-sections-0-text = El tablero es un rombo de 11×11 casillas hexagonales y empieza vacío. Los bordes de arriba y abajo son de las negras; los de izquierda y derecha, de las blancas. Cada casilla de esquina pertenece a los dos bordes que se juntan en ella. Las casillas se nombran por su columna y su fila, desde a1, arriba a la izquierda, hasta k11.
rules-sections-1-title = Cómo se juega
rules-sections-1-text = Empiezan las negras. En tu turno, pon una piedra en cualquier casilla vacía; no puedes pasar. Una vez puesta, la piedra nunca se mueve ni se captura.
rules-sections-2-title = Cómo se gana y por qué no hay empates
rules-sections-2-text = Ganas en cuanto una cadena de piedras tuyas, cada una tocando la siguiente, une tus dos bordes. Los hexágonos siempre se tocan por un lado, nunca solo por una esquina, así que dos cadenas no pueden cruzarse, y todo muro que cierra el paso a un jugador es una cadena ganadora para el otro. Por eso, un tablero lleno tiene siempre un único ganador.
rules-rulingsTitle = Normas de este sitio
rules-rulings-0 = **Sin intercambio.** En torneos y otros sitios, el segundo jugador a veces puede quedarse con la primera jugada. Aquí no. La partida rápida alterna tu color cuando puede, y en la revancha se cambian los colores.
rules-rulings-1 = **No hay empates,** ni forma de ofrecerlos. También pierdes si te rindes o agotas tu tiempo.
rules-rulings-2 = **Los relojes** arrancan cuando ambos han jugado. 5 min + 5 s significa cinco minutos por jugador y cinco segundos más con cada jugada.
rules-rulings-3 = **Cancelar.** Hasta que ambos hayan jugado, cualquiera puede cancelar la partida. Cada uno tiene 30 segundos para su primera jugada; tras una invitación, no cuentan hasta que ambos están ante el tablero. Una partida cancelada no tiene resultado ni cambia el rating. Si cancelas o dejas una y otra vez las partidas que te encuentra el sitio, no podrás buscar rival por un tiempo.
rules-rulings-4 = **Irse.** Tu reloj corre mientras no estás y, a los 60 segundos, tu rival puede reclamar la victoria. Sin reloj, quien se ausenta pierde tras un día sin jugar, o tras una semana contra la máquina.
rules-rulings-5 = **Por correspondencia** hay 1, 3 o 7 días para cada jugada. Desconectarse no cuesta nada; solo cuenta ese plazo. Cada cuenta tiene 15 días de vacaciones al año y un rating aparte para estas partidas.
rules-rulings-6 = **Cortesías.** En una partida amistosa puedes pedir deshacer una jugada y dar tiempo a tu rival.
rules-rulings-7 = **Las partidas puntuadas** requieren una cuenta. El rating empieza en 1500 y lleva un signo de interrogación durante las primeras 20 partidas. Empezar es una ventaja, así que ganar con blancas vale más que ganar con negras.
rules-rulings-8 = **Caídas.** Si el sitio se cae, la partida queda en pausa y nadie pierde tiempo.
rules-rulings-9 = **El servidor tiene la última palabra** sobre las jugadas y el tiempo.

guide-title = Guía para principiantes
guide-edges-title = Encuentra tus bordes
guide-edges-text = El marco muestra de quién es cada borde. Con negras buscas una cadena continua de piedras entre los dos bordes negros; con blancas, entre los dos blancos. Estos tableros son más pequeños que el de verdad, pero funcionan igual.
guide-edges-black = Las negras unen arriba y abajo.
guide-edges-white = Las blancas unen izquierda y derecha.
guide-touching-title = Mira cómo se conectan las piedras
guide-touching-text = Una casilla tiene seis vecinas. Dos piedras del mismo color están conectadas si sus casillas comparten un lado, y una cadena puede girar cuantas veces quiera.
guide-touching-six = Las seis vecinas de c3.
guide-touching-apart = Cerca, pero sin conectar: b2 y c3 no comparten ningún lado.
guide-gap-title = Cierra el hueco
guide-gap-text = Aquí las negras tienen dos cadenas, una desde cada borde, con una sola casilla vacía en medio. Los dos jugadores quieren esa casilla.
guide-gap-open = Todo depende de c3.
guide-gap-taken = Si la ocupan las negras, sus cadenas se unen y ganan.
guide-gap-lost = Si la ocupan las blancas, las negras deben rodear por A o por B. Cada camino necesita dos piedras, y entre una y otra juegan las blancas.
guide-play-title = Juega tu primera partida
guide-play-text = En este sitio el tablero es de 11×11 y siempre empiezan las negras. Los colores nunca se intercambian tras la primera jugada y no hay empates. Empieza cerca del centro y, al bloquear, deja espacio: una piedra pegada a una cadena es fácil de rodear.
guide-play-button = Jugar con el bot más fácil

about-title = Acerca de Hex
about-lead = Hex es un juego de conexión del siglo XX. Se aprende en un minuto y nunca termina en empate.
about-sections-0-title = Inventado dos veces
about-sections-0-text = El matemático danés Piet Hein y el matemático estadounidense John Nash idearon el juego por separado, sin conocer el trabajo del otro.
about-sections-1-title = Una lucha silenciosa
about-sections-1-text = Nunca se captura una piedra, pero ninguna jugada es pacífica. La única forma de frenar del todo a tu rival es completar tu cadena, así que cada piedra es a la vez camino y bloqueo. Empezar es una ventaja real: las negras intentan conservarla y las blancas, quitársela.
about-sections-2-title = Este sitio
about-sections-2-text = Cualquiera puede jugar aquí al instante, sin cuenta. Cada jugada se guarda antes de que la vean los jugadores, así que la partida sobrevive a una recarga, a un corte de señal e incluso a un reinicio del sitio. El software es libre, con licencias MIT y Apache 2.0, y un club puede alojar su propia copia.
about-sections-3-title = Tu privacidad
about-sections-3-text = Las cookies recuerdan quién eres y no hacen nada más. No se carga nada de otros sitios. Cualquiera puede mirar y reproducir una partida, también una privada si tiene su enlace.
about-sections-4-title = Para saber más
about-sections-4-text = Para una consulta general sobre el juego y su historia, visita la [Biblioteca de la ETH](https://library.ethz.ch/).

learn-title = Aprende Hex
learn-lessons = Lecciones
learn-step = Lección { $step } de { $steps }
learn-done = hecha
learn-youAre =
    { $color ->
        [black] Juegas con negras. Une arriba y abajo.
       *[white] Juegas con blancas. Une izquierda y derecha.
    }
learn-hint = Prueba { $cell }.
learn-keepGoing = Bien. Sigue así.
learn-found = Llevas { $found } de 6.
learn-notNeighbour = { $cell } no comparte ningún lado con la piedra.
learn-solved = ¡Muy bien!
learn-slipped = { $cell } deja escapar la victoria
learn-refuted =
    { $color ->
        [black] Ahora las negras pueden cruzar. Sigue jugando para ver cómo, o deshaz la jugada.
       *[white] Ahora las blancas pueden cruzar. Sigue jugando para ver cómo, o deshaz la jugada.
    }
learn-beaten =
    { $color ->
        [black] Las negras unieron arriba y abajo. Deshaz la jugada y prueba otra.
       *[white] Las blancas unieron izquierda y derecha. Deshaz la jugada y prueba otra.
    }
learn-noDraw =
    { $color ->
        [black] Aun así ganaron las negras
       *[white] Aun así ganaron las blancas
    }
learn-takeBack = Deshacer
learn-again = Reiniciar
learn-next = Siguiente lección
learn-parts-0 = Parte 1: Lo básico
learn-parts-1 = Parte 2: Táctica
learn-tryAnother = Prueba otra casilla.
learn-practise = Problemas similares
learn-allPuzzles = Todos los problemas
learn-finish-title = Tu primera partida
learn-finish-text = Ya sabes lo suficiente para jugar. El tablero de verdad es de 11×11 y siempre empiezan las negras. Empieza cerca del centro, avanza con puentes y bloquea a distancia. Puedes pedir una pista o deshacer una jugada cuando quieras.
learn-finish-button = Jugar el nivel 1
learn-exercises-edges-text = Juegas con negras y los dos bordes negros son tuyos. Pon una piedra en cada turno y forma una cadena continua de arriba abajo. Las blancas intentarán estorbarte.
learn-exercises-edges-moral = Ese es todo el juego: gana quien une primero sus dos bordes.
learn-exercises-neighbours-text = Las piedras se conectan si sus casillas comparten un lado. Encuentra las seis casillas que tocan esta piedra.
learn-exercises-neighbours-moral = Una cadena puede salir de una piedra en seis direcciones y girar cuantas veces quiera.
learn-exercises-gap-text = Esta vez juegas con blancas, de izquierda a derecha. Una sola casilla separa tus dos cadenas, y las negras también la quieren.
learn-exercises-gap-moral = Una casilla entre dos cadenas es urgente: decide quien la ocupa primero.
learn-exercises-bridge-text = Dos piedras que comparten dos vecinas vacías forman un puente: si las blancas ocupan una, tú ocupas la otra. Encuentra la casilla que hace puente con tus dos piedras y luego responde a cada ataque.
learn-exercises-bridge-moral = Un puente no se puede cortar, y cruza el tablero el doble de rápido que una cadena continua.
learn-exercises-block-text = Juegas con blancas y las negras van hacia abajo. Una piedra justo delante de una cadena es fácil de rodear. Deja espacio y bloquea allí adonde van las negras.
learn-exercises-block-moral = Desde más atrás tienes tiempo de responder a un paso hacia cualquier lado.
learn-exercises-template-text = Una piedra en la tercera fila desde su borde llega a él hagan lo que hagan las blancas, si las ocho casillas marcadas están vacías. Las blancas acaban de jugar en una. Ve por el otro lado y completa la conexión.
learn-exercises-template-moral = Esta forma es una plantilla de borde. Cuando tengas una, no la toques hasta que la ataquen.
learn-exercises-ladder-text = Las blancas te cerraron el paso hacia abajo. Empuja por la fila 4: cada piedra amenaza llegar al borde, así que las blancas deben seguirte. Tu piedra de e4 espera al final.
learn-exercises-ladder-moral = Una escalera sola no lleva a ninguna parte. Gana gracias a una piedra que la espera delante: el escape.
learn-exercises-draw-text = Intenta empatar: llena el tablero sin que nadie una sus bordes. Las blancas también harán lo posible por no ganar.
learn-exercises-draw-moral = Inténtalo otra vez si quieres: es imposible. Un muro que cierra el paso a un jugador es una cadena ganadora para el otro, así que un buen bloqueo es también un buen ataque.
learn-exercises-save--bridge-text = Una piedra en la segunda fila tiene un puente hasta su borde: las dos casillas marcadas. Así que tus piedras de d2 y c4 llegan a los dos bordes. Pero las blancas acaban de meterse en el puente que las une.
learn-exercises-save--bridge-moral = Tras cada jugada de tu rival, mira primero si toca alguno de tus puentes.
learn-exercises-fourth--row-text = Incluso desde la cuarta fila, tu piedra de e4 llega abajo si las 19 casillas marcadas están vacías. Las blancas acaban de jugar en una. Encuentra una jugada que mantenga la conexión.
learn-exercises-fourth--row-moral = Ve hacia el lado con más espacio y busca una plantilla más pequeña que ya conozcas.
learn-exercises-escape-text = A tu escalera de la fila 4 no la espera ninguna piedra, así que si la empujas hasta el final, pierdes. Juega por delante de ella, en una casilla que además amenace unirse a tu piedra de e2.
learn-exercises-escape-moral = Un escape que crea su propia amenaza no pierde un turno: las blancas solo pueden parar una de las dos cosas.
learn-exercises-double--threat-text = Tienes dos cadenas en el borde de abajo. Encuentra la jugada que amenaza unir tu cadena de arriba con cualquiera de ellas. Las blancas solo pueden bloquear una.
learn-exercises-double--threat-moral = Dos amenazas que no comparten ninguna casilla no se pueden parar a la vez. El puente es el ejemplo más pequeño.
learn-exercises-far--block-text = Juegas con blancas. Las piedras negras de d4 y f4 van hacia abajo, y ningún bloqueo pegado a ellas funciona. Retrocede y encuentra la única casilla que frena a las dos.
learn-exercises-far--block-moral = Un buen bloqueo guarda distancia con el atacante y se apoya en tus otras piedras.
