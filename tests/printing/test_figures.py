import pytest

from pokerxl.languages import Language
from pokerxl.printing.figures import Figure, count, percent


@pytest.mark.parametrize(
    ("figure", "expected"),
    [
        (Figure(32.75, 1), "32.8"),
        (Figure(32.749999999999986, 1), "32.8"),
        (Figure(32.7499999, 1), "32.7"),
        (Figure(0.25, 1), "0.3"),
        (Figure(2.5), "3"),
        (Figure(1.005, 2), "1.01"),
        (Figure(-2.5), "−3"),
        (Figure(-0.004, 2, signed=True), "0.00"),
        (Figure(1.25, 1, signed=True), "+1.3"),
        (percent(0.3275), "32.8%"),
        (Figure(1e18, 2), "1,000,000,000,000,000,000.00"),
        (count(1326), "1,326"),
        (count(7.5), "7.5"),
        (count(8.000000001), "8"),
    ],
)
def test_halves_round_up_as_in_a_spreadsheet(figure, expected):
    assert figure.text(Language.ENGLISH) == expected


@pytest.mark.parametrize("language", [Language.SWEDISH, Language.NORWEGIAN])
def test_swedish_and_norwegian_have_decimal_commas(language):
    assert Figure(12345.5, 2).text(language) == "12\u00a0345,50"
    assert percent(0.3275).text(language) == "32,8\u00a0%"
    assert percent(0.3275).plain(language) == "32,8%"
