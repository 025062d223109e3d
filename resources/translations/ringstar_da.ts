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
    <name>AssistanceBox</name>
    <message>
        <source>Help for {name}</source>
        <translation>Hjælp til {name}</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>← Pick a ball first</source>
        <translation>← Vælg først en kugle</translation>
    </message>
    <message>
        <source>It would tip</source>
        <translation>Den ville tippe</translation>
    </message>
    <message>
        <source>It would hold, with {length} to spare</source>
        <translation>Den ville holde med {length} luft</translation>
    </message>
    <message>
        <source>Ends the game if it holds</source>
        <translation>Afslutter spillet, hvis den holder</translation>
    </message>
    <message>
        <source>Tipped!</source>
        <translation>Tippet!</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>På bordet</translation>
    </message>
    <message>
        <source>Only a brush</source>
        <translation>Kun et strejf</translation>
    </message>
    <message>
        <source>Touched…</source>
        <translation>Rørte…</translation>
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
</context>
<context>
    <name>BubbleLevel</name>
    <message>
        <source>Bubble level</source>
        <translation>Libelle</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>Saturn</source>
        <translation>Saturn</translation>
    </message>
    <message>
        <source>Ludo</source>
        <translation>Ludo</translation>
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
        <source>Thinking…</source>
        <translation>Tænker…</translation>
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
    <name>Dialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>Alle filer (*)</translation>
    </message>
</context>
<context>
    <name>DicePanel</name>
    <message>
        <source>Dice</source>
        <translation>Terningslag</translation>
    </message>
    <message>
        <source>Shaded: what a fair die gives 19 times in 20</source>
        <translation>Skygge: en ærlig terning, 19 af 20 gange</translation>
    </message>
    <message>
        <source>Throws of each face</source>
        <translation>Antal slag pr. side</translation>
    </message>
    <message>
        <source>{face}: {count}</source>
        <translation>{face}: {count}</translation>
    </message>
    <message>
        <source>{name} threw {counts}. A fair die gives {low} to {high} of each.</source>
        <translation>{name} slog {counts}. En ærlig terning giver {low} til {high} af hver.</translation>
    </message>
</context>
<context>
    <name>Extras</name>
    <message>
        <source>Hint</source>
        <translation>Tip</translation>
    </message>
    <message>
        <source>H</source>
        <comment>the key for a hint</comment>
        <translation>H</translation>
    </message>
    <message>
        <source>Rank the moves by their chance of winning (H)</source>
        <translation>Ordn trækkene efter vinderchance (H)</translation>
    </message>
    <message>
        <source>Hint at every choice</source>
        <translation>Tip ved hvert valg</translation>
    </message>
    <message>
        <source>Show the danger of capture</source>
        <translation>Vis faren for at blive slået hjem</translation>
    </message>
    <message>
        <source>Show the chance of winning</source>
        <translation>Vis vinderchancen</translation>
    </message>
    <message>
        <source>Count the throws</source>
        <translation>Tæl slagene</translation>
    </message>
    <message>
        <source>Use a real die</source>
        <translation>Brug en rigtig terning</translation>
    </message>
    <message>
        <source>Extras</source>
        <translation>Ekstra</translation>
    </message>
    <message>
        <source>Coaching, dice counts, and play with a real die</source>
        <translation>Gode råd, terningstatistik og spil med en rigtig terning</translation>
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
        <source>The game could not be saved there.</source>
        <translation>Spillet kunne ikke gemmes der.</translation>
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
        <translation>Spil</translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>Result</source>
        <translation>Resultat</translation>
    </message>
    <message>
        <source>You are looking back over the game.</source>
        <translation>Du ser tilbage på spillet.</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Spillets gang</translation>
    </message>
    <message>
        <source>Move log</source>
        <translation>Trækliste</translation>
    </message>
    <message>
        <source>Nothing yet.</source>
        <translation>Intet endnu.</translation>
    </message>
</context>
<context>
    <name>HelpPanel</name>
    <message>
        <source>Looking for the best placement…</source>
        <translation>Leder efter det bedste træk…</translation>
    </message>
    <message numerus="yes">
        <source>Try the {placement}: %n point(s), {length} to spare.</source>
        <translation>
            <numerusform>Prøv en {placement}: %n point, {length} luft.</numerusform>
            <numerusform>Prøv en {placement}: %n point, {length} luft.</numerusform>
        </translation>
    </message>
    <message>
        <source>It ends the game.</source>
        <translation>Det afslutter spillet.</translation>
    </message>
    <message>
        <source>It leaves no hole that holds for {names}.</source>
        <translation>Så er der intet hul, der holder, til {names}.</translation>
    </message>
    <message>
        <source>It cuts the most that {name} can score next from {before} to {after}.</source>
        <translation>Så kan {name} højst få {after} i næste tur i stedet for {before}.</translation>
    </message>
    <message numerus="yes">
        <source>Taking %n point(s) now would end no better.</source>
        <translation>
            <numerusform>At tage %n point nu ville ikke ende bedre.</numerusform>
            <numerusform>At tage %n point nu ville ikke ende bedre.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing that holds scores more.</source>
        <translation>Intet, der holder, giver flere point.</translation>
    </message>
    <message numerus="yes">
        <source>With best play you win by %n.</source>
        <translation>
            <numerusform>Med bedste spil vinder du med %n.</numerusform>
            <numerusform>Med bedste spil vinder du med %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With best play you lose by only %n.</source>
        <translation>
            <numerusform>Med bedste spil taber du kun med %n.</numerusform>
            <numerusform>Med bedste spil taber du kun med %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>With best play it is a tie.</source>
        <translation>Med bedste spil ender det uafgjort.</translation>
    </message>
    <message numerus="yes">
        <source>You should end about %n ahead.</source>
        <translation>
            <numerusform>Du ender nok cirka %n foran.</numerusform>
            <numerusform>Du ender nok cirka %n foran.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You may end about %n behind.</source>
        <translation>
            <numerusform>Du ender måske cirka %n bagud.</numerusform>
            <numerusform>Du ender måske cirka %n bagud.</numerusform>
        </translation>
    </message>
    <message>
        <source>It should end about even.</source>
        <translation>Det ender nok cirka lige.</translation>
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
        <translation>Med chancen for den bedste ledige plads</translation>
    </message>
    <message>
        <source>With the chance of winning</source>
        <translation>Med chancen for at vinde</translation>
    </message>
    <message>
        <source>Brings your last counter home</source>
        <translation>Får din sidste brik i mål</translation>
    </message>
    <message>
        <source>Gets sent back</source>
        <translation>Bliver slået hjem</translation>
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
</context>
<context>
    <name>HouseRulesDialog</name>
    <message>
        <source>Teams need four players.</source>
        <translation>Holdspil kræver fire spillere.</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Brug disse regler</translation>
    </message>
    <message>
        <source>Standard rules</source>
        <translation>Standardregler</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Husregler</translation>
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
        <source>An ordinary die’s six brings you out and throws again.</source>
        <translation>Med almindelig terning sætter en sekser ud og giver ekstra slag.</translation>
    </message>
    <message>
        <source>Counters each</source>
        <translation>Brikker pr. spiller</translation>
    </message>
    <message>
        <source>Fewer counters make a shorter game.</source>
        <translation>Færre brikker giver et kortere spil.</translation>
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
        <source>Forced: capture if you can. None: nobody is sent back.</source>
        <translation>Tvunget: slå hjem, hvis du kan. Aldrig: ingen slås hjem.</translation>
    </message>
    <message>
        <source>Start globes</source>
        <translation>Startglobusser</translation>
    </message>
    <message>
        <source>Safe for all</source>
        <translation>Helle for alle</translation>
    </message>
    <message>
        <source>Safe for the owner</source>
        <translation>Helle for ejeren</translation>
    </message>
    <message>
        <source>Who is safe on the coloured globe by each start area.</source>
        <translation>Hvem der har helle på den farvede globus ved hver start.</translation>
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
        <source>Whether a jump onto it leads on to the goal.</source>
        <translation>Om et hop dertil fører videre i mål.</translation>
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
        <source>Cannot move</source>
        <translation>Kan ikke rykke</translation>
    </message>
    <message>
        <source>Go in anyway</source>
        <translation>Gå i mål alligevel</translation>
    </message>
    <message>
        <source>When you throw more than a counter needs to get in.</source>
        <translation>Når du slår mere, end en brik mangler for at komme i mål.</translation>
    </message>
    <message>
        <source>A six throws again</source>
        <translation>Sekser giver ekstra slag</translation>
    </message>
    <message>
        <source>A six earns an extra throw, as a globe does.</source>
        <translation>En sekser giver et ekstra slag ligesom en globus.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Hold</translation>
    </message>
    <message>
        <source>Opposite corners are partners, and win together.</source>
        <translation>Modsatte hjørner er makkere og vinder sammen.</translation>
    </message>
    <message>
        <source>Play for places</source>
        <translation>Spil om placeringer</translation>
    </message>
    <message>
        <source>After the winner, play on until one player is left.</source>
        <translation>Spil videre efter vinderen, til kun én er tilbage.</translation>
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
        <source>it is not UTF-8 or UTF-16 text, or is cut off</source>
        <translation>den er ikke UTF-8- eller UTF-16-tekst, eller den er afkortet</translation>
    </message>
    <message>
        <source>it is cut off or is not JSON (line {line}, column {column})</source>
        <translation>den er afkortet eller er ikke JSON (linje {line}, kolonne {column})</translation>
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
        <source>{colour} has no counter on {square}</source>
        <translation>{colour} har ingen brik på {square}</translation>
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
</context>
<context>
    <name>LevellingPanel</name>
    <message>
        <source>{ring}: trim</source>
        <translation>{ring}: trim</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Start spillet</translation>
    </message>
    <message>
        <source>A ring is on the table</source>
        <translation>En ring ligger på bordet</translation>
    </message>
    <message>
        <source>The rings are not level yet.</source>
        <translation>Ringene er ikke i vater endnu.</translation>
    </message>
    <message>
        <source>Uneven rings change which holes hold, and cannot be adjusted during play.</source>
        <translation>Skæve ringe ændrer, hvilke huller der holder, og kan ikke justeres undervejs.</translation>
    </message>
    <message>
        <source>Level them and start</source>
        <translation>Ret op og start</translation>
    </message>
    <message>
        <source>Start as they are</source>
        <translation>Start, som de er</translation>
    </message>
    <message>
        <source>✓ level</source>
        <translation>✓ i vater</translation>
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
        <source>{name} captures {victim}</source>
        <translation>{name} slår {victim} hjem</translation>
    </message>
    <message>
        <source>What does your die show? Click it, or press 1 to 6.</source>
        <translation>Hvad viser din terning? Klik på det, eller tast 1 til 6.</translation>
    </message>
    <message>
        <source>What does your die show? Click it. Keys: 3 star, 5 globe.</source>
        <translation>Klik på det, din terning viser. Taster: 3 stjerne, 5 globus.</translation>
    </message>
    <message>
        <source>The highest roll begins. Click the die or press Space.</source>
        <translation>Højeste slag begynder. Slå med klik eller mellemrum.</translation>
    </message>
    <message>
        <source>You need a six. Click the die or press Space.</source>
        <translation>Du mangler en sekser. Slå med klik eller mellemrum.</translation>
    </message>
    <message>
        <source>You need a globe. Click the die or press Space.</source>
        <translation>Du mangler en globus. Slå med klik eller mellemrum.</translation>
    </message>
    <message>
        <source>Extra throw! Click the die or press Space.</source>
        <translation>Ekstra slag! Klik på terningen, eller tast mellemrum.</translation>
    </message>
    <message>
        <source>Click the die or press Space.</source>
        <translation>Klik på terningen, eller tast mellemrum.</translation>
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
    <message numerus="yes">
        <source>%n tries left</source>
        <translation>
            <numerusform>%n forsøg tilbage</numerusform>
            <numerusform>%n forsøg tilbage</numerusform>
        </translation>
    </message>
    <message>
        <source>Last try</source>
        <translation>Sidste forsøg</translation>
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
        <source>Captures {victims}, but is then sent back!</source>
        <translation>Slår {victims} hjem, men ryger så selv hjem!</translation>
    </message>
    <message>
        <source>Sent back! The globe keeps them safe</source>
        <translation>Slået hjem! Globussen er helle</translation>
    </message>
    <message>
        <source>Sent back! That is a block</source>
        <translation>Slået hjem! Det er en blokade</translation>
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
        <source>{name}: squares {squares} of {goal}.</source>
        <translation>{name}: felt {squares} af {goal}.</translation>
    </message>
    <message>
        <source>{names} win as a team!</source>
        <translation>{names} vinder som hold!</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>I mål</translation>
    </message>
    <message>
        <source>Squares left</source>
        <translation>Felter igen</translation>
    </message>
    <message>
        <source>Captures</source>
        <translation>Slog hjem</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Plads</translation>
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
        <source>Fourth</source>
        <translation>4. plads</translation>
    </message>
    <message>
        <source>You must capture. Click a glowing counter.</source>
        <translation>Du skal slå hjem. Klik på en lysende brik.</translation>
    </message>
    <message>
        <source>You threw a star. Click a glowing counter.</source>
        <translation>Du slog en stjerne. Klik på en lysende brik.</translation>
    </message>
    <message>
        <source>You threw a globe. Click a glowing counter.</source>
        <translation>Du slog en globus. Klik på en lysende brik.</translation>
    </message>
    <message>
        <source>You threw {face}. Click a glowing counter.</source>
        <translation>Du slog {face}. Klik på en lysende brik.</translation>
    </message>
    <message>
        <source>{name} brings a counter out</source>
        <translation>{name} sætter en brik ud</translation>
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
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Globes bring you out and keep you safe. Stars make you jump.</source>
        <translation>Globusser sætter ud og giver helle. Stjerner giver hop.</translation>
    </message>
    <message>
        <source>Danish</source>
        <translation>Dansk</translation>
    </message>
    <message>
        <source>An ordinary die. A start globe protects only its owner.</source>
        <translation>Almindelig terning. En startglobus er kun helle for ejeren.</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Kamp</translation>
    </message>
    <message>
        <source>If you can capture, you must.</source>
        <translation>Kan du slå nogen hjem, så skal du.</translation>
    </message>
    <message>
        <source>Friendly</source>
        <translation>Venligt</translation>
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
    <message>
        <source>Teams</source>
        <translation>Hold</translation>
    </message>
    <message>
        <source>Two against two, with partners opposite.</source>
        <translation>To mod to, med makkeren over for dig.</translation>
    </message>
    <message>
        <source>Our own</source>
        <translation>Vores egne</translation>
    </message>
    <message>
        <source>Your own house rules. Customise shows them.</source>
        <translation>Jeres egne husregler. Se dem under Tilpas.</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regler</translation>
    </message>
    <message>
        <source>C&amp;ustomise…</source>
        <translation>&amp;Tilpas…</translation>
    </message>
    <message>
        <source>Teams need four players. With fewer, everyone plays alone.</source>
        <translation>Holdspil kræver fire spillere. Med færre spiller alle for sig.</translation>
    </message>
</context>
<context>
    <name>LudoPage</name>
    <message>
        <source>Best move: {move}</source>
        <translation>Bedste træk: {move}</translation>
    </message>
</context>
<context>
    <name>LudoReviewer</name>
    <message>
        <source>Costliest moves</source>
        <translation>Dyreste træk</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Vinderchance</translation>
    </message>
    <message>
        <source>{name} lost {cost}
1. Better: {better}
2. Played: {played}</source>
        <translation>{name} tabte {cost}
1. Bedre: {better}
2. Spillet: {played}</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Held</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Evne</translation>
    </message>
    <message>
        <source>Gifts</source>
        <translation>Gaver</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Slut</translation>
    </message>
    <message>
        <source>Luck and skill</source>
        <translation>Held og evne</translation>
    </message>
    <message>
        <source>What changed each chance of winning, in points. Luck is the die. Skill is 0 for flawless play. Gifts are the other players’ mistakes.</source>
        <translation>Det, der ændrede hver vinderchance, i procentpoint. Held er terningen. Evne er 0 ved fejlfrit spil. Gaver er de andres fejl.</translation>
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
        <source>New game of Sa&amp;turn…</source>
        <translation>Nyt spil Sa&amp;turn…</translation>
    </message>
    <message>
        <source>New game of &amp;Ludo…</source>
        <translation>Nyt spil &amp;Ludo…</translation>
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
        <translation>Tilbage til sta&amp;rtsiden</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spil</translation>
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
    <name>Narrator</name>
    <message>
        <source>The game is over.</source>
        <translation>Spillet er slut.</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>Computeren tænker…</translation>
    </message>
    <message>
        <source>Paused. Click the table or press Space to play on.</source>
        <translation>Pause. Klik på bordet, eller tast mellemrum.</translation>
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
        <source>Tick at least two colours.</source>
        <translation>Vælg mindst to farver.</translation>
    </message>
    <message>
        <source>Who is playing? Tick two to four colours.</source>
        <translation>Hvem er med? Vælg to til fire farver.</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Luk</translation>
    </message>
    <message>
        <source>The game could not be saved automatically ({reason}). You can play on, and use Save As to keep it somewhere else.</source>
        <translation>Spillet kunne ikke gemmes automatisk ({reason}). Du kan spille videre og bruge Gem som til at gemme det et andet sted.</translation>
    </message>
    <message>
        <source>Your settings could not be saved ({reason}). They hold until you quit.</source>
        <translation>Dine indstillinger kunne ikke gemmes ({reason}). De gælder, til du afslutter.</translation>
    </message>
    <message>
        <source>A file could not be read, and has been kept as {file}</source>
        <translation>En fil kunne ikke læses og er bevaret som {file}</translation>
    </message>
</context>
<context>
    <name>PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>Spillere</translation>
    </message>
    <message>
        <source>Rename a player, or hand a seat to the computer or back.</source>
        <translation>Omdøb en spiller, eller giv en plads til computeren eller tilbage.</translation>
    </message>
</context>
<context>
    <name>ReportPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Annuller</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Cancel the fairness check</source>
        <translation>Afbryd testen af fairness</translation>
    </message>
    <message>
        <source>Check fairness</source>
        <translation>Test fairness</translation>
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
        <source>Out of date: the rig has changed.</source>
        <translation>Forældet: modellen er ændret.</translation>
    </message>
    <message>
        <source>From {games} games on level rings.</source>
        <translation>Ud fra {games} spil på ringe i vater.</translation>
    </message>
    <message>
        <source>Does the first player have an edge? Do all rings get used? Two computer players find out in {games} games.</source>
        <translation>Er det en fordel at begynde? Bliver alle ringe brugt? To computerspillere finder svaret på {games} spil.</translation>
    </message>
    <message>
        <source>{holding} of {all}</source>
        <translation>{holding} af {all}</translation>
    </message>
    <message>
        <source>{share}%</source>
        <translation>{share}&#xa0;%</translation>
    </message>
    <message>
        <source>No ball holds anywhere, so there is no game.</source>
        <translation>Ingen kugle holder nogen steder, så der er intet spil.</translation>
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
    <name>ResultPanel</name>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Gennemgå spillet</translation>
    </message>
    <message>
        <source>See the table</source>
        <translation>Se bordet</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Step {position} of {length}</source>
        <translation>Trin {position} af {length}</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Gennemgang</translation>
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
        <source>Open a rig</source>
        <translation>Åbn en model</translation>
    </message>
    <message>
        <source>The workshop keeps it for next time.</source>
        <translation>Værkstedet husker den til næste gang.</translation>
    </message>
    <message>
        <source>An impossible rig cannot be saved as a file.</source>
        <translation>En umulig model kan ikke gemmes som fil.</translation>
    </message>
    <message>
        <source>Save the rig</source>
        <translation>Gem modellen</translation>
    </message>
    <message>
        <source>This rig could not be opened.</source>
        <translation>Modellen kunne ikke åbnes.</translation>
    </message>
    <message>
        <source>The rig could not be saved there.</source>
        <translation>Modellen kunne ikke gemmes der.</translation>
    </message>
    <message>
        <source>Ringstar rigs ({pattern})</source>
        <translation>Ringstar-modeller ({pattern})</translation>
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
        <source>You may pass any counter. If you can move you must, even to your own harm; if you cannot, the throw is spent.</source>
        <translation>Du må passere alle brikker. Kan du rykke, så skal du, også når det skader dig; kan du ikke, er slaget tabt.</translation>
    </message>
    <message>
        <source>A six brings a counter out onto your start globe. While you have no counter on its way round, you get three tries to throw one.</source>
        <translation>En sekser sætter en brik ud på din startglobus. Når du ingen brikker har på vej rundt, får du tre forsøg til at slå en.</translation>
    </message>
    <message>
        <source>A globe brings a counter out onto your start globe. While you have no counter on its way round, you get three tries to throw one.</source>
        <translation>En globus sætter en brik ud på din startglobus. Når du ingen brikker har på vej rundt, får du tre forsøg til at slå en.</translation>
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
        <source>The last star, just before your goal path, takes you straight to the goal, whether you land on it or jump to it.</source>
        <translation>Den sidste stjerne, lige før din målbane, sender dig direkte i mål, hvad enten du lander på den eller hopper til den.</translation>
    </message>
    <message>
        <source>Landing on the last star, just before your goal path, takes you straight to the goal. If you jump to it from the star before, you stay there.</source>
        <translation>Lander du på den sidste stjerne, lige før din målbane, går du direkte i mål. Hopper du dertil fra stjernen før, bliver du stående.</translation>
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
        <source>If any of your moves captures, you must choose one that does.</source>
        <translation>Hvis et af dine træk slår nogen hjem, skal du vælge et, der gør det.</translation>
    </message>
    <message>
        <source>A counter on a globe is safe. Land on it, and you go back instead.</source>
        <translation>En brik på en globus har helle. Lander du på den, ryger du selv hjem.</translation>
    </message>
    <message>
        <source>A coloured start globe protects only counters of its own colour.</source>
        <translation>En farvet startglobus beskytter kun brikker i sin egen farve.</translation>
    </message>
    <message>
        <source>Your own counters can share a square. Two or more are a block: an opponent may pass it, but one who lands on it goes back.</source>
        <translation>Dine egne brikker kan dele et felt. To eller flere er en blokade: en modstander må passere den, men ryger hjem ved at lande på den.</translation>
    </message>
    <message>
        <source>Partners never harm each other, and form blocks together.</source>
        <translation>Makkere skader aldrig hinanden og danner blokader sammen.</translation>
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
        <source>If you throw too much, you bounce back by what is left.</source>
        <translation>Slår du for meget, rykker du resten baglæns.</translation>
    </message>
    <message>
        <source>You need the exact number: with more, that counter stays.</source>
        <translation>Du skal slå det præcise tal: med mere bliver brikken stående.</translation>
    </message>
    <message>
        <source>You need no exact number: more than enough will do.</source>
        <translation>Du behøver ikke det præcise tal: mere end nok er også fint.</translation>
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
        <source>Click the die to throw it. Then click a glowing counter, or the ring where it would land. Point at a counter to see its way first. A click skips any animation.</source>
        <translation>Klik på terningen for at slå. Klik så på en lysende brik eller på ringen, hvor den ville lande. Peg på en brik for først at se dens vej. Et klik springer enhver animation over.</translation>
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
    <name>RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
</context>
<context>
    <name>SaturnGauge</name>
    <message>
        <source>Tilt gauge</source>
        <translation>Hældningsmåler</translation>
    </message>
    <message>
        <source>Each marker runs towards its ring’s low side. At its own circle, the ring meets the table.</source>
        <translation>Hver markør løber mod sin rings lave side. Ved sin egen cirkel rammer ringen bordet.</translation>
    </message>
    <message>
        <source>Clearance over time</source>
        <translation>Frihøjde over tid</translation>
    </message>
</context>
<context>
    <name>SaturnLevelling</name>
    <message>
        <source>Levelling</source>
        <translation>Opretning</translation>
    </message>
    <message>
        <source>Level for me</source>
        <translation>Ret op for mig</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Start spillet</translation>
    </message>
</context>
<context>
    <name>SaturnNarrator</name>
    <message>
        <source>{name} tries the {placement}.</source>
        <translation>{name} prøver en {placement}.</translation>
    </message>
    <message numerus="yes">
        <source>It holds with {length} to spare: %n point(s).</source>
        <translation>
            <numerusform>Den holder med {length} luft: %n point.</numerusform>
            <numerusform>Den holder med {length} luft: %n point.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tipped! The small ring stays down, so {name} takes the ball back.</source>
        <translation>Den lille ring tippede! {name} tager kuglen tilbage.</translation>
    </message>
    <message>
        <source>Tipped! The medium ring stays down, so {name} takes the ball back.</source>
        <translation>Den mellemste ring tippede! {name} tager kuglen tilbage.</translation>
    </message>
    <message>
        <source>Tipped! The large ring stays down, so {name} takes the ball back.</source>
        <translation>Den store ring tippede! {name} tager kuglen tilbage.</translation>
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
        <source>First, level the rings</source>
        <translation>Ret først ringene op</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>Matchen er slut.</translation>
    </message>
    <message>
        <source>Pick a ball from your tray, or drag it to a hole.</source>
        <translation>Vælg en kugle fra din bakke, eller træk den til et hul.</translation>
    </message>
    <message>
        <source>Choose a hole for the small ball.</source>
        <translation>Vælg et hul til den lille kugle.</translation>
    </message>
    <message>
        <source>Choose a hole for the medium ball.</source>
        <translation>Vælg et hul til den mellemste kugle.</translation>
    </message>
    <message>
        <source>Choose a hole for the large ball.</source>
        <translation>Vælg et hul til den store kugle.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>I alt</translation>
    </message>
    <message>
        <source>Points by ring. In a rematch, {name} begins.</source>
        <translation>Point pr. ring. I en revanche begynder {name}.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>The last game by ring, and the totals of the match.</source>
        <translation>Sidste spil pr. ring og matchens samlede point.</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Ny match</translation>
    </message>
    <message>
        <source>Points by ring. {name} begins the next game.</source>
        <translation>Point pr. ring. {name} begynder næste spil.</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Næste spil</translation>
    </message>
    <message>
        <source>All three are level. Start the game when you are ready.</source>
        <translation>Alle tre er i vater. Start spillet, når du er klar.</translation>
    </message>
    <message>
        <source>Last, the small ring: drag it up or down, or use its slider.</source>
        <translation>Til sidst den lille ring: træk i den, eller brug skyderen.</translation>
    </message>
    <message>
        <source>Next, the medium ring: drag it up or down, or use its slider.</source>
        <translation>Så den mellemste ring: træk i den, eller brug skyderen.</translation>
    </message>
    <message>
        <source>Drag the large ring up or down, or use its slider.</source>
        <translation>Træk den store ring op eller ned, eller brug skyderen.</translation>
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
        <source>{names} wins game {number} of {length}</source>
        <translation>{names} vinder spil {number} af {length}</translation>
    </message>
    <message>
        <source>{names} share game {number} of {length}</source>
        <translation>{names} deler spil {number} af {length}</translation>
    </message>
    <message>
        <source>{name} leads the match.</source>
        <translation>{name} fører matchen.</translation>
    </message>
    <message>
        <source>{names} share the lead in the match.</source>
        <translation>{names} deler føringen i matchen.</translation>
    </message>
</context>
<context>
    <name>SaturnOptions</name>
    <message numerus="yes">
        <source>%n of each size</source>
        <translation>
            <numerusform>%n af hver størrelse</numerusform>
            <numerusform>%n af hver størrelse</numerusform>
        </translation>
    </message>
    <message>
        <source>This rig cannot be used.</source>
        <translation>Denne model kan ikke bruges.</translation>
    </message>
    <message>
        <source>{name} (your own)</source>
        <translation>{name} (din egen)</translation>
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
        <source>Who begins</source>
        <translation>Hvem begynder</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Kugler</translation>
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
        <source>Help</source>
        <translation>Hjælp</translation>
    </message>
    <message>
        <source>Gauge only: judge the balance yourself. Preview: see where the rings would rest. Guide: every hole is marked.</source>
        <translation>Kun måler: bedøm selv balancen. Forsmag: se, hvor ringene ville ende. Guide: alle huller er markeret.</translation>
    </message>
    <message>
        <source>Finish the round after the last ball</source>
        <translation>Spil runden færdig efter sidste kugle</translation>
    </message>
    <message>
        <source>Once a player has placed all their balls, those later in that round get one more turn.</source>
        <translation>Når en spiller har lagt alle sine kugler, får de næste i runden én tur til.</translation>
    </message>
    <message>
        <source>Play a match: everyone begins once</source>
        <translation>Spil en match: alle begynder én gang</translation>
    </message>
    <message>
        <source>The first player has an edge. In a match each player begins one game, and the scores are added up.</source>
        <translation>Det er en fordel at begynde. I en match begynder hver spiller ét spil, og pointene lægges sammen.</translation>
    </message>
</context>
<context>
    <name>SaturnPage</name>
    <message>
        <source>Hint</source>
        <translation>Tip</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Bedre</translation>
    </message>
    <message>
        <source>{name}’s tray</source>
        <translation>Bakke: {name}</translation>
    </message>
    <message>
        <source>Match: {total} · game {number} of {length}</source>
        <translation>Match: {total} · spil {number} af {length}</translation>
    </message>
</context>
<context>
    <name>SaturnReviewer</name>
    <message>
        <source>Better placements</source>
        <translation>Bedre træk</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Point</translation>
    </message>
    <message>
        <source>Clearance in mm (0: the ball tipped)</source>
        <translation>Frihøjde i mm (0: kuglen tippede)</translation>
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
        <source>Better: {ball} · {hole}</source>
        <translation>Bedre: {ball} · {hole}</translation>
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
        <source>Small</source>
        <comment>ring</comment>
        <translation>Lille</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>ring</comment>
        <translation>Mellem</translation>
    </message>
    <message>
        <source>Large</source>
        <comment>ring</comment>
        <translation>Stor</translation>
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
        <translation>Tilgivende</translation>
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
        <source>Gauge only</source>
        <translation>Kun måler</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Forsmag</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guide</translation>
    </message>
    <message>
        <source>You judge the balance yourself: the risk is the game.</source>
        <translation>Du bedømmer selv balancen: risikoen er hele spillet.</translation>
    </message>
    <message>
        <source>Point at a hole to see a ghost of where the rings would come to rest.</source>
        <translation>Peg på et hul for at se en skygge af, hvor ringene ville falde til ro.</translation>
    </message>
    <message>
        <source>Pick a ball, and each hole shows a tick if it holds or a cross if it tips.</source>
        <translation>Vælg en kugle, så viser hvert hul et flueben, hvis den holder, eller et kryds, hvis den tipper.</translation>
    </message>
</context>
<context>
    <name>SceneView</name>
    <message>
        <source>The rings</source>
        <translation>Ringene</translation>
    </message>
    <message>
        <source>Top view</source>
        <translation>Oppefra</translation>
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
    <name>SeatEditor</name>
    <message>
        <source>Name for {colour}</source>
        <translation>Navn til {colour}</translation>
    </message>
    <message>
        <source>Who plays {colour}</source>
        <translation>Hvem spiller {colour}</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>Empty seat</source>
        <translation>Tom plads</translation>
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
        <source>&amp;Play forced moves and tries in Ludo</source>
        <translation>Spil &amp;tvungne træk og forsøg automatisk i Ludo</translation>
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
    <name>StartPage</name>
    <message>
        <source>Two table games for one screen</source>
        <translation>To bordspil til én skærm</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Værksted</translation>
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
        <source>{ring} hangs lowest: {length} to spare</source>
        <translation>{ring} hænger lavest: {length} luft</translation>
    </message>
    <message>
        <source>All rings level: {length} to spare</source>
        <translation>Alle ringe i vater: {length} luft</translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>Clearance over time</source>
        <translation>Frihøjde over tid</translation>
    </message>
    <message>
        <source>table</source>
        <translation>bord</translation>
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
        <source>Start from…</source>
        <translation>Start fra…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Åbn…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Gem…</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Ringe</translation>
    </message>
    <message>
        <source>Trim is for trying things out: each game starts uneven, and the players level it.</source>
        <translation>Trim er kun til forsøg: hvert spil starter skævt.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Ret op</translation>
    </message>
    <message>
        <source>Level the rings</source>
        <translation>Ret ringene op</translation>
    </message>
    <message>
        <source>Stand and balls</source>
        <translation>Fod og kugler</translation>
    </message>
</context>
<context>
    <name>WorkshopPage</name>
    <message>
        <source>Check fairness</source>
        <translation>Test fairness</translation>
    </message>
    <message>
        <source>Level the rings</source>
        <translation>Ret ringene op</translation>
    </message>
    <message>
        <source>This rig is impossible</source>
        <translation>Denne model er umulig</translation>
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
        <source>Saved as {file}. Anyone with Ringstar can open it.</source>
        <translation>Gemt som {file}. Alle med Ringstar kan åbne den.</translation>
    </message>
    <message>
        <source>The test balls tip the rig. Take one out, or add a counterweight.</source>
        <translation>Testkuglerne tipper modellen. Fjern en, eller læg en modvægt.</translation>
    </message>
    <message>
        <source>Happy with the figures? Play on this rig, or save it to share.</source>
        <translation>Tilfreds med tallene? Spil på modellen, eller gem den, og del den.</translation>
    </message>
    <message>
        <source>When it feels right, check its fairness and play on it.</source>
        <translation>Når den føles rigtig, så test dens fairness, og spil på den.</translation>
    </message>
    <message>
        <source>Drag a gold handle, or click a hole to try a ball in it.</source>
        <translation>Træk i et gyldent håndtag, eller klik på et hul for at prøve en kugle.</translation>
    </message>
    <message>
        <source>Play on this rig</source>
        <translation>Spil på modellen</translation>
    </message>
</context>
<context>
    <name>WorkshopReport</name>
    <message>
        <source>Fairness</source>
        <translation>Fairness</translation>
    </message>
    <message>
        <source>Progress of the fairness check</source>
        <translation>Fremdrift i testen af fairness</translation>
    </message>
    <message>
        <source>Fairness report</source>
        <translation>Rapport om fairness</translation>
    </message>
    <message>
        <source>Openings that hold</source>
        <translation>Holdbare åbninger</translation>
    </message>
    <message>
        <source>First player wins</source>
        <translation>Første spiller vinder</translation>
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
        <translation>Kugler på mellemring</translation>
    </message>
    <message>
        <source>Balls on the large ring</source>
        <translation>Kugler på stor ring</translation>
    </message>
</context>
<context>
    <name>WorkshopScene</name>
    <message>
        <source>Arrow keys choose a hole. Enter puts a test ball in or takes it out.</source>
        <translation>Piletasterne vælger et hul. Enter lægger en testkugle i eller tager den ud.</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Ophæng</translation>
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
    <name>WorkshopSitting</name>
    <message>
        <source>Balance workshop</source>
        <translation>Balanceværksted</translation>
    </message>
</context>
<context>
    <name>WorkshopTray</name>
    <message>
        <source>Test ball</source>
        <translation>Testkugle</translation>
    </message>
    <message>
        <source>Take all out</source>
        <translation>Fjern alle</translation>
    </message>
    <message>
        <source>Hole map</source>
        <translation>Hulkort</translation>
    </message>
    <message>
        <source>Which holes hold the test ball, and the millimetres to spare or missing.</source>
        <translation>Hvilke huller der holder testkuglen, og hvor mange millimeter der er tilovers eller mangler.</translation>
    </message>
    <message>
        <source>Centres of mass</source>
        <translation>Tyngdepunkter</translation>
    </message>
    <message>
        <source>Of each ring with its balls, numbered by the ring’s points.</source>
        <translation>For hver ring med dens kugler, nummereret efter ringens point.</translation>
    </message>
    <message>
        <source>Hinges</source>
        <translation>Hængsler</translation>
    </message>
    <message>
        <source>The line that each ring swings about.</source>
        <translation>Den linje, hver ring gynger om.</translation>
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
        <source>Pivot height</source>
        <translation>Ophængets højde</translation>
    </message>
    <message>
        <source>{part}: {measure}</source>
        <translation>{part}: {measure}</translation>
    </message>
    <message>
        <source>Shifts the ring’s weight to one side of its hinge.</source>
        <translation>Flytter ringens vægt til den ene side af hængslet.</translation>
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
    <name>_Rules</name>
    <message>
        <source>Three rings hang from a hemisphere, each swinging on the one inside it. Take turns to put a ball in any empty hole, without making a ring stay down on the table.</source>
        <translation>Tre ringe hænger fra en halvkugle, og hver gynger på den indenfor. Læg på skift en kugle i et tomt hul, uden at en ring bliver liggende på bordet.</translation>
    </message>
    <message numerus="yes">
        <source>Each player has %n ball(s) of each size. Click a ball in your tray and then a hole, or drag it there.</source>
        <translation>
            <numerusform>Hver spiller har %n kugle af hver størrelse. Klik på en kugle i din bakke og så på et hul, eller træk den derhen.</numerusform>
            <numerusform>Hver spiller har %n kugler af hver størrelse. Klik på en kugle i din bakke og så på et hul, eller træk den derhen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wood is never quite even, so every game begins with levelling. Work from the large ring inward: drag a ring up or down, or use its slider, until it earns a tick.

“Level for me” does it exactly. A rematch keeps the levelling.</source>
        <translation>Træ er aldrig helt ens, så hvert spil begynder med at rette ringene op. Arbejd fra den store ring og indad: træk en ring op eller ned, eller brug dens skyder, til den får et flueben.

»Ret op for mig« gør det helt præcist. En revanche beholder opretningen.</translation>
    </message>
    <message>
        <source>A ball scores its weight times its ring’s points. The small, medium and large balls weigh 1, 2 and 3; the small, medium and large rings are worth 1, 2 and 3.

Balls left in your tray score nothing.</source>
        <translation>En kugle giver sin vægt gange ringens point. Den lille, mellemste og store kugle vejer 1, 2 og 3; den lille, mellemste og store ring er 1, 2 og 3 værd.

Kugler, der ligger tilbage i din bakke, giver intet.</translation>
    </message>
    <message>
        <source>A ring may brush the table as it swings. If all three come to rest clear of it, your ball stays.

If one stays down, you have tipped: the ball goes back to your tray, to be used later. Either way, the turn passes.</source>
        <translation>En ring må gerne strejfe bordet, mens den gynger. Falder alle tre til ro fri af bordet, bliver din kugle liggende.

Bliver en af dem nede, har du tippet: kuglen går tilbage i din bakke og kan bruges senere. Uanset hvad går turen videre.</translation>
    </message>
    <message>
        <source>A ball near a ring’s brass hinge tilts that ring little, but it still pulls on the rings inside. On the empty standard rig, the large ball holds in only two holes of the large ring.

A counterweight opens other holes, for you and for the next player. The gauge shows how much room each ring has left.</source>
        <translation>En kugle nær en rings messinghængsel vipper kun den ring lidt, men den trækker stadig i ringene indenfor. På den tomme standardmodel holder den store kugle kun i to af den store rings huller.

En modvægt åbner andre huller, både for dig og for næste spiller. Måleren viser, hvor meget luft hver ring har tilbage.</translation>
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
        <source>Scoring</source>
        <translation>Point</translation>
    </message>
    <message>
        <source>Holding and tipping</source>
        <translation>At holde og tippe</translation>
    </message>
    <message>
        <source>Tipped!</source>
        <translation>Tippet!</translation>
    </message>
    <message>
        <source>Reading the balance</source>
        <translation>Læs balancen</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Slutningen</translation>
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
        <source>A player with no ball that would hold anywhere is skipped, and the game also ends when that is true of everyone. The highest total wins; a tie is a shared win.

The first player has an edge. In a match, each player begins one game, and the scores are added up.</source>
        <translation>En spiller uden en kugle, der ville holde nogen steder, springes over, og spillet slutter også, når det gælder alle. Flest point vinder; står det lige, deles sejren.

Det er en fordel at begynde. I en match begynder hver spiller ét spil, og pointene lægges sammen.</translation>
    </message>
    <message>
        <source>Each player chooses their own help: the gauge only, a preview of where the rings would rest, or a guide that marks every hole. Hint (H) names the best placement.

Drag the table to look around, and turn the wheel or pinch to zoom. T is the top view, Shift with an arrow key turns the table, and + and − zoom.

1, 2 and 3 pick a ball, the arrow keys choose a hole, and Enter places it. A click or Space skips the swing.</source>
        <translation>Hver spiller vælger sin egen hjælp: kun måleren, en forsmag på, hvor ringene ville ende, eller en guide, der markerer alle huller. Tip (H) nævner det bedste træk.

Træk i bordet for at se dig omkring, og zoom med hjulet eller to fingre. T viser bordet oppefra, Skift med en piletast drejer det, og + og − zoomer.

1, 2 og 3 vælger en kugle, piletasterne vælger et hul, og Enter lægger den. Et klik eller mellemrum springer gyngningen over.</translation>
    </message>
    <message>
        <source>Saturn is after the wooden game by Michael Sohre and Werner Falkhof (Theta, 1997). Ringstar is unofficial, and the rig’s measures are its own. Skipping a player who cannot place, and sharing a tied win, are Ringstar’s readings of the rules.</source>
        <translation>Saturn bygger på træspillet af Michael Sohre og Werner Falkhof (Theta, 1997). Ringstar er uofficielt, og modellens mål er dets egne. At springe en spiller over, der ikke kan lægge, og at dele sejren ved lighed er Ringstars tolkning af reglerne.</translation>
    </message>
</context>
</TS>
