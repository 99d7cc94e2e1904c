from hgcn.stages.embed import embed

if __name__ == "__main__":
    embed()
