from hgcn.stages.adapt import adapt

if __name__ == "__main__":
    adapt()
