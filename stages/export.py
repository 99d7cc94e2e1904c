from hgcn.stages.export import export

if __name__ == "__main__":
    export()
