from hgcn.stages.train_detector import train_detector

if __name__ == "__main__":
    train_detector()
