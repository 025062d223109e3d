"""A puzzle in words: its chapter, its stars, and how it stands."""

from ringstar.core.game import Event, GameEnded
from ringstar.games.saturn import events
from ringstar.games.saturn.advice import Advice
from ringstar.games.saturn.puzzles.puzzle import Chapter, Star
from ringstar.models.saturn.puzzle import PuzzleModel
from ringstar.views.common import speech
from ringstar.views.common.page.narrator import Line, Prompt
from ringstar.views.common.wording import translate
from ringstar.views.saturn.narrator import SaturnNarrator


def chapter_title(chapter: Chapter) -> str:
    return {
        Chapter.LEAN: translate("PuzzleWords", "Feel the lean"),
        Chapter.COUNTERWEIGHT: translate("PuzzleWords", "The counterweight"),
        Chapter.RINGS: translate("PuzzleWords", "Ring moves ring"),
        Chapter.ORDER: translate("PuzzleWords", "Which ball first?"),
        Chapter.SACRIFICE: translate("PuzzleWords", "Less now, more later"),
    }[chapter]


def chapter_idea(chapter: Chapter) -> str:
    return {
        Chapter.LEAN: translate(
            "PuzzleWords",
            "Touch a hole. Letting go takes the gauge’s mark three times as far.",
        ),
        Chapter.COUNTERWEIGHT: translate(
            "PuzzleWords", "A heavy ball holds where another pulls the opposite way."
        ),
        Chapter.RINGS: translate(
            "PuzzleWords", "A ball on an inner ring tilts the large ring too."
        ),
        Chapter.ORDER: translate(
            "PuzzleWords", "Each ball makes room for another. Find the one to begin with."
        ),
        Chapter.SACRIFICE: translate(
            "PuzzleWords", "A ball on a poorer ring can open a richer hole."
        ),
    }[chapter]


def star_name(star: Star) -> str:
    return {
        Star.SOLVED: translate("PuzzleWords", "Every ball placed"),
        Star.CLEAN: translate("PuzzleWords", "No tip, hint or undo"),
        Star.BEST: translate("PuzzleWords", "Target reached"),
    }[star]


def star_count(count: int, most: int = len(Star)) -> str:
    text = translate("PuzzleWords", "{count} of {most} stars")
    return text.format(count=count, most=most)


def puzzle_name(number: int) -> str:
    return translate("PuzzleWords", "Puzzle {number}").format(number=number)


class PuzzleNarrator(SaturnNarrator):
    """As in a game, but with the chapter's idea for an instruction, and no winner."""

    def __init__(self, model: PuzzleModel, number: int) -> None:
        super().__init__(model)
        self._puzzle, self._number = model, number

    def line(self, event: Event) -> Line | None:
        ending = isinstance(event, events.TrayEmptied | events.NothingHolds | GameEnded)
        return None if ending else super().line(event)

    def prompt(self) -> Prompt:
        model, chapter = self._puzzle, self._puzzle.puzzle.chapter
        if model.solved:
            return Prompt(None, self.tr("Solved!"), self._verdict())
        idea = chapter_idea(chapter)
        if chapter is Chapter.LEAN and model.hand.choosable and model.hand.ball is None:
            idea = self.instruction()
        if len(self.table.players) > 1 and self.table.state.turn:
            turn = super().prompt()
            return Prompt(turn.colour, turn.headline, idea)
        return Prompt(None, f"{self._number}. {chapter_title(chapter)}", idea)

    def spoken_instruction(self) -> str:
        if self._puzzle.solved:
            stars = [star_name(star) for star in Star if star in self._puzzle.stars]
            return speech.sentences(self._verdict(), star_count(len(stars)), *stars)
        return super().spoken_instruction() if self.table.ready else ""

    def position(self) -> str:
        return f"{self.standing()}\n{super().position()}"

    def standing(self) -> str:
        text = self.tr("%n point(s), of {best} that can be had.", "", self._puzzle.score)
        return text.format(best=self._puzzle.puzzle.best)

    def _why(self, advice: Advice) -> str:
        return self.tr("It keeps the target within reach.")

    def _verdict(self) -> str:
        if Star.BEST in self._puzzle.stars:
            return self.tr("%n point(s): nobody can do better.", "", self._puzzle.score)
        return self.standing()
