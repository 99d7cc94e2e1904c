# MEANTIME English (Minard et al. 2016, CC BY 4.0): each file's address and its git blob hash.
name: meantime
files:
  https://raw.githubusercontent.com/anastasia-zhukova/Diverse_CDCR_datasets/5273861161ed48e2f9c3e95c88cb9ef71478dbc6/MEANTIME-prep/output_data/train/dataset.conll: 9198f9011a08065ac3a36ae885dc8dcc0704dd2b
  https://raw.githubusercontent.com/anastasia-zhukova/Diverse_CDCR_datasets/5273861161ed48e2f9c3e95c88cb9ef71478dbc6/MEANTIME-prep/output_data/val/dataset.conll: d52b6aef067f55c805e16c14e909f50bad55a75b
