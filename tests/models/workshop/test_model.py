import json
from pathlib import Path

import pytest

from ringstar.games.saturn.rig import Placement, Size
from ringstar.games.saturn.rigfile import open_rig, standard_rig, write_rig
from ringstar.games.saturn.shipped import shipped_rigs
from ringstar.models.saturn.my_rigs import NameTakenError
from ringstar.models.settings import VOLUME, WORKSHOP_RIG, Settings
from ringstar.models.workshop.bench import Origin
from ringstar.models.workshop.dials import DIALS, HOLE_DIAMETER, PIVOT, Aspect, Dial
from ringstar.models.workshop.model import WorkshopModel

TRIM, DROP, HOLES = (Dial(m, Size.LARGE) for m in (Aspect.TRIM, Aspect.DROP, Aspect.HOLES))
KNIFE_EDGE = shipped_rigs()["knife-edge"]


@pytest.fixture
def model(qapp):
    return WorkshopModel(Settings())


def turn(model, dial, *values):
    for value in values:
        model.turn(dial, value)
    model.settle()


@pytest.mark.parametrize("dial", DIALS, ids=str)
def test_a_dial_changes_its_own_measure_and_no_other(dial):
    before = standard_rig()
    after = dial.turned(before, dial.read(before) + 1)
    changes = {each: each.read(after) - each.read(before) for each in DIALS}
    assert changes == {**dict.fromkeys(DIALS, 0), dial: 1}


def test_a_drag_is_one_step_and_a_new_change_ends_redo(model):
    history = []
    model.history_changed.connect(lambda *can: history.append(can))
    turn(model, DROP, 7, 8, 9)
    turn(model, DROP, 10, 11)
    model.undo()
    assert (DROP.read(model.bench.rig), history[-1]) == (9, (True, True))
    model.undo()
    assert (model.bench.rig, history[-1]) == (standard_rig(), (False, True))
    model.redo()
    turn(model, PIVOT, 60)
    assert (DROP.read(model.bench.rig), history[-1]) == (9, (True, False))


def test_a_drag_that_ends_where_it_began_costs_nothing(model):
    ball = Placement(Size.SMALL, Size.LARGE, 13)
    model.toggle_ball(ball)
    turn(model, PIVOT, 60)
    model.undo()
    before = model.bench
    model.turn(HOLES, 8)
    assert not model.bench.load
    turn(model, HOLES, 14)
    assert model.bench == before
    model.redo()
    assert PIVOT.read(model.bench.rig) == 60


def test_a_changed_rig_gives_up_a_shipped_name_but_not_its_own(model):
    turn(model, DROP, 9)
    assert model.bench.rig.name == ""
    model.rename("Wobbly")
    turn(model, DROP, 10)
    assert model.bench.rig.name == "Wobbly"


def test_a_ball_that_would_fall_through_its_hole_is_not_put_in(model):
    turn(model, HOLE_DIAMETER, 19)
    small, large = (Placement(ball, Size.SMALL, 0) for ball in (Size.SMALL, Size.LARGE))
    model.toggle_ball(small)
    assert not model.bench.load
    model.toggle_ball(large)
    assert model.bench.load == {large}


def test_any_ball_is_taken_out_by_choosing_its_hole(model):
    model.toggle_ball(Placement(Size.LARGE, Size.LARGE, 3))
    assert not model.bench.rest.hangs_free
    model.toggle_ball(Placement(Size.SMALL, Size.LARGE, 3))
    assert not model.bench.load


@pytest.mark.parametrize(
    ("turns", "words", "grounded"),
    [
        ([(TRIM, 2)], "large ring lies on the table", True),
        ([(PIVOT, 20)], "medium ring lies on the table", True),
        ([(Dial(Aspect.HOLES), 40)], "holes of the small ring overlap", False),
        ([(HOLE_DIAMETER, 19)], "small ball must be wider", False),
        ([(Dial(Aspect.OUTER_RADIUS), 88)], "small ring overlaps the medium", False),
        ([(Dial(Aspect.INNER_RADIUS), 90)], "narrower than its holes", False),
        ([(TRIM, 1), (DROP, 0.5)], "within its drop", False),
    ],
)
def test_an_impossible_rig_is_explained_never_saved_and_still_remembered(
    qapp, tmp_path, turns, words, grounded
):
    model = WorkshopModel(Settings(tmp_path / "settings.json"))
    model.open(Origin(KNIFE_EDGE if turns[0][0] == TRIM else standard_rig()))
    for dial, value in turns:
        turn(model, dial, value)
    assert words in str(model.bench.fault.error)
    assert model.bench.fault.grounded is grounded
    model.save(tmp_path / "rig")
    assert not (tmp_path / "rig").exists()
    model.close()
    assert WorkshopModel(Settings(tmp_path / "settings.json")).bench.rig == model.bench.rig


def test_a_change_is_written_soon_without_closing(qtbot):
    settings = Settings()
    model = WorkshopModel(settings)
    model.rename("Mine")
    with qtbot.waitSignal(settings.changed):
        turn(model, DROP, 9)
    assert WorkshopModel(settings).bench.rig == model.bench.rig != standard_rig()


@pytest.mark.parametrize(
    "damage", [{"start": 3}, {"name": None}, {"turned": []}, {"turned": {"large holes": "x"}}]
)
def test_a_damaged_memory_is_told_and_kept_and_gives_the_standard_rig(qapp, tmp_path, damage):
    settings = Settings(tmp_path / "settings.json")
    damaged = {"start": write_rig(KNIFE_EDGE), "name": "", "turned": {}} | damage
    settings.set(WORKSHOP_RIG, damaged)
    model = WorkshopModel(settings)
    assert (model.bench.rig, len(settings.unreadable)) == (standard_rig(), 1)
    turn(model, DROP, 9)
    model.close()
    assert settings.get(WORKSHOP_RIG)["unreadable"] == damaged
    assert WorkshopModel(settings).bench.rig == model.bench.rig


def test_remembered_figures_are_kept_within_what_can_be_drawn(qapp):
    settings, turned = Settings(), {"large holes": 0, "large mass_g": -4, "large drop_mm": 1e300}
    settings.set(WORKSHOP_RIG, {"start": write_rig(KNIFE_EDGE), "name": "", "turned": turned})
    ring = WorkshopModel(settings).bench.rig.rings[Size.LARGE]
    assert (ring.holes, ring.mass_g, ring.drop_mm) == (1, 0.1, 9999)


@pytest.mark.parametrize(
    ("dial", "value", "rings"),
    [(TRIM, 2, [2]), (Dial(Aspect.OUTER_RADIUS), 88, [0, 1]), (HOLE_DIAMETER, 19, [])],
)
def test_a_fault_names_its_rings(model, dial, value, rings):
    turn(model, dial, value)
    assert list(model.bench.fault.rings) == rings


def test_a_tilted_rig_is_checked_and_kept_as_it_hangs(model):
    turn(model, TRIM, -1)
    assert model.bench.as_played == model.bench.rig != standard_rig()
    model.keep("Tilted")
    assert TRIM.read(model.my_rigs.get("Tilted")) == -1


def test_level_cancels_the_bias_of_an_opened_rig(model, tmp_path):
    biased = standard_rig().with_ring(Size.LARGE, bias_mm=(0.5, -0.3))
    (tmp_path / "rig").write_text(json.dumps(write_rig(biased)))
    model.open(Origin.read(tmp_path / "rig"))
    assert model.bench.rest.tilt_deg(Size.LARGE) > 1
    model.level()
    assert model.bench.rest.tilt_deg(Size.LARGE) == pytest.approx(0, abs=1e-6)


def test_a_file_belongs_to_one_rig_and_its_changes(model, tmp_path):
    turn(model, DROP, 9)
    model.save(tmp_path / "rig")
    assert open_rig(tmp_path / "rig") == model.bench.rig
    model.open(Origin(KNIFE_EDGE))
    assert model.bench.origin.file is None
    model.undo()
    assert model.bench.origin.file == tmp_path / "rig"


def test_every_figure_of_a_rig_file_but_its_bias_has_a_dial():
    def figures(rig):
        fields = write_rig(rig)
        parts = (fields, *fields["balls"], *fields["rings"])
        return {(n, key): v for n, part in enumerate(parts) for key, v in part.items()}

    rig = standard_rig()
    for dial in DIALS:
        rig = dial.turned(rig, dial.read(rig) + 1)
    before = figures(standard_rig())
    untouched = {key for (n, key), value in figures(rig).items() if value == before[n, key]}
    assert untouched == {"format", "version", "name", "bias_mm"}


@pytest.mark.parametrize("dial", DIALS, ids=str)
def test_a_slider_covers_the_standard_value_and_holds_still_as_it_moves(dial):
    low, high = span = dial.span(standard_rig())
    assert low <= dial.read(standard_rig()) <= high
    for end in span:
        assert dial.span(dial.turned(standard_rig(), end)) == pytest.approx(span)


def test_a_test_ball_that_would_fall_through_is_taken_out(model):
    model.toggle_ball(Placement(Size.SMALL, Size.SMALL, 0))
    model.toggle_ball(large := Placement(Size.LARGE, Size.SMALL, 5))
    turn(model, HOLE_DIAMETER, 19)
    assert model.bench.load == {large}


def test_the_rig_that_the_first_release_remembered_opens_whole(qapp, tmp_path):
    sample = Path(__file__).parents[2] / "data" / "formats" / "settings-v1.json"
    (file := tmp_path / "settings.json").write_bytes(sample.read_bytes())
    model = WorkshopModel(Settings(file))
    assert model.bench.rig == DROP.turned(standard_rig(), 9)
    assert model.unsaved


@pytest.mark.parametrize("meanwhile", [False, True])
def test_a_newer_releases_rig_is_never_written_over(qapp, tmp_path, meanwhile):
    file = tmp_path / "settings.json"
    newer = {"start": write_rig(KNIFE_EDGE) | {"version": 2}, "springs": 4}
    early = WorkshopModel(Settings(file))
    Settings(file).set(WORKSHOP_RIG, newer)
    written = file.read_bytes()
    model = early if meanwhile else WorkshopModel(Settings(file))
    turn(model, DROP, 9)
    model.close()
    assert file.read_bytes() == written
    assert not model.is_remembered
    Settings(file).set(VOLUME, 3)
    assert Settings(file).get(WORKSHOP_RIG) == newer


def test_an_adopted_change_leaves_the_bias_and_is_remembered(qapp):
    model, biased = WorkshopModel(Settings()), standard_rig().with_ring(2, bias_mm=(0.5, -0.3))
    model.open(Origin(biased))
    model.adopt({DROP: 9})
    assert model.bench.rig == DROP.turned(biased, 9)
    model.close()
    assert WorkshopModel(model.settings).bench.rig == model.bench.rig


def test_a_bias_that_an_earlier_release_took_away_stays_away(qapp):
    settings, biased = Settings(), standard_rig().with_ring(2, bias_mm=(0.5, -0.3))
    settings.set(WORKSHOP_RIG, {"start": write_rig(biased), "name": "", "turned": {}, "even": True})
    model = WorkshopModel(settings)
    model.rename("Standard")
    model.close()
    assert WorkshopModel(settings).bench.rig == standard_rig()


def test_locks_belong_to_their_rig_and_are_remembered(model):
    model.lock(DROP)
    model.lock(PIVOT)
    model.open(Origin(KNIFE_EDGE))
    assert not model.bench.locked
    model.undo()
    model.lock(PIVOT, False)
    model.close()
    assert WorkshopModel(model.settings).bench.locked == {DROP}


def test_a_kept_rig_is_updated_but_another_of_its_name_is_not(model):
    turn(model, DROP, 9)
    assert model.unsaved
    model.keep("Wobbly")
    turn(model, DROP, 10)
    assert model.unsaved
    model.keep("Wobbly")
    assert not model.unsaved
    model.open(Origin(KNIFE_EDGE))
    with pytest.raises(NameTakenError):
        model.keep("wobbly")
    assert [DROP.read(rig) for rig in model.my_rigs.rigs] == [10]


@pytest.mark.parametrize("file", ["Wobbly", "other"])
def test_saving_a_file_leaves_my_rigs_alone(model, tmp_path, file):
    kept = model.my_rigs.keep(KNIFE_EDGE, "Wobbly")
    model.open(Origin(kept))
    turn(model, DROP, 9)
    model.save(path := tmp_path / f"{file}.ringstar-rig")
    assert (model.my_rigs.rigs, open_rig(path)) == ((kept,), model.bench.rig)


def test_a_kept_twin_of_another_name_is_not_replaced_unasked(model):
    model.my_rigs.keep(KNIFE_EDGE, "Twin")
    model.open(Origin(model.my_rigs.keep(KNIFE_EDGE, "Wobbly")))
    turn(model, DROP, 9)
    with pytest.raises(NameTakenError):
        model.keep("Twin")
