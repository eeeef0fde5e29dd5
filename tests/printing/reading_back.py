"""The text and the tables in a written file, read back by each format's own parser."""

import csv
import io
from html.parser import HTMLParser
from pathlib import Path

import pypdf
from markdown_it import MarkdownIt

from pokerxl.printing.writers import written

ENDINGS = (".pdf", ".html", ".csv", ".md")


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts, self.rows, self.in_cell = set(), [], [], False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        if tag == "tr":
            self.rows.append([])
        elif tag in ("td", "th"):
            self.rows[-1].append("")
            self.in_cell = True

    def handle_endtag(self, tag):
        self.in_cell &= tag not in ("td", "th")

    def handle_data(self, data):
        self.texts.append(data)
        if self.in_cell:
            self.rows[-1][-1] += data


def content(document, ending):
    return written(document, Path(f"file{ending}"))


def page(data, ending):
    text = data.decode()
    return Page(
        text if ending == ".html" else MarkdownIt("gfm-like", {"linkify": False}).render(text)
    )


def pdf(data):
    return pypdf.PdfReader(io.BytesIO(data))


def rows(data, ending, separator=","):
    """The cells of every table."""
    if ending == ".csv":
        return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator))
    return page(data, ending).rows


def words(data, ending):
    """All of the text, with single spaces between cells and lines."""
    if ending == ".pdf":
        texts = [each.extract_text() for each in pdf(data).pages]
    elif ending == ".csv":
        separator = ";" if b";" in data.partition(b"\n")[0] else ","
        texts = [cell for row in rows(data, ending, separator) for cell in row]
    else:
        texts = page(data, ending).texts
    return " ".join(" ".join(texts).split())
