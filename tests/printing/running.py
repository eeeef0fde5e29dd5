from typer.testing import CliRunner

from pokerxl.cli.app import app


def run(*arguments, charset="utf-8"):
    """What a command prints, with single spaces. A user's mistake raises its PokerError."""
    result = CliRunner(charset=charset).invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return " ".join(result.output.split())
