# Invented articles with known links. [words|cluster key=value] is an entity, and {…} an event.
# A role names a cluster of the same line.
- id: courier
  title: 🚨 Dam bursts above Corvo
  source: Corvo Courier
  date: "2024-03-04"
  url: https://courier.example/a
  text: |
    🚨 [Dam|dam] {bursts|flood arg1=dam} above [Corvo|corvo]
    The [dam|dam] {burst|flood arg1=dam location=corvo value=2024-03-03} above [Corvo|corvo] 🙂🙂 at night.
    [Three people|people quantity=3] {died|deaths arg1=people}.
    [José Quinn|quinn], [who|quinn tag=WP] runs it, {resigned|resignation arg0=quinn}.
    [The owner|ruiz] {ignored|neglect arg0=ruiz} warnings, a Davison resident wrote.
- id: wire
  title: Toll rises
  source: Wire
  date: "2024-03-06"
  url: javascript:alert(1)
  text: &wire |
    [Police|police] {arrested|arrest arg0=police arg1=ruiz value=2024-03-05} [Ruiz|ruiz].
    [Twelve people|people quantity=12] {died|deaths arg1=people} in the {flood|flood}.
- id: reprint
  title: Owner held
  source: Gazette
  date: "2024-03-07"
  copy_of: wire
  text: *wire
- id: herald
  title: Town counts the cost
  source: Herald
  date: "2024-03-08"
  text: |
    The {collapse|flood confidence=0.3} cost millions, Davis wrote.
    [Ana Atkinson Ruiz|ruiz] was {detained|detention arg1=ruiz}.
    [Quinn|quinn] did not {resign|resignation arg0=quinn status=negated}.
- id: ledger
  title: Water firm sold
  source: Ledger
  date: "2023-11-20"
  topic: sale
  text: |
    [Ruiz|ruiz] {bought|sale arg0=ruiz arg1=firm value=2023-W46} [Aqua Norte|firm].
    The whole of it.
- id: notice
  title: Opening hours
  topic: notice
  text: The library closes early.
