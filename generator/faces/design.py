"""A template's output, read once and then drawn for any number of cards that differ only in what fills its slots.

A layout depends on nothing but the answers to a few questions, such as how high the card's text stands. So cards that
give the same answers share one layout, and one painting of all but their slots.
"""

import math
from xml.etree.ElementTree import Element

from cards.model.cards import Shape
from generator.drawing.boxes import Fillings, filled, read
from generator.drawing.element import mistake, number
from generator.drawing.forms import form
from generator.drawing.layout import Layout, Place, Placed, Question
from generator.drawing.outlines import WHITE, rgb
from generator.drawing.painter import Drawing, Materials, Painter
from generator.faces.face import Face

# A little more than the largest paper.
LARGEST_SIDE = 1300


class Design:
    def __init__(self, root: Element, materials: Materials, shape: Shape = "rectangle") -> None:
        if root.tag != "face":
            raise mistake(root, f"it begins with <{root.tag}>. Begin it with <face width height>.")
        self.size = width, height = number(root, "width"), number(root, "height")
        if not (0 < width <= LARGEST_SIDE and 0 < height <= LARGEST_SIDE):
            raise mistake(root, f"the face is {width:g} x {height:g}. Use at most {LARGEST_SIDE} points a side.")
        self._box, self._materials, self._shape = read(root, self.size), materials, shape
        self._edge = WHITE if materials.low_ink else self._box.edge or WHITE
        self._bleed = bleed = max(self._box.bleed, 0)
        self._bounds = (0 - bleed, 0 - bleed, width + bleed, height + bleed)
        # PDF's origin is at the bottom left. The comment puts the face's shape and edge into its digest.
        self._opening = f"%{shape} {self._edge}\n1 0 0 -1 0 {height:.3f} cm"
        if self._edge != WHITE:
            ground = f"{0 - bleed:.2f} {0 - bleed:.2f} {width + 2 * bleed:.2f} {height + 2 * bleed:.2f} re"
            self._opening += f" q {rgb(self._edge)} rg {ground} f Q"
        # By the answers given so far: the next question, or at last the drawing.
        self._steps: dict[tuple[float, ...], Question | Drawing] = {}

    def face(self, name: str, fillings: Fillings) -> Face:
        painter = Painter(self._materials, fillings)
        painter.operators.append(self._opening)
        if self._box.has_slots:
            painter.complete(self._drawing(fillings))
        else:
            painter.paint(self._laid_out(fillings, {}))
        xobject = form("\n".join(painter.operators), self._bounds, painter.uses)
        return Face(name, *self.size, self._edge, xobject, self._shape, self._bleed)

    def _drawing(self, fillings: Fillings) -> Drawing:
        answers: tuple[float, ...] = ()
        while isinstance(step := self._steps.get(answers), Question):
            answers += (answer(step, self._materials, fillings),)
        if step is None:
            asked: dict[Question, float] = {}
            step = Painter(self._materials).prepare(self._laid_out(fillings, asked))
            answers = ()
            for question, its_answer in asked.items():
                self._steps[answers] = question
                answers += (its_answer,)
            self._steps[answers] = step
        return step

    def _laid_out(self, fillings: Fillings, asked: dict[Question, float]) -> Placed:
        """Notes in `asked` the questions about slots."""

        def ask(question: Question) -> float:
            its_answer = answer(question, self._materials, fillings)
            if filled(question.about, fillings) != question.about:
                asked[question] = its_answer
            return its_answer

        return Layout(ask).place(self._box, Place(0, 0, *self.size))


def answer(question: Question, materials: Materials, fillings: Fillings) -> float:
    """Rounded, so that more cards give the same one."""
    what, about, setting = question
    about, letterer = filled(about, fillings), materials.letterer
    if setting is None:
        return round(20 / materials.pictures.picture(about).aspect) / 20
    if what == "least height" and letterer.longest_word(about, setting) > setting.width + 0.01:
        return math.inf
    if what in ("height", "least height"):
        return letterer.height(about, setting)
    return math.ceil(letterer.width(about, setting) if what == "width" else letterer.longest_word(about, setting))
