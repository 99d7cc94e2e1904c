import pytest
import torch

from hgcn.annotation.facts import FACTS, mention_facts
from hgcn.model.constraints import Conflicts
from hgcn.records.document import KINDS
from tests.support import annotate, marked

NO_LINKS = torch.zeros(2, 0, dtype=int)
# A bar separates documents.
DIFFERENT = """
[He] was late , so [I] left .
[Maria Lopez] met [John Brady] .
[Nadia Ferrow] won . | Her sister [Lena Ferrow] came third .
[Maria Rossi] spoke first . | Then [Mario Rossi] spoke .
[John Smith] thanked [John Brady] .
[J. Smith] thanked [Robert Smith] .
[George W. Bush] praised [George H. W. Bush] on Monday .
[Mr. Adeyemi] was held , and [Mrs. Adeyemi] paid the bail .
Mr [Adeyemi] was held , and [she] paid the bail .
[Robert Hale Jr.] took over from [Robert Hale Sr.] last year .
Duke [Alaric] stayed with [Conrad Voss] at his mansion .
[Robert Hale Jr.] took over from [Robert Hale] last year .
[He] thanked [her] .
[His sister] said that [he] had left .
Lightning struck [Flight 602] , and [Flight 604] turned back .
A lorry overturned near [Hexby] . | A lorry overturned near [Dunwold] .
He flew from [North Korea] to [South Korea] .
It sold shares in [Acme Steel Corp.] and bought some of [Borel Steel Corp.] instead .
She left [the University of Leeds] for [the University of York] .
It rained [on Monday] and snowed [on Friday] .
He fell ill on [November 16] . | She fell ill on [Nov. 12] .
It opened in [2009] and closed in [2015] .
The [House] passed it . | The [White House] passed it on .
He lives in [North Charleston] , not in [Charleston] .
[We] will win , and [he] knows it .
Senator [Maria Lopez] said that [they] had lost .
The [suspects] fled . | The [suspect] fled .
The two [suspects] fled . | Police held [Arlo Venn] .
Police shot [suspect] No. 1 . | They chased [suspect] No. 2 .
He spoke at [Phoenix Park] . | He spoke at [Croke Park] .
They greeted first lady [Melania Trump] . | They greeted President [Donald Trump] .
Senator [Richard Durbin] of [Illinois] spoke .
Ten died in [Iraq] in [2004] .
She won in [Arizona] and [Florida] .
The Obama [administration] signed it . | The Bush [administration] signed it .
It helps the Cuban [people] . | It helps the American [people] .
The [Democrats] voted no . | The [Republicans] voted no .
He has 118 [delegates] , and she has 559 [delegates] .
[Russia] denied it . | [He] denied it .
The [ministry] denied it . | Mr. [Adeyemi] denied it .
The index fell to [2,480.64] . | The index fell to [2,741.38] .
It cost $ 40 [million] . | It cost $ 95 [million] .
Officials {said} the bridge was closed . | Officials {said} a driver had fled .
She spoke of taxes in an {interview} . | He denied the theft in an {interview} .
A bus {crashed} on Monday . | A bus {crashed} on Tuesday .
A bus {crashed} on Monday night . | A bus {crashed} on Saturday .
Ten {died} in 2009 , and six {died} in 2015 .
Ten {died} in 2009 , and six {died} in May .
In May , plague {killed} a couple . In the 14th century it {killed} millions .
A strong {earthquake} struck near Dayton . | A strong {earthquake} struck near Tulsa .
A silo {exploded} in Ohio . | A silo {exploded} in Kansas .
Paula Renn {testified} first , and then Owen Sarkis {testified} .
Police {arrested} John Brady , and later {arrested} Omar Haddad .
He was {convicted} of murder . | He was {acquitted} of murder .
Acme Corp {reported} a profit . | Borel Foods {reported} a profit .
He {said} no .\\nIt fell .\\nIt rose .\\nIt fell .\\nHe {said} yes .
"""
COMPATIBLE = """
" [I] was late , " [he] said .
[William Harker] resigned . | The mayor , [Bill Harker] , stepped down .
[J. Smith] resigned . | It was [John Smith] who resigned .
[Barack H. Obama] spoke . | President [Barack Obama] spoke .
[Inés Peñalver] spoke . | Senator [Ines Penalver] spoke .
[Muammar Gaddafi] spoke . | Colonel [Muamar Gadafi] spoke .
Mary Lopez spoke .\\nWe like [Mary] , and so we voted for Ms [Lopez] .
[Mary Lopez] thanked us , and [Lopez] left .
[Mrs. Adeyemi] said that [she] would pay .
They will miss [Steve] , and [his] jokes .
[Robert Hale Jr.] spoke . | Then [Robert Hale] left .
[Tarvel Limited] raised prices . | [Tarvel Ltd.] opened a quarry .
[General Motors] shut a plant . | Shares of [GM] fell .
He flew to [the United States] . | He flew to [America] .
It rained on [Monday] . | It rained on [March 4] .
He ate it on [November 5] . | He ate it on [Nov. 5] .
The European [maker] won . | The Italian [maker] won .
[Donald Trump] spoke , and it came from [@realDonaldTrump] .
[12 people] were killed . | [15 people] were killed .
It cost $ 391 [million] . | It cost $ 400 [million] .
[Police] said that [they] had no suspect .
Officials {said} the bridge was closed . | The bridge is closed , police {said} .
A crash {killed} 12 people on Monday . | A crash {killed} 19 people on March 4 .
A quake {struck} late on Monday night . | A quake {struck} on Tuesday .
Ten {died} in 2009 . | Ten {died} in May .
Ten have {died} since Monday . | Ten {died} on Friday .
A silo {exploded} in Dayton . | A silo {exploded} in Ohio .
A man was {shot} in Brooklyn . | A man was {shot} in New York City , in his Brooklyn home .
Paula Renn {met} Owen Sarkis . | Owen Sarkis {met} Paula Renn .
Leeds {won} the match against York . | York {lost} the match .
William Harker {resigned} . | Bill Harker {resigned} .
He {said} no .\\nHe {said} that he would not .
Actress [Lohan] Checks Into Rehab | [Lindsay Lohan] checked into rehab .
"""


@pytest.mark.parametrize(("clusters", "expected"), [([0, 0, 1], []), ([0, 1, 2], [[0, 1]])])
def test_statements_conflict_when_their_speakers_differ(spacy_pipeline, clusters, expected):
    texts = [
        "He {said} it fell .",
        "She {tweeted} it fell .",
        "It {fell} .",
        "It fell , it is {said} .",
    ]
    mentions = [(a, a.mentions[0]) for a in annotate(map(marked, texts), spacy_pipeline)]
    links = [torch.tensor([[0, 1, 2], [0, 1, 2]]), NO_LINKS]
    conflicts = Conflicts.of("event", mentions, [], links)
    assert conflicts.under(torch.tensor(clusters)).triu().nonzero().tolist() == expected


@pytest.mark.parametrize(
    ("clusters", "patients", "expected"),
    [
        pytest.param([0, 0, 1, 1], NO_LINKS, True, id="two people"),
        pytest.param([0, 0, 1, 0], NO_LINKS, False, id="one person"),
        pytest.param([0, 0, 1, 2], NO_LINKS, False, id="an unresolved pronoun"),
        pytest.param([0, 0, 1, 1], torch.tensor([[0], [2]]), False, id="one is in both"),
    ],
)
def test_deeds_conflict_through_pronouns(spacy_pipeline, clusters, patients, expected):
    texts = [f"Then [{who}] ended [her] {{campaign}} ." for who in ("Paula Renn", "Nadia Ferrow")]
    story = annotate(map(marked, texts), spacy_pipeline)
    events, entities = ([(a, m) for a in story for m in a.mentions if m.kind == k] for k in KINDS)
    conflicts = Conflicts.of("event", events, entities, [torch.tensor([[0, 1], [1, 3]]), patients])
    assert conflicts.under(torch.tensor(clusters))[0, 1] == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (line, lines is DIFFERENT)
        for lines in (DIFFERENT, COMPATIBLE)
        for line in lines.strip().split("\n")
    ],
)
def test_conflicts(spacy_pipeline, line, expected):
    story = annotate(map(marked, line.replace("\\n", "\n").split(" | ")), spacy_pipeline)
    mentions = [(a, m) for a in story for m in a.mentions]
    kind = mentions[0][1].kind
    conflicts = Conflicts.of(kind, mentions, [], [NO_LINKS] * 2).under(torch.arange(0))
    assert conflicts.tolist() == [[False, expected], [expected, False]]
    assert all(tuple(mention_facts(*mention)) == FACTS for mention in mentions)


@pytest.mark.parametrize("kind", ["event", "entity"])
def test_no_mentions(kind):
    conflicts = Conflicts.of(kind, [], [], [NO_LINKS] * 2)
    assert conflicts.under(torch.arange(0)).shape == (0, 0)
