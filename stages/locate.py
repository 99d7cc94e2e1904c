from hgcn.stages.locate import locate

if __name__ == "__main__":
    locate()
