"""The one error that the referee raises on purpose."""

from enum import StrEnum


class Code(StrEnum):
    """The reason for a refusal. If several apply to an entry, the one listed first is reported."""

    UNREADABLE = "unreadable"
    UNKNOWN_CARD = "unknown-card"
    UNKNOWN_PLAYER = "unknown-player"
    MATCH_OVER = "match-over"
    OUT_OF_ORDER = "out-of-order"
    OUT_OF_TURN = "out-of-turn"
    CARD_NEEDED = "card-needed"
    TWO_FACE_UP = "two-face-up"
    NOT_FACE_UP = "not-face-up"
    BLOCKED_CARD = "blocked-card"
    EMPTY_PILE = "empty-pile"
    CARD_CONFLICT = "card-conflict"
    IMPOSSIBLE_SCORE = "impossible-score"
    NOTHING_TO_CHANGE = "nothing-to-change"
    BAD_CALL = "bad-call"
    BAD_FILE = "bad-file"


class Refusal(Exception):
    """Raised when an input is rejected. The message gives the reason and what to do instead.

    `entry` is the number of the faulty entry, if there is one. `waiver` is set if the players may
    agree to let the entry stand, and holds the line to type for that, starting with `allow`.
    `in_a_shell` is extra advice that is shown only on the command line. `reason` is the `message`
    without its example.
    """

    def __init__(
        self,
        code: Code,
        message: str,
        *,
        entry: int | None = None,
        waiver: str | None = None,
        in_a_shell: str = "",
        example: str = "",
    ) -> None:
        self.code = code
        self.reason = message
        self.message = f"{message} For example: `{example}`." if example else message
        super().__init__(self.message)
        self.entry = entry
        self.waiver = waiver
        self.in_a_shell = in_a_shell

    def __reduce__(self) -> tuple[object, ...]:
        """Makes the exception picklable, so that it can be raised across processes."""
        return type(self), (self.code, self.message), self.__dict__

    @property
    def exit_status(self) -> int:
        return 2 if self.code in (Code.BAD_CALL, Code.BAD_FILE) else 1


def bad_file(message: str, in_a_shell: str = "") -> Refusal:
    return Refusal(Code.BAD_FILE, message, in_a_shell=in_a_shell)
