### Machine-translated, and not yet read by a native speaker.

lead = Escribe una lista de nombres y cada estudiante tendrá una cuenta y una tarjeta de acceso. No hace falta correo, solo tú ves sus nombres reales y ningún desconocido puede contactarlos.
newClass = Nueva clase
className = Nombre de la clase
create = Crear la clase
size =
    { $pupils ->
        [one] { $pupils } alumno
       *[other] { $pupils } alumnos
    }
online = { $pupils } en línea
goTo = Abrir
results = Resultados

add-title = Añadir alumnos
add-names = Nombres
add-hint = Uno por línea, o pégalos desde una hoja de cálculo. Solo tú los verás.
add-action = Crear sus cuentas
add-choose = Elegir archivo
add-orDrop = O arrastra aquí un archivo CSV o de texto.
add-working = Creando las cuentas…
add-causes-workbook = Ese archivo tiene formato de hoja de cálculo. Guárdalo como CSV, o copia los nombres y pégalos aquí.
add-causes-not_text = Ese archivo no es una lista de nombres. Usa un archivo CSV o de texto.
add-causes-columns = No está claro qué columna tiene los nombres. Ponle el encabezado «Nombre» o pega solo esa columna.
add-causes-long_name = Un nombre tiene más de 80 caracteres. ¿Está cada nombre en su propia línea?
add-causes-empty = No hay nombres en esa lista.

cards-title =
    { $cards ->
        [one] { $cards } tarjeta de acceso
       *[other] { $cards } tarjetas de acceso
    }
cards-nobodyNew = Nadie nuevo
cards-shownOnce = Imprímelas ahora, porque las contraseñas no se vuelven a mostrar. Si se pierde una tarjeta, puedes crear otra.
cards-skipped = Se omitieron estos nombres porque ya están en la clase: { $names }. Si dos alumnos se llaman igual, añade una inicial.
cards-print = Imprimir
cards-done = Listo
cards-scanOrOpen = Escanea el código o ve a

play-title = Jugar
play-pair = Formar parejas
play-pairMeans = Empieza una partida para todos los que estén en línea y libres. Si alguien queda sin pareja, juega con el bot más fácil.
play-nobodyFree = Ahora no hay nadie en línea y libre.
play-watch = Ver los tableros
play-tournament = Crear un torneo

boards-title = Todos los tableros
boards-empty = Ahora no juega nadie. Las partidas aparecen aquí al empezar.
boards-free = En línea y libres: { $names }
boards-more =
    { $games ->
        [one] Hay { $games } partida más que no cabe.
       *[other] Hay { $games } partidas más que no caben.
    }

progress-title = Alumnos
progress-table = Progreso
progress-hint = Pulsa un nombre para ver sus tareas y partidas, o darle otra contraseña.
progress-pupil = Alumno
progress-columns-work = Tareas
progress-columns-games = Partidas
progress-columns-wins = Victorias
progress-columns-lessons = Lecciones
progress-columns-puzzles = Problemas
progress-columns-bots = Con bots
progress-columns-level = Mejor bot vencido
progress-csv = Descargar CSV

pupil-account = Juega como
pupil-latestGames = Últimas partidas
pupil-allGames = Todas sus partidas
pupil-realName = Nombre real
pupil-correct = Corregir el nombre
pupil-reset-action = Nueva contraseña y tarjeta
pupil-reset-means = Se cierra su sesión y su tarjeta anterior deja de funcionar.
pupil-reset-confirm = Crear la tarjeta
pupil-release-action = Desvincular de la clase
pupil-release-means = Pasa a ser una cuenta normal: cualquiera puede encontrarla, desafiarla y escribirle. Se borra su nombre real. No se puede deshacer.
pupil-release-confirm = Sí, desvincular
pupil-remove-action = Eliminar su cuenta
pupil-remove-means = Se borran su cuenta y su progreso. No se puede deshacer.
pupil-remove-confirm = Sí, eliminar

work-title = Tareas
work-none = No hay tareas. Los alumnos ven en su página lo que les asignes, con una marca en lo que ya hicieron.
work-summary =
    { $lessons ->
        [one] { $lessons } lección
       *[other] { $lessons } lecciones
    } y { $puzzles ->
        [one] { $puzzles } problema
       *[other] { $puzzles } problemas
    }
work-choose = Elegir lecciones y problemas
work-chosen =
    { $puzzles ->
        [0] { "" }
        [one] { $puzzles } elegido
       *[other] { $puzzles } elegidos
    }
work-set = Asignar tareas
work-remove = Quitar { $puzzle }

settings-title = Ajustes de la clase
settings-open = Dejarles jugar con gente de fuera de la clase
settings-openMeans = Si no, solo juegan entre sí, contigo y con los bots. En el chat siempre usan frases predefinidas.
settings-rename = Renombrar
settings-save = Guardar
settings-reset = Renovar las tarjetas
settings-resetMeans = Se cierra la sesión de todos los alumnos y cada uno recibe otra contraseña. Las tarjetas anteriores dejan de funcionar.
settings-reallyReset = Crear las tarjetas
settings-remove = Eliminar la clase
settings-removeMeans =
    Esto borra «{ $name }», sus torneos y { $pupils ->
        [one] { $pupils } cuenta de alumno
       *[other] { $pupils } cuentas de alumnos
    } con todo su progreso. No se puede deshacer. Para que alguien conserve su cuenta, desvincúlala antes.
settings-reallyRemove = Sí, eliminar todo

own-youAre = Eres { $name }.
own-oldCard = Esta tarjeta ya no funciona. Pídele otra a tu profe.
own-useCard = Escribe el nombre y la contraseña que están junto al código de tu tarjeta. Si la has perdido, pregunta a tu profesor.
own-work = Tus tareas
own-noWork = Tu profe aún no te ha puesto tareas.
own-done = Llevas { $done } de { $total }
own-allDone = Todo listo. ¡Buen trabajo!
own-puzzle = Problema { $number }
own-classmates = Compañeros
own-online = { $pupils } en línea.
