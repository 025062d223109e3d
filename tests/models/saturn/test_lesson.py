from ringstar.core.seats import Colour, Level, Player
from ringstar.games.saturn.feel import dip
from ringstar.games.saturn.game import tipped
from ringstar.models.playback import Speed, pace
from ringstar.models.saturn.lesson import Lesson, LessonOffer, Task
from ringstar.models.settings import Settings
from tests.saturn_positions import HOLDS, saturn, uneven


def test_the_rules_bear_the_lesson_out(qapp):
    lesson, tasks, dips = Lesson(Settings()), [], []
    pace.speed = Speed.NONE
    lesson.task_changed.connect(tasks.append)
    lesson.begin()
    lesson.place(HOLDS)
    while lesson.choices:
        assert set(lesson.hand.balls.offer.leans) > set(lesson.choices)
        lesson.feel(*lesson.choices)
        dips.append(dip(lesson.rest_pose, lesson.pose).share)
        lesson.place(*lesson.choices)
    _, heavy, _, again = steps = lesson.record.history.steps
    assert list(dict.fromkeys(tasks)) == [*Task, None]
    assert [tipped(step) for step in steps] == [False, True, False, False]
    assert again.action == heavy.action
    assert dips[1] > 0.5 > 0.3 > max(dips[0], *dips[2:])
    assert lesson.hand.balls.offer is None


def test_the_lesson_is_offered_until_a_person_places_a_ball_and_then_never_again(begun):
    settings, model = Settings(), begun(uneven(), Speed.NONE)
    offer = LessonOffer(model, settings)
    model.set_player(Player(Colour.RED, computer=Level.EASY))
    assert not offer.due
    model.leveller.level()
    assert (offer.due, model.record.history.position) == (True, 1)
    model.place(model.choices[0])
    later = begun(saturn())
    again = LessonOffer(later, settings)
    later.begin()
    assert not offer.due
    assert not again.due
