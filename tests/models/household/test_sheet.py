"""The score sheet, against what a family would write on paper."""

from ringstar.core.seats import Colour, Level, Player
from ringstar.games.ludo.house_rules import PRESETS
from ringstar.models.household.results import Result
from ringstar.models.household.roster import Person
from ringstar.models.household.sheet import Sheet, placed
from ringstar.views.shell import catalogue

IDA, BO, LIV = PEOPLE = [Person(name, Colour.RED, id=name) for name in ("Ida", "Bo", "Liv")]


def game(*seats, known=True, **feats):
    """Each seat is a place and who had it: a name, a computer's level, or nobody's ""."""
    players = tuple(
        Player(colour, computer=who) if isinstance(who, Level) else Player(colour, who, person=who)
        for colour, (_, who) in zip(Colour, seats, strict=False)
    )
    places = {player.colour: place for player, (place, _) in zip(players, seats, strict=True)}
    winners = tuple(colour for colour, place in places.items() if place == 1)
    done = {p.colour: feats.get(p.name or str(p.computer), {}) for p in players}
    return Result("", "", "ludo", 1, players, winners, 0, 1, places if known else {}, (), done)


def sheet(*games):
    return Sheet(games[::-1], PEOPLE)


def test_most_wins_take_the_crown_and_among_equals_the_better_average_place():
    first, second = game((1, "Ida"), (2, "Bo"), (3, "Liv")), game((3, "Ida"), (1, "Bo"), (2, "Liv"))
    rows = [(row.person, row.places) for row in sheet(first, second).standings]
    assert rows == [(BO, {1: 1, 2: 1}), (IDA, {1: 1, 3: 1}), (LIV, {2: 1, 3: 1})]
    assert sheet(first, second).champions == [BO]
    assert sheet(first, second, first).champions == [IDA]
    assert sheet(game((1, "Ida"), (2, "Liv"), (1, "Bo"))).champions == [BO, IDA]
    assert sheet(game((2, "Ida"), (1, Level.EASY))).champions == []


def test_one_person_on_two_colours_plays_one_game_and_is_not_her_own_rival():
    both = sheet(game((3, "Ida"), (2, "Bo"), (1, "Ida")))
    assert both.standings[0] == (IDA, {1: 1})
    assert [each.rival.name for each in both.rivalries(IDA)] == ["Bo"]


def test_an_old_result_has_its_winners_first_and_the_rest_level():
    old = game((3, "Ida"), (1, "Bo"), (2, "Liv"), known=False)
    assert [(place, each.name) for place, each in placed(old)] == [
        (1, "Bo"),
        (2, "Ida"),
        (2, "Liv"),
    ]


def test_a_place_that_no_table_has_is_the_last():
    assert [place for place, _ in placed(game((1, "Ida"), (99, "Bo")))] == [1, 4]


def test_a_head_to_head_counts_who_finished_ahead_whoever_won():
    games = (
        game((2, "Ida"), (3, "Bo"), (1, Level.EXPERT), (4, "")),
        game((1, "Liv"), (2, "Bo")),
        game((1, "Ida"), (1, "Bo")),
        game((2, Level.EXPERT), (1, "Ida")),
        game((2, "Ida"), (1, "Bo")),
    )
    evening = sheet(*games)
    assert [(r.rival.name or r.rival.computer, *r[1:]) for r in evening.rivalries(IDA)] == [
        ("Bo", 1, 1, [0, 1, 1, 1, 0]),
        (Level.EXPERT, 1, 1, [0, -1, -1, 0, 0]),
    ]
    assert evening.wins_so_far(IDA) == [0, 0, 1, 2, 2]
    assert evening.games_of(LIV) == [games[1]]


def test_a_record_must_be_beaten_and_no_computer_holds_one():
    records = sheet(
        game((1, "Ida"), (2, "Bo"), Ida={"quick_win": 60, "captures": 4, "comeback": 1}),
        game((1, "Bo"), (2, "Liv"), Bo={"quick_win": 50, "captures": 4, "juggling": 9}),
        game((1, "Ida"), (2, Level.EASY), Ida={"quick_win": 55}, easy={"captures": 9}),
        game((2, "Ida"), (1, Level.EASY)),
        game((1, "Ida"), (2, "Bo")),
    ).records
    assert [(best.feat, best.figure, best.holder.name) for best in records] == [
        ("streak", 2, "Ida"),
        ("captures", 4, "Ida"),
        ("quick_win", 50, "Bo"),
    ]


def test_every_kind_of_ludo_has_its_words(qapp):
    for key in {*PRESETS, "house"} - {"standard"}:
        assert key not in catalogue.title("ludo", [key])
