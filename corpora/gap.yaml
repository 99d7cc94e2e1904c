# GAP (Webster et al. 2018, Apache-2.0): each file's address and its git blob hash.
name: gap
files:
  https://raw.githubusercontent.com/google-research-datasets/gap-coreference/83135f26025cdd705c04f77e940d0c9201116b80/gap-development.tsv: ab339454cd18148211ad7eb798a52a9306672e99
  https://raw.githubusercontent.com/google-research-datasets/gap-coreference/83135f26025cdd705c04f77e940d0c9201116b80/gap-validation.tsv: 5d0012cd63e967db99b45c0724c985e343118edc
