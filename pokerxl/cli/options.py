"""Options that several commands share."""

from enum import StrEnum
from typing import Annotated

import typer

from pokerxl.languages import Language
from pokerxl.paper import Paper


class Host(StrEnum):
    EXCEL = "excel"
    LITE = "lite"
    LIBREOFFICE = "libreoffice"


LanguageOption = Annotated[
    Language, typer.Option("--lang", case_sensitive=False, help="English, Swedish or Norwegian.")
]
PaperOption = Annotated[Paper, typer.Option(case_sensitive=False, help="The paper to lay out for.")]
