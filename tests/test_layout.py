import pytest

from tests.import_graph import ROOT, imported_names

LAYOUT = """__main__ __init__ cli api stages formats evaluation training inference model stories
    encoders annotation corpora records runtime""".split()


@pytest.mark.parametrize("layer", LAYOUT)
def test_imports_point_down_the_layout(layer):
    files = [*(ROOT / "hgcn").glob(f"{layer}.py"), *(ROOT / "hgcn").glob(f"{layer}/**/*.py")]
    assert files
    names = (name.split(".") for file in files for name in imported_names(file))
    imported = {name[1] for name in names if name[0] == "hgcn" and name[1:]}
    assert imported <= set(LAYOUT[LAYOUT.index(layer) :])


def test_all_of_the_source_has_a_place_in_the_layout():
    package = ROOT / "hgcn"
    tops = {path.relative_to(package).parts[0] for path in package.rglob("*.py")}
    assert {top.removesuffix(".py") for top in tops} == set(LAYOUT)
