from hgcn.stages.annotate import annotate

if __name__ == "__main__":
    annotate()
