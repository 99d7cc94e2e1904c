from hgcn.commands.parse import parse

if __name__ == "__main__":
    parse()
