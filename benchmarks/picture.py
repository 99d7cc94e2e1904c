"""Takes a picture of a report, as for the README.

python -m benchmarks.picture REPORT PICTURE [FRAGMENT]
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.browsers import open_report, set_viewport, start_browser
from hgcn.stages.common import command


@command()
@click.argument("report", type=click.Path(exists=True, path_type=Path))
@click.argument("picture", type=click.Path(path_type=Path))
@click.argument("fragment", default="")
def main(report: Path, picture: Path, fragment: str) -> None:
    with TemporaryDirectory() as folder, start_browser("chromium", Path(folder)) as browser:
        set_viewport(browser, 1360, 780)
        open_report(browser, report, fragment)
        picture.write_bytes(browser.get_screenshot_as_png())


if __name__ == "__main__":
    main()
