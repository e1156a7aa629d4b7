"""Runs `referee play` in a pseudo-terminal, and keeps a picture of its screen."""

import os
import signal
import time

import pexpect
import pyte

from tests.helpers import PROGRAM

PATIENCE = 10


class Terminal:
    def __init__(self, *arguments, **environment):
        self.screen, self.output = pyte.Screen(80, 24), ""
        self._stream = pyte.Stream(self.screen)
        usual = {"TERM": "xterm-256color", "NO_COLOR": "", "PYTHONUTF8": "1"}
        self.child = pexpect.spawn(
            PROGRAM[0],
            [*PROGRAM[1:], "play", *arguments],
            env=os.environ | usual | environment,
            encoding="utf-8",
        )
        self.child.delaybeforesend = None

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    def press(self, keys, *expected, prompt=None):
        """Waits until the screen shows all that is expected."""
        self.child.send(keys)
        deadline = time.monotonic() + PATIENCE
        while self._read() or not self._shows(expected, prompt):
            assert time.monotonic() < deadline, self.text

    def enter(self, typed, *expected, prompt=">"):
        self.press(typed + "\r", *expected, prompt=prompt)

    def _shows(self, expected, prompt):
        text = self.text
        return all(words in text for words in expected) and prompt in (None, text.split("\n")[-1])

    def _read(self):
        try:
            data = self.child.read_nonblocking(65536, timeout=0.03)
        except (pexpect.TIMEOUT, pexpect.EOF):
            return False
        self.output += data
        self._stream.feed(data)
        return True

    def resize(self, picture):
        rows = picture.count("\n") + 1
        self.screen.resize(rows, 80)
        self.child.setwinsize(rows, 80)

    def leave(self, keys):
        self.press(keys, "The match is saved")
        assert self.child.wait() == 0

    def kill(self):
        self.child.kill(signal.SIGKILL)
        self.child.wait()
