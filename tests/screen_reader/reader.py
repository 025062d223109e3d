"""A small screen reader, run by the system's Python: JSON lines in, and JSON lines out.

It speaks what Orca 43 speaks and no more: the widget that gets the focus, and a new name or
description of the widget that has it.
"""

import json
import sys
from functools import partial

import pyatspi
from gi.repository import GLib

focus = None


def send(**message):
    print(json.dumps(message), flush=True)


def on_focus(event):
    global focus
    if event.detail1 and event.source != focus:
        focus = event.source
        send(focus=" ".join(filter(None, (focus.name, focus.description.strip()))))


def on_new_words(event):
    if event.source == focus and event.any_data.strip():
        send(news=event.any_data)


def showing(parent):
    for child in filter(None, parent):
        if child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
            yield from showing(child)


def everything():
    for app in pyatspi.Registry.getDesktop(0):
        app.clearCache()
        yield from showing(app)


def read(_):
    return [
        {
            "role": (role := each.getRoleName()),
            "name": each.name,
            "text": each.queryText().getText(0, -1) if role == "text" else "",
        }
        for each in everything()
    ]


def press(keysym):
    pyatspi.Registry.generateKeyboardEvent(keysym, None, pyatspi.KEY_SYM)


def catch_up(_):
    """The app answers only after it has sent the events of the key that it is handling."""
    focus.getIndexInParent()


def obey(*_):
    for command, argument in json.loads(sys.stdin.readline()).items():
        try:
            reply = {"read": read, "press": press, "catch_up": catch_up}[command](argument)
        except GLib.Error:  # a widget went while it was being read
            reply = None
        GLib.idle_add(partial(send, reply=reply), priority=GLib.PRIORITY_LOW)
    return True


if __name__ == "__main__":
    pyatspi.setTimeout(60_000, 60_000)
    listen = pyatspi.Registry.registerEventListener
    listen(on_focus, "object:state-changed:focused")
    listen(on_new_words, "object:property-change:accessible-name")
    listen(on_new_words, "object:property-change:accessible-description")
    GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN, obey)
    send(reply="listening")
    pyatspi.Registry.start(gil=False)
