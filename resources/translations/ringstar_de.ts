<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Saturn and Ludo for people who share one screen. Free software under the MIT licence, made with Qt (LGPL 3).

Saturn is after the wooden game by Michael Sohre and Werner Falkhof. Ringstar is unofficial, and its rig is its own.</source>
        <translation>Saturn und Ludo für alle, die sich einen Bildschirm teilen. Freie Software unter der MIT-Lizenz, erstellt mit Qt (LGPL 3).

Saturn folgt dem Holzspiel von Michael Sohre und Werner Falkhof. Ringstar ist inoffiziell und hat sein eigenes Modell.</translation>
    </message>
</context>
<context>
    <name>Awake</name>
    <message>
        <source>A game is being played</source>
        <translation>Ein Spiel läuft</translation>
    </message>
</context>
<context>
    <name>BenchTray</name>
    <message>
        <source>Test ball</source>
        <translation>Testkugel</translation>
    </message>
    <message>
        <source>Take all out</source>
        <translation>Alle heraus</translation>
    </message>
    <message>
        <source>Level the rings</source>
        <translation>Ringe ausrichten</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Pick a ball first</source>
        <translation>Wähle zuerst eine Kugel</translation>
    </message>
    <message>
        <source>Let go</source>
        <translation>Loslassen</translation>
    </message>
    <message>
        <source>It tipped</source>
        <translation>Gekippt</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Ludo board</source>
        <translation>Ludo-Brett</translation>
    </message>
    <message>
        <source>Throw the die</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Join in</source>
        <translation>Mitspielen</translation>
    </message>
</context>
<context>
    <name>CameraControl</name>
    <message>
        <source>Top view</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>Reset view</source>
        <translation>Ansicht zurücksetzen</translation>
    </message>
    <message>
        <source>Turn the table left</source>
        <translation>Tisch nach links drehen</translation>
    </message>
    <message>
        <source>Turn the table right</source>
        <translation>Tisch nach rechts drehen</translation>
    </message>
    <message>
        <source>Look from higher up</source>
        <translation>Von weiter oben schauen</translation>
    </message>
    <message>
        <source>Look from lower down</source>
        <translation>Von weiter unten schauen</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>Saturn</source>
        <translation>Saturn</translation>
    </message>
    <message>
        <source>Saturn: first &amp;lesson</source>
        <translation>Saturn: erste &amp;Lektion</translation>
    </message>
    <message>
        <source>Ludo</source>
        <translation>Ludo</translation>
    </message>
    <message>
        <source>Ordinary die</source>
        <translation>Gewöhnlicher Würfel</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Friendly</source>
        <translation>Kinder-Ludo</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>Long game</source>
        <translation>Langes Spiel</translation>
    </message>
    <message>
        <source>Load three swinging rings with wooden balls, without tipping one.</source>
        <translation>Belade drei schwingende Ringe mit Holzkugeln, ohne dass einer kippt.</translation>
    </message>
    <message>
        <source>Race your counters home, by way of globes and stars.</source>
        <translation>Bring deine Figuren über Globen und Sterne ins Ziel.</translation>
    </message>
</context>
<context>
    <name>ChancesPanel</name>
    <message>
        <source>Chance of winning</source>
        <translation>Gewinnchance</translation>
    </message>
    <message>
        <source>{name} {chance}</source>
        <translation>{name} {chance}</translation>
    </message>
    <message>
        <source>{count} of {all}</source>
        <translation>{count} von {all}</translation>
    </message>
    <message>
        <source>Sixes so far: {counts}. A fair die gives one in six.</source>
        <translation>Sechsen bisher: {counts}. Ein fairer Würfel bringt eine in sechs Würfen.</translation>
    </message>
    <message>
        <source>Globes so far: {counts}. A fair die gives one in six.</source>
        <translation>Globen bisher: {counts}. Ein fairer Würfel bringt einen in sechs Würfen.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Denkt nach…</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Clear stars</source>
        <translation>Sterne löschen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>{count} take turns</source>
        <translation>{count} wechseln sich ab</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>Go on with no. {number}</source>
        <translation>Weiter mit Nr. {number}</translation>
    </message>
    <message>
        <source>Play no. {number}</source>
        <translation>Nr. {number} spielen</translation>
    </message>
    <message>
        <source>Clear all the stars?</source>
        <translation>Alle Sterne löschen?</translation>
    </message>
    <message>
        <source>Every puzzle is then as new, for someone else. This cannot be undone.</source>
        <translation>Dann sind alle Rätsel wie neu, für jemand anderen. Das lässt sich nicht rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>Every move is saved as it is made. If Ringstar misbehaves, quit, start it again and choose Continue.

The details are in {file}</source>
        <translation>Jeder Zug wird sofort gespeichert. Wenn Ringstar streikt, beende es, starte es neu und wähle „Fortsetzen“.

Einzelheiten stehen in {file}</translation>
    </message>
    <message>
        <source>Something went wrong in Ringstar.</source>
        <translation>In Ringstar ist etwas schiefgegangen.</translation>
    </message>
</context>
<context>
    <name>Describer</name>
    <message>
        <source>Possible move: {move}</source>
        <translation>Möglicher Zug: {move}</translation>
    </message>
    <message>
        <source>The counter on square {origin} cannot pass the wall on {square}.</source>
        <translation>Die Figur auf Feld {origin} kommt nicht an der Mauer auf {square} vorbei.</translation>
    </message>
    <message>
        <source>{name}: {counters}</source>
        <translation>{name}: {counters}</translation>
    </message>
    <message>
        <source>Then {distance} from the goal</source>
        <translation>Danach {distance} vom Ziel entfernt</translation>
    </message>
    <message numerus="yes">
        <source>%n counter(s) in the start area</source>
        <translation>
            <numerusform>%n Figur im Startbereich</numerusform>
            <numerusform>%n Figuren im Startbereich</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n counter(s) in the goal</source>
        <translation>
            <numerusform>%n Figur im Ziel</numerusform>
            <numerusform>%n Figuren im Ziel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n counter(s) on square {square}, {distance} from the goal</source>
        <translation>
            <numerusform>%n Figur auf Feld {square}, {distance} vom Ziel entfernt</numerusform>
            <numerusform>%n Figuren auf Feld {square}, {distance} vom Ziel entfernt</numerusform>
        </translation>
    </message>
    <message>
        <source>Safe on the goal path</source>
        <translation>Sicher auf der Zielgeraden</translation>
    </message>
    <message>
        <source>Protected by a globe</source>
        <translation>Von einem Globus geschützt</translation>
    </message>
    <message>
        <source>Protected as a block</source>
        <translation>Als Blockade geschützt</translation>
    </message>
    <message>
        <source>{name} can come out onto it</source>
        <translation>{name} kann dort einsetzen</translation>
    </message>
    <message>
        <source>Behind it: {others}</source>
        <translation>Dahinter: {others}</translation>
    </message>
    <message>
        <source>Ahead of it: {others}</source>
        <translation>Davor: {others}</translation>
    </message>
    <message>
        <source>Next star in {distance}</source>
        <translation>{distance} bis zum nächsten Stern</translation>
    </message>
    <message>
        <source>{name} at {distance} (protected)</source>
        <translation>{name} im Abstand {distance} (geschützt)</translation>
    </message>
    <message>
        <source>{name} at {distance}</source>
        <translation>{name} im Abstand {distance}</translation>
    </message>
</context>
<context>
    <name>DialRow</name>
    <message>
        <source>Make it fairer leaves a locked measure alone.</source>
        <translation>„Fairer machen“ lässt ein gesperrtes Maß in Ruhe.</translation>
    </message>
    <message>
        <source>Lock {measure}</source>
        <translation>{measure} sperren</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>{file} has changed since Ringstar last opened or saved it.</source>
        <translation>{file} wurde geändert, seit Ringstar die Datei zuletzt geöffnet oder gespeichert hat.</translation>
    </message>
    <message>
        <source>If you replace it, those changes are lost.</source>
        <translation>Wenn du sie ersetzt, gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>It could not be saved there.</source>
        <translation>Dort konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>{file} already exists.</source>
        <translation>{file} gibt es schon.</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>Play on for second place</source>
        <translation>Um Platz 2 weiterspielen</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Spiel analysieren</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Place {place}: {name}</source>
        <translation>{place}. Platz: {name}</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
</context>
<context>
    <name>FaceButton</name>
    <message>
        <source>Choose a picture</source>
        <translation>Bild wählen</translation>
    </message>
</context>
<context>
    <name>Faces</name>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Schwein</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Löwe</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Einhorn</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Krake</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Games and rigs ({pattern})</source>
        <translation>Spiele und Modelle ({pattern})</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Spiel öffnen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove this game for good?</source>
        <translation>Dieses Spiel endgültig entfernen?</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Spiel speichern</translation>
    </message>
    <message>
        <source>Ringstar games ({pattern})</source>
        <translation>Ringstar-Spiele ({pattern})</translation>
    </message>
    <message>
        <source>This game could not be saved automatically.</source>
        <translation>Dieses Spiel konnte nicht automatisch gespeichert werden.</translation>
    </message>
    <message>
        <source>Save it somewhere else, or its latest moves will be lost.</source>
        <translation>Speichere es woanders, sonst gehen die letzten Züge verloren.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Leave without saving</source>
        <translation>Ohne Speichern verlassen</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>This file could not be opened.</source>
        <translation>Diese Datei konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>The game could not be removed.</source>
        <translation>Das Spiel konnte nicht entfernt werden.</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Describe the position</source>
        <translation>Stellung beschreiben</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Ein Schritt</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Spielverlauf</translation>
    </message>
    <message>
        <source>You are looking back over the game.</source>
        <translation>Du blickst auf das Spiel zurück.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The computer could not choose a move.</source>
        <translation>Der Computer konnte keinen Zug wählen.</translation>
    </message>
</context>
<context>
    <name>Grip</name>
    <message>
        <source>{ring}: weight</source>
        <translation>{ring}: Gewicht</translation>
    </message>
    <message>
        <source>Left levels it.</source>
        <translation>Nach links wird er gerade.</translation>
    </message>
    <message>
        <source>Right levels it.</source>
        <translation>Nach rechts wird er gerade.</translation>
    </message>
</context>
<context>
    <name>HintPanel</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Denkt nach…</translation>
    </message>
    <message>
        <source>With the chance of the best place left</source>
        <translation>Mit der Chance auf den besten freien Platz</translation>
    </message>
    <message>
        <source>With the chance of winning</source>
        <translation>Mit der Gewinnchance</translation>
    </message>
    <message>
        <source>1 and 2 are about as good.</source>
        <translation>1 und 2 sind etwa gleich gut.</translation>
    </message>
    <message>
        <source>Number 1 is best.</source>
        <translation>Nummer 1 ist am besten.</translation>
    </message>
</context>
<context>
    <name>HoleWords</name>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>{ball}, placed by {name}</source>
        <translation>{ball}, gesetzt von {name}</translation>
    </message>
    <message>
        <source>It would tip</source>
        <translation>Das würde kippen</translation>
    </message>
    <message>
        <source>{hole}, at {hour} o’clock</source>
        <translation>{hole}, auf {hour} Uhr</translation>
    </message>
    <message>
        <source>{ball}, fixed</source>
        <translation>{ball}, fest</translation>
    </message>
    <message>
        <source>It would hold</source>
        <translation>Sie würde halten</translation>
    </message>
    <message>
        <source>Ends the game if it holds</source>
        <translation>Beendet das Spiel, wenn es hält</translation>
    </message>
    <message>
        <source>It tipped</source>
        <translation>Gekippt</translation>
    </message>
    <message numerus="yes">
        <source>Worth %n more by the end</source>
        <translation>
            <numerusform>Am Ende %n mehr wert</numerusform>
            <numerusform>Am Ende %n mehr wert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Worth about %n more by the end</source>
        <translation>
            <numerusform>Am Ende etwa %n mehr wert</numerusform>
            <numerusform>Am Ende etwa %n mehr wert</numerusform>
        </translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Versucht</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Besser</translation>
    </message>
</context>
<context>
    <name>HouseRulesDialog</name>
    <message>
        <source>Use these rules</source>
        <translation>Regeln übernehmen</translation>
    </message>
    <message>
        <source>Standard rules</source>
        <translation>Standardregeln</translation>
    </message>
    <message>
        <source>This changes “{name}”. Type a new name to keep both.</source>
        <translation>Das ändert „{name}“. Ein neuer Name behält beide.</translation>
    </message>
    <message>
        <source>Give your rules a name, if you like.</source>
        <translation>Gebt euren Regeln einen Namen, wenn ihr mögt.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>&amp;Keep as</source>
        <translation>&amp;Speichern als</translation>
    </message>
    <message>
        <source>Our own</source>
        <translation>Unsere eigenen</translation>
    </message>
</context>
<context>
    <name>InputError</name>
    <message>
        <source>red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>small</source>
        <translation>kleine</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>mittlere</translation>
    </message>
    <message>
        <source>large</source>
        <translation>große</translation>
    </message>
    <message>
        <source>{file}: the picture&apos;s name must end in .png</source>
        <translation>{file}: der Name des Bildes muss auf .png enden</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}: {cause}</translation>
    </message>
    <message>
        <source>a game takes 2 to 4 players, not {count}</source>
        <translation>ein Spiel braucht 2 bis 4 Spieler, nicht {count}</translation>
    </message>
    <message>
        <source>only Saturn is played on a rig</source>
        <translation>nur Saturn wird auf einem Modell gespielt</translation>
    </message>
    <message>
        <source>--rules takes KEY=VALUE, not {value}</source>
        <translation>--rules erwartet KEY=VALUE, nicht {value}</translation>
    </message>
    <message>
        <source>{name} is given twice</source>
        <translation>{name} ist doppelt angegeben</translation>
    </message>
    <message>
        <source>there is no display to open the window on; see ringstar --help</source>
        <translation>es gibt keinen Bildschirm für das Fenster; siehe ringstar --help</translation>
    </message>
    <message>
        <source>{name} must be a finite number, not {value}</source>
        <translation>{name} muss eine endliche Zahl sein, nicht {value}</translation>
    </message>
    <message>
        <source>{name} must be one of {options}, not {value}</source>
        <translation>{name} muss einer der Werte {options} sein, nicht {value}</translation>
    </message>
    <message>
        <source>{name} is missing</source>
        <translation>{name} fehlt</translation>
    </message>
    <message>
        <source>{name} must be a JSON object, not {value}</source>
        <translation>{name} muss ein JSON-Objekt sein, nicht {value}</translation>
    </message>
    <message>
        <source>{name} must be a list, not {value}</source>
        <translation>{name} muss eine Liste sein, nicht {value}</translation>
    </message>
    <message>
        <source>{name} must be text, not {value}</source>
        <translation>{name} muss Text sein, nicht {value}</translation>
    </message>
    <message>
        <source>{name} must be true or false, not {value}</source>
        <translation>{name} muss true oder false sein, nicht {value}</translation>
    </message>
    <message>
        <source>{name} must be a whole number, not {value}</source>
        <translation>{name} muss eine ganze Zahl sein, nicht {value}</translation>
    </message>
    <message>
        <source>{name} must be from {low} to {high}, not {value}</source>
        <translation>{name} muss zwischen {low} und {high} liegen, nicht bei {value}</translation>
    </message>
    <message>
        <source>format must be &quot;{expected}&quot;, not {value}</source>
        <translation>format muss &quot;{expected}&quot; sein, nicht {value}</translation>
    </message>
    <message>
        <source>version {version} comes from a newer Ringstar; this one reads up to version {newest}</source>
        <translation>Version {version} stammt aus einem neueren Ringstar; dieses liest bis Version {newest}</translation>
    </message>
    <message>
        <source>unknown rule {rule}; the rules are {options}</source>
        <translation>unbekannte Regel {rule}; die Regeln sind {options}</translation>
    </message>
    <message>
        <source>it is nested more than {limit} levels deep</source>
        <translation>sie ist mehr als {limit} Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>it is larger than {limit} MB</source>
        <translation>sie ist größer als {limit} MB</translation>
    </message>
    <message>
        <source>it holds a number with too many digits</source>
        <translation>sie enthält eine Zahl mit zu vielen Ziffern</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>sie ist leer</translation>
    </message>
    <message>
        <source>there is no command or file {name}; did you mean &quot;{command}&quot;?</source>
        <translation>es gibt weder Befehl noch Datei {name}; meintest du &quot;{command}&quot;?</translation>
    </message>
    <message>
        <source>standard input is closed</source>
        <translation>die Standardeingabe ist geschlossen</translation>
    </message>
    <message>
        <source>standard input: {cause}</source>
        <translation>Standardeingabe: {cause}</translation>
    </message>
    <message>
        <source>only Saturn is played as a match</source>
        <translation>nur Saturn wird als Match gespielt</translation>
    </message>
    <message>
        <source>{name}: {value} could mean thousands or decimals; write decimals with a point</source>
        <translation>{name}: {value} kann Tausender oder Dezimalstellen meinen; schreibe Dezimalstellen mit Punkt</translation>
    </message>
    <message>
        <source>line {line} is not UTF-8 text; save the file again as UTF-8</source>
        <translation>Zeile {line} ist kein UTF-8-Text; speichere die Datei erneut als UTF-8</translation>
    </message>
    <message>
        <source>line {line}, column {column}: {cause}</source>
        <translation>Zeile {line}, Spalte {column}: {cause}</translation>
    </message>
    <message>
        <source>a number, true, false or a text in double quotation marks must come here</source>
        <translation>hier muss eine Zahl, true, false oder ein Text in doppelten Anführungszeichen stehen</translation>
    </message>
    <message>
        <source>it is cut off in the middle of a letter</source>
        <translation>sie ist mitten in einem Buchstaben abgeschnitten</translation>
    </message>
    <message>
        <source>it is not JSON, which begins with a curly bracket</source>
        <translation>sie ist kein JSON, denn das beginnt mit einer geschweiften Klammer</translation>
    </message>
    <message>
        <source>it is cut off at line {line}, or a closing bracket is missing</source>
        <translation>sie ist in Zeile {line} abgeschnitten, oder eine schließende Klammer fehlt</translation>
    </message>
    <message>
        <source>there is more after the closing bracket</source>
        <translation>nach der schließenden Klammer steht noch etwas</translation>
    </message>
    <message>
        <source>a closing quotation mark is missing, or a text holds a tab</source>
        <translation>ein schließendes Anführungszeichen fehlt, oder ein Text enthält einen Tabulator</translation>
    </message>
    <message>
        <source>a backslash in a text must be written twice</source>
        <translation>ein umgekehrter Schrägstrich in einem Text muss doppelt stehen</translation>
    </message>
    <message>
        <source>quotation marks must be straight and double, as in &quot;red&quot;</source>
        <translation>Anführungszeichen müssen gerade und doppelt sein, wie in &quot;red&quot;</translation>
    </message>
    <message>
        <source>JSON allows no comments</source>
        <translation>JSON erlaubt keine Kommentare</translation>
    </message>
    <message>
        <source>there is a comma too many</source>
        <translation>da ist ein Komma zu viel</translation>
    </message>
    <message>
        <source>a key in double quotation marks must come here</source>
        <translation>hier muss ein Schlüssel in doppelten Anführungszeichen stehen</translation>
    </message>
    <message>
        <source>a colon is missing</source>
        <translation>ein Doppelpunkt fehlt</translation>
    </message>
    <message>
        <source>a comma or a quotation mark is missing</source>
        <translation>ein Komma oder ein Anführungszeichen fehlt</translation>
    </message>
    <message>
        <source>write decimals with a point, not a comma</source>
        <translation>schreibe Dezimalstellen mit Punkt, nicht mit Komma</translation>
    </message>
    <message>
        <source>the brackets do not match</source>
        <translation>die Klammern passen nicht zusammen</translation>
    </message>
    <message>
        <source>the file is marked read-only</source>
        <translation>die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>{name} and {other} are the same key; keep one</source>
        <translation>{name} und {other} sind derselbe Schlüssel; behalte einen</translation>
    </message>
    <message>
        <source>it has more than {limit} actions</source>
        <translation>sie hat mehr als {limit} Aktionen</translation>
    </message>
    <message>
        <source>{name}: nobody plays {colour}</source>
        <translation>{name}: niemand spielt {colour}</translation>
    </message>
    <message>
        <source>two players are {colour}</source>
        <translation>zwei Spieler haben die Farbe {colour}</translation>
    </message>
    <message>
        <source>action {number}, {action}: {cause}</source>
        <translation>Aktion {number}, {action}: {cause}</translation>
    </message>
    <message>
        <source>expected {form}</source>
        <translation>erwartet wird {form}</translation>
    </message>
    <message>
        <source>teams need four players, not {count}</source>
        <translation>Teams brauchen vier Spieler, nicht {count}</translation>
    </message>
    <message>
        <source>the game is over</source>
        <translation>das Spiel ist vorbei</translation>
    </message>
    <message>
        <source>{colour} must move first</source>
        <translation>{colour} muss erst ziehen</translation>
    </message>
    <message>
        <source>this die shows only {faces}</source>
        <translation>dieser Würfel zeigt nur {faces}</translation>
    </message>
    <message>
        <source>at least two players must not be late</source>
        <translation>mindestens zwei Spieler müssen von Anfang an dabei sein</translation>
    </message>
    <message>
        <source>{colour} must throw first</source>
        <translation>{colour} muss erst würfeln</translation>
    </message>
    <message>
        <source>start: the game is already won</source>
        <translation>start: das Spiel ist schon gewonnen</translation>
    </message>
    <message>
        <source>start: {colour} has the turn but has already finished</source>
        <translation>start: {colour} ist am Zug, aber schon fertig</translation>
    </message>
    <message>
        <source>{name} must have {expected} entries, not {count}</source>
        <translation>{name} muss {expected} Einträge haben, nicht {count}</translation>
    </message>
    <message>
        <source>start: {colour} on {square} shares a cell with {other}</source>
        <translation>start: {colour} auf {square} teilt ein Feld mit {other}</translation>
    </message>
    <message>
        <source>{colour} may not move from {square} with a {face}, only from {legal}</source>
        <translation>{colour} darf mit dem Wurf {face} nicht von {square} ziehen, nur von {legal}</translation>
    </message>
    <message>
        <source>it is not yet settled who begins</source>
        <translation>es steht noch nicht fest, wer beginnt</translation>
    </message>
    <message>
        <source>the last round has been called</source>
        <translation>die letzte Runde ist schon angesagt</translation>
    </message>
    <message>
        <source>nobody may join or leave a game of teams</source>
        <translation>bei einem Teamspiel kann niemand ein- oder aussteigen</translation>
    </message>
    <message>
        <source>{colour} has left</source>
        <translation>{colour} ist ausgestiegen</translation>
    </message>
    <message>
        <source>{colour} is not playing</source>
        <translation>{colour} spielt nicht mit</translation>
    </message>
    <message>
        <source>{colour} has finished</source>
        <translation>{colour} ist fertig</translation>
    </message>
    <message>
        <source>{colour} has no counter on {square}</source>
        <translation>{colour} hat keine Figur auf {square}</translation>
    </message>
    <message>
        <source>{colour} is already playing</source>
        <translation>{colour} spielt schon mit</translation>
    </message>
    <message>
        <source>the rings are still being levelled</source>
        <translation>die Ringe werden noch ausgerichtet</translation>
    </message>
    <message>
        <source>{colour} has no {size} ball left</source>
        <translation>{colour} hat keine {size} Kugel mehr</translation>
    </message>
    <message>
        <source>the {size} ring has holes 0 to {last}</source>
        <translation>der {size} Ring hat die Löcher 0 bis {last}</translation>
    </message>
    <message>
        <source>hole {hole} of the {size} ring is taken</source>
        <translation>der {size} Ring hat schon eine Kugel in Loch {hole}</translation>
    </message>
    <message>
        <source>rig: {cause}</source>
        <translation>rig: {cause}</translation>
    </message>
    <message>
        <source>match.earlier lists {count} games, but with this one the match has only {length}</source>
        <translation>match.earlier nennt {count} Spiele, aber mit diesem hat das Match nur {length}</translation>
    </message>
    <message>
        <source>match.games is {count}, so {players} players cannot begin equally often</source>
        <translation>match.games ist {count}, also können {players} Spieler nicht gleich oft beginnen</translation>
    </message>
    <message>
        <source>a tray takes 1 to {limit} balls</source>
        <translation>eine Schale fasst 1 bis {limit} Kugeln</translation>
    </message>
    <message>
        <source>the fixed balls put a ring on the table</source>
        <translation>die festen Kugeln legen einen Ring auf den Tisch</translation>
    </message>
    <message>
        <source>{file}, line {line}: {cause}</source>
        <translation>{file}, Zeile {line}: {cause}</translation>
    </message>
    <message>
        <source>the {size} ring lies on the table with no ball on it</source>
        <translation>der {size} Ring liegt schon ohne Kugel auf dem Tisch</translation>
    </message>
    <message>
        <source>the {size} ring is narrower than its holes</source>
        <translation>der {size} Ring ist schmaler als seine Löcher</translation>
    </message>
    <message>
        <source>the holes of the {size} ring overlap</source>
        <translation>der {size} Ring hat Löcher, die sich überlappen</translation>
    </message>
    <message>
        <source>the {size} ring&apos;s bias and trim must be within its drop</source>
        <translation>der {size} Ring darf nicht mehr Unwucht und Trimmung als Tiefe haben</translation>
    </message>
    <message>
        <source>the {size} ball must be wider than the holes</source>
        <translation>die {size} Kugel muss breiter als die Löcher sein</translation>
    </message>
    <message>
        <source>the {size} ring overlaps the {other} ring</source>
        <translation>der {size} Ring und der {other} Ring überlappen sich</translation>
    </message>
    <message>
        <source>{name} must be positive, from 0.000001 to 1000000, not {value}</source>
        <translation>{name} muss positiv sein, von 0.000001 bis 1000000, nicht {value}</translation>
    </message>
    <message>
        <source>you already have a rig called “{name}”</source>
        <translation>du hast schon ein Modell namens „{name}“</translation>
    </message>
    <message>
        <source>“{name}” is no longer among your rigs</source>
        <translation>„{name}“ gehört nicht mehr zu deinen Modellen</translation>
    </message>
    <message>
        <source>a rig needs a name</source>
        <translation>ein Modell braucht einen Namen</translation>
    </message>
    <message>
        <source>“{name}” comes with Ringstar; choose another name</source>
        <translation>„{name}“ gehört zu Ringstar; wähle einen anderen Namen</translation>
    </message>
    <message>
        <source>another Ringstar is changing your rigs; try again</source>
        <translation>ein anderes Ringstar ändert gerade deine Modelle; versuche es noch einmal</translation>
    </message>
    <message>
        <source>the file is damaged, and could not be set aside</source>
        <translation>die Datei ist beschädigt und ließ sich nicht beiseitelegen</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>All puzzles</source>
        <translation>Alle Rätsel</translation>
    </message>
    <message numerus="yes">
        <source>%n ball(s)</source>
        <translation>
            <numerusform>%n Kugel</numerusform>
            <numerusform>%n Kugeln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LessonDialog</name>
    <message>
        <source>Saturn: first lesson</source>
        <translation>Saturn: erste Lektion</translation>
    </message>
    <message>
        <source>Skip the lesson</source>
        <translation>Lektion überspringen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>On to the puzzles</source>
        <translation>Weiter zu den Rätseln</translation>
    </message>
    <message>
        <source>In a game, you have three touches a turn.</source>
        <translation>Im Spiel darfst du pro Zug dreimal fühlen.</translation>
    </message>
</context>
<context>
    <name>LessonNarrator</name>
    <message>
        <source>{number} of {count}: {title}</source>
        <translation>{number} von {count}: {title}</translation>
    </message>
    <message>
        <source>A touch</source>
        <translation>Fühlen</translation>
    </message>
    <message>
        <source>Choose the marked hole. You keep hold of the ball, and the rings lean.</source>
        <translation>Wähle das markierte Loch. Du hältst die Kugel fest, und die Ringe neigen sich.</translation>
    </message>
    <message>
        <source>The pins</source>
        <translation>Die Stifte</translation>
    </message>
    <message>
        <source>A ring swings on two brass pins. Touch beside a pin: it leans less.</source>
        <translation>Ein Ring schwingt an zwei Messingstiften. Fühle neben einem Stift: Er neigt sich weniger.</translation>
    </message>
    <message>
        <source>Letting go</source>
        <translation>Loslassen</translation>
    </message>
    <message>
        <source>Touch the first hole again, and let go. It sinks three times as far.</source>
        <translation>Wähle wieder das erste Loch und lass los. Er sinkt dreimal so tief.</translation>
    </message>
    <message>
        <source>The low side</source>
        <translation>Die tiefe Seite</translation>
    </message>
    <message>
        <source>Only just! The gauge’s rim is the table. Now let go on the low side.</source>
        <translation>Ganz knapp! Der Rand der Anzeige ist der Tisch. Lass jetzt auf der tiefen Seite los.</translation>
    </message>
    <message>
        <source>The high side</source>
        <translation>Die hohe Seite</translation>
    </message>
    <message>
        <source>It tipped, which in a game costs your turn. The high side has more room.</source>
        <translation>Gekippt, und im Spiel kostet das deinen Zug. Die hohe Seite hat mehr Luft.</translation>
    </message>
    <message>
        <source>It holds!</source>
        <translation>Sie hält!</translation>
    </message>
    <message>
        <source>Every ball changes what the next player can dare. Heavy balls and large rings score most.</source>
        <translation>Jede Kugel ändert, was der Nächste wagen kann. Schwere Kugeln und große Ringe zählen am meisten.</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Here</source>
        <translation>Hier</translation>
    </message>
</context>
<context>
    <name>LevellingCard</name>
    <message>
        <source>Level for me</source>
        <translation>Für mich ausrichten</translation>
    </message>
    <message>
        <source>Don’t ask again</source>
        <translation>Nicht mehr fragen</translation>
    </message>
</context>
<context>
    <name>LudoNarrator</name>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>Globus</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>{name} rolls {face}</source>
        <translation>{name} würfelt eine {face}</translation>
    </message>
    <message>
        <source>{names} tie and roll again</source>
        <translation>{names} liegen gleichauf und würfeln erneut</translation>
    </message>
    <message>
        <source>{name} rolled highest and begins</source>
        <translation>{name} hat am höchsten gewürfelt und beginnt</translation>
    </message>
    <message>
        <source>{name} gets no six in three tries</source>
        <translation>{name} würfelt dreimal keine Sechs</translation>
    </message>
    <message>
        <source>{name} gets no globe in three tries</source>
        <translation>{name} würfelt dreimal keinen Globus</translation>
    </message>
    <message>
        <source>{name} throws {face}, but cannot pass the wall of {others}</source>
        <translation>{name} würfelt {face}, kommt aber nicht an der Mauer von {others} vorbei</translation>
    </message>
    <message>
        <source>{name} throws a star, but no counter can use it</source>
        <translation>{name} würfelt einen Stern, kann aber nicht ziehen</translation>
    </message>
    <message>
        <source>{name} throws a globe, but no counter can use it</source>
        <translation>{name} würfelt einen Globus, kann aber nicht ziehen</translation>
    </message>
    <message>
        <source>{name} throws {face}, but no counter can use it</source>
        <translation>{name} würfelt eine {face}, kann aber nicht ziehen</translation>
    </message>
    <message>
        <source>The capture earns {name} a bonus throw</source>
        <translation>Fürs Schlagen bekommt {name} einen Bonuswurf</translation>
    </message>
    <message>
        <source>The goal earns {name} a bonus throw</source>
        <translation>Fürs Ziel bekommt {name} einen Bonuswurf</translation>
    </message>
    <message>
        <source>The globe earns {name} an extra throw</source>
        <translation>Der Globus bringt {name} einen Extrawurf</translation>
    </message>
    <message>
        <source>The six earns {name} an extra throw</source>
        <translation>Die Sechs bringt {name} einen Extrawurf</translation>
    </message>
    <message>
        <source>{name} has every counter home</source>
        <translation>{name} hat alle Figuren im Ziel</translation>
    </message>
    <message>
        <source>Last round! Whoever has come furthest wins</source>
        <translation>Letzte Runde! Wer am weitesten ist, gewinnt</translation>
    </message>
    <message>
        <source>{name} joins the game</source>
        <translation>{name} steigt ein</translation>
    </message>
    <message>
        <source>{name} leaves the game</source>
        <translation>{name} steigt aus</translation>
    </message>
    <message>
        <source>{name} captures {victim}</source>
        <translation>{name} schlägt {victim}</translation>
    </message>
    <message>
        <source>{name} throws a third globe in a row, and the turn is over</source>
        <translation>{name} würfelt den dritten Globus hintereinander, und der Zug endet</translation>
    </message>
    <message>
        <source>{name} throws a third six in a row, and the turn is over</source>
        <translation>{name} würfelt die dritte Sechs hintereinander, und der Zug endet</translation>
    </message>
    <message>
        <source>You were captured by {names}.</source>
        <translation>Du wurdest von {names} geschlagen.</translation>
    </message>
    <message>
        <source>One more six, and your turn is over!</source>
        <translation>Noch eine Sechs, und dein Zug endet!</translation>
    </message>
    <message>
        <source>One more globe, and your turn is over!</source>
        <translation>Noch ein Globus, und dein Zug endet!</translation>
    </message>
    <message>
        <source>Your throw: {face}</source>
        <translation>Dein Wurf: {face}</translation>
    </message>
    <message>
        <source>You must capture</source>
        <translation>Du musst schlagen</translation>
    </message>
    <message>
        <source>Choose with the arrow keys and Enter.</source>
        <translation>Wähle mit den Pfeiltasten und der Eingabetaste.</translation>
    </message>
    <message>
        <source>To throw, press Space.</source>
        <translation>Drücke zum Würfeln die Leertaste.</translation>
    </message>
    <message>
        <source>Throw your die, and press 1 to 6.</source>
        <translation>Wirf deinen Würfel und drücke 1 bis 6.</translation>
    </message>
    <message>
        <source>Throw your die, and press 1 to 6: 3 is the star, and 5 the globe.</source>
        <translation>Wirf deinen Würfel und drücke 1 bis 6: 3 ist der Stern und 5 der Globus.</translation>
    </message>
    <message>
        <source>All home</source>
        <translation>Alle im Ziel</translation>
    </message>
    <message>
        <source>With {partner}</source>
        <translation>Mit {partner}</translation>
    </message>
    <message>
        <source>No move</source>
        <translation>Kein Zug</translation>
    </message>
    <message>
        <source>Who begins?</source>
        <translation>Wer beginnt?</translation>
    </message>
    <message>
        <source>Pick a counter</source>
        <translation>Wähle eine Figur</translation>
    </message>
    <message>
        <source>Extra throw!</source>
        <translation>Extrawurf!</translation>
    </message>
    <message>
        <source>Throw!</source>
        <translation>Würfle!</translation>
    </message>
    <message>
        <source>Three in a row!</source>
        <translation>Drei hintereinander!</translation>
    </message>
    <message>
        <source>Rolled {face}</source>
        <translation>Würfelte {face}</translation>
    </message>
    <message>
        <source>Captures {victims}, but is then sent back!</source>
        <translation>Schlägt {victims}, muss dann aber selbst zurück!</translation>
    </message>
    <message>
        <source>Sent back! The globe keeps them safe</source>
        <translation>Du musst zurück! Der Globus schützt</translation>
    </message>
    <message>
        <source>Sent back! That is a block</source>
        <translation>Du musst zurück! Das ist eine Blockade</translation>
    </message>
    <message>
        <source>Captures {victims} and reaches the goal</source>
        <translation>Schlägt {victims} und erreicht das Ziel</translation>
    </message>
    <message>
        <source>Reaches the goal</source>
        <translation>Erreicht das Ziel</translation>
    </message>
    <message>
        <source>Captures {victims}</source>
        <translation>Schlägt {victims}</translation>
    </message>
    <message>
        <source>Jumps from star to star</source>
        <translation>Springt von Stern zu Stern</translation>
    </message>
    <message>
        <source>Comes out</source>
        <translation>Kommt ins Spiel</translation>
    </message>
    <message>
        <source>Bounces back from the goal</source>
        <translation>Prallt vom Ziel zurück</translation>
    </message>
    <message>
        <source>Lands on a globe</source>
        <translation>Landet auf einem Globus</translation>
    </message>
    <message>
        <source>Turns into the goal path</source>
        <translation>Biegt in die Zielgerade ein</translation>
    </message>
    <message>
        <source>Moves {steps}</source>
        <translation>Zieht {steps} vor</translation>
    </message>
    <message>
        <source>Counter in the start area. {outcome}</source>
        <translation>Figur im Startbereich. {outcome}</translation>
    </message>
    <message>
        <source>Counter on square {origin}, to {target}. {outcome}</source>
        <translation>Figur auf Feld {origin}, nach {target}. {outcome}</translation>
    </message>
    <message>
        <source>{names} win as a team!</source>
        <translation>{names} gewinnen als Team!</translation>
    </message>
    <message>
        <source>First</source>
        <translation>1. Platz</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>2. Platz</translation>
    </message>
    <message>
        <source>Third</source>
        <translation>3. Platz</translation>
    </message>
    <message>
        <source>{name} brings a counter out</source>
        <translation>{name} setzt eine Figur ein</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} gewinnt!</translation>
    </message>
    <message>
        <source>{name} is second!</source>
        <translation>Platz 2 für {name}!</translation>
    </message>
    <message>
        <source>The others play on for the next place.</source>
        <translation>Die anderen spielen um den nächsten Platz weiter.</translation>
    </message>
    <message>
        <source>A wall is in the way</source>
        <translation>Eine Mauer ist im Weg</translation>
    </message>
    <message>
        <source>Bonus throw!</source>
        <translation>Bonuswurf!</translation>
    </message>
    <message>
        <source>{name} was {count} squares behind, and still won.</source>
        <translation>{name} lag {count} Felder zurück und hat doch gewonnen.</translation>
    </message>
    <message numerus="yes">
        <source>{name} had only %n square(s) to go.</source>
        <translation>
            <numerusform>{name} fehlte nur %n Feld.</numerusform>
            <numerusform>{name} fehlten nur %n Felder.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} was never sent back.</source>
        <translation>{name} musste nie zurück.</translation>
    </message>
    <message>
        <source>{name} captured {victim} only {count} squares from the goal.</source>
        <translation>{name} hat {victim} nur {count} Felder vor dem Ziel geschlagen.</translation>
    </message>
    <message>
        <source>{name} was sent back {count} times, and still won.</source>
        <translation>{name} musste {count}-mal zurück und hat doch gewonnen.</translation>
    </message>
    <message>
        <source>Threw no six</source>
        <translation>Keine Sechs</translation>
    </message>
    <message>
        <source>Threw no globe</source>
        <translation>Kein Globus</translation>
    </message>
    <message>
        <source>Stopped by a wall</source>
        <translation>Mauer im Weg</translation>
    </message>
    <message>
        <source>Could not move</source>
        <translation>Konnte nicht ziehen</translation>
    </message>
    <message>
        <source>Was sent back</source>
        <translation>Musste zurück</translation>
    </message>
    <message>
        <source>Captured {victims}</source>
        <translation>Schlug {victims}</translation>
    </message>
    <message>
        <source>Reached the goal</source>
        <translation>Kam ins Ziel</translation>
    </message>
    <message>
        <source>Jumped to a star</source>
        <translation>Sprang zum Stern</translation>
    </message>
    <message>
        <source>Bounced back</source>
        <translation>Prallte zurück</translation>
    </message>
    <message>
        <source>Went to a globe</source>
        <translation>Zog zum Globus</translation>
    </message>
    <message>
        <source>Moved {steps}</source>
        <translation>Zog {steps} vor</translation>
    </message>
    <message>
        <source>Came out</source>
        <translation>Kam heraus</translation>
    </message>
    <message>
        <source>The highest roll begins.</source>
        <translation>Der höchste Wurf beginnt.</translation>
    </message>
    <message numerus="yes">
        <source>You need a six, and have %n try(s) left.</source>
        <translation>
            <numerusform>Du brauchst eine Sechs und hast noch %n Versuch.</numerusform>
            <numerusform>Du brauchst eine Sechs und hast noch %n Versuche.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You need a globe, and have %n try(s) left.</source>
        <translation>
            <numerusform>Du brauchst einen Globus und hast noch %n Versuch.</numerusform>
            <numerusform>Du brauchst einen Globus und hast noch %n Versuche.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move a glowing counter.</source>
        <translation>Ziehe eine leuchtende Figur.</translation>
    </message>
    <message>
        <source>What does your die show?</source>
        <translation>Was zeigt dein Würfel?</translation>
    </message>
    <message>
        <source>Throw the die.</source>
        <translation>Würfle.</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Ausgestiegen</translation>
    </message>
    <message>
        <source>Everyone else has left.</source>
        <translation>Alle anderen sind ausgestiegen.</translation>
    </message>
    <message>
        <source>The last round is over, and places go by squares.</source>
        <translation>Die letzte Runde ist vorbei, und die Felder entscheiden.</translation>
    </message>
    <message>
        <source>This is your last turn.</source>
        <translation>Das ist dein letzter Zug.</translation>
    </message>
    <message>
        <source>What does your die show? 3 is the star, 5 the globe.</source>
        <translation>Was zeigt dein Würfel? 3 ist der Stern, 5 der Globus.</translation>
    </message>
    <message>
        <source>You threw a star.</source>
        <translation>Ein Stern!</translation>
    </message>
    <message>
        <source>You threw a globe.</source>
        <translation>Ein Globus!</translation>
    </message>
    <message>
        <source>You threw {face}.</source>
        <translation>Eine {face}!</translation>
    </message>
    <message>
        <source>The last star takes {name} to the goal</source>
        <translation>Der letzte Stern bringt {name} ins Ziel</translation>
    </message>
    <message>
        <source>{name} jumps from star to star</source>
        <translation>{name} springt von Stern zu Stern</translation>
    </message>
    <message>
        <source>{name} moves to the next star</source>
        <translation>{name} zieht zum nächsten Stern</translation>
    </message>
    <message>
        <source>{name} moves to the next globe</source>
        <translation>{name} zieht zum nächsten Globus</translation>
    </message>
    <message>
        <source>{name} reaches the goal</source>
        <translation>{name} erreicht das Ziel</translation>
    </message>
    <message>
        <source>{name} moves {steps}, too far, and bounces back</source>
        <translation>{name} zieht {steps} vor, zu weit, und prallt zurück</translation>
    </message>
    <message>
        <source>{name} moves {steps}</source>
        <translation>{name} zieht {steps} vor</translation>
    </message>
    <message>
        <source>{others} was safe on a globe: {name} goes back</source>
        <translation>{others} stand sicher auf einem Globus: {name} muss zurück</translation>
    </message>
    <message>
        <source>{others} were safe on a globe: {name} goes back</source>
        <translation>{others} standen sicher auf einem Globus: {name} muss zurück</translation>
    </message>
    <message>
        <source>{others} had a block there: {name} goes back</source>
        <translation>{others} hatte dort eine Blockade: {name} muss zurück</translation>
    </message>
    <message>
        <source>{others} had a block together: {name} goes back</source>
        <translation>{others} hatten zusammen eine Blockade: {name} muss zurück</translation>
    </message>
</context>
<context>
    <name>LudoOptions</name>
    <message>
        <source>How long to play</source>
        <translation>Spieldauer</translation>
    </message>
    <message>
        <source>Real die</source>
        <translation>Echter Würfel</translation>
    </message>
    <message>
        <source>Throw a die of your own, and press what it shows</source>
        <translation>Wirf deinen eigenen Würfel und drücke, was er zeigt</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Rename or remove these rules</source>
        <translation>Diese Regeln umbenennen oder entfernen</translation>
    </message>
    <message>
        <source>C&amp;ustomise…</source>
        <translation>&amp;Anpassen…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Child: head start</source>
        <translation>Kind: Vorsprung</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>A new name for these rules</source>
        <translation>Ein neuer Name für diese Regeln</translation>
    </message>
    <message>
        <source>You already have rules called “{name}”.</source>
        <translation>Ihr habt schon Regeln namens „{name}“.</translation>
    </message>
    <message>
        <source>Remove the rules “{name}”?</source>
        <translation>Die Regeln „{name}“ entfernen?</translation>
    </message>
    <message>
        <source>Games that were begun with them keep their rules.</source>
        <translation>Spiele, die damit begonnen wurden, behalten ihre Regeln.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Teams need four</source>
        <translation>Teams nur zu viert</translation>
    </message>
    <message numerus="yes">
        <source>Last round after %n minute(s)</source>
        <translation>
            <numerusform>Letzte Runde nach %n Minute</numerusform>
            <numerusform>Letzte Runde nach %n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>Play to the end</source>
        <translation>Bis zum Ende spielen</translation>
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
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Trainer</translation>
    </message>
    <message>
        <source>Use a real die</source>
        <translation>Echten Würfel benutzen</translation>
    </message>
    <message>
        <source>The coach could not work that out.</source>
        <translation>Das konnte der Trainer nicht berechnen.</translation>
    </message>
    <message>
        <source>{home} of {counters} in the goal</source>
        <translation>{home} von {counters} im Ziel</translation>
    </message>
    <message>
        <source>Oops! That counter would be sent home.</source>
        <translation>Hoppla! Diese Figur müsste zurück.</translation>
    </message>
    <message>
        <source>Move it anyway</source>
        <translation>Trotzdem ziehen</translation>
    </message>
    <message>
        <source>Best move: {move}</source>
        <translation>Bester Zug: {move}</translation>
    </message>
    <message>
        <source>That is the best move.</source>
        <translation>Das ist der beste Zug.</translation>
    </message>
</context>
<context>
    <name>LudoReviewer</name>
    <message>
        <source>Your moves</source>
        <translation>Eure Züge</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Gewinnchance</translation>
    </message>
    <message>
        <source>Well played, {name}!</source>
        <translation>Gut gespielt, {name}!</translation>
    </message>
    <message>
        <source>1. Played: {better}
2. Not as good: {lesser}</source>
        <translation>1. Gespielt: {better}
2. Nicht so gut: {lesser}</translation>
    </message>
    <message>
        <source>{name} missed a big chance</source>
        <translation>{name} hat eine große Chance verpasst</translation>
    </message>
    <message>
        <source>{name} had a better move</source>
        <translation>{name} hatte einen besseren Zug</translation>
    </message>
    <message>
        <source>1. Better: {better}
2. Played: {lesser}</source>
        <translation>1. Besser: {better}
2. Gespielt: {lesser}</translation>
    </message>
    <message>
        <source>Lucky</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>So-so</source>
        <translation>Mal so, mal so</translation>
    </message>
    <message>
        <source>Unlucky</source>
        <translation>Pech</translation>
    </message>
    <message>
        <source>{good} of {all}</source>
        <translation>{good} von {all}</translation>
    </message>
    <message>
        <source>Good moves</source>
        <translation>Gute Züge</translation>
    </message>
    <message>
        <source>The die</source>
        <translation>Der Würfel</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>So lief es</translation>
    </message>
    <message>
        <source>A move counts when you had a choice. The die is lucky when the throws, yours and the others’, helped you.</source>
        <translation>Ein Zug zählt, wenn du die Wahl hattest. Glück heißt: Die Würfe, deine und die der anderen, haben dir geholfen.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Finished games</source>
        <translation>Bee&amp;ndete Spiele</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Zug</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>N&amp;eues Spiel…</translation>
    </message>
    <message>
        <source>Resul&amp;ts</source>
        <translation>Er&amp;gebnisse</translation>
    </message>
    <message>
        <source>Saturn pu&amp;zzles</source>
        <translation>Saturn-Rä&amp;tsel</translation>
    </message>
    <message>
        <source>Balance &amp;workshop</source>
        <translation>Balance-&amp;Werkstatt</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Back to the start &amp;page</source>
        <translation>Zurück zur St&amp;artseite</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Players…</source>
        <translation>&amp;Spieler…</translation>
    </message>
    <message>
        <source>Re&amp;view the game</source>
        <translation>Spiel &amp;analysieren</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>&amp;About Ringstar</source>
        <translation>Ü&amp;ber Ringstar</translation>
    </message>
</context>
<context>
    <name>MoveLog</name>
    <message>
        <source>Move log</source>
        <translation>Zugliste</translation>
    </message>
    <message>
        <source>Nothing yet.</source>
        <translation>Noch nichts.</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Spielverlauf</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>ABCDEFGHIJKLMNOPQRSTUVWXYZ</source>
        <comment>the alphabet, with the letters it adds</comment>
        <translation>ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜß</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Play this round out, and end the game? Whoever is furthest wins.</source>
        <translation>Diese Runde zu Ende spielen und dann aufhören? Wer am weitesten ist, gewinnt.</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Letzte Runde</translation>
    </message>
    <message>
        <source>{minutes} min left</source>
        <translation>Noch {minutes} Min.</translation>
    </message>
    <message>
        <source>{name}’s move is taken back, and what {others} did after it.</source>
        <translation>Der Zug von {name} ist zurückgenommen, ebenso alles von {others} danach.</translation>
    </message>
    <message>
        <source>{name}’s move is taken back.</source>
        <translation>Der Zug von {name} ist zurückgenommen.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist vorbei.</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>Der Computer denkt nach…</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Pause.</translation>
    </message>
    <message>
        <source>Paused. Space plays one step, and P plays on.</source>
        <translation>Pause. Die Leertaste spielt einen Schritt, P spielt weiter.</translation>
    </message>
    <message>
        <source>Paused. Click the table or press Space to play on.</source>
        <translation>Pause. Weiter mit Klick auf den Tisch oder Leertaste.</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>{name} ist dran</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} gewinnt!</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>{names} teilen sich den Sieg!</translation>
    </message>
</context>
<context>
    <name>NewGameDialog</name>
    <message>
        <source>New game of {game}</source>
        <translation>Neues {game}-Spiel</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Spiel starten</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Is {name} one person on two seats?</source>
        <translation>Ist {name} eine Person auf zwei Plätzen?</translation>
    </message>
    <message>
        <source>One person can play both colours. Two need different names.</source>
        <translation>Eine Person kann beide Farben spielen. Zwei brauchen verschiedene Namen.</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>Zwei Personen</translation>
    </message>
    <message>
        <source>One person</source>
        <translation>Eine Person</translation>
    </message>
    <message>
        <source>Fill at least two seats.</source>
        <translation>Besetzt mindestens zwei Plätze.</translation>
    </message>
    <message>
        <source>Same as last time</source>
        <translation>Wie beim letzten Mal</translation>
    </message>
</context>
<context>
    <name>Note</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Your settings or results could not be read ({reason}), and are left as they are.</source>
        <translation>Deine Einstellungen oder Ergebnisse konnten nicht gelesen werden ({reason}) und bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>A newer Ringstar wrote {file}. This one neither uses nor changes it.</source>
        <translation>Ein neueres Ringstar hat {file} geschrieben. Diese Version nutzt und ändert die Datei nicht.</translation>
    </message>
    <message>
        <source>Part of {file} could not be read, and has been kept: {reason}</source>
        <translation>Ein Teil von {file} konnte nicht gelesen werden und bleibt erhalten: {reason}</translation>
    </message>
    <message>
        <source>A puzzle could not be read, and is left out: {reason}</source>
        <translation>Ein Rätsel war nicht lesbar und wird ausgelassen: {reason}</translation>
    </message>
    <message>
        <source>The game could not be saved automatically ({reason}). You can play on, and use Save As to keep it somewhere else.</source>
        <translation>Das Spiel konnte nicht automatisch gespeichert werden ({reason}). Du kannst weiterspielen und es mit „Speichern unter“ woanders sichern.</translation>
    </message>
    <message>
        <source>Your settings or results could not be saved ({reason}). They hold until you quit.</source>
        <translation>Deine Einstellungen oder Ergebnisse konnten nicht gespeichert werden ({reason}). Sie gelten bis zum Beenden.</translation>
    </message>
    <message>
        <source>A file could not be read, and has been kept as {file}</source>
        <translation>Eine Datei war nicht lesbar und wurde aufbewahrt als {file}</translation>
    </message>
</context>
<context>
    <name>OpenGame</name>
    <message>
        <source>Take back the game’s last move? That takes the win away too.</source>
        <translation>Den letzten Zug des Spiels zurücknehmen? Damit ist auch der Sieg weg.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Wins tonight: {wins}</source>
        <translation>Siege heute Abend: {wins}</translation>
    </message>
    <message>
        <source>This was practice, and is not counted.</source>
        <translation>Das war Übung und zählt nicht.</translation>
    </message>
    <message>
        <source>This game’s result has been deleted.</source>
        <translation>Das Ergebnis dieses Spiels wurde gelöscht.</translation>
    </message>
    <message>
        <source>{name} (computer)</source>
        <translation>{name} (Computer)</translation>
    </message>
    <message>
        <source>Next game: {players}</source>
        <translation>Nächstes Spiel: {players}</translation>
    </message>
    <message>
        <source>This game was counted when it first ended.</source>
        <translation>Dieses Spiel wurde schon beim ersten Ende gezählt.</translation>
    </message>
</context>
<context>
    <name>OpenPuzzles</name>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
</context>
<context>
    <name>OpenWorkshop</name>
    <message>
        <source>Balance workshop</source>
        <translation>Balance-Werkstatt</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>PicturePicker</name>
    <message>
        <source>Choose a picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Kein Bild</translation>
    </message>
</context>
<context>
    <name>PlayArea</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>{name}’s tray</source>
        <translation>Kugeln von {name}</translation>
    </message>
    <message>
        <source>Looking for the best placement…</source>
        <translation>Der beste Zug wird gesucht…</translation>
    </message>
    <message>
        <source>The hint could not be worked out.</source>
        <translation>Der Tipp konnte nicht berechnet werden.</translation>
    </message>
</context>
<context>
    <name>PuzzleNarrator</name>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s), of {best} that can be had.</source>
        <translation>
            <numerusform>%n Punkt von {best} möglichen.</numerusform>
            <numerusform>%n Punkte von {best} möglichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It keeps the target within reach.</source>
        <translation>So bleibt das Ziel erreichbar.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s): nobody can do better.</source>
        <translation>
            <numerusform>%n Punkt: Besser geht es nicht.</numerusform>
            <numerusform>%n Punkte: Besser geht es nicht.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzlePage</name>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>The target is out of reach from here. Take a ball back.</source>
        <translation>Das Ziel ist von hier nicht zu erreichen. Nimm eine Kugel zurück.</translation>
    </message>
    <message>
        <source>Stuck: no ball in the tray holds anywhere.</source>
        <translation>Sackgasse: Keine Kugel aus der Schale hält irgendwo.</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message>
        <source>Feel the lean</source>
        <translation>Neigung fühlen</translation>
    </message>
    <message>
        <source>The counterweight</source>
        <translation>Das Gegengewicht</translation>
    </message>
    <message>
        <source>Ring moves ring</source>
        <translation>Ring bewegt Ring</translation>
    </message>
    <message>
        <source>Which ball first?</source>
        <translation>Welche Kugel zuerst?</translation>
    </message>
    <message>
        <source>Less now, more later</source>
        <translation>Jetzt weniger, später mehr</translation>
    </message>
    <message>
        <source>Touch a hole. Letting go takes the gauge’s mark three times as far.</source>
        <translation>Fühle an einem Loch. Beim Loslassen wandert die Marke der Anzeige dreimal so weit.</translation>
    </message>
    <message>
        <source>A heavy ball holds where another pulls the opposite way.</source>
        <translation>Eine schwere Kugel hält, wo eine andere dagegen zieht.</translation>
    </message>
    <message>
        <source>A ball on an inner ring tilts the large ring too.</source>
        <translation>Eine Kugel auf einem inneren Ring neigt auch den großen.</translation>
    </message>
    <message>
        <source>Each ball makes room for another. Find the one to begin with.</source>
        <translation>Jede Kugel macht einer anderen Platz. Finde die erste.</translation>
    </message>
    <message>
        <source>A ball on a poorer ring can open a richer hole.</source>
        <translation>Eine Kugel auf einem Ring mit weniger Punkten kann ein besseres Loch öffnen.</translation>
    </message>
    <message>
        <source>Every ball placed</source>
        <translation>Alle Kugeln gelegt</translation>
    </message>
    <message>
        <source>No tip, hint or undo</source>
        <translation>Ohne Kippen, Tipp oder Rückgängig</translation>
    </message>
    <message>
        <source>Target reached</source>
        <translation>Ziel erreicht</translation>
    </message>
    <message>
        <source>{count} of {most} stars</source>
        <translation>{count} von {most} Sternen</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Rätsel {number}</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>Brings your last counter home</source>
        <translation>Bringt die letzte Figur ins Ziel</translation>
    </message>
    <message>
        <source>Gets sent back</source>
        <translation>Muss zurück</translation>
    </message>
    <message>
        <source>Captures {victims}</source>
        <translation>Schlägt {victims}</translation>
    </message>
    <message>
        <source>Reaches the goal</source>
        <translation>Erreicht das Ziel</translation>
    </message>
    <message>
        <source>Brings a counter out</source>
        <translation>Setzt eine Figur ein</translation>
    </message>
    <message>
        <source>Gets out of danger</source>
        <translation>Entkommt der Gefahr</translation>
    </message>
    <message>
        <source>Reaches the safe goal path</source>
        <translation>Erreicht die sichere Zielgerade</translation>
    </message>
    <message>
        <source>Forms a block</source>
        <translation>Bildet eine Blockade</translation>
    </message>
    <message>
        <source>Lands safe on a globe</source>
        <translation>Landet sicher auf einem Globus</translation>
    </message>
    <message>
        <source>Moves into danger</source>
        <translation>Zieht in Gefahr</translation>
    </message>
    <message>
        <source>Breaks up a block</source>
        <translation>Löst eine Blockade auf</translation>
    </message>
    <message>
        <source>Jumps to the next star</source>
        <translation>Springt zum nächsten Stern</translation>
    </message>
    <message>
        <source>Bounces off the goal</source>
        <translation>Prallt vom Ziel zurück</translation>
    </message>
    <message>
        <source>Moves ahead</source>
        <translation>Zieht vor</translation>
    </message>
    <message>
        <source>Captures the one that has come further</source>
        <translation>Schlägt die Figur, die schon weiter ist</translation>
    </message>
    <message>
        <source>Captures the one that has not come as far</source>
        <translation>Schlägt die Figur, die noch nicht so weit ist</translation>
    </message>
    <message>
        <source>Keeps your counters safer</source>
        <translation>Schützt deine Figuren besser</translation>
    </message>
    <message>
        <source>Leaves a counter in danger</source>
        <translation>Lässt eine Figur in Gefahr</translation>
    </message>
    <message>
        <source>Steps off a globe</source>
        <translation>Verlässt einen Globus</translation>
    </message>
    <message>
        <source>Chases another player</source>
        <translation>Jagt eine andere Farbe</translation>
    </message>
    <message>
        <source>Goes further</source>
        <translation>Kommt weiter</translation>
    </message>
    <message>
        <source>Moves the counter in front</source>
        <translation>Zieht die vordere Figur</translation>
    </message>
    <message>
        <source>Moves the counter behind</source>
        <translation>Zieht die hintere Figur</translation>
    </message>
</context>
<context>
    <name>RecordsList</name>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n Sieg in Folge</numerusform>
            <numerusform>%n Siege in Folge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sent %n counter(s) home in one game</source>
        <translation>
            <numerusform>%n Figur in einem Spiel geschlagen</numerusform>
            <numerusform>%n Figuren in einem Spiel geschlagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Was sent home %n time(s), and won</source>
        <translation>
            <numerusform>Musste %n-mal zurück und gewann</numerusform>
            <numerusform>Musste %n-mal zurück und gewann</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won Ludo in %n throw(s)</source>
        <translation>
            <numerusform>Ludo mit %n Wurf gewonnen</numerusform>
            <numerusform>Ludo mit %n Würfen gewonnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) in one game of Saturn</source>
        <translation>
            <numerusform>%n Punkt in einem Spiel Saturn</numerusform>
            <numerusform>%n Punkte in einem Spiel Saturn</numerusform>
        </translation>
    </message>
    <message>
        <source>A ball that held by {gap} mm</source>
        <translation>Eine Kugel, die mit {gap} mm Luft hielt</translation>
    </message>
    <message>
        <source>a new record!</source>
        <translation>neuer Rekord!</translation>
    </message>
</context>
<context>
    <name>ReportPanel</name>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>{holding} of {all}</source>
        <translation>{holding} von {all}</translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message>
        <source>Forget {name}?</source>
        <translation>{name} vergessen?</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Heute Abend</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>No game has been finished yet.</source>
        <translation>Noch wurde kein Spiel beendet.</translation>
    </message>
    <message>
        <source>No game has been finished tonight.</source>
        <translation>Heute Abend wurde noch kein Spiel beendet.</translation>
    </message>
    <message>
        <source>Counting your earlier games…</source>
        <translation>Frühere Spiele werden gezählt…</translation>
    </message>
    <message>
        <source>Play under a name or a picture, and your wins are counted here.</source>
        <translation>Spiele mit Namen oder Bild, dann zählen deine Siege hier.</translation>
    </message>
    <message>
        <source>The crown is still to be won.</source>
        <translation>Die Krone ist noch zu haben.</translation>
    </message>
    <message>
        <source>{names} share the crown!</source>
        <translation>{names} teilen sich die Krone!</translation>
    </message>
    <message>
        <source>{name} is the all-time champion!</source>
        <translation>{name} ist Champion aller Zeiten!</translation>
    </message>
    <message>
        <source>{name} is tonight’s champion!</source>
        <translation>{name} ist Champion des Abends!</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) at {game}</source>
        <translation>
            <numerusform>%n Sieg bei {game}</numerusform>
            <numerusform>%n Siege bei {game}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n Spiel</numerusform>
            <numerusform>%n Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Spiel {number}</translation>
    </message>
    <message>
        <source>The game could not be removed.</source>
        <translation>Das Spiel konnte nicht entfernt werden.</translation>
    </message>
    <message>
        <source>Delete this game and its result for good?</source>
        <translation>Dieses Spiel und sein Ergebnis endgültig löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>{name} has played before. The two become one person, for good.</source>
        <translation>{name} hat schon gespielt. Die beiden werden für immer eine Person.</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>Their name and results go for good. Their games stay, with a nameless seat, and everyone else keeps their results. Files that you have saved elsewhere are not touched.</source>
        <translation>Name und Ergebnisse verschwinden für immer. Die Spiele bleiben, mit einem namenlosen Platz, und alle anderen behalten ihre Ergebnisse. Anderswo gespeicherte Dateien bleiben unberührt.</translation>
    </message>
    <message>
        <source>The name also leaves these titles: {titles}</source>
        <translation>Der Name verschwindet auch aus diesen Titeln: {titles}</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>None yet. Who will be first to win twice in a row?</source>
        <translation>Noch keine. Wer gewinnt zuerst zweimal in Folge?</translation>
    </message>
    <message>
        <source>Choose someone above to see their head-to-heads.</source>
        <translation>Wähle oben jemanden, um die Duelle zu sehen.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Forget…</source>
        <translation>Vergessen…</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Whole game</source>
        <translation>Ganzes Spiel</translation>
    </message>
    <message>
        <source>Step {position} of {length}</source>
        <translation>Schritt {position} von {length}</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Play through the game</source>
        <translation>Spiel abspielen</translation>
    </message>
    <message>
        <source>To the beginning</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Einen Schritt zurück</translation>
    </message>
    <message>
        <source>Position in the game</source>
        <translation>Stelle im Spiel</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>Einen Schritt vor</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Analysing the game…</source>
        <translation>Das Spiel wird analysiert…</translation>
    </message>
    <message>
        <source>Moves that could have been better</source>
        <translation>Züge, die besser hätten sein können</translation>
    </message>
    <message>
        <source>No move could have been clearly better.</source>
        <translation>Kein Zug hätte deutlich besser sein können.</translation>
    </message>
    <message>
        <source>The analysis stopped before it was done. You can still step through the game.</source>
        <translation>Die Analyse wurde vorzeitig beendet. Du kannst das Spiel trotzdem Schritt für Schritt durchgehen.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Begins a new game at this position. This game is kept as it is.</source>
        <translation>Beginnt ein neues Spiel in dieser Stellung. Dieses Spiel bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>RigFiles</name>
    <message>
        <source>Keep in My rigs</source>
        <translation>In „Meine Modelle“ behalten</translation>
    </message>
    <message>
        <source>Another name…</source>
        <translation>Anderer Name…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>You have another rig called {name}.</source>
        <translation>Du hast schon ein anderes Modell namens {name}.</translation>
    </message>
    <message>
        <source>The rig could not be kept.</source>
        <translation>Das Modell konnte nicht behalten werden.</translation>
    </message>
    <message>
        <source>Open without keeping</source>
        <translation>Öffnen, ohne zu behalten</translation>
    </message>
    <message>
        <source>The rig in the workshop has not been kept or saved.</source>
        <translation>Das Modell in der Werkstatt ist weder behalten noch gespeichert.</translation>
    </message>
    <message>
        <source>If you open another, Undo brings it back only until you quit Ringstar.</source>
        <translation>Öffnest du ein anderes, holt „Rückgängig“ es nur zurück, bis du Ringstar beendest.</translation>
    </message>
    <message>
        <source>Open a rig</source>
        <translation>Modell öffnen</translation>
    </message>
    <message>
        <source>An impossible rig cannot be saved.</source>
        <translation>Ein unmögliches Modell lässt sich nicht speichern.</translation>
    </message>
    <message>
        <source>This rig could not be opened.</source>
        <translation>Dieses Modell konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Save the rig as a file</source>
        <translation>Modell als Datei speichern</translation>
    </message>
    <message>
        <source>Ringstar rigs ({pattern})</source>
        <translation>Ringstar-Modelle ({pattern})</translation>
    </message>
</context>
<context>
    <name>RigWords</name>
    <message>
        <source>A fresh rig</source>
        <translation>Ein neues Modell</translation>
    </message>
    <message>
        <source>A gentle fresh rig, for children</source>
        <translation>Ein sanftes neues Modell für Kinder</translation>
    </message>
    <message>
        <source>{name} (your own)</source>
        <translation>{name} (dein eigenes)</translation>
    </message>
    <message>
        <source>The workshop can tell you whom it favours.</source>
        <translation>Die Werkstatt zeigt dir, wen es begünstigt.</translation>
    </message>
    <message>
        <source>With these options, any seat may have the edge. A match evens that out.</source>
        <translation>Mit diesen Optionen kann ein Sitzplatz im Vorteil sein. Ein Match gleicht das aus.</translation>
    </message>
    <message>
        <source>Another rig every game, and any seat can win.</source>
        <translation>Jedes Spiel ein anderes Modell, und jeder kann gewinnen.</translation>
    </message>
    <message>
        <source>Fewer balls tip, and still any seat can win.</source>
        <translation>Weniger Kugeln kippen, und doch kann jeder gewinnen.</translation>
    </message>
    <message>
        <source>Whoever begins wins two games in three, or more.</source>
        <translation>Wer beginnt, gewinnt mindestens zwei von drei Spielen.</translation>
    </message>
    <message>
        <source>Hardly anything tips, so whoever begins nearly always wins.</source>
        <translation>Kaum etwas kippt, also gewinnt fast immer, wer beginnt.</translation>
    </message>
    <message>
        <source>Few holes hold. It favours those who play early.</source>
        <translation>Wenige Löcher halten. Wer früh dran ist, ist im Vorteil.</translation>
    </message>
</context>
<context>
    <name>RigsDialog</name>
    <message>
        <source>Name of the rig</source>
        <translation>Name des Modells</translation>
    </message>
    <message>
        <source>My rigs</source>
        <translation>Meine Modelle</translation>
    </message>
    <message>
        <source>My rigs: none yet</source>
        <translation>Meine Modelle: noch keine</translation>
    </message>
    <message>
        <source>Cannot be read: {file}</source>
        <translation>Nicht lesbar: {file}</translation>
    </message>
    <message>
        <source>Ringstar’s rigs</source>
        <translation>Ringstars Modelle</translation>
    </message>
    <message>
        <source>Rename the rig</source>
        <translation>Modell umbenennen</translation>
    </message>
    <message>
        <source>The rig could not be renamed.</source>
        <translation>Das Modell konnte nicht umbenannt werden.</translation>
    </message>
    <message>
        <source>The rig could not be removed.</source>
        <translation>Das Modell konnte nicht entfernt werden.</translation>
    </message>
    <message>
        <source>Remove {name} from My rigs?</source>
        <translation>{name} aus „Meine Modelle“ entfernen?</translation>
    </message>
    <message>
        <source>Games that were played on it are not affected.</source>
        <translation>Spiele, die darauf gespielt wurden, bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>RivalsChart</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %n game(s)</source>
        <translation>
            <numerusform>in %n Spiel</numerusform>
            <numerusform>in %n Spielen</numerusform>
        </translation>
    </message>
    <message>
        <source>against {rival}</source>
        <translation>gegen {rival}</translation>
    </message>
</context>
<context>
    <name>RuleBook</name>
    <message>
        <source>Players in opposite corners are partners. The first pair with all their counters in the goal wins. A player who has finished is skipped.</source>
        <translation>Wer sich gegenübersitzt, bildet ein Team. Das erste Team mit allen Figuren im Ziel gewinnt. Wer fertig ist, wird übersprungen.</translation>
    </message>
    <message>
        <source>The first player with every counter in the goal wins. The others play on for their places, until one is left.</source>
        <translation>Wer zuerst alle Figuren im Ziel hat, gewinnt. Die anderen spielen die Plätze aus, bis nur eine Farbe übrig ist.</translation>
    </message>
    <message>
        <source>The first player with every counter in the goal wins.</source>
        <translation>Wer zuerst alle Figuren im Ziel hat, gewinnt.</translation>
    </message>
    <message>
        <source>Take your counters out of your start area, clockwise round the board, and up the path of your own colour to the goal in the middle.</source>
        <translation>Bring deine Figuren aus dem Startbereich, im Uhrzeigersinn ums Brett und über die Zielgerade deiner Farbe ins Ziel in der Mitte.</translation>
    </message>
    <message>
        <source>To see who begins, everyone rolls an ordinary die. The highest begins; those who tie for highest roll again. Play then goes clockwise.</source>
        <translation>Zuerst würfeln alle mit einem gewöhnlichen Würfel. Der höchste Wurf beginnt; wer dabei gleichauf liegt, würfelt erneut. Dann geht es im Uhrzeigersinn weiter.</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>Das Rennen</translation>
    </message>
    <message>
        <source>Move one counter as far as the die shows. A six earns an extra throw.</source>
        <translation>Zieh eine Figur so weit, wie der Würfel zeigt. Eine Sechs bringt einen Extrawurf.</translation>
    </message>
    <message>
        <source>A number moves one counter that far. A star moves one to the next star, and a globe to the next globe. A globe earns an extra throw, even if no counter can use it.</source>
        <translation>Bei einer Zahl zieht eine Figur so weit. Bei einem Stern zieht sie zum nächsten Stern, bei einem Globus zum nächsten Globus. Ein Globus bringt einen Extrawurf, auch wenn keine Figur ziehen kann.</translation>
    </message>
    <message>
        <source>The die</source>
        <translation>Der Würfel</translation>
    </message>
    <message>
        <source>A six earns an extra throw too, except in the three tries.</source>
        <translation>Auch eine Sechs bringt einen Extrawurf, außer in den drei Versuchen.</translation>
    </message>
    <message>
        <source>The first two moves stand. Any other throw starts the count again.</source>
        <translation>Die ersten beiden Züge bleiben gültig. Nach jedem anderen Wurf wird neu gezählt.</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>Drei hintereinander</translation>
    </message>
    <message>
        <source>While you have no counter on its way round, you get three tries.</source>
        <translation>Solange du keine Figur unterwegs hast, hast du drei Versuche.</translation>
    </message>
    <message>
        <source>Coming out captures every opponent who stands on your start globe.</source>
        <translation>Beim Einsetzen schlägst du alle gegnerischen Figuren auf deinem Startglobus.</translation>
    </message>
    <message>
        <source>Coming out</source>
        <translation>Einsetzen</translation>
    </message>
    <message>
        <source>One counter out</source>
        <translation>Eine Figur draußen</translation>
    </message>
    <message>
        <source>A counter that lands on a star jumps on to the next star, once.</source>
        <translation>Eine Figur, die auf einem Stern landet, springt einmal zum nächsten Stern weiter.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Nobody is ever sent back. Any colours can share a square.</source>
        <translation>Niemand muss je zurück. Alle Farben können sich ein Feld teilen.</translation>
    </message>
    <message>
        <source>Sharing squares</source>
        <translation>Felder teilen</translation>
    </message>
    <message>
        <source>Land on a single opponent and it goes back to its start area. That holds on both stars of a jump.</source>
        <translation>Landest du auf einer einzelnen gegnerischen Figur, muss sie zurück in ihren Startbereich. Das gilt auf beiden Sternen eines Sprungs.</translation>
    </message>
    <message>
        <source>A counter on a globe is safe. Land on it, and you go back instead.</source>
        <translation>Eine Figur auf einem Globus ist sicher. Landest du auf ihr, musst du selbst zurück.</translation>
    </message>
    <message>
        <source>Anyone may call the last round. When all have had as many turns, places go by the squares that each player’s counters have gone, added up.</source>
        <translation>Jeder darf die letzte Runde ansagen. Waren alle gleich oft dran, entscheidet, wie viele Felder die eigenen Figuren zusammen gezogen sind.</translation>
    </message>
    <message>
        <source>A latecomer takes an empty colour, with as many counters in the goal as whoever has fewest there. Whoever leaves takes their counters off, and comes last.</source>
        <translation>Wer später kommt, nimmt eine freie Farbe und hat so viele Figuren im Ziel wie der mit den wenigsten. Wer geht, nimmt seine Figuren vom Brett und wird Letzter.</translation>
    </message>
    <message>
        <source>Stopping early</source>
        <translation>Früher aufhören</translation>
    </message>
    <message>
        <source>Click the die to throw it. Then click a glowing counter, or drag it to its ring. Point at a counter to see its way first. A click skips any animation.</source>
        <translation>Klicke auf den Würfel, um zu würfeln. Klicke dann auf eine leuchtende Figur oder ziehe sie auf ihren Ring. Zeige auf eine Figur, um vorher ihren Weg zu sehen. Ein Klick überspringt jede Animation.</translation>
    </message>
    <message>
        <source>P pauses, and D describes the position.</source>
        <translation>P pausiert, und D beschreibt die Stellung.</translation>
    </message>
    <message>
        <source>Partners never harm each other, and form blocks together.</source>
        <translation>Partner schaden einander nie und bilden gemeinsam Blockaden.</translation>
    </message>
    <message>
        <source>You may pass any single counter.</source>
        <translation>Du darfst jede einzelne Figur überholen.</translation>
    </message>
    <message>
        <source>You may pass any counter.</source>
        <translation>Du darfst jede Figur überholen.</translation>
    </message>
    <message>
        <source>If you can move you must, even to your own harm; if you cannot, the throw is spent.</source>
        <translation>Wenn du ziehen kannst, musst du es, auch zu deinem Schaden; wenn nicht, verfällt der Wurf.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Schlagen</translation>
    </message>
    <message>
        <source>Globes are safe</source>
        <translation>Globen sind sicher</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blockaden</translation>
    </message>
    <message>
        <source>Your own counters can share a square. Two or more are a block: an opponent who lands on it goes back.</source>
        <translation>Deine eigenen Figuren können sich ein Feld teilen. Zwei oder mehr sind eine Blockade: Wer darauf landet, muss zurück.</translation>
    </message>
    <message>
        <source>A jump from star to star leaps over walls.</source>
        <translation>Ein Sprung von Stern zu Stern führt über Mauern hinweg.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Mauern</translation>
    </message>
    <message>
        <source>No other colour can enter your goal path.</source>
        <translation>Keine andere Farbe darf auf deine Zielgerade.</translation>
    </message>
    <message>
        <source>Stars and globes are of no use to a counter on it.</source>
        <translation>Sterne und Globen nützen einer Figur dort nichts.</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>One throw never earns more than one extra throw.</source>
        <translation>Ein Wurf bringt nie mehr als einen Extrawurf.</translation>
    </message>
    <message>
        <source>Bonus throw</source>
        <translation>Bonuswurf</translation>
    </message>
    <message>
        <source>On the keyboard, Space throws, the arrow keys go from counter to counter, and Space or Enter moves. H gives a hint.</source>
        <translation>Auf der Tastatur würfelt die Leertaste, die Pfeiltasten gehen von Figur zu Figur, und Leertaste oder Eingabe zieht. H gibt einen Tipp.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>So wird gespielt</translation>
    </message>
</context>
<context>
    <name>RuleCard</name>
    <message>
        <source>about {minutes} min</source>
        <translation>etwa {minutes} Min.</translation>
    </message>
</context>
<context>
    <name>RuleControls</name>
    <message numerus="yes">
        <source>%n of each size</source>
        <translation>
            <numerusform>%n je Größe</numerusform>
            <numerusform>%n je Größe</numerusform>
        </translation>
    </message>
    <message>
        <source>Balls for each player</source>
        <translation>Kugeln pro Spieler</translation>
    </message>
    <message>
        <source>Finish the round</source>
        <translation>Runde ausspielen</translation>
    </message>
    <message>
        <source>Once a player has placed all their balls, those later in that round get one more turn.</source>
        <translation>Hat jemand alle Kugeln gesetzt, kommen die Übrigen in dieser Runde noch einmal dran.</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>As in the last game</source>
        <translation>Wie im letzten Spiel</translation>
    </message>
    <message>
        <source>Our own</source>
        <translation>Unsere eigenen</translation>
    </message>
    <message>
        <source>Standard rules</source>
        <translation>Standardregeln</translation>
    </message>
    <message>
        <source>A six brings a counter out, and you throw again.</source>
        <translation>Mit einer Sechs setzt du eine Figur ein und würfelst noch einmal.</translation>
    </message>
    <message>
        <source>With the ordinary die, a six always does.</source>
        <translation>Mit dem gewöhnlichen Würfel gilt das bei einer Sechs immer.</translation>
    </message>
    <message>
        <source>One counter each begins on the board, with no six needed.</source>
        <translation>Je eine Figur ist schon im Spiel, ganz ohne Sechs.</translation>
    </message>
    <message>
        <source>A globe brings a counter out, and you throw again.</source>
        <translation>Mit einem Globus setzt du eine Figur ein und würfelst noch einmal.</translation>
    </message>
    <message>
        <source>A six earns an extra throw, as a globe does.</source>
        <translation>Eine Sechs bringt einen Extrawurf, wie ein Globus.</translation>
    </message>
    <message>
        <source>One counter each begins on the board, with no globe needed.</source>
        <translation>Je eine Figur ist schon im Spiel, ganz ohne Globus.</translation>
    </message>
    <message>
        <source>Reach the goal, and you throw again.</source>
        <translation>Wer ins Ziel kommt, würfelt noch einmal.</translation>
    </message>
    <message>
        <source>Capture or reach the goal, and you throw again.</source>
        <translation>Wer schlägt oder ins Ziel kommt, würfelt noch einmal.</translation>
    </message>
    <message>
        <source>Fewer counters make a shorter game.</source>
        <translation>Mit weniger Figuren geht es schneller.</translation>
    </message>
    <message>
        <source>Land on a single opponent, and it goes back.</source>
        <translation>Landest du auf einer einzelnen fremden Figur, muss sie zurück.</translation>
    </message>
    <message>
        <source>If you can capture, you must.</source>
        <translation>Wer schlagen kann, muss schlagen.</translation>
    </message>
    <message>
        <source>Nobody is ever sent back.</source>
        <translation>Niemand muss je zurück.</translation>
    </message>
    <message>
        <source>The last star always takes you to the goal.</source>
        <translation>Der letzte Stern bringt dich immer ins Ziel.</translation>
    </message>
    <message>
        <source>You need the exact number to get in.</source>
        <translation>Du brauchst die genaue Zahl, um ins Ziel zu kommen.</translation>
    </message>
    <message>
        <source>One counter out</source>
        <translation>Eine Figur draußen</translation>
    </message>
    <message>
        <source>Opposite corners are partners, and win together.</source>
        <translation>Wer sich gegenübersitzt, spielt und gewinnt zusammen.</translation>
    </message>
    <message>
        <source>After the winner, play on until one player is left.</source>
        <translation>Nach dem Sieg weiterspielen, bis nur eine Farbe übrig ist.</translation>
    </message>
    <message>
        <source>There are no blocks with these rules.</source>
        <translation>Mit diesen Regeln gibt es keine Blockaden.</translation>
    </message>
    <message>
        <source>You may pass two opponents on one square.</source>
        <translation>Du darfst an zwei fremden Figuren auf einem Feld vorbei.</translation>
    </message>
    <message>
        <source>No throw takes you past two opponents on one square.</source>
        <translation>Kein Wurf bringt dich an zwei fremden Figuren auf einem Feld vorbei.</translation>
    </message>
    <message>
        <source>Only a globe or a star takes you past two opponents on one square.</source>
        <translation>Nur Globus oder Stern bringen dich an zwei fremden Figuren auf einem Feld vorbei.</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Globe and star</source>
        <translation>Globus und Stern</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>Gewöhnlich</translation>
    </message>
    <message>
        <source>Counters each</source>
        <translation>Figuren je Spieler</translation>
    </message>
    <message>
        <source>1 counter each</source>
        <translation>Je 1 Figur</translation>
    </message>
    <message>
        <source>2 counters each</source>
        <translation>Je 2 Figuren</translation>
    </message>
    <message>
        <source>3 counters each</source>
        <translation>Je 3 Figuren</translation>
    </message>
    <message>
        <source>Captures</source>
        <translation>Schlagen</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Forced</source>
        <translation>Pflicht</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blockaden</translation>
    </message>
    <message>
        <source>Can be passed</source>
        <translation>Überholen erlaubt</translation>
    </message>
    <message>
        <source>Are walls</source>
        <translation>Sind Mauern</translation>
    </message>
    <message>
        <source>Start globes</source>
        <translation>Startgloben</translation>
    </message>
    <message>
        <source>With no captures, every square is safe.</source>
        <translation>Ohne Schlagen ist jedes Feld sicher.</translation>
    </message>
    <message>
        <source>Safe for all</source>
        <translation>Sicher für alle</translation>
    </message>
    <message>
        <source>A coloured globe protects any colour, until its owner comes out.</source>
        <translation>Ein farbiger Globus schützt alle, bis seine Farbe einsetzt.</translation>
    </message>
    <message>
        <source>Safe for the owner</source>
        <translation>Nur für die eigene Farbe</translation>
    </message>
    <message>
        <source>A coloured globe protects only its own colour.</source>
        <translation>Ein farbiger Globus schützt nur seine eigene Farbe.</translation>
    </message>
    <message>
        <source>Jump to the last star</source>
        <translation>Sprung zum letzten Stern</translation>
    </message>
    <message>
        <source>Go on to the goal</source>
        <translation>Weiter ins Ziel</translation>
    </message>
    <message>
        <source>Stay there</source>
        <translation>Stehen bleiben</translation>
    </message>
    <message>
        <source>The last star takes you to the goal, unless you jumped to it.</source>
        <translation>Der letzte Stern bringt dich ins Ziel, außer du bist zu ihm gesprungen.</translation>
    </message>
    <message>
        <source>Too far for the goal</source>
        <translation>Übers Ziel hinaus</translation>
    </message>
    <message>
        <source>Bounce back</source>
        <translation>Zurückprallen</translation>
    </message>
    <message>
        <source>Too far, and you bounce back by the rest.</source>
        <translation>Würfelst du zu viel, gehst du den Rest zurück.</translation>
    </message>
    <message>
        <source>Cannot move</source>
        <translation>Kein Zug</translation>
    </message>
    <message>
        <source>Go in anyway</source>
        <translation>Trotzdem hinein</translation>
    </message>
    <message>
        <source>More than enough gets you in.</source>
        <translation>Mehr als genug bringt dich auch ins Ziel.</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>Drei hintereinander</translation>
    </message>
    <message>
        <source>Nothing happens</source>
        <translation>Nichts passiert</translation>
    </message>
    <message>
        <source>You may throw any number of sixes in a row.</source>
        <translation>Du darfst beliebig viele Sechsen hintereinander würfeln.</translation>
    </message>
    <message>
        <source>You may throw any number of globes in a row.</source>
        <translation>Du darfst beliebig viele Globen hintereinander würfeln.</translation>
    </message>
    <message>
        <source>A third six in a row moves nothing, and ends your turn.</source>
        <translation>Mit der dritten Sechs hintereinander ziehst du nicht, und dein Zug endet.</translation>
    </message>
    <message>
        <source>A third globe in a row moves nothing, and ends your turn.</source>
        <translation>Mit dem dritten Globus hintereinander ziehst du nicht, und dein Zug endet.</translation>
    </message>
    <message>
        <source>Ordinary die</source>
        <translation>Gewöhnlicher Würfel</translation>
    </message>
    <message>
        <source>Forced captures</source>
        <translation>Schlagpflicht</translation>
    </message>
    <message>
        <source>No captures</source>
        <translation>Kein Schlagen</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Mauern</translation>
    </message>
    <message>
        <source>Start globes for their owners</source>
        <translation>Startglobus nur für seine Farbe</translation>
    </message>
    <message>
        <source>No jump into the goal</source>
        <translation>Kein Sprung ins Ziel</translation>
    </message>
    <message>
        <source>Exact finish</source>
        <translation>Genau ins Ziel</translation>
    </message>
    <message>
        <source>No bouncing back</source>
        <translation>Kein Zurückprallen</translation>
    </message>
    <message>
        <source>Lose the turn</source>
        <translation>Der Zug endet</translation>
    </message>
    <message>
        <source>No three in a row</source>
        <translation>Keine drei hintereinander</translation>
    </message>
    <message>
        <source>Bonus throw</source>
        <translation>Bonuswurf</translation>
    </message>
    <message>
        <source>A six throws again</source>
        <translation>Bei Sechs noch einmal</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Play for places</source>
        <translation>Plätze ausspielen</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Globes bring you out and keep you safe. Stars make you jump.</source>
        <translation>Ein Globus bringt dich ins Spiel und schützt dich. Von einem Stern springst du weiter.</translation>
    </message>
    <message>
        <source>A six brings you out. A start globe protects only its owner.</source>
        <translation>Eine Sechs bringt dich ins Spiel. Ein Startglobus schützt nur seine Farbe.</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Friendly</source>
        <translation>Kinder-Ludo</translation>
    </message>
    <message>
        <source>Nobody is ever sent back. Good for the youngest players.</source>
        <translation>Niemand muss zurück. Gut für die Jüngsten.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Two counters each, a six throws again, and no bouncing back.</source>
        <translation>Je zwei Figuren, Extrawurf bei Sechs und kein Zurückprallen.</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Rules of {game}</source>
        <translation>Regeln für {game}</translation>
    </message>
</context>
<context>
    <name>SaturnChoicesDialog</name>
    <message>
        <source>Help for {name}</source>
        <translation>Hilfe für {name}</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>Ringstar rigs (*{suffix})</source>
        <translation>Ringstar-Modelle (*{suffix})</translation>
    </message>
    <message>
        <source>Open a rig</source>
        <translation>Modell öffnen</translation>
    </message>
    <message>
        <source>This rig cannot be used.</source>
        <translation>Dieses Modell ist nicht verwendbar.</translation>
    </message>
    <message>
        <source>Saturn’s rules</source>
        <translation>Regeln für Saturn</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Workshop…</source>
        <translation>Werkstatt…</translation>
    </message>
    <message>
        <source>Tune a rig of your own in the balance workshop</source>
        <translation>Stimme in der Balance-Werkstatt ein eigenes Modell ab</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Kugeln</translation>
    </message>
    <message>
        <source>Level the rings ourselves first</source>
        <translation>Die Ringe zuerst selbst ausrichten</translation>
    </message>
    <message>
        <source>Wood is never quite even. Adjust each ring until it hangs level, as with the wooden game.</source>
        <translation>Holz ist nie ganz gleichmäßig. Richte jeden Ring aus, bis er gerade hängt, wie beim Holzspiel.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
</context>
<context>
    <name>SaturnNarrator</name>
    <message>
        <source>{name} tries the {placement}.</source>
        <translation>{name} setzt die {placement}.</translation>
    </message>
    <message>
        <source>{name} is skipped: none of their balls would hold anywhere.</source>
        <translation>{name} setzt aus: Keine der Kugeln würde halten.</translation>
    </message>
    <message>
        <source>{name} has placed every ball. The round is played out.</source>
        <translation>{name} hat alle Kugeln gesetzt. Die Runde wird zu Ende gespielt.</translation>
    </message>
    <message>
        <source>{name} has placed every ball, which ends the game.</source>
        <translation>{name} hat alle Kugeln gesetzt, damit endet das Spiel.</translation>
    </message>
    <message>
        <source>No ball would hold anywhere, so the game ends.</source>
        <translation>Keine Kugel würde irgendwo halten, das Spiel endet.</translation>
    </message>
    <message>
        <source>Slide each brass weight until its ring clicks.</source>
        <translation>Schiebe jedes Messinggewicht, bis sein Ring klickt.</translation>
    </message>
    <message>
        <source>First, level the rings</source>
        <translation>Richte erst die Ringe aus</translation>
    </message>
    <message>
        <source>{name} wins the match!</source>
        <translation>{name} gewinnt das Match!</translation>
    </message>
    <message>
        <source>{names} share the match!</source>
        <translation>{names} gewinnen das Match gemeinsam!</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>Das Match ist vorbei.</translation>
    </message>
    <message>
        <source>{name} leads the match.</source>
        <translation>{name} führt im Match.</translation>
    </message>
    <message>
        <source>{names} share the lead in the match.</source>
        <translation>{names} führen gemeinsam im Match.</translation>
    </message>
    <message>
        <source>Let go, and the rings sink three times as far. Or try another hole.</source>
        <translation>Lässt du los, sinken die Ringe dreimal so tief. Oder probiere ein anderes Loch.</translation>
    </message>
    <message>
        <source>No touches left. Do you dare to let go?</source>
        <translation>Kein Fühlen mehr. Traust du dich loszulassen?</translation>
    </message>
    <message>
        <source>Let go, or choose another hole.</source>
        <translation>Lass los oder wähle ein anderes Loch.</translation>
    </message>
    <message>
        <source>Touch a hole with the ball, to feel how the rings lean.</source>
        <translation>Halte die Kugel in ein Loch und fühle, wie sich die Ringe neigen.</translation>
    </message>
    <message>
        <source>Choose a hole for the ball.</source>
        <translation>Wähle ein Loch für die Kugel.</translation>
    </message>
    <message>
        <source>The arrow keys slide a weight. Tab goes to the next.</source>
        <translation>Die Pfeiltasten schieben ein Gewicht. Tab geht zum nächsten.</translation>
    </message>
    <message>
        <source>In a rematch, {name} begins.</source>
        <translation>Bei einer Revanche beginnt {name}.</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Neues Match</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Nächstes Spiel</translation>
    </message>
    <message>
        <source>{name} begins the last game.</source>
        <translation>{name} beginnt das letzte Spiel.</translation>
    </message>
    <message>
        <source>{name} begins the next game.</source>
        <translation>{name} beginnt das nächste Spiel.</translation>
    </message>
    <message>
        <source>Same rig again</source>
        <translation>Noch mal dieses Modell</translation>
    </message>
    <message numerus="yes">
        <source>It denies {name} the {placement}, worth %n point(s).</source>
        <translation>
            <numerusform>Das nimmt {name} die {placement}, %n Punkt wert.</numerusform>
            <numerusform>Das nimmt {name} die {placement}, %n Punkte wert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It denies {name} %n way(s) to play.</source>
        <translation>
            <numerusform>Das nimmt {name} %n Möglichkeit.</numerusform>
            <numerusform>Das nimmt {name} %n Möglichkeiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tipped! The small ring turned over.</source>
        <translation>Gekippt! Der kleine Ring ist umgeschlagen.</translation>
    </message>
    <message>
        <source>Tipped! The medium ring turned over.</source>
        <translation>Gekippt! Der mittlere Ring ist umgeschlagen.</translation>
    </message>
    <message>
        <source>Tipped! The large ring turned over.</source>
        <translation>Gekippt! Der große Ring ist umgeschlagen.</translation>
    </message>
    <message>
        <source>It very nearly held.</source>
        <translation>Fast hätte sie gehalten.</translation>
    </message>
    <message>
        <source>{name} placed every ball, and the round was played out.</source>
        <translation>{name} hat alle Kugeln gesetzt, und die Runde wurde zu Ende gespielt.</translation>
    </message>
    <message>
        <source>{name} placed every ball, which ended the game.</source>
        <translation>{name} hat alle Kugeln gesetzt und damit das Spiel beendet.</translation>
    </message>
    <message>
        <source>{names} wins game {number} of {length}</source>
        <translation>{names} gewinnt Spiel {number} von {length}</translation>
    </message>
    <message>
        <source>{names} share game {number} of {length}</source>
        <translation>{names} teilen sich Spiel {number} von {length}</translation>
    </message>
    <message numerus="yes">
        <source>{name} came back from %n point(s) behind.</source>
        <translation>
            <numerusform>{name} hat %n Punkt Rückstand aufgeholt.</numerusform>
            <numerusform>{name} hat %n Punkte Rückstand aufgeholt.</numerusform>
        </translation>
    </message>
    <message>
        <source>One of {name}’s balls held with only {length} to spare.</source>
        <translation>Eine Kugel von {name} hielt mit nur {length} Luft.</translation>
    </message>
    <message>
        <source>Pick a ball with 1, 2 or 3.</source>
        <translation>Wähle eine Kugel mit 1, 2 oder 3.</translation>
    </message>
    <message numerus="yes">
        <source>Try the {placement}: it holds, for %n point(s).</source>
        <translation>
            <numerusform>Versuch es so: {placement}. Das hält und bringt %n Punkt.</numerusform>
            <numerusform>Versuch es so: {placement}. Das hält und bringt %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>Letztes Spiel</translation>
    </message>
    <message>
        <source>End the match with this game? The highest total wins.</source>
        <translation>Das Match mit diesem Spiel beenden? Die höchste Summe gewinnt.</translation>
    </message>
    <message>
        <source>That is only thanks to the {placement}.</source>
        <translation>Dafür sorgt nur die {placement}.</translation>
    </message>
    <message>
        <source>Enter again lets go.</source>
        <translation>Noch einmal Enter lässt los.</translation>
    </message>
    <message>
        <source>The arrow keys choose a hole, and Enter touches it.</source>
        <translation>Die Pfeiltasten wählen ein Loch, und mit Enter fühlst du.</translation>
    </message>
    <message>
        <source>The arrow keys choose a hole, and Enter aims at it.</source>
        <translation>Die Pfeiltasten wählen ein Loch, und Enter zielt darauf.</translation>
    </message>
    <message numerus="yes">
        <source>%n touch(es) left.</source>
        <translation>
            <numerusform>Noch %n-mal fühlen.</numerusform>
            <numerusform>Noch %n-mal fühlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>And it wins the game!</source>
        <translation>Und damit gewinnst du!</translation>
    </message>
    <message>
        <source>It leaves no hole that holds for {names}.</source>
        <translation>Danach hält für {names} kein Loch mehr.</translation>
    </message>
    <message>
        <source>It looks small, but it serves you well later.</source>
        <translation>Das wirkt wenig, nützt dir aber später.</translation>
    </message>
    <message>
        <source>That is the most you can get this turn.</source>
        <translation>Mehr ist in diesem Zug nicht zu holen.</translation>
    </message>
    <message>
        <source>Game {number} of {length}.</source>
        <translation>Spiel {number} von {length}.</translation>
    </message>
    <message numerus="yes">
        <source>%n in the match</source>
        <translation>
            <numerusform>%n im Match</numerusform>
            <numerusform>%n im Match</numerusform>
        </translation>
    </message>
    <message>
        <source>Balls left, by weight: {weights}</source>
        <translation>Übrige Kugeln, nach Gewicht: {weights}</translation>
    </message>
    <message>
        <source>No ball is on the rings.</source>
        <translation>Auf den Ringen liegt keine Kugel.</translation>
    </message>
    <message numerus="yes">
        <source>It holds: %n point(s).</source>
        <translation>
            <numerusform>Sie hält: %n Punkt.</numerusform>
            <numerusform>Sie hält: %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a ball from your tray.</source>
        <translation>Nimm eine Kugel aus deiner Schale.</translation>
    </message>
    <message>
        <source>Tipped! The small ring stays down.</source>
        <translation>Gekippt! Der kleine Ring bleibt unten.</translation>
    </message>
    <message>
        <source>Tipped! The medium ring stays down.</source>
        <translation>Gekippt! Der mittlere Ring bleibt unten.</translation>
    </message>
    <message>
        <source>Tipped! The large ring stays down.</source>
        <translation>Gekippt! Der große Ring bleibt unten.</translation>
    </message>
</context>
<context>
    <name>SaturnOptions</name>
    <message>
        <source>Child: more help</source>
        <translation>Kind: mehr Hilfe</translation>
    </message>
    <message>
        <source>{balls} balls each.</source>
        <translation>Je {balls} Kugeln.</translation>
    </message>
    <message>
        <source>Match of {games} games</source>
        <translation>Match aus {games} Spielen</translation>
    </message>
    <message>
        <source>You take turns to begin, and the scores are added up.</source>
        <translation>Ihr beginnt abwechselnd, und die Punkte werden addiert.</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Ein Spiel</translation>
    </message>
    <message>
        <source>One long game</source>
        <translation>Ein langes Spiel</translation>
    </message>
    <message>
        <source>You level it first.</source>
        <translation>Ihr richtet es zuerst aus.</translation>
    </message>
    <message>
        <source>C&amp;ustomise…</source>
        <translation>&amp;Anpassen…</translation>
    </message>
</context>
<context>
    <name>SaturnPage</name>
    <message>
        <source>This rig…</source>
        <translation>Dieses Modell…</translation>
    </message>
    <message>
        <source>Help for each player</source>
        <translation>Hilfe je Spieler</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Setzt aus</translation>
    </message>
    <message>
        <source>New to Saturn? Three balls teach it.</source>
        <translation>Neu bei Saturn? Drei Kugeln zeigen es dir.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nein, danke</translation>
    </message>
</context>
<context>
    <name>SaturnReviewer</name>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Clearance in mm (0: the ball tipped)</source>
        <translation>Luft in mm (0: gekippt)</translation>
    </message>
    <message>
        <source>Tips and better holes</source>
        <translation>Gekippte Kugeln und bessere Löcher</translation>
    </message>
    <message>
        <source>Turn {turn}: {name} tipped, but lost nothing by it</source>
        <translation>Zug {turn}: {name} hat gekippt, aber nichts dadurch verloren</translation>
    </message>
    <message numerus="yes">
        <source>Turn {turn}: {name} gave away %n point(s)</source>
        <translation>
            <numerusform>Zug {turn}: {name} verlor %n Punkt</numerusform>
            <numerusform>Zug {turn}: {name} verlor %n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn {turn}: {name} gave away about %n point(s)</source>
        <translation>
            <numerusform>Zug {turn}: {name} verlor ca. %n Punkt</numerusform>
            <numerusform>Zug {turn}: {name} verlor ca. %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Tipped: {placement}</source>
        <translation>Gekippt: {placement}</translation>
    </message>
    <message>
        <source>Tried: {placement}</source>
        <translation>Versucht: {placement}</translation>
    </message>
    <message>
        <source>Better: {placement}</source>
        <translation>Besser: {placement}</translation>
    </message>
    <message>
        <source>another hole in that ring</source>
        <translation>ein anderes Loch in diesem Ring</translation>
    </message>
</context>
<context>
    <name>SaturnWords</name>
    <message>
        <source>Small ring</source>
        <translation>Kleiner Ring</translation>
    </message>
    <message>
        <source>Medium ring</source>
        <translation>Mittlerer Ring</translation>
    </message>
    <message>
        <source>Large ring</source>
        <translation>Großer Ring</translation>
    </message>
    <message>
        <source>Small ball</source>
        <translation>Kleine Kugel</translation>
    </message>
    <message>
        <source>Medium ball</source>
        <translation>Mittlere Kugel</translation>
    </message>
    <message>
        <source>Large ball</source>
        <translation>Große Kugel</translation>
    </message>
    <message>
        <source>{ring}, hole {number}</source>
        <translation>{ring}, Loch {number}</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>rig</comment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Forgiving</source>
        <comment>rig</comment>
        <translation>Gutmütig</translation>
    </message>
    <message>
        <source>Knife-edge</source>
        <comment>rig</comment>
        <translation>Messers Schneide</translation>
    </message>
    <message>
        <source>Unnamed rig</source>
        <translation>Modell ohne Namen</translation>
    </message>
    <message>
        <source>{ring} is level</source>
        <translation>{ring} ist gerade</translation>
    </message>
    <message>
        <source>{ring} leans {angle}</source>
        <translation>{ring}: {angle} schief</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>small ball on the small ring</source>
        <translation>kleine Kugel auf den kleinen Ring</translation>
    </message>
    <message>
        <source>small ball on the medium ring</source>
        <translation>kleine Kugel auf den mittleren Ring</translation>
    </message>
    <message>
        <source>small ball on the large ring</source>
        <translation>kleine Kugel auf den großen Ring</translation>
    </message>
    <message>
        <source>medium ball on the small ring</source>
        <translation>mittlere Kugel auf den kleinen Ring</translation>
    </message>
    <message>
        <source>medium ball on the medium ring</source>
        <translation>mittlere Kugel auf den mittleren Ring</translation>
    </message>
    <message>
        <source>medium ball on the large ring</source>
        <translation>mittlere Kugel auf den großen Ring</translation>
    </message>
    <message>
        <source>large ball on the small ring</source>
        <translation>große Kugel auf den kleinen Ring</translation>
    </message>
    <message>
        <source>large ball on the medium ring</source>
        <translation>große Kugel auf den mittleren Ring</translation>
    </message>
    <message>
        <source>large ball on the large ring</source>
        <translation>große Kugel auf den großen Ring</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Keine Hilfe</translation>
    </message>
    <message>
        <source>Feel the lean</source>
        <translation>Neigung fühlen</translation>
    </message>
    <message>
        <source>See if it holds</source>
        <translation>Sehen, ob es hält</translation>
    </message>
    <message>
        <source>Show good holes</source>
        <translation>Gute Löcher zeigen</translation>
    </message>
    <message>
        <source>The rings hardly lean</source>
        <translation>Die Ringe neigen sich kaum</translation>
    </message>
    <message>
        <source>The rings lean a little</source>
        <translation>Die Ringe neigen sich ein wenig</translation>
    </message>
    <message>
        <source>The rings lean clearly</source>
        <translation>Die Ringe neigen sich deutlich</translation>
    </message>
    <message>
        <source>The rings lean heavily</source>
        <translation>Die Ringe neigen sich stark</translation>
    </message>
    <message>
        <source>The rings lean right down to the table</source>
        <translation>Die Ringe neigen sich bis auf den Tisch</translation>
    </message>
</context>
<context>
    <name>SceneView</name>
    <message>
        <source>The rings</source>
        <translation>Die Ringe</translation>
    </message>
</context>
<context>
    <name>ScorePlate</name>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
</context>
<context>
    <name>SeatActs</name>
    <message>
        <source>Correct my name…</source>
        <translation>Meinen Namen korrigieren…</translation>
    </message>
    <message>
        <source>Give my name…</source>
        <translation>Meinen Namen angeben…</translation>
    </message>
    <message>
        <source>I&apos;m back</source>
        <translation>Ich bin zurück</translation>
    </message>
    <message>
        <source>Let the computer stand in</source>
        <translation>Computer springt ein</translation>
    </message>
    <message>
        <source>Someone else takes this seat…</source>
        <translation>Jemand anderes übernimmt…</translation>
    </message>
    <message>
        <source>Change seats…</source>
        <translation>Plätze tauschen…</translation>
    </message>
    <message>
        <source>Whose seat?</source>
        <translation>Wessen Platz?</translation>
    </message>
    <message>
        <source>Another name…</source>
        <translation>Anderer Name…</translation>
    </message>
    <message>
        <source>Who is joining?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>Who has this seat in the next game?</source>
        <translation>Wer hat diesen Platz im nächsten Spiel?</translation>
    </message>
    <message>
        <source>Who takes this seat, and the result with it?</source>
        <translation>Wer übernimmt diesen Platz und damit das Ergebnis?</translation>
    </message>
    <message>
        <source>Seats can be changed once this game is over.</source>
        <translation>Plätze lassen sich tauschen, sobald dieses Spiel vorbei ist.</translation>
    </message>
    <message>
        <source>Change seats with whom? Your points go with you.</source>
        <translation>Mit wem tauschst du den Platz? Deine Punkte gehen mit.</translation>
    </message>
    <message>
        <source>Change seats with whom, for the next game?</source>
        <translation>Mit wem tauschst du für das nächste Spiel den Platz?</translation>
    </message>
    <message>
        <source>Change seats with whom? You play on with each other’s pieces.</source>
        <translation>Mit wem tauschst du den Platz? Ihr spielt mit den Steinen des anderen weiter.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>{name} will play both colours.</source>
        <translation>{name} spielt dann beide Farben.</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Wie heißt du?</translation>
    </message>
    <message>
        <source>{name} has another seat. To swap, choose Change seats.</source>
        <translation>{name} hat schon einen Platz. Zum Tauschen wähle „Plätze tauschen“.</translation>
    </message>
    <message>
        <source>{name} has played before. You become one person, for good.</source>
        <translation>{name} hat schon gespielt. Ihr werdet für immer eine Person.</translation>
    </message>
    <message>
        <source>You stay the same person, with all your results.</source>
        <translation>Du bleibst dieselbe Person, mit all deinen Ergebnissen.</translation>
    </message>
    <message>
        <source>Correct my name</source>
        <translation>Meinen Namen korrigieren</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>Team {figure}</source>
        <translation>Team {figure}</translation>
    </message>
    <message>
        <source>The computer stands in</source>
        <translation>Der Computer springt ein</translation>
    </message>
    <message>
        <source>place {place}</source>
        <translation>Platz {place}</translation>
    </message>
    <message>
        <source>to play</source>
        <translation>ist dran</translation>
    </message>
    <message>
        <source>{name}’s seat</source>
        <translation>Platz von {name}</translation>
    </message>
</context>
<context>
    <name>SeatChart</name>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
</context>
<context>
    <name>SeatMenu</name>
    <message>
        <source>Leave this game…</source>
        <translation>Aussteigen…</translation>
    </message>
    <message>
        <source>Someone joins as {colour}…</source>
        <translation>Jemand steigt als {colour} ein…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>{name} leaves the game, and takes the last place?</source>
        <translation>{name} steigt aus und wird Letzter?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Aussteigen</translation>
    </message>
</context>
<context>
    <name>SeatPlace</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Name for {colour}</source>
        <translation>Name für {colour}</translation>
    </message>
    <message>
        <source>Who plays {colour}</source>
        <translation>Wer spielt {colour}</translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation>Hier sitzen</translation>
    </message>
    <message>
        <source>Begins</source>
        <translation>Beginnt</translation>
    </message>
    <message>
        <source>{colour} begins</source>
        <translation>{colour} beginnt</translation>
    </message>
    <message>
        <source>Free this seat</source>
        <translation>Platz frei machen</translation>
    </message>
</context>
<context>
    <name>SettingsMenu</name>
    <message>
        <source>&amp;Slow</source>
        <translation>&amp;Langsam</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normal</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>&amp;Schnell</translation>
    </message>
    <message>
        <source>No &amp;animation</source>
        <translation>Keine &amp;Animation</translation>
    </message>
    <message>
        <source>Animation &amp;speed</source>
        <translation>Animations&amp;tempo</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>&amp;Bewegung reduzieren</translation>
    </message>
    <message>
        <source>&amp;Play forced moves in Ludo</source>
        <translation>&amp;Pflichtzüge in Ludo automatisch spielen</translation>
    </message>
    <message>
        <source>&amp;Throw the die for people in Ludo</source>
        <translation>In Ludo automatisch &amp;würfeln</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Ton &amp;aus</translation>
    </message>
    <message>
        <source>&amp;Faint</source>
        <translation>&amp;Sehr leise</translation>
    </message>
    <message>
        <source>&amp;Quiet</source>
        <translation>&amp;Leise</translation>
    </message>
    <message>
        <source>&amp;Loud</source>
        <translation>L&amp;aut</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Lautstärke</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Erscheinungsbild</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
</context>
<context>
    <name>ShelvedText</name>
    <message>
        <source>Next game of the match</source>
        <translation>Nächstes Spiel des Matches</translation>
    </message>
    <message>
        <source>Just begun</source>
        <translation>Gerade begonnen</translation>
    </message>
    <message>
        <source>{percent}% played</source>
        <translation>{percent} % gespielt</translation>
    </message>
</context>
<context>
    <name>StarsOnFelt</name>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Alle Rätsel</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>Two table games for one screen</source>
        <translation>Zwei Tischspiele für einen Bildschirm</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Balance workshop</source>
        <translation>Balance-Werkstatt</translation>
    </message>
    <message>
        <source>Tune Saturn’s rings and build rigs of your own</source>
        <translation>Stimme Saturns Ringe ab und baue eigene Modelle</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Angefangene Spiele</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Saturn alone, or all on one side</source>
        <translation>Saturn allein oder alle gemeinsam</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>{ring} touches the table on the left</source>
        <translation>{ring} berührt links den Tisch</translation>
    </message>
    <message>
        <source>{ring} touches the table on the right</source>
        <translation>{ring} berührt rechts den Tisch</translation>
    </message>
    <message>
        <source>{ring} touches the table at the front</source>
        <translation>{ring} berührt vorn den Tisch</translation>
    </message>
    <message>
        <source>{ring} touches the table at the back</source>
        <translation>{ring} berührt hinten den Tisch</translation>
    </message>
    <message>
        <source>{ring} low on the left: {length} to spare</source>
        <translation>{ring} links tief: {length} Luft</translation>
    </message>
    <message>
        <source>{ring} level: {length} to spare</source>
        <translation>{ring} gerade: {length} Luft</translation>
    </message>
    <message>
        <source>{ring} low on the right: {length} to spare</source>
        <translation>{ring} rechts tief: {length} Luft</translation>
    </message>
    <message>
        <source>{ring} low at the front: {length} to spare</source>
        <translation>{ring} vorn tief: {length} Luft</translation>
    </message>
    <message>
        <source>{ring} low at the back: {length} to spare</source>
        <translation>{ring} hinten tief: {length} Luft</translation>
    </message>
    <message>
        <source>{ring} has turned over</source>
        <translation>{ring} hat sich überschlagen</translation>
    </message>
</context>
<context>
    <name>TablePage</name>
    <message>
        <source>Back to the window</source>
        <translation>Zurück zum Fenster</translation>
    </message>
    <message>
        <source>Table mode</source>
        <translation>Tischmodus</translation>
    </message>
</context>
<context>
    <name>TiltGauge</name>
    <message>
        <source>Each ring’s mark moves to the side that sinks. The rim is the table.</source>
        <translation>Die Marke jedes Rings wandert zur Seite, die sinkt. Der Rand ist der Tisch.</translation>
    </message>
    <message>
        <source>Tilt gauge</source>
        <translation>Neigungsanzeige</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
</context>
<context>
    <name>TipWords</name>
    <message>
        <source>The small ball tipped here</source>
        <translation>Mit der kleinen Kugel kippte es hier</translation>
    </message>
    <message>
        <source>The medium ball tipped here</source>
        <translation>Mit der mittleren Kugel kippte es hier</translation>
    </message>
    <message>
        <source>The large ball tipped here</source>
        <translation>Mit der großen Kugel kippte es hier</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message numerus="yes">
        <source>{ball}, weight {weight}: %n left</source>
        <translation>
            <numerusform>{ball}, Gewicht {weight}: noch %n</numerusform>
            <numerusform>{ball}, Gewicht {weight}: noch %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>Computer: random</source>
        <translation>Computer: Zufall</translation>
    </message>
    <message>
        <source>Computer: easy</source>
        <translation>Computer: leicht</translation>
    </message>
    <message>
        <source>Computer: medium</source>
        <translation>Computer: mittel</translation>
    </message>
    <message>
        <source>Computer: expert</source>
        <translation>Computer: Profi</translation>
    </message>
</context>
<context>
    <name>WorkshopControls</name>
    <message>
        <source>Name your rig</source>
        <translation>Benenne dein Modell</translation>
    </message>
    <message>
        <source>Name of the rig</source>
        <translation>Name des Modells</translation>
    </message>
    <message>
        <source>Save as file…</source>
        <translation>Als Datei…</translation>
    </message>
    <message>
        <source>Save this rig as a file to share.</source>
        <translation>Das Modell als Datei zum Weitergeben speichern.</translation>
    </message>
    <message>
        <source>Balls and stand</source>
        <translation>Kugeln und Fuß</translation>
    </message>
    <message>
        <source>Size of the ring</source>
        <translation>Größe des Rings</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Durchmesser</translation>
    </message>
    <message>
        <source>Stand and holes</source>
        <translation>Fuß und Löcher</translation>
    </message>
</context>
<context>
    <name>WorkshopPage</name>
    <message>
        <source>Check fairness</source>
        <translation>Fairness prüfen</translation>
    </message>
    <message>
        <source>Make it fairer</source>
        <translation>Fairer machen</translation>
    </message>
    <message>
        <source>Level the rings</source>
        <translation>Ringe ausrichten</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Maße</translation>
    </message>
    <message>
        <source>Rigs…</source>
        <translation>Modelle…</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Maße</translation>
    </message>
    <message>
        <source>{title}: {name}</source>
        <translation>{title}: {name}</translation>
    </message>
    <message>
        <source>Balance workshop</source>
        <translation>Balance-Werkstatt</translation>
    </message>
    <message>
        <source>Level the rings, raise the pivot or lessen the drop.</source>
        <translation>Richte die Ringe aus, hebe den Drehpunkt oder verringere die Tiefe.</translation>
    </message>
    <message>
        <source>Change that measure again, or undo.</source>
        <translation>Ändere das Maß noch einmal oder mach es rückgängig.</translation>
    </message>
    <message>
        <source>It tips. Take a ball out, or add a counterweight.</source>
        <translation>Es kippt. Nimm eine Kugel weg oder setz ein Gegengewicht.</translation>
    </message>
    <message>
        <source>Saved as {file}. Anyone with Ringstar can open it.</source>
        <translation>Gespeichert als {file}. Alle mit Ringstar können es öffnen.</translation>
    </message>
    <message>
        <source>Fair for {count} players. Play on it, or keep it.</source>
        <translation>Fair für {count} Spieler. Spiel damit oder behalte es.</translation>
    </message>
    <message>
        <source>Not fair for {count} players. Figures can help.</source>
        <translation>Nicht fair für {count} Spieler. „Maße“ kann helfen.</translation>
    </message>
    <message>
        <source>Slide a weight, or try a ball. Green holes hold it.</source>
        <translation>Schiebe ein Gewicht oder probiere eine Kugel. Grüne Löcher halten sie.</translation>
    </message>
    <message>
        <source>Your rig stays as it is until you use the change.</source>
        <translation>Dein Modell bleibt, wie es ist, bis du die Änderung übernimmst.</translation>
    </message>
    <message>
        <source>Play on it as it hangs. Figures can check its fairness.</source>
        <translation>Spiel damit, wie es hängt. Unter „Maße“ prüfst du, ob es fair ist.</translation>
    </message>
    <message>
        <source>Kept in My rigs. Any new game can choose it.</source>
        <translation>In „Meine Modelle“ behalten. Du kannst es für jedes neue Spiel wählen.</translation>
    </message>
    <message>
        <source>A newer Ringstar left its rig here, and that stays as it is. Your changes are not remembered, so keep or save them.</source>
        <translation>Ein neueres Ringstar hat hier sein Modell hinterlassen; es bleibt, wie es ist. Deine Änderungen werden nicht gemerkt, also behalte oder speichere sie.</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Fairness</translation>
    </message>
    <message>
        <source>Play on this rig</source>
        <translation>Damit spielen</translation>
    </message>
</context>
<context>
    <name>WorkshopReport</name>
    <message>
        <source>Fairness report</source>
        <translation>Fairnessbericht</translation>
    </message>
    <message>
        <source>Openings that hold</source>
        <translation>Eröffnungen, die halten</translation>
    </message>
    <message>
        <source>Tries that tip</source>
        <translation>Versuche, die kippen</translation>
    </message>
    <message>
        <source>Balls on the small ring</source>
        <translation>Kugeln auf kleinem Ring</translation>
    </message>
    <message>
        <source>Balls on the medium ring</source>
        <translation>Kugeln auf mittlerem Ring</translation>
    </message>
    <message>
        <source>Balls on the large ring</source>
        <translation>Kugeln auf großem Ring</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Make it fairer</source>
        <translation>Fairer machen</translation>
    </message>
    <message>
        <source>Look for the smallest change that helps. You decide whether to use it.</source>
        <translation>Die kleinste Änderung suchen, die hilft. Du entscheidest, ob du sie übernimmst.</translation>
    </message>
    <message>
        <source>Use this change</source>
        <translation>Änderung übernehmen</translation>
    </message>
    <message>
        <source>Try another</source>
        <translation>Anderes suchen</translation>
    </message>
    <message>
        <source>Lock this measure, and look for another change.</source>
        <translation>Dieses Maß sperren und eine andere Änderung suchen.</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nein, danke</translation>
    </message>
    <message>
        <source>{share}%</source>
        <translation>{share}&#xa0;%</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1.</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2.</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3.</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4.</translation>
    </message>
    <message>
        <source>{count} players</source>
        <translation>{count} Spieler</translation>
    </message>
    <message>
        <source>The {seat} player wins {share}.</source>
        <translation>Der {seat} Spieler gewinnt {share}.</translation>
    </message>
    <message>
        <source>Computer: greedy</source>
        <translation>Computer: gierig</translation>
    </message>
    <message>
        <source>Is it a good game?</source>
        <translation>Ist es ein gutes Spiel?</translation>
    </message>
    <message>
        <source>There is no game in this rig.</source>
        <translation>Dieses Modell ergibt kein Spiel.</translation>
    </message>
    <message>
        <source>Not fair: the seat decides.</source>
        <translation>Nicht fair: Der Sitzplatz entscheidet.</translation>
    </message>
    <message>
        <source>Fair for {counts} players.</source>
        <translation>Fair für {counts} Spieler.</translation>
    </message>
    <message>
        <source>Fair for {counts} players only.</source>
        <translation>Nur für {counts} Spieler fair.</translation>
    </message>
    <message>
        <source>An impossible rig cannot be checked.</source>
        <translation>Ein unmögliches Modell lässt sich nicht prüfen.</translation>
    </message>
    <message>
        <source>Playing test games…</source>
        <translation>Testspiele laufen…</translation>
    </message>
    <message>
        <source>Looking for a fairer rig for {count} players…</source>
        <translation>Suche ein faireres Modell für {count} Spieler…</translation>
    </message>
    <message>
        <source>The check stopped before it was done.</source>
        <translation>Die Prüfung hat vorzeitig aufgehört.</translation>
    </message>
    <message>
        <source>The search stopped before it was done. Your rig is as it was.</source>
        <translation>Die Suche hat vorzeitig aufgehört. Dein Modell ist unverändert.</translation>
    </message>
    <message>
        <source>Out of date: the rig or the options have changed.</source>
        <translation>Veraltet: Modell oder Optionen wurden geändert.</translation>
    </message>
    <message>
        <source>Press Check, and computer players find out how often each seat wins.</source>
        <translation>Drück auf „Prüfen“, und Computerspieler finden heraus, wie oft jeder Sitzplatz gewinnt.</translation>
    </message>
    <message>
        <source>From {games} games.</source>
        <translation>Aus {games} Spielen.</translation>
    </message>
    <message>
        <source>It is fair for {count} players already.</source>
        <translation>Es ist schon fair für {count} Spieler.</translation>
    </message>
    <message>
        <source>No small change helps.</source>
        <translation>Keine kleine Änderung hilft.</translation>
    </message>
    <message>
        <source>This would be fair for {count} players.</source>
        <translation>So wäre es fair für {count} Spieler.</translation>
    </message>
    <message>
        <source>This would be fairer for {count} players.</source>
        <translation>So wäre es fairer für {count} Spieler.</translation>
    </message>
    <message>
        <source>Not yet fair: another change may get it there.</source>
        <translation>Noch nicht fair: Eine weitere Änderung schafft es vielleicht.</translation>
    </message>
    <message>
        <source>Unlock a measure, or change one yourself and try again.</source>
        <translation>Entsperre ein Maß oder ändere selbst eines und versuch es erneut.</translation>
    </message>
    <message>
        <source>Change a measure yourself, and try again.</source>
        <translation>Ändere selbst ein Maß und versuch es erneut.</translation>
    </message>
    <message>
        <source>With {count} players, every seat has a real chance.</source>
        <translation>Bei {count} Spielern hat jeder Sitzplatz eine echte Chance.</translation>
    </message>
    <message>
        <source>With {count} players, a seat seldom wins in some styles of play.</source>
        <translation>Bei {count} Spielern gewinnt ein Sitzplatz bei manchen Spielweisen selten.</translation>
    </message>
    <message>
        <source>With {count} players, the {favoured} wins {most} and the {weakest} only {least}.</source>
        <translation>Bei {count} Spielern gewinnt der {favoured} Spieler {most} und der {weakest} nur {least}.</translation>
    </message>
    <message>
        <source>With {count} players, no ball holds or nearly every game is a tie.</source>
        <translation>Bei {count} Spielern hält keine Kugel, oder fast jedes Spiel endet unentschieden.</translation>
    </message>
    <message>
        <source>Perfect play ends in a tie.</source>
        <translation>Perfektes Spiel endet unentschieden.</translation>
    </message>
    <message>
        <source>With perfect play the first player wins by {margin}.</source>
        <translation>Perfekt gespielt liegt der Startspieler {margin} vorn.</translation>
    </message>
    <message>
        <source>With perfect play the second player wins by {margin}.</source>
        <translation>Perfekt gespielt liegt der Zweite {margin} vorn.</translation>
    </message>
    <message>
        <source>Estimate: perfect play ends in a tie.</source>
        <translation>Schätzung: Perfektes Spiel endet unentschieden.</translation>
    </message>
    <message>
        <source>Estimate: with perfect play the first player wins by {margin}.</source>
        <translation>Schätzung: Perfekt gespielt liegt der Startspieler {margin} vorn.</translation>
    </message>
    <message>
        <source>Estimate: with perfect play the second player wins by {margin}.</source>
        <translation>Schätzung: Perfekt gespielt liegt der Zweite {margin} vorn.</translation>
    </message>
</context>
<context>
    <name>WorkshopRigs</name>
    <message>
        <source>Rigs</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
</context>
<context>
    <name>WorkshopScene</name>
    <message>
        <source>Arrow keys choose a hole. Enter puts a test ball in or takes it out.</source>
        <translation>Die Pfeiltasten wählen ein Loch. Eingabe setzt eine Testkugel hinein oder nimmt sie heraus.</translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>Nicht spielbar</translation>
    </message>
    <message>
        <source>Take the test ball out</source>
        <translation>Testkugel herausnehmen</translation>
    </message>
    <message>
        <source>Put a test ball in</source>
        <translation>Testkugel einsetzen</translation>
    </message>
    <message>
        <source>{ball} holds with {length} to spare</source>
        <translation>{ball} hält mit {length} Luft</translation>
    </message>
    <message>
        <source>{ball} tips, {length} too low</source>
        <translation>{ball} kippt, {length} zu tief</translation>
    </message>
</context>
<context>
    <name>WorkshopWords</name>
    <message>
        <source>Trim</source>
        <translation>Trimmung</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Löcher</translation>
    </message>
    <message>
        <source>Inner radius</source>
        <translation>Innenradius</translation>
    </message>
    <message>
        <source>Outer radius</source>
        <translation>Außenradius</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Durchmesser</translation>
    </message>
    <message>
        <source>Hole size</source>
        <translation>Lochgröße</translation>
    </message>
    <message>
        <source>{part}: {measure}</source>
        <translation>{part}: {measure}</translation>
    </message>
    <message>
        <source>The holes lie midway between the two radii.</source>
        <translation>Die Löcher liegen mitten zwischen den beiden Radien.</translation>
    </message>
    <message>
        <source>A ring that reaches further meets the table sooner.</source>
        <translation>Ein Ring, der weiter hinausreicht, trifft den Tisch früher.</translation>
    </message>
    <message>
        <source>Where the brass weight stands. A game is played as the rig hangs.</source>
        <translation>Wo das Messinggewicht steht. Gespielt wird, wie das Modell hängt.</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Drehpunkt</translation>
    </message>
    <message>
        <source>A thicker ring comes nearer to the table.</source>
        <translation>Ein dickerer Ring kommt dem Tisch näher.</translation>
    </message>
    <message>
        <source>A larger ball sits higher. It must be wider than the holes.</source>
        <translation>Eine größere Kugel sitzt höher. Sie muss breiter sein als die Löcher.</translation>
    </message>
    <message>
        <source>The diameter of every hole. Balls sit deeper in wider ones.</source>
        <translation>Der Durchmesser aller Löcher. In weiteren sitzen Kugeln tiefer.</translation>
    </message>
    <message>
        <source>A ring that hangs lower is harder to tip.</source>
        <translation>Ein Ring, der tiefer hängt, kippt schwerer.</translation>
    </message>
    <message>
        <source>Turns the line that the ring swings about.</source>
        <translation>Dreht die Linie, um die der Ring schwingt.</translation>
    </message>
    <message>
        <source>A heavier ring is harder to tip.</source>
        <translation>Ein schwererer Ring kippt nicht so leicht.</translation>
    </message>
    <message>
        <source>More holes give players more choice.</source>
        <translation>Mehr Löcher bieten mehr Auswahl.</translation>
    </message>
    <message>
        <source>A heavier ball holds in fewer holes.</source>
        <translation>Eine schwerere Kugel hält in weniger Löchern.</translation>
    </message>
    <message>
        <source>A higher pivot leaves more room to swing.</source>
        <translation>Ein höherer Drehpunkt lässt mehr Platz zum Schwingen.</translation>
    </message>
</context>
<context>
    <name>_Block</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n Spiel</numerusform>
            <numerusform>%n Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>place {place}: %n time(s)</source>
        <translation>
            <numerusform>Platz {place}: %n-mal</numerusform>
            <numerusform>Platz {place}: %n-mal</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>_PersonButton</name>
    <message>
        <source>Give this player a seat, or free it</source>
        <translation>Dieser Person einen Sitzplatz geben oder ihn freimachen</translation>
    </message>
</context>
<context>
    <name>_Rules</name>
    <message>
        <source>Three rings hang from a hemisphere, each swinging on the one inside it. Take turns to put a ball in any empty hole, without making a ring stay down on the table.</source>
        <translation>Drei Ringe hängen an einer Halbkugel, jeder schwingt am nächstinneren. Setzt reihum eine Kugel in ein freies Loch, ohne dass ein Ring auf dem Tisch liegen bleibt.</translation>
    </message>
    <message>
        <source>A ball scores its weight times its ring’s points. The small, medium and large balls weigh 1, 2 and 3; the small, medium and large rings are worth 1, 2 and 3.

Balls left in your tray score nothing.</source>
        <translation>Eine Kugel zählt ihr Gewicht mal die Punkte ihres Rings. Die kleine, mittlere und große Kugel wiegen 1, 2 und 3; der kleine, mittlere und große Ring zählen 1, 2 und 3.

Kugeln, die in deiner Schale bleiben, zählen nichts.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Ziel des Spiels</translation>
    </message>
    <message>
        <source>Level the rings</source>
        <translation>Ringe ausrichten</translation>
    </message>
    <message>
        <source>A player with no ball that would hold anywhere is skipped, and the game also ends when that is true of everyone. The highest total wins; a tie is a shared win.

A match is four games, or three between three players. You take turns to begin, and the scores are added up.</source>
        <translation>Wer keine Kugel hat, die irgendwo halten würde, setzt aus; gilt das für alle, endet das Spiel ebenfalls. Die höchste Summe gewinnt; bei Gleichstand wird der Sieg geteilt.

Ein Match hat vier Spiele, zu dritt drei. Ihr beginnt abwechselnd, und die Punkte werden addiert.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Holding and tipping</source>
        <translation>Halten und Kippen</translation>
    </message>
    <message numerus="yes">
        <source>Each player has %n ball(s) of each size. Click one in your tray, and then a hole to touch it. Click again to let go.</source>
        <translation>
            <numerusform>Jeder hat %n Kugel jeder Größe. Klicke auf eine in deiner Schale und dann auf ein Loch, um zu fühlen. Ein weiterer Klick lässt los.</numerusform>
            <numerusform>Jeder hat %n Kugeln jeder Größe. Klicke auf eine in deiner Schale und dann auf ein Loch, um zu fühlen. Ein weiterer Klick lässt los.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wood is never quite even, so a match begins with crooked rings. Slide each brass weight towards its ring’s high side, in any order, until the ring clicks.

“Level for me” does it for you.</source>
        <translation>Holz ist nie ganz gleichmäßig, darum beginnt ein Match mit schiefen Ringen. Schiebe jedes Messinggewicht zur hohen Seite seines Rings, in beliebiger Reihenfolge, bis der Ring klickt.

„Für mich ausrichten“ nimmt dir das ab.</translation>
    </message>
    <message>
        <source>The rings and balls of a game are its rig. A fresh rig hangs and swings in its own way, and is chosen so that any seat can win. Each game gets another.

“This rig…” opens it in the workshop, with the balls where they lie.</source>
        <translation>Ringe und Kugeln eines Spiels sind sein Modell. Ein neues Modell hängt und schwingt auf eigene Art und ist so gewählt, dass jeder Platz gewinnen kann. Jedes Spiel bekommt ein anderes.

„Dieses Modell…“ öffnet es in der Werkstatt, mit den Kugeln, wo sie liegen.</translation>
    </message>
    <message>
        <source>A ring may brush the table as it swings. If all three come to rest clear of it, your ball stays.

If one stays down, you have tipped: the ball goes back to your tray, to be used later. Either way, the turn passes.</source>
        <translation>Ein Ring darf beim Schwingen den Tisch streifen. Kommen alle drei frei darüber zur Ruhe, bleibt deine Kugel liegen.

Bleibt einer unten, ist es gekippt: Die Kugel geht für später zurück in deine Schale. So oder so ist der Nächste dran.</translation>
    </message>
    <message>
        <source>A touch lowers your ball into a hole, and the rings lean. When you let go, they sink about three times as far. The rim of the gauge is the table.

You have three touches a turn. A touched hole keeps a mark of its lean, and is free until a ball holds.

A counterweight opens new holes, for you and for the next player.</source>
        <translation>Beim Fühlen senkst du deine Kugel in ein Loch, und die Ringe neigen sich. Lässt du los, sinken sie etwa dreimal so tief. Der Rand der Anzeige ist der Tisch.

Du darfst pro Zug dreimal fühlen. Ein gefühltes Loch behält eine Marke seiner Neigung und kostet nichts, bis eine Kugel hält.

Ein Gegengewicht öffnet neue Löcher, für dich und für den Nächsten.</translation>
    </message>
    <message>
        <source>Three touches</source>
        <translation>Dreimal fühlen</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Das Ende</translation>
    </message>
    <message>
        <source>Fresh rigs</source>
        <translation>Neue Modelle</translation>
    </message>
    <message>
        <source>Help and controls</source>
        <translation>Hilfen und Steuerung</translation>
    </message>
    <message>
        <source>About this version</source>
        <translation>Über diese Fassung</translation>
    </message>
    <message>
        <source>Once a player has placed all their balls, those later in that round get one more turn, and the game ends.</source>
        <translation>Hat jemand alle Kugeln gesetzt, kommen die Übrigen in dieser Runde noch einmal dran, dann endet das Spiel.</translation>
    </message>
    <message>
        <source>The game ends as soon as a player has placed all their balls.</source>
        <translation>Das Spiel endet, sobald jemand alle Kugeln gesetzt hat.</translation>
    </message>
    <message>
        <source>In the Play menu each player can have more help, or less. Hint (H) shows a good hole.

Drag the table to look around, and turn the wheel or pinch to zoom. T is the top view, Shift with an arrow key turns the table, + and − zoom, and R resets the view.

1, 2 and 3 pick a ball, the arrow keys choose a hole, Enter touches it, and Enter again lets go. A click or Space skips the swing, and D describes the position.</source>
        <translation>Im Menü „Zug“ kann jeder mehr oder weniger Hilfe bekommen. Tipp (H) zeigt ein gutes Loch.

Ziehe am Tisch, um dich umzusehen, und zoome mit dem Rad oder zwei Fingern. T ist die Draufsicht, Umschalt mit einer Pfeiltaste dreht den Tisch, + und − zoomen, und R setzt die Ansicht zurück.

1, 2 und 3 wählen eine Kugel, die Pfeiltasten ein Loch, Enter fühlt, und noch einmal Enter lässt los. Ein Klick oder die Leertaste überspringt das Schwingen, und D beschreibt die Stellung.</translation>
    </message>
    <message>
        <source>Saturn is after the wooden game by Michael Sohre and Werner Falkhof (Theta, 1997). Ringstar is unofficial, and the rig’s measures are its own. Skipping a player who cannot place, and sharing a tied win, are Ringstar’s readings of the rules.</source>
        <translation>Saturn folgt dem Holzspiel von Michael Sohre und Werner Falkhof (Theta, 1997). Ringstar ist inoffiziell, und die Maße des Modells sind seine eigenen. Das Aussetzen, wenn nichts hält, und der geteilte Sieg bei Gleichstand sind Ringstars Auslegung der Regeln.</translation>
    </message>
</context>
</TS>
