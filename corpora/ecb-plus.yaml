# ECB+ (Cybulska and Vossen 2014, CC BY 3.0): each file's address and its git blob hash.
files:
  https://raw.githubusercontent.com/cltl/ecbPlus/3aa071e12fd08fc0705b16bb1841e7a9c5c22420/ECB%2B_LREC2014/ECB%2B.zip: ae1578e6feb9ab465f74905794666c3368f3e813
  https://raw.githubusercontent.com/cltl/ecbPlus/3aa071e12fd08fc0705b16bb1841e7a9c5c22420/ECB%2B_LREC2014/ECBplus_coreference_sentences.csv: 527886b5fe84f709da048935fec0a1ce4c827299
