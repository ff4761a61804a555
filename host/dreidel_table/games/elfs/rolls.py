"""One declaration, and the roll that settles it."""

from dataclasses import dataclass, field

from dreidel_table.faces import Face, rank
from dreidel_table.games.elfs.dice import DICE, chances, dice_of, number_of, successes
from dreidel_table.messages.elfs import SPINS, Declaration, Kind, RollState
from dreidel_table.text import Sentence, Words, sentence, verbatim
from dreidel_table.text.typed import with_full_stop


@dataclass
class Roll:
    player: str
    name: str
    kind: Kind
    action: str
    """Empty for a foe who declared by itself."""
    wish: str | None
    threshold: int = 0
    """Set when the round's first spin or dice come in."""
    bonus: int = 0
    """The part of the threshold that came from tattling."""
    faces: list[Face] = field(default_factory=list)
    dice: list[int] | None = None
    respins: int = 0
    too_high: list[Face] = field(default_factory=list)
    """The last five spins that had to be spun again."""
    by_itself: bool = False
    """The table rolled the dice."""
    acted: bool = False
    target: str | None = None
    target_name: str | None = None
    blow_landed: bool = False

    @property
    def successes(self) -> int:
        return successes(self.dice or (), self.threshold)

    @property
    def outcome(self) -> str:
        return {0: "total failure", DICE: "total success"}.get(self.successes, "partial success")

    @property
    def precedence(self) -> list[int]:
        """Lowest for whoever acts first: the highest die, then the next highest."""
        return sorted(-die for die in self.dice or ())

    @property
    def deed(self) -> Words:
        """The action, to end a sentence with."""
        return with_full_stop(self.action) if self.action else sentence("elfs-fight-on-stop")

    def add_one_of_five(self, face: Face) -> None:
        self.faces.append(face)
        if len(self.faces) == SPINS:
            self.dice = dice_of(self.faces)
            if self.dice is None:
                self.too_high, self.faces, self.respins = self.faces, [], self.respins + 1

    def working(self) -> Sentence | None:
        """How the dice came about."""
        if self.dice is None:
            return sentence("elfs-working-too-high", sum=_in_base_four(self.too_high)) if self.too_high else None
        if len(self.faces) == SPINS:
            return sentence("elfs-working-five", sum=_in_base_four(self.faces), dice=self.dice)
        if self.faces:
            return sentence("elfs-working-one", face=self.faces[0], rank=rank(self.faces[0]), dice=self.dice)
        return sentence("elfs-working-by-itself" if self.by_itself else "elfs-working-typed", dice=self.dice)

    def declared(self) -> Sentence:
        said = sentence("elfs-declares", player=self.name, kind=self.kind, action=self.deed)
        if self.wish:
            said = sentence("elfs-declares-wish", declared=said, wish=with_full_stop(self.wish))
        return sentence("elfs-declares-target", declared=said, target=self.target_name) if self.target_name else said

    def reading(self) -> Sentence:
        """What the roll wins."""
        if self.wish is None or self.successes == 0:
            return sentence("elfs-reading", player=self.name, successes=self.successes, action=self.deed)
        wish = with_full_stop(self.wish)
        return sentence("elfs-reading-wish", player=self.name, successes=self.successes, action=self.deed, wish=wish)

    def declaration(self) -> Declaration:
        action = verbatim(self.action or sentence("elfs-fight-on"))
        return Declaration(
            kind=self.kind,
            action=str(action),
            action_sentence=action,
            wish=self.wish,
            target=self.target,
            target_name=self.target_name,
        )

    def view(self, threshold: int) -> RollState:
        whole, working = self.dice is not None, self.working()
        return RollState(
            **dict(self.declaration()),
            player=self.player,
            name=self.name,
            threshold=threshold,
            chances=chances(threshold),
            faces=self.faces,
            digits=[rank(face) for face in self.faces],
            number=number_of(self.faces) if len(self.faces) == SPINS else None,
            dice=self.dice,
            respins=self.respins,
            working=str(working or ""),
            working_sentence=working,
            successes=self.successes if whole else None,
            outcome=self.outcome if whole else None,
            acted=self.acted,
            wish_granted=self.acted and self.wish is not None and self.successes > 0,
            lost_spunk=self.acted and self.successes == 0,
            blow_landed=self.blow_landed,
        )


def _in_base_four(faces: list[Face]) -> Sentence:
    return sentence("elfs-base-four", digits="".join(str(rank(face)) for face in faces), number=number_of(faces))
