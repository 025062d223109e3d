<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Describer</name>
    <message numerus="yes">
        <source>%n counter(s) in the start area</source>
        <translation>
            <numerusform>%n counter in the start area</numerusform>
            <numerusform>%n counters in the start area</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n counter(s) in the goal</source>
        <translation>
            <numerusform>%n counter in the goal</numerusform>
            <numerusform>%n counters in the goal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n counter(s) on square {square}, {distance} from the goal</source>
        <translation>
            <numerusform>%n counter on square {square}, {distance} from the goal</numerusform>
            <numerusform>%n counters on square {square}, {distance} from the goal</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HoleWords</name>
    <message numerus="yes">
        <source>Worth %n more by the end</source>
        <translation>
            <numerusform>Worth %n more by the end</numerusform>
            <numerusform>Worth %n more by the end</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Worth about %n more by the end</source>
        <translation>
            <numerusform>Worth about %n more by the end</numerusform>
            <numerusform>Worth about %n more by the end</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message numerus="yes">
        <source>%n ball(s)</source>
        <translation>
            <numerusform>%n ball</numerusform>
            <numerusform>%n balls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LudoNarrator</name>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n square</numerusform>
            <numerusform>%n squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} had only %n square(s) to go.</source>
        <translation>
            <numerusform>{name} had only %n square to go.</numerusform>
            <numerusform>{name} had only %n squares to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You need a six, and have %n try(s) left.</source>
        <translation>
            <numerusform>You need a six, and have %n try left.</numerusform>
            <numerusform>You need a six, and have %n tries left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You need a globe, and have %n try(s) left.</source>
        <translation>
            <numerusform>You need a globe, and have %n try left.</numerusform>
            <numerusform>You need a globe, and have %n tries left.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LudoOptions</name>
    <message numerus="yes">
        <source>Last round after %n minute(s)</source>
        <translation>
            <numerusform>Last round after %n minute</numerusform>
            <numerusform>Last round after %n minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleNarrator</name>
    <message numerus="yes">
        <source>%n point(s), of {best} that can be had.</source>
        <translation>
            <numerusform>%n point, of {best} that can be had.</numerusform>
            <numerusform>%n points, of {best} that can be had.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s): nobody can do better.</source>
        <translation>
            <numerusform>%n point: nobody can do better.</numerusform>
            <numerusform>%n points: nobody can do better.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecordsList</name>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n win in a row</numerusform>
            <numerusform>%n wins in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sent %n counter(s) home in one game</source>
        <translation>
            <numerusform>Sent %n counter home in one game</numerusform>
            <numerusform>Sent %n counters home in one game</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Was sent home %n time(s), and won</source>
        <translation>
            <numerusform>Was sent home %n time, and won</numerusform>
            <numerusform>Was sent home %n times, and won</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won Ludo in %n throw(s)</source>
        <translation>
            <numerusform>Won Ludo in %n throw</numerusform>
            <numerusform>Won Ludo in %n throws</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) in one game of Saturn</source>
        <translation>
            <numerusform>%n point in one game of Saturn</numerusform>
            <numerusform>%n points in one game of Saturn</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message numerus="yes">
        <source>%n win(s) at {game}</source>
        <translation>
            <numerusform>%n win at {game}</numerusform>
            <numerusform>%n wins at {game}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RivalsChart</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %n game(s)</source>
        <translation>
            <numerusform>in %n game</numerusform>
            <numerusform>in %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RuleControls</name>
    <message numerus="yes">
        <source>%n of each size</source>
        <translation>
            <numerusform>%n of each size</numerusform>
            <numerusform>%n of each size</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SaturnNarrator</name>
    <message numerus="yes">
        <source>It holds: %n point(s).</source>
        <translation>
            <numerusform>It holds: %n point.</numerusform>
            <numerusform>It holds: %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try the {placement}: it holds, for %n point(s).</source>
        <translation>
            <numerusform>Try the {placement}: it holds, for %n point.</numerusform>
            <numerusform>Try the {placement}: it holds, for %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n touch(es) left.</source>
        <translation>
            <numerusform>%n touch left.</numerusform>
            <numerusform>%n touches left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It denies {name} the {placement}, worth %n point(s).</source>
        <translation>
            <numerusform>It denies {name} the {placement}, worth %n point.</numerusform>
            <numerusform>It denies {name} the {placement}, worth %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It denies {name} %n way(s) to play.</source>
        <translation>
            <numerusform>It denies {name} %n way to play.</numerusform>
            <numerusform>It denies {name} %n ways to play.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in the match</source>
        <translation>
            <numerusform>%n in the match</numerusform>
            <numerusform>%n in the match</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} came back from %n point(s) behind.</source>
        <translation>
            <numerusform>{name} came back from %n point behind.</numerusform>
            <numerusform>{name} came back from %n points behind.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SaturnReviewer</name>
    <message numerus="yes">
        <source>Turn {turn}: {name} gave away %n point(s)</source>
        <translation>
            <numerusform>Turn {turn}: {name} gave away %n point</numerusform>
            <numerusform>Turn {turn}: {name} gave away %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn {turn}: {name} gave away about %n point(s)</source>
        <translation>
            <numerusform>Turn {turn}: {name} gave away about %n point</numerusform>
            <numerusform>Turn {turn}: {name} gave away about %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SaturnWords</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message numerus="yes">
        <source>{ball}, weight {weight}: %n left</source>
        <translation>
            <numerusform>{ball}, weight {weight}: %n left</numerusform>
            <numerusform>{ball}, weight {weight}: %n left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>_Block</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>place {place}: %n time(s)</source>
        <translation>
            <numerusform>place {place}: %n time</numerusform>
            <numerusform>place {place}: %n times</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>_Rules</name>
    <message numerus="yes">
        <source>Each player has %n ball(s) of each size. Click one in your tray, and then a hole to touch it. Click again to let go.</source>
        <translation>
            <numerusform>Each player has %n ball of each size. Click one in your tray, and then a hole to touch it. Click again to let go.</numerusform>
            <numerusform>Each player has %n balls of each size. Click one in your tray, and then a hole to touch it. Click again to let go.</numerusform>
        </translation>
    </message>
</context>
</TS>
