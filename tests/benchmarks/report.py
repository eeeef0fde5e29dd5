"""Markdown tables, and the targets that were missed."""

import sys

missed = []


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells):
    print()
    row(*cells)
    row(*["---"] * len(cells))


def verdict(work, met):
    if not met:
        missed.append(work)
    return "met" if met else "MISSED"


def agree(work, ours, theirs, tolerance):
    if abs(ours - theirs) > tolerance * max(1, abs(theirs)):
        sys.exit(f"{work}: pokerxl gives {ours}, but its peer gives {theirs}")
