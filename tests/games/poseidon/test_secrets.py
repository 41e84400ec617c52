from tests.games.poseidon.aegean import at, nation
from tests.support.positions import played


def test_the_answer_that_opens_a_rivals_sealed_one_cannot_be_taken_back():
    match = at("allowance", nation("athens", treasury=50), nation("sparta", king=1, treasury=50), asked=[0, 1])
    assert not match.foresee(0, "allowance all").final
    sealed = played(match, "allowance all")
    assert sealed.foresee(1, "allowance none").final
    assert played(sealed, "allowance none").undo_obstacle(1)
