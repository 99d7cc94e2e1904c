from hgcn.stages.train_fast import train_fast

if __name__ == "__main__":
    train_fast()
