import pytest

from hgcn.annotation.language import other_language


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "Eine Fähre ist am Montag vor Tarvos gesunken. Zehn Menschen kamen ums Leben."),
        ("es", "Un ferry se hundió el lunes frente a Tarvos y murieron diez personas."),
        ("fr", "Un ferry a coulé lundi au large de Tarvos, faisant dix morts selon la police."),
        ("nl", "Een veerboot is maandag bij Tarvos gezonken, meldt de politie in een verklaring."),
        ("ru", "В понедельник у берегов Тарвоса затонул паром, погибли десять человек."),
        ("ja", "月曜日にフェリーが沈没し、10人が死亡したと警察が発表した。"),
    ],
)
def test_other_languages(language, text):
    assert other_language(text) == language


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Messi in Paris",
        "Quake hits Japan",
        "FERRY SINKS OFF CORVO",
        "Emmanuel Macron, Jean-Luc Mélenchon, Marine Le Pen debate",
        "Los Angeles mayor visits San Juan Capistrano",
        "guitarist eddie van halen dies, aged 65",
        "Pupils sit a test. Image: Дмитрий Кошелев.",
        "3-1, 2-2 https://example.org/el-partido-de-la-semana",
    ],
)
def test_short_english_is_never_mistaken(text):
    assert other_language(text) is None
