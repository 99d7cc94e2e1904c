from hgcn.stages.predict import predict

if __name__ == "__main__":
    predict()
