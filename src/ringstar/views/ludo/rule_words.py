"""House rules in words: what each does with the die in use, and what a set is called."""

from dataclasses import fields

from PySide6.QtCore import QObject

from ringstar.games.ludo.house_rules import (
    Blocks,
    Captures,
    Die,
    HouseRules,
    JumpToLastStar,
    Overshoot,
    StartGlobes,
    ThirdInARow,
)
from ringstar.models.ludo.rule_sets import RuleSet, Source
from ringstar.views.common import wording


class RuleWords(QObject):
    """Names and one-line descriptions for the new-game and house-rules dialogs."""

    def name(self, rule_set: RuleSet) -> str:
        if rule_set.source is Source.PRESET:
            return self._preset(rule_set.name)[0]
        if rule_set.source is Source.LAST_GAME:
            return self.tr("As in the last game")
        return wording.user_text(rule_set.name) if rule_set.name else self.tr("Our own")

    def summary(self, rule_set: RuleSet) -> str:
        if rule_set.source is Source.PRESET:
            return self._preset(rule_set.name)[1]
        rules = rule_set.rules
        changed = {f.name for f in fields(rules) if getattr(rules, f.name) != f.default}
        changed -= rules.without_effect()
        short = [words for name, words in self._in_short(rules).items() if name in changed]
        return " · ".join(short) or self.tr("Standard rules")

    def help(self, rules: HouseRules) -> dict[str, str]:
        """By rule: what a choice from a list does as it is set, and what ticking a box does."""
        pips, peaceful = rules.die is Die.PIPS, rules.captures is Captures.NONE
        if pips:
            die = self.tr("A six brings a counter out, and you throw again.")
            six = self.tr("With the ordinary die, a six always does.")
            head_start = self.tr("One counter each begins on the board, with no six needed.")
        else:
            die = self.tr("A globe brings a counter out, and you throw again.")
            six = self.tr("A six earns an extra throw, as a globe does.")
            head_start = self.tr("One counter each begins on the board, with no globe needed.")
        if peaceful:
            bonus = self.tr("Reach the goal, and you throw again.")
        else:
            bonus = self.tr("Capture or reach the goal, and you throw again.")
        return {
            "die": die,
            "counters": self.tr("Fewer counters make a shorter game."),
            "captures": {
                Captures.NORMAL: self.tr("Land on a single opponent, and it goes back."),
                Captures.FORCED: self.tr("If you can capture, you must."),
                Captures.NONE: self.tr("Nobody is ever sent back."),
            }[rules.captures],
            "blocks": self._blocks(rules),
            "start_globes": self._start_globes(rules),
            "jump_to_last_star": {
                JumpToLastStar.GOAL: self.tr("The last star always takes you to the goal."),
                JumpToLastStar.STAY: self.tr("It takes you to the goal, unless you jumped to it."),
            }[rules.jump_to_last_star],
            "overshoot": {
                Overshoot.BOUNCE: self.tr("You go back by what is left of the number."),
                Overshoot.EXACT: self.tr("You need the exact number to get in."),
                Overshoot.ALLOW: self.tr("More than enough will do."),
            }[rules.overshoot],
            "third_in_a_row": self._third_in_a_row(rules),
            "head_start": head_start,
            "bonus_throw": bonus,
            "six_throws_again": six,
            "teams": self.tr("Opposite corners are partners, and win together."),
            "play_for_places": self.tr("After the winner, play on until one player is left."),
        }

    def _blocks(self, rules: HouseRules) -> str:
        if not rules.has_blocks:
            return self.tr("There are no blocks with these rules.")
        if rules.blocks is Blocks.PASSABLE:
            return self.tr("You may pass two opponents on one square.")
        if rules.die is Die.PIPS:
            return self.tr("No throw takes you past two opponents on one square.")
        return self.tr("Only a globe or a star takes you past two opponents on one square.")

    def _start_globes(self, rules: HouseRules) -> str:
        if rules.captures is Captures.NONE:
            return self.tr("With no captures, every square is safe.")
        if rules.start_globes is StartGlobes.SAFE:
            return self.tr("A coloured globe protects any colour, until its owner comes out.")
        return self.tr("A coloured globe protects only its own colour.")

    def _third_in_a_row(self, rules: HouseRules) -> str:
        pips = rules.die is Die.PIPS
        if rules.third_in_a_row is ThirdInARow.PLAYS:
            if pips:
                return self.tr("You may throw any number of sixes in a row.")
            return self.tr("You may throw any number of globes in a row.")
        if pips:
            return self.tr("A third six in a row moves nothing, and ends your turn.")
        return self.tr("A third globe in a row moves nothing, and ends your turn.")

    def _in_short(self, rules: HouseRules) -> dict[str, str]:
        """By rule, for when it is not the standard one."""
        forced, exact = rules.captures is Captures.FORCED, rules.overshoot is Overshoot.EXACT
        return {
            "die": self.tr("Ordinary die"),
            "counters": self.tr("%n counter(s) each", "", rules.counters),
            "captures": self.tr("Forced captures") if forced else self.tr("No captures"),
            "blocks": self.tr("Walls"),
            "start_globes": self.tr("Start globes for their owners"),
            "jump_to_last_star": self.tr("No jump into the goal"),
            "overshoot": self.tr("Exact finish") if exact else self.tr("No bouncing back"),
            "third_in_a_row": self.tr("No three in a row"),
            "head_start": self.tr("Head start"),
            "bonus_throw": self.tr("Bonus throw"),
            "six_throws_again": self.tr("A six throws again"),
            "teams": self.tr("Teams"),
            "play_for_places": self.tr("Play for places"),
        }

    def _preset(self, key: str) -> tuple[str, str]:
        return {
            "standard": (
                self.tr("Standard"),
                self.tr("Globes bring you out and keep you safe. Stars make you jump."),
            ),
            "danish": (
                self.tr("Ordinary die"),
                self.tr("A six brings you out. A start globe protects only its owner."),
            ),
            "battle": (self.tr("Battle"), self.tr("If you can capture, you must.")),
            "friendly": (
                self.tr("Friendly"),
                self.tr("Nobody is ever sent back. Good for the youngest players."),
            ),
            "quick": (
                self.tr("Quick"),
                self.tr("Two counters each, a six throws again, and no bouncing back."),
            ),
            "teams": (self.tr("Teams"), self.tr("Two against two, with partners opposite.")),
        }[key]
