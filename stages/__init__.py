"""What DVC runs. Each stage is a process of its own."""

from hgcn.runtime.own_process import set_up_process

set_up_process()
