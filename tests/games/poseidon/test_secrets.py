from tests.games.poseidon.aegean import at, nation
from tests.support.positions import played


def test_the_answer_that_opens_a_rivals_sealed_one_cannot_be_taken_back():
    match = at("allowance", nation("athens", treasury=50), nation("sparta", king=1, treasury=50), asked=[0, 1])
    assert not match.is_final(0, "allowance all")
    sealed = played(match, "allowance all")
    assert sealed.is_final(1, "allowance none")
    assert played(sealed, "allowance none").undo_obstacle(1)
