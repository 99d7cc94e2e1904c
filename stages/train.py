from hgcn.stages.train import train

if __name__ == "__main__":
    train()
