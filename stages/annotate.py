from hgcn.commands.annotate import annotate

if __name__ == "__main__":
    annotate()
