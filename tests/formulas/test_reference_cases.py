import pytest

import pokerxl
from tests.reference import assert_matches, each_case, flatten


@each_case
def test_reference_case(case):
    function = getattr(pokerxl, case["formula"])
    if "error" in case:
        with pytest.raises(pokerxl.PokerError) as raised:
            function(*case["args"])
        assert case["error"].lower() in str(raised.value).lower()
    else:
        result = function(*case["args"])
        assert_matches(case, result)
        assert {type(cell) for cell in flatten(result)} <= {float, str}
