"""The rigs on offer in plain words, and whom each favours."""

from ringstar.games.saturn.shipped import shipped_rigs
from ringstar.games.saturn.stock import Stock
from ringstar.models.saturn.setup import RigChoice
from ringstar.views.common.wording import translate
from ringstar.views.saturn import terms


def choice_name(choice: RigChoice) -> str:
    if choice is Stock.ORDINARY:
        return translate("RigWords", "A fresh rig")
    if choice is Stock.GENTLE:
        return translate("RigWords", "A gentle fresh rig, for children")
    if choice in shipped_rigs().values():
        return terms.rig_name(choice)
    text = translate("RigWords", "{name} (your own)")
    return text.format(name=terms.rig_name(choice))


def whom_it_favours(choice: RigChoice, usual_rules: bool) -> str:
    """docs/rigs.md has the figures behind each line."""
    shipped = shipped_rigs()
    if not isinstance(choice, Stock) and choice not in shipped.values():
        return translate("RigWords", "The workshop can tell you whom it favours.")
    if not usual_rules:
        return translate(
            "RigWords", "With these options, any seat may have the edge. A match evens that out."
        )
    return {
        Stock.ORDINARY: translate("RigWords", "Another rig every game, and any seat can win."),
        Stock.GENTLE: translate("RigWords", "Fewer balls tip, and still any seat can win."),
        shipped["standard"]: translate(
            "RigWords", "Whoever begins wins two games in three, or more."
        ),
        shipped["forgiving"]: translate(
            "RigWords", "Hardly anything tips, so whoever begins nearly always wins."
        ),
        shipped["knife-edge"]: translate(
            "RigWords", "Few holes hold. It favours those who play early."
        ),
    }[choice]
