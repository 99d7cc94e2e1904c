"""The lemmas whose semantic roles do not follow from the tree alone."""


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Verbs whose subject undergoes the event (Arg1), whatever else is in the clause.
THEME_SUBJECT = word_set(
    """appear arise arrive be become belong come consist cost depend die disappear emerge erupt
    exist fall happen last lie matter occur perish range remain result rise seem stand stay stem
    suffice tend vanish vary"""
)
# Verbs whose subject is Arg1 when they have no object: "it broke", but "he broke it".
THEME_SUBJECT_WITHOUT_OBJECT = word_set(
    """begin break burn burst change close collapse continue crash decline decrease develop double
    drop drown end expand expire explode fail fit freeze get grow heal improve increase melt move
    open pass plunge recover resume return roll shake shift shut sink sit slip soar spread start
    stop surge turn"""
)
REPORTING = word_set("say tell add")
# Each of these has one speaker. A firm and its spokesman may both "announce" or "confirm".
SPEECH = REPORTING | word_set(
    "acknowledge argue ask explain insist note reply respond suggest tweet warn write"
)
# Verbs of appearance: "it looks good", but "he looks at it".
LINKING = word_set("look sound smell taste prove")
# Verbs whose first object is whom the act is done to (Arg2), when something else follows.
RECIPIENT_OBJECT = word_set(
    "ask charge give inform notify offer pay promise remind show teach tell"
)
# Verbs whose object does not do the infinitive that follows.
SUBJECT_CONTROL = word_set("promise use take spend have do make call send write give")
# Verbs that lend their subject to an event noun: "she made a decision".
LIGHT_VERBS = word_set("make take have give do conduct commit")
# Event nouns whose possessor undergoes the event: "his arrest".
PATIENT_POSSESSOR = word_set(
    """acquisition appointment arrest arrival birth capture collapse conviction death departure
    destruction detention dismissal election execution firing hiring injury murder nomination
    promotion release removal replacement sale sentence sentencing suspension trial"""
)
# The prepositions that mark Arg1 of a verb with no object.
ARG1_PREPOSITIONS = {
    "about": word_set("ask care complain forget hear know learn read speak talk think worry write"),
    "at": word_set("aim fire glance look shoot stare"),
    "for": word_set("apply ask call care fight hope look plan prepare search vote wait"),
    "from": word_set("benefit escape resign retire suffer"),
    "in": word_set("believe participate specialize succeed"),
    "into": word_set("break look"),
    "of": word_set("approve dream hear know speak think"),
    "on": word_set("agree comment concentrate count decide focus insist reflect rely report work"),
    "to": word_set("agree apply confess listen object react refer reply respond"),
    "with": word_set("cope deal help meet"),
}

TIME_NOUNS = word_set(
    """afternoon age century date dawn day decade evening future hour midnight minute moment month
    morning night noon past period quarter season second semester spring summer time today
    tomorrow tonight week weekend winter year yesterday a.m. p.m. pm monday tuesday wednesday
    thursday friday saturday sunday january february march april may june july august september
    october november december"""
)
TIME_ADVERBS = word_set(
    """again ago already always asap before constantly currently daily early earlier eventually ever
    finally first forever frequently immediately initially late lately later long meanwhile never
    now occasionally often once originally previously recently regularly shortly sometime sometimes
    soon still then twice usually when yet"""
)
TIME_PREPOSITIONS = word_set("after before during since till until upon")
TIME_CONJUNCTIONS = word_set("after before once till until when whenever while")

PLACE_ADVERBS = word_set(
    """abroad anywhere downtown elsewhere everywhere here nearby online overseas somewhere there
    where"""
)
PLACE_PREPOSITIONS = word_set(
    "across along among around at behind beside in inside near outside throughout within"
)
# Verbs for which "in" or "at" marks a core argument, not the setting.
PLACE_AS_ARGUMENT = word_set(
    "arrive come dress engage get go include invest involve place put remain result stay"
)
# Objects of "in" and "at" that make an idiom, not a place.
NOT_PLACES = word_set(
    """addition advance all attempt case cost detail effort error expense fact favor general least
    manner order part particular point price protest rate regard response return risk term total
    turn way will"""
)
