"""What English words tell about a person: gender, line of work, and how common a name is."""

from hgcn.annotation.lexicon import word_set

_MALE = """mr mr. sir lord king prince duke emperor pope man boy father dad son brother husband
    boyfriend uncle nephew grandfather grandson actor gunman chairman spokesman congressman
    businessman policeman"""
_MALE_NAMES = """aaron adam ahmed alan albert alexander ali andrew anthony antonio arthur barack ben
    benjamin bill bob brian bruce carl carlos charles christopher dan daniel dave david dennis
    donald douglas edward eric frank gary george greg harry hassan henry ian ivan jack jacob james
    jason jeff jeffrey jim joe john jonathan jose joseph joshua juan justin keith kenneth kevin
    larry luis marco mark martin matt matthew michael mike mohammed muhammad nicholas omar patrick
    paul pedro peter philip pierre raymond richard rick robert roger ronald ryan samuel scott sean
    simon stephen steve steven thomas tim timothy tom tomas tony victor vladimir walter william"""
_FEMALE = """mrs mrs. ms ms. miss dame lady queen princess duchess empress woman girl mother mom mum
    daughter sister wife girlfriend aunt niece grandmother granddaughter widow actress chairwoman
    spokeswoman congresswoman businesswoman policewoman"""
_FEMALE_NAMES = """aisha alice amanda amy ana angela ann anna anne barbara betty carol caroline
    catherine charlotte christine claire cynthia deborah diana donna elena elizabeth ellen emily
    emma eva fatima grace hannah helen hillary ingrid jane janet jennifer jessica joan judith julia
    julie karen kate katherine kathleen laura lauren linda lisa lucy margaret maria marie marta
    martha mary megan melissa michelle nancy nicole olga olivia pamela patricia priya rachel rebecca
    rosa ruth sandra sara sarah sharon sofia sophie stephanie susan teresa theresa victoria"""
NOUN_GENDER = dict.fromkeys(_MALE.split(), "he") | dict.fromkeys(_FEMALE.split(), "she")
NAME_GENDER = dict.fromkeys(_MALE_NAMES.split(), "he") | dict.fromkeys(_FEMALE_NAMES.split(), "she")
GENDER = NOUN_GENDER | NAME_GENDER

# Two descriptions from one field may well be of one person; two from different fields seldom are.
_FIELDS = {
    "politics": """president senator sen. minister chancellor premier governor gov. mayor lawmaker
        congressman congresswoman rep. representative politician candidate nominee secretary
        ambassador diplomat councillor councilman councilwoman mp democrat republican""",
    "sport": """player striker goalkeeper midfielder defender winger quarterback pitcher batsman
        bowler coach athlete footballer golfer boxer swimmer sprinter cyclist champion""",
    "arts": """actor actress singer musician rapper guitarist drummer pianist violinist composer
        comedian artist painter sculptor novelist poet filmmaker dancer""",
    "science": """professor prof. scientist researcher lecturer economist physicist biologist
        chemist mathematician historian geologist astronomer statistician""",
    "medicine": "doctor surgeon physician nurse dentist paramedic cardiologist pharmacist",
    "law": "judge lawyer attorney prosecutor solicitor barrister magistrate",
    "police": "sheriff detective sergeant sgt. constable inspector trooper policeman policewoman",
    "business": """executive ceo founder banker investor entrepreneur businessman businesswoman
        accountant""",
    "press": "journalist reporter editor correspondent columnist anchor",
    "church": "priest pastor bishop rabbi imam cardinal vicar",
}
_TRADES = """teacher farmer plumber electrician carpenter mechanic baker chef butcher firefighter
    pilot soldier student engineer architect librarian fisherman miner builder waiter"""
FIELD = {word: field for field, words in _FIELDS.items() for word in words.split()}
FIELD |= {trade: trade for trade in _TRADES.split()}

PERSON_NOUNS = (FIELD.keys() | GENDER.keys()) | word_set(
    """person child baby toddler teen teenager victim suspect officer official leader chief head
    director manager owner driver captain worker employee resident neighbor neighbour witness
    spokesperson analyst star author friend passenger shooter defendant commander"""
)
# These stand before a person's name and no other, unlike "King" and "General".
HONORIFICS = word_set(
    "mr mrs ms dr prof sen gov rep sgt lt col capt gen rev sir pres president senator minister"
)
TITLES = (FIELD.keys() | HONORIFICS) | word_set(
    """miss lord lady dame king queen prince princess duke duchess emperor empress pope sheikh
    general colonel captain lieutenant admiral officer chief deputy vice prime justice chairman"""
)
# Of "Majority Leader" and "Press Secretary". With their capitals, the tagger takes them for names.
TITLE_WORDS = TITLES | word_set(
    """acting adviser advisor assistant associate commentator commissioner counsel director foreign
    former leader majority minority national press retired security senior speaker special staff
    whip"""
)
COMMON_SURNAMES = word_set(
    """adams ahmed ali allen anderson bailey baker bell brown campbell carter chen clark collins
    cook cooper davies davis diaz edwards evans fernandez flores garcia gomez gonzalez green hall
    harris hernandez hill huang hughes jackson james johnson jones jordan kelly khan kim king kumar
    lee lewis li lin liu lopez martin martinez miller mitchell moore morgan morris muller murphy
    nelson nguyen park parker patel perez phillips ramirez reed rivera roberts robinson rodriguez
    rogers sanchez santos schmidt scott sharma silva singh smith stewart taylor thomas thompson
    torres turner walker wang ward watson white williams wilson wood wright wu yang young zhang"""
)
