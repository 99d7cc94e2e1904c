from hgcn.stages.train_stories import train_stories

if __name__ == "__main__":
    train_stories()
