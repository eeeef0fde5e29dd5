"""Tests that need another program skip without it, except in CI."""

import os

import pytest


def require(found, what):
    if found:
        return found
    if os.environ.get("CI"):
        pytest.fail(f"{what} is missing, and CI runs every test")
    return pytest.skip(f"needs {what}")
