"""What a PDF shows as shapes: the range chart and the bars in a table."""

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from pokerxl.languages import Language
from pokerxl.printing import palette
from pokerxl.printing.document import Chart, Square
from pokerxl.printing.writers.pdf_type import REGULAR, STRONG

GUTTER = 1.6


def _box(canvas: Canvas, bottom: float, width: float, height: float, colour: str) -> None:
    canvas.setFillColor(colour)
    canvas.rect(0, bottom, width, height, stroke=0, fill=1)


class Bar(Flowable):
    def __init__(self, share: float, width: float, height: float) -> None:
        super().__init__()
        self.share, self.width, self.height = share, width, height

    def draw(self) -> None:
        _box(self.canv, 0, self.width, self.height, palette.RULE)
        _box(self.canv, 0, self.width * self.share, self.height, palette.FELT)


class RangeChart(Flowable):
    def __init__(self, chart: Chart, width: float, language: Language) -> None:
        super().__init__()
        self.chart, self.language = chart, language
        self.width = self.height = width
        self.hAlign = "CENTER"

    def _square(self, square: Square, side: float) -> None:
        canvas, whole = self.canv, square.share == 1
        _box(canvas, 0, side, side, palette.FELT if whole else palette.TINT)
        if square.is_partial:
            _box(canvas, 0, side, side * square.share, palette.MID)
            canvas.setStrokeColor(palette.FELT)
            canvas.rect(0.5, 0.5, side - 1, side - 1)
        canvas.setFillColor(
            palette.WHITE if whole else palette.INK if square.share else palette.MUTED
        )
        canvas.setFont(STRONG if square.share else REGULAR, side * 0.31)
        canvas.drawCentredString(side / 2, side * 0.47, square.hand)
        canvas.setFont(REGULAR, side * 0.22)
        canvas.drawCentredString(side / 2, side * 0.18, square.caption(self.language))

    def draw(self) -> None:
        step = (self.width + GUTTER) / len(self.chart.ranks)
        for row, squares in enumerate(self.chart.squares, 1):
            for column, square in enumerate(squares):
                self.canv.saveState()
                self.canv.translate(column * step, self.height + GUTTER - row * step)
                self._square(square, step - GUTTER)
                self.canv.restoreState()
