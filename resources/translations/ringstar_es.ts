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
    <name>AssistanceBox</name>
    <message>
        <source>Help for {name}</source>
        <translation>Ayuda para {name}</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>← Pick a ball first</source>
        <translation>← Elige antes una bola</translation>
    </message>
    <message>
        <source>It would tip</source>
        <translation>Volcaría</translation>
    </message>
    <message>
        <source>It would hold, with {length} to spare</source>
        <translation>Aguantaría, con {length} de margen</translation>
    </message>
    <message>
        <source>Ends the game if it holds</source>
        <translation>Si aguanta, termina la partida</translation>
    </message>
    <message>
        <source>Tipped!</source>
        <translation>¡Volcó!</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>Sobre la mesa</translation>
    </message>
    <message>
        <source>Only a brush</source>
        <translation>Solo un roce</translation>
    </message>
    <message>
        <source>Touched…</source>
        <translation>Ha tocado…</translation>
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
</context>
<context>
    <name>BubbleLevel</name>
    <message>
        <source>Bubble level</source>
        <translation>Nivel de burbuja</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>Saturn</source>
        <translation>Saturno</translation>
    </message>
    <message>
        <source>Ludo</source>
        <translation>Ludo</translation>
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
        <translation>Opciones de ganar</translation>
    </message>
    <message>
        <source>{name} {chance}</source>
        <translation>{name} {chance}</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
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
    <name>Dialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>DicePanel</name>
    <message>
        <source>Dice</source>
        <translation>Tiradas</translation>
    </message>
    <message>
        <source>Shaded: what a fair die gives 19 times in 20</source>
        <translation>Sombreado: un dado justo, 19 de cada 20 veces</translation>
    </message>
    <message>
        <source>Throws of each face</source>
        <translation>Tiradas de cada cara</translation>
    </message>
    <message>
        <source>{face}: {count}</source>
        <translation>{face}: {count}</translation>
    </message>
    <message>
        <source>{name} threw {counts}. A fair die gives {low} to {high} of each.</source>
        <translation>{name} ha sacado {counts}. Un dado justo da de {low} a {high} de cada cara.</translation>
    </message>
</context>
<context>
    <name>Extras</name>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>H</source>
        <comment>the key for a hint</comment>
        <translation>H</translation>
    </message>
    <message>
        <source>Rank the moves by their chance of winning (H)</source>
        <translation>Ordenar las jugadas por sus opciones de ganar (H)</translation>
    </message>
    <message>
        <source>Hint at every choice</source>
        <translation>Pista en cada elección</translation>
    </message>
    <message>
        <source>Show the danger of capture</source>
        <translation>Mostrar el riesgo de captura</translation>
    </message>
    <message>
        <source>Show the chance of winning</source>
        <translation>Mostrar las opciones de ganar</translation>
    </message>
    <message>
        <source>Count the throws</source>
        <translation>Contar las tiradas</translation>
    </message>
    <message>
        <source>Use a real die</source>
        <translation>Usar un dado de verdad</translation>
    </message>
    <message>
        <source>Extras</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Coaching, dice counts, and play with a real die</source>
        <translation>Consejos, recuento de tiradas y juego con un dado de verdad</translation>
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
        <source>The game could not be saved there.</source>
        <translation>No se ha podido guardar ahí la partida.</translation>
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
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>You are looking back over the game.</source>
        <translation>Estás repasando la partida.</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Move log</source>
        <translation>Registro de jugadas</translation>
    </message>
    <message>
        <source>Nothing yet.</source>
        <translation>Nada todavía.</translation>
    </message>
</context>
<context>
    <name>HelpPanel</name>
    <message>
        <source>Looking for the best placement…</source>
        <translation>Buscando la mejor jugada…</translation>
    </message>
    <message numerus="yes">
        <source>Try the {placement}: %n point(s), {length} to spare.</source>
        <translation>
            <numerusform>Prueba la {placement}: %n punto, {length} de margen.</numerusform>
            <numerusform>Prueba la {placement}: %n puntos, {length} de margen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It ends the game.</source>
        <translation>Termina la partida.</translation>
    </message>
    <message>
        <source>It leaves no hole that holds for {names}.</source>
        <translation>No deja a {names} ningún hueco que aguante.</translation>
    </message>
    <message>
        <source>It cuts the most that {name} can score next from {before} to {after}.</source>
        <translation>Reduce de {before} a {after} lo máximo que puede sumar {name} después.</translation>
    </message>
    <message numerus="yes">
        <source>Taking %n point(s) now would end no better.</source>
        <translation>
            <numerusform>Sumar %n punto ahora no acabaría mejor.</numerusform>
            <numerusform>Sumar %n puntos ahora no acabaría mejor.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing that holds scores more.</source>
        <translation>Nada que aguante puntúa más.</translation>
    </message>
    <message numerus="yes">
        <source>With best play you win by %n.</source>
        <translation>
            <numerusform>Con el mejor juego, ganas por %n.</numerusform>
            <numerusform>Con el mejor juego, ganas por %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With best play you lose by only %n.</source>
        <translation>
            <numerusform>Con el mejor juego, pierdes solo por %n.</numerusform>
            <numerusform>Con el mejor juego, pierdes solo por %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>With best play it is a tie.</source>
        <translation>Con el mejor juego, hay empate.</translation>
    </message>
    <message numerus="yes">
        <source>You should end about %n ahead.</source>
        <translation>
            <numerusform>Deberías acabar con cerca de %n punto de ventaja.</numerusform>
            <numerusform>Deberías acabar con cerca de %n puntos de ventaja.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You may end about %n behind.</source>
        <translation>
            <numerusform>Puede que acabes con cerca de %n punto de desventaja.</numerusform>
            <numerusform>Puede que acabes con cerca de %n puntos de desventaja.</numerusform>
        </translation>
    </message>
    <message>
        <source>It should end about even.</source>
        <translation>Debería acabar muy igualado.</translation>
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
        <translation>Con las opciones de lograr el mejor puesto libre</translation>
    </message>
    <message>
        <source>With the chance of winning</source>
        <translation>Con las opciones de ganar</translation>
    </message>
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
</context>
<context>
    <name>HouseRulesDialog</name>
    <message>
        <source>Teams need four players.</source>
        <translation>Las parejas requieren cuatro jugadores.</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Usar estas reglas</translation>
    </message>
    <message>
        <source>Standard rules</source>
        <translation>Reglas estándar</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas de la casa</translation>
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
        <source>An ordinary die’s six brings you out and throws again.</source>
        <translation>Con el dado normal, el seis saca ficha y repite tirada.</translation>
    </message>
    <message>
        <source>Counters each</source>
        <translation>Fichas por jugador</translation>
    </message>
    <message>
        <source>Fewer counters make a shorter game.</source>
        <translation>Con menos fichas, la partida es más corta.</translation>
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
        <source>Forced: capture if you can. None: nobody is sent back.</source>
        <translation>Obligatorias: come si puedes. Ninguna: nadie vuelve a casa.</translation>
    </message>
    <message>
        <source>Start globes</source>
        <translation>Globos de salida</translation>
    </message>
    <message>
        <source>Safe for all</source>
        <translation>Seguros para todos</translation>
    </message>
    <message>
        <source>Safe for the owner</source>
        <translation>Solo para su color</translation>
    </message>
    <message>
        <source>Who is safe on the coloured globe by each start area.</source>
        <translation>Quién está a salvo en el globo de color junto a cada casa.</translation>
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
        <source>Whether a jump onto it leads on to the goal.</source>
        <translation>Si al saltar a ella se sigue hasta la meta.</translation>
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
        <source>Cannot move</source>
        <translation>No se mueve</translation>
    </message>
    <message>
        <source>Go in anyway</source>
        <translation>Entrar igualmente</translation>
    </message>
    <message>
        <source>When you throw more than a counter needs to get in.</source>
        <translation>Cuando sacas más de lo que una ficha necesita para entrar.</translation>
    </message>
    <message>
        <source>A six throws again</source>
        <translation>El seis repite</translation>
    </message>
    <message>
        <source>A six earns an extra throw, as a globe does.</source>
        <translation>El seis da otra tirada, igual que el globo.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Opposite corners are partners, and win together.</source>
        <translation>Las esquinas opuestas forman pareja y ganan juntas.</translation>
    </message>
    <message>
        <source>Play for places</source>
        <translation>Jugar por los puestos</translation>
    </message>
    <message>
        <source>After the winner, play on until one player is left.</source>
        <translation>Tras la victoria, se sigue hasta que quede un jugador.</translation>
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
        <source>it is not UTF-8 or UTF-16 text, or is cut off</source>
        <translation>no es texto UTF-8 ni UTF-16, o está cortado</translation>
    </message>
    <message>
        <source>it is cut off or is not JSON (line {line}, column {column})</source>
        <translation>está cortado o no es JSON (línea {line}, columna {column})</translation>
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
        <source>{colour} has no counter on {square}</source>
        <translation>{colour} no tiene ninguna ficha en {square}</translation>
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
        <translation>el desequilibrio y el ajuste del anillo {size} no deben superar su caída</translation>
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
</context>
<context>
    <name>LevellingPanel</name>
    <message>
        <source>{ring}: trim</source>
        <translation>{ring}: ajuste</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>A ring is on the table</source>
        <translation>Un anillo toca la mesa</translation>
    </message>
    <message>
        <source>The rings are not level yet.</source>
        <translation>Los anillos aún no están nivelados.</translation>
    </message>
    <message>
        <source>Uneven rings change which holes hold, and cannot be adjusted during play.</source>
        <translation>El desnivel cambia qué huecos aguantan y no se puede corregir durante la partida.</translation>
    </message>
    <message>
        <source>Level them and start</source>
        <translation>Nivelar y empezar</translation>
    </message>
    <message>
        <source>Start as they are</source>
        <translation>Empezar así</translation>
    </message>
    <message>
        <source>✓ level</source>
        <translation>✓ nivelado</translation>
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
        <source>{name} captures {victim}</source>
        <translation>{name} come a {victim}</translation>
    </message>
    <message>
        <source>What does your die show? Click it, or press 1 to 6.</source>
        <translation>¿Qué has sacado? Haz clic o pulsa del 1 al 6.</translation>
    </message>
    <message>
        <source>What does your die show? Click it. Keys: 3 star, 5 globe.</source>
        <translation>Haz clic en tu tirada. Teclas: 3 estrella, 5 globo.</translation>
    </message>
    <message>
        <source>The highest roll begins. Click the die or press Space.</source>
        <translation>Empieza quien saque más. Pulsa el dado o Espacio.</translation>
    </message>
    <message>
        <source>You need a six. Click the die or press Space.</source>
        <translation>Necesitas un seis. Pulsa el dado o Espacio.</translation>
    </message>
    <message>
        <source>You need a globe. Click the die or press Space.</source>
        <translation>Necesitas un globo. Pulsa el dado o Espacio.</translation>
    </message>
    <message>
        <source>Extra throw! Click the die or press Space.</source>
        <translation>¡Otra tirada! Pulsa el dado o Espacio.</translation>
    </message>
    <message>
        <source>Click the die or press Space.</source>
        <translation>Haz clic en el dado o pulsa Espacio.</translation>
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
    <message numerus="yes">
        <source>%n tries left</source>
        <translation>
            <numerusform>Queda %n intento</numerusform>
            <numerusform>Quedan %n intentos</numerusform>
        </translation>
    </message>
    <message>
        <source>Last try</source>
        <translation>Último intento</translation>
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
        <source>Captures {victims}, but is then sent back!</source>
        <translation>¡Come a {victims}, pero luego vuelve a casa!</translation>
    </message>
    <message>
        <source>Sent back! The globe keeps them safe</source>
        <translation>¡A casa! El globo protege</translation>
    </message>
    <message>
        <source>Sent back! That is a block</source>
        <translation>¡A casa! Es una barrera</translation>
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
        <source>{name}: squares {squares} of {goal}.</source>
        <translation>{name}: casillas {squares} de {goal}.</translation>
    </message>
    <message>
        <source>{names} win as a team!</source>
        <translation>¡{names} ganan en pareja!</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>En meta</translation>
    </message>
    <message>
        <source>Squares left</source>
        <translation>Faltan</translation>
    </message>
    <message>
        <source>Captures</source>
        <translation>Capturas</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Puesto</translation>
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
        <source>Fourth</source>
        <translation>4.º</translation>
    </message>
    <message>
        <source>You must capture. Click a glowing counter.</source>
        <translation>Tienes que comer. Elige una ficha iluminada.</translation>
    </message>
    <message>
        <source>You threw a star. Click a glowing counter.</source>
        <translation>Has sacado estrella. Elige una ficha iluminada.</translation>
    </message>
    <message>
        <source>You threw a globe. Click a glowing counter.</source>
        <translation>Has sacado globo. Elige una ficha iluminada.</translation>
    </message>
    <message>
        <source>You threw {face}. Click a glowing counter.</source>
        <translation>Has sacado un {face}. Elige una ficha iluminada.</translation>
    </message>
    <message>
        <source>{name} brings a counter out</source>
        <translation>{name} saca una ficha</translation>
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
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Globes bring you out and keep you safe. Stars make you jump.</source>
        <translation>Los globos te sacan y te protegen. Las estrellas te hacen saltar.</translation>
    </message>
    <message>
        <source>Danish</source>
        <translation>Danés</translation>
    </message>
    <message>
        <source>An ordinary die. A start globe protects only its owner.</source>
        <translation>Dado normal. Un globo de salida solo protege a su color.</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Batalla</translation>
    </message>
    <message>
        <source>If you can capture, you must.</source>
        <translation>Si puedes comer, tienes que hacerlo.</translation>
    </message>
    <message>
        <source>Friendly</source>
        <translation>Amistoso</translation>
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
    <message>
        <source>Teams</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Two against two, with partners opposite.</source>
        <translation>Dos contra dos, con tu pareja enfrente.</translation>
    </message>
    <message>
        <source>Our own</source>
        <translation>Las nuestras</translation>
    </message>
    <message>
        <source>Your own house rules. Customise shows them.</source>
        <translation>Tus reglas de la casa. Míralas en Personalizar.</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Reglas</translation>
    </message>
    <message>
        <source>C&amp;ustomise…</source>
        <translation>&amp;Personalizar…</translation>
    </message>
    <message>
        <source>Teams need four players. With fewer, everyone plays alone.</source>
        <translation>Las parejas requieren cuatro jugadores. Si no, cada cual juega por libre.</translation>
    </message>
</context>
<context>
    <name>LudoPage</name>
    <message>
        <source>Best move: {move}</source>
        <translation>Mejor jugada: {move}</translation>
    </message>
</context>
<context>
    <name>LudoReviewer</name>
    <message>
        <source>Costliest moves</source>
        <translation>Peores jugadas</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Opciones de ganar</translation>
    </message>
    <message>
        <source>{name} lost {cost}
1. Better: {better}
2. Played: {played}</source>
        <translation>{name} perdió {cost}
1. Mejor: {better}
2. Jugada: {played}</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Azar</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Gifts</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Luck and skill</source>
        <translation>Azar y juego</translation>
    </message>
    <message>
        <source>What changed each chance of winning, in points. Luck is the die. Skill is 0 for flawless play. Gifts are the other players’ mistakes.</source>
        <translation>Qué cambió las opciones de ganar, en puntos. Azar es el dado. Juego vale 0 si no hay fallos. Ayuda son los errores de los demás.</translation>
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
        <translation>&amp;Jugar</translation>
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
        <source>New game of Sa&amp;turn…</source>
        <translation>Nueva partida de Sat&amp;urno…</translation>
    </message>
    <message>
        <source>New game of &amp;Ludo…</source>
        <translation>Nueva partida de &amp;Ludo…</translation>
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
        <translation>Juegos</translation>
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
    <name>Narrator</name>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>El ordenador está pensando…</translation>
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
        <source>Tick at least two colours.</source>
        <translation>Marca al menos dos colores.</translation>
    </message>
    <message>
        <source>Who is playing? Tick two to four colours.</source>
        <translation>¿Quién juega? Marca de dos a cuatro colores.</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The game could not be saved automatically ({reason}). You can play on, and use Save As to keep it somewhere else.</source>
        <translation>La partida no se ha podido guardar automáticamente ({reason}). Puedes seguir jugando y usar Guardar como para conservarla en otro sitio.</translation>
    </message>
    <message>
        <source>Your settings could not be saved ({reason}). They hold until you quit.</source>
        <translation>No se han podido guardar tus ajustes ({reason}). Se mantienen hasta que salgas.</translation>
    </message>
    <message>
        <source>A file could not be read, and has been kept as {file}</source>
        <translation>Un archivo no se ha podido leer y se ha conservado como {file}</translation>
    </message>
</context>
<context>
    <name>PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Rename a player, or hand a seat to the computer or back.</source>
        <translation>Cambia un nombre, o cede un sitio al ordenador o recupéralo.</translation>
    </message>
</context>
<context>
    <name>ReportPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Cancel the fairness check</source>
        <translation>Cancelar la prueba de equidad</translation>
    </message>
    <message>
        <source>Check fairness</source>
        <translation>Comprobar equidad</translation>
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
        <source>Out of date: the rig has changed.</source>
        <translation>Desactualizado: el modelo ha cambiado.</translation>
    </message>
    <message>
        <source>From {games} games on level rings.</source>
        <translation>Según {games} partidas niveladas.</translation>
    </message>
    <message>
        <source>Does the first player have an edge? Do all rings get used? Two computer players find out in {games} games.</source>
        <translation>¿Tiene ventaja quien empieza? ¿Se usan todos los anillos? El ordenador lo averigua en {games} partidas.</translation>
    </message>
    <message>
        <source>{holding} of {all}</source>
        <translation>{holding} de {all}</translation>
    </message>
    <message>
        <source>{share}%</source>
        <translation>{share}&#xa0;%</translation>
    </message>
    <message>
        <source>No ball holds anywhere, so there is no game.</source>
        <translation>Ninguna bola aguanta en ningún sitio: no hay partida.</translation>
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
    <name>ResultPanel</name>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Revisar la partida</translation>
    </message>
    <message>
        <source>See the table</source>
        <translation>Ver la mesa</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Step {position} of {length}</source>
        <translation>Paso {position} de {length}</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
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
        <source>Open a rig</source>
        <translation>Abrir un modelo</translation>
    </message>
    <message>
        <source>The workshop keeps it for next time.</source>
        <translation>El taller lo conserva para la próxima vez.</translation>
    </message>
    <message>
        <source>An impossible rig cannot be saved as a file.</source>
        <translation>Un modelo imposible no se puede guardar como archivo.</translation>
    </message>
    <message>
        <source>Save the rig</source>
        <translation>Guardar el modelo</translation>
    </message>
    <message>
        <source>This rig could not be opened.</source>
        <translation>No se ha podido abrir este modelo.</translation>
    </message>
    <message>
        <source>The rig could not be saved there.</source>
        <translation>No se ha podido guardar ahí el modelo.</translation>
    </message>
    <message>
        <source>Ringstar rigs ({pattern})</source>
        <translation>Modelos de Ringstar ({pattern})</translation>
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
        <source>You may pass any counter. If you can move you must, even to your own harm; if you cannot, the throw is spent.</source>
        <translation>Puedes adelantar a cualquier ficha. Si puedes mover, debes hacerlo, aunque te perjudique; si no, pierdes la tirada.</translation>
    </message>
    <message>
        <source>A six brings a counter out onto your start globe. While you have no counter on its way round, you get three tries to throw one.</source>
        <translation>El seis saca una ficha a tu globo de salida. Mientras no tengas ninguna en camino, tienes tres intentos para conseguirlo.</translation>
    </message>
    <message>
        <source>A globe brings a counter out onto your start globe. While you have no counter on its way round, you get three tries to throw one.</source>
        <translation>El globo saca una ficha a tu globo de salida. Mientras no tengas ninguna en camino, tienes tres intentos para conseguirlo.</translation>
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
        <source>The last star, just before your goal path, takes you straight to the goal, whether you land on it or jump to it.</source>
        <translation>La última estrella, justo antes de tu pasillo, te lleva directamente a la meta, tanto si caes en ella como si llegas de un salto.</translation>
    </message>
    <message>
        <source>Landing on the last star, just before your goal path, takes you straight to the goal. If you jump to it from the star before, you stay there.</source>
        <translation>Si caes en la última estrella, justo antes de tu pasillo, vas directamente a la meta. Si saltas a ella desde la anterior, te quedas ahí.</translation>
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
        <source>If any of your moves captures, you must choose one that does.</source>
        <translation>Si alguna de tus jugadas come, debes elegir una que lo haga.</translation>
    </message>
    <message>
        <source>A counter on a globe is safe. Land on it, and you go back instead.</source>
        <translation>Una ficha en un globo está a salvo. Si caes sobre ella, vuelves tú a casa.</translation>
    </message>
    <message>
        <source>A coloured start globe protects only counters of its own colour.</source>
        <translation>Un globo de salida solo protege las fichas de su color.</translation>
    </message>
    <message>
        <source>Your own counters can share a square. Two or more are a block: an opponent may pass it, but one who lands on it goes back.</source>
        <translation>Tus fichas pueden compartir casilla. Dos o más forman una barrera: un rival puede pasarla, pero si cae en ella vuelve a casa.</translation>
    </message>
    <message>
        <source>Partners never harm each other, and form blocks together.</source>
        <translation>Las fichas de una pareja nunca se comen entre sí y forman barreras juntas.</translation>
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
        <source>If you throw too much, you bounce back by what is left.</source>
        <translation>Si sacas de más, retrocedes lo que sobre.</translation>
    </message>
    <message>
        <source>You need the exact number: with more, that counter stays.</source>
        <translation>Necesitas el número exacto: si sacas más, esa ficha no se mueve.</translation>
    </message>
    <message>
        <source>You need no exact number: more than enough will do.</source>
        <translation>No necesitas el número exacto: también vale sacar de más.</translation>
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
        <source>Click the die to throw it. Then click a glowing counter, or the ring where it would land. Point at a counter to see its way first. A click skips any animation.</source>
        <translation>Haz clic en el dado para tirarlo. Después, haz clic en una ficha iluminada o en el aro donde caería. Señala una ficha para ver antes su camino. Un clic salta cualquier animación.</translation>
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
    <name>RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
</context>
<context>
    <name>SaturnGauge</name>
    <message>
        <source>Tilt gauge</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Each marker runs towards its ring’s low side. At its own circle, the ring meets the table.</source>
        <translation>Cada marca va hacia el lado bajo de su anillo. Al llegar a su círculo, el anillo toca la mesa.</translation>
    </message>
    <message>
        <source>Clearance over time</source>
        <translation>Margen en el tiempo</translation>
    </message>
</context>
<context>
    <name>SaturnLevelling</name>
    <message>
        <source>Levelling</source>
        <translation>Nivelación</translation>
    </message>
    <message>
        <source>Level for me</source>
        <translation>Nivelar por mí</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Empezar</translation>
    </message>
</context>
<context>
    <name>SaturnNarrator</name>
    <message>
        <source>{name} tries the {placement}.</source>
        <translation>{name} prueba la {placement}.</translation>
    </message>
    <message numerus="yes">
        <source>It holds with {length} to spare: %n point(s).</source>
        <translation>
            <numerusform>Aguanta con {length} de margen: %n punto.</numerusform>
            <numerusform>Aguanta con {length} de margen: %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tipped! The small ring stays down, so {name} takes the ball back.</source>
        <translation>¡Volcó el anillo pequeño! {name} retira la bola.</translation>
    </message>
    <message>
        <source>Tipped! The medium ring stays down, so {name} takes the ball back.</source>
        <translation>¡Volcó el anillo mediano! {name} retira la bola.</translation>
    </message>
    <message>
        <source>Tipped! The large ring stays down, so {name} takes the ball back.</source>
        <translation>¡Volcó el anillo grande! {name} retira la bola.</translation>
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
        <source>First, level the rings</source>
        <translation>Primero, nivela los anillos</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>El torneo ha terminado.</translation>
    </message>
    <message>
        <source>Pick a ball from your tray, or drag it to a hole.</source>
        <translation>Elige una bola de tu bandeja o arrástrala a un hueco.</translation>
    </message>
    <message>
        <source>Choose a hole for the small ball.</source>
        <translation>Elige un hueco para la bola pequeña.</translation>
    </message>
    <message>
        <source>Choose a hole for the medium ball.</source>
        <translation>Elige un hueco para la bola mediana.</translation>
    </message>
    <message>
        <source>Choose a hole for the large ball.</source>
        <translation>Elige un hueco para la bola grande.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Points by ring. In a rematch, {name} begins.</source>
        <translation>Puntos por anillo. En la revancha empieza {name}.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>The last game by ring, and the totals of the match.</source>
        <translation>La última partida por anillo y los totales del torneo.</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nuevo torneo</translation>
    </message>
    <message>
        <source>Points by ring. {name} begins the next game.</source>
        <translation>Puntos por anillo. {name} empieza la siguiente partida.</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Siguiente partida</translation>
    </message>
    <message>
        <source>All three are level. Start the game when you are ready.</source>
        <translation>Los tres están nivelados. Empieza cuando quieras.</translation>
    </message>
    <message>
        <source>Last, the small ring: drag it up or down, or use its slider.</source>
        <translation>Por último, el pequeño: arrástralo o usa su control.</translation>
    </message>
    <message>
        <source>Next, the medium ring: drag it up or down, or use its slider.</source>
        <translation>Ahora, el mediano: arrástralo o usa su control.</translation>
    </message>
    <message>
        <source>Drag the large ring up or down, or use its slider.</source>
        <translation>Sube o baja el anillo grande, o usa su control.</translation>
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
        <source>{names} wins game {number} of {length}</source>
        <translation>{names} gana la partida {number} de {length}</translation>
    </message>
    <message>
        <source>{names} share game {number} of {length}</source>
        <translation>{names} empatan la partida {number} de {length}</translation>
    </message>
    <message>
        <source>{name} leads the match.</source>
        <translation>{name} lidera el torneo.</translation>
    </message>
    <message>
        <source>{names} share the lead in the match.</source>
        <translation>{names} lideran el torneo.</translation>
    </message>
</context>
<context>
    <name>SaturnOptions</name>
    <message numerus="yes">
        <source>%n of each size</source>
        <translation>
            <numerusform>%n de cada tamaño</numerusform>
            <numerusform>%n de cada tamaño</numerusform>
        </translation>
    </message>
    <message>
        <source>This rig cannot be used.</source>
        <translation>Este modelo no se puede usar.</translation>
    </message>
    <message>
        <source>{name} (your own)</source>
        <translation>{name} (tuyo)</translation>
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
        <source>Who begins</source>
        <translation>Empieza</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Bolas</translation>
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
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Gauge only: judge the balance yourself. Preview: see where the rings would rest. Guide: every hole is marked.</source>
        <translation>Solo nivel: juzga tú el equilibrio. Vista previa: mira dónde quedarían los anillos. Guía: se marca cada hueco.</translation>
    </message>
    <message>
        <source>Finish the round after the last ball</source>
        <translation>Completar la ronda tras la última bola</translation>
    </message>
    <message>
        <source>Once a player has placed all their balls, those later in that round get one more turn.</source>
        <translation>Cuando alguien coloca todas sus bolas, quienes van después en esa ronda tienen un turno más.</translation>
    </message>
    <message>
        <source>Play a match: everyone begins once</source>
        <translation>Jugar un torneo: todos empiezan una vez</translation>
    </message>
    <message>
        <source>The first player has an edge. In a match each player begins one game, and the scores are added up.</source>
        <translation>Quien empieza tiene ventaja. En un torneo, cada jugador empieza una partida y se suman los puntos.</translation>
    </message>
</context>
<context>
    <name>SaturnPage</name>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>{name}’s tray</source>
        <translation>Bandeja de {name}</translation>
    </message>
    <message>
        <source>Match: {total} · game {number} of {length}</source>
        <translation>Torneo: {total} · partida {number} de {length}</translation>
    </message>
</context>
<context>
    <name>SaturnReviewer</name>
    <message>
        <source>Better placements</source>
        <translation>Mejores jugadas</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Clearance in mm (0: the ball tipped)</source>
        <translation>Margen en mm (0: volcó)</translation>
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
        <source>Better: {ball} · {hole}</source>
        <translation>Mejor: {ball} · {hole}</translation>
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
        <source>Small</source>
        <comment>ring</comment>
        <translation>Pequeño</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>ring</comment>
        <translation>Mediano</translation>
    </message>
    <message>
        <source>Large</source>
        <comment>ring</comment>
        <translation>Grande</translation>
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
        <source>Gauge only</source>
        <translation>Solo nivel</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guía</translation>
    </message>
    <message>
        <source>You judge the balance yourself: the risk is the game.</source>
        <translation>Tú juzgas el equilibrio: el riesgo es el juego.</translation>
    </message>
    <message>
        <source>Point at a hole to see a ghost of where the rings would come to rest.</source>
        <translation>Señala un hueco para ver una silueta de dónde quedarían los anillos.</translation>
    </message>
    <message>
        <source>Pick a ball, and each hole shows a tick if it holds or a cross if it tips.</source>
        <translation>Elige una bola y cada hueco mostrará una marca si aguanta o una cruz si vuelca.</translation>
    </message>
</context>
<context>
    <name>SceneView</name>
    <message>
        <source>The rings</source>
        <translation>Los anillos</translation>
    </message>
    <message>
        <source>Top view</source>
        <translation>Desde arriba</translation>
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
    <name>SeatEditor</name>
    <message>
        <source>Name for {colour}</source>
        <translation>Nombre para {colour}</translation>
    </message>
    <message>
        <source>Who plays {colour}</source>
        <translation>Quién juega con {colour}</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Empty seat</source>
        <translation>Sitio libre</translation>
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
        <source>&amp;Play forced moves and tries in Ludo</source>
        <translation>&amp;Jugadas forzadas e intentos automáticos en Ludo</translation>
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
    <name>StartPage</name>
    <message>
        <source>Two table games for one screen</source>
        <translation>Dos juegos de mesa para una pantalla</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Taller</translation>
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
        <source>{ring} hangs lowest: {length} to spare</source>
        <translation>{ring}, el más bajo: {length} de margen</translation>
    </message>
    <message>
        <source>All rings level: {length} to spare</source>
        <translation>Anillos nivelados: {length} de margen</translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>Clearance over time</source>
        <translation>Margen en el tiempo</translation>
    </message>
    <message>
        <source>table</source>
        <translation>mesa</translation>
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
        <source>Start from…</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Anillos</translation>
    </message>
    <message>
        <source>Trim is for trying things out: each game starts uneven, and the players level it.</source>
        <translation>Ajuste solo de prueba: cada partida empieza desnivelada.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivelar</translation>
    </message>
    <message>
        <source>Level the rings</source>
        <translation>Nivelar los anillos</translation>
    </message>
    <message>
        <source>Stand and balls</source>
        <translation>Base y bolas</translation>
    </message>
</context>
<context>
    <name>WorkshopPage</name>
    <message>
        <source>Check fairness</source>
        <translation>Comprobar equidad</translation>
    </message>
    <message>
        <source>Level the rings</source>
        <translation>Nivelar los anillos</translation>
    </message>
    <message>
        <source>This rig is impossible</source>
        <translation>Este modelo es imposible</translation>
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
        <source>Saved as {file}. Anyone with Ringstar can open it.</source>
        <translation>Guardado como {file}. Cualquiera con Ringstar puede abrirlo.</translation>
    </message>
    <message>
        <source>The test balls tip the rig. Take one out, or add a counterweight.</source>
        <translation>Las bolas de prueba vuelcan el modelo. Quita una o pon un contrapeso.</translation>
    </message>
    <message>
        <source>Happy with the figures? Play on this rig, or save it to share.</source>
        <translation>¿Te convence? Juega con este modelo o guárdalo para compartirlo.</translation>
    </message>
    <message>
        <source>When it feels right, check its fairness and play on it.</source>
        <translation>Cuando te guste, comprueba su equidad y juega con él.</translation>
    </message>
    <message>
        <source>Drag a gold handle, or click a hole to try a ball in it.</source>
        <translation>Arrastra un tirador dorado o pulsa un hueco para probar una bola.</translation>
    </message>
    <message>
        <source>Play on this rig</source>
        <translation>Jugar con él</translation>
    </message>
</context>
<context>
    <name>WorkshopReport</name>
    <message>
        <source>Fairness</source>
        <translation>Equidad</translation>
    </message>
    <message>
        <source>Progress of the fairness check</source>
        <translation>Progreso de la prueba de equidad</translation>
    </message>
    <message>
        <source>Fairness report</source>
        <translation>Informe de equidad</translation>
    </message>
    <message>
        <source>Openings that hold</source>
        <translation>Inicios seguros</translation>
    </message>
    <message>
        <source>First player wins</source>
        <translation>Gana quien empieza</translation>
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
</context>
<context>
    <name>WorkshopScene</name>
    <message>
        <source>Arrow keys choose a hole. Enter puts a test ball in or takes it out.</source>
        <translation>Las flechas eligen un hueco. Intro pone o quita una bola de prueba.</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Pivote</translation>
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
    <name>WorkshopSitting</name>
    <message>
        <source>Balance workshop</source>
        <translation>Taller de equilibrio</translation>
    </message>
</context>
<context>
    <name>WorkshopTray</name>
    <message>
        <source>Test ball</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Take all out</source>
        <translation>Quitar todas</translation>
    </message>
    <message>
        <source>Hole map</source>
        <translation>Mapa de huecos</translation>
    </message>
    <message>
        <source>Which holes hold the test ball, and the millimetres to spare or missing.</source>
        <translation>Qué huecos aguantan la bola de prueba y los milímetros que sobran o faltan.</translation>
    </message>
    <message>
        <source>Centres of mass</source>
        <translation>Centros de masa</translation>
    </message>
    <message>
        <source>Of each ring with its balls, numbered by the ring’s points.</source>
        <translation>De cada anillo con sus bolas, numerados según los puntos del anillo.</translation>
    </message>
    <message>
        <source>Hinges</source>
        <translation>Ejes</translation>
    </message>
    <message>
        <source>The line that each ring swings about.</source>
        <translation>La línea sobre la que oscila cada anillo.</translation>
    </message>
</context>
<context>
    <name>WorkshopWords</name>
    <message>
        <source>Trim</source>
        <translation>Ajuste</translation>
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
        <source>Pivot height</source>
        <translation>Altura del pivote</translation>
    </message>
    <message>
        <source>{part}: {measure}</source>
        <translation>{part}: {measure}</translation>
    </message>
    <message>
        <source>Shifts the ring’s weight to one side of its hinge.</source>
        <translation>Desplaza el peso del anillo a un lado de su eje.</translation>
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
    <name>_Rules</name>
    <message>
        <source>Three rings hang from a hemisphere, each swinging on the one inside it. Take turns to put a ball in any empty hole, without making a ring stay down on the table.</source>
        <translation>Tres anillos cuelgan de una semiesfera, y cada uno oscila sobre el de dentro. Por turnos, pon una bola en un hueco libre sin que ningún anillo se quede apoyado en la mesa.</translation>
    </message>
    <message numerus="yes">
        <source>Each player has %n ball(s) of each size. Click a ball in your tray and then a hole, or drag it there.</source>
        <translation>
            <numerusform>Cada jugador tiene %n bola de cada tamaño. Haz clic en una bola de tu bandeja y luego en un hueco, o arrástrala hasta él.</numerusform>
            <numerusform>Cada jugador tiene %n bolas de cada tamaño. Haz clic en una bola de tu bandeja y luego en un hueco, o arrástrala hasta él.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wood is never quite even, so every game begins with levelling. Work from the large ring inward: drag a ring up or down, or use its slider, until it earns a tick.

“Level for me” does it exactly. A rematch keeps the levelling.</source>
        <translation>La madera nunca es del todo uniforme, así que cada partida empieza nivelando. Ve del anillo grande hacia dentro: arrastra un anillo arriba o abajo, o usa su control, hasta que reciba su marca.

«Nivelar por mí» lo hace con exactitud. La revancha conserva la nivelación.</translation>
    </message>
    <message>
        <source>A ball scores its weight times its ring’s points. The small, medium and large balls weigh 1, 2 and 3; the small, medium and large rings are worth 1, 2 and 3.

Balls left in your tray score nothing.</source>
        <translation>Una bola puntúa su peso por los puntos de su anillo. Las bolas pequeña, mediana y grande pesan 1, 2 y 3; los anillos pequeño, mediano y grande valen 1, 2 y 3.

Las bolas que queden en tu bandeja no puntúan.</translation>
    </message>
    <message>
        <source>A ring may brush the table as it swings. If all three come to rest clear of it, your ball stays.

If one stays down, you have tipped: the ball goes back to your tray, to be used later. Either way, the turn passes.</source>
        <translation>Un anillo puede rozar la mesa al oscilar. Si los tres se detienen sin tocarla, tu bola se queda.

Si uno se queda abajo, has volcado: la bola vuelve a tu bandeja para usarla más tarde. En ambos casos, pasa el turno.</translation>
    </message>
    <message>
        <source>A ball near a ring’s brass hinge tilts that ring little, but it still pulls on the rings inside. On the empty standard rig, the large ball holds in only two holes of the large ring.

A counterweight opens other holes, for you and for the next player. The gauge shows how much room each ring has left.</source>
        <translation>Una bola cerca del eje de latón de un anillo lo inclina poco, pero sigue tirando de los anillos interiores. En el modelo estándar vacío, la bola grande solo aguanta en dos huecos del anillo grande.

Un contrapeso abre otros huecos, para ti y para quien va después. El nivel muestra cuánto margen le queda a cada anillo.</translation>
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
        <source>Scoring</source>
        <translation>La puntuación</translation>
    </message>
    <message>
        <source>Holding and tipping</source>
        <translation>Aguantar y volcar</translation>
    </message>
    <message>
        <source>Tipped!</source>
        <translation>¡Volcó!</translation>
    </message>
    <message>
        <source>Reading the balance</source>
        <translation>Leer el equilibrio</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>El final</translation>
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
        <source>A player with no ball that would hold anywhere is skipped, and the game also ends when that is true of everyone. The highest total wins; a tie is a shared win.

The first player has an edge. In a match, each player begins one game, and the scores are added up.</source>
        <translation>Quien no tiene ninguna bola que aguante pasa el turno, y la partida también termina cuando eso les ocurre a todos. Gana el total más alto; si hay empate, se comparte la victoria.

Quien empieza tiene ventaja. En un torneo, cada jugador empieza una partida y se suman los puntos.</translation>
    </message>
    <message>
        <source>Each player chooses their own help: the gauge only, a preview of where the rings would rest, or a guide that marks every hole. Hint (H) names the best placement.

Drag the table to look around, and turn the wheel or pinch to zoom. T is the top view, Shift with an arrow key turns the table, and + and − zoom.

1, 2 and 3 pick a ball, the arrow keys choose a hole, and Enter places it. A click or Space skips the swing.</source>
        <translation>Cada jugador elige su ayuda: solo el nivel, una vista previa de dónde quedarían los anillos o una guía que marca cada hueco. Pista (H) indica la mejor jugada.

Arrastra la mesa para mirar alrededor, y usa la rueda o pellizca para hacer zoom. T muestra la vista desde arriba, Mayús con una flecha gira la mesa, y + y − hacen zoom.

1, 2 y 3 eligen una bola, las flechas eligen un hueco e Intro la coloca. Un clic o Espacio salta la oscilación.</translation>
    </message>
    <message>
        <source>Saturn is after the wooden game by Michael Sohre and Werner Falkhof (Theta, 1997). Ringstar is unofficial, and the rig’s measures are its own. Skipping a player who cannot place, and sharing a tied win, are Ringstar’s readings of the rules.</source>
        <translation>Saturno se basa en el juego de madera de Michael Sohre y Werner Falkhof (Theta, 1997). Ringstar no es oficial y las medidas del modelo son propias. Saltar a quien no puede colocar y compartir la victoria en un empate son interpretaciones de Ringstar.</translation>
    </message>
</context>
</TS>
