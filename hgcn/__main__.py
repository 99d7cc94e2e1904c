"""The `hgcn` command as a process of its own."""

from hgcn.cli import main
from hgcn.runtime.own_process import set_up_process


def run() -> None:
    set_up_process()
    main(prog_name="hgcn")


if __name__ == "__main__":
    run()
