from hgcn.stages.score import score

if __name__ == "__main__":
    score()
