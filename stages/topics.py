from hgcn.stages.topics import topics

if __name__ == "__main__":
    topics()
