from hgcn.stages.parse import parse

if __name__ == "__main__":
    parse()
