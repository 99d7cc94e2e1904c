from hgcn.commands.train_rescorer import train_rescorer

if __name__ == "__main__":
    train_rescorer()
