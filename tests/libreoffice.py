"""LibreOffice Calc in a private profile, for the tests that need a real spreadsheet program.

    results = convert([first, second], tmp_path / "out", extension=True)

Starting LibreOffice takes seconds and a workbook far less, so convert many in one call.
"""

import atexit
import functools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from pokerxl.hosts.libreoffice import office
from pokerxl.hosts.libreoffice.extension import build
from tests.programs import require

# Calc otherwise shows the values stored in a file, and a broken formula would pass.
RECALCULATE_ON_LOAD = """<?xml version="1.0" encoding="UTF-8"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Calc/Formula/Load">
<prop oor:name="OOXMLRecalcMode" oor:op="fuse"><value>0</value></prop>
<prop oor:name="ODFRecalcMode" oor:op="fuse"><value>0</value></prop>
</item>
</oor:items>
"""
NOBODY = 65534
IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
# For subprocess: LibreOffice installs an extension for any user but root.
AS_ORDINARY_USER = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if IS_ROOT else {}


def installed_office():
    found = office.find()
    return found if found and not found.lack() else None


def program(name="soffice"):
    return require(installed_office(), "LibreOffice Calc with Python support").program(name)


def new_home():
    """A folder that the ordinary user owns, removed at exit. Pytest's own are closed to others."""
    home = Path(tempfile.mkdtemp(prefix="pokerxl-calc-"))
    atexit.register(shutil.rmtree, home, ignore_errors=True)
    if IS_ROOT:
        os.chown(home, NOBODY, NOBODY)
    return home


def new_profile(*, extension=False, recalculate=True):
    """Make a profile, and give its folder."""
    home = new_home()
    profile = home / "profile"
    if extension:
        package = home / "pokerxl.oxt"
        package.write_bytes(build())
        package.chmod(0o644)
        subprocess.run(
            [program("unopkg"), "add", f"-env:UserInstallation={profile.as_uri()}", package],
            env=office.environment() | {"HOME": str(home), "TMPDIR": str(home)},
            cwd=home,
            check=True,
            timeout=300,
            **AS_ORDINARY_USER,
        )
    if recalculate:
        (profile / "user").mkdir(parents=True, exist_ok=True)
        (profile / "user/registrymodifications.xcu").write_text(RECALCULATE_ON_LOAD, "utf-8")
    return profile


shared_profile = functools.cache(new_profile)


def convert(workbooks, folder, to="xlsx", *, extension=False, profile=None):
    """Open and recalculate each workbook, save it in the folder, and give the new paths.

    `to` is "xlsx", "ods" or "pdf". A workbook full of errors converts too, so read the result.
    """
    results = [Path(folder) / f"{Path(each).stem}.{to}" for each in workbooks]
    assert len(set(results)) == len(results), "the workbooks need different names"
    assert not any(each.exists() for each in results), "an old result would hide a failure"
    profile = profile or shared_profile(extension=extension)
    command = [program(), f"-env:UserInstallation={profile.as_uri()}", "--headless"]
    run = subprocess.run(
        [*command, "--convert-to", to, "--outdir", folder, *workbooks],
        env=office.environment(),
        capture_output=True,
        text=True,
        timeout=900,
    )
    assert all(each.exists() for each in results), run.stdout + run.stderr
    return results
