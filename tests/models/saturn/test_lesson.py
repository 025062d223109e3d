from ringstar.games.saturn.game import tipped
from ringstar.models.playback import Speed, pace
from ringstar.models.saturn.lesson import Lesson, Task
from ringstar.models.settings import Settings


def test_the_rules_bear_the_lesson_out(qapp):
    lesson, tasks, dips = Lesson(Settings()), [], []
    pace.speed = Speed.NONE
    lesson.task_changed.connect(tasks.append)
    lesson.begin()
    lesson.press(elsewhere := lesson.marked._replace(hole=5))
    lesson.press(elsewhere)
    assert lesson.task is Task.TOUCH
    while marked := lesson.marked:
        lesson.press(marked)
        dips.append(lesson.leans[marked].share)
        if marked in lesson.choices:
            lesson.press(marked)
    far, near, _, low, high = dips
    held, *_ = steps = lesson.record.history.steps
    assert list(dict.fromkeys(tasks)) == [*Task, None]
    assert [tipped(step) for step in steps] == [False, True, False]
    assert near < far / 2
    assert 0 < held.events[1].clearance_mm < 5  # "only just"
    assert low > 0.5 > 0.3 > high
    assert lesson.hand.balls.offer is None
