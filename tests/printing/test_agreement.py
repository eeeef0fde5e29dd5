import pytest

from pokerxl import DEAL, PokerError
from pokerxl.languages import Language
from pokerxl.paper import Paper
from pokerxl.printing.agreement import agreement
from pokerxl.printing.deal import settled
from pokerxl.printing.document import Note
from tests.printing.reading_back import ENDINGS, content, page, pdf, rows, words
from tests.reference import CASES

AWKWARD = ["Åse", "Łukasz", "Дмитрий", "<b>", "a|b *c* _d_", "R&amp;D", "[x](y) `z`", "\\n {name}"]


def document(stacks, payouts, *terms, names=None, language=Language.ENGLISH):
    names = names or [f"P{number}" for number in range(1, len(stacks) + 1)]
    return agreement(settled(names, stacks, payouts, *terms), language, Paper.LETTER)


def notes(made, *, warning):
    blocks = made.blocks()
    return [each.text for each in blocks if isinstance(each, Note) and each.warning == warning]


@pytest.mark.parametrize(("formula", "column"), [("ICM", 2), ("CHIP_CHOP", 4)])
def test_the_comparison_matches_the_published_tables(formula, column):
    cases = [each for each in CASES if each["source"].startswith("published table")]
    cases = [each for each in cases if each["formula"] == formula]
    assert len(cases) == 3
    for case in cases:
        table = rows(content(document(*case["args"]), ".csv"), ".csv")
        shares = [row[column] for row in table[1 : len(case["expect"]) + 1]]
        assert shares == [f"{value:.1f}%" for value in case["expect"]]


@pytest.mark.parametrize("method", ["icm", "Chip chop", "even"])
@pytest.mark.parametrize(("reserve", "unit"), [(0, 0.01), (50, 5), (12.345, 0.001), (0.5, 7)])
def test_the_amounts_are_those_of_the_formula_in_full(method, reserve, unit):
    arguments = [5000, 0, 3000, 2000], [500, 300, 200, 100.25], method, reserve, unit
    table = rows(content(document(*arguments), ".csv"), ".csv")
    top = table.index(["Player", "Chips", "Chip share", "Receives"])
    *amounts, total = [float(row[3]) for row in table[top + 1 : top + 6]]
    assert amounts == DEAL(*arguments)
    assert total + reserve == pytest.approx(1100.25, abs=1e-9)


def test_more_than_first_prize_gets_a_warning():
    table = [9000, 500, 500], [500, 300, 200]
    assert notes(document(*table, "chip"), warning=True) == [
        "Warning: P1 gets 560.00, which is more than first prize (500.00)."
    ]
    assert notes(document(*table), warning=True) == []
    assert "A chip chop would give" in " ".join(notes(document(*table), warning=False))


def test_less_than_the_next_prize_gets_a_warning_unless_the_player_has_busted():
    made = document([9000, 5000, 1, 0], [500, 300, 240, 60], "icm", 0, 100)
    assert notes(made, warning=True)[0] == (
        "Warning: P3 gets 200, which is less than the next prize (240)."
    )
    assert notes(document([9000, 5000, 1, 0], [500, 300, 240, 60]), warning=True) == []


def test_it_says_what_it_did_with_the_prizes():
    assert "pay nothing" in notes(document([4, 3, 2], [50, 30]), warning=False)[0]
    assert "paid already: 20 / 10." in notes(document([4, 3], [50, 30, 20, 10]), warning=False)[0]


@pytest.mark.parametrize("ending", ENDINGS)
def test_names_print_as_they_were_typed(ending):
    made = document([9] * len(AWKWARD), [500], names=AWKWARD)
    text = words(content(made, ending), ending)
    assert [name for name in AWKWARD if text.count(f"{name} ") < 2] == []


@pytest.mark.parametrize("ending", [".html", ".md"])
def test_a_name_makes_no_markup_in_a_table_or_a_warning(ending):
    name = "<script>*x*</script>![a](b)"
    made = document([9000, 500, 500], [500, 300, 200], "chip", names=[name, "<b>", "# c"])
    found = page(content(made, ending), ending)
    assert found.tags.isdisjoint({"script", "b", "em", "img", "a"})
    assert any(text.startswith(f"Warning: {name} gets") for text in found.texts)


def test_no_cell_of_a_csv_file_is_a_formula_under_any_separator():
    names = ["=1+1", "+1", "-1", "@A1", "a;=1", "b, =2"]
    data = content(document([9] * 6, [500], names=names), ".csv")
    assert [row[0] for row in rows(data, ".csv")[1:5]] == ["'=1+1", "'+1", "'-1", "'@A1"]
    for separator in ",;":
        cells = [cell.strip() for row in rows(data, ".csv", separator) for cell in row]
        assert [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))] == []


def test_a_pdf_refuses_a_name_that_it_cannot_draw():
    made = document([5, 3], [500], names=["王伟", "Bo"])
    with pytest.raises(PokerError, match=r'no "王" for "王伟".*\.html'):
        content(made, ".pdf")
    assert "王伟" in words(content(made, ".html"), ".html")


def test_a_pdf_carries_its_own_fonts():
    [sheet] = pdf(content(document([5, 3], [500]), ".pdf")).pages
    fonts = [font.get_object() for font in sheet["/Resources"]["/Font"].values()]
    assert fonts
    assert all("/FontFile2" in font.get("/FontDescriptor", {}) for font in fonts)


@pytest.mark.parametrize("language", Language)
def test_a_full_table_with_every_note_fits_one_page_and_breaks_no_figure(language):
    stacks = [9e10, *range(10**6, 9 * 10**6, 10**6), 0]
    payouts = [prize * 10**9 for prize in range(12, 0, -1)]
    names = ["Åse Marie Kristoffersen-Bjørnstad", *"abcdefghi"]
    data = content(document(stacks, payouts, "chip", 5, names=names, language=language), ".pdf")
    assert len(pdf(data).pages) == 1
    pool = "75,000,000,000.00" if language is Language.ENGLISH else "75 000 000 000,00"
    assert words(data, ".pdf").count(pool) == 4


@pytest.mark.parametrize("language", Language)
def test_the_other_notes_are_translated(language):
    made = document([90, 5, 4, 1], [100, 99, 90], "icm", 0, 60, language=language)
    assert notes(made, warning=True)
    assert notes(
        document([9, 5, 0.01], [50, 30, 24], "icm", 0, 10, language=language), warning=True
    )


def test_a_large_field_runs_on_over_several_pages():
    data = content(document(list(range(1, 71)), [500, 300]), ".pdf")
    assert len(pdf(data).pages) > 1
    assert words(data, ".pdf").count("P70 ") == 2
