import openpyxl

from tests.workbook_files import by_openpyxl, run


def test_it_rewrites_in_place_and_a_second_run_changes_nothing(capsys, tmp_path):
    path = tmp_path / "study.xlsm"
    path.write_bytes(by_openpyxl({"A1": "=_xldudf_COMBOS(22)+COMBOS(33)"}))
    status, out, _ = run(capsys, "relink", path, "--for", "Lite", "-o", path)
    assert (status, out.splitlines()[0]) == (0, "Poker formulas: 2 found, 1 rewritten for lite.")
    assert (
        openpyxl.load_workbook(path).active["A1"].value == "=_xldudf_COMBOS(22)+_xldudf_COMBOS(33)"
    )
    content = path.read_bytes()
    assert "0 rewritten" in run(capsys, "relink", path, "--for", "lite", "-o", path)[1]
    assert path.read_bytes() == content


def test_an_unknown_program_lists_the_choices(capsys):
    status, _, err = run(capsys, "relink", "in.xlsx", "--for", "numbers", "-o", "out.xlsx")
    assert status == 2
    assert "libreoffice" in err
