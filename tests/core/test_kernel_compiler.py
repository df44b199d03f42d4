"""Each function under a kernel is compiled once, and gives what Python gives."""

import numpy as np
import pytest

from masterbrain._core.kernel import inlined, kernel, subroutine


@pytest.mark.parametrize("callee", [inlined, subroutine])
def test_constants_and_small_integers_share_one_compilation(callee):
    @callee
    def less_ten(number):
        return number - 10

    @callee
    def through(number):
        return less_ten(number)

    @kernel
    def differences(unsigned, signed):
        return less_ten(1), less_ten(2), less_ten(unsigned[0]), through(signed[0])

    found = differences(np.array([3], np.uint8), np.array([-4], np.int32))
    assert found == (-9, -8, -7, -14)
    assert len(less_ten.signatures) == 1
