# Model-labelled cases on the articles of corpora/articles. Each item is ARTICLE: CONTEXT, with the
# mention's last word in brackets. The mentions of a `same` list corefer; those of `apart` do not.
same:
  a pronoun in the next sentence:
    - "flood-courier: Elena [Marsh] declared"
    - "flood-courier: [She] visited"
  a speaker in a quotation:
    - "football: [Smith] missed"
    - 'football: "[I] just'
    - "football: [he] said after"
  a pronoun for a man:
    - "flood-wire: Tomas [Ferreira] apologised"
    - "flood-wire: [He] said the"
  one event in other words:
    - "flood-courier: Dam [burst] and"
    - "flood-herald: Dam [collapse]"
    - "flood-wire: the [failure] of"
  a takeover:
    - "merger-ledger: Wednesday to [buy]"
    - "merger-markets: would [acquire]"
  a person across stories:
    - "budget: Elena [Marsh] signed"
    - "flood-herald: Elena [Marsh] toured"
  a syndicated copy:
    - "flood-courier: officials [said]"
    - "flood-reprint: officials [said]"
apart:
  a woman and a man:
    - "flood-courier: [She] visited"
    - "flood-wire: [He] said the"
  each saying is its own event:
    - "flood-courier: officials [said]"
    - "flood-courier: she [said]"
    - "flood-wire: Ferreira [said]"
    - "flood-herald: services [said]"
    - "merger-markets: analysts [said]"
  namesakes:
    - "football: John [Smith] scored"
    - "comet: John [Smith] spotted"
  one verb in unrelated articles:
    - "comet: has [discovered]"
    - "museum: cleaner [discovered]"
  buyer and bought:
    - "merger-ledger: Altavia [Systems] agreed"
    - "merger-ledger: Brightwell [Software] for $2.1 billion in"
