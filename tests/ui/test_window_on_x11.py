"""The real program in a real window, under Xvfb, clicked and typed at by xdotool."""

import os
import re
import shutil
import subprocess
import time
from contextlib import suppress

import pytest

from game.arrooow.screens.grid import cell_rect
from tests.support import MAIN

NEEDED = "Xvfb", "xdotool", "setxkbmap", "openbox", "xwininfo"
pytestmark = pytest.mark.skipif(not all(map(shutil.which, NEEDED)), reason=f"needs {', '.join(NEEDED)}")


def wait_for(wanted, look):
    deadline = time.monotonic() + 30
    while (seen := look()) != wanted and time.monotonic() < deadline:
        time.sleep(0.05)
    assert seen == wanted


class Desktop:
    def __init__(self, env):
        self.env, self.game = env, None

    def do(self, *words):
        return subprocess.check_output(["xdotool", *map(str, words)], env=self.env, text=True, timeout=60).strip()

    def open(self, *words):
        self.game = subprocess.Popen([*MAIN, *words], env=self.env)
        wait_for(True, self._find_window)
        self.do("windowfocus", "--sync", self.window)

    def _find_window(self):
        """xdotool fails if any window goes while it looks, as the frame of a killed game may."""
        with suppress(subprocess.CalledProcessError):
            self.window = self.do("search", "--sync", "--onlyvisible", "--pid", self.game.pid, "--name", " - ")
            return True
        return False

    def kill(self):
        self.game.kill()
        self.game.wait()

    def click(self, cell):
        self.do("mousemove", "--window", self.window, *map(int, cell_rect(cell).center), "click", 1)

    def expect(self, title):
        wait_for(title, lambda: self.do("getwindowname", self.window))

    def place(self):
        """Where the content is on the screen, and its size. xdotool's own figures count a frame twice."""
        told = subprocess.check_output(["xwininfo", "-id", self.window], env=self.env, text=True)
        return tuple(map(int, re.findall(r"(?:Absolute upper-left [XY]|Width|Height): +(-?\d+)", told)))

    def settled_place(self):
        """The place, or None if it is still changing. On leaving full screen, a window passes through several."""
        seen = set()
        for _ in range(12):
            seen.add(self.place())
            time.sleep(0.05)
        return seen.pop() if len(seen) == 1 else None

    def double_click_the_title(self):
        x, y, _, _ = self.place()
        self.do("mousemove", x + 300, y - 8, "sleep", 0.3, "click", "--repeat", 2, "--delay", 30, 1)

    def open_again(self):
        time.sleep(1)  # for a move to settle and be saved
        self.kill()
        self.open()


@pytest.fixture
def desktop(tmp_path):
    line = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        own = {"DISPLAY": f":{server.stdout.readline().strip()}", "ARROOOW_HOME": str(tmp_path)}
        desktop = Desktop(os.environ | own | {"SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"})
        try:
            yield desktop
        finally:
            if desktop.game:
                desktop.kill()
            server.terminate()


def test_click_watch_type_and_come_back(desktop):
    desktop.open()
    desktop.expect("Stage 1 - 25 arrows left - Arrooow")
    desktop.click(20)
    desktop.expect("Stage 1 - cleared - Arrooow")
    desktop.do("key", "Return", "h", "plus", "plus")
    desktop.expect("Stage 2 - cleared - Arrooow")
    desktop.do("key", "Tab", *"2348")
    desktop.expect("2 3 4 8 - 13 ways - Make 10")
    desktop.do("key", "p", "2", "asterisk", "3", "Return")
    desktop.expect("2 3 4 8 - 3 cards left - Make 10")
    time.sleep(0.5)
    desktop.kill()
    desktop.open()
    desktop.expect("2 3 4 8 - 3 cards left - Make 10")


def test_a_second_launch_goes_to_the_open_window(desktop):
    desktop.open()
    assert subprocess.run([*MAIN, "play", "2348"], env=desktop.env, timeout=60).returncode == 0
    desktop.expect("2 3 4 8 - 13 ways - Make 10")


def test_a_held_key_repeats_only_where_that_helps(desktop):
    desktop.open("play", "--stage", "37")
    desktop.do("key", "h", "keydown", "period")
    desktop.expect("Stage 37 - cleared - Arrooow")
    desktop.do("keyup", "period", "keydown", "z")
    desktop.expect("Stage 37 - 25 arrows left - Arrooow")
    desktop.do("keyup", "z", "key", "Tab", "keydown", "7", "sleep", 1, "keyup", "7", "key", "1")
    desktop.expect("7 1 _ _ - Make 10")


@pytest.mark.parametrize("layout", ["us", "jp", "fr", "de", "es", "ru"])
def test_shortcuts_and_typing_on_any_layout(desktop, layout):
    desktop.do("key", "shift")  # xdotool's keyboard must exist before its layout can be set
    subprocess.run(["setxkbmap", layout], env=desktop.env, check=True)
    desktop.open()
    desktop.do("key", *["question"] * 4, "sleep", 0.5, "key", "Return")
    desktop.expect("Stage 1 - cleared - Arrooow")
    desktop.do("key", "Return", 43)  # X's code for the key where H is
    desktop.expect("Stage 2 - cleared - Arrooow")
    desktop.do("key", "Tab", "type", "--args", 1, "1158", "key", 33, "type", "8/(1-1/5)\r")  # P
    desktop.expect("1 1 5 8 - found 1 of 1 way - Make 10")
    desktop.do("key", 27, "type", "1+1*5\r")  # R
    desktop.expect("1 1 5 8 - 2 cards left - Make 10")


@pytest.fixture
def managed(desktop, tmp_path):
    """The desktop with a window manager, which frames the window and can maximise it."""
    ready = tmp_path / "ready"
    line = ["openbox", "--startup", f"touch {ready}"]
    env = desktop.env | {"XDG_CONFIG_HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    with subprocess.Popen(line, env=env, stderr=subprocess.DEVNULL) as manager:
        try:
            wait_for(True, ready.exists)
            yield desktop
        finally:
            manager.kill()


def moved_and_resized(desktop):
    desktop.open()
    desktop.do("windowsize", "--sync", desktop.window, 900, 600, "windowmove", "--sync", desktop.window, 50, 70)
    wait_for(True, lambda: desktop.place()[0] < 70 and desktop.place()[2:] == (900, 600))
    return desktop.place()


def test_the_window_comes_back_to_the_same_place_every_time(managed):
    usual = moved_and_resized(managed)
    for _ in range(2):
        managed.open_again()
        wait_for(usual, managed.place)


def test_a_maximised_window_comes_back_maximised_and_remembers_its_usual_place(managed):
    usual = moved_and_resized(managed)
    time.sleep(1)
    managed.double_click_the_title()
    wait_for(True, lambda: (place := managed.settled_place()) is not None and place[2] == 1280)
    maximised = managed.place()
    managed.open_again()
    wait_for(maximised, managed.settled_place)
    for place in (0, 0, 1280, 800), maximised:
        managed.do("key", "F11")
        wait_for(place, managed.settled_place)
    managed.double_click_the_title()
    wait_for(usual, managed.place)
    managed.open_again()
    wait_for(usual, managed.place)


def test_a_held_undo_stops_at_a_restart_and_a_fresh_press_crosses(desktop):
    desktop.open("play", "--stage", "14")
    desktop.click(6)
    desktop.do("key", "r")
    desktop.click(6)
    desktop.click(7)
    desktop.do("keydown", "z", "sleep", 1.2, "keyup", "z")
    desktop.expect("Stage 14 - 25 arrows left - Arrooow")
    desktop.do("key", "z")
    desktop.expect("Stage 14 - 23 arrows left - Arrooow")


def test_a_hand_opens_under_the_rules_that_are_given(desktop):
    desktop.open("play", "25 50 75 100 3 6", "--target", "952", "--whole", "--any-cards")
    desktop.expect("25 50 75 100 3 6 - 2 ways - Countdown - Make 952")


def test_the_keypad_types_arrows_or_digits_as_num_lock_says(desktop):
    desktop.open()
    desktop.do("key", "F5", 80, 85, 88, 83)  # X's codes for the keypad's 8, 6, 2 and 4
    desktop.expect("Editor - 4 arrows - Arrooow")
    desktop.do("key", "Num_Lock", "Tab", 80, 85)
    desktop.expect("8 6 _ _ - Make 10")
