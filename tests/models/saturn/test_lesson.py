from ringstar.core.seats import Colour, Level, Player
from ringstar.games.saturn.game import tipped
from ringstar.models.playback import Speed
from ringstar.models.saturn.lesson import Lesson, LessonOffer, Task
from ringstar.models.settings import Settings
from tests.saturn_positions import HOLDS, saturn, uneven


def test_the_rules_bear_the_lesson_out(qapp):
    lesson, tasks = Lesson(Settings()), []
    lesson.set_speed(Speed.NONE)
    lesson.task_changed.connect(tasks.append)
    lesson.begin()
    lesson.place(HOLDS)
    while lesson.choices:
        assert lesson.hand.balls.offer.placements == lesson.choices
        lesson.place(*lesson.choices)
    near, far, _, again = steps = lesson.record.history.steps
    assert tasks == [*Task, None]
    assert [tipped(step) for step in steps] == [False, True, False, False]
    assert (again.action, near.action.ball, near.action.points) == (far.action, far.action.ball, 6)
    assert lesson.hand.balls.offer is None


def test_the_lesson_is_offered_until_a_person_places_a_ball_and_then_never_again(begun):
    settings, model = Settings(), begun(uneven(), Speed.NONE)
    offer = LessonOffer(model, settings)
    model.set_player(Player(Colour.RED, computer=Level.EASY))
    assert not offer.due
    model.level_for_me()
    model.start_play()
    assert (offer.due, model.record.history.position) == (True, 1)
    model.place(model.choices[0])
    later = begun(saturn())
    again = LessonOffer(later, settings)
    later.begin()
    assert not offer.due
    assert not again.due
