from hgcn.commands.adapt import adapt

if __name__ == "__main__":
    adapt()
