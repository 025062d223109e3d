<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="da" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Saturn and Ludo for people who share one screen. Free software under the MIT licence, made with Qt (LGPL 3).

Saturn is after the wooden game by Michael Sohre and Werner Falkhof. Ringstar is unofficial, and its rig is its own.</source>
        <translation>Saturn og Ludo til jer, der deler én skærm. Fri software under MIT-licensen, lavet med Qt (LGPL 3).

Saturn bygger på træspillet af Michael Sohre og Werner Falkhof. Ringstar er uofficielt og har sin egen model.</translation>
    </message>
</context>
<context>
    <name>Awake</name>
    <message>
        <source>A game is being played</source>
        <translation>Et spil er i gang</translation>
    </message>
</context>
<context>
    <name>BenchTray</name>
    <message>
        <source>Test ball</source>
        <translation>Testkugle</translation>
    </message>
    <message>
        <source>Take all out</source>
        <translation>Fjern alle</translation>
    </message>
    <message>
        <source>Level the rings</source>
        <translation>Ret ringene op</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Pick a ball first</source>
        <translation>Vælg først en kugle</translation>
    </message>
    <message>
        <source>Let go</source>
        <translation>Slip</translation>
    </message>
    <message>
        <source>It tipped</source>
        <translation>Den tippede</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Ludo board</source>
        <translation>Ludobræt</translation>
    </message>
    <message>
        <source>Throw the die</source>
        <translation>Slå med terningen</translation>
    </message>
    <message>
        <source>Join in</source>
        <translation>Vær med</translation>
    </message>
</context>
<context>
    <name>CameraControl</name>
    <message>
        <source>Top view</source>
        <translation>Oppefra</translation>
    </message>
    <message>
        <source>Reset view</source>
        <translation>Nulstil visning</translation>
    </message>
    <message>
        <source>Turn the table left</source>
        <translation>Drej bordet til venstre</translation>
    </message>
    <message>
        <source>Turn the table right</source>
        <translation>Drej bordet til højre</translation>
    </message>
    <message>
        <source>Look from higher up</source>
        <translation>Se højere oppefra</translation>
    </message>
    <message>
        <source>Look from lower down</source>
        <translation>Se længere nedefra</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom ind</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom ud</translation>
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
        <translation>Saturn: første &amp;lektion</translation>
    </message>
    <message>
        <source>Ludo</source>
        <translation>Ludo</translation>
    </message>
    <message>
        <source>Ordinary die</source>
        <translation>Almindelig terning</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Kamp</translation>
    </message>
    <message>
        <source>Friendly</source>
        <translation>Børneludo</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Hurtigt</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Husregler</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Hold</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>Long game</source>
        <translation>Langt spil</translation>
    </message>
    <message>
        <source>Load three swinging rings with wooden balls, without tipping one.</source>
        <translation>Læg trækugler på tre gyngende ringe, uden at nogen tipper.</translation>
    </message>
    <message>
        <source>Race your counters home, by way of globes and stars.</source>
        <translation>Få dine brikker først i mål via globusser og stjerner.</translation>
    </message>
</context>
<context>
    <name>ChancesPanel</name>
    <message>
        <source>Chance of winning</source>
        <translation>Vinderchance</translation>
    </message>
    <message>
        <source>{name} {chance}</source>
        <translation>{name} {chance}</translation>
    </message>
    <message>
        <source>{count} of {all}</source>
        <translation>{count} af {all}</translation>
    </message>
    <message>
        <source>Sixes so far: {counts}. A fair die gives one in six.</source>
        <translation>Seksere indtil nu: {counts}. En ærlig terning giver én ud af seks.</translation>
    </message>
    <message>
        <source>Globes so far: {counts}. A fair die gives one in six.</source>
        <translation>Globusser indtil nu: {counts}. En ærlig terning giver én ud af seks.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Tænker…</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>Puzzles</source>
        <translation>Opgaver</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Nulstil…</translation>
    </message>
    <message>
        <source>Clear stars</source>
        <translation>Nulstil stjerner</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tilbage</translation>
    </message>
    <message>
        <source>{count} take turns</source>
        <translation>{count} skiftes</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Alene</translation>
    </message>
    <message>
        <source>Go on with no. {number}</source>
        <translation>Fortsæt nr. {number}</translation>
    </message>
    <message>
        <source>Play no. {number}</source>
        <translation>Spil nr. {number}</translation>
    </message>
    <message>
        <source>Clear all the stars?</source>
        <translation>Nulstil alle stjerner?</translation>
    </message>
    <message>
        <source>Every puzzle is then as new, for someone else. This cannot be undone.</source>
        <translation>Så er alle opgaver som nye, klar til en anden. Det kan ikke fortrydes.</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>Every move is saved as it is made. If Ringstar misbehaves, quit, start it again and choose Continue.

The details are in {file}</source>
        <translation>Hvert træk gemmes med det samme. Hvis Ringstar driller, så afslut, start igen, og vælg Fortsæt.

Detaljerne står i {file}</translation>
    </message>
    <message>
        <source>Something went wrong in Ringstar.</source>
        <translation>Noget gik galt i Ringstar.</translation>
    </message>
</context>
<context>
    <name>Describer</name>
    <message>
        <source>Possible move: {move}</source>
        <translation>Muligt træk: {move}</translation>
    </message>
    <message>
        <source>The counter on square {origin} cannot pass the wall on {square}.</source>
        <translation>Brikken på felt {origin} kan ikke komme forbi muren på {square}.</translation>
    </message>
    <message>
        <source>{name}: {counters}</source>
        <translation>{name}: {counters}</translation>
    </message>
    <message>
        <source>Then {distance} from the goal</source>
        <translation>Derefter {distance} fra mål</translation>
    </message>
    <message numerus="yes">
        <source>%n counter(s) in the start area</source>
        <translation>
            <numerusform>%n brik i startområdet</numerusform>
            <numerusform>%n brikker i startområdet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n counter(s) in the goal</source>
        <translation>
            <numerusform>%n brik i mål</numerusform>
            <numerusform>%n brikker i mål</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n counter(s) on square {square}, {distance} from the goal</source>
        <translation>
            <numerusform>%n brik på felt {square}, {distance} fra mål</numerusform>
            <numerusform>%n brikker på felt {square}, {distance} fra mål</numerusform>
        </translation>
    </message>
    <message>
        <source>Safe on the goal path</source>
        <translation>I sikkerhed på målbanen</translation>
    </message>
    <message>
        <source>Protected by a globe</source>
        <translation>Har helle på en globus</translation>
    </message>
    <message>
        <source>Protected as a block</source>
        <translation>Beskyttet som blokade</translation>
    </message>
    <message>
        <source>{name} can come out onto it</source>
        <translation>{name} kan sætte ud på feltet</translation>
    </message>
    <message>
        <source>Behind it: {others}</source>
        <translation>Bagved: {others}</translation>
    </message>
    <message>
        <source>Ahead of it: {others}</source>
        <translation>Foran: {others}</translation>
    </message>
    <message>
        <source>Next star in {distance}</source>
        <translation>{distance} til næste stjerne</translation>
    </message>
    <message>
        <source>{name} at {distance} (protected)</source>
        <translation>{name} i afstand {distance} (beskyttet)</translation>
    </message>
    <message>
        <source>{name} at {distance}</source>
        <translation>{name} i afstand {distance}</translation>
    </message>
</context>
<context>
    <name>DialRow</name>
    <message>
        <source>Make it fairer leaves a locked measure alone.</source>
        <translation>“Gør mere fair” rører ikke et låst mål.</translation>
    </message>
    <message>
        <source>Lock {measure}</source>
        <translation>Lås {measure}</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>Alle filer (*)</translation>
    </message>
    <message>
        <source>{file} has changed since Ringstar last opened or saved it.</source>
        <translation>{file} er ændret, siden Ringstar sidst åbnede eller gemte den.</translation>
    </message>
    <message>
        <source>If you replace it, those changes are lost.</source>
        <translation>Hvis du erstatter den, går de ændringer tabt.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Gem som…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Erstat</translation>
    </message>
    <message>
        <source>It could not be saved there.</source>
        <translation>Der kunne ikke gemmes her.</translation>
    </message>
    <message>
        <source>{file} already exists.</source>
        <translation>{file} findes allerede.</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>Play on for second place</source>
        <translation>Spil om andenpladsen</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Gennemgå spillet</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nyt spil</translation>
    </message>
    <message>
        <source>Place {place}: {name}</source>
        <translation>{place}. plads: {name}</translation>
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
        <translation>Vælg et billede</translation>
    </message>
</context>
<context>
    <name>Faces</name>
    <message>
        <source>Fox</source>
        <translation>Ræv</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Kat</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Kanin</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frø</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Ugle</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Løve</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingvin</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Enhjørning</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Blæksprutte</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Games and rigs ({pattern})</source>
        <translation>Spil og modeller ({pattern})</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Åbn et spil</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Fjern</translation>
    </message>
    <message>
        <source>Remove this game for good?</source>
        <translation>Vil du fjerne dette spil for altid?</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Gem spillet</translation>
    </message>
    <message>
        <source>Ringstar games ({pattern})</source>
        <translation>Ringstar-spil ({pattern})</translation>
    </message>
    <message>
        <source>This game could not be saved automatically.</source>
        <translation>Spillet kunne ikke gemmes automatisk.</translation>
    </message>
    <message>
        <source>Save it somewhere else, or its latest moves will be lost.</source>
        <translation>Gem det et andet sted, ellers går de seneste træk tabt.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Gem som…</translation>
    </message>
    <message>
        <source>Leave without saving</source>
        <translation>Forlad uden at gemme</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Ingen endnu</translation>
    </message>
    <message>
        <source>This file could not be opened.</source>
        <translation>Filen kunne ikke åbnes.</translation>
    </message>
    <message>
        <source>The game could not be removed.</source>
        <translation>Spillet kunne ikke fjernes.</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Play</source>
        <translation>Nyt spil</translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>Try again</source>
        <translation>Prøv igen</translation>
    </message>
    <message>
        <source>Describe the position</source>
        <translation>Beskriv stillingen</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Ét trin</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nyt spil</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Spillets gang</translation>
    </message>
    <message>
        <source>You are looking back over the game.</source>
        <translation>Du ser tilbage på spillet.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Spil videre</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The computer could not choose a move.</source>
        <translation>Computeren kunne ikke vælge et træk.</translation>
    </message>
</context>
<context>
    <name>Grip</name>
    <message>
        <source>{ring}: weight</source>
        <translation>{ring}: lod</translation>
    </message>
    <message>
        <source>Left levels it.</source>
        <translation>Mod venstre retter den op.</translation>
    </message>
    <message>
        <source>Right levels it.</source>
        <translation>Mod højre retter den op.</translation>
    </message>
</context>
<context>
    <name>HintPanel</name>
    <message>
        <source>Hint</source>
        <translation>Tip</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Tænker…</translation>
    </message>
    <message>
        <source>With the chance of the best place left</source>
        <translation>Med chancen for den bedste ledige placering</translation>
    </message>
    <message>
        <source>With the chance of winning</source>
        <translation>Med chancen for at vinde</translation>
    </message>
    <message>
        <source>1 and 2 are about as good.</source>
        <translation>1 og 2 er omtrent lige gode.</translation>
    </message>
    <message>
        <source>Number 1 is best.</source>
        <translation>Nummer 1 er bedst.</translation>
    </message>
</context>
<context>
    <name>HoleWords</name>
    <message>
        <source>Empty</source>
        <translation>Tomt</translation>
    </message>
    <message>
        <source>{ball}, placed by {name}</source>
        <translation>{ball}, lagt af {name}</translation>
    </message>
    <message>
        <source>It would tip</source>
        <translation>Den ville tippe</translation>
    </message>
    <message>
        <source>{hole}, at {hour} o’clock</source>
        <translation>{hole}, klokken {hour}</translation>
    </message>
    <message>
        <source>{ball}, fixed</source>
        <translation>{ball}, fast</translation>
    </message>
    <message>
        <source>It would hold</source>
        <translation>Den ville holde</translation>
    </message>
    <message>
        <source>Ends the game if it holds</source>
        <translation>Afslutter spillet, hvis den holder</translation>
    </message>
    <message>
        <source>It tipped</source>
        <translation>Den tippede</translation>
    </message>
    <message numerus="yes">
        <source>Worth %n more by the end</source>
        <translation>
            <numerusform>%n mere værd til sidst</numerusform>
            <numerusform>%n mere værd til sidst</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Worth about %n more by the end</source>
        <translation>
            <numerusform>Cirka %n mere værd til sidst</numerusform>
            <numerusform>Cirka %n mere værd til sidst</numerusform>
        </translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Prøvet</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Bedre</translation>
    </message>
</context>
<context>
    <name>HouseRulesDialog</name>
    <message>
        <source>Use these rules</source>
        <translation>Brug disse regler</translation>
    </message>
    <message>
        <source>Standard rules</source>
        <translation>Standardregler</translation>
    </message>
    <message>
        <source>This changes “{name}”. Type a new name to keep both.</source>
        <translation>Det ændrer »{name}«. Skriv et nyt navn for at beholde begge.</translation>
    </message>
    <message>
        <source>Give your rules a name, if you like.</source>
        <translation>Giv jeres regler et navn, hvis I vil.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Husregler</translation>
    </message>
    <message>
        <source>&amp;Keep as</source>
        <translation>&amp;Gem som</translation>
    </message>
    <message>
        <source>Our own</source>
        <translation>Vores egne</translation>
    </message>
</context>
<context>
    <name>InputError</name>
    <message>
        <source>red</source>
        <translation>Rød</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>Gul</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grøn</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>Blå</translation>
    </message>
    <message>
        <source>small</source>
        <translation>lille</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>mellemste</translation>
    </message>
    <message>
        <source>large</source>
        <translation>store</translation>
    </message>
    <message>
        <source>{file}: the picture&apos;s name must end in .png</source>
        <translation>{file}: billedets navn skal ende på .png</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}: {cause}</translation>
    </message>
    <message>
        <source>a game takes 2 to 4 players, not {count}</source>
        <translation>et spil kræver 2 til 4 spillere, ikke {count}</translation>
    </message>
    <message>
        <source>only Saturn is played on a rig</source>
        <translation>kun Saturn spilles på en model</translation>
    </message>
    <message>
        <source>--rules takes KEY=VALUE, not {value}</source>
        <translation>--rules kræver KEY=VALUE, ikke {value}</translation>
    </message>
    <message>
        <source>{name} is given twice</source>
        <translation>{name} er angivet to gange</translation>
    </message>
    <message>
        <source>there is no display to open the window on; see ringstar --help</source>
        <translation>der er ingen skærm at åbne vinduet på; se ringstar --help</translation>
    </message>
    <message>
        <source>{name} must be a finite number, not {value}</source>
        <translation>{name} skal være et endeligt tal, ikke {value}</translation>
    </message>
    <message>
        <source>{name} must be one of {options}, not {value}</source>
        <translation>{name} skal være en af {options}, ikke {value}</translation>
    </message>
    <message>
        <source>{name} is missing</source>
        <translation>{name} mangler</translation>
    </message>
    <message>
        <source>{name} must be a JSON object, not {value}</source>
        <translation>{name} skal være et JSON-objekt, ikke {value}</translation>
    </message>
    <message>
        <source>{name} must be a list, not {value}</source>
        <translation>{name} skal være en liste, ikke {value}</translation>
    </message>
    <message>
        <source>{name} must be text, not {value}</source>
        <translation>{name} skal være tekst, ikke {value}</translation>
    </message>
    <message>
        <source>{name} must be true or false, not {value}</source>
        <translation>{name} skal være true eller false, ikke {value}</translation>
    </message>
    <message>
        <source>{name} must be a whole number, not {value}</source>
        <translation>{name} skal være et helt tal, ikke {value}</translation>
    </message>
    <message>
        <source>{name} must be from {low} to {high}, not {value}</source>
        <translation>{name} skal være fra {low} til {high}, ikke {value}</translation>
    </message>
    <message>
        <source>format must be &quot;{expected}&quot;, not {value}</source>
        <translation>format skal være &quot;{expected}&quot;, ikke {value}</translation>
    </message>
    <message>
        <source>version {version} comes from a newer Ringstar; this one reads up to version {newest}</source>
        <translation>version {version} kommer fra et nyere Ringstar; dette læser op til version {newest}</translation>
    </message>
    <message>
        <source>unknown rule {rule}; the rules are {options}</source>
        <translation>ukendt regel {rule}; reglerne er {options}</translation>
    </message>
    <message>
        <source>it is nested more than {limit} levels deep</source>
        <translation>den er indlejret i mere end {limit} niveauer</translation>
    </message>
    <message>
        <source>it is larger than {limit} MB</source>
        <translation>den er større end {limit} MB</translation>
    </message>
    <message>
        <source>it holds a number with too many digits</source>
        <translation>den indeholder et tal med for mange cifre</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>den er tom</translation>
    </message>
    <message>
        <source>there is no command or file {name}; did you mean &quot;{command}&quot;?</source>
        <translation>der findes ingen kommando eller fil {name}; mente du &quot;{command}&quot;?</translation>
    </message>
    <message>
        <source>standard input is closed</source>
        <translation>standardinput er lukket</translation>
    </message>
    <message>
        <source>standard input: {cause}</source>
        <translation>standardinput: {cause}</translation>
    </message>
    <message>
        <source>only Saturn is played as a match</source>
        <translation>kun Saturn spilles som match</translation>
    </message>
    <message>
        <source>{name}: {value} could mean thousands or decimals; write decimals with a point</source>
        <translation>{name}: {value} kan betyde tusinder eller decimaler; skriv decimaler med punktum</translation>
    </message>
    <message>
        <source>line {line} is not UTF-8 text; save the file again as UTF-8</source>
        <translation>linje {line} er ikke UTF-8-tekst; gem filen igen som UTF-8</translation>
    </message>
    <message>
        <source>line {line}, column {column}: {cause}</source>
        <translation>linje {line}, kolonne {column}: {cause}</translation>
    </message>
    <message>
        <source>a number, true, false or a text in double quotation marks must come here</source>
        <translation>her skal der stå et tal, true, false eller en tekst i dobbelte anførselstegn</translation>
    </message>
    <message>
        <source>it is cut off in the middle of a letter</source>
        <translation>den er afkortet midt i et bogstav</translation>
    </message>
    <message>
        <source>it is not JSON, which begins with a curly bracket</source>
        <translation>den er ikke JSON, som begynder med en krøllet parentes</translation>
    </message>
    <message>
        <source>it is cut off at line {line}, or a closing bracket is missing</source>
        <translation>den er afkortet ved linje {line}, eller der mangler en slutparentes</translation>
    </message>
    <message>
        <source>there is more after the closing bracket</source>
        <translation>der står mere efter slutparentesen</translation>
    </message>
    <message>
        <source>a closing quotation mark is missing, or a text holds a tab</source>
        <translation>der mangler et afsluttende anførselstegn, eller en tekst indeholder en tabulator</translation>
    </message>
    <message>
        <source>a backslash in a text must be written twice</source>
        <translation>en omvendt skråstreg i en tekst skal skrives to gange</translation>
    </message>
    <message>
        <source>quotation marks must be straight and double, as in &quot;red&quot;</source>
        <translation>anførselstegn skal være lige og dobbelte, som i &quot;red&quot;</translation>
    </message>
    <message>
        <source>JSON allows no comments</source>
        <translation>JSON tillader ikke kommentarer</translation>
    </message>
    <message>
        <source>there is a comma too many</source>
        <translation>der er et komma for meget</translation>
    </message>
    <message>
        <source>a key in double quotation marks must come here</source>
        <translation>her skal der stå en nøgle i dobbelte anførselstegn</translation>
    </message>
    <message>
        <source>a colon is missing</source>
        <translation>der mangler et kolon</translation>
    </message>
    <message>
        <source>a comma or a quotation mark is missing</source>
        <translation>der mangler et komma eller et anførselstegn</translation>
    </message>
    <message>
        <source>write decimals with a point, not a comma</source>
        <translation>skriv decimaler med punktum, ikke komma</translation>
    </message>
    <message>
        <source>the brackets do not match</source>
        <translation>parenteserne passer ikke sammen</translation>
    </message>
    <message>
        <source>the file is marked read-only</source>
        <translation>filen er skrivebeskyttet</translation>
    </message>
    <message>
        <source>{name} and {other} are the same key; keep one</source>
        <translation>{name} og {other} er samme nøgle; behold den ene</translation>
    </message>
    <message>
        <source>it has more than {limit} actions</source>
        <translation>den har mere end {limit} handlinger</translation>
    </message>
    <message>
        <source>{name}: nobody plays {colour}</source>
        <translation>{name}: ingen spiller {colour}</translation>
    </message>
    <message>
        <source>two players are {colour}</source>
        <translation>to spillere har farven {colour}</translation>
    </message>
    <message>
        <source>action {number}, {action}: {cause}</source>
        <translation>handling {number}, {action}: {cause}</translation>
    </message>
    <message>
        <source>expected {form}</source>
        <translation>forventede {form}</translation>
    </message>
    <message>
        <source>teams need four players, not {count}</source>
        <translation>holdspil kræver fire spillere, ikke {count}</translation>
    </message>
    <message>
        <source>the game is over</source>
        <translation>spillet er slut</translation>
    </message>
    <message>
        <source>{colour} must move first</source>
        <translation>{colour} skal rykke først</translation>
    </message>
    <message>
        <source>this die shows only {faces}</source>
        <translation>denne terning viser kun {faces}</translation>
    </message>
    <message>
        <source>at least two players must not be late</source>
        <translation>mindst to spillere skal være med fra starten</translation>
    </message>
    <message>
        <source>{colour} must throw first</source>
        <translation>{colour} skal slå først</translation>
    </message>
    <message>
        <source>start: the game is already won</source>
        <translation>start: spillet er allerede vundet</translation>
    </message>
    <message>
        <source>start: {colour} has the turn but has already finished</source>
        <translation>start: {colour} har turen, men er allerede færdig</translation>
    </message>
    <message>
        <source>{name} must have {expected} entries, not {count}</source>
        <translation>{name} skal have {expected} elementer, ikke {count}</translation>
    </message>
    <message>
        <source>start: {colour} on {square} shares a cell with {other}</source>
        <translation>start: {colour} på {square} deler felt med {other}</translation>
    </message>
    <message>
        <source>{colour} may not move from {square} with a {face}, only from {legal}</source>
        <translation>{colour} må ikke rykke fra {square} med slaget {face}, kun fra {legal}</translation>
    </message>
    <message>
        <source>it is not yet settled who begins</source>
        <translation>det er endnu ikke afgjort, hvem der begynder</translation>
    </message>
    <message>
        <source>the last round has been called</source>
        <translation>sidste runde er allerede meldt</translation>
    </message>
    <message>
        <source>nobody may join or leave a game of teams</source>
        <translation>ingen kan komme til eller forlade et holdspil</translation>
    </message>
    <message>
        <source>{colour} has left</source>
        <translation>{colour} er gået</translation>
    </message>
    <message>
        <source>{colour} is not playing</source>
        <translation>{colour} er ikke med</translation>
    </message>
    <message>
        <source>{colour} has finished</source>
        <translation>{colour} er færdig</translation>
    </message>
    <message>
        <source>{colour} has no counter on {square}</source>
        <translation>{colour} har ingen brik på {square}</translation>
    </message>
    <message>
        <source>{colour} is already playing</source>
        <translation>{colour} er allerede med</translation>
    </message>
    <message>
        <source>the rings are still being levelled</source>
        <translation>ringene er stadig ved at blive sat i vater</translation>
    </message>
    <message>
        <source>{colour} has no {size} ball left</source>
        <translation>{colour} har allerede brugt sin sidste {size} kugle</translation>
    </message>
    <message>
        <source>the {size} ring has holes 0 to {last}</source>
        <translation>den {size} ring har hullerne 0 til {last}</translation>
    </message>
    <message>
        <source>hole {hole} of the {size} ring is taken</source>
        <translation>den {size} ring har allerede en kugle i hul {hole}</translation>
    </message>
    <message>
        <source>rig: {cause}</source>
        <translation>rig: {cause}</translation>
    </message>
    <message>
        <source>match.earlier lists {count} games, but with this one the match has only {length}</source>
        <translation>match.earlier nævner {count} spil, men med dette har matchen kun {length}</translation>
    </message>
    <message>
        <source>match.games is {count}, so {players} players cannot begin equally often</source>
        <translation>match.games er {count}, så {players} spillere kan ikke begynde lige ofte</translation>
    </message>
    <message>
        <source>a tray takes 1 to {limit} balls</source>
        <translation>en bakke rummer 1 til {limit} kugler</translation>
    </message>
    <message>
        <source>the fixed balls put a ring on the table</source>
        <translation>de faste kugler lægger en ring på bordet</translation>
    </message>
    <message>
        <source>{file}, line {line}: {cause}</source>
        <translation>{file}, linje {line}: {cause}</translation>
    </message>
    <message>
        <source>the {size} ring lies on the table with no ball on it</source>
        <translation>den {size} ring ligger på bordet uden en kugle på</translation>
    </message>
    <message>
        <source>the {size} ring is narrower than its holes</source>
        <translation>den {size} ring er smallere end sine huller</translation>
    </message>
    <message>
        <source>the holes of the {size} ring overlap</source>
        <translation>hullerne i den {size} ring overlapper</translation>
    </message>
    <message>
        <source>the {size} ring&apos;s bias and trim must be within its drop</source>
        <translation>den {size} rings skævhed og trim skal ligge inden for dens dybde</translation>
    </message>
    <message>
        <source>the {size} ball must be wider than the holes</source>
        <translation>den {size} kugle skal være bredere end hullerne</translation>
    </message>
    <message>
        <source>the {size} ring overlaps the {other} ring</source>
        <translation>den {size} ring overlapper den {other} ring</translation>
    </message>
    <message>
        <source>{name} must be positive, from 0.000001 to 1000000, not {value}</source>
        <translation>{name} skal være positiv, fra 0.000001 til 1000000, ikke {value}</translation>
    </message>
    <message>
        <source>you already have a rig called “{name}”</source>
        <translation>du har allerede en model, der hedder “{name}”</translation>
    </message>
    <message>
        <source>“{name}” is no longer among your rigs</source>
        <translation>“{name}” er ikke længere blandt dine modeller</translation>
    </message>
    <message>
        <source>a rig needs a name</source>
        <translation>en model skal have et navn</translation>
    </message>
    <message>
        <source>“{name}” comes with Ringstar; choose another name</source>
        <translation>“{name}” følger med Ringstar; vælg et andet navn</translation>
    </message>
    <message>
        <source>another Ringstar is changing your rigs; try again</source>
        <translation>et andet Ringstar er ved at ændre dine modeller; prøv igen</translation>
    </message>
    <message>
        <source>the file is damaged, and could not be set aside</source>
        <translation>filen er beskadiget og kunne ikke lægges til side</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>All puzzles</source>
        <translation>Alle opgaver</translation>
    </message>
    <message numerus="yes">
        <source>%n ball(s)</source>
        <translation>
            <numerusform>%n kugle</numerusform>
            <numerusform>%n kugler</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LessonDialog</name>
    <message>
        <source>Saturn: first lesson</source>
        <translation>Saturn: første lektion</translation>
    </message>
    <message>
        <source>Skip the lesson</source>
        <translation>Spring lektionen over</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Færdig</translation>
    </message>
    <message>
        <source>On to the puzzles</source>
        <translation>Videre til opgaverne</translation>
    </message>
    <message>
        <source>In a game, you have three touches a turn.</source>
        <translation>I et spil kan du mærke efter tre gange pr. tur.</translation>
    </message>
</context>
<context>
    <name>LessonNarrator</name>
    <message>
        <source>{number} of {count}: {title}</source>
        <translation>{number} af {count}: {title}</translation>
    </message>
    <message>
        <source>A touch</source>
        <translation>Mærk efter</translation>
    </message>
    <message>
        <source>Choose the marked hole. You keep hold of the ball, and the rings lean.</source>
        <translation>Vælg det markerede hul. Du holder fast i kuglen, og ringene hælder.</translation>
    </message>
    <message>
        <source>The pins</source>
        <translation>Stifterne</translation>
    </message>
    <message>
        <source>A ring swings on two brass pins. Touch beside a pin: it leans less.</source>
        <translation>En ring gynger på to messingstifter. Mærk efter ved en stift: den hælder mindre.</translation>
    </message>
    <message>
        <source>Letting go</source>
        <translation>At slippe</translation>
    </message>
    <message>
        <source>Touch the first hole again, and let go. It sinks three times as far.</source>
        <translation>Vælg det første hul igen, og slip. Den synker tre gange så langt.</translation>
    </message>
    <message>
        <source>The low side</source>
        <translation>Den lave side</translation>
    </message>
    <message>
        <source>Only just! The gauge’s rim is the table. Now let go on the low side.</source>
        <translation>Lige akkurat! Målerens kant er bordet. Slip nu på den lave side.</translation>
    </message>
    <message>
        <source>The high side</source>
        <translation>Den høje side</translation>
    </message>
    <message>
        <source>It tipped, which in a game costs your turn. The high side has more room.</source>
        <translation>Den tippede, og i et spil koster det din tur. Den høje side har mere plads.</translation>
    </message>
    <message>
        <source>It holds!</source>
        <translation>Den holder!</translation>
    </message>
    <message>
        <source>Every ball changes what the next player can dare. Heavy balls and large rings score most.</source>
        <translation>Hver kugle ændrer, hvad den næste kan vove. Tunge kugler og store ringe giver flest point.</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Here</source>
        <translation>Her</translation>
    </message>
</context>
<context>
    <name>LevellingCard</name>
    <message>
        <source>Level for me</source>
        <translation>Ret op for mig</translation>
    </message>
    <message>
        <source>Don’t ask again</source>
        <translation>Spørg ikke igen</translation>
    </message>
</context>
<context>
    <name>LudoNarrator</name>
    <message>
        <source>Star</source>
        <translation>Stjerne</translation>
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
        <translation>{name} slår {face}</translation>
    </message>
    <message>
        <source>{names} tie and roll again</source>
        <translation>{names} står lige og slår om</translation>
    </message>
    <message>
        <source>{name} rolled highest and begins</source>
        <translation>{name} slog højest og begynder</translation>
    </message>
    <message>
        <source>{name} gets no six in three tries</source>
        <translation>{name} får ingen sekser på tre forsøg</translation>
    </message>
    <message>
        <source>{name} gets no globe in three tries</source>
        <translation>{name} får ingen globus på tre forsøg</translation>
    </message>
    <message>
        <source>{name} throws {face}, but cannot pass the wall of {others}</source>
        <translation>{name} slår {face}, men {others} spærrer med en mur</translation>
    </message>
    <message>
        <source>{name} throws a star, but no counter can use it</source>
        <translation>{name} slår en stjerne, men ingen brik kan bruge den</translation>
    </message>
    <message>
        <source>{name} throws a globe, but no counter can use it</source>
        <translation>{name} slår en globus, men ingen brik kan bruge den</translation>
    </message>
    <message>
        <source>{name} throws {face}, but no counter can use it</source>
        <translation>{name} slår {face}, men ingen brik kan rykke</translation>
    </message>
    <message>
        <source>The capture earns {name} a bonus throw</source>
        <translation>{name} får et bonusslag for at slå hjem</translation>
    </message>
    <message>
        <source>The goal earns {name} a bonus throw</source>
        <translation>{name} får et bonusslag for at komme i mål</translation>
    </message>
    <message>
        <source>The globe earns {name} an extra throw</source>
        <translation>Globussen giver {name} et ekstra slag</translation>
    </message>
    <message>
        <source>The six earns {name} an extra throw</source>
        <translation>Sekseren giver {name} et ekstra slag</translation>
    </message>
    <message>
        <source>{name} has every counter home</source>
        <translation>{name} har alle brikker i mål</translation>
    </message>
    <message>
        <source>Last round! Whoever has come furthest wins</source>
        <translation>Sidste runde! Den, der er nået længst, vinder</translation>
    </message>
    <message>
        <source>{name} joins the game</source>
        <translation>{name} kommer med i spillet</translation>
    </message>
    <message>
        <source>{name} leaves the game</source>
        <translation>{name} forlader spillet</translation>
    </message>
    <message>
        <source>{name} captures {victim}</source>
        <translation>{name} slår {victim} hjem</translation>
    </message>
    <message>
        <source>{name} throws a third globe in a row, and the turn is over</source>
        <translation>{name} slår den tredje globus i træk, og turen er slut</translation>
    </message>
    <message>
        <source>{name} throws a third six in a row, and the turn is over</source>
        <translation>{name} slår den tredje sekser i træk, og turen er slut</translation>
    </message>
    <message>
        <source>You were captured by {names}.</source>
        <translation>Du blev slået hjem af {names}.</translation>
    </message>
    <message>
        <source>One more six, and your turn is over!</source>
        <translation>Én sekser til, så er din tur slut!</translation>
    </message>
    <message>
        <source>One more globe, and your turn is over!</source>
        <translation>Én globus til, så er din tur slut!</translation>
    </message>
    <message>
        <source>Your throw: {face}</source>
        <translation>Dit slag: {face}</translation>
    </message>
    <message>
        <source>You must capture</source>
        <translation>Du skal slå hjem</translation>
    </message>
    <message>
        <source>Choose with the arrow keys and Enter.</source>
        <translation>Vælg med piletasterne og Enter.</translation>
    </message>
    <message>
        <source>To throw, press Space.</source>
        <translation>Tast mellemrum for at slå.</translation>
    </message>
    <message>
        <source>Throw your die, and press 1 to 6.</source>
        <translation>Slå med din terning, og tast 1 til 6.</translation>
    </message>
    <message>
        <source>Throw your die, and press 1 to 6: 3 is the star, and 5 the globe.</source>
        <translation>Slå med din terning, og tast 1 til 6: 3 er stjernen, og 5 er globussen.</translation>
    </message>
    <message>
        <source>All home</source>
        <translation>Alle i mål</translation>
    </message>
    <message>
        <source>With {partner}</source>
        <translation>Med {partner}</translation>
    </message>
    <message>
        <source>No move</source>
        <translation>Intet træk</translation>
    </message>
    <message>
        <source>Who begins?</source>
        <translation>Hvem begynder?</translation>
    </message>
    <message>
        <source>Pick a counter</source>
        <translation>Vælg en brik</translation>
    </message>
    <message>
        <source>Extra throw!</source>
        <translation>Ekstra slag!</translation>
    </message>
    <message>
        <source>Throw!</source>
        <translation>Slå!</translation>
    </message>
    <message>
        <source>Three in a row!</source>
        <translation>Tre i træk!</translation>
    </message>
    <message>
        <source>Rolled {face}</source>
        <translation>Slog {face}</translation>
    </message>
    <message>
        <source>Captures {victims}, but is then sent back!</source>
        <translation>Slår {victims} hjem, men ryger så selv hjem!</translation>
    </message>
    <message>
        <source>Sent back! The globe keeps them safe</source>
        <translation>Du ryger hjem! Globussen er helle</translation>
    </message>
    <message>
        <source>Sent back! That is a block</source>
        <translation>Du ryger hjem! Det er en blokade</translation>
    </message>
    <message>
        <source>Captures {victims} and reaches the goal</source>
        <translation>Slår {victims} hjem og kommer i mål</translation>
    </message>
    <message>
        <source>Reaches the goal</source>
        <translation>Kommer i mål</translation>
    </message>
    <message>
        <source>Captures {victims}</source>
        <translation>Slår {victims} hjem</translation>
    </message>
    <message>
        <source>Jumps from star to star</source>
        <translation>Hopper fra stjerne til stjerne</translation>
    </message>
    <message>
        <source>Comes out</source>
        <translation>Kommer ud</translation>
    </message>
    <message>
        <source>Bounces back from the goal</source>
        <translation>Rykker baglæns fra målet</translation>
    </message>
    <message>
        <source>Lands on a globe</source>
        <translation>Lander på en globus</translation>
    </message>
    <message>
        <source>Turns into the goal path</source>
        <translation>Drejer ind på målbanen</translation>
    </message>
    <message>
        <source>Moves {steps}</source>
        <translation>Rykker {steps}</translation>
    </message>
    <message>
        <source>Counter in the start area. {outcome}</source>
        <translation>Brik i startområdet. {outcome}</translation>
    </message>
    <message>
        <source>Counter on square {origin}, to {target}. {outcome}</source>
        <translation>Brik på felt {origin}, til {target}. {outcome}</translation>
    </message>
    <message>
        <source>{names} win as a team!</source>
        <translation>{names} vinder som hold!</translation>
    </message>
    <message>
        <source>First</source>
        <translation>1. plads</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>2. plads</translation>
    </message>
    <message>
        <source>Third</source>
        <translation>3. plads</translation>
    </message>
    <message>
        <source>{name} brings a counter out</source>
        <translation>{name} sætter en brik ud</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} vinder!</translation>
    </message>
    <message>
        <source>{name} is second!</source>
        <translation>{name} får andenpladsen!</translation>
    </message>
    <message>
        <source>The others play on for the next place.</source>
        <translation>De andre spiller videre om næste placering.</translation>
    </message>
    <message>
        <source>A wall is in the way</source>
        <translation>En mur spærrer</translation>
    </message>
    <message>
        <source>Bonus throw!</source>
        <translation>Bonusslag!</translation>
    </message>
    <message>
        <source>{name} was {count} squares behind, and still won.</source>
        <translation>{name} var {count} felter bagud og vandt alligevel.</translation>
    </message>
    <message numerus="yes">
        <source>{name} had only %n square(s) to go.</source>
        <translation>
            <numerusform>{name} manglede kun %n felt.</numerusform>
            <numerusform>{name} manglede kun %n felter.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} was never sent back.</source>
        <translation>{name} røg aldrig hjem.</translation>
    </message>
    <message>
        <source>{name} captured {victim} only {count} squares from the goal.</source>
        <translation>{name} slog {victim} hjem kun {count} felter fra mål.</translation>
    </message>
    <message>
        <source>{name} was sent back {count} times, and still won.</source>
        <translation>{name} røg hjem {count} gange og vandt alligevel.</translation>
    </message>
    <message>
        <source>Threw no six</source>
        <translation>Slog ingen sekser</translation>
    </message>
    <message>
        <source>Threw no globe</source>
        <translation>Slog ingen globus</translation>
    </message>
    <message>
        <source>Stopped by a wall</source>
        <translation>Stoppet af en mur</translation>
    </message>
    <message>
        <source>Could not move</source>
        <translation>Kunne ikke rykke</translation>
    </message>
    <message>
        <source>Was sent back</source>
        <translation>Blev sendt hjem</translation>
    </message>
    <message>
        <source>Captured {victims}</source>
        <translation>Slog {victims} hjem</translation>
    </message>
    <message>
        <source>Reached the goal</source>
        <translation>Kom i mål</translation>
    </message>
    <message>
        <source>Jumped to a star</source>
        <translation>Sprang til en stjerne</translation>
    </message>
    <message>
        <source>Bounced back</source>
        <translation>Rykkede tilbage</translation>
    </message>
    <message>
        <source>Went to a globe</source>
        <translation>Rykkede til en globus</translation>
    </message>
    <message>
        <source>Moved {steps}</source>
        <translation>Rykkede {steps}</translation>
    </message>
    <message>
        <source>Came out</source>
        <translation>Kom ud</translation>
    </message>
    <message>
        <source>The highest roll begins.</source>
        <translation>Højeste slag begynder.</translation>
    </message>
    <message numerus="yes">
        <source>You need a six, and have %n try(s) left.</source>
        <translation>
            <numerusform>Du skal slå en sekser og har %n forsøg tilbage.</numerusform>
            <numerusform>Du skal slå en sekser og har %n forsøg tilbage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You need a globe, and have %n try(s) left.</source>
        <translation>
            <numerusform>Du skal slå en globus og har %n forsøg tilbage.</numerusform>
            <numerusform>Du skal slå en globus og har %n forsøg tilbage.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move a glowing counter.</source>
        <translation>Ryk en lysende brik.</translation>
    </message>
    <message>
        <source>What does your die show?</source>
        <translation>Hvad viser din terning?</translation>
    </message>
    <message>
        <source>Throw the die.</source>
        <translation>Slå med terningen.</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n felt</numerusform>
            <numerusform>%n felter</numerusform>
        </translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gået</translation>
    </message>
    <message>
        <source>Everyone else has left.</source>
        <translation>Alle de andre er gået.</translation>
    </message>
    <message>
        <source>The last round is over, and places go by squares.</source>
        <translation>Sidste runde er slut, og felterne afgør placeringen.</translation>
    </message>
    <message>
        <source>This is your last turn.</source>
        <translation>Dette er din sidste tur.</translation>
    </message>
    <message>
        <source>What does your die show? 3 is the star, 5 the globe.</source>
        <translation>Hvad viser din terning? 3 er stjernen, 5 er globussen.</translation>
    </message>
    <message>
        <source>You threw a star.</source>
        <translation>Du slog en stjerne.</translation>
    </message>
    <message>
        <source>You threw a globe.</source>
        <translation>Du slog en globus.</translation>
    </message>
    <message>
        <source>You threw {face}.</source>
        <translation>Du slog {face}.</translation>
    </message>
    <message>
        <source>The last star takes {name} to the goal</source>
        <translation>Den sidste stjerne sender {name} i mål</translation>
    </message>
    <message>
        <source>{name} jumps from star to star</source>
        <translation>{name} hopper fra stjerne til stjerne</translation>
    </message>
    <message>
        <source>{name} moves to the next star</source>
        <translation>{name} rykker til næste stjerne</translation>
    </message>
    <message>
        <source>{name} moves to the next globe</source>
        <translation>{name} rykker til næste globus</translation>
    </message>
    <message>
        <source>{name} reaches the goal</source>
        <translation>{name} kommer i mål</translation>
    </message>
    <message>
        <source>{name} moves {steps}, too far, and bounces back</source>
        <translation>{name} rykker {steps}, for langt, og må baglæns</translation>
    </message>
    <message>
        <source>{name} moves {steps}</source>
        <translation>{name} rykker {steps}</translation>
    </message>
    <message>
        <source>{others} was safe on a globe: {name} goes back</source>
        <translation>{others} havde helle på en globus: {name} ryger hjem</translation>
    </message>
    <message>
        <source>{others} were safe on a globe: {name} goes back</source>
        <translation>{others} havde helle på en globus: {name} ryger hjem</translation>
    </message>
    <message>
        <source>{others} had a block there: {name} goes back</source>
        <translation>{others} havde en blokade der: {name} ryger hjem</translation>
    </message>
    <message>
        <source>{others} had a block together: {name} goes back</source>
        <translation>{others} havde en fælles blokade: {name} ryger hjem</translation>
    </message>
</context>
<context>
    <name>LudoOptions</name>
    <message>
        <source>How long to play</source>
        <translation>Hvor længe der spilles</translation>
    </message>
    <message>
        <source>Real die</source>
        <translation>Rigtig terning</translation>
    </message>
    <message>
        <source>Throw a die of your own, and press what it shows</source>
        <translation>Slå med din egen terning, og tryk på det, den viser</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mere</translation>
    </message>
    <message>
        <source>Rename or remove these rules</source>
        <translation>Omdøb eller fjern disse regler</translation>
    </message>
    <message>
        <source>C&amp;ustomise…</source>
        <translation>&amp;Tilpas…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Omdøb…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Fjern…</translation>
    </message>
    <message>
        <source>Child: head start</source>
        <translation>Barn: forspring</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Omdøb</translation>
    </message>
    <message>
        <source>A new name for these rules</source>
        <translation>Et nyt navn til disse regler</translation>
    </message>
    <message>
        <source>You already have rules called “{name}”.</source>
        <translation>I har allerede regler, der hedder »{name}«.</translation>
    </message>
    <message>
        <source>Remove the rules “{name}”?</source>
        <translation>Vil du fjerne reglerne »{name}«?</translation>
    </message>
    <message>
        <source>Games that were begun with them keep their rules.</source>
        <translation>Spil, der er begyndt med dem, beholder deres regler.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Fjern</translation>
    </message>
    <message>
        <source>Teams need four</source>
        <translation>Hold kræver fire</translation>
    </message>
    <message numerus="yes">
        <source>Last round after %n minute(s)</source>
        <translation>
            <numerusform>Sidste runde efter %n minut</numerusform>
            <numerusform>Sidste runde efter %n minutter</numerusform>
        </translation>
    </message>
    <message>
        <source>Play to the end</source>
        <translation>Spil til ende</translation>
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
        <translation>Tip</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Træner</translation>
    </message>
    <message>
        <source>Use a real die</source>
        <translation>Brug en rigtig terning</translation>
    </message>
    <message>
        <source>The coach could not work that out.</source>
        <translation>Det kunne træneren ikke regne ud.</translation>
    </message>
    <message>
        <source>{home} of {counters} in the goal</source>
        <translation>{home} af {counters} i mål</translation>
    </message>
    <message>
        <source>Oops! That counter would be sent home.</source>
        <translation>Hov! Den brik ville ryge hjem.</translation>
    </message>
    <message>
        <source>Move it anyway</source>
        <translation>Ryk den alligevel</translation>
    </message>
    <message>
        <source>Best move: {move}</source>
        <translation>Bedste træk: {move}</translation>
    </message>
    <message>
        <source>That is the best move.</source>
        <translation>Det er det bedste træk.</translation>
    </message>
</context>
<context>
    <name>LudoReviewer</name>
    <message>
        <source>Your moves</source>
        <translation>Jeres træk</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Vinderchance</translation>
    </message>
    <message>
        <source>Well played, {name}!</source>
        <translation>Godt spillet, {name}!</translation>
    </message>
    <message>
        <source>1. Played: {better}
2. Not as good: {lesser}</source>
        <translation>1. Valgt: {better}
2. Ikke så godt: {lesser}</translation>
    </message>
    <message>
        <source>{name} missed a big chance</source>
        <translation>{name} overså en stor chance</translation>
    </message>
    <message>
        <source>{name} had a better move</source>
        <translation>{name} havde et bedre træk</translation>
    </message>
    <message>
        <source>1. Better: {better}
2. Played: {lesser}</source>
        <translation>1. Bedre: {better}
2. Valgt: {lesser}</translation>
    </message>
    <message>
        <source>Lucky</source>
        <translation>Heldig</translation>
    </message>
    <message>
        <source>So-so</source>
        <translation>Midt imellem</translation>
    </message>
    <message>
        <source>Unlucky</source>
        <translation>Uheldig</translation>
    </message>
    <message>
        <source>{good} of {all}</source>
        <translation>{good} af {all}</translation>
    </message>
    <message>
        <source>Good moves</source>
        <translation>Gode træk</translation>
    </message>
    <message>
        <source>The die</source>
        <translation>Terningen</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Sådan gik det</translation>
    </message>
    <message>
        <source>A move counts when you had a choice. The die is lucky when the throws, yours and the others’, helped you.</source>
        <translation>Et træk tæller, når du havde et valg. Du var heldig, hvis slagene, dine og de andres, hjalp dig.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spil</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Åbn s&amp;eneste</translation>
    </message>
    <message>
        <source>&amp;Finished games</source>
        <translation>&amp;Færdige spil</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Træk</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Indstillinger</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hjælp</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Nyt spil…</translation>
    </message>
    <message>
        <source>Resul&amp;ts</source>
        <translation>Resul&amp;tater</translation>
    </message>
    <message>
        <source>Saturn pu&amp;zzles</source>
        <translation>Saturn-o&amp;pgaver</translation>
    </message>
    <message>
        <source>Balance &amp;workshop</source>
        <translation>Balance&amp;værksted</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Å&amp;bn…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Gem</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Gem &amp;som…</translation>
    </message>
    <message>
        <source>Back to the start &amp;page</source>
        <translation>Tilbage til fo&amp;rsiden</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Forside</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Afslut</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Fortryd</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Gentag</translation>
    </message>
    <message>
        <source>&amp;Players…</source>
        <translation>&amp;Spillere…</translation>
    </message>
    <message>
        <source>Re&amp;view the game</source>
        <translation>G&amp;ennemgå spillet</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Fuld skærm</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regler</translation>
    </message>
    <message>
        <source>&amp;About Ringstar</source>
        <translation>&amp;Om Ringstar</translation>
    </message>
</context>
<context>
    <name>MoveLog</name>
    <message>
        <source>Move log</source>
        <translation>Trækliste</translation>
    </message>
    <message>
        <source>Nothing yet.</source>
        <translation>Intet endnu.</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Spillets gang</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>ABCDEFGHIJKLMNOPQRSTUVWXYZ</source>
        <comment>the alphabet, with the letters it adds</comment>
        <translation>ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Play this round out, and end the game? Whoever is furthest wins.</source>
        <translation>Spil runden færdig, og slut spillet? Den, der er nået længst, vinder.</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Sidste runde</translation>
    </message>
    <message>
        <source>{minutes} min left</source>
        <translation>{minutes} min. tilbage</translation>
    </message>
    <message>
        <source>{name}’s move is taken back, and what {others} did after it.</source>
        <translation>Trækket fra {name} er taget tilbage, og det, som {others} gjorde bagefter.</translation>
    </message>
    <message>
        <source>{name}’s move is taken back.</source>
        <translation>Trækket fra {name} er taget tilbage.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Spillet er slut.</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>Computeren tænker…</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Pause.</translation>
    </message>
    <message>
        <source>Paused. Space plays one step, and P plays on.</source>
        <translation>Pause. Mellemrum spiller ét trin, og P spiller videre.</translation>
    </message>
    <message>
        <source>Paused. Click the table or press Space to play on.</source>
        <translation>Pause. Klik på bordet, eller tast mellemrum for at spille videre.</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>{name} har tur</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} vinder!</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>{names} deler sejren!</translation>
    </message>
</context>
<context>
    <name>NewGameDialog</name>
    <message>
        <source>New game of {game}</source>
        <translation>Nyt spil {game}</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Start spillet</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spil</translation>
    </message>
    <message>
        <source>Is {name} one person on two seats?</source>
        <translation>Er {name} én person på to pladser?</translation>
    </message>
    <message>
        <source>One person can play both colours. Two need different names.</source>
        <translation>Én person kan spille begge farver. To skal have hver sit navn.</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>To personer</translation>
    </message>
    <message>
        <source>One person</source>
        <translation>Én person</translation>
    </message>
    <message>
        <source>Fill at least two seats.</source>
        <translation>Besæt mindst to pladser.</translation>
    </message>
    <message>
        <source>Same as last time</source>
        <translation>Som sidst</translation>
    </message>
</context>
<context>
    <name>Note</name>
    <message>
        <source>Close</source>
        <translation>Luk</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Luk</translation>
    </message>
    <message>
        <source>Your settings or results could not be read ({reason}), and are left as they are.</source>
        <translation>Dine indstillinger eller resultater kunne ikke læses ({reason}) og bliver ikke rørt.</translation>
    </message>
    <message>
        <source>A newer Ringstar wrote {file}. This one neither uses nor changes it.</source>
        <translation>En nyere Ringstar har skrevet {file}. Denne udgave hverken bruger eller ændrer filen.</translation>
    </message>
    <message>
        <source>Part of {file} could not be read, and has been kept: {reason}</source>
        <translation>En del af {file} kunne ikke læses og er bevaret: {reason}</translation>
    </message>
    <message>
        <source>A puzzle could not be read, and is left out: {reason}</source>
        <translation>En opgave kunne ikke læses og er udeladt: {reason}</translation>
    </message>
    <message>
        <source>The game could not be saved automatically ({reason}). You can play on, and use Save As to keep it somewhere else.</source>
        <translation>Spillet kunne ikke gemmes automatisk ({reason}). Du kan spille videre og bruge Gem som til at gemme det et andet sted.</translation>
    </message>
    <message>
        <source>Your settings or results could not be saved ({reason}). They hold until you quit.</source>
        <translation>Dine indstillinger eller resultater kunne ikke gemmes ({reason}). De gælder, til du afslutter.</translation>
    </message>
    <message>
        <source>A file could not be read, and has been kept as {file}</source>
        <translation>En fil kunne ikke læses og er bevaret som {file}</translation>
    </message>
</context>
<context>
    <name>OpenGame</name>
    <message>
        <source>Take back the game’s last move? That takes the win away too.</source>
        <translation>Fortryd spillets sidste træk? Så forsvinder sejren også.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Fortryd trækket</translation>
    </message>
    <message>
        <source>Wins tonight: {wins}</source>
        <translation>Sejre i aften: {wins}</translation>
    </message>
    <message>
        <source>This was practice, and is not counted.</source>
        <translation>Det var træning og tæller ikke.</translation>
    </message>
    <message>
        <source>This game’s result has been deleted.</source>
        <translation>Dette spils resultat er slettet.</translation>
    </message>
    <message>
        <source>{name} (computer)</source>
        <translation>{name} (computer)</translation>
    </message>
    <message>
        <source>Next game: {players}</source>
        <translation>Næste spil: {players}</translation>
    </message>
    <message>
        <source>This game was counted when it first ended.</source>
        <translation>Dette spil blev talt med, da det sluttede første gang.</translation>
    </message>
</context>
<context>
    <name>OpenPuzzles</name>
    <message>
        <source>Puzzles</source>
        <translation>Opgaver</translation>
    </message>
</context>
<context>
    <name>OpenWorkshop</name>
    <message>
        <source>Balance workshop</source>
        <translation>Balanceværksted</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Tilbage til spillet</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tilbage</translation>
    </message>
</context>
<context>
    <name>PicturePicker</name>
    <message>
        <source>Choose a picture</source>
        <translation>Vælg et billede</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Intet billede</translation>
    </message>
</context>
<context>
    <name>PlayArea</name>
    <message>
        <source>Hint</source>
        <translation>Tip</translation>
    </message>
    <message>
        <source>{name}’s tray</source>
        <translation>Bakke: {name}</translation>
    </message>
    <message>
        <source>Looking for the best placement…</source>
        <translation>Leder efter det bedste træk…</translation>
    </message>
    <message>
        <source>The hint could not be worked out.</source>
        <translation>Tippet kunne ikke regnes ud.</translation>
    </message>
</context>
<context>
    <name>PuzzleNarrator</name>
    <message>
        <source>Solved!</source>
        <translation>Løst!</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s), of {best} that can be had.</source>
        <translation>
            <numerusform>%n point af {best} mulige.</numerusform>
            <numerusform>%n point af {best} mulige.</numerusform>
        </translation>
    </message>
    <message>
        <source>It keeps the target within reach.</source>
        <translation>Så kan målet stadig nås.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s): nobody can do better.</source>
        <translation>
            <numerusform>%n point: ingen kan gøre det bedre.</numerusform>
            <numerusform>%n point: ingen kan gøre det bedre.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzlePage</name>
    <message>
        <source>Try again</source>
        <translation>Prøv igen</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Opgaver</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Fortryd</translation>
    </message>
    <message>
        <source>The target is out of reach from here. Take a ball back.</source>
        <translation>Målet kan ikke nås herfra. Tag en kugle tilbage.</translation>
    </message>
    <message>
        <source>Stuck: no ball in the tray holds anywhere.</source>
        <translation>Gået i stå: ingen kugle i bakken holder nogen steder.</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message>
        <source>Feel the lean</source>
        <translation>Mærk hældningen</translation>
    </message>
    <message>
        <source>The counterweight</source>
        <translation>Modvægten</translation>
    </message>
    <message>
        <source>Ring moves ring</source>
        <translation>Ring flytter ring</translation>
    </message>
    <message>
        <source>Which ball first?</source>
        <translation>Hvilken kugle først?</translation>
    </message>
    <message>
        <source>Less now, more later</source>
        <translation>Mindre nu, mere senere</translation>
    </message>
    <message>
        <source>Touch a hole. Letting go takes the gauge’s mark three times as far.</source>
        <translation>Mærk efter i et hul. Slipper du, går målerens mærke tre gange så langt.</translation>
    </message>
    <message>
        <source>A heavy ball holds where another pulls the opposite way.</source>
        <translation>En tung kugle holder, hvor en anden trækker den modsatte vej.</translation>
    </message>
    <message>
        <source>A ball on an inner ring tilts the large ring too.</source>
        <translation>En kugle på en indre ring vipper også den store ring.</translation>
    </message>
    <message>
        <source>Each ball makes room for another. Find the one to begin with.</source>
        <translation>Hver kugle gør plads til en anden. Find den, der skal først.</translation>
    </message>
    <message>
        <source>A ball on a poorer ring can open a richer hole.</source>
        <translation>En kugle på en ring med færre point kan åbne et bedre hul.</translation>
    </message>
    <message>
        <source>Every ball placed</source>
        <translation>Alle kugler lagt</translation>
    </message>
    <message>
        <source>No tip, hint or undo</source>
        <translation>Uden at tippe, få hjælp eller fortryde</translation>
    </message>
    <message>
        <source>Target reached</source>
        <translation>Målet er nået</translation>
    </message>
    <message>
        <source>{count} of {most} stars</source>
        <translation>{count} af {most} stjerner</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Opgave {number}</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>Brings your last counter home</source>
        <translation>Får din sidste brik i mål</translation>
    </message>
    <message>
        <source>Gets sent back</source>
        <translation>Ryger selv hjem</translation>
    </message>
    <message>
        <source>Captures {victims}</source>
        <translation>Slår {victims} hjem</translation>
    </message>
    <message>
        <source>Reaches the goal</source>
        <translation>Kommer i mål</translation>
    </message>
    <message>
        <source>Brings a counter out</source>
        <translation>Sætter en brik ud</translation>
    </message>
    <message>
        <source>Gets out of danger</source>
        <translation>Slipper ud af fare</translation>
    </message>
    <message>
        <source>Reaches the safe goal path</source>
        <translation>Når den sikre målbane</translation>
    </message>
    <message>
        <source>Forms a block</source>
        <translation>Danner en blokade</translation>
    </message>
    <message>
        <source>Lands safe on a globe</source>
        <translation>Lander sikkert på en globus</translation>
    </message>
    <message>
        <source>Moves into danger</source>
        <translation>Rykker ud i fare</translation>
    </message>
    <message>
        <source>Breaks up a block</source>
        <translation>Bryder en blokade</translation>
    </message>
    <message>
        <source>Jumps to the next star</source>
        <translation>Hopper til næste stjerne</translation>
    </message>
    <message>
        <source>Bounces off the goal</source>
        <translation>Rykker baglæns fra målet</translation>
    </message>
    <message>
        <source>Moves ahead</source>
        <translation>Rykker frem</translation>
    </message>
    <message>
        <source>Captures the one that has come further</source>
        <translation>Slår den hjem, der er nået længst</translation>
    </message>
    <message>
        <source>Captures the one that has not come as far</source>
        <translation>Slår den hjem, der ikke er nået så langt</translation>
    </message>
    <message>
        <source>Keeps your counters safer</source>
        <translation>Passer bedre på dine brikker</translation>
    </message>
    <message>
        <source>Leaves a counter in danger</source>
        <translation>Lader en brik stå i fare</translation>
    </message>
    <message>
        <source>Steps off a globe</source>
        <translation>Forlader en globus</translation>
    </message>
    <message>
        <source>Chases another player</source>
        <translation>Jagter en anden spiller</translation>
    </message>
    <message>
        <source>Goes further</source>
        <translation>Kommer længere frem</translation>
    </message>
    <message>
        <source>Moves the counter in front</source>
        <translation>Rykker den brik, der er foran</translation>
    </message>
    <message>
        <source>Moves the counter behind</source>
        <translation>Rykker den brik, der er bagved</translation>
    </message>
</context>
<context>
    <name>RecordsList</name>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n sejr i træk</numerusform>
            <numerusform>%n sejre i træk</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sent %n counter(s) home in one game</source>
        <translation>
            <numerusform>Slog %n brik hjem i ét spil</numerusform>
            <numerusform>Slog %n brikker hjem i ét spil</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Was sent home %n time(s), and won</source>
        <translation>
            <numerusform>Blev slået hjem %n gang og vandt</numerusform>
            <numerusform>Blev slået hjem %n gange og vandt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won Ludo in %n throw(s)</source>
        <translation>
            <numerusform>Vandt Ludo på %n slag</numerusform>
            <numerusform>Vandt Ludo på %n slag</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) in one game of Saturn</source>
        <translation>
            <numerusform>%n point i ét spil Saturn</numerusform>
            <numerusform>%n point i ét spil Saturn</numerusform>
        </translation>
    </message>
    <message>
        <source>A ball that held by {gap} mm</source>
        <translation>En kugle, der holdt med {gap} mm luft</translation>
    </message>
    <message>
        <source>a new record!</source>
        <translation>ny rekord!</translation>
    </message>
</context>
<context>
    <name>ReportPanel</name>
    <message>
        <source>Before</source>
        <translation>Før</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Efter</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Prøv igen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuller</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>{holding} of {all}</source>
        <translation>{holding} af {all}</translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message>
        <source>Forget {name}?</source>
        <translation>Vil du glemme {name}?</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Glem</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultater</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Forside</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Slet…</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>I aften</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>I alt</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spil</translation>
    </message>
    <message>
        <source>No game has been finished yet.</source>
        <translation>Intet spil er spillet færdigt endnu.</translation>
    </message>
    <message>
        <source>No game has been finished tonight.</source>
        <translation>Intet spil er spillet færdigt i aften.</translation>
    </message>
    <message>
        <source>Counting your earlier games…</source>
        <translation>Tæller jeres tidligere spil…</translation>
    </message>
    <message>
        <source>Play under a name or a picture, and your wins are counted here.</source>
        <translation>Spil med et navn eller et billede, så tælles dine sejre her.</translation>
    </message>
    <message>
        <source>The crown is still to be won.</source>
        <translation>Kronen er stadig ledig.</translation>
    </message>
    <message>
        <source>{names} share the crown!</source>
        <translation>{names} deler kronen!</translation>
    </message>
    <message>
        <source>{name} is the all-time champion!</source>
        <translation>{name} er alle tiders mester!</translation>
    </message>
    <message>
        <source>{name} is tonight’s champion!</source>
        <translation>{name} er aftenens mester!</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) at {game}</source>
        <translation>
            <numerusform>%n sejr i {game}</numerusform>
            <numerusform>%n sejre i {game}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n spil</numerusform>
            <numerusform>%n spil</numerusform>
        </translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Spil {number}</translation>
    </message>
    <message>
        <source>The game could not be removed.</source>
        <translation>Spillet kunne ikke fjernes.</translation>
    </message>
    <message>
        <source>Delete this game and its result for good?</source>
        <translation>Vil du slette dette spil og dets resultat for altid?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slet</translation>
    </message>
    <message>
        <source>{name} has played before. The two become one person, for good.</source>
        <translation>{name} har spillet før. De to bliver til én person for altid.</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nyt navn</translation>
    </message>
    <message>
        <source>Their name and results go for good. Their games stay, with a nameless seat, and everyone else keeps their results. Files that you have saved elsewhere are not touched.</source>
        <translation>Navn og resultater forsvinder for altid. Spillene bliver, med en plads uden navn, og alle andre beholder deres resultater. Filer, du har gemt andre steder, røres ikke.</translation>
    </message>
    <message>
        <source>The name also leaves these titles: {titles}</source>
        <translation>Navnet fjernes også fra disse titler: {titles}</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Gennemgang</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorder</translation>
    </message>
    <message>
        <source>None yet. Who will be first to win twice in a row?</source>
        <translation>Ingen endnu. Hvem vinder først to gange i træk?</translation>
    </message>
    <message>
        <source>Choose someone above to see their head-to-heads.</source>
        <translation>Vælg en person ovenfor for at se de indbyrdes opgør.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Omdøb…</translation>
    </message>
    <message>
        <source>Forget…</source>
        <translation>Glem…</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Zoom in</source>
        <translation>Zoom ind</translation>
    </message>
    <message>
        <source>Whole game</source>
        <translation>Hele spillet</translation>
    </message>
    <message>
        <source>Step {position} of {length}</source>
        <translation>Trin {position} af {length}</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Kurver</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Gennemgang</translation>
    </message>
    <message>
        <source>Play through the game</source>
        <translation>Afspil spillet</translation>
    </message>
    <message>
        <source>To the beginning</source>
        <translation>Til begyndelsen</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Et trin tilbage</translation>
    </message>
    <message>
        <source>Position in the game</source>
        <translation>Sted i spillet</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>Et trin frem</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Til slutningen</translation>
    </message>
    <message>
        <source>Analysing the game…</source>
        <translation>Analyserer spillet…</translation>
    </message>
    <message>
        <source>Moves that could have been better</source>
        <translation>Træk, der kunne have været bedre</translation>
    </message>
    <message>
        <source>No move could have been clearly better.</source>
        <translation>Intet træk kunne have været klart bedre.</translation>
    </message>
    <message>
        <source>The analysis stopped before it was done. You can still step through the game.</source>
        <translation>Analysen stoppede, før den var færdig. Du kan stadig gå spillet igennem trin for trin.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Prøv igen</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Spil videre herfra</translation>
    </message>
    <message>
        <source>Begins a new game at this position. This game is kept as it is.</source>
        <translation>Begynder et nyt spil fra denne stilling. Dette spil bevares, som det er.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Færdig</translation>
    </message>
</context>
<context>
    <name>RigFiles</name>
    <message>
        <source>Keep in My rigs</source>
        <translation>Behold i Mine modeller</translation>
    </message>
    <message>
        <source>Another name…</source>
        <translation>Et andet navn…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Erstat</translation>
    </message>
    <message>
        <source>You have another rig called {name}.</source>
        <translation>Du har en anden model, der hedder {name}.</translation>
    </message>
    <message>
        <source>The rig could not be kept.</source>
        <translation>Modellen kunne ikke beholdes.</translation>
    </message>
    <message>
        <source>Open without keeping</source>
        <translation>Åbn uden at beholde</translation>
    </message>
    <message>
        <source>The rig in the workshop has not been kept or saved.</source>
        <translation>Modellen i værkstedet er hverken beholdt eller gemt.</translation>
    </message>
    <message>
        <source>If you open another, Undo brings it back only until you quit Ringstar.</source>
        <translation>Åbner du en anden, kan Fortryd kun hente den tilbage, indtil du lukker Ringstar.</translation>
    </message>
    <message>
        <source>Open a rig</source>
        <translation>Åbn en model</translation>
    </message>
    <message>
        <source>An impossible rig cannot be saved.</source>
        <translation>En umulig model kan ikke gemmes.</translation>
    </message>
    <message>
        <source>This rig could not be opened.</source>
        <translation>Modellen kunne ikke åbnes.</translation>
    </message>
    <message>
        <source>Save the rig as a file</source>
        <translation>Gem modellen som en fil</translation>
    </message>
    <message>
        <source>Ringstar rigs ({pattern})</source>
        <translation>Ringstar-modeller ({pattern})</translation>
    </message>
</context>
<context>
    <name>RigWords</name>
    <message>
        <source>A fresh rig</source>
        <translation>En ny model</translation>
    </message>
    <message>
        <source>A gentle fresh rig, for children</source>
        <translation>En blid ny model til børn</translation>
    </message>
    <message>
        <source>{name} (your own)</source>
        <translation>{name} (din egen)</translation>
    </message>
    <message>
        <source>The workshop can tell you whom it favours.</source>
        <translation>Værkstedet kan fortælle dig, hvem den giver en fordel.</translation>
    </message>
    <message>
        <source>With these options, any seat may have the edge. A match evens that out.</source>
        <translation>Med disse valg kan en af pladserne have en fordel. En match udligner det.</translation>
    </message>
    <message>
        <source>Another rig every game, and any seat can win.</source>
        <translation>En anden model i hvert spil, og alle pladser kan vinde.</translation>
    </message>
    <message>
        <source>Fewer balls tip, and still any seat can win.</source>
        <translation>Færre kugler tipper, og alle pladser kan stadig vinde.</translation>
    </message>
    <message>
        <source>Whoever begins wins two games in three, or more.</source>
        <translation>Den, der begynder, vinder mindst to ud af tre spil.</translation>
    </message>
    <message>
        <source>Hardly anything tips, so whoever begins nearly always wins.</source>
        <translation>Næsten intet tipper, så den, der begynder, vinder næsten altid.</translation>
    </message>
    <message>
        <source>Few holes hold. It favours those who play early.</source>
        <translation>Få huller holder. De, der er først på tur, har en fordel.</translation>
    </message>
</context>
<context>
    <name>RigsDialog</name>
    <message>
        <source>Name of the rig</source>
        <translation>Modellens navn</translation>
    </message>
    <message>
        <source>My rigs</source>
        <translation>Mine modeller</translation>
    </message>
    <message>
        <source>My rigs: none yet</source>
        <translation>Mine modeller: ingen endnu</translation>
    </message>
    <message>
        <source>Cannot be read: {file}</source>
        <translation>Kan ikke læses: {file}</translation>
    </message>
    <message>
        <source>Ringstar’s rigs</source>
        <translation>Ringstars modeller</translation>
    </message>
    <message>
        <source>Rename the rig</source>
        <translation>Omdøb modellen</translation>
    </message>
    <message>
        <source>The rig could not be renamed.</source>
        <translation>Modellen kunne ikke omdøbes.</translation>
    </message>
    <message>
        <source>The rig could not be removed.</source>
        <translation>Modellen kunne ikke fjernes.</translation>
    </message>
    <message>
        <source>Remove {name} from My rigs?</source>
        <translation>Vil du fjerne {name} fra Mine modeller?</translation>
    </message>
    <message>
        <source>Games that were played on it are not affected.</source>
        <translation>Spil, der er spillet på den, berøres ikke.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Fjern</translation>
    </message>
</context>
<context>
    <name>RivalsChart</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n sejr</numerusform>
            <numerusform>%n sejre</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %n game(s)</source>
        <translation>
            <numerusform>i %n spil</numerusform>
            <numerusform>i %n spil</numerusform>
        </translation>
    </message>
    <message>
        <source>against {rival}</source>
        <translation>mod {rival}</translation>
    </message>
</context>
<context>
    <name>RuleBook</name>
    <message>
        <source>Players in opposite corners are partners. The first pair with all their counters in the goal wins. A player who has finished is skipped.</source>
        <translation>Spillere i modsatte hjørner er makkere. Det første par med alle brikker i mål vinder. En spiller, der er færdig, springes over.</translation>
    </message>
    <message>
        <source>The first player with every counter in the goal wins. The others play on for their places, until one is left.</source>
        <translation>Den første med alle brikker i mål vinder. De andre spiller videre om placeringerne, til kun én er tilbage.</translation>
    </message>
    <message>
        <source>The first player with every counter in the goal wins.</source>
        <translation>Den første med alle brikker i mål vinder.</translation>
    </message>
    <message>
        <source>Take your counters out of your start area, clockwise round the board, and up the path of your own colour to the goal in the middle.</source>
        <translation>Før dine brikker ud af startområdet, med uret rundt om brættet og op ad banen i din egen farve til målet i midten.</translation>
    </message>
    <message>
        <source>To see who begins, everyone rolls an ordinary die. The highest begins; those who tie for highest roll again. Play then goes clockwise.</source>
        <translation>Først slår alle med en almindelig terning. Højeste slag begynder; står flere lige om det, slår de om. Derefter går turen med uret.</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>Kapløbet</translation>
    </message>
    <message>
        <source>Move one counter as far as the die shows. A six earns an extra throw.</source>
        <translation>Ryk én brik så langt, som terningen viser. En sekser giver et ekstra slag.</translation>
    </message>
    <message>
        <source>A number moves one counter that far. A star moves one to the next star, and a globe to the next globe. A globe earns an extra throw, even if no counter can use it.</source>
        <translation>Et tal rykker én brik så langt. En stjerne rykker en brik til næste stjerne, og en globus til næste globus. En globus giver et ekstra slag, også når ingen brik kan bruge den.</translation>
    </message>
    <message>
        <source>The die</source>
        <translation>Terningen</translation>
    </message>
    <message>
        <source>A six earns an extra throw too, except in the three tries.</source>
        <translation>En sekser giver også et ekstra slag, dog ikke i de tre forsøg.</translation>
    </message>
    <message>
        <source>The first two moves stand. Any other throw starts the count again.</source>
        <translation>De to første træk gælder stadig. Efter ethvert andet slag tælles der forfra.</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>Tre i træk</translation>
    </message>
    <message>
        <source>While you have no counter on its way round, you get three tries.</source>
        <translation>Når du ingen brikker har på vej rundt, får du tre forsøg.</translation>
    </message>
    <message>
        <source>Coming out captures every opponent who stands on your start globe.</source>
        <translation>Når du sætter ud, slår du alle modstandere på din startglobus hjem.</translation>
    </message>
    <message>
        <source>Coming out</source>
        <translation>At komme ud</translation>
    </message>
    <message>
        <source>One counter out</source>
        <translation>Én brik ude</translation>
    </message>
    <message>
        <source>A counter that lands on a star jumps on to the next star, once.</source>
        <translation>En brik, der lander på en stjerne, hopper videre til næste stjerne, én gang.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Stjerner</translation>
    </message>
    <message>
        <source>Nobody is ever sent back. Any colours can share a square.</source>
        <translation>Ingen bliver slået hjem. Alle farver kan dele et felt.</translation>
    </message>
    <message>
        <source>Sharing squares</source>
        <translation>Fælles felter</translation>
    </message>
    <message>
        <source>Land on a single opponent and it goes back to its start area. That holds on both stars of a jump.</source>
        <translation>Lander du på en enlig modstander, ryger den hjem til sit startområde. Det gælder på begge stjerner i et hop.</translation>
    </message>
    <message>
        <source>A counter on a globe is safe. Land on it, and you go back instead.</source>
        <translation>En brik på en globus har helle. Lander du på den, ryger du selv hjem.</translation>
    </message>
    <message>
        <source>Anyone may call the last round. When all have had as many turns, places go by the squares that each player’s counters have gone, added up.</source>
        <translation>Alle kan melde sidste runde. Når alle har haft lige mange ture, afgøres placeringen af, hvor mange felter hver spillers brikker er gået i alt.</translation>
    </message>
    <message>
        <source>A latecomer takes an empty colour, with as many counters in the goal as whoever has fewest there. Whoever leaves takes their counters off, and comes last.</source>
        <translation>Kommer du for sent, tager du en ledig farve og får lige så mange brikker i mål som den, der har færrest. Går du, tager du dine brikker af og bliver sidst.</translation>
    </message>
    <message>
        <source>Stopping early</source>
        <translation>At slutte før tid</translation>
    </message>
    <message>
        <source>Click the die to throw it. Then click a glowing counter, or drag it to its ring. Point at a counter to see its way first. A click skips any animation.</source>
        <translation>Klik på terningen for at slå. Klik så på en lysende brik, eller træk den hen til dens ring. Peg på en brik for først at se dens vej. Et klik springer enhver animation over.</translation>
    </message>
    <message>
        <source>P pauses, and D describes the position.</source>
        <translation>P holder pause, og D beskriver stillingen.</translation>
    </message>
    <message>
        <source>Partners never harm each other, and form blocks together.</source>
        <translation>Makkere skader aldrig hinanden og danner blokader sammen.</translation>
    </message>
    <message>
        <source>You may pass any single counter.</source>
        <translation>Du må passere enhver brik, der står alene.</translation>
    </message>
    <message>
        <source>You may pass any counter.</source>
        <translation>Du må passere alle brikker.</translation>
    </message>
    <message>
        <source>If you can move you must, even to your own harm; if you cannot, the throw is spent.</source>
        <translation>Kan du rykke, så skal du, også når det skader dig; kan du ikke, er slaget tabt.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>At slå hjem</translation>
    </message>
    <message>
        <source>Globes are safe</source>
        <translation>Globusser er helle</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blokader</translation>
    </message>
    <message>
        <source>Your own counters can share a square. Two or more are a block: an opponent who lands on it goes back.</source>
        <translation>Dine egne brikker kan dele et felt. To eller flere er en blokade: en modstander, der lander på den, ryger hjem.</translation>
    </message>
    <message>
        <source>A jump from star to star leaps over walls.</source>
        <translation>Et hop fra stjerne til stjerne går hen over mure.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Mure</translation>
    </message>
    <message>
        <source>No other colour can enter your goal path.</source>
        <translation>Ingen anden farve kan komme ind på din målbane.</translation>
    </message>
    <message>
        <source>Stars and globes are of no use to a counter on it.</source>
        <translation>En brik på målbanen kan ikke bruge stjerner og globusser.</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>Målet</translation>
    </message>
    <message>
        <source>One throw never earns more than one extra throw.</source>
        <translation>Ét slag giver aldrig mere end ét ekstra slag.</translation>
    </message>
    <message>
        <source>Bonus throw</source>
        <translation>Bonusslag</translation>
    </message>
    <message>
        <source>On the keyboard, Space throws, the arrow keys go from counter to counter, and Space or Enter moves. H gives a hint.</source>
        <translation>På tastaturet slår du med mellemrum, går fra brik til brik med piletasterne og rykker med mellemrum eller Enter. H giver et tip.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Sådan spiller du</translation>
    </message>
</context>
<context>
    <name>RuleCard</name>
    <message>
        <source>about {minutes} min</source>
        <translation>ca. {minutes} min.</translation>
    </message>
</context>
<context>
    <name>RuleControls</name>
    <message numerus="yes">
        <source>%n of each size</source>
        <translation>
            <numerusform>%n af hver størrelse</numerusform>
            <numerusform>%n af hver størrelse</numerusform>
        </translation>
    </message>
    <message>
        <source>Balls for each player</source>
        <translation>Kugler til hver spiller</translation>
    </message>
    <message>
        <source>Finish the round</source>
        <translation>Spil runden ud</translation>
    </message>
    <message>
        <source>Once a player has placed all their balls, those later in that round get one more turn.</source>
        <translation>Når en spiller har lagt alle sine kugler, får de næste i runden én tur til.</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>As in the last game</source>
        <translation>Som i sidste spil</translation>
    </message>
    <message>
        <source>Our own</source>
        <translation>Vores egne</translation>
    </message>
    <message>
        <source>Standard rules</source>
        <translation>Standardregler</translation>
    </message>
    <message>
        <source>A six brings a counter out, and you throw again.</source>
        <translation>En sekser sætter en brik ud, og du slår igen.</translation>
    </message>
    <message>
        <source>With the ordinary die, a six always does.</source>
        <translation>Med almindelig terning gør en sekser det altid.</translation>
    </message>
    <message>
        <source>One counter each begins on the board, with no six needed.</source>
        <translation>Alle har én brik ude fra start, uden at slå en sekser.</translation>
    </message>
    <message>
        <source>A globe brings a counter out, and you throw again.</source>
        <translation>En globus sætter en brik ud, og du slår igen.</translation>
    </message>
    <message>
        <source>A six earns an extra throw, as a globe does.</source>
        <translation>En sekser giver et ekstra slag ligesom en globus.</translation>
    </message>
    <message>
        <source>One counter each begins on the board, with no globe needed.</source>
        <translation>Alle har én brik ude fra start, uden at slå en globus.</translation>
    </message>
    <message>
        <source>Reach the goal, and you throw again.</source>
        <translation>Kom i mål, og få et ekstra slag.</translation>
    </message>
    <message>
        <source>Capture or reach the goal, and you throw again.</source>
        <translation>Slå nogen hjem, eller kom i mål, og få et ekstra slag.</translation>
    </message>
    <message>
        <source>Fewer counters make a shorter game.</source>
        <translation>Færre brikker giver et kortere spil.</translation>
    </message>
    <message>
        <source>Land on a single opponent, and it goes back.</source>
        <translation>Lander du på en enlig modstander, ryger den hjem.</translation>
    </message>
    <message>
        <source>If you can capture, you must.</source>
        <translation>Kan du slå nogen hjem, så skal du.</translation>
    </message>
    <message>
        <source>Nobody is ever sent back.</source>
        <translation>Ingen bliver slået hjem.</translation>
    </message>
    <message>
        <source>The last star always takes you to the goal.</source>
        <translation>Den sidste stjerne sender dig altid i mål.</translation>
    </message>
    <message>
        <source>You need the exact number to get in.</source>
        <translation>Du skal slå det præcise tal for at komme i mål.</translation>
    </message>
    <message>
        <source>One counter out</source>
        <translation>Én brik ude</translation>
    </message>
    <message>
        <source>Opposite corners are partners, and win together.</source>
        <translation>Modsatte hjørner er makkere og vinder sammen.</translation>
    </message>
    <message>
        <source>After the winner, play on until one player is left.</source>
        <translation>Spil videre efter vinderen, til kun én er tilbage.</translation>
    </message>
    <message>
        <source>There are no blocks with these rules.</source>
        <translation>Der er ingen blokader med disse regler.</translation>
    </message>
    <message>
        <source>You may pass two opponents on one square.</source>
        <translation>Du må passere to modstandere på samme felt.</translation>
    </message>
    <message>
        <source>No throw takes you past two opponents on one square.</source>
        <translation>Intet slag fører dig forbi to modstandere på samme felt.</translation>
    </message>
    <message>
        <source>Only a globe or a star takes you past two opponents on one square.</source>
        <translation>Kun globus eller stjerne fører dig forbi to modstandere på samme felt.</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Terning</translation>
    </message>
    <message>
        <source>Globe and star</source>
        <translation>Globus og stjerne</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>Almindelig</translation>
    </message>
    <message>
        <source>Counters each</source>
        <translation>Brikker pr. spiller</translation>
    </message>
    <message>
        <source>1 counter each</source>
        <translation>1 brik hver</translation>
    </message>
    <message>
        <source>2 counters each</source>
        <translation>2 brikker hver</translation>
    </message>
    <message>
        <source>3 counters each</source>
        <translation>3 brikker hver</translation>
    </message>
    <message>
        <source>Captures</source>
        <translation>Slå hjem</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normalt</translation>
    </message>
    <message>
        <source>Forced</source>
        <translation>Tvunget</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aldrig</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blokader</translation>
    </message>
    <message>
        <source>Can be passed</source>
        <translation>Kan passeres</translation>
    </message>
    <message>
        <source>Are walls</source>
        <translation>Er mure</translation>
    </message>
    <message>
        <source>Start globes</source>
        <translation>Startglobusser</translation>
    </message>
    <message>
        <source>With no captures, every square is safe.</source>
        <translation>Når ingen slås hjem, er alle felter helle.</translation>
    </message>
    <message>
        <source>Safe for all</source>
        <translation>Helle for alle</translation>
    </message>
    <message>
        <source>A coloured globe protects any colour, until its owner comes out.</source>
        <translation>En farvet globus er helle for alle, indtil ejeren sætter ud.</translation>
    </message>
    <message>
        <source>Safe for the owner</source>
        <translation>Helle for ejeren</translation>
    </message>
    <message>
        <source>A coloured globe protects only its own colour.</source>
        <translation>En farvet globus er kun helle for sin egen farve.</translation>
    </message>
    <message>
        <source>Jump to the last star</source>
        <translation>Hop til sidste stjerne</translation>
    </message>
    <message>
        <source>Go on to the goal</source>
        <translation>Videre i mål</translation>
    </message>
    <message>
        <source>Stay there</source>
        <translation>Bliv stående</translation>
    </message>
    <message>
        <source>The last star takes you to the goal, unless you jumped to it.</source>
        <translation>Den sidste stjerne sender dig i mål, men ikke hvis du hoppede dertil.</translation>
    </message>
    <message>
        <source>Too far for the goal</source>
        <translation>Forbi målet</translation>
    </message>
    <message>
        <source>Bounce back</source>
        <translation>Ryk baglæns</translation>
    </message>
    <message>
        <source>Too far, and you bounce back by the rest.</source>
        <translation>Slår du for meget, går du resten baglæns.</translation>
    </message>
    <message>
        <source>Cannot move</source>
        <translation>Kan ikke rykke</translation>
    </message>
    <message>
        <source>Go in anyway</source>
        <translation>Gå i mål alligevel</translation>
    </message>
    <message>
        <source>More than enough gets you in.</source>
        <translation>Mere end nok får dig også i mål.</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>Tre i træk</translation>
    </message>
    <message>
        <source>Nothing happens</source>
        <translation>Der sker intet</translation>
    </message>
    <message>
        <source>You may throw any number of sixes in a row.</source>
        <translation>Du må slå lige så mange seksere i træk, du kan.</translation>
    </message>
    <message>
        <source>You may throw any number of globes in a row.</source>
        <translation>Du må slå lige så mange globusser i træk, du kan.</translation>
    </message>
    <message>
        <source>A third six in a row moves nothing, and ends your turn.</source>
        <translation>Den tredje sekser i træk rykker intet, og din tur er slut.</translation>
    </message>
    <message>
        <source>A third globe in a row moves nothing, and ends your turn.</source>
        <translation>Den tredje globus i træk rykker intet, og din tur er slut.</translation>
    </message>
    <message>
        <source>Ordinary die</source>
        <translation>Almindelig terning</translation>
    </message>
    <message>
        <source>Forced captures</source>
        <translation>Tvunget at slå hjem</translation>
    </message>
    <message>
        <source>No captures</source>
        <translation>Ingen slås hjem</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Mure</translation>
    </message>
    <message>
        <source>Start globes for their owners</source>
        <translation>Startglobus kun for ejeren</translation>
    </message>
    <message>
        <source>No jump into the goal</source>
        <translation>Intet hop i mål</translation>
    </message>
    <message>
        <source>Exact finish</source>
        <translation>Præcist i mål</translation>
    </message>
    <message>
        <source>No bouncing back</source>
        <translation>Ingen rykker baglæns</translation>
    </message>
    <message>
        <source>Lose the turn</source>
        <translation>Turen er slut</translation>
    </message>
    <message>
        <source>No three in a row</source>
        <translation>Ikke tre i træk</translation>
    </message>
    <message>
        <source>Bonus throw</source>
        <translation>Bonusslag</translation>
    </message>
    <message>
        <source>A six throws again</source>
        <translation>Sekser giver ekstra slag</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Hold</translation>
    </message>
    <message>
        <source>Play for places</source>
        <translation>Spil om placeringer</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Globes bring you out and keep you safe. Stars make you jump.</source>
        <translation>Globusser sætter dig ud og giver helle. Fra en stjerne hopper du videre.</translation>
    </message>
    <message>
        <source>A six brings you out. A start globe protects only its owner.</source>
        <translation>En sekser sætter ud. En startglobus er kun helle for ejeren.</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Kamp</translation>
    </message>
    <message>
        <source>Friendly</source>
        <translation>Børneludo</translation>
    </message>
    <message>
        <source>Nobody is ever sent back. Good for the youngest players.</source>
        <translation>Ingen bliver slået hjem. Godt til de yngste.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Hurtigt</translation>
    </message>
    <message>
        <source>Two counters each, a six throws again, and no bouncing back.</source>
        <translation>To brikker hver, sekser giver ekstra slag, og ingen rykker baglæns.</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Rules of {game}</source>
        <translation>Regler for {game}</translation>
    </message>
</context>
<context>
    <name>SaturnChoicesDialog</name>
    <message>
        <source>Help for {name}</source>
        <translation>Hjælp til {name}</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Fra en fil…</translation>
    </message>
    <message>
        <source>Ringstar rigs (*{suffix})</source>
        <translation>Ringstar-modeller (*{suffix})</translation>
    </message>
    <message>
        <source>Open a rig</source>
        <translation>Åbn en model</translation>
    </message>
    <message>
        <source>This rig cannot be used.</source>
        <translation>Denne model kan ikke bruges.</translation>
    </message>
    <message>
        <source>Saturn’s rules</source>
        <translation>Saturns regler</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>Model</translation>
    </message>
    <message>
        <source>Workshop…</source>
        <translation>Værksted…</translation>
    </message>
    <message>
        <source>Tune a rig of your own in the balance workshop</source>
        <translation>Indstil din egen model i balanceværkstedet</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Kugler</translation>
    </message>
    <message>
        <source>Level the rings ourselves first</source>
        <translation>Ret selv ringene op først</translation>
    </message>
    <message>
        <source>Wood is never quite even. Adjust each ring until it hangs level, as with the wooden game.</source>
        <translation>Træ er aldrig helt ensartet. Justér hver ring, til den hænger i vater, som i træspillet.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hjælp</translation>
    </message>
</context>
<context>
    <name>SaturnNarrator</name>
    <message>
        <source>{name} tries the {placement}.</source>
        <translation>{name} prøver en {placement}.</translation>
    </message>
    <message>
        <source>{name} is skipped: none of their balls would hold anywhere.</source>
        <translation>{name} springes over: ingen af kuglerne ville holde.</translation>
    </message>
    <message>
        <source>{name} has placed every ball. The round is played out.</source>
        <translation>{name} har lagt alle sine kugler. Runden spilles færdig.</translation>
    </message>
    <message>
        <source>{name} has placed every ball, which ends the game.</source>
        <translation>{name} har lagt alle sine kugler, og så er spillet slut.</translation>
    </message>
    <message>
        <source>No ball would hold anywhere, so the game ends.</source>
        <translation>Ingen kugle ville holde nogen steder, så spillet er slut.</translation>
    </message>
    <message>
        <source>Slide each brass weight until its ring clicks.</source>
        <translation>Skub hvert messinglod, til ringen klikker.</translation>
    </message>
    <message>
        <source>First, level the rings</source>
        <translation>Ret først ringene op</translation>
    </message>
    <message>
        <source>{name} wins the match!</source>
        <translation>{name} vinder matchen!</translation>
    </message>
    <message>
        <source>{names} share the match!</source>
        <translation>{names} deler sejren i matchen!</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>Matchen er slut.</translation>
    </message>
    <message>
        <source>{name} leads the match.</source>
        <translation>{name} fører matchen.</translation>
    </message>
    <message>
        <source>{names} share the lead in the match.</source>
        <translation>{names} deler føringen i matchen.</translation>
    </message>
    <message>
        <source>Let go, and the rings sink three times as far. Or try another hole.</source>
        <translation>Slip, så synker ringene tre gange så langt. Eller prøv et andet hul.</translation>
    </message>
    <message>
        <source>No touches left. Do you dare to let go?</source>
        <translation>Du kan ikke mærke efter mere. Tør du slippe?</translation>
    </message>
    <message>
        <source>Let go, or choose another hole.</source>
        <translation>Slip, eller vælg et andet hul.</translation>
    </message>
    <message>
        <source>Touch a hole with the ball, to feel how the rings lean.</source>
        <translation>Sæt kuglen i et hul, og mærk, hvordan ringene hælder.</translation>
    </message>
    <message>
        <source>Choose a hole for the ball.</source>
        <translation>Vælg et hul til kuglen.</translation>
    </message>
    <message>
        <source>The arrow keys slide a weight. Tab goes to the next.</source>
        <translation>Piletasterne skubber et lod. Tab går til det næste.</translation>
    </message>
    <message>
        <source>In a rematch, {name} begins.</source>
        <translation>I en revanche begynder {name}.</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Ny match</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Næste spil</translation>
    </message>
    <message>
        <source>{name} begins the last game.</source>
        <translation>{name} begynder det sidste spil.</translation>
    </message>
    <message>
        <source>{name} begins the next game.</source>
        <translation>{name} begynder næste spil.</translation>
    </message>
    <message>
        <source>Same rig again</source>
        <translation>Samme model igen</translation>
    </message>
    <message numerus="yes">
        <source>It denies {name} the {placement}, worth %n point(s).</source>
        <translation>
            <numerusform>Det lukker for {name}: {placement}, %n point.</numerusform>
            <numerusform>Det lukker for {name}: {placement}, %n point.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It denies {name} %n way(s) to play.</source>
        <translation>
            <numerusform>Det tager %n mulighed fra {name}.</numerusform>
            <numerusform>Det tager %n muligheder fra {name}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tipped! The small ring turned over.</source>
        <translation>Tippet! Den lille ring vendte rundt.</translation>
    </message>
    <message>
        <source>Tipped! The medium ring turned over.</source>
        <translation>Tippet! Den mellemste ring vendte rundt.</translation>
    </message>
    <message>
        <source>Tipped! The large ring turned over.</source>
        <translation>Tippet! Den store ring vendte rundt.</translation>
    </message>
    <message>
        <source>It very nearly held.</source>
        <translation>Den var lige ved at holde.</translation>
    </message>
    <message>
        <source>{name} placed every ball, and the round was played out.</source>
        <translation>{name} lagde alle sine kugler, og runden blev spillet færdig.</translation>
    </message>
    <message>
        <source>{name} placed every ball, which ended the game.</source>
        <translation>{name} lagde alle sine kugler, og så var spillet slut.</translation>
    </message>
    <message>
        <source>{names} wins game {number} of {length}</source>
        <translation>{names} vinder spil {number} af {length}</translation>
    </message>
    <message>
        <source>{names} share game {number} of {length}</source>
        <translation>{names} deler spil {number} af {length}</translation>
    </message>
    <message numerus="yes">
        <source>{name} came back from %n point(s) behind.</source>
        <translation>
            <numerusform>{name} indhentede %n point.</numerusform>
            <numerusform>{name} indhentede %n point.</numerusform>
        </translation>
    </message>
    <message>
        <source>One of {name}’s balls held with only {length} to spare.</source>
        <translation>{name} fik en kugle til at holde med kun {length} luft.</translation>
    </message>
    <message>
        <source>Pick a ball with 1, 2 or 3.</source>
        <translation>Vælg en kugle med 1, 2 eller 3.</translation>
    </message>
    <message numerus="yes">
        <source>Try the {placement}: it holds, for %n point(s).</source>
        <translation>
            <numerusform>Prøv {placement}: den holder og giver %n point.</numerusform>
            <numerusform>Prøv {placement}: den holder og giver %n point.</numerusform>
        </translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>Sidste spil</translation>
    </message>
    <message>
        <source>End the match with this game? The highest total wins.</source>
        <translation>Slut matchen med dette spil? Flest point i alt vinder.</translation>
    </message>
    <message>
        <source>That is only thanks to the {placement}.</source>
        <translation>Det er kun takket være en {placement}.</translation>
    </message>
    <message>
        <source>Enter again lets go.</source>
        <translation>Enter igen slipper.</translation>
    </message>
    <message>
        <source>The arrow keys choose a hole, and Enter touches it.</source>
        <translation>Piletasterne vælger et hul, og Enter mærker efter.</translation>
    </message>
    <message>
        <source>The arrow keys choose a hole, and Enter aims at it.</source>
        <translation>Piletasterne vælger et hul, og Enter sigter på det.</translation>
    </message>
    <message numerus="yes">
        <source>%n touch(es) left.</source>
        <translation>
            <numerusform>Du kan mærke efter %n gang til.</numerusform>
            <numerusform>Du kan mærke efter %n gange til.</numerusform>
        </translation>
    </message>
    <message>
        <source>And it wins the game!</source>
        <translation>Og så vinder du spillet!</translation>
    </message>
    <message>
        <source>It leaves no hole that holds for {names}.</source>
        <translation>Så er der intet hul, der holder, til {names}.</translation>
    </message>
    <message>
        <source>It looks small, but it serves you well later.</source>
        <translation>Det ser ikke ud af meget, men gavner dig senere.</translation>
    </message>
    <message>
        <source>That is the most you can get this turn.</source>
        <translation>Det er det meste, du kan få i denne tur.</translation>
    </message>
    <message>
        <source>Game {number} of {length}.</source>
        <translation>Spil {number} af {length}.</translation>
    </message>
    <message numerus="yes">
        <source>%n in the match</source>
        <translation>
            <numerusform>%n i matchen</numerusform>
            <numerusform>%n i matchen</numerusform>
        </translation>
    </message>
    <message>
        <source>Balls left, by weight: {weights}</source>
        <translation>Kugler tilbage, efter vægt: {weights}</translation>
    </message>
    <message>
        <source>No ball is on the rings.</source>
        <translation>Der er ingen kugler på ringene.</translation>
    </message>
    <message numerus="yes">
        <source>It holds: %n point(s).</source>
        <translation>
            <numerusform>Den holder: %n point.</numerusform>
            <numerusform>Den holder: %n point.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a ball from your tray.</source>
        <translation>Vælg en kugle fra din bakke.</translation>
    </message>
    <message>
        <source>Tipped! The small ring stays down.</source>
        <translation>Tippet! Den lille ring bliver nede.</translation>
    </message>
    <message>
        <source>Tipped! The medium ring stays down.</source>
        <translation>Tippet! Den mellemste ring bliver nede.</translation>
    </message>
    <message>
        <source>Tipped! The large ring stays down.</source>
        <translation>Tippet! Den store ring bliver nede.</translation>
    </message>
</context>
<context>
    <name>SaturnOptions</name>
    <message>
        <source>Child: more help</source>
        <translation>Barn: mere hjælp</translation>
    </message>
    <message>
        <source>{balls} balls each.</source>
        <translation>{balls} kugler hver.</translation>
    </message>
    <message>
        <source>Match of {games} games</source>
        <translation>Match på {games} spil</translation>
    </message>
    <message>
        <source>You take turns to begin, and the scores are added up.</source>
        <translation>I skiftes til at begynde, og pointene lægges sammen.</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Ét spil</translation>
    </message>
    <message>
        <source>One long game</source>
        <translation>Ét langt spil</translation>
    </message>
    <message>
        <source>You level it first.</source>
        <translation>I retter den op først.</translation>
    </message>
    <message>
        <source>C&amp;ustomise…</source>
        <translation>&amp;Tilpas…</translation>
    </message>
</context>
<context>
    <name>SaturnPage</name>
    <message>
        <source>This rig…</source>
        <translation>Denne model…</translation>
    </message>
    <message>
        <source>Help for each player</source>
        <translation>Hjælp til hver spiller</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Sprunget over</translation>
    </message>
    <message>
        <source>New to Saturn? Three balls teach it.</source>
        <translation>Ny i Saturn? Lær det med tre kugler.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Vis mig det</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nej tak</translation>
    </message>
</context>
<context>
    <name>SaturnReviewer</name>
    <message>
        <source>Score</source>
        <translation>Point</translation>
    </message>
    <message>
        <source>Clearance in mm (0: the ball tipped)</source>
        <translation>Luft i mm (0: kuglen tippede)</translation>
    </message>
    <message>
        <source>Tips and better holes</source>
        <translation>Tip og bedre huller</translation>
    </message>
    <message>
        <source>Turn {turn}: {name} tipped, but lost nothing by it</source>
        <translation>Tur {turn}: {name} tippede, men tabte intet ved det</translation>
    </message>
    <message numerus="yes">
        <source>Turn {turn}: {name} gave away %n point(s)</source>
        <translation>
            <numerusform>Tur {turn}: {name} tabte %n point</numerusform>
            <numerusform>Tur {turn}: {name} tabte %n point</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn {turn}: {name} gave away about %n point(s)</source>
        <translation>
            <numerusform>Tur {turn}: {name} tabte ca. %n point</numerusform>
            <numerusform>Tur {turn}: {name} tabte ca. %n point</numerusform>
        </translation>
    </message>
    <message>
        <source>Tipped: {placement}</source>
        <translation>Tippede: {placement}</translation>
    </message>
    <message>
        <source>Tried: {placement}</source>
        <translation>Prøvet: {placement}</translation>
    </message>
    <message>
        <source>Better: {placement}</source>
        <translation>Bedre: {placement}</translation>
    </message>
    <message>
        <source>another hole in that ring</source>
        <translation>et andet hul i samme ring</translation>
    </message>
</context>
<context>
    <name>SaturnWords</name>
    <message>
        <source>Small ring</source>
        <translation>Lille ring</translation>
    </message>
    <message>
        <source>Medium ring</source>
        <translation>Mellemste ring</translation>
    </message>
    <message>
        <source>Large ring</source>
        <translation>Stor ring</translation>
    </message>
    <message>
        <source>Small ball</source>
        <translation>Lille kugle</translation>
    </message>
    <message>
        <source>Medium ball</source>
        <translation>Mellemstor kugle</translation>
    </message>
    <message>
        <source>Large ball</source>
        <translation>Stor kugle</translation>
    </message>
    <message>
        <source>{ring}, hole {number}</source>
        <translation>{ring}, hul {number}</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>rig</comment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Forgiving</source>
        <comment>rig</comment>
        <translation>Robust</translation>
    </message>
    <message>
        <source>Knife-edge</source>
        <comment>rig</comment>
        <translation>Knivsæg</translation>
    </message>
    <message>
        <source>Unnamed rig</source>
        <translation>Model uden navn</translation>
    </message>
    <message>
        <source>{ring} is level</source>
        <translation>{ring} er i vater</translation>
    </message>
    <message>
        <source>{ring} leans {angle}</source>
        <translation>{ring} hælder {angle}</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n point</numerusform>
        </translation>
    </message>
    <message>
        <source>small ball on the small ring</source>
        <translation>lille kugle på den lille ring</translation>
    </message>
    <message>
        <source>small ball on the medium ring</source>
        <translation>lille kugle på den mellemste ring</translation>
    </message>
    <message>
        <source>small ball on the large ring</source>
        <translation>lille kugle på den store ring</translation>
    </message>
    <message>
        <source>medium ball on the small ring</source>
        <translation>mellemstor kugle på den lille ring</translation>
    </message>
    <message>
        <source>medium ball on the medium ring</source>
        <translation>mellemstor kugle på den mellemste ring</translation>
    </message>
    <message>
        <source>medium ball on the large ring</source>
        <translation>mellemstor kugle på den store ring</translation>
    </message>
    <message>
        <source>large ball on the small ring</source>
        <translation>stor kugle på den lille ring</translation>
    </message>
    <message>
        <source>large ball on the medium ring</source>
        <translation>stor kugle på den mellemste ring</translation>
    </message>
    <message>
        <source>large ball on the large ring</source>
        <translation>stor kugle på den store ring</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Ingen hjælp</translation>
    </message>
    <message>
        <source>Feel the lean</source>
        <translation>Mærk hældningen</translation>
    </message>
    <message>
        <source>See if it holds</source>
        <translation>Se, om den holder</translation>
    </message>
    <message>
        <source>Show good holes</source>
        <translation>Vis gode huller</translation>
    </message>
    <message>
        <source>The rings hardly lean</source>
        <translation>Ringene hælder næsten ikke</translation>
    </message>
    <message>
        <source>The rings lean a little</source>
        <translation>Ringene hælder lidt</translation>
    </message>
    <message>
        <source>The rings lean clearly</source>
        <translation>Ringene hælder tydeligt</translation>
    </message>
    <message>
        <source>The rings lean heavily</source>
        <translation>Ringene hælder kraftigt</translation>
    </message>
    <message>
        <source>The rings lean right down to the table</source>
        <translation>Ringene hælder helt ned til bordet</translation>
    </message>
</context>
<context>
    <name>SceneView</name>
    <message>
        <source>The rings</source>
        <translation>Ringene</translation>
    </message>
</context>
<context>
    <name>ScorePlate</name>
    <message>
        <source>Points</source>
        <translation>Point</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Mål</translation>
    </message>
</context>
<context>
    <name>SeatActs</name>
    <message>
        <source>Correct my name…</source>
        <translation>Ret mit navn…</translation>
    </message>
    <message>
        <source>Give my name…</source>
        <translation>Skriv mit navn…</translation>
    </message>
    <message>
        <source>I&apos;m back</source>
        <translation>Jeg er tilbage</translation>
    </message>
    <message>
        <source>Let the computer stand in</source>
        <translation>Lad computeren vikariere</translation>
    </message>
    <message>
        <source>Someone else takes this seat…</source>
        <translation>En anden overtager pladsen…</translation>
    </message>
    <message>
        <source>Change seats…</source>
        <translation>Byt plads…</translation>
    </message>
    <message>
        <source>Whose seat?</source>
        <translation>Hvis plads?</translation>
    </message>
    <message>
        <source>Another name…</source>
        <translation>Et andet navn…</translation>
    </message>
    <message>
        <source>Who is joining?</source>
        <translation>Hvem vil være med?</translation>
    </message>
    <message>
        <source>Who has this seat in the next game?</source>
        <translation>Hvem har denne plads i næste spil?</translation>
    </message>
    <message>
        <source>Who takes this seat, and the result with it?</source>
        <translation>Hvem overtager pladsen og dermed resultatet?</translation>
    </message>
    <message>
        <source>Seats can be changed once this game is over.</source>
        <translation>I kan bytte plads, når dette spil er slut.</translation>
    </message>
    <message>
        <source>Change seats with whom? Your points go with you.</source>
        <translation>Hvem vil du bytte plads med? Dine point følger med.</translation>
    </message>
    <message>
        <source>Change seats with whom, for the next game?</source>
        <translation>Hvem vil du bytte plads med i næste spil?</translation>
    </message>
    <message>
        <source>Change seats with whom? You play on with each other’s pieces.</source>
        <translation>Hvem vil du bytte plads med? I spiller videre med hinandens brikker.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuller</translation>
    </message>
    <message>
        <source>{name} will play both colours.</source>
        <translation>{name} kommer til at spille begge farver.</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Hvad hedder du?</translation>
    </message>
    <message>
        <source>{name} has another seat. To swap, choose Change seats.</source>
        <translation>{name} har en anden plads. Vælg Byt plads for at bytte.</translation>
    </message>
    <message>
        <source>{name} has played before. You become one person, for good.</source>
        <translation>{name} har spillet før. I bliver til én person for altid.</translation>
    </message>
    <message>
        <source>You stay the same person, with all your results.</source>
        <translation>Du er stadig den samme, med alle dine resultater.</translation>
    </message>
    <message>
        <source>Correct my name</source>
        <translation>Ret mit navn</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>Team {figure}</source>
        <translation>Hold {figure}</translation>
    </message>
    <message>
        <source>The computer stands in</source>
        <translation>Computeren vikarierer</translation>
    </message>
    <message>
        <source>place {place}</source>
        <translation>plads {place}</translation>
    </message>
    <message>
        <source>to play</source>
        <translation>har turen</translation>
    </message>
    <message>
        <source>{name}’s seat</source>
        <translation>Pladsen for {name}</translation>
    </message>
</context>
<context>
    <name>SeatChart</name>
    <message>
        <source>Step</source>
        <translation>Trin</translation>
    </message>
</context>
<context>
    <name>SeatMenu</name>
    <message>
        <source>Leave this game…</source>
        <translation>Forlad spillet…</translation>
    </message>
    <message>
        <source>Someone joins as {colour}…</source>
        <translation>En ny spiller tager {colour}…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuller</translation>
    </message>
    <message>
        <source>{name} leaves the game, and takes the last place?</source>
        <translation>Forlader {name} spillet og bliver sidst?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Forlad</translation>
    </message>
</context>
<context>
    <name>SeatPlace</name>
    <message>
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>Name for {colour}</source>
        <translation>Navn til {colour}</translation>
    </message>
    <message>
        <source>Who plays {colour}</source>
        <translation>Hvem spiller {colour}</translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation>Sæt dig her</translation>
    </message>
    <message>
        <source>Begins</source>
        <translation>Begynder</translation>
    </message>
    <message>
        <source>{colour} begins</source>
        <translation>{colour} begynder</translation>
    </message>
    <message>
        <source>Free this seat</source>
        <translation>Gør pladsen ledig</translation>
    </message>
</context>
<context>
    <name>SettingsMenu</name>
    <message>
        <source>&amp;Slow</source>
        <translation>&amp;Langsom</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normal</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>&amp;Hurtig</translation>
    </message>
    <message>
        <source>No &amp;animation</source>
        <translation>Ingen &amp;animation</translation>
    </message>
    <message>
        <source>Animation &amp;speed</source>
        <translation>Animations&amp;hastighed</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>&amp;Mindre bevægelse</translation>
    </message>
    <message>
        <source>&amp;Play forced moves in Ludo</source>
        <translation>Spil &amp;tvungne træk automatisk i Ludo</translation>
    </message>
    <message>
        <source>&amp;Throw the die for people in Ludo</source>
        <translation>Slå te&amp;rningen automatisk i Ludo</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Slå &amp;lyden fra</translation>
    </message>
    <message>
        <source>&amp;Faint</source>
        <translation>&amp;Svag</translation>
    </message>
    <message>
        <source>&amp;Quiet</source>
        <translation>&amp;Lav</translation>
    </message>
    <message>
        <source>&amp;Loud</source>
        <translation>&amp;Høj</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>L&amp;ydstyrke</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Som &amp;systemet</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Lyst</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Mørkt</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Udseende</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprog</translation>
    </message>
</context>
<context>
    <name>ShelvedText</name>
    <message>
        <source>Next game of the match</source>
        <translation>Matchens næste spil</translation>
    </message>
    <message>
        <source>Just begun</source>
        <translation>Lige begyndt</translation>
    </message>
    <message>
        <source>{percent}% played</source>
        <translation>{percent} % spillet</translation>
    </message>
</context>
<context>
    <name>StarsOnFelt</name>
    <message>
        <source>Try again</source>
        <translation>Prøv igen</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Alle opgaver</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Næste opgave</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>Two table games for one screen</source>
        <translation>To bordspil til én skærm</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultater</translation>
    </message>
    <message>
        <source>Balance workshop</source>
        <translation>Balanceværksted</translation>
    </message>
    <message>
        <source>Tune Saturn’s rings and build rigs of your own</source>
        <translation>Indstil Saturns ringe, og byg dine egne modeller</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Åbn…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Uafsluttede spil</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsæt</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Fjern…</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Opgaver</translation>
    </message>
    <message>
        <source>Saturn alone, or all on one side</source>
        <translation>Saturn alene, eller alle på samme hold</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>{ring} touches the table on the left</source>
        <translation>{ring} rører bordet til venstre</translation>
    </message>
    <message>
        <source>{ring} touches the table on the right</source>
        <translation>{ring} rører bordet til højre</translation>
    </message>
    <message>
        <source>{ring} touches the table at the front</source>
        <translation>{ring} rører bordet foran</translation>
    </message>
    <message>
        <source>{ring} touches the table at the back</source>
        <translation>{ring} rører bordet bagtil</translation>
    </message>
    <message>
        <source>{ring} low on the left: {length} to spare</source>
        <translation>{ring} lav til venstre: {length} luft</translation>
    </message>
    <message>
        <source>{ring} level: {length} to spare</source>
        <translation>{ring} i vater: {length} luft</translation>
    </message>
    <message>
        <source>{ring} low on the right: {length} to spare</source>
        <translation>{ring} lav til højre: {length} luft</translation>
    </message>
    <message>
        <source>{ring} low at the front: {length} to spare</source>
        <translation>{ring} lav foran: {length} luft</translation>
    </message>
    <message>
        <source>{ring} low at the back: {length} to spare</source>
        <translation>{ring} lav bagtil: {length} luft</translation>
    </message>
    <message>
        <source>{ring} has turned over</source>
        <translation>{ring} er slået rundt</translation>
    </message>
</context>
<context>
    <name>TablePage</name>
    <message>
        <source>Back to the window</source>
        <translation>Tilbage til vinduet</translation>
    </message>
    <message>
        <source>Table mode</source>
        <translation>Bordtilstand</translation>
    </message>
</context>
<context>
    <name>TiltGauge</name>
    <message>
        <source>Each ring’s mark moves to the side that sinks. The rim is the table.</source>
        <translation>Hver rings mærke går mod den side, der synker. Kanten er bordet.</translation>
    </message>
    <message>
        <source>Tilt gauge</source>
        <translation>Hældningsmåler</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Bord</translation>
    </message>
</context>
<context>
    <name>TipWords</name>
    <message>
        <source>The small ball tipped here</source>
        <translation>Den lille kugle tippede her</translation>
    </message>
    <message>
        <source>The medium ball tipped here</source>
        <translation>Den mellemstore kugle tippede her</translation>
    </message>
    <message>
        <source>The large ball tipped here</source>
        <translation>Den store kugle tippede her</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message numerus="yes">
        <source>{ball}, weight {weight}: %n left</source>
        <translation>
            <numerusform>{ball}, vægt {weight}: %n tilbage</numerusform>
            <numerusform>{ball}, vægt {weight}: %n tilbage</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Red</source>
        <translation>Rød</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gul</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grøn</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blå</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Computer: random</source>
        <translation>Computer: tilfældig</translation>
    </message>
    <message>
        <source>Computer: easy</source>
        <translation>Computer: let</translation>
    </message>
    <message>
        <source>Computer: medium</source>
        <translation>Computer: middel</translation>
    </message>
    <message>
        <source>Computer: expert</source>
        <translation>Computer: ekspert</translation>
    </message>
</context>
<context>
    <name>WorkshopControls</name>
    <message>
        <source>Name your rig</source>
        <translation>Navngiv din model</translation>
    </message>
    <message>
        <source>Name of the rig</source>
        <translation>Modellens navn</translation>
    </message>
    <message>
        <source>Save as file…</source>
        <translation>Gem som fil…</translation>
    </message>
    <message>
        <source>Save this rig as a file to share.</source>
        <translation>Gem modellen som en fil, du kan dele.</translation>
    </message>
    <message>
        <source>Balls and stand</source>
        <translation>Kugler og fod</translation>
    </message>
    <message>
        <source>Size of the ring</source>
        <translation>Ringens størrelse</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diameter</translation>
    </message>
    <message>
        <source>Stand and holes</source>
        <translation>Fod og huller</translation>
    </message>
</context>
<context>
    <name>WorkshopPage</name>
    <message>
        <source>Check fairness</source>
        <translation>Test fairness</translation>
    </message>
    <message>
        <source>Make it fairer</source>
        <translation>Gør mere fair</translation>
    </message>
    <message>
        <source>Level the rings</source>
        <translation>Ret ringene op</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Mål</translation>
    </message>
    <message>
        <source>Rigs…</source>
        <translation>Modeller…</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Gem</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Mål</translation>
    </message>
    <message>
        <source>{title}: {name}</source>
        <translation>{title}: {name}</translation>
    </message>
    <message>
        <source>Balance workshop</source>
        <translation>Balanceværksted</translation>
    </message>
    <message>
        <source>Level the rings, raise the pivot or lessen the drop.</source>
        <translation>Ret ringene op, hæv ophænget, eller gør dybden mindre.</translation>
    </message>
    <message>
        <source>Change that measure again, or undo.</source>
        <translation>Ret det mål igen, eller fortryd.</translation>
    </message>
    <message>
        <source>It tips. Take a ball out, or add a counterweight.</source>
        <translation>Den tipper. Fjern en kugle, eller læg en modvægt.</translation>
    </message>
    <message>
        <source>Saved as {file}. Anyone with Ringstar can open it.</source>
        <translation>Gemt som {file}. Alle med Ringstar kan åbne den.</translation>
    </message>
    <message>
        <source>Fair for {count} players. Play on it, or keep it.</source>
        <translation>Fair for {count} spillere. Spil på den, eller gem den.</translation>
    </message>
    <message>
        <source>Not fair for {count} players. Figures can help.</source>
        <translation>Ikke fair for {count} spillere. Se under Mål.</translation>
    </message>
    <message>
        <source>Slide a weight, or try a ball. Green holes hold it.</source>
        <translation>Skub et lod, eller prøv en kugle. Grønne huller holder den.</translation>
    </message>
    <message>
        <source>Your rig stays as it is until you use the change.</source>
        <translation>Din model er uændret, indtil du bruger ændringen.</translation>
    </message>
    <message>
        <source>Play on it as it hangs. Figures can check its fairness.</source>
        <translation>Spil på den, som den hænger. Under Mål kan du teste, om den er fair.</translation>
    </message>
    <message>
        <source>Kept in My rigs. Any new game can choose it.</source>
        <translation>Beholdt i Mine modeller. Den kan vælges til ethvert nyt spil.</translation>
    </message>
    <message>
        <source>A newer Ringstar left its rig here, and that stays as it is. Your changes are not remembered, so keep or save them.</source>
        <translation>En nyere Ringstar har efterladt sin model her, og den bliver, som den er. Dine ændringer huskes ikke, så behold eller gem dem.</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Fairness</translation>
    </message>
    <message>
        <source>Play on this rig</source>
        <translation>Spil på modellen</translation>
    </message>
</context>
<context>
    <name>WorkshopReport</name>
    <message>
        <source>Fairness report</source>
        <translation>Rapport om fairness</translation>
    </message>
    <message>
        <source>Openings that hold</source>
        <translation>Åbninger, der holder</translation>
    </message>
    <message>
        <source>Tries that tip</source>
        <translation>Forsøg, der tipper</translation>
    </message>
    <message>
        <source>Balls on the small ring</source>
        <translation>Kugler på lille ring</translation>
    </message>
    <message>
        <source>Balls on the medium ring</source>
        <translation>Kugler på mellemste ring</translation>
    </message>
    <message>
        <source>Balls on the large ring</source>
        <translation>Kugler på stor ring</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fremdrift</translation>
    </message>
    <message>
        <source>Make it fairer</source>
        <translation>Gør mere fair</translation>
    </message>
    <message>
        <source>Look for the smallest change that helps. You decide whether to use it.</source>
        <translation>Led efter den mindste ændring, der hjælper. Du bestemmer, om den skal bruges.</translation>
    </message>
    <message>
        <source>Use this change</source>
        <translation>Brug ændringen</translation>
    </message>
    <message>
        <source>Try another</source>
        <translation>Prøv en anden</translation>
    </message>
    <message>
        <source>Lock this measure, and look for another change.</source>
        <translation>Lås dette mål, og led efter en anden ændring.</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nej tak</translation>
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
        <translation>{count} spillere</translation>
    </message>
    <message>
        <source>The {seat} player wins {share}.</source>
        <translation>Den {seat} spiller vinder {share}.</translation>
    </message>
    <message>
        <source>Computer: greedy</source>
        <translation>Computer: grådig</translation>
    </message>
    <message>
        <source>Is it a good game?</source>
        <translation>Er det et godt spil?</translation>
    </message>
    <message>
        <source>There is no game in this rig.</source>
        <translation>Modellen giver ikke noget spil.</translation>
    </message>
    <message>
        <source>Not fair: the seat decides.</source>
        <translation>Ikke fair: Pladsen afgør det.</translation>
    </message>
    <message>
        <source>Fair for {counts} players.</source>
        <translation>Fair for {counts} spillere.</translation>
    </message>
    <message>
        <source>Fair for {counts} players only.</source>
        <translation>Kun fair for {counts} spillere.</translation>
    </message>
    <message>
        <source>An impossible rig cannot be checked.</source>
        <translation>En umulig model kan ikke testes.</translation>
    </message>
    <message>
        <source>Playing test games…</source>
        <translation>Spiller testspil…</translation>
    </message>
    <message>
        <source>Looking for a fairer rig for {count} players…</source>
        <translation>Leder efter en mere fair model til {count} spillere…</translation>
    </message>
    <message>
        <source>The check stopped before it was done.</source>
        <translation>Testen stoppede, før den var færdig.</translation>
    </message>
    <message>
        <source>The search stopped before it was done. Your rig is as it was.</source>
        <translation>Søgningen stoppede, før den var færdig. Din model er uændret.</translation>
    </message>
    <message>
        <source>Out of date: the rig or the options have changed.</source>
        <translation>Forældet: Modellen eller valgene er ændret.</translation>
    </message>
    <message>
        <source>Press Check, and computer players find out how often each seat wins.</source>
        <translation>Tryk på Test, så finder computerspillere ud af, hvor tit hver plads vinder.</translation>
    </message>
    <message>
        <source>From {games} games.</source>
        <translation>Ud fra {games} spil.</translation>
    </message>
    <message>
        <source>It is fair for {count} players already.</source>
        <translation>Den er allerede fair for {count} spillere.</translation>
    </message>
    <message>
        <source>No small change helps.</source>
        <translation>Ingen lille ændring hjælper.</translation>
    </message>
    <message>
        <source>This would be fair for {count} players.</source>
        <translation>Sådan bliver den fair for {count} spillere.</translation>
    </message>
    <message>
        <source>This would be fairer for {count} players.</source>
        <translation>Sådan bliver den mere fair for {count} spillere.</translation>
    </message>
    <message>
        <source>Not yet fair: another change may get it there.</source>
        <translation>Endnu ikke fair: En ændring mere kan måske klare det.</translation>
    </message>
    <message>
        <source>Unlock a measure, or change one yourself and try again.</source>
        <translation>Lås et mål op, eller ret selv et, og prøv igen.</translation>
    </message>
    <message>
        <source>Change a measure yourself, and try again.</source>
        <translation>Ret selv et mål, og prøv igen.</translation>
    </message>
    <message>
        <source>With {count} players, every seat has a real chance.</source>
        <translation>Med {count} spillere har alle pladser en reel chance.</translation>
    </message>
    <message>
        <source>With {count} players, a seat seldom wins in some styles of play.</source>
        <translation>Med {count} spillere vinder én plads sjældent ved visse spillemåder.</translation>
    </message>
    <message>
        <source>With {count} players, the {favoured} wins {most} and the {weakest} only {least}.</source>
        <translation>Med {count} spillere vinder den {favoured} spiller {most} og den {weakest} kun {least}.</translation>
    </message>
    <message>
        <source>With {count} players, no ball holds or nearly every game is a tie.</source>
        <translation>Med {count} spillere holder ingen kugle, eller næsten alle spil ender uafgjort.</translation>
    </message>
    <message>
        <source>Perfect play ends in a tie.</source>
        <translation>Perfekt spil ender uafgjort.</translation>
    </message>
    <message>
        <source>With perfect play the first player wins by {margin}.</source>
        <translation>Med perfekt spil vinder første spiller med {margin}.</translation>
    </message>
    <message>
        <source>With perfect play the second player wins by {margin}.</source>
        <translation>Med perfekt spil vinder anden spiller med {margin}.</translation>
    </message>
    <message>
        <source>Estimate: perfect play ends in a tie.</source>
        <translation>Skøn: perfekt spil ender uafgjort.</translation>
    </message>
    <message>
        <source>Estimate: with perfect play the first player wins by {margin}.</source>
        <translation>Skøn: med perfekt spil vinder første spiller med {margin}.</translation>
    </message>
    <message>
        <source>Estimate: with perfect play the second player wins by {margin}.</source>
        <translation>Skøn: med perfekt spil vinder anden spiller med {margin}.</translation>
    </message>
</context>
<context>
    <name>WorkshopRigs</name>
    <message>
        <source>Rigs</source>
        <translation>Modeller</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Omdøb…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Fjern</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Fra en fil…</translation>
    </message>
</context>
<context>
    <name>WorkshopScene</name>
    <message>
        <source>Arrow keys choose a hole. Enter puts a test ball in or takes it out.</source>
        <translation>Piletasterne vælger et hul. Enter lægger en testkugle i eller tager den ud.</translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>Kan ikke spilles</translation>
    </message>
    <message>
        <source>Take the test ball out</source>
        <translation>Tag testkuglen ud</translation>
    </message>
    <message>
        <source>Put a test ball in</source>
        <translation>Læg en testkugle i</translation>
    </message>
    <message>
        <source>{ball} holds with {length} to spare</source>
        <translation>{ball} holder med {length} luft</translation>
    </message>
    <message>
        <source>{ball} tips, {length} too low</source>
        <translation>{ball} tipper, {length} for lavt</translation>
    </message>
</context>
<context>
    <name>WorkshopWords</name>
    <message>
        <source>Trim</source>
        <translation>Trim</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Dybde</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>Hængsel</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Huller</translation>
    </message>
    <message>
        <source>Inner radius</source>
        <translation>Indre radius</translation>
    </message>
    <message>
        <source>Outer radius</source>
        <translation>Ydre radius</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Tykkelse</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diameter</translation>
    </message>
    <message>
        <source>Hole size</source>
        <translation>Hulstørrelse</translation>
    </message>
    <message>
        <source>{part}: {measure}</source>
        <translation>{part}: {measure}</translation>
    </message>
    <message>
        <source>The holes lie midway between the two radii.</source>
        <translation>Hullerne ligger midt mellem de to radier.</translation>
    </message>
    <message>
        <source>A ring that reaches further meets the table sooner.</source>
        <translation>En ring, der når længere ud, rammer bordet før.</translation>
    </message>
    <message>
        <source>Where the brass weight stands. A game is played as the rig hangs.</source>
        <translation>Hvor messingloddet står. Et spil spilles, som modellen hænger.</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Ophæng</translation>
    </message>
    <message>
        <source>A thicker ring comes nearer to the table.</source>
        <translation>En tykkere ring kommer tættere på bordet.</translation>
    </message>
    <message>
        <source>A larger ball sits higher. It must be wider than the holes.</source>
        <translation>En større kugle sidder højere. Den skal være bredere end hullerne.</translation>
    </message>
    <message>
        <source>The diameter of every hole. Balls sit deeper in wider ones.</source>
        <translation>Alle hullers diameter. Kugler sidder dybere i bredere huller.</translation>
    </message>
    <message>
        <source>A ring that hangs lower is harder to tip.</source>
        <translation>En ring, der hænger lavere, er sværere at tippe.</translation>
    </message>
    <message>
        <source>Turns the line that the ring swings about.</source>
        <translation>Drejer den linje, ringen gynger om.</translation>
    </message>
    <message>
        <source>A heavier ring is harder to tip.</source>
        <translation>En tungere ring er sværere at tippe.</translation>
    </message>
    <message>
        <source>More holes give players more choice.</source>
        <translation>Flere huller giver spillerne flere valg.</translation>
    </message>
    <message>
        <source>A heavier ball holds in fewer holes.</source>
        <translation>En tungere kugle holder i færre huller.</translation>
    </message>
    <message>
        <source>A higher pivot leaves more room to swing.</source>
        <translation>Et højere ophæng giver mere plads til at gynge.</translation>
    </message>
</context>
<context>
    <name>_Block</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n sejr</numerusform>
            <numerusform>%n sejre</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n spil</numerusform>
            <numerusform>%n spil</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>place {place}: %n time(s)</source>
        <translation>
            <numerusform>plads {place}: %n gang</numerusform>
            <numerusform>plads {place}: %n gange</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>_PersonButton</name>
    <message>
        <source>Give this player a seat, or free it</source>
        <translation>Giv denne spiller en plads, eller gør den ledig</translation>
    </message>
</context>
<context>
    <name>_Rules</name>
    <message>
        <source>Three rings hang from a hemisphere, each swinging on the one inside it. Take turns to put a ball in any empty hole, without making a ring stay down on the table.</source>
        <translation>Tre ringe hænger fra en halvkugle, og hver gynger på den indenfor. Læg på skift en kugle i et tomt hul, uden at en ring bliver liggende på bordet.</translation>
    </message>
    <message>
        <source>A ball scores its weight times its ring’s points. The small, medium and large balls weigh 1, 2 and 3; the small, medium and large rings are worth 1, 2 and 3.

Balls left in your tray score nothing.</source>
        <translation>En kugle giver sin vægt gange ringens point. Den lille, mellemstore og store kugle vejer 1, 2 og 3; den lille, mellemste og store ring er 1, 2 og 3 værd.

Kugler, der ligger tilbage i din bakke, giver intet.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Formålet</translation>
    </message>
    <message>
        <source>Level the rings</source>
        <translation>Ret ringene op</translation>
    </message>
    <message>
        <source>A player with no ball that would hold anywhere is skipped, and the game also ends when that is true of everyone. The highest total wins; a tie is a shared win.

A match is four games, or three between three players. You take turns to begin, and the scores are added up.</source>
        <translation>En spiller uden en kugle, der ville holde nogen steder, springes over, og spillet slutter også, når det gælder alle. Flest point vinder; står det lige, deles sejren.

En match er fire spil, eller tre med tre spillere. I skiftes til at begynde, og pointene lægges sammen.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Point</translation>
    </message>
    <message>
        <source>Holding and tipping</source>
        <translation>At holde og tippe</translation>
    </message>
    <message numerus="yes">
        <source>Each player has %n ball(s) of each size. Click one in your tray, and then a hole to touch it. Click again to let go.</source>
        <translation>
            <numerusform>Hver spiller har %n kugle i hver størrelse. Klik på en i din bakke og så på et hul for at mærke efter. Klik igen for at slippe.</numerusform>
            <numerusform>Hver spiller har %n kugler i hver størrelse. Klik på en i din bakke og så på et hul for at mærke efter. Klik igen for at slippe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wood is never quite even, so a match begins with crooked rings. Slide each brass weight towards its ring’s high side, in any order, until the ring clicks.

“Level for me” does it for you.</source>
        <translation>Træ er aldrig helt jævnt, så en match begynder med skæve ringe. Skub hvert messinglod mod ringens høje side, i vilkårlig rækkefølge, til ringen klikker.

“Ret op for mig” gør det for dig.</translation>
    </message>
    <message>
        <source>The rings and balls of a game are its rig. A fresh rig hangs and swings in its own way, and is chosen so that any seat can win. Each game gets another.

“This rig…” opens it in the workshop, with the balls where they lie.</source>
        <translation>Et spils ringe og kugler er dets model. En ny model hænger og gynger på sin egen måde og er valgt, så alle pladser kan vinde. Hvert spil får en ny.

“Denne model…” åbner den i værkstedet med kuglerne, hvor de ligger.</translation>
    </message>
    <message>
        <source>A ring may brush the table as it swings. If all three come to rest clear of it, your ball stays.

If one stays down, you have tipped: the ball goes back to your tray, to be used later. Either way, the turn passes.</source>
        <translation>En ring må gerne strejfe bordet, mens den gynger. Falder alle tre til ro fri af bordet, bliver din kugle liggende.

Bliver en af dem nede, har du tippet: kuglen går tilbage til din bakke og kan bruges senere. Uanset hvad går turen videre.</translation>
    </message>
    <message>
        <source>A touch lowers your ball into a hole, and the rings lean. When you let go, they sink about three times as far. The rim of the gauge is the table.

You have three touches a turn. A touched hole keeps a mark of its lean, and is free until a ball holds.

A counterweight opens new holes, for you and for the next player.</source>
        <translation>Når du mærker efter, sænker du kuglen ned i et hul, og ringene hælder. Slipper du, synker de cirka tre gange så langt. Målerens kant er bordet.

Du kan mærke efter tre gange pr. tur. Et prøvet hul får et mærke for sin hældning og er gratis, til en kugle holder.

En modvægt åbner nye huller, både for dig og for den næste.</translation>
    </message>
    <message>
        <source>Three touches</source>
        <translation>Mærk efter tre gange</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Slutningen</translation>
    </message>
    <message>
        <source>Fresh rigs</source>
        <translation>Nye modeller</translation>
    </message>
    <message>
        <source>Help and controls</source>
        <translation>Hjælp og betjening</translation>
    </message>
    <message>
        <source>About this version</source>
        <translation>Om denne udgave</translation>
    </message>
    <message>
        <source>Once a player has placed all their balls, those later in that round get one more turn, and the game ends.</source>
        <translation>Når en spiller har lagt alle sine kugler, får de næste i runden én tur til, og så er spillet slut.</translation>
    </message>
    <message>
        <source>The game ends as soon as a player has placed all their balls.</source>
        <translation>Spillet slutter, så snart en spiller har lagt alle sine kugler.</translation>
    </message>
    <message>
        <source>In the Play menu each player can have more help, or less. Hint (H) shows a good hole.

Drag the table to look around, and turn the wheel or pinch to zoom. T is the top view, Shift with an arrow key turns the table, + and − zoom, and R resets the view.

1, 2 and 3 pick a ball, the arrow keys choose a hole, Enter touches it, and Enter again lets go. A click or Space skips the swing, and D describes the position.</source>
        <translation>I menuen Træk kan hver spiller få mere eller mindre hjælp. Tip (H) viser et godt hul.

Træk i bordet for at se dig omkring, og drej hjulet eller knib for at zoome. T viser ovenfra, Skift med en piletast drejer bordet, + og − zoomer, og R nulstiller visningen.

1, 2 og 3 vælger en kugle, piletasterne vælger et hul, Enter mærker efter, og Enter igen slipper. Et klik eller mellemrum springer svinget over, og D beskriver stillingen.</translation>
    </message>
    <message>
        <source>Saturn is after the wooden game by Michael Sohre and Werner Falkhof (Theta, 1997). Ringstar is unofficial, and the rig’s measures are its own. Skipping a player who cannot place, and sharing a tied win, are Ringstar’s readings of the rules.</source>
        <translation>Saturn bygger på træspillet af Michael Sohre og Werner Falkhof (Theta, 1997). Ringstar er uofficielt, og modellens mål er dets egne. At springe en spiller over, der ikke kan lægge, og at dele sejren, når det står lige, er Ringstars tolkning af reglerne.</translation>
    </message>
</context>
</TS>
