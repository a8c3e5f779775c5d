import re


def house_values(host, slug):
    response = host.browser().get(f"/c/{host.campaign}/rules/{slug}")
    assert response.status_code == 200
    return re.findall(r'class="figure house"[^>]*>([^<]+)', response.text)


def test_only_the_numbers_of_the_cards_are_house_values(host):
    assert house_values(host, "personalities") == list("1234567")
    for slug in ("the-game", "cowboys", "duels", "land", "scoring"):
        assert house_values(host, slug) == []


def test_an_article_follows_a_house_rule(host):
    host.do("rule.set", table="buildings", row="saloon", cells={"per_house": 7})
    assert house_values(host, "land") == ["$7"]
