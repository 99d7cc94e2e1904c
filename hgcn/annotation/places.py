"""The countries and large regions, each with its other names. Any other place counts as a town."""

from typing import Literal

Level = Literal["continent", "country", "state", "town"]

_REGIONS: dict[Level, str] = {
    "continent": """africa, antarctica, asia, europe, middle east, north america, south america,
        latin america, oceania, earth, west, east, north, south, midwest, pacific, atlantic""",
    "country": """afghanistan, albania, algeria, angola, argentina, armenia, australia, austria,
        azerbaijan, bahamas, bahrain, bangladesh, belarus, belgium, belize, benin, bhutan, bolivia,
        bosnia, botswana, brazil, brunei, bulgaria, burkina faso, burundi, cambodia, cameroon,
        canada, chad, chile, china/prc/peoples republic of china, colombia, costa rica, croatia,
        congo/drc/dr congo/democratic republic of congo, cuba, cyprus, czechia/czech republic,
        denmark, djibouti, dominican republic, ecuador, egypt, el salvador, eritrea, estonia,
        ethiopia, fiji, finland, france, gabon, gambia, germany, ghana, greece, guatemala, guinea,
        guyana, haiti, honduras, hungary, iceland, india, indonesia, iran, iraq, ireland, israel,
        italy, ivory coast/cote divoire, jamaica, japan, jordan, kazakhstan, kenya, kosovo, kuwait,
        kyrgyzstan, laos, latvia, lebanon, lesotho, liberia, libya, lithuania, luxembourg,
        madagascar, malawi, malaysia, maldives, mali, malta, mauritania, mauritius, mexico, moldova,
        mongolia, montenegro, morocco, mozambique, myanmar/burma, namibia, nepal,
        netherlands/holland, new zealand/nz, nicaragua, niger, nigeria, north korea/dprk,
        north macedonia, norway, oman, pakistan, palestine, panama, papua new guinea, paraguay,
        peru, philippines, poland, portugal, qatar, romania, russia/russian federation, rwanda,
        samoa, saudi arabia, senegal, serbia, sierra leone, singapore, slovakia, slovenia, somalia,
        south africa, south korea, south sudan, spain, sri lanka, sudan, suriname, sweden,
        switzerland, syria, taiwan, tajikistan, tanzania, thailand, togo, tonga, tunisia,
        turkey/turkiye, turkmenistan, uganda, ukraine, united arab emirates/uae,
        united kingdom/uk/britain/great britain, uruguay, uzbekistan, venezuela, vietnam, yemen,
        united states/us/usa/america/united states of america, zambia, zimbabwe""",
    "state": """alabama/ala, alaska, arizona/ariz, arkansas/ark, california/calif, colorado/colo,
        connecticut/conn, delaware/del, florida/fla, georgia/ga, hawaii, idaho, illinois/ill,
        indiana/ind, iowa, kansas/kan, kentucky/ky, louisiana, maine, maryland/md,
        massachusetts/mass, michigan/mich, minnesota/minn, mississippi/miss, missouri/mo,
        montana/mont, nebraska/neb, nevada/nev, new hampshire/nh, new jersey/nj, new mexico/nm,
        new york/ny, north carolina/nc, north dakota/nd, ohio, oklahoma/okla, oregon/ore,
        pennsylvania/pa, rhode island/ri, south carolina/sc, south dakota/sd, tennessee/tenn,
        texas/tex, utah, vermont/vt, virginia/va, washington/wash, west virginia/wva,
        wisconsin/wis, wyoming/wyo, england, scotland, wales, northern ireland, alberta,
        british columbia, manitoba, nova scotia, ontario, quebec, saskatchewan, queensland,
        new south wales/nsw, tasmania, south australia, western australia""",
}
# Each spelling, with its level and its usual name.
REGIONS: dict[tuple[str, ...], tuple[Level, tuple[str, ...]]] = {
    tuple(spelling.split()): (level, tuple(region.split("/")[0].split()))
    for level, regions in _REGIONS.items()
    for region in regions.split(",")
    for spelling in region.split("/")
}
