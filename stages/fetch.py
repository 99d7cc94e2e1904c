from hgcn.stages.fetch import fetch

if __name__ == "__main__":
    fetch()
