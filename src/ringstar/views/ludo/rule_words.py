"""House rules in the player's language, and what a set of them is called."""

from ringstar.games.ludo.house_rules import RULES, HouseRules
from ringstar.models.ludo.rule_sets import RuleSet, Source
from ringstar.views.common.wording import translate, user_text


def declared(words: str) -> str:
    """Words of a `Rule` or a `Choice`, which `tools/translations.py` collects."""
    return translate("RuleWords", words)


def rule_help(name: str, rules: HouseRules) -> str:
    return declared(RULES[name].help(getattr(rules, name), rules))


def set_name(rule_set: RuleSet) -> str:
    if rule_set.source is Source.PRESET:
        return _preset(rule_set.name)[0]
    if rule_set.source is Source.LAST_GAME:
        return translate("RuleWords", "As in the last game")
    return user_text(rule_set.name) or translate("RuleWords", "Our own")


def set_summary(rule_set: RuleSet) -> str:
    if rule_set.source is Source.PRESET:
        return _preset(rule_set.name)[1]
    changes = " · ".join(declared(choice.short) for choice in rule_set.rules.changes())
    return changes or translate("RuleWords", "Standard rules")


def _preset(key: str) -> tuple[str, str]:
    return {
        "standard": (
            translate("RuleWords", "Standard"),
            translate("RuleWords", "Globes bring you out and keep you safe. Stars make you jump."),
        ),
        "danish": (
            translate("RuleWords", "Ordinary die"),
            translate("RuleWords", "A six brings you out. A start globe protects only its owner."),
        ),
        "battle": (
            translate("RuleWords", "Battle"),
            translate("RuleWords", "If you can capture, you must."),
        ),
        "friendly": (
            translate("RuleWords", "Friendly"),
            translate("RuleWords", "Nobody is ever sent back. Good for the youngest players."),
        ),
        "quick": (
            translate("RuleWords", "Quick"),
            translate("RuleWords", "Two counters each, a six throws again, and no bouncing back."),
        ),
    }[key]
