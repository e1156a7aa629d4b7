"""The one error that the referee raises on purpose."""

from enum import StrEnum


class Code(StrEnum):
    """Why something was refused. Where several apply to an entry, the earliest is given."""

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
    """An input that is refused, with a message that gives the reason and a way forward.

    `entry` numbers the entry at fault, if one is. `waiver` is the same entry in the form that
    would stand with the players' consent, if the rule is one that `allow` waives. `in_a_shell` is a
    sentence more, for those who are not at the prompt. The `message` is the `reason`, and then any
    `example` of an entry that would fit.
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
        """Lets a refusal cross to another process."""
        return type(self), (self.code, self.message), self.__dict__

    @property
    def exit_status(self) -> int:
        return 2 if self.code in (Code.BAD_CALL, Code.BAD_FILE) else 1


def bad_file(message: str, in_a_shell: str = "") -> Refusal:
    return Refusal(Code.BAD_FILE, message, in_a_shell=in_a_shell)
