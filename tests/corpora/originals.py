"""Invented files in the formats of GVC, MEANTIME, GUM and GAP."""


def conll(key, *sentences):
    """From sentences of `word` and `word=marks` items."""
    rows = [
        "".join(
            f"{key}\t{number}\t{position}\t{word}\t{marks.replace('|', '| ') or '-'}\n"
            for position, (word, _, marks) in enumerate(i.partition("=") for i in sentence.split())
        )
        for number, sentence in enumerate(sentences)
    ]
    return f"#begin document ({key}); part 0\n" + "\n".join(rows) + "#end document\n"


def conllu(genre, *sentences):
    """From sentences of comment lines and `number word governor misc` rows."""
    lines = [
        "# global.Entity = GRP-etype-infstat-minspan-link-identity",
        "# meta::dateCreated = 2020-05-04",
        f"# meta::genre = {genre}",
        "# meta::sourceURL = https://example.org/page",
    ]
    for sentence in sentences:
        for line in map(str.strip, sentence.splitlines()):
            if line.startswith("#"):
                lines.append(line)
            else:
                number, word, governor, misc = line.split()
                lines.append("\t".join([number, word, *"____", governor, *"__", misc]))
        lines.append("")
    return "\n".join(lines) + "\n"


GAP_HEADER = "ID\tText\tPronoun\tPronoun-offset\tA\tA-offset\tA-coref\tB\tB-offset\tB-coref\tURL\n"
ORIGINALS = {
    "gvc": {
        "train/dataset.conll": conll(
            "0/11/a", "2016-07-24", "Man shot=(1) in #2 bar //n", "He opened=(2 fire=2) ."
        )
        + conll("0/11/b", "2016-07-25", "The shooting=(1) shocked Elmby"),
        "val/dataset.conll": conll("0/12/c", "undated", "Woman wounded=(3)"),
    },
    "meantime": {
        "train/dataset.conll": conll(
            "0/1/english1",
            "Avia=(ORG1|(ORG2) parent=ORG1) wins=(OTH1)|(OTH2)",
            "March 27 , 2008",
            "jets=(MIX1|(PRO1) and France=(LOC1)|MIX1)",
            "built=(MIX2|(OTH3) and sold=(OTH4)|MIX2)",
            "Five",
            "Six",
            "Avia=(ORG2) grew",
        )
        + conll("0/2/english2", "Pilots=(PER1) strike=(OTH5)", "June 9 , 2011"),
        "val/dataset.conll": conll(
            "2/3/english3", "France=(LOC1) cash=OTH6) aid=(OTH6", "May 1 , 2009"
        ),
    },
    "gum": {
        "splits.md": "# Splits\n\n## dev\n\n  * GUM_bio_b\n\n## test\n\n  * GUM_news_t\n\n"
        "## train\n\n  * GUM_news_a\n",
        "GUM_news_a.conllu": conllu(
            "news",
            """# newpar
            1 The 3 Entity=(1-event-new-3-coref
            2 Saint-Malo 3 Entity=(2-place-new-1-sgl-Saint%2DMalo)
            3 flood 4 Entity=1)
            4 ended 0 SpaceAfter=No
            5 . 4 _""",
            """1-2 It's _ _
            1 It 3 Entity=(1-event-giv:act-1-ana)
            2 's 3 _
            2.1 gone _ _
            3 over 0 _""",
            """# newpar
            1 " 4 Entity=(3-person-new-3-sgl|SpaceAfter=No
            2 Old 3 _
            3 sailors 4 Entity=3)
            4 left 0 _""",
        ),
        "GUM_bio_b.conllu": conllu("bio", "1 Saint-Malo 0 Entity=(1-place-new-1-sgl-Saint%2DMalo)"),
    },
    "gap": {
        "gap-development.tsv": GAP_HEADER
        + 'development-1\t"Ann met Eva, and she left.\tshe\t18\tAnn\t1\tFALSE\tEva\t9\tTRUE\tx\n',
        "gap-validation.tsv": GAP_HEADER
        + "validation-1\tHis aunt saw Tom and Max.\tHis\t0\tTom\t13\tFALSE\tMax\t21\tFALSE\tx\n",
    },
}
