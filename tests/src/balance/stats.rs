use rand::{RngExt, SeedableRng, rngs::ChaCha12Rng};
use witch_balance::stats::{ChiSquare, Estimate};

#[track_caller]
fn assert_is(estimate: Option<Estimate>, expected: [f64; 3]) {
    let Estimate { value, low, high } = estimate.unwrap();
    assert!([value, low, high].iter().zip(expected).all(|(is, should)| (is - should).abs() < 1e-3), "{estimate:?}");
}

#[test]
fn intervals_agree_with_those_worked_by_hand() {
    assert_is(Estimate::of_trials(50.0, 100.0), [0.5, 0.4038, 0.5962]);
    assert_is(Estimate::of_trials(0.0, 20.0), [0.0, 0.0, 0.1611]);
    assert_is(Estimate::mean([1.0, 2.0, 3.0, 4.0, 5.0].into_iter()), [3.0, 1.0368, 4.9632]);
    assert_is(Estimate::quantile((1..=100).map(f64::from), 0.5), [50.5, 40.0, 61.0]);
    let [one, other] = [Estimate { value: 5.0, low: 2.0, high: 8.0 }, Estimate { value: 1.0, low: -3.0, high: 5.0 }];
    assert_is(Some(one.minus(other)), [4.0, -1.0, 9.0]);
}

#[test]
fn chi_square_agrees_with_the_tables() {
    let test = ChiSquare::test([(60.0, 50.0), (40.0, 50.0), (0.0, 0.0)].into_iter()).unwrap();
    assert_eq!((test.statistic, test.degrees_of_freedom, test.least_expected), (4.0, 1, 50.0));
    assert!((test.p - 0.0455).abs() < 1e-4);
}

#[test]
fn too_little_gives_no_figure_and_no_nan() {
    assert_eq!(Estimate::of_groups([(0, 0)].into_iter()), None);
    assert_eq!(Estimate::mean([1.0].into_iter()), None);
    assert_eq!(Estimate::quantile([].into_iter(), 0.5), None);
    assert_eq!(ChiSquare::test([(1.0, 1.0)].into_iter()), None);
    assert_is(Estimate::of_groups([(1, 2)].into_iter()), [0.5, 0.0546, 0.9454]);
}

#[test]
fn the_interval_of_a_share_holds_the_truth_19_times_in_20_though_a_matchs_rounds_be_alike() {
    let mut random = ChaCha12Rng::seed_from_u64(1);
    let mut batch = || {
        let one_match = |_| {
            let chance = if random.random() { 0.1 } else { 0.7 };
            ((0..14).filter(|_| random.random_bool(chance)).count(), 14)
        };
        Estimate::of_groups((0..60).map(one_match)).unwrap()
    };
    let held = (0..2000).filter(|_| !batch().excludes(0.4)).count();
    assert!((1870..1940).contains(&held), "{held} of 2000");
}
