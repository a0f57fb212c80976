import numpy as np
import pytest

from text2sql.benchmark.uncertainty import _critical, estimate, holm, paired

SINGLES = np.arange(1000)


def first(*counts):
    return np.array([count > SINGLES for count in counts], float)


@pytest.mark.parametrize(("freedom", "t"), [(1, 12.706), (2, 4.303), (10, 2.228), (1000, 1.962)])
def test_critical_values_match_the_printed_table(freedom, t):
    assert _critical(freedom) == pytest.approx(t, abs=0.002)


def test_one_seed_gives_wilsons_interval():
    assert estimate(first(700), SINGLES) == pytest.approx((0.7, 0.6709, 0.7276), abs=2e-4)
    assert estimate(first(0), SINGLES) == pytest.approx((0, 0, 0.0038), abs=1e-4)


def test_repeating_examples_or_seeds_does_not_narrow_the_interval():
    once = estimate(first(700), SINGLES)
    assert estimate(first(700).repeat(2, 1), SINGLES.repeat(2)) == pytest.approx(once)
    assert estimate(first(700, 700, 700), SINGLES) == pytest.approx(once)


def test_a_gain_counts_only_if_the_seeds_agree():
    assert paired(first(730, 732), first(700, 701), SINGLES)[1] < 0.001
    gain, p = paired(first(690, 772), first(700, 701), SINGLES)
    assert gain.value == pytest.approx(0.0305)
    assert p > 0.3
    assert gain.low < 0


def test_a_few_wins_are_no_evidence():
    assert paired(first(704), first(700), SINGLES)[1] == 0.125  # as McNemar's exact test gives
    assert paired(first(700), first(700), SINGLES) == ((0, 0, 0), 1)


def test_equal_models_are_rarely_told_apart():
    random = np.random.default_rng(0)
    ease = random.uniform(0.2, 1.2, 500).repeat(2)

    def two_seeds(shift=0.0):
        luck = random.normal(shift, 0.02, (2, 1))
        return (random.random((2, 500)).repeat(2, 1) < ease + luck).astype(float)

    def share_found(shift):
        ps = [paired(two_seeds(shift), two_seeds(), SINGLES // 2)[1] for _ in range(300)]
        return np.mean(np.less(ps, 0.05))

    assert share_found(0) <= 0.05
    assert share_found(0.2) > 0.8


def test_holm():
    assert holm([0.04, 0.01, 0.03]) == pytest.approx([0.06, 0.03, 0.06])
