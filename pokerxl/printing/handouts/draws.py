"""The common draws: example cards, their outs, and the chance of hitting."""

from pokerxl import OUTS
from pokerxl.poker.common_draws import HOLDEM_DRAWS, SHORT_DECK_DRAWS, CommonDraw
from pokerxl.poker.games import OMAHA
from pokerxl.poker.odds import Street
from pokerxl.printing.document import Block, Column, Note, Row, Table
from pokerxl.printing.figures import Figure, percent
from pokerxl.printing.handouts.outs import PLACES, chance, not_a_win
from pokerxl.printing.handouts.request import Request, cards, number

OMAHA_DRAWS = (
    CommonDraw("Gutshot", "9c8d2s2h", "Qh6c5s", "straight", "The four sevens fill the gap"),
    CommonDraw("Open-ended", "9c8d2s2h", "Kc7h6s", "straight", "Four cards at each end"),
    CommonDraw("Flush draw", "Ah4h8c8d", "Kh9h2c", "flush", "Thirteen hearts, less the four seen"),
    CommonDraw("Inside wrap", "KcQdJh3s", "AhTs6c", "straight", "Any king, queen or jack"),
    CommonDraw("Wrap", "QcJdTh3s", "9s8c2d", "straight", "Any queen, jack, ten or seven"),
    CommonDraw("Big wrap", "JcTd7h3s", "9s8c2d", "straight", "Any queen, jack, ten, seven or six"),
    CommonDraw("Full wrap", "JcTd7h6s", "9s8c2d", "straight", "Queen to ten, and seven to five"),
)


def _counted(request: Request) -> dict[CommonDraw, float]:
    """Each of the game's draws, with its outs."""
    game = request.game
    two_cards = SHORT_DECK_DRAWS if request.is_short_deck else HOLDEM_DRAWS
    return {
        draw: number(OUTS(draw.hand, draw.board, draw.target, None, game.name))
        for draw in (OMAHA_DRAWS if game is OMAHA else two_cards)
    }


def examples(request: Request, title: str, *, reasons: bool = False) -> Table:
    say = request.language.say
    columns = [Column(say(heading), words=True) for heading in ("Draw", "Hand", "Board")]
    columns += [Column(say("Outs"), strong=True), Column(say("Why"), words=True)]
    rows: list[Row] = [
        [say(draw.name), cards(draw.hand), cards(draw.board), Figure(outs), say(draw.why)]
        for draw, outs in _counted(request).items()
    ]
    end = None if reasons else -1
    return Table(title, columns[:end], [row[:end] for row in rows])


def _chances(draw: CommonDraw, counted: dict[CommonDraw, float], request: Request) -> list[float]:
    """With the next card, and by the river."""
    outs = counted[draw]
    if len(cards(draw.board).split()) == 4:
        return [chance(outs, Street.TURN_RIVER, request)] * 2
    # Where the list follows the hand to the turn, as it does a set, it has more outs there.
    later = [
        counted[other]
        for other in counted
        if other.hand == draw.hand and other.board.startswith(draw.board)
    ]
    on_the_turn = chance(outs, Street.FLOP_TURN, request)
    on_the_river = chance(max(later), Street.TURN_RIVER, request)
    return [on_the_turn, on_the_turn + (1 - on_the_turn) * on_the_river]


def draws(request: Request) -> list[Block]:
    say, counted = request.language.say, _counted(request)
    columns = [
        Column(say("Draw"), words=True),
        Column(say("Outs"), strong=True),
        Column(say("Next card")),
        Column(say("By the river"), strong=True, bar=True),
    ]
    rows: list[Row] = [
        [
            say(draw.name),
            Figure(outs),
            *(percent(each, PLACES) for each in _chances(draw, counted, request)),
        ]
        for draw, outs in counted.items()
    ]
    blocks: list[Block] = [
        examples(request, say("Counting the outs"), reasons=True),
        Table(say("The chance of hitting"), columns, rows),
    ]
    if request.game is not OMAHA:
        text = (
            "A set that misses the turn gains three outs, and its chance by the river counts them."
        )
        blocks.append(Note(say(text)))
    return [*blocks, not_a_win(request)]
