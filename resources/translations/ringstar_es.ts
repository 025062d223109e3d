<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Saturn and Ludo for people who share one screen. Free software under the MIT licence, made with Qt (LGPL 3).

Saturn is after the wooden game by Michael Sohre and Werner Falkhof. Ringstar is unofficial, and its rig is its own.</source>
        <translation>Saturno y Ludo para jugar en una misma pantalla. Software libre con licencia MIT, hecho con Qt (LGPL 3).

Saturno se basa en el juego de madera de Michael Sohre y Werner Falkhof. Ringstar no es oficial y usa su propio modelo.</translation>
    </message>
</context>
<context>
    <name>Awake</name>
    <message>
        <source>A game is being played</source>
        <translation>Hay una partida en curso</translation>
    </message>
</context>
<context>
    <name>BenchTray</name>
    <message>
        <source>Test ball</source>
        <translation>Bola de prueba</translation>
    </message>
    <message>
        <source>Take all out</source>
        <translation>Quitar todas</translation>
    </message>
    <message>
        <source>Level the rings</source>
        <translation>Nivelar los anillos</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Pick a ball first</source>
        <translation>Elige primero una bola</translation>
    </message>
    <message>
        <source>Let go</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>It tipped</source>
        <translation>Volcó</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Ludo board</source>
        <translation>Tablero de Ludo</translation>
    </message>
    <message>
        <source>Throw the die</source>
        <translation>Tirar el dado</translation>
    </message>
    <message>
        <source>Join in</source>
        <translation>Unirse</translation>
    </message>
</context>
<context>
    <name>CameraControl</name>
    <message>
        <source>Top view</source>
        <translation>Desde arriba</translation>
    </message>
    <message>
        <source>Reset view</source>
        <translation>Restablecer vista</translation>
    </message>
    <message>
        <source>Turn the table left</source>
        <translation>Girar la mesa a la izquierda</translation>
    </message>
    <message>
        <source>Turn the table right</source>
        <translation>Girar la mesa a la derecha</translation>
    </message>
    <message>
        <source>Look from higher up</source>
        <translation>Mirar desde más arriba</translation>
    </message>
    <message>
        <source>Look from lower down</source>
        <translation>Mirar desde más abajo</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>Saturn</source>
        <translation>Saturno</translation>
    </message>
    <message>
        <source>Saturn: first &amp;lesson</source>
        <translation>Saturno: primera &amp;lección</translation>
    </message>
    <message>
        <source>Ludo</source>
        <translation>Ludo</translation>
    </message>
    <message>
        <source>Ordinary die</source>
        <translation>Dado normal</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Batalla</translation>
    </message>
    <message>
        <source>Friendly</source>
        <translation>Ludo infantil</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Long game</source>
        <translation>Partida larga</translation>
    </message>
    <message>
        <source>Load three swinging rings with wooden balls, without tipping one.</source>
        <translation>Carga tres anillos oscilantes con bolas de madera sin volcar ninguno.</translation>
    </message>
    <message>
        <source>Race your counters home, by way of globes and stars.</source>
        <translation>Lleva tus fichas a la meta entre globos y estrellas.</translation>
    </message>
</context>
<context>
    <name>ChancesPanel</name>
    <message>
        <source>Chance of winning</source>
        <translation>Probabilidad de ganar</translation>
    </message>
    <message>
        <source>{name} {chance}</source>
        <translation>{name} {chance}</translation>
    </message>
    <message>
        <source>{count} of {all}</source>
        <translation>{count} de {all}</translation>
    </message>
    <message>
        <source>Sixes so far: {counts}. A fair die gives one in six.</source>
        <translation>Seises hasta ahora: {counts}. Un dado justo da uno de cada seis.</translation>
    </message>
    <message>
        <source>Globes so far: {counts}. A fair die gives one in six.</source>
        <translation>Globos hasta ahora: {counts}. Un dado justo da uno de cada seis.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>Puzzles</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Borrar…</translation>
    </message>
    <message>
        <source>Clear stars</source>
        <translation>Borrar estrellas</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>{count} take turns</source>
        <translation>{count} por turnos</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>A solas</translation>
    </message>
    <message>
        <source>Go on with no. {number}</source>
        <translation>Seguir el n.º {number}</translation>
    </message>
    <message>
        <source>Play no. {number}</source>
        <translation>Jugar el n.º {number}</translation>
    </message>
    <message>
        <source>Clear all the stars?</source>
        <translation>¿Borrar todas las estrellas?</translation>
    </message>
    <message>
        <source>Every puzzle is then as new, for someone else. This cannot be undone.</source>
        <translation>Todos los retos quedarán como nuevos, para otra persona. No se puede deshacer.</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>Every move is saved as it is made. If Ringstar misbehaves, quit, start it again and choose Continue.

The details are in {file}</source>
        <translation>Cada jugada se guarda al momento. Si Ringstar falla, sal, ábrelo de nuevo y elige Continuar.

Los detalles están en {file}</translation>
    </message>
    <message>
        <source>Something went wrong in Ringstar.</source>
        <translation>Algo ha fallado en Ringstar.</translation>
    </message>
</context>
<context>
    <name>Describer</name>
    <message>
        <source>Possible move: {move}</source>
        <translation>Jugada posible: {move}</translation>
    </message>
    <message>
        <source>The counter on square {origin} cannot pass the wall on {square}.</source>
        <translation>La ficha de la casilla {origin} no puede pasar el muro de la {square}.</translation>
    </message>
    <message>
        <source>{name}: {counters}</source>
        <translation>{name}: {counters}</translation>
    </message>
    <message>
        <source>Then {distance} from the goal</source>
        <translation>Después, a {distance} de la meta</translation>
    </message>
    <message numerus="yes">
        <source>%n counter(s) in the start area</source>
        <translation>
            <numerusform>%n ficha en casa</numerusform>
            <numerusform>%n fichas en casa</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n counter(s) in the goal</source>
        <translation>
            <numerusform>%n ficha en la meta</numerusform>
            <numerusform>%n fichas en la meta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n counter(s) on square {square}, {distance} from the goal</source>
        <translation>
            <numerusform>%n ficha en la casilla {square}, a {distance} de la meta</numerusform>
            <numerusform>%n fichas en la casilla {square}, a {distance} de la meta</numerusform>
        </translation>
    </message>
    <message>
        <source>Safe on the goal path</source>
        <translation>A salvo en el pasillo</translation>
    </message>
    <message>
        <source>Protected by a globe</source>
        <translation>A salvo en un globo</translation>
    </message>
    <message>
        <source>Protected as a block</source>
        <translation>A salvo en una barrera</translation>
    </message>
    <message>
        <source>{name} can come out onto it</source>
        <translation>{name} puede sacar ficha en esa casilla</translation>
    </message>
    <message>
        <source>Behind it: {others}</source>
        <translation>Detrás: {others}</translation>
    </message>
    <message>
        <source>Ahead of it: {others}</source>
        <translation>Delante: {others}</translation>
    </message>
    <message>
        <source>Next star in {distance}</source>
        <translation>Próxima estrella a {distance}</translation>
    </message>
    <message>
        <source>{name} at {distance} (protected)</source>
        <translation>{name} a {distance} (a salvo)</translation>
    </message>
    <message>
        <source>{name} at {distance}</source>
        <translation>{name} a {distance}</translation>
    </message>
</context>
<context>
    <name>DialRow</name>
    <message>
        <source>Make it fairer leaves a locked measure alone.</source>
        <translation>«Hacerlo más justo» no toca una medida bloqueada.</translation>
    </message>
    <message>
        <source>Lock {measure}</source>
        <translation>Bloquear {measure}</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>{file} has changed since Ringstar last opened or saved it.</source>
        <translation>{file} ha cambiado desde la última vez que Ringstar lo abrió o lo guardó.</translation>
    </message>
    <message>
        <source>If you replace it, those changes are lost.</source>
        <translation>Si lo reemplazas, esos cambios se perderán.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>It could not be saved there.</source>
        <translation>No se ha podido guardar ahí.</translation>
    </message>
    <message>
        <source>{file} already exists.</source>
        <translation>{file} ya existe.</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>Play on for second place</source>
        <translation>Seguir por el segundo puesto</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Revisar la partida</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Place {place}: {name}</source>
        <translation>Puesto {place}: {name}</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
</context>
<context>
    <name>FaceButton</name>
    <message>
        <source>Choose a picture</source>
        <translation>Elegir una imagen</translation>
    </message>
</context>
<context>
    <name>Faces</name>
    <message>
        <source>Fox</source>
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Perro</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Cerdo</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>León</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingüino</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Unicornio</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Pulpo</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Games and rigs ({pattern})</source>
        <translation>Partidas y modelos ({pattern})</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Abrir una partida</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Remove this game for good?</source>
        <translation>¿Eliminar esta partida para siempre?</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>Ringstar games ({pattern})</source>
        <translation>Partidas de Ringstar ({pattern})</translation>
    </message>
    <message>
        <source>This game could not be saved automatically.</source>
        <translation>Esta partida no se ha podido guardar automáticamente.</translation>
    </message>
    <message>
        <source>Save it somewhere else, or its latest moves will be lost.</source>
        <translation>Guárdala en otro sitio o se perderán las últimas jugadas.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Leave without saving</source>
        <translation>Salir sin guardar</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aún no hay nada</translation>
    </message>
    <message>
        <source>This file could not be opened.</source>
        <translation>No se ha podido abrir este archivo.</translation>
    </message>
    <message>
        <source>The game could not be removed.</source>
        <translation>No se ha podido eliminar la partida.</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Describe the position</source>
        <translation>Describir la posición</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Un paso</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>You are looking back over the game.</source>
        <translation>Estás revisando la partida.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>The computer could not choose a move.</source>
        <translation>El ordenador no ha podido elegir una jugada.</translation>
    </message>
</context>
<context>
    <name>Grip</name>
    <message>
        <source>{ring}: weight</source>
        <translation>{ring}: pesa</translation>
    </message>
    <message>
        <source>Left levels it.</source>
        <translation>Hacia la izquierda se nivela.</translation>
    </message>
    <message>
        <source>Right levels it.</source>
        <translation>Hacia la derecha se nivela.</translation>
    </message>
</context>
<context>
    <name>HintPanel</name>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>With the chance of the best place left</source>
        <translation>Con la probabilidad de lograr el mejor puesto libre</translation>
    </message>
    <message>
        <source>With the chance of winning</source>
        <translation>Con la probabilidad de ganar</translation>
    </message>
    <message>
        <source>1 and 2 are about as good.</source>
        <translation>El 1 y el 2 son casi igual de buenos.</translation>
    </message>
    <message>
        <source>Number 1 is best.</source>
        <translation>El número 1 es el mejor.</translation>
    </message>
</context>
<context>
    <name>HoleWords</name>
    <message>
        <source>Empty</source>
        <translation>Vacío</translation>
    </message>
    <message>
        <source>{ball}, placed by {name}</source>
        <translation>{ball}, colocada por {name}</translation>
    </message>
    <message>
        <source>It would tip</source>
        <translation>Volcaría</translation>
    </message>
    <message>
        <source>{hole}, at {hour} o’clock</source>
        <translation>{hole}, en la hora {hour}</translation>
    </message>
    <message>
        <source>{ball}, fixed</source>
        <translation>{ball}, fija</translation>
    </message>
    <message>
        <source>It would hold</source>
        <translation>Aguantaría</translation>
    </message>
    <message>
        <source>Ends the game if it holds</source>
        <translation>Si aguanta, termina la partida</translation>
    </message>
    <message>
        <source>It tipped</source>
        <translation>Volcó</translation>
    </message>
    <message numerus="yes">
        <source>Worth %n more by the end</source>
        <translation>
            <numerusform>Vale %n más al final</numerusform>
            <numerusform>Vale %n más al final</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Worth about %n more by the end</source>
        <translation>
            <numerusform>Vale cerca de %n más al final</numerusform>
            <numerusform>Vale cerca de %n más al final</numerusform>
        </translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Intentada</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mejor</translation>
    </message>
</context>
<context>
    <name>HouseRulesDialog</name>
    <message>
        <source>Use these rules</source>
        <translation>Usar estas reglas</translation>
    </message>
    <message>
        <source>Standard rules</source>
        <translation>Reglas estándar</translation>
    </message>
    <message>
        <source>This changes “{name}”. Type a new name to keep both.</source>
        <translation>Esto cambia «{name}». Pon otro nombre para conservar ambas.</translation>
    </message>
    <message>
        <source>Give your rules a name, if you like.</source>
        <translation>Si quieres, pon un nombre a tus reglas.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>&amp;Keep as</source>
        <translation>&amp;Guardar como</translation>
    </message>
    <message>
        <source>Our own</source>
        <translation>Las nuestras</translation>
    </message>
</context>
<context>
    <name>InputError</name>
    <message>
        <source>red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>small</source>
        <translation>pequeño</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>mediano</translation>
    </message>
    <message>
        <source>large</source>
        <translation>grande</translation>
    </message>
    <message>
        <source>{file}: the picture&apos;s name must end in .png</source>
        <translation>{file}: el nombre de la imagen debe acabar en .png</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}: {cause}</translation>
    </message>
    <message>
        <source>a game takes 2 to 4 players, not {count}</source>
        <translation>una partida es de 2 a 4 jugadores, no de {count}</translation>
    </message>
    <message>
        <source>only Saturn is played on a rig</source>
        <translation>solo Saturno se juega con un modelo</translation>
    </message>
    <message>
        <source>--rules takes KEY=VALUE, not {value}</source>
        <translation>--rules espera KEY=VALUE, no {value}</translation>
    </message>
    <message>
        <source>{name} is given twice</source>
        <translation>{name} aparece dos veces</translation>
    </message>
    <message>
        <source>there is no display to open the window on; see ringstar --help</source>
        <translation>no hay pantalla en la que abrir la ventana; consulta ringstar --help</translation>
    </message>
    <message>
        <source>{name} must be a finite number, not {value}</source>
        <translation>{name} debe ser un número finito, no {value}</translation>
    </message>
    <message>
        <source>{name} must be one of {options}, not {value}</source>
        <translation>{name} debe ser uno de {options}, no {value}</translation>
    </message>
    <message>
        <source>{name} is missing</source>
        <translation>falta {name}</translation>
    </message>
    <message>
        <source>{name} must be a JSON object, not {value}</source>
        <translation>{name} debe ser un objeto JSON, no {value}</translation>
    </message>
    <message>
        <source>{name} must be a list, not {value}</source>
        <translation>{name} debe ser una lista, no {value}</translation>
    </message>
    <message>
        <source>{name} must be text, not {value}</source>
        <translation>{name} debe ser texto, no {value}</translation>
    </message>
    <message>
        <source>{name} must be true or false, not {value}</source>
        <translation>{name} debe ser true o false, no {value}</translation>
    </message>
    <message>
        <source>{name} must be a whole number, not {value}</source>
        <translation>{name} debe ser un número entero, no {value}</translation>
    </message>
    <message>
        <source>{name} must be from {low} to {high}, not {value}</source>
        <translation>{name} debe estar entre {low} y {high}, no ser {value}</translation>
    </message>
    <message>
        <source>format must be &quot;{expected}&quot;, not {value}</source>
        <translation>format debe ser &quot;{expected}&quot;, no {value}</translation>
    </message>
    <message>
        <source>version {version} comes from a newer Ringstar; this one reads up to version {newest}</source>
        <translation>la versión {version} procede de un Ringstar más reciente; este lee hasta la versión {newest}</translation>
    </message>
    <message>
        <source>unknown rule {rule}; the rules are {options}</source>
        <translation>regla desconocida {rule}; las reglas son {options}</translation>
    </message>
    <message>
        <source>it is nested more than {limit} levels deep</source>
        <translation>tiene más de {limit} niveles de anidamiento</translation>
    </message>
    <message>
        <source>it is larger than {limit} MB</source>
        <translation>ocupa más de {limit} MB</translation>
    </message>
    <message>
        <source>it holds a number with too many digits</source>
        <translation>contiene un número con demasiadas cifras</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>está vacío</translation>
    </message>
    <message>
        <source>there is no command or file {name}; did you mean &quot;{command}&quot;?</source>
        <translation>no hay ninguna orden ni archivo {name}; ¿querías decir &quot;{command}&quot;?</translation>
    </message>
    <message>
        <source>standard input is closed</source>
        <translation>la entrada estándar está cerrada</translation>
    </message>
    <message>
        <source>standard input: {cause}</source>
        <translation>entrada estándar: {cause}</translation>
    </message>
    <message>
        <source>only Saturn is played as a match</source>
        <translation>solo Saturno se juega como torneo</translation>
    </message>
    <message>
        <source>{name}: {value} could mean thousands or decimals; write decimals with a point</source>
        <translation>{name}: {value} puede indicar millares o decimales; escribe los decimales con punto</translation>
    </message>
    <message>
        <source>line {line} is not UTF-8 text; save the file again as UTF-8</source>
        <translation>la línea {line} no es texto UTF-8; guarda de nuevo el archivo como UTF-8</translation>
    </message>
    <message>
        <source>line {line}, column {column}: {cause}</source>
        <translation>línea {line}, columna {column}: {cause}</translation>
    </message>
    <message>
        <source>a number, true, false or a text in double quotation marks must come here</source>
        <translation>aquí debe ir un número, true, false o un texto entre comillas dobles</translation>
    </message>
    <message>
        <source>it is cut off in the middle of a letter</source>
        <translation>está cortado en mitad de una letra</translation>
    </message>
    <message>
        <source>it is not JSON, which begins with a curly bracket</source>
        <translation>no es JSON, que empieza por una llave</translation>
    </message>
    <message>
        <source>it is cut off at line {line}, or a closing bracket is missing</source>
        <translation>está cortado en la línea {line}, o falta una llave o un corchete de cierre</translation>
    </message>
    <message>
        <source>there is more after the closing bracket</source>
        <translation>hay más texto tras la llave de cierre</translation>
    </message>
    <message>
        <source>a closing quotation mark is missing, or a text holds a tab</source>
        <translation>faltan unas comillas de cierre, o un texto contiene un tabulador</translation>
    </message>
    <message>
        <source>a backslash in a text must be written twice</source>
        <translation>una barra invertida en un texto debe escribirse dos veces</translation>
    </message>
    <message>
        <source>quotation marks must be straight and double, as in &quot;red&quot;</source>
        <translation>las comillas deben ser rectas y dobles, como en &quot;red&quot;</translation>
    </message>
    <message>
        <source>JSON allows no comments</source>
        <translation>JSON no admite comentarios</translation>
    </message>
    <message>
        <source>there is a comma too many</source>
        <translation>sobra una coma</translation>
    </message>
    <message>
        <source>a key in double quotation marks must come here</source>
        <translation>aquí debe ir una clave entre comillas dobles</translation>
    </message>
    <message>
        <source>a colon is missing</source>
        <translation>faltan dos puntos</translation>
    </message>
    <message>
        <source>a comma or a quotation mark is missing</source>
        <translation>falta una coma o unas comillas</translation>
    </message>
    <message>
        <source>write decimals with a point, not a comma</source>
        <translation>escribe los decimales con punto, no con coma</translation>
    </message>
    <message>
        <source>the brackets do not match</source>
        <translation>las llaves y los corchetes no coinciden</translation>
    </message>
    <message>
        <source>the file is marked read-only</source>
        <translation>el archivo es de solo lectura</translation>
    </message>
    <message>
        <source>{name} and {other} are the same key; keep one</source>
        <translation>{name} y {other} son la misma clave; deja solo una</translation>
    </message>
    <message>
        <source>it has more than {limit} actions</source>
        <translation>tiene más de {limit} acciones</translation>
    </message>
    <message>
        <source>{name}: nobody plays {colour}</source>
        <translation>{name}: nadie juega con {colour}</translation>
    </message>
    <message>
        <source>two players are {colour}</source>
        <translation>dos jugadores juegan con {colour}</translation>
    </message>
    <message>
        <source>action {number}, {action}: {cause}</source>
        <translation>acción {number}, {action}: {cause}</translation>
    </message>
    <message>
        <source>expected {form}</source>
        <translation>se esperaba {form}</translation>
    </message>
    <message>
        <source>teams need four players, not {count}</source>
        <translation>las parejas requieren cuatro jugadores, no {count}</translation>
    </message>
    <message>
        <source>the game is over</source>
        <translation>la partida ha terminado</translation>
    </message>
    <message>
        <source>{colour} must move first</source>
        <translation>{colour} debe mover antes</translation>
    </message>
    <message>
        <source>this die shows only {faces}</source>
        <translation>este dado solo muestra {faces}</translation>
    </message>
    <message>
        <source>at least two players must not be late</source>
        <translation>al menos dos jugadores deben estar desde el principio</translation>
    </message>
    <message>
        <source>{colour} must throw first</source>
        <translation>{colour} debe tirar antes</translation>
    </message>
    <message>
        <source>start: the game is already won</source>
        <translation>start: la partida ya está ganada</translation>
    </message>
    <message>
        <source>start: {colour} has the turn but has already finished</source>
        <translation>start: le toca a {colour}, pero ya ha terminado</translation>
    </message>
    <message>
        <source>{name} must have {expected} entries, not {count}</source>
        <translation>{name} debe tener {expected} elementos, no {count}</translation>
    </message>
    <message>
        <source>start: {colour} on {square} shares a cell with {other}</source>
        <translation>start: {colour}, en {square}, comparte casilla con {other}</translation>
    </message>
    <message>
        <source>{colour} may not move from {square} with a {face}, only from {legal}</source>
        <translation>{colour} no puede mover desde {square} con la tirada {face}, solo desde {legal}</translation>
    </message>
    <message>
        <source>it is not yet settled who begins</source>
        <translation>aún no se ha decidido quién empieza</translation>
    </message>
    <message>
        <source>the last round has been called</source>
        <translation>ya se ha anunciado la última ronda</translation>
    </message>
    <message>
        <source>nobody may join or leave a game of teams</source>
        <translation>nadie puede unirse a una partida por parejas ni dejarla</translation>
    </message>
    <message>
        <source>{colour} has left</source>
        <translation>{colour} se ha ido</translation>
    </message>
    <message>
        <source>{colour} is not playing</source>
        <translation>{colour} no juega</translation>
    </message>
    <message>
        <source>{colour} has finished</source>
        <translation>{colour} ha terminado</translation>
    </message>
    <message>
        <source>{colour} has no counter on {square}</source>
        <translation>{colour} no tiene ninguna ficha en {square}</translation>
    </message>
    <message>
        <source>{colour} is already playing</source>
        <translation>{colour} ya está jugando</translation>
    </message>
    <message>
        <source>the rings are still being levelled</source>
        <translation>aún se están nivelando los anillos</translation>
    </message>
    <message>
        <source>{colour} has no {size} ball left</source>
        <translation>a {colour} no le quedan bolas de tamaño {size}</translation>
    </message>
    <message>
        <source>the {size} ring has holes 0 to {last}</source>
        <translation>el anillo {size} tiene los huecos 0 a {last}</translation>
    </message>
    <message>
        <source>hole {hole} of the {size} ring is taken</source>
        <translation>el hueco {hole} del anillo {size} está ocupado</translation>
    </message>
    <message>
        <source>rig: {cause}</source>
        <translation>rig: {cause}</translation>
    </message>
    <message>
        <source>match.earlier lists {count} games, but with this one the match has only {length}</source>
        <translation>match.earlier enumera {count} partidas, pero con esta el torneo solo tiene {length}</translation>
    </message>
    <message>
        <source>match.games is {count}, so {players} players cannot begin equally often</source>
        <translation>match.games es {count}, así que {players} jugadores no pueden empezar el mismo número de veces</translation>
    </message>
    <message>
        <source>a tray takes 1 to {limit} balls</source>
        <translation>una bandeja admite de 1 a {limit} bolas</translation>
    </message>
    <message>
        <source>the fixed balls put a ring on the table</source>
        <translation>las bolas fijas dejan un anillo sobre la mesa</translation>
    </message>
    <message>
        <source>{file}, line {line}: {cause}</source>
        <translation>{file}, línea {line}: {cause}</translation>
    </message>
    <message>
        <source>the {size} ring lies on the table with no ball on it</source>
        <translation>el anillo {size} toca la mesa sin llevar ninguna bola</translation>
    </message>
    <message>
        <source>the {size} ring is narrower than its holes</source>
        <translation>el anillo {size} es más estrecho que sus huecos</translation>
    </message>
    <message>
        <source>the holes of the {size} ring overlap</source>
        <translation>los huecos del anillo {size} se solapan</translation>
    </message>
    <message>
        <source>the {size} ring&apos;s bias and trim must be within its drop</source>
        <translation>el desequilibrio y el calibrado del anillo {size} no deben superar su caída</translation>
    </message>
    <message>
        <source>the {size} ball must be wider than the holes</source>
        <translation>la bola de tamaño {size} debe ser más ancha que los huecos</translation>
    </message>
    <message>
        <source>the {size} ring overlaps the {other} ring</source>
        <translation>el anillo {size} se solapa con el anillo {other}</translation>
    </message>
    <message>
        <source>{name} must be positive, from 0.000001 to 1000000, not {value}</source>
        <translation>{name} debe ser positivo, de 0.000001 a 1000000, no {value}</translation>
    </message>
    <message>
        <source>you already have a rig called “{name}”</source>
        <translation>ya tienes un modelo llamado «{name}»</translation>
    </message>
    <message>
        <source>“{name}” is no longer among your rigs</source>
        <translation>«{name}» ya no está entre tus modelos</translation>
    </message>
    <message>
        <source>a rig needs a name</source>
        <translation>un modelo necesita un nombre</translation>
    </message>
    <message>
        <source>“{name}” comes with Ringstar; choose another name</source>
        <translation>«{name}» viene con Ringstar; elige otro nombre</translation>
    </message>
    <message>
        <source>another Ringstar is changing your rigs; try again</source>
        <translation>otro Ringstar está cambiando tus modelos; inténtalo de nuevo</translation>
    </message>
    <message>
        <source>the file is damaged, and could not be set aside</source>
        <translation>el archivo está dañado y no se ha podido apartar</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>All puzzles</source>
        <translation>Todos los retos</translation>
    </message>
    <message numerus="yes">
        <source>%n ball(s)</source>
        <translation>
            <numerusform>%n bola</numerusform>
            <numerusform>%n bolas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LessonDialog</name>
    <message>
        <source>Saturn: first lesson</source>
        <translation>Saturn: primera lección</translation>
    </message>
    <message>
        <source>Skip the lesson</source>
        <translation>Omitir la lección</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>On to the puzzles</source>
        <translation>Seguir con los retos</translation>
    </message>
    <message>
        <source>In a game, you have three touches a turn.</source>
        <translation>En una partida tienes tres tanteos por turno.</translation>
    </message>
</context>
<context>
    <name>LessonNarrator</name>
    <message>
        <source>{number} of {count}: {title}</source>
        <translation>{number} de {count}: {title}</translation>
    </message>
    <message>
        <source>A touch</source>
        <translation>Un tanteo</translation>
    </message>
    <message>
        <source>Choose the marked hole. You keep hold of the ball, and the rings lean.</source>
        <translation>Elige el hueco marcado. Sigues sujetando la bola, y los anillos se inclinan.</translation>
    </message>
    <message>
        <source>The pins</source>
        <translation>Los pernos</translation>
    </message>
    <message>
        <source>A ring swings on two brass pins. Touch beside a pin: it leans less.</source>
        <translation>Un anillo gira sobre dos pernos de latón. Tantea junto a uno: se inclina menos.</translation>
    </message>
    <message>
        <source>Letting go</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Touch the first hole again, and let go. It sinks three times as far.</source>
        <translation>Tantea otra vez el primer hueco y suelta. Baja el triple.</translation>
    </message>
    <message>
        <source>The low side</source>
        <translation>El lado bajo</translation>
    </message>
    <message>
        <source>Only just! The gauge’s rim is the table. Now let go on the low side.</source>
        <translation>¡Por poco! El borde del nivel es la mesa. Ahora suelta en el lado bajo.</translation>
    </message>
    <message>
        <source>The high side</source>
        <translation>El lado alto</translation>
    </message>
    <message>
        <source>It tipped, which in a game costs your turn. The high side has more room.</source>
        <translation>Volcó, y en una partida eso te cuesta el turno. El lado alto tiene más margen.</translation>
    </message>
    <message>
        <source>It holds!</source>
        <translation>¡Aguanta!</translation>
    </message>
    <message>
        <source>Every ball changes what the next player can dare. Heavy balls and large rings score most.</source>
        <translation>Cada bola cambia lo que puede arriesgar el siguiente. Las bolas pesadas y los anillos grandes puntúan más.</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Here</source>
        <translation>Aquí</translation>
    </message>
</context>
<context>
    <name>LevellingCard</name>
    <message>
        <source>Level for me</source>
        <translation>Nivelar por mí</translation>
    </message>
    <message>
        <source>Don’t ask again</source>
        <translation>No preguntar más</translation>
    </message>
</context>
<context>
    <name>LudoNarrator</name>
    <message>
        <source>Star</source>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>Globo</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>{name} rolls {face}</source>
        <translation>{name} saca un {face}</translation>
    </message>
    <message>
        <source>{names} tie and roll again</source>
        <translation>{names} empatan y vuelven a tirar</translation>
    </message>
    <message>
        <source>{name} rolled highest and begins</source>
        <translation>{name} saca más y empieza</translation>
    </message>
    <message>
        <source>{name} gets no six in three tries</source>
        <translation>{name} no saca un seis en tres intentos</translation>
    </message>
    <message>
        <source>{name} gets no globe in three tries</source>
        <translation>{name} no saca globo en tres intentos</translation>
    </message>
    <message>
        <source>{name} throws {face}, but cannot pass the wall of {others}</source>
        <translation>{name} saca un {face}, pero no puede pasar el muro de {others}</translation>
    </message>
    <message>
        <source>{name} throws a star, but no counter can use it</source>
        <translation>{name} saca estrella, pero no puede mover</translation>
    </message>
    <message>
        <source>{name} throws a globe, but no counter can use it</source>
        <translation>{name} saca globo, pero no puede mover</translation>
    </message>
    <message>
        <source>{name} throws {face}, but no counter can use it</source>
        <translation>{name} saca un {face}, pero no puede mover</translation>
    </message>
    <message>
        <source>The capture earns {name} a bonus throw</source>
        <translation>Por comer, {name} gana una tirada de premio</translation>
    </message>
    <message>
        <source>The goal earns {name} a bonus throw</source>
        <translation>Por llegar a la meta, {name} gana una tirada de premio</translation>
    </message>
    <message>
        <source>The globe earns {name} an extra throw</source>
        <translation>El globo da otra tirada a {name}</translation>
    </message>
    <message>
        <source>The six earns {name} an extra throw</source>
        <translation>El seis da otra tirada a {name}</translation>
    </message>
    <message>
        <source>{name} has every counter home</source>
        <translation>{name} tiene todas las fichas en la meta</translation>
    </message>
    <message>
        <source>Last round! Whoever has come furthest wins</source>
        <translation>¡Última ronda! Gana quien haya llegado más lejos</translation>
    </message>
    <message>
        <source>{name} joins the game</source>
        <translation>{name} se une a la partida</translation>
    </message>
    <message>
        <source>{name} leaves the game</source>
        <translation>{name} deja la partida</translation>
    </message>
    <message>
        <source>{name} captures {victim}</source>
        <translation>{name} come a {victim}</translation>
    </message>
    <message>
        <source>{name} throws a third globe in a row, and the turn is over</source>
        <translation>{name} saca el tercer globo seguido y pierde el turno</translation>
    </message>
    <message>
        <source>{name} throws a third six in a row, and the turn is over</source>
        <translation>{name} saca el tercer seis seguido y pierde el turno</translation>
    </message>
    <message>
        <source>You were captured by {names}.</source>
        <translation>Te han comido una ficha: {names}.</translation>
    </message>
    <message>
        <source>One more six, and your turn is over!</source>
        <translation>¡Otro seis y pierdes el turno!</translation>
    </message>
    <message>
        <source>One more globe, and your turn is over!</source>
        <translation>¡Otro globo y pierdes el turno!</translation>
    </message>
    <message>
        <source>Your throw: {face}</source>
        <translation>Tu tirada: {face}</translation>
    </message>
    <message>
        <source>You must capture</source>
        <translation>Tienes que comer</translation>
    </message>
    <message>
        <source>Choose with the arrow keys and Enter.</source>
        <translation>Elige con las flechas e Intro.</translation>
    </message>
    <message>
        <source>To throw, press Space.</source>
        <translation>Pulsa Espacio para tirar.</translation>
    </message>
    <message>
        <source>Throw your die, and press 1 to 6.</source>
        <translation>Tira tu dado y pulsa del 1 al 6.</translation>
    </message>
    <message>
        <source>Throw your die, and press 1 to 6: 3 is the star, and 5 the globe.</source>
        <translation>Tira tu dado y pulsa del 1 al 6: el 3 es la estrella y el 5, el globo.</translation>
    </message>
    <message>
        <source>All home</source>
        <translation>Todas en la meta</translation>
    </message>
    <message>
        <source>With {partner}</source>
        <translation>Con {partner}</translation>
    </message>
    <message>
        <source>No move</source>
        <translation>Sin jugada</translation>
    </message>
    <message>
        <source>Who begins?</source>
        <translation>¿Quién empieza?</translation>
    </message>
    <message>
        <source>Pick a counter</source>
        <translation>Elige ficha</translation>
    </message>
    <message>
        <source>Extra throw!</source>
        <translation>¡Otra tirada!</translation>
    </message>
    <message>
        <source>Throw!</source>
        <translation>¡Tira!</translation>
    </message>
    <message>
        <source>Three in a row!</source>
        <translation>¡Tres seguidos!</translation>
    </message>
    <message>
        <source>Rolled {face}</source>
        <translation>Sacó un {face}</translation>
    </message>
    <message>
        <source>Captures {victims}, but is then sent back!</source>
        <translation>¡Come a {victims}, pero luego vuelve a casa!</translation>
    </message>
    <message>
        <source>Sent back! The globe keeps them safe</source>
        <translation>¡Vuelves a casa! El globo protege</translation>
    </message>
    <message>
        <source>Sent back! That is a block</source>
        <translation>¡Vuelves a casa! Es una barrera</translation>
    </message>
    <message>
        <source>Captures {victims} and reaches the goal</source>
        <translation>Come a {victims} y llega a la meta</translation>
    </message>
    <message>
        <source>Reaches the goal</source>
        <translation>Llega a la meta</translation>
    </message>
    <message>
        <source>Captures {victims}</source>
        <translation>Come a {victims}</translation>
    </message>
    <message>
        <source>Jumps from star to star</source>
        <translation>Salta de estrella a estrella</translation>
    </message>
    <message>
        <source>Comes out</source>
        <translation>Sale de casa</translation>
    </message>
    <message>
        <source>Bounces back from the goal</source>
        <translation>Rebota en la meta</translation>
    </message>
    <message>
        <source>Lands on a globe</source>
        <translation>Cae en un globo</translation>
    </message>
    <message>
        <source>Turns into the goal path</source>
        <translation>Entra en el pasillo</translation>
    </message>
    <message>
        <source>Moves {steps}</source>
        <translation>Avanza {steps}</translation>
    </message>
    <message>
        <source>Counter in the start area. {outcome}</source>
        <translation>Ficha en casa. {outcome}</translation>
    </message>
    <message>
        <source>Counter on square {origin}, to {target}. {outcome}</source>
        <translation>Ficha en la casilla {origin}, a la {target}. {outcome}</translation>
    </message>
    <message>
        <source>{names} win as a team!</source>
        <translation>¡{names} ganan en pareja!</translation>
    </message>
    <message>
        <source>First</source>
        <translation>1.º</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>2.º</translation>
    </message>
    <message>
        <source>Third</source>
        <translation>3.º</translation>
    </message>
    <message>
        <source>{name} brings a counter out</source>
        <translation>{name} saca una ficha</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>¡Gana {name}!</translation>
    </message>
    <message>
        <source>{name} is second!</source>
        <translation>¡Segundo puesto para {name}!</translation>
    </message>
    <message>
        <source>The others play on for the next place.</source>
        <translation>Los demás siguen jugando por el siguiente puesto.</translation>
    </message>
    <message>
        <source>A wall is in the way</source>
        <translation>Un muro lo impide</translation>
    </message>
    <message>
        <source>Bonus throw!</source>
        <translation>¡Tirada de premio!</translation>
    </message>
    <message>
        <source>{name} was {count} squares behind, and still won.</source>
        <translation>{name} iba {count} casillas por detrás y aun así ganó.</translation>
    </message>
    <message numerus="yes">
        <source>{name} had only %n square(s) to go.</source>
        <translation>
            <numerusform>A {name} solo le faltó %n casilla.</numerusform>
            <numerusform>A {name} solo le faltaron %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} was never sent back.</source>
        <translation>{name} no volvió a casa ni una vez.</translation>
    </message>
    <message>
        <source>{name} captured {victim} only {count} squares from the goal.</source>
        <translation>{name} comió a {victim} a solo {count} casillas de la meta.</translation>
    </message>
    <message>
        <source>{name} was sent back {count} times, and still won.</source>
        <translation>{name} volvió a casa {count} veces y aun así ganó.</translation>
    </message>
    <message>
        <source>Threw no six</source>
        <translation>No sacó un seis</translation>
    </message>
    <message>
        <source>Threw no globe</source>
        <translation>No sacó globo</translation>
    </message>
    <message>
        <source>Stopped by a wall</source>
        <translation>Topó con un muro</translation>
    </message>
    <message>
        <source>Could not move</source>
        <translation>No pudo mover</translation>
    </message>
    <message>
        <source>Was sent back</source>
        <translation>Volvió a casa</translation>
    </message>
    <message>
        <source>Captured {victims}</source>
        <translation>Comió a {victims}</translation>
    </message>
    <message>
        <source>Reached the goal</source>
        <translation>Llegó a la meta</translation>
    </message>
    <message>
        <source>Jumped to a star</source>
        <translation>Saltó a una estrella</translation>
    </message>
    <message>
        <source>Bounced back</source>
        <translation>Rebotó</translation>
    </message>
    <message>
        <source>Went to a globe</source>
        <translation>Fue a un globo</translation>
    </message>
    <message>
        <source>Moved {steps}</source>
        <translation>Avanzó {steps}</translation>
    </message>
    <message>
        <source>Came out</source>
        <translation>Sacó una ficha</translation>
    </message>
    <message>
        <source>The highest roll begins.</source>
        <translation>Empieza quien saque más.</translation>
    </message>
    <message numerus="yes">
        <source>You need a six, and have %n try(s) left.</source>
        <translation>
            <numerusform>Necesitas un seis y te queda %n intento.</numerusform>
            <numerusform>Necesitas un seis y te quedan %n intentos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You need a globe, and have %n try(s) left.</source>
        <translation>
            <numerusform>Necesitas un globo y te queda %n intento.</numerusform>
            <numerusform>Necesitas un globo y te quedan %n intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move a glowing counter.</source>
        <translation>Mueve una ficha iluminada.</translation>
    </message>
    <message>
        <source>What does your die show?</source>
        <translation>¿Qué has sacado?</translation>
    </message>
    <message>
        <source>Throw the die.</source>
        <translation>Tira el dado.</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n casilla</numerusform>
            <numerusform>%n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Se fue</translation>
    </message>
    <message>
        <source>Everyone else has left.</source>
        <translation>Todos los demás se han ido.</translation>
    </message>
    <message>
        <source>The last round is over, and places go by squares.</source>
        <translation>Acabó la última ronda, y deciden las casillas.</translation>
    </message>
    <message>
        <source>This is your last turn.</source>
        <translation>Es tu último turno.</translation>
    </message>
    <message>
        <source>What does your die show? 3 is the star, 5 the globe.</source>
        <translation>¿Qué marca tu dado? El 3 es la estrella y el 5, el globo.</translation>
    </message>
    <message>
        <source>You threw a star.</source>
        <translation>Has sacado estrella.</translation>
    </message>
    <message>
        <source>You threw a globe.</source>
        <translation>Has sacado globo.</translation>
    </message>
    <message>
        <source>You threw {face}.</source>
        <translation>Has sacado un {face}.</translation>
    </message>
    <message>
        <source>The last star takes {name} to the goal</source>
        <translation>La última estrella lleva a {name} a la meta</translation>
    </message>
    <message>
        <source>{name} jumps from star to star</source>
        <translation>{name} salta de estrella a estrella</translation>
    </message>
    <message>
        <source>{name} moves to the next star</source>
        <translation>{name} avanza a la siguiente estrella</translation>
    </message>
    <message>
        <source>{name} moves to the next globe</source>
        <translation>{name} avanza al siguiente globo</translation>
    </message>
    <message>
        <source>{name} reaches the goal</source>
        <translation>{name} llega a la meta</translation>
    </message>
    <message>
        <source>{name} moves {steps}, too far, and bounces back</source>
        <translation>{name} avanza {steps}, se pasa y rebota</translation>
    </message>
    <message>
        <source>{name} moves {steps}</source>
        <translation>{name} avanza {steps}</translation>
    </message>
    <message>
        <source>{others} was safe on a globe: {name} goes back</source>
        <translation>{others} estaba a salvo en un globo: {name} vuelve a casa</translation>
    </message>
    <message>
        <source>{others} were safe on a globe: {name} goes back</source>
        <translation>{others} estaban a salvo en un globo: {name} vuelve a casa</translation>
    </message>
    <message>
        <source>{others} had a block there: {name} goes back</source>
        <translation>{others} tenía ahí una barrera: {name} vuelve a casa</translation>
    </message>
    <message>
        <source>{others} had a block together: {name} goes back</source>
        <translation>{others} formaban una barrera: {name} vuelve a casa</translation>
    </message>
</context>
<context>
    <name>LudoOptions</name>
    <message>
        <source>How long to play</source>
        <translation>Cuánto jugar</translation>
    </message>
    <message>
        <source>Real die</source>
        <translation>Dado de verdad</translation>
    </message>
    <message>
        <source>Throw a die of your own, and press what it shows</source>
        <translation>Tira tu propio dado y pulsa lo que marque</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Rename or remove these rules</source>
        <translation>Cambiar el nombre de estas reglas o eliminarlas</translation>
    </message>
    <message>
        <source>C&amp;ustomise…</source>
        <translation>&amp;Personalizar…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Cambiar nombre…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Child: head start</source>
        <translation>Peque: con ventaja</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Cambiar nombre</translation>
    </message>
    <message>
        <source>A new name for these rules</source>
        <translation>Un nombre nuevo para estas reglas</translation>
    </message>
    <message>
        <source>You already have rules called “{name}”.</source>
        <translation>Ya tienes unas reglas llamadas «{name}».</translation>
    </message>
    <message>
        <source>Remove the rules “{name}”?</source>
        <translation>¿Eliminar las reglas «{name}»?</translation>
    </message>
    <message>
        <source>Games that were begun with them keep their rules.</source>
        <translation>Las partidas empezadas con ellas conservan sus reglas.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Teams need four</source>
        <translation>Parejas: hacen falta cuatro</translation>
    </message>
    <message numerus="yes">
        <source>Last round after %n minute(s)</source>
        <translation>
            <numerusform>Última ronda tras %n minuto</numerusform>
            <numerusform>Última ronda tras %n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>Play to the end</source>
        <translation>Jugar hasta el final</translation>
    </message>
</context>
<context>
    <name>LudoPage</name>
    <message>
        <source>H</source>
        <comment>the key for a hint</comment>
        <translation>H</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>Use a real die</source>
        <translation>Usar un dado de verdad</translation>
    </message>
    <message>
        <source>The coach could not work that out.</source>
        <translation>El entrenador no ha podido calcularlo.</translation>
    </message>
    <message>
        <source>{home} of {counters} in the goal</source>
        <translation>{home} de {counters} en la meta</translation>
    </message>
    <message>
        <source>Oops! That counter would be sent home.</source>
        <translation>¡Uy! Esa ficha volvería a casa.</translation>
    </message>
    <message>
        <source>Move it anyway</source>
        <translation>Moverla igualmente</translation>
    </message>
    <message>
        <source>Best move: {move}</source>
        <translation>Mejor jugada: {move}</translation>
    </message>
    <message>
        <source>That is the best move.</source>
        <translation>Esa es la mejor jugada.</translation>
    </message>
</context>
<context>
    <name>LudoReviewer</name>
    <message>
        <source>Your moves</source>
        <translation>Tus jugadas</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Probabilidad de ganar</translation>
    </message>
    <message>
        <source>Well played, {name}!</source>
        <translation>¡Bien jugado, {name}!</translation>
    </message>
    <message>
        <source>1. Played: {better}
2. Not as good: {lesser}</source>
        <translation>1. Elegida: {better}
2. No tan buena: {lesser}</translation>
    </message>
    <message>
        <source>{name} missed a big chance</source>
        <translation>{name} dejó pasar una gran ocasión</translation>
    </message>
    <message>
        <source>{name} had a better move</source>
        <translation>{name} tenía una jugada mejor</translation>
    </message>
    <message>
        <source>1. Better: {better}
2. Played: {lesser}</source>
        <translation>1. Mejor: {better}
2. Elegida: {lesser}</translation>
    </message>
    <message>
        <source>Lucky</source>
        <translation>Buena suerte</translation>
    </message>
    <message>
        <source>So-so</source>
        <translation>Regular</translation>
    </message>
    <message>
        <source>Unlucky</source>
        <translation>Mala suerte</translation>
    </message>
    <message>
        <source>{good} of {all}</source>
        <translation>{good} de {all}</translation>
    </message>
    <message>
        <source>Good moves</source>
        <translation>Bien jugadas</translation>
    </message>
    <message>
        <source>The die</source>
        <translation>El dado</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Cómo fue</translation>
    </message>
    <message>
        <source>A move counts when you had a choice. The die is lucky when the throws, yours and the others’, helped you.</source>
        <translation>Una jugada cuenta si podías elegir. Tuviste buena suerte si las tiradas, tuyas y de los demás, te ayudaron.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Finished games</source>
        <translation>Partidas &amp;terminadas</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugada</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Ajustes</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
        <source>Resul&amp;ts</source>
        <translation>Resulta&amp;dos</translation>
    </message>
    <message>
        <source>Saturn pu&amp;zzles</source>
        <translation>Retos de Sat&amp;urn</translation>
    </message>
    <message>
        <source>Balance &amp;workshop</source>
        <translation>Taller de &amp;equilibrio</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>Back to the start &amp;page</source>
        <translation>Volver al &amp;inicio</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Players…</source>
        <translation>&amp;Jugadores…</translation>
    </message>
    <message>
        <source>Re&amp;view the game</source>
        <translation>Re&amp;visar la partida</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Reglas</translation>
    </message>
    <message>
        <source>&amp;About Ringstar</source>
        <translation>&amp;Acerca de Ringstar</translation>
    </message>
</context>
<context>
    <name>MoveLog</name>
    <message>
        <source>Move log</source>
        <translation>Registro de jugadas</translation>
    </message>
    <message>
        <source>Nothing yet.</source>
        <translation>Nada todavía.</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Historial</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>ABCDEFGHIJKLMNOPQRSTUVWXYZ</source>
        <comment>the alphabet, with the letters it adds</comment>
        <translation>ABCDEFGHIJKLMNÑOPQRSTUVWXYZÁÉÍÓÚ</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Play this round out, and end the game? Whoever is furthest wins.</source>
        <translation>¿Acabar esta ronda y terminar la partida? Gana quien vaya más lejos.</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Última ronda</translation>
    </message>
    <message>
        <source>{minutes} min left</source>
        <translation>Quedan {minutes} min</translation>
    </message>
    <message>
        <source>{name}’s move is taken back, and what {others} did after it.</source>
        <translation>Se deshace la jugada de {name}, y lo jugado después por {others}.</translation>
    </message>
    <message>
        <source>{name}’s move is taken back.</source>
        <translation>Se deshace la jugada de {name}.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>El ordenador está pensando…</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pausa.</translation>
    </message>
    <message>
        <source>Paused. Space plays one step, and P plays on.</source>
        <translation>En pausa. Espacio juega un paso y P sigue la partida.</translation>
    </message>
    <message>
        <source>Paused. Click the table or press Space to play on.</source>
        <translation>En pausa. Pulsa la mesa o Espacio para seguir.</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>Turno de {name}</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>¡Gana {name}!</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>¡{names} comparten la victoria!</translation>
    </message>
</context>
<context>
    <name>NewGameDialog</name>
    <message>
        <source>New game of {game}</source>
        <translation>Nueva partida de {game}</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Is {name} one person on two seats?</source>
        <translation>¿Es {name} una sola persona en dos sitios?</translation>
    </message>
    <message>
        <source>One person can play both colours. Two need different names.</source>
        <translation>Una persona puede jugar con los dos colores. Dos necesitan nombres distintos.</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>Dos personas</translation>
    </message>
    <message>
        <source>One person</source>
        <translation>Una persona</translation>
    </message>
    <message>
        <source>Fill at least two seats.</source>
        <translation>Ocupad al menos dos sitios.</translation>
    </message>
    <message>
        <source>Same as last time</source>
        <translation>Como la última vez</translation>
    </message>
</context>
<context>
    <name>Note</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Your settings or results could not be read ({reason}), and are left as they are.</source>
        <translation>No se han podido leer tus ajustes o resultados ({reason}), y se dejan como están.</translation>
    </message>
    <message>
        <source>A newer Ringstar wrote {file}. This one neither uses nor changes it.</source>
        <translation>Un Ringstar más reciente escribió {file}. Esta versión no lo usa ni lo cambia.</translation>
    </message>
    <message>
        <source>Part of {file} could not be read, and has been kept: {reason}</source>
        <translation>Una parte de {file} no se pudo leer y se ha conservado: {reason}</translation>
    </message>
    <message>
        <source>A puzzle could not be read, and is left out: {reason}</source>
        <translation>Un reto no se pudo leer y se ha omitido: {reason}</translation>
    </message>
    <message>
        <source>The game could not be saved automatically ({reason}). You can play on, and use Save As to keep it somewhere else.</source>
        <translation>La partida no se ha podido guardar automáticamente ({reason}). Puedes seguir jugando y usar Guardar como para conservarla en otro sitio.</translation>
    </message>
    <message>
        <source>Your settings or results could not be saved ({reason}). They hold until you quit.</source>
        <translation>No se han podido guardar tus ajustes o resultados ({reason}). Se mantienen hasta que salgas.</translation>
    </message>
    <message>
        <source>A file could not be read, and has been kept as {file}</source>
        <translation>Un archivo no se ha podido leer y se ha conservado como {file}</translation>
    </message>
</context>
<context>
    <name>OpenGame</name>
    <message>
        <source>Take back the game’s last move? That takes the win away too.</source>
        <translation>¿Deshacer la última jugada? También se anula la victoria.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Deshacer la jugada</translation>
    </message>
    <message>
        <source>Wins tonight: {wins}</source>
        <translation>Victorias de esta noche: {wins}</translation>
    </message>
    <message>
        <source>This was practice, and is not counted.</source>
        <translation>Era un ensayo y no cuenta.</translation>
    </message>
    <message>
        <source>This game’s result has been deleted.</source>
        <translation>El resultado de esta partida se ha borrado.</translation>
    </message>
    <message>
        <source>{name} (computer)</source>
        <translation>{name} (ordenador)</translation>
    </message>
    <message>
        <source>Next game: {players}</source>
        <translation>Próxima partida: {players}</translation>
    </message>
    <message>
        <source>This game was counted when it first ended.</source>
        <translation>Esta partida se contó la primera vez que terminó.</translation>
    </message>
</context>
<context>
    <name>OpenPuzzles</name>
    <message>
        <source>Puzzles</source>
        <translation>Retos</translation>
    </message>
</context>
<context>
    <name>OpenWorkshop</name>
    <message>
        <source>Balance workshop</source>
        <translation>Taller de equilibrio</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>PicturePicker</name>
    <message>
        <source>Choose a picture</source>
        <translation>Elegir una imagen</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Sin imagen</translation>
    </message>
</context>
<context>
    <name>PlayArea</name>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>{name}’s tray</source>
        <translation>Bandeja de {name}</translation>
    </message>
    <message>
        <source>Looking for the best placement…</source>
        <translation>Buscando la mejor jugada…</translation>
    </message>
    <message>
        <source>The hint could not be worked out.</source>
        <translation>No se pudo calcular la pista.</translation>
    </message>
</context>
<context>
    <name>PuzzleNarrator</name>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s), of {best} that can be had.</source>
        <translation>
            <numerusform>%n punto de {best} posibles.</numerusform>
            <numerusform>%n puntos de {best} posibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>It keeps the target within reach.</source>
        <translation>Mantiene el objetivo al alcance.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s): nobody can do better.</source>
        <translation>
            <numerusform>%n punto: no se puede hacer mejor.</numerusform>
            <numerusform>%n puntos: no se puede hacer mejor.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzlePage</name>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>The target is out of reach from here. Take a ball back.</source>
        <translation>Desde aquí no se llega al objetivo. Retira una bola.</translation>
    </message>
    <message>
        <source>Stuck: no ball in the tray holds anywhere.</source>
        <translation>Sin salida: ninguna bola de la bandeja aguanta en ningún sitio.</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message>
        <source>Feel the lean</source>
        <translation>Sentir la inclinación</translation>
    </message>
    <message>
        <source>The counterweight</source>
        <translation>El contrapeso</translation>
    </message>
    <message>
        <source>Ring moves ring</source>
        <translation>Un anillo mueve otro</translation>
    </message>
    <message>
        <source>Which ball first?</source>
        <translation>¿Qué bola primero?</translation>
    </message>
    <message>
        <source>Less now, more later</source>
        <translation>Menos ahora, más después</translation>
    </message>
    <message>
        <source>Touch a hole. Letting go takes the gauge’s mark three times as far.</source>
        <translation>Tantea un hueco. Al soltar, la marca del nivel va el triple de lejos.</translation>
    </message>
    <message>
        <source>A heavy ball holds where another pulls the opposite way.</source>
        <translation>Una bola pesada aguanta donde otra tira en sentido contrario.</translation>
    </message>
    <message>
        <source>A ball on an inner ring tilts the large ring too.</source>
        <translation>Una bola en un anillo interior inclina también el grande.</translation>
    </message>
    <message>
        <source>Each ball makes room for another. Find the one to begin with.</source>
        <translation>Cada bola abre paso a otra. Encuentra la primera.</translation>
    </message>
    <message>
        <source>A ball on a poorer ring can open a richer hole.</source>
        <translation>Una bola en un anillo de menos puntos puede abrir un agujero mejor.</translation>
    </message>
    <message>
        <source>Every ball placed</source>
        <translation>Todas las bolas puestas</translation>
    </message>
    <message>
        <source>No tip, hint or undo</source>
        <translation>Sin vuelcos, pistas ni deshacer</translation>
    </message>
    <message>
        <source>Target reached</source>
        <translation>Objetivo logrado</translation>
    </message>
    <message>
        <source>{count} of {most} stars</source>
        <translation>{count} de {most} estrellas</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Reto {number}</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>Brings your last counter home</source>
        <translation>Lleva tu última ficha a la meta</translation>
    </message>
    <message>
        <source>Gets sent back</source>
        <translation>Vuelve a casa</translation>
    </message>
    <message>
        <source>Captures {victims}</source>
        <translation>Come a {victims}</translation>
    </message>
    <message>
        <source>Reaches the goal</source>
        <translation>Llega a la meta</translation>
    </message>
    <message>
        <source>Brings a counter out</source>
        <translation>Saca una ficha</translation>
    </message>
    <message>
        <source>Gets out of danger</source>
        <translation>Escapa del peligro</translation>
    </message>
    <message>
        <source>Reaches the safe goal path</source>
        <translation>Se pone a salvo en el pasillo</translation>
    </message>
    <message>
        <source>Forms a block</source>
        <translation>Forma una barrera</translation>
    </message>
    <message>
        <source>Lands safe on a globe</source>
        <translation>Cae a salvo en un globo</translation>
    </message>
    <message>
        <source>Moves into danger</source>
        <translation>Se pone en peligro</translation>
    </message>
    <message>
        <source>Breaks up a block</source>
        <translation>Abre una barrera</translation>
    </message>
    <message>
        <source>Jumps to the next star</source>
        <translation>Salta a la siguiente estrella</translation>
    </message>
    <message>
        <source>Bounces off the goal</source>
        <translation>Rebota en la meta</translation>
    </message>
    <message>
        <source>Moves ahead</source>
        <translation>Avanza</translation>
    </message>
    <message>
        <source>Captures the one that has come further</source>
        <translation>Come la que ha avanzado más</translation>
    </message>
    <message>
        <source>Captures the one that has not come as far</source>
        <translation>Come la que ha avanzado menos</translation>
    </message>
    <message>
        <source>Keeps your counters safer</source>
        <translation>Protege mejor tus fichas</translation>
    </message>
    <message>
        <source>Leaves a counter in danger</source>
        <translation>Deja una ficha en peligro</translation>
    </message>
    <message>
        <source>Steps off a globe</source>
        <translation>Deja un globo</translation>
    </message>
    <message>
        <source>Chases another player</source>
        <translation>Persigue a un rival</translation>
    </message>
    <message>
        <source>Goes further</source>
        <translation>Avanza más</translation>
    </message>
    <message>
        <source>Moves the counter in front</source>
        <translation>Mueve la ficha de delante</translation>
    </message>
    <message>
        <source>Moves the counter behind</source>
        <translation>Mueve la ficha de detrás</translation>
    </message>
</context>
<context>
    <name>RecordsList</name>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n victoria seguida</numerusform>
            <numerusform>%n victorias seguidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sent %n counter(s) home in one game</source>
        <translation>
            <numerusform>Comió %n ficha en una partida</numerusform>
            <numerusform>Comió %n fichas en una partida</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Was sent home %n time(s), and won</source>
        <translation>
            <numerusform>Volvió a casa %n vez y ganó</numerusform>
            <numerusform>Volvió a casa %n veces y ganó</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won Ludo in %n throw(s)</source>
        <translation>
            <numerusform>Ganó al Ludo en %n tirada</numerusform>
            <numerusform>Ganó al Ludo en %n tiradas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) in one game of Saturn</source>
        <translation>
            <numerusform>%n punto en una partida de Saturno</numerusform>
            <numerusform>%n puntos en una partida de Saturno</numerusform>
        </translation>
    </message>
    <message>
        <source>A ball that held by {gap} mm</source>
        <translation>Una bola que aguantó por {gap} mm</translation>
    </message>
    <message>
        <source>a new record!</source>
        <translation>¡nuevo récord!</translation>
    </message>
</context>
<context>
    <name>ReportPanel</name>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>{holding} of {all}</source>
        <translation>{holding} de {all}</translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message>
        <source>Forget {name}?</source>
        <translation>¿Olvidar a {name}?</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Olvidar</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Esta noche</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>En total</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>No game has been finished yet.</source>
        <translation>Aún no se ha terminado ninguna partida.</translation>
    </message>
    <message>
        <source>No game has been finished tonight.</source>
        <translation>Esta noche no se ha terminado ninguna partida.</translation>
    </message>
    <message>
        <source>Counting your earlier games…</source>
        <translation>Contando las partidas anteriores…</translation>
    </message>
    <message>
        <source>Play under a name or a picture, and your wins are counted here.</source>
        <translation>Juega con un nombre o una imagen, y tus victorias se contarán aquí.</translation>
    </message>
    <message>
        <source>The crown is still to be won.</source>
        <translation>La corona aún está en juego.</translation>
    </message>
    <message>
        <source>{names} share the crown!</source>
        <translation>¡{names} comparten la corona!</translation>
    </message>
    <message>
        <source>{name} is the all-time champion!</source>
        <translation>¡{name} reina en el total!</translation>
    </message>
    <message>
        <source>{name} is tonight’s champion!</source>
        <translation>¡{name} reina esta noche!</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) at {game}</source>
        <translation>
            <numerusform>%n victoria en {game}</numerusform>
            <numerusform>%n victorias en {game}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Partida {number}</translation>
    </message>
    <message>
        <source>The game could not be removed.</source>
        <translation>No se ha podido eliminar la partida.</translation>
    </message>
    <message>
        <source>Delete this game and its result for good?</source>
        <translation>¿Eliminar esta partida y su resultado para siempre?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>{name} has played before. The two become one person, for good.</source>
        <translation>{name} ya ha jugado. Los dos serán una sola persona, para siempre.</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nombre nuevo</translation>
    </message>
    <message>
        <source>Their name and results go for good. Their games stay, with a nameless seat, and everyone else keeps their results. Files that you have saved elsewhere are not touched.</source>
        <translation>Su nombre y sus resultados desaparecen para siempre. Sus partidas quedan, con un sitio sin nombre, y los demás conservan sus resultados. Los archivos guardados en otro lugar no se tocan.</translation>
    </message>
    <message>
        <source>The name also leaves these titles: {titles}</source>
        <translation>El nombre también se quita de estos títulos: {titles}</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>None yet. Who will be first to win twice in a row?</source>
        <translation>Aún no hay ninguno. ¿Quién ganará primero dos veces seguidas?</translation>
    </message>
    <message>
        <source>Choose someone above to see their head-to-heads.</source>
        <translation>Elige a alguien arriba para ver sus cara a cara.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Cambiar nombre…</translation>
    </message>
    <message>
        <source>Forget…</source>
        <translation>Olvidar…</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Zoom in</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Whole game</source>
        <translation>Toda la partida</translation>
    </message>
    <message>
        <source>Step {position} of {length}</source>
        <translation>Paso {position} de {length}</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Play through the game</source>
        <translation>Reproducir la partida</translation>
    </message>
    <message>
        <source>To the beginning</source>
        <translation>Al principio</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Un paso atrás</translation>
    </message>
    <message>
        <source>Position in the game</source>
        <translation>Momento de la partida</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>Un paso adelante</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Al final</translation>
    </message>
    <message>
        <source>Analysing the game…</source>
        <translation>Analizando la partida…</translation>
    </message>
    <message>
        <source>Moves that could have been better</source>
        <translation>Jugadas mejorables</translation>
    </message>
    <message>
        <source>No move could have been clearly better.</source>
        <translation>Ninguna jugada era claramente mejorable.</translation>
    </message>
    <message>
        <source>The analysis stopped before it was done. You can still step through the game.</source>
        <translation>El análisis se detuvo antes de terminar. Aún puedes recorrer la partida paso a paso.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Begins a new game at this position. This game is kept as it is.</source>
        <translation>Empieza una partida nueva en esta posición. Esta se conserva tal cual.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>RigFiles</name>
    <message>
        <source>Keep in My rigs</source>
        <translation>Conservar en Mis modelos</translation>
    </message>
    <message>
        <source>Another name…</source>
        <translation>Otro nombre…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>You have another rig called {name}.</source>
        <translation>Ya tienes otro modelo llamado {name}.</translation>
    </message>
    <message>
        <source>The rig could not be kept.</source>
        <translation>No se pudo conservar el modelo.</translation>
    </message>
    <message>
        <source>Open without keeping</source>
        <translation>Abrir sin conservar</translation>
    </message>
    <message>
        <source>The rig in the workshop has not been kept or saved.</source>
        <translation>El modelo del taller no se ha conservado ni guardado.</translation>
    </message>
    <message>
        <source>If you open another, Undo brings it back only until you quit Ringstar.</source>
        <translation>Si abres otro, Deshacer solo lo recupera hasta que cierres Ringstar.</translation>
    </message>
    <message>
        <source>Open a rig</source>
        <translation>Abrir un modelo</translation>
    </message>
    <message>
        <source>An impossible rig cannot be saved.</source>
        <translation>Un modelo imposible no se puede guardar.</translation>
    </message>
    <message>
        <source>This rig could not be opened.</source>
        <translation>No se ha podido abrir este modelo.</translation>
    </message>
    <message>
        <source>Save the rig as a file</source>
        <translation>Guardar el modelo en un archivo</translation>
    </message>
    <message>
        <source>Ringstar rigs ({pattern})</source>
        <translation>Modelos de Ringstar ({pattern})</translation>
    </message>
</context>
<context>
    <name>RigWords</name>
    <message>
        <source>A fresh rig</source>
        <translation>Un modelo nuevo</translation>
    </message>
    <message>
        <source>A gentle fresh rig, for children</source>
        <translation>Un modelo nuevo suave, para niños</translation>
    </message>
    <message>
        <source>{name} (your own)</source>
        <translation>{name} (tuyo)</translation>
    </message>
    <message>
        <source>The workshop can tell you whom it favours.</source>
        <translation>El taller puede decirte a quién favorece.</translation>
    </message>
    <message>
        <source>With these options, any seat may have the edge. A match evens that out.</source>
        <translation>Con estas opciones, algún sitio puede tener ventaja. Un torneo lo compensa.</translation>
    </message>
    <message>
        <source>Another rig every game, and any seat can win.</source>
        <translation>Otro modelo en cada partida, y cualquiera puede ganar.</translation>
    </message>
    <message>
        <source>Fewer balls tip, and still any seat can win.</source>
        <translation>Vuelcan menos bolas, y aun así cualquiera puede ganar.</translation>
    </message>
    <message>
        <source>Whoever begins wins two games in three, or more.</source>
        <translation>Quien empieza gana al menos dos de cada tres partidas.</translation>
    </message>
    <message>
        <source>Hardly anything tips, so whoever begins nearly always wins.</source>
        <translation>Casi nada vuelca, así que casi siempre gana quien empieza.</translation>
    </message>
    <message>
        <source>Few holes hold. It favours those who play early.</source>
        <translation>Pocos huecos aguantan. Favorece a quienes juegan antes.</translation>
    </message>
</context>
<context>
    <name>RigsDialog</name>
    <message>
        <source>Name of the rig</source>
        <translation>Nombre del modelo</translation>
    </message>
    <message>
        <source>My rigs</source>
        <translation>Mis modelos</translation>
    </message>
    <message>
        <source>My rigs: none yet</source>
        <translation>Mis modelos: aún ninguno</translation>
    </message>
    <message>
        <source>Cannot be read: {file}</source>
        <translation>No se puede leer: {file}</translation>
    </message>
    <message>
        <source>Ringstar’s rigs</source>
        <translation>Modelos de Ringstar</translation>
    </message>
    <message>
        <source>Rename the rig</source>
        <translation>Cambiar el nombre del modelo</translation>
    </message>
    <message>
        <source>The rig could not be renamed.</source>
        <translation>No se pudo cambiar el nombre del modelo.</translation>
    </message>
    <message>
        <source>The rig could not be removed.</source>
        <translation>No se pudo eliminar el modelo.</translation>
    </message>
    <message>
        <source>Remove {name} from My rigs?</source>
        <translation>¿Eliminar {name} de Mis modelos?</translation>
    </message>
    <message>
        <source>Games that were played on it are not affected.</source>
        <translation>Las partidas jugadas con él no cambian.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>RivalsChart</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %n game(s)</source>
        <translation>
            <numerusform>en %n partida</numerusform>
            <numerusform>en %n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>against {rival}</source>
        <translation>contra {rival}</translation>
    </message>
</context>
<context>
    <name>RuleBook</name>
    <message>
        <source>Players in opposite corners are partners. The first pair with all their counters in the goal wins. A player who has finished is skipped.</source>
        <translation>Las esquinas opuestas forman pareja. Gana la primera pareja con todas sus fichas en la meta. Quien ya ha terminado no tira.</translation>
    </message>
    <message>
        <source>The first player with every counter in the goal wins. The others play on for their places, until one is left.</source>
        <translation>Gana quien lleve antes todas sus fichas a la meta. Los demás siguen jugando por su puesto hasta que quede uno.</translation>
    </message>
    <message>
        <source>The first player with every counter in the goal wins.</source>
        <translation>Gana quien lleve antes todas sus fichas a la meta.</translation>
    </message>
    <message>
        <source>Take your counters out of your start area, clockwise round the board, and up the path of your own colour to the goal in the middle.</source>
        <translation>Saca tus fichas de casa, da la vuelta al tablero en el sentido del reloj y sube por el pasillo de tu color hasta la meta, en el centro.</translation>
    </message>
    <message>
        <source>To see who begins, everyone rolls an ordinary die. The highest begins; those who tie for highest roll again. Play then goes clockwise.</source>
        <translation>Primero, todos tiran un dado normal. Empieza quien saque más; quienes empaten en cabeza vuelven a tirar. Después se juega en el sentido del reloj.</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>La carrera</translation>
    </message>
    <message>
        <source>Move one counter as far as the die shows. A six earns an extra throw.</source>
        <translation>Mueve una ficha tantas casillas como marque el dado. El seis da otra tirada.</translation>
    </message>
    <message>
        <source>A number moves one counter that far. A star moves one to the next star, and a globe to the next globe. A globe earns an extra throw, even if no counter can use it.</source>
        <translation>Un número mueve una ficha esas casillas. La estrella la lleva a la siguiente estrella, y el globo, al siguiente globo. El globo da otra tirada, aunque ninguna ficha pueda usarlo.</translation>
    </message>
    <message>
        <source>The die</source>
        <translation>El dado</translation>
    </message>
    <message>
        <source>A six earns an extra throw too, except in the three tries.</source>
        <translation>El seis también da otra tirada, salvo en los tres intentos.</translation>
    </message>
    <message>
        <source>The first two moves stand. Any other throw starts the count again.</source>
        <translation>Los dos primeros movimientos valen. Con cualquier otra tirada, la cuenta empieza de nuevo.</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>Tres seguidos</translation>
    </message>
    <message>
        <source>While you have no counter on its way round, you get three tries.</source>
        <translation>Mientras no tengas ninguna ficha en camino, tienes tres intentos.</translation>
    </message>
    <message>
        <source>Coming out captures every opponent who stands on your start globe.</source>
        <translation>Al salir, comes todas las fichas rivales que haya en tu globo de salida.</translation>
    </message>
    <message>
        <source>Coming out</source>
        <translation>La salida</translation>
    </message>
    <message>
        <source>One counter out</source>
        <translation>Una ficha fuera</translation>
    </message>
    <message>
        <source>A counter that lands on a star jumps on to the next star, once.</source>
        <translation>La ficha que cae en una estrella salta a la siguiente, una sola vez.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Las estrellas</translation>
    </message>
    <message>
        <source>Nobody is ever sent back. Any colours can share a square.</source>
        <translation>Nadie vuelve nunca a casa. Todos los colores pueden compartir casilla.</translation>
    </message>
    <message>
        <source>Sharing squares</source>
        <translation>Casillas compartidas</translation>
    </message>
    <message>
        <source>Land on a single opponent and it goes back to its start area. That holds on both stars of a jump.</source>
        <translation>Si caes sobre una ficha rival que está sola, vuelve a su casa. Esto vale en las dos estrellas de un salto.</translation>
    </message>
    <message>
        <source>A counter on a globe is safe. Land on it, and you go back instead.</source>
        <translation>Una ficha en un globo está a salvo. Si caes sobre ella, vuelves tú a casa.</translation>
    </message>
    <message>
        <source>Anyone may call the last round. When all have had as many turns, places go by the squares that each player’s counters have gone, added up.</source>
        <translation>Cualquiera puede anunciar la última ronda. Cuando todos han tenido los mismos turnos, decide la suma de casillas recorridas por las fichas de cada uno.</translation>
    </message>
    <message>
        <source>A latecomer takes an empty colour, with as many counters in the goal as whoever has fewest there. Whoever leaves takes their counters off, and comes last.</source>
        <translation>Quien llega tarde toma un color libre, con tantas fichas en la meta como el que menos tenga. Quien se va retira sus fichas y queda último.</translation>
    </message>
    <message>
        <source>Stopping early</source>
        <translation>Terminar antes</translation>
    </message>
    <message>
        <source>Click the die to throw it. Then click a glowing counter, or drag it to its ring. Point at a counter to see its way first. A click skips any animation.</source>
        <translation>Haz clic en el dado para tirarlo. Después, haz clic en una ficha iluminada o arrástrala hasta su aro. Señala una ficha para ver antes su camino. Un clic omite cualquier animación.</translation>
    </message>
    <message>
        <source>P pauses, and D describes the position.</source>
        <translation>P pausa y D describe la posición.</translation>
    </message>
    <message>
        <source>Partners never harm each other, and form blocks together.</source>
        <translation>Las fichas de una pareja nunca se comen entre sí y forman barreras juntas.</translation>
    </message>
    <message>
        <source>You may pass any single counter.</source>
        <translation>Puedes adelantar a cualquier ficha que esté sola.</translation>
    </message>
    <message>
        <source>You may pass any counter.</source>
        <translation>Puedes adelantar a cualquier ficha.</translation>
    </message>
    <message>
        <source>If you can move you must, even to your own harm; if you cannot, the throw is spent.</source>
        <translation>Si puedes mover, debes hacerlo, aunque te perjudique; si no, pierdes la tirada.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Comer</translation>
    </message>
    <message>
        <source>Globes are safe</source>
        <translation>Los globos protegen</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Las barreras</translation>
    </message>
    <message>
        <source>Your own counters can share a square. Two or more are a block: an opponent who lands on it goes back.</source>
        <translation>Tus fichas pueden compartir casilla. Dos o más forman una barrera: el rival que cae en ella vuelve a casa.</translation>
    </message>
    <message>
        <source>A jump from star to star leaps over walls.</source>
        <translation>El salto de estrella a estrella pasa por encima de los muros.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Muros</translation>
    </message>
    <message>
        <source>No other colour can enter your goal path.</source>
        <translation>Ningún otro color puede entrar en tu pasillo.</translation>
    </message>
    <message>
        <source>Stars and globes are of no use to a counter on it.</source>
        <translation>Allí, las estrellas y los globos no le sirven a una ficha.</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>La meta</translation>
    </message>
    <message>
        <source>One throw never earns more than one extra throw.</source>
        <translation>Una tirada nunca da más de una tirada extra.</translation>
    </message>
    <message>
        <source>Bonus throw</source>
        <translation>Tirada de premio</translation>
    </message>
    <message>
        <source>On the keyboard, Space throws, the arrow keys go from counter to counter, and Space or Enter moves. H gives a hint.</source>
        <translation>Con el teclado, Espacio tira, las flechas van de ficha en ficha, y Espacio o Intro mueve. H da una pista.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
</context>
<context>
    <name>RuleCard</name>
    <message>
        <source>about {minutes} min</source>
        <translation>unos {minutes} min</translation>
    </message>
</context>
<context>
    <name>RuleControls</name>
    <message numerus="yes">
        <source>%n of each size</source>
        <translation>
            <numerusform>%n de cada tamaño</numerusform>
            <numerusform>%n de cada tamaño</numerusform>
        </translation>
    </message>
    <message>
        <source>Balls for each player</source>
        <translation>Bolas por jugador</translation>
    </message>
    <message>
        <source>Finish the round</source>
        <translation>Acabar ronda</translation>
    </message>
    <message>
        <source>Once a player has placed all their balls, those later in that round get one more turn.</source>
        <translation>Cuando alguien coloca todas sus bolas, quienes van después en esa ronda tienen un turno más.</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>As in the last game</source>
        <translation>Como la última vez</translation>
    </message>
    <message>
        <source>Our own</source>
        <translation>Las nuestras</translation>
    </message>
    <message>
        <source>Standard rules</source>
        <translation>Reglas estándar</translation>
    </message>
    <message>
        <source>A six brings a counter out, and you throw again.</source>
        <translation>El seis saca una ficha y vuelves a tirar.</translation>
    </message>
    <message>
        <source>With the ordinary die, a six always does.</source>
        <translation>Con el dado normal, el seis siempre repite.</translation>
    </message>
    <message>
        <source>One counter each begins on the board, with no six needed.</source>
        <translation>Todos empiezan con una ficha fuera, sin sacar un seis.</translation>
    </message>
    <message>
        <source>A globe brings a counter out, and you throw again.</source>
        <translation>El globo saca una ficha y vuelves a tirar.</translation>
    </message>
    <message>
        <source>A six earns an extra throw, as a globe does.</source>
        <translation>El seis da otra tirada, igual que el globo.</translation>
    </message>
    <message>
        <source>One counter each begins on the board, with no globe needed.</source>
        <translation>Todos empiezan con una ficha fuera, sin sacar globo.</translation>
    </message>
    <message>
        <source>Reach the goal, and you throw again.</source>
        <translation>Si llegas a la meta, vuelves a tirar.</translation>
    </message>
    <message>
        <source>Capture or reach the goal, and you throw again.</source>
        <translation>Si comes o llegas a la meta, vuelves a tirar.</translation>
    </message>
    <message>
        <source>Fewer counters make a shorter game.</source>
        <translation>Con menos fichas, la partida es más corta.</translation>
    </message>
    <message>
        <source>Land on a single opponent, and it goes back.</source>
        <translation>Si caes sobre una ficha rival sola, vuelve a casa.</translation>
    </message>
    <message>
        <source>If you can capture, you must.</source>
        <translation>Si puedes comer, tienes que hacerlo.</translation>
    </message>
    <message>
        <source>Nobody is ever sent back.</source>
        <translation>Nadie vuelve nunca a casa.</translation>
    </message>
    <message>
        <source>The last star always takes you to the goal.</source>
        <translation>La última estrella siempre te lleva a la meta.</translation>
    </message>
    <message>
        <source>You need the exact number to get in.</source>
        <translation>Necesitas el número exacto para entrar.</translation>
    </message>
    <message>
        <source>One counter out</source>
        <translation>Una ficha fuera</translation>
    </message>
    <message>
        <source>Opposite corners are partners, and win together.</source>
        <translation>Las esquinas opuestas forman pareja y ganan juntas.</translation>
    </message>
    <message>
        <source>After the winner, play on until one player is left.</source>
        <translation>Tras la victoria, se sigue hasta que quede un jugador.</translation>
    </message>
    <message>
        <source>There are no blocks with these rules.</source>
        <translation>Con estas reglas no hay barreras.</translation>
    </message>
    <message>
        <source>You may pass two opponents on one square.</source>
        <translation>Puedes adelantar a dos fichas rivales juntas.</translation>
    </message>
    <message>
        <source>No throw takes you past two opponents on one square.</source>
        <translation>Ninguna tirada te deja adelantar a dos fichas rivales juntas.</translation>
    </message>
    <message>
        <source>Only a globe or a star takes you past two opponents on one square.</source>
        <translation>Solo el globo o la estrella te dejan adelantar a dos fichas rivales juntas.</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Dado</translation>
    </message>
    <message>
        <source>Globe and star</source>
        <translation>Globo y estrella</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Counters each</source>
        <translation>Fichas por jugador</translation>
    </message>
    <message>
        <source>1 counter each</source>
        <translation>1 ficha cada uno</translation>
    </message>
    <message>
        <source>2 counters each</source>
        <translation>2 fichas cada uno</translation>
    </message>
    <message>
        <source>3 counters each</source>
        <translation>3 fichas cada uno</translation>
    </message>
    <message>
        <source>Captures</source>
        <translation>Capturas</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normales</translation>
    </message>
    <message>
        <source>Forced</source>
        <translation>Obligatorias</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Barreras</translation>
    </message>
    <message>
        <source>Can be passed</source>
        <translation>Se pueden pasar</translation>
    </message>
    <message>
        <source>Are walls</source>
        <translation>Son muros</translation>
    </message>
    <message>
        <source>Start globes</source>
        <translation>Globos de salida</translation>
    </message>
    <message>
        <source>With no captures, every square is safe.</source>
        <translation>Sin capturas, todas las casillas son seguras.</translation>
    </message>
    <message>
        <source>Safe for all</source>
        <translation>Seguros para todos</translation>
    </message>
    <message>
        <source>A coloured globe protects any colour, until its owner comes out.</source>
        <translation>Un globo de color protege a todos, hasta que su dueño saca ficha.</translation>
    </message>
    <message>
        <source>Safe for the owner</source>
        <translation>Solo para su color</translation>
    </message>
    <message>
        <source>A coloured globe protects only its own colour.</source>
        <translation>Un globo de color solo protege a su color.</translation>
    </message>
    <message>
        <source>Jump to the last star</source>
        <translation>Salto a la última estrella</translation>
    </message>
    <message>
        <source>Go on to the goal</source>
        <translation>Seguir a la meta</translation>
    </message>
    <message>
        <source>Stay there</source>
        <translation>Quedarse ahí</translation>
    </message>
    <message>
        <source>The last star takes you to the goal, unless you jumped to it.</source>
        <translation>La última estrella te lleva a la meta, salvo si llegas de un salto.</translation>
    </message>
    <message>
        <source>Too far for the goal</source>
        <translation>Pasarse de la meta</translation>
    </message>
    <message>
        <source>Bounce back</source>
        <translation>Rebotar</translation>
    </message>
    <message>
        <source>Too far, and you bounce back by the rest.</source>
        <translation>Si te pasas, rebotas lo que sobre.</translation>
    </message>
    <message>
        <source>Cannot move</source>
        <translation>No se mueve</translation>
    </message>
    <message>
        <source>Go in anyway</source>
        <translation>Entrar igualmente</translation>
    </message>
    <message>
        <source>More than enough gets you in.</source>
        <translation>Sacar de más también vale.</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>Tres seguidos</translation>
    </message>
    <message>
        <source>Nothing happens</source>
        <translation>No pasa nada</translation>
    </message>
    <message>
        <source>You may throw any number of sixes in a row.</source>
        <translation>Puedes sacar todos los seises seguidos que quieras.</translation>
    </message>
    <message>
        <source>You may throw any number of globes in a row.</source>
        <translation>Puedes sacar todos los globos seguidos que quieras.</translation>
    </message>
    <message>
        <source>A third six in a row moves nothing, and ends your turn.</source>
        <translation>El tercer seis seguido no mueve nada y termina tu turno.</translation>
    </message>
    <message>
        <source>A third globe in a row moves nothing, and ends your turn.</source>
        <translation>El tercer globo seguido no mueve nada y termina tu turno.</translation>
    </message>
    <message>
        <source>Ordinary die</source>
        <translation>Dado normal</translation>
    </message>
    <message>
        <source>Forced captures</source>
        <translation>Comer es obligatorio</translation>
    </message>
    <message>
        <source>No captures</source>
        <translation>Sin capturas</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Muros</translation>
    </message>
    <message>
        <source>Start globes for their owners</source>
        <translation>Globo de salida solo para su color</translation>
    </message>
    <message>
        <source>No jump into the goal</source>
        <translation>Sin salto a la meta</translation>
    </message>
    <message>
        <source>Exact finish</source>
        <translation>Llegada exacta</translation>
    </message>
    <message>
        <source>No bouncing back</source>
        <translation>Sin rebotes</translation>
    </message>
    <message>
        <source>Lose the turn</source>
        <translation>Pierdes el turno</translation>
    </message>
    <message>
        <source>No three in a row</source>
        <translation>Sin tres seguidos</translation>
    </message>
    <message>
        <source>Bonus throw</source>
        <translation>Tirada de premio</translation>
    </message>
    <message>
        <source>A six throws again</source>
        <translation>El seis repite</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Play for places</source>
        <translation>Jugar por los puestos</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Globes bring you out and keep you safe. Stars make you jump.</source>
        <translation>Los globos te sacan y te protegen. Las estrellas te hacen saltar.</translation>
    </message>
    <message>
        <source>A six brings you out. A start globe protects only its owner.</source>
        <translation>El seis saca ficha. Un globo de salida solo protege a su color.</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Batalla</translation>
    </message>
    <message>
        <source>Friendly</source>
        <translation>Ludo infantil</translation>
    </message>
    <message>
        <source>Nobody is ever sent back. Good for the youngest players.</source>
        <translation>Nadie vuelve a casa. Ideal para los más pequeños.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Two counters each, a six throws again, and no bouncing back.</source>
        <translation>Dos fichas por jugador, el seis repite y no hay rebotes.</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Rules of {game}</source>
        <translation>Reglas de {game}</translation>
    </message>
</context>
<context>
    <name>SaturnChoicesDialog</name>
    <message>
        <source>Help for {name}</source>
        <translation>Ayuda para {name}</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De un archivo…</translation>
    </message>
    <message>
        <source>Ringstar rigs (*{suffix})</source>
        <translation>Modelos de Ringstar (*{suffix})</translation>
    </message>
    <message>
        <source>Open a rig</source>
        <translation>Abrir un modelo</translation>
    </message>
    <message>
        <source>This rig cannot be used.</source>
        <translation>Este modelo no se puede usar.</translation>
    </message>
    <message>
        <source>Saturn’s rules</source>
        <translation>Reglas de Saturno</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Workshop…</source>
        <translation>Taller…</translation>
    </message>
    <message>
        <source>Tune a rig of your own in the balance workshop</source>
        <translation>Ajusta tu propio modelo en el taller de equilibrio</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Bolas</translation>
    </message>
    <message>
        <source>Level the rings ourselves first</source>
        <translation>Nivelar antes los anillos a mano</translation>
    </message>
    <message>
        <source>Wood is never quite even. Adjust each ring until it hangs level, as with the wooden game.</source>
        <translation>La madera nunca es del todo uniforme. Ajusta cada anillo hasta que quede nivelado, como en el juego de madera.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
</context>
<context>
    <name>SaturnNarrator</name>
    <message>
        <source>{name} tries the {placement}.</source>
        <translation>{name} prueba la {placement}.</translation>
    </message>
    <message>
        <source>{name} is skipped: none of their balls would hold anywhere.</source>
        <translation>{name} pasa: ninguna de sus bolas aguantaría.</translation>
    </message>
    <message>
        <source>{name} has placed every ball. The round is played out.</source>
        <translation>{name} ha colocado todas sus bolas. Se completa la ronda.</translation>
    </message>
    <message>
        <source>{name} has placed every ball, which ends the game.</source>
        <translation>{name} ha colocado todas sus bolas y la partida termina.</translation>
    </message>
    <message>
        <source>No ball would hold anywhere, so the game ends.</source>
        <translation>Ninguna bola aguantaría en ningún sitio: la partida termina.</translation>
    </message>
    <message>
        <source>Slide each brass weight until its ring clicks.</source>
        <translation>Desliza cada pesa de latón hasta que su anillo haga clic.</translation>
    </message>
    <message>
        <source>First, level the rings</source>
        <translation>Primero, nivela los anillos</translation>
    </message>
    <message>
        <source>{name} wins the match!</source>
        <translation>¡{name} gana el torneo!</translation>
    </message>
    <message>
        <source>{names} share the match!</source>
        <translation>¡{names} comparten el torneo!</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>El torneo ha terminado.</translation>
    </message>
    <message>
        <source>{name} leads the match.</source>
        <translation>{name} lidera el torneo.</translation>
    </message>
    <message>
        <source>{names} share the lead in the match.</source>
        <translation>{names} lideran el torneo.</translation>
    </message>
    <message>
        <source>Let go, and the rings sink three times as far. Or try another hole.</source>
        <translation>Si sueltas, los anillos bajan el triple. O prueba otro hueco.</translation>
    </message>
    <message>
        <source>No touches left. Do you dare to let go?</source>
        <translation>No quedan tanteos. ¿Te atreves a soltar?</translation>
    </message>
    <message>
        <source>Let go, or choose another hole.</source>
        <translation>Suelta o elige otro hueco.</translation>
    </message>
    <message>
        <source>Touch a hole with the ball, to feel how the rings lean.</source>
        <translation>Tantea un hueco con la bola para notar cómo se inclinan los anillos.</translation>
    </message>
    <message>
        <source>Choose a hole for the ball.</source>
        <translation>Elige un hueco para la bola.</translation>
    </message>
    <message>
        <source>The arrow keys slide a weight. Tab goes to the next.</source>
        <translation>Las flechas deslizan una pesa. Tab pasa a la siguiente.</translation>
    </message>
    <message>
        <source>In a rematch, {name} begins.</source>
        <translation>En la revancha empieza {name}.</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nuevo torneo</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Siguiente partida</translation>
    </message>
    <message>
        <source>{name} begins the last game.</source>
        <translation>{name} empieza la última partida.</translation>
    </message>
    <message>
        <source>{name} begins the next game.</source>
        <translation>{name} empieza la siguiente partida.</translation>
    </message>
    <message>
        <source>Same rig again</source>
        <translation>Repetir este modelo</translation>
    </message>
    <message numerus="yes">
        <source>It denies {name} the {placement}, worth %n point(s).</source>
        <translation>
            <numerusform>Le quita a {name} la {placement}, de %n punto.</numerusform>
            <numerusform>Le quita a {name} la {placement}, de %n puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It denies {name} %n way(s) to play.</source>
        <translation>
            <numerusform>Le quita a {name} %n jugada.</numerusform>
            <numerusform>Le quita a {name} %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tipped! The small ring turned over.</source>
        <translation>¡Volcó! El anillo pequeño se dio la vuelta.</translation>
    </message>
    <message>
        <source>Tipped! The medium ring turned over.</source>
        <translation>¡Volcó! El anillo mediano se dio la vuelta.</translation>
    </message>
    <message>
        <source>Tipped! The large ring turned over.</source>
        <translation>¡Volcó! El anillo grande se dio la vuelta.</translation>
    </message>
    <message>
        <source>It very nearly held.</source>
        <translation>Casi aguanta.</translation>
    </message>
    <message>
        <source>{name} placed every ball, and the round was played out.</source>
        <translation>{name} colocó todas sus bolas y se terminó la ronda.</translation>
    </message>
    <message>
        <source>{name} placed every ball, which ended the game.</source>
        <translation>{name} colocó todas sus bolas y la partida terminó.</translation>
    </message>
    <message>
        <source>{names} wins game {number} of {length}</source>
        <translation>{names} gana la partida {number} de {length}</translation>
    </message>
    <message>
        <source>{names} share game {number} of {length}</source>
        <translation>{names} empatan la partida {number} de {length}</translation>
    </message>
    <message numerus="yes">
        <source>{name} came back from %n point(s) behind.</source>
        <translation>
            <numerusform>{name} remontó %n punto.</numerusform>
            <numerusform>{name} remontó %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>One of {name}’s balls held with only {length} to spare.</source>
        <translation>Una bola de {name} aguantó con solo {length} de margen.</translation>
    </message>
    <message>
        <source>Pick a ball with 1, 2 or 3.</source>
        <translation>Elige una bola con 1, 2 o 3.</translation>
    </message>
    <message numerus="yes">
        <source>Try the {placement}: it holds, for %n point(s).</source>
        <translation>
            <numerusform>Prueba la {placement}: aguanta y da %n punto.</numerusform>
            <numerusform>Prueba la {placement}: aguanta y da %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>Última partida</translation>
    </message>
    <message>
        <source>End the match with this game? The highest total wins.</source>
        <translation>¿Terminar el torneo con esta partida? Gana el total más alto.</translation>
    </message>
    <message>
        <source>That is only thanks to the {placement}.</source>
        <translation>Es solo gracias a la {placement}.</translation>
    </message>
    <message>
        <source>Enter again lets go.</source>
        <translation>Intro otra vez la suelta.</translation>
    </message>
    <message>
        <source>The arrow keys choose a hole, and Enter touches it.</source>
        <translation>Las flechas eligen un hueco e Intro lo tantea.</translation>
    </message>
    <message>
        <source>The arrow keys choose a hole, and Enter aims at it.</source>
        <translation>Las flechas eligen un hueco e Intro apunta a él.</translation>
    </message>
    <message numerus="yes">
        <source>%n touch(es) left.</source>
        <translation>
            <numerusform>Queda %n tanteo.</numerusform>
            <numerusform>Quedan %n tanteos.</numerusform>
        </translation>
    </message>
    <message>
        <source>And it wins the game!</source>
        <translation>¡Y ganas la partida!</translation>
    </message>
    <message>
        <source>It leaves no hole that holds for {names}.</source>
        <translation>No deja a {names} ningún hueco que aguante.</translation>
    </message>
    <message>
        <source>It looks small, but it serves you well later.</source>
        <translation>Parece poco, pero te vendrá bien después.</translation>
    </message>
    <message>
        <source>That is the most you can get this turn.</source>
        <translation>Es lo máximo que puedes sumar en este turno.</translation>
    </message>
    <message>
        <source>Game {number} of {length}.</source>
        <translation>Partida {number} de {length}.</translation>
    </message>
    <message numerus="yes">
        <source>%n in the match</source>
        <translation>
            <numerusform>%n en el torneo</numerusform>
            <numerusform>%n en el torneo</numerusform>
        </translation>
    </message>
    <message>
        <source>Balls left, by weight: {weights}</source>
        <translation>Bolas que quedan, por peso: {weights}</translation>
    </message>
    <message>
        <source>No ball is on the rings.</source>
        <translation>No hay ninguna bola en los anillos.</translation>
    </message>
    <message numerus="yes">
        <source>It holds: %n point(s).</source>
        <translation>
            <numerusform>Aguanta: %n punto.</numerusform>
            <numerusform>Aguanta: %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a ball from your tray.</source>
        <translation>Elige una bola de tu bandeja.</translation>
    </message>
    <message>
        <source>Tipped! The small ring stays down.</source>
        <translation>¡Volcó! El anillo pequeño se queda abajo.</translation>
    </message>
    <message>
        <source>Tipped! The medium ring stays down.</source>
        <translation>¡Volcó! El anillo mediano se queda abajo.</translation>
    </message>
    <message>
        <source>Tipped! The large ring stays down.</source>
        <translation>¡Volcó! El anillo grande se queda abajo.</translation>
    </message>
</context>
<context>
    <name>SaturnOptions</name>
    <message>
        <source>Child: more help</source>
        <translation>Peque: más ayuda</translation>
    </message>
    <message>
        <source>{balls} balls each.</source>
        <translation>{balls} bolas cada uno.</translation>
    </message>
    <message>
        <source>Match of {games} games</source>
        <translation>Torneo de {games} partidas</translation>
    </message>
    <message>
        <source>You take turns to begin, and the scores are added up.</source>
        <translation>Empezáis por turnos y se suman los puntos.</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Una partida</translation>
    </message>
    <message>
        <source>One long game</source>
        <translation>Una partida larga</translation>
    </message>
    <message>
        <source>You level it first.</source>
        <translation>Primero lo niveláis.</translation>
    </message>
    <message>
        <source>C&amp;ustomise…</source>
        <translation>&amp;Personalizar…</translation>
    </message>
</context>
<context>
    <name>SaturnPage</name>
    <message>
        <source>This rig…</source>
        <translation>Este modelo…</translation>
    </message>
    <message>
        <source>Help for each player</source>
        <translation>Ayuda para cada jugador</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Pasa</translation>
    </message>
    <message>
        <source>New to Saturn? Three balls teach it.</source>
        <translation>¿Primera vez en Saturn? Se aprende con tres bolas.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Enséñame</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>No, gracias</translation>
    </message>
</context>
<context>
    <name>SaturnReviewer</name>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Clearance in mm (0: the ball tipped)</source>
        <translation>Margen en mm (0: volcó)</translation>
    </message>
    <message>
        <source>Tips and better holes</source>
        <translation>Vuelcos y mejores agujeros</translation>
    </message>
    <message>
        <source>Turn {turn}: {name} tipped, but lost nothing by it</source>
        <translation>Turno {turn}: {name} volcó, pero no perdió nada</translation>
    </message>
    <message numerus="yes">
        <source>Turn {turn}: {name} gave away %n point(s)</source>
        <translation>
            <numerusform>Turno {turn}: {name} regaló %n punto</numerusform>
            <numerusform>Turno {turn}: {name} regaló %n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn {turn}: {name} gave away about %n point(s)</source>
        <translation>
            <numerusform>Turno {turn}: {name} regaló cerca de %n punto</numerusform>
            <numerusform>Turno {turn}: {name} regaló cerca de %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Tipped: {placement}</source>
        <translation>Volcó: {placement}</translation>
    </message>
    <message>
        <source>Tried: {placement}</source>
        <translation>Intentada: {placement}</translation>
    </message>
    <message>
        <source>Better: {placement}</source>
        <translation>Mejor: {placement}</translation>
    </message>
    <message>
        <source>another hole in that ring</source>
        <translation>otro hueco de ese anillo</translation>
    </message>
</context>
<context>
    <name>SaturnWords</name>
    <message>
        <source>Small ring</source>
        <translation>Anillo pequeño</translation>
    </message>
    <message>
        <source>Medium ring</source>
        <translation>Anillo mediano</translation>
    </message>
    <message>
        <source>Large ring</source>
        <translation>Anillo grande</translation>
    </message>
    <message>
        <source>Small ball</source>
        <translation>Bola pequeña</translation>
    </message>
    <message>
        <source>Medium ball</source>
        <translation>Bola mediana</translation>
    </message>
    <message>
        <source>Large ball</source>
        <translation>Bola grande</translation>
    </message>
    <message>
        <source>{ring}, hole {number}</source>
        <translation>{ring}, hueco {number}</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>rig</comment>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Forgiving</source>
        <comment>rig</comment>
        <translation>Tolerante</translation>
    </message>
    <message>
        <source>Knife-edge</source>
        <comment>rig</comment>
        <translation>En el filo</translation>
    </message>
    <message>
        <source>Unnamed rig</source>
        <translation>Modelo sin nombre</translation>
    </message>
    <message>
        <source>{ring} is level</source>
        <translation>{ring} nivelado</translation>
    </message>
    <message>
        <source>{ring} leans {angle}</source>
        <translation>{ring} inclinado {angle}</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>small ball on the small ring</source>
        <translation>bola pequeña en el anillo pequeño</translation>
    </message>
    <message>
        <source>small ball on the medium ring</source>
        <translation>bola pequeña en el anillo mediano</translation>
    </message>
    <message>
        <source>small ball on the large ring</source>
        <translation>bola pequeña en el anillo grande</translation>
    </message>
    <message>
        <source>medium ball on the small ring</source>
        <translation>bola mediana en el anillo pequeño</translation>
    </message>
    <message>
        <source>medium ball on the medium ring</source>
        <translation>bola mediana en el anillo mediano</translation>
    </message>
    <message>
        <source>medium ball on the large ring</source>
        <translation>bola mediana en el anillo grande</translation>
    </message>
    <message>
        <source>large ball on the small ring</source>
        <translation>bola grande en el anillo pequeño</translation>
    </message>
    <message>
        <source>large ball on the medium ring</source>
        <translation>bola grande en el anillo mediano</translation>
    </message>
    <message>
        <source>large ball on the large ring</source>
        <translation>bola grande en el anillo grande</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Sin ayuda</translation>
    </message>
    <message>
        <source>Feel the lean</source>
        <translation>Sentir la inclinación</translation>
    </message>
    <message>
        <source>See if it holds</source>
        <translation>Ver si aguanta</translation>
    </message>
    <message>
        <source>Show good holes</source>
        <translation>Mostrar buenos agujeros</translation>
    </message>
    <message>
        <source>The rings hardly lean</source>
        <translation>Los anillos apenas se inclinan</translation>
    </message>
    <message>
        <source>The rings lean a little</source>
        <translation>Los anillos se inclinan un poco</translation>
    </message>
    <message>
        <source>The rings lean clearly</source>
        <translation>Los anillos se inclinan claramente</translation>
    </message>
    <message>
        <source>The rings lean heavily</source>
        <translation>Los anillos se inclinan mucho</translation>
    </message>
    <message>
        <source>The rings lean right down to the table</source>
        <translation>Los anillos se inclinan hasta la mesa</translation>
    </message>
</context>
<context>
    <name>SceneView</name>
    <message>
        <source>The rings</source>
        <translation>Los anillos</translation>
    </message>
</context>
<context>
    <name>ScorePlate</name>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
</context>
<context>
    <name>SeatActs</name>
    <message>
        <source>Correct my name…</source>
        <translation>Corregir mi nombre…</translation>
    </message>
    <message>
        <source>Give my name…</source>
        <translation>Poner mi nombre…</translation>
    </message>
    <message>
        <source>I&apos;m back</source>
        <translation>He vuelto</translation>
    </message>
    <message>
        <source>Let the computer stand in</source>
        <translation>Que me sustituya el ordenador</translation>
    </message>
    <message>
        <source>Someone else takes this seat…</source>
        <translation>Otra persona ocupa este sitio…</translation>
    </message>
    <message>
        <source>Change seats…</source>
        <translation>Cambiar de sitio…</translation>
    </message>
    <message>
        <source>Whose seat?</source>
        <translation>¿El sitio de quién?</translation>
    </message>
    <message>
        <source>Another name…</source>
        <translation>Otro nombre…</translation>
    </message>
    <message>
        <source>Who is joining?</source>
        <translation>¿Quién se une?</translation>
    </message>
    <message>
        <source>Who has this seat in the next game?</source>
        <translation>¿Quién ocupa este sitio en la próxima partida?</translation>
    </message>
    <message>
        <source>Who takes this seat, and the result with it?</source>
        <translation>¿Quién ocupa este sitio, y con él el resultado?</translation>
    </message>
    <message>
        <source>Seats can be changed once this game is over.</source>
        <translation>Podréis cambiar de sitio cuando acabe esta partida.</translation>
    </message>
    <message>
        <source>Change seats with whom? Your points go with you.</source>
        <translation>¿Con quién cambias de sitio? Tus puntos van contigo.</translation>
    </message>
    <message>
        <source>Change seats with whom, for the next game?</source>
        <translation>¿Con quién cambias de sitio para la próxima partida?</translation>
    </message>
    <message>
        <source>Change seats with whom? You play on with each other’s pieces.</source>
        <translation>¿Con quién cambias de sitio? Cada uno sigue con las piezas del otro.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>{name} will play both colours.</source>
        <translation>{name} jugará con los dos colores.</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>{name} has another seat. To swap, choose Change seats.</source>
        <translation>{name} ya tiene sitio. Para intercambiarlos, elige Cambiar de sitio.</translation>
    </message>
    <message>
        <source>{name} has played before. You become one person, for good.</source>
        <translation>{name} ya ha jugado. Seréis una sola persona, para siempre.</translation>
    </message>
    <message>
        <source>You stay the same person, with all your results.</source>
        <translation>Sigues siendo la misma persona, con todos tus resultados.</translation>
    </message>
    <message>
        <source>Correct my name</source>
        <translation>Corregir mi nombre</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>Team {figure}</source>
        <translation>Pareja {figure}</translation>
    </message>
    <message>
        <source>The computer stands in</source>
        <translation>Juega el ordenador</translation>
    </message>
    <message>
        <source>place {place}</source>
        <translation>puesto {place}</translation>
    </message>
    <message>
        <source>to play</source>
        <translation>tiene el turno</translation>
    </message>
    <message>
        <source>{name}’s seat</source>
        <translation>Sitio de {name}</translation>
    </message>
</context>
<context>
    <name>SeatChart</name>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
</context>
<context>
    <name>SeatMenu</name>
    <message>
        <source>Leave this game…</source>
        <translation>Dejar la partida…</translation>
    </message>
    <message>
        <source>Someone joins as {colour}…</source>
        <translation>Alguien se une con {colour}…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>{name} leaves the game, and takes the last place?</source>
        <translation>¿{name} deja la partida y queda en último lugar?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Dejarla</translation>
    </message>
</context>
<context>
    <name>SeatPlace</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Name for {colour}</source>
        <translation>Nombre para {colour}</translation>
    </message>
    <message>
        <source>Who plays {colour}</source>
        <translation>Quién juega con {colour}</translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation>Siéntate aquí</translation>
    </message>
    <message>
        <source>Begins</source>
        <translation>Empieza</translation>
    </message>
    <message>
        <source>{colour} begins</source>
        <translation>Empieza {colour}</translation>
    </message>
    <message>
        <source>Free this seat</source>
        <translation>Dejar libre este sitio</translation>
    </message>
</context>
<context>
    <name>SettingsMenu</name>
    <message>
        <source>&amp;Slow</source>
        <translation>&amp;Lenta</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normal</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>&amp;Rápida</translation>
    </message>
    <message>
        <source>No &amp;animation</source>
        <translation>Sin &amp;animación</translation>
    </message>
    <message>
        <source>Animation &amp;speed</source>
        <translation>&amp;Velocidad de animación</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>&amp;Reducir el movimiento</translation>
    </message>
    <message>
        <source>&amp;Play forced moves in Ludo</source>
        <translation>&amp;Jugadas forzadas automáticas en Ludo</translation>
    </message>
    <message>
        <source>&amp;Throw the die for people in Ludo</source>
        <translation>&amp;Tiradas automáticas en Ludo</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>&amp;Faint</source>
        <translation>&amp;Muy bajo</translation>
    </message>
    <message>
        <source>&amp;Quiet</source>
        <translation>&amp;Bajo</translation>
    </message>
    <message>
        <source>&amp;Loud</source>
        <translation>&amp;Alto</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>V&amp;olumen</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Apariencia</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
</context>
<context>
    <name>ShelvedText</name>
    <message>
        <source>Next game of the match</source>
        <translation>Siguiente partida del torneo</translation>
    </message>
    <message>
        <source>Just begun</source>
        <translation>Recién empezada</translation>
    </message>
    <message>
        <source>{percent}% played</source>
        <translation>{percent} % jugado</translation>
    </message>
</context>
<context>
    <name>StarsOnFelt</name>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Todos los retos</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Siguiente reto</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>Two table games for one screen</source>
        <translation>Dos juegos de mesa para una pantalla</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Balance workshop</source>
        <translation>Taller de equilibrio</translation>
    </message>
    <message>
        <source>Tune Saturn’s rings and build rigs of your own</source>
        <translation>Ajusta los anillos de Saturno y crea tus propios modelos</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Partidas sin terminar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Saturn alone, or all on one side</source>
        <translation>Saturn a solas, o todos en un equipo</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>{ring} touches the table on the left</source>
        <translation>{ring} toca la mesa por la izquierda</translation>
    </message>
    <message>
        <source>{ring} touches the table on the right</source>
        <translation>{ring} toca la mesa por la derecha</translation>
    </message>
    <message>
        <source>{ring} touches the table at the front</source>
        <translation>{ring} toca la mesa por delante</translation>
    </message>
    <message>
        <source>{ring} touches the table at the back</source>
        <translation>{ring} toca la mesa por detrás</translation>
    </message>
    <message>
        <source>{ring} low on the left: {length} to spare</source>
        <translation>{ring} baja a la izquierda: {length} de margen</translation>
    </message>
    <message>
        <source>{ring} level: {length} to spare</source>
        <translation>{ring} nivelado: {length} de margen</translation>
    </message>
    <message>
        <source>{ring} low on the right: {length} to spare</source>
        <translation>{ring} baja a la derecha: {length} de margen</translation>
    </message>
    <message>
        <source>{ring} low at the front: {length} to spare</source>
        <translation>{ring} baja por delante: {length} de margen</translation>
    </message>
    <message>
        <source>{ring} low at the back: {length} to spare</source>
        <translation>{ring} baja por detrás: {length} de margen</translation>
    </message>
    <message>
        <source>{ring} has turned over</source>
        <translation>{ring} se ha dado la vuelta</translation>
    </message>
</context>
<context>
    <name>TablePage</name>
    <message>
        <source>Back to the window</source>
        <translation>Volver a la ventana</translation>
    </message>
    <message>
        <source>Table mode</source>
        <translation>Modo mesa</translation>
    </message>
</context>
<context>
    <name>TiltGauge</name>
    <message>
        <source>Each ring’s mark moves to the side that sinks. The rim is the table.</source>
        <translation>La marca de cada anillo va hacia el lado que baja. El borde es la mesa.</translation>
    </message>
    <message>
        <source>Tilt gauge</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
</context>
<context>
    <name>TipWords</name>
    <message>
        <source>The small ball tipped here</source>
        <translation>La bola pequeña volcó aquí</translation>
    </message>
    <message>
        <source>The medium ball tipped here</source>
        <translation>La bola mediana volcó aquí</translation>
    </message>
    <message>
        <source>The large ball tipped here</source>
        <translation>La bola grande volcó aquí</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message numerus="yes">
        <source>{ball}, weight {weight}: %n left</source>
        <translation>
            <numerusform>{ball}, peso {weight}: queda %n</numerusform>
            <numerusform>{ball}, peso {weight}: quedan %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Computer: random</source>
        <translation>Ordenador: al azar</translation>
    </message>
    <message>
        <source>Computer: easy</source>
        <translation>Ordenador: fácil</translation>
    </message>
    <message>
        <source>Computer: medium</source>
        <translation>Ordenador: medio</translation>
    </message>
    <message>
        <source>Computer: expert</source>
        <translation>Ordenador: experto</translation>
    </message>
</context>
<context>
    <name>WorkshopControls</name>
    <message>
        <source>Name your rig</source>
        <translation>Pon nombre a tu modelo</translation>
    </message>
    <message>
        <source>Name of the rig</source>
        <translation>Nombre del modelo</translation>
    </message>
    <message>
        <source>Save as file…</source>
        <translation>En archivo…</translation>
    </message>
    <message>
        <source>Save this rig as a file to share.</source>
        <translation>Guarda este modelo en un archivo para compartirlo.</translation>
    </message>
    <message>
        <source>Balls and stand</source>
        <translation>Bolas y soporte</translation>
    </message>
    <message>
        <source>Size of the ring</source>
        <translation>Tamaño del anillo</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diámetro</translation>
    </message>
    <message>
        <source>Stand and holes</source>
        <translation>Soporte y huecos</translation>
    </message>
</context>
<context>
    <name>WorkshopPage</name>
    <message>
        <source>Check fairness</source>
        <translation>Comprobar equidad</translation>
    </message>
    <message>
        <source>Make it fairer</source>
        <translation>Hacerlo más justo</translation>
    </message>
    <message>
        <source>Level the rings</source>
        <translation>Nivelar los anillos</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Medidas</translation>
    </message>
    <message>
        <source>Rigs…</source>
        <translation>Modelos…</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Medidas</translation>
    </message>
    <message>
        <source>{title}: {name}</source>
        <translation>{title}: {name}</translation>
    </message>
    <message>
        <source>Balance workshop</source>
        <translation>Taller de equilibrio</translation>
    </message>
    <message>
        <source>Level the rings, raise the pivot or lessen the drop.</source>
        <translation>Nivela los anillos, sube el pivote o reduce la caída.</translation>
    </message>
    <message>
        <source>Change that measure again, or undo.</source>
        <translation>Cambia otra vez esa medida o deshaz el cambio.</translation>
    </message>
    <message>
        <source>It tips. Take a ball out, or add a counterweight.</source>
        <translation>Vuelca. Quita una bola o pon un contrapeso.</translation>
    </message>
    <message>
        <source>Saved as {file}. Anyone with Ringstar can open it.</source>
        <translation>Guardado como {file}. Cualquiera con Ringstar puede abrirlo.</translation>
    </message>
    <message>
        <source>Fair for {count} players. Play on it, or keep it.</source>
        <translation>Justo para {count} jugadores. Juega con él o guárdalo.</translation>
    </message>
    <message>
        <source>Not fair for {count} players. Figures can help.</source>
        <translation>No es justo para {count} jugadores. Medidas puede ayudar.</translation>
    </message>
    <message>
        <source>Slide a weight, or try a ball. Green holes hold it.</source>
        <translation>Desliza una pesa o prueba una bola. Los huecos verdes la aguantan.</translation>
    </message>
    <message>
        <source>Your rig stays as it is until you use the change.</source>
        <translation>Tu modelo no cambia hasta que uses el cambio.</translation>
    </message>
    <message>
        <source>Play on it as it hangs. Figures can check its fairness.</source>
        <translation>Juega con él tal como cuelga. En Medidas puedes ver si es justo.</translation>
    </message>
    <message>
        <source>Kept in My rigs. Any new game can choose it.</source>
        <translation>Conservado en Mis modelos. Puedes elegirlo en cualquier partida nueva.</translation>
    </message>
    <message>
        <source>A newer Ringstar left its rig here, and that stays as it is. Your changes are not remembered, so keep or save them.</source>
        <translation>Un Ringstar más reciente dejó aquí su modelo, que queda como está. Tus cambios no se recuerdan, así que consérvalos o guárdalos.</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Equidad</translation>
    </message>
    <message>
        <source>Play on this rig</source>
        <translation>Jugar con él</translation>
    </message>
</context>
<context>
    <name>WorkshopReport</name>
    <message>
        <source>Fairness report</source>
        <translation>Informe de equidad</translation>
    </message>
    <message>
        <source>Openings that hold</source>
        <translation>Aperturas que aguantan</translation>
    </message>
    <message>
        <source>Tries that tip</source>
        <translation>Intentos que vuelcan</translation>
    </message>
    <message>
        <source>Balls on the small ring</source>
        <translation>Bolas en anillo pequeño</translation>
    </message>
    <message>
        <source>Balls on the medium ring</source>
        <translation>Bolas en anillo mediano</translation>
    </message>
    <message>
        <source>Balls on the large ring</source>
        <translation>Bolas en anillo grande</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Make it fairer</source>
        <translation>Hacerlo más justo</translation>
    </message>
    <message>
        <source>Look for the smallest change that helps. You decide whether to use it.</source>
        <translation>Busca el menor cambio que ayude. Tú decides si lo usas.</translation>
    </message>
    <message>
        <source>Use this change</source>
        <translation>Usar este cambio</translation>
    </message>
    <message>
        <source>Try another</source>
        <translation>Probar otro</translation>
    </message>
    <message>
        <source>Lock this measure, and look for another change.</source>
        <translation>Bloquea esta medida y busca otro cambio.</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>No, gracias</translation>
    </message>
    <message>
        <source>{share}%</source>
        <translation>{share}&#xa0;%</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1.º</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2.º</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3.º</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4.º</translation>
    </message>
    <message>
        <source>{count} players</source>
        <translation>{count} jugadores</translation>
    </message>
    <message>
        <source>The {seat} player wins {share}.</source>
        <translation>El {seat} en jugar gana el {share}.</translation>
    </message>
    <message>
        <source>Computer: greedy</source>
        <translation>Ordenador: codicioso</translation>
    </message>
    <message>
        <source>Is it a good game?</source>
        <translation>¿Es un buen juego?</translation>
    </message>
    <message>
        <source>There is no game in this rig.</source>
        <translation>Este modelo no da juego.</translation>
    </message>
    <message>
        <source>Not fair: the seat decides.</source>
        <translation>No es justo: decide el sitio.</translation>
    </message>
    <message>
        <source>Fair for {counts} players.</source>
        <translation>Justo para {counts} jugadores.</translation>
    </message>
    <message>
        <source>Fair for {counts} players only.</source>
        <translation>Justo solo para {counts} jugadores.</translation>
    </message>
    <message>
        <source>An impossible rig cannot be checked.</source>
        <translation>Un modelo imposible no se puede comprobar.</translation>
    </message>
    <message>
        <source>Playing test games…</source>
        <translation>Jugando partidas de prueba…</translation>
    </message>
    <message>
        <source>Looking for a fairer rig for {count} players…</source>
        <translation>Buscando un modelo más justo para {count} jugadores…</translation>
    </message>
    <message>
        <source>The check stopped before it was done.</source>
        <translation>La comprobación se detuvo antes de acabar.</translation>
    </message>
    <message>
        <source>The search stopped before it was done. Your rig is as it was.</source>
        <translation>La búsqueda se detuvo antes de acabar. Tu modelo sigue igual.</translation>
    </message>
    <message>
        <source>Out of date: the rig or the options have changed.</source>
        <translation>Desactualizado: el modelo o las opciones han cambiado.</translation>
    </message>
    <message>
        <source>Press Check, and computer players find out how often each seat wins.</source>
        <translation>Pulsa Comprobar y el ordenador averiguará cuántas veces gana cada sitio.</translation>
    </message>
    <message>
        <source>From {games} games.</source>
        <translation>Según {games} partidas.</translation>
    </message>
    <message>
        <source>It is fair for {count} players already.</source>
        <translation>Ya es justo para {count} jugadores.</translation>
    </message>
    <message>
        <source>No small change helps.</source>
        <translation>Ningún cambio pequeño ayuda.</translation>
    </message>
    <message>
        <source>This would be fair for {count} players.</source>
        <translation>Así sería justo para {count} jugadores.</translation>
    </message>
    <message>
        <source>This would be fairer for {count} players.</source>
        <translation>Así sería más justo para {count} jugadores.</translation>
    </message>
    <message>
        <source>Not yet fair: another change may get it there.</source>
        <translation>Aún no es justo: quizá otro cambio lo consiga.</translation>
    </message>
    <message>
        <source>Unlock a measure, or change one yourself and try again.</source>
        <translation>Desbloquea una medida, o cambia una tú y vuelve a probar.</translation>
    </message>
    <message>
        <source>Change a measure yourself, and try again.</source>
        <translation>Cambia tú una medida y vuelve a probar.</translation>
    </message>
    <message>
        <source>With {count} players, every seat has a real chance.</source>
        <translation>Con {count} jugadores, todos los sitios tienen opciones reales.</translation>
    </message>
    <message>
        <source>With {count} players, a seat seldom wins in some styles of play.</source>
        <translation>Con {count} jugadores, un sitio gana poco con algunos estilos de juego.</translation>
    </message>
    <message>
        <source>With {count} players, the {favoured} wins {most} and the {weakest} only {least}.</source>
        <translation>Con {count} jugadores, el {favoured} gana el {most} y el {weakest} solo el {least}.</translation>
    </message>
    <message>
        <source>With {count} players, no ball holds or nearly every game is a tie.</source>
        <translation>Con {count} jugadores, ninguna bola aguanta o casi todo acaba en empate.</translation>
    </message>
    <message>
        <source>Perfect play ends in a tie.</source>
        <translation>El juego perfecto acaba en empate.</translation>
    </message>
    <message>
        <source>With perfect play the first player wins by {margin}.</source>
        <translation>Con juego perfecto, el primero gana por {margin}.</translation>
    </message>
    <message>
        <source>With perfect play the second player wins by {margin}.</source>
        <translation>Con juego perfecto, el segundo gana por {margin}.</translation>
    </message>
    <message>
        <source>Estimate: perfect play ends in a tie.</source>
        <translation>Estimación: el juego perfecto acaba en empate.</translation>
    </message>
    <message>
        <source>Estimate: with perfect play the first player wins by {margin}.</source>
        <translation>Estimación: con juego perfecto, el primero gana por {margin}.</translation>
    </message>
    <message>
        <source>Estimate: with perfect play the second player wins by {margin}.</source>
        <translation>Estimación: con juego perfecto, el segundo gana por {margin}.</translation>
    </message>
</context>
<context>
    <name>WorkshopRigs</name>
    <message>
        <source>Rigs</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Cambiar nombre…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De un archivo…</translation>
    </message>
</context>
<context>
    <name>WorkshopScene</name>
    <message>
        <source>Arrow keys choose a hole. Enter puts a test ball in or takes it out.</source>
        <translation>Las flechas eligen un hueco. Intro pone o quita una bola de prueba.</translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>No se puede jugar</translation>
    </message>
    <message>
        <source>Take the test ball out</source>
        <translation>Quitar la bola de prueba</translation>
    </message>
    <message>
        <source>Put a test ball in</source>
        <translation>Poner una bola de prueba</translation>
    </message>
    <message>
        <source>{ball} holds with {length} to spare</source>
        <translation>{ball}: aguanta con {length} de margen</translation>
    </message>
    <message>
        <source>{ball} tips, {length} too low</source>
        <translation>{ball}: vuelca, faltan {length}</translation>
    </message>
</context>
<context>
    <name>WorkshopWords</name>
    <message>
        <source>Trim</source>
        <translation>Calibrado</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Caída</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>Eje</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Huecos</translation>
    </message>
    <message>
        <source>Inner radius</source>
        <translation>Radio interior</translation>
    </message>
    <message>
        <source>Outer radius</source>
        <translation>Radio exterior</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Grosor</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diámetro</translation>
    </message>
    <message>
        <source>Hole size</source>
        <translation>Ancho de hueco</translation>
    </message>
    <message>
        <source>{part}: {measure}</source>
        <translation>{part}: {measure}</translation>
    </message>
    <message>
        <source>The holes lie midway between the two radii.</source>
        <translation>Los huecos quedan a medio camino entre los dos radios.</translation>
    </message>
    <message>
        <source>A ring that reaches further meets the table sooner.</source>
        <translation>Un anillo que llega más lejos toca antes la mesa.</translation>
    </message>
    <message>
        <source>Where the brass weight stands. A game is played as the rig hangs.</source>
        <translation>Dónde está la pesa de latón. Se juega con el modelo tal como cuelga.</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Pivote</translation>
    </message>
    <message>
        <source>A thicker ring comes nearer to the table.</source>
        <translation>Un anillo más grueso queda más cerca de la mesa.</translation>
    </message>
    <message>
        <source>A larger ball sits higher. It must be wider than the holes.</source>
        <translation>Una bola mayor queda más alta. Debe ser más ancha que los huecos.</translation>
    </message>
    <message>
        <source>The diameter of every hole. Balls sit deeper in wider ones.</source>
        <translation>El diámetro de todos los huecos. Cuanto más anchos, más se hunden las bolas.</translation>
    </message>
    <message>
        <source>A ring that hangs lower is harder to tip.</source>
        <translation>Un anillo que cuelga más bajo es más difícil de volcar.</translation>
    </message>
    <message>
        <source>Turns the line that the ring swings about.</source>
        <translation>Gira la línea sobre la que oscila el anillo.</translation>
    </message>
    <message>
        <source>A heavier ring is harder to tip.</source>
        <translation>Un anillo más pesado es más difícil de volcar.</translation>
    </message>
    <message>
        <source>More holes give players more choice.</source>
        <translation>Más huecos dan más opciones.</translation>
    </message>
    <message>
        <source>A heavier ball holds in fewer holes.</source>
        <translation>Una bola más pesada aguanta en menos huecos.</translation>
    </message>
    <message>
        <source>A higher pivot leaves more room to swing.</source>
        <translation>Un pivote más alto deja más sitio para oscilar.</translation>
    </message>
</context>
<context>
    <name>_Block</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>place {place}: %n time(s)</source>
        <translation>
            <numerusform>puesto {place}: %n vez</numerusform>
            <numerusform>puesto {place}: %n veces</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>_PersonButton</name>
    <message>
        <source>Give this player a seat, or free it</source>
        <translation>Dar un sitio a esta persona o dejarlo libre</translation>
    </message>
</context>
<context>
    <name>_Rules</name>
    <message>
        <source>Three rings hang from a hemisphere, each swinging on the one inside it. Take turns to put a ball in any empty hole, without making a ring stay down on the table.</source>
        <translation>Tres anillos cuelgan de una semiesfera, y cada uno oscila sobre el de dentro. Por turnos, pon una bola en un hueco libre sin que ningún anillo se quede apoyado en la mesa.</translation>
    </message>
    <message>
        <source>A ball scores its weight times its ring’s points. The small, medium and large balls weigh 1, 2 and 3; the small, medium and large rings are worth 1, 2 and 3.

Balls left in your tray score nothing.</source>
        <translation>Una bola puntúa su peso por los puntos de su anillo. Las bolas pequeña, mediana y grande pesan 1, 2 y 3; los anillos pequeño, mediano y grande valen 1, 2 y 3.

Las bolas que queden en tu bandeja no puntúan.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>Level the rings</source>
        <translation>Nivelar los anillos</translation>
    </message>
    <message>
        <source>A player with no ball that would hold anywhere is skipped, and the game also ends when that is true of everyone. The highest total wins; a tie is a shared win.

A match is four games, or three between three players. You take turns to begin, and the scores are added up.</source>
        <translation>Quien no tiene ninguna bola que aguante pasa el turno, y la partida también termina cuando eso les ocurre a todos. Gana el total más alto; si hay empate, se comparte la victoria.

Un torneo son cuatro partidas, o tres entre tres jugadores. Empezáis por turnos y se suman los puntos.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>La puntuación</translation>
    </message>
    <message>
        <source>Holding and tipping</source>
        <translation>Aguantar y volcar</translation>
    </message>
    <message numerus="yes">
        <source>Each player has %n ball(s) of each size. Click one in your tray, and then a hole to touch it. Click again to let go.</source>
        <translation>
            <numerusform>Cada jugador tiene %n bola de cada tamaño. Haz clic en una de tu bandeja y luego en un hueco para tantearlo. Otro clic la suelta.</numerusform>
            <numerusform>Cada jugador tiene %n bolas de cada tamaño. Haz clic en una de tu bandeja y luego en un hueco para tantearlo. Otro clic la suelta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wood is never quite even, so a match begins with crooked rings. Slide each brass weight towards its ring’s high side, in any order, until the ring clicks.

“Level for me” does it for you.</source>
        <translation>La madera nunca es del todo uniforme, así que un torneo empieza con los anillos torcidos. Desliza cada pesa de latón hacia el lado alto de su anillo, en cualquier orden, hasta que haga clic.

«Nivelar por mí» lo hace por ti.</translation>
    </message>
    <message>
        <source>The rings and balls of a game are its rig. A fresh rig hangs and swings in its own way, and is chosen so that any seat can win. Each game gets another.

“This rig…” opens it in the workshop, with the balls where they lie.</source>
        <translation>Los anillos y las bolas de una partida son su modelo. Un modelo nuevo cuelga y oscila a su manera, y se elige para que cualquiera pueda ganar. Cada partida tiene otro.

«Este modelo…» lo abre en el taller, con las bolas donde están.</translation>
    </message>
    <message>
        <source>A ring may brush the table as it swings. If all three come to rest clear of it, your ball stays.

If one stays down, you have tipped: the ball goes back to your tray, to be used later. Either way, the turn passes.</source>
        <translation>Un anillo puede rozar la mesa al oscilar. Si los tres se paran sin tocarla, tu bola se queda.

Si uno se queda abajo, has volcado: la bola vuelve a tu bandeja para más tarde. En ambos casos pasa el turno.</translation>
    </message>
    <message>
        <source>A touch lowers your ball into a hole, and the rings lean. When you let go, they sink about three times as far. The rim of the gauge is the table.

You have three touches a turn. A touched hole keeps a mark of its lean, and is free until a ball holds.

A counterweight opens new holes, for you and for the next player.</source>
        <translation>Un tanteo baja tu bola a un hueco, y los anillos se inclinan. Al soltar bajan más o menos el triple. El borde del nivel es la mesa.

Tienes tres tanteos por turno. Un hueco tanteado guarda una marca de su inclinación y es gratis hasta que una bola aguante.

Un contrapeso abre huecos nuevos, para ti y para el siguiente.</translation>
    </message>
    <message>
        <source>Three touches</source>
        <translation>Tres tanteos</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>El final</translation>
    </message>
    <message>
        <source>Fresh rigs</source>
        <translation>Modelos nuevos</translation>
    </message>
    <message>
        <source>Help and controls</source>
        <translation>Ayudas y controles</translation>
    </message>
    <message>
        <source>About this version</source>
        <translation>Sobre esta versión</translation>
    </message>
    <message>
        <source>Once a player has placed all their balls, those later in that round get one more turn, and the game ends.</source>
        <translation>Cuando alguien coloca todas sus bolas, quienes van después en esa ronda tienen un turno más y la partida termina.</translation>
    </message>
    <message>
        <source>The game ends as soon as a player has placed all their balls.</source>
        <translation>La partida termina en cuanto alguien coloca todas sus bolas.</translation>
    </message>
    <message>
        <source>In the Play menu each player can have more help, or less. Hint (H) shows a good hole.

Drag the table to look around, and turn the wheel or pinch to zoom. T is the top view, Shift with an arrow key turns the table, + and − zoom, and R resets the view.

1, 2 and 3 pick a ball, the arrow keys choose a hole, Enter touches it, and Enter again lets go. A click or Space skips the swing, and D describes the position.</source>
        <translation>En el menú Jugada cada jugador puede tener más o menos ayuda. Pista (H) muestra un buen hueco.

Arrastra la mesa para mirar alrededor, y usa la rueda o pellizca para acercar. T es la vista cenital, Mayús con una flecha gira la mesa, + y − acercan y alejan, y R restablece la vista.

1, 2 y 3 eligen una bola, las flechas un hueco, Intro lo tantea e Intro otra vez suelta. Un clic o Espacio salta la oscilación, y D describe la posición.</translation>
    </message>
    <message>
        <source>Saturn is after the wooden game by Michael Sohre and Werner Falkhof (Theta, 1997). Ringstar is unofficial, and the rig’s measures are its own. Skipping a player who cannot place, and sharing a tied win, are Ringstar’s readings of the rules.</source>
        <translation>Saturno se basa en el juego de madera de Michael Sohre y Werner Falkhof (Theta, 1997). Ringstar no es oficial y las medidas del modelo son propias. Saltar a quien no puede colocar y compartir la victoria en un empate son interpretaciones de Ringstar.</translation>
    </message>
</context>
</TS>
