# The Gun Violence Corpus (Vossen et al. 2018, CC BY 4.0): each file's address and its git blob hash.
name: gvc
files:
  https://raw.githubusercontent.com/anastasia-zhukova/Diverse_CDCR_datasets/5273861161ed48e2f9c3e95c88cb9ef71478dbc6/GVC-prep/output_data/train/dataset.conll: bbc9f462cb7fd214c3387ef9ad652a453ec5c724
  https://raw.githubusercontent.com/anastasia-zhukova/Diverse_CDCR_datasets/5273861161ed48e2f9c3e95c88cb9ef71478dbc6/GVC-prep/output_data/val/dataset.conll: 25b6464ea4453a7c90989447615b5736e3a8ed17
