from hgcn.cli import main

main(prog_name="hgcn")
