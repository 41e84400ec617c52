from tests.games.bayon.test_rules import table
from tests.support.positions import played


def test_a_site_that_a_rival_has_scouted_is_learnt_only_by_scouting_it_too():
    match = played(table(top=["troy"]), "scout asia 1", "end")
    assert match.view(1).stacks["asia"][0] is None
    assert match.menu(1, "scout") == played(table(top=["ur"]), "scout asia 1", "end").menu(1, "scout")
    assert played(match, "scout asia 2").view(1).stacks["asia"][0] == "troy"
