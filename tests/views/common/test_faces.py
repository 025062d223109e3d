from itertools import combinations

from ringstar import assets
from ringstar.core.record import write_record
from ringstar.core.seats import Colour, Level, Player
from ringstar.views.common import wording
from ringstar.views.common.faces import UNCHOSEN, face_icon, pictures
from tests.support import record

LEVELS = Level.EASY, Level.MEDIUM, Level.EXPERT


def look(colour=Colour.RED, **keys):
    return face_icon(Player(colour, **keys)).pixmap(32, 32).toImage()


def test_every_drawing_is_offered_and_no_two_faces_are_alike():
    drawn = {path.stem for path in assets.resource("faces").iterdir()}
    assert drawn == {*pictures(), UNCHOSEN, *(f"robot-{level}" for level in LEVELS)}
    faces = [look(), *(look(picture=each) for each in pictures())]
    faces += [look(colour, computer=level) for colour in Colour for level in LEVELS]
    assert all(one != other for one, other in combinations(faces, 2))


def test_a_picture_is_kept_in_the_file_and_an_unknown_one_shows_the_badge():
    players = [{"colour": "red", "picture": " Fox"}, {"colour": "green", "picture": "../ringstar"}]
    written = write_record(record("ludo", players=players))["players"]
    assert [each["picture"] for each in written] == ["fox", "../ringstar"]
    assert look(picture="../ringstar") == look()


def test_computers_have_names_of_their_own_unless_they_were_given_one():
    names = {wording.player_name(Player(colour, computer=Level.EASY)) for colour in Colour}
    assert len(names - set(map(wording.colour_name, Colour))) == 4
    assert wording.player_name(Player(Colour.RED, "Hal", Level.EASY)) == "Hal"
