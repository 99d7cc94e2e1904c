from hgcn.commands.embed import embed

if __name__ == "__main__":
    embed()
