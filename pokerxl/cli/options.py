"""Options that several commands share."""

from typing import Annotated

import typer

from pokerxl.languages import Language
from pokerxl.paper import Paper

LanguageOption = Annotated[
    Language, typer.Option("--lang", case_sensitive=False, help="English, Swedish or Norwegian.")
]
PaperOption = Annotated[Paper, typer.Option(case_sensitive=False, help="The paper to lay out for.")]
