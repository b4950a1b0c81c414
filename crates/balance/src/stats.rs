//! Estimates with 95% confidence intervals. The independent unit is a whole match, never a round of one.

use serde::Serialize;
use statrs::distribution::{Binomial, ChiSquared, ContinuousCDF, DiscreteCDF, StudentsT};

/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.959_964;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// The share of hits in independent trials, with Wilson's interval, which holds near 0 and 1 too.
    pub fn of_trials(hits: f64, trials: f64) -> Option<Self> {
        (trials > 0.0).then(|| {
            let value = hits / trials;
            let pull = Z * Z / trials;
            let middle = (value + pull / 2.0) / (1.0 + pull);
            let half = Z * (value * (1.0 - value) / trials + pull / (4.0 * trials)).sqrt() / (1.0 + pull);
            Self { value, low: (middle - half).clamp(0.0, value), high: (middle + half).clamp(value, 1.0) }
        })
    }

    /// The share of hits in groups of `(hits, trials)`. The trials of one group may be alike, so they
    /// count for as many independent trials as would vary as much, and never for more than they are.
    pub fn of_groups(groups: impl Iterator<Item = (usize, usize)>) -> Option<Self> {
        let groups: Vec<[f64; 2]> =
            groups.filter(|&(_, trials)| trials > 0).map(|(hits, trials)| [hits as f64, trials as f64]).collect();
        let [hits, trials] = [0, 1].map(|part| groups.iter().map(|group| group[part]).sum::<f64>());
        let share = hits / trials;
        let count = groups.len() as f64;
        let squares: f64 = groups.iter().map(|[hits, trials]| (hits - share * trials).powi(2)).sum();
        let variance = squares / trials.powi(2) * count / (count - 1.0);
        let worth = if variance > 0.0 { (share * (1.0 - share) / variance).clamp(count, trials) } else { count };
        Self::of_trials(share * worth, worth)
    }

    /// The mean, with an interval by Student's t. `None` for fewer than two values.
    pub fn mean(values: impl Iterator<Item = f64>) -> Option<Self> {
        let values: Vec<f64> = values.collect();
        let count = values.len() as f64;
        let t = StudentsT::new(0.0, 1.0, count - 1.0).ok()?.inverse_cdf(0.975);
        let value = values.iter().sum::<f64>() / count;
        let half = t * (values.iter().map(|one| (one - value).powi(2)).sum::<f64>() / (count - 1.0) / count).sqrt();
        Some(Self { value, low: value - half, high: value + half })
    }

    /// The value that `share` of the values lie under, between the two that bracket it 19 times in 20.
    /// With only a few values those are the least and the greatest, and the interval is less sure.
    pub fn quantile(values: impl Iterator<Item = f64>, share: f64) -> Option<Self> {
        let mut values: Vec<f64> = values.collect();
        values.sort_by(f64::total_cmp);
        let last = values.len().checked_sub(1)?;
        let under = Binomial::new(share, values.len() as u64).ok()?;
        let rank = |chance: f64| (0..values.len()).find(|&rank| under.cdf(rank as u64) >= chance).unwrap_or(last);
        let place = share * last as f64;
        let (below, above) = (values[place.floor() as usize], values[place.ceil() as usize]);
        let value = below + (above - below) * place.fract();
        Some(Self {
            value,
            low: values[rank(0.025).saturating_sub(1)].min(value),
            high: values[rank(0.975)].max(value),
        })
    }

    /// Scales the estimate by a factor that is not negative.
    pub fn times(self, factor: f64) -> Self {
        Self { value: self.value * factor, low: self.low * factor, high: self.high * factor }
    }

    /// The difference from an independent estimate, by Newcombe's method.
    pub fn minus(self, other: Self) -> Self {
        let value = self.value - other.value;
        Self {
            value,
            low: value - (self.value - self.low).hypot(other.high - other.value),
            high: value + (self.high - self.value).hypot(other.value - other.low),
        }
    }

    pub fn excludes(self, value: f64) -> bool {
        value < self.low || value > self.high
    }
}

/// Pearson's test of whether counts are as expected.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct ChiSquare {
    pub statistic: f64,
    pub degrees_of_freedom: usize,
    /// The chance of counts this uneven, were they as expected.
    pub p: f64,
    /// The test is rough when this is under 5.
    pub least_expected: f64,
}

impl ChiSquare {
    /// Tests `(observed, expected)` counts. `None` unless at least two are expected to be above 0.
    pub fn test(counts: impl Iterator<Item = (f64, f64)>) -> Option<Self> {
        let counts: Vec<_> = counts.filter(|&(_, expected)| expected > 0.0).collect();
        let degrees_of_freedom = counts.len().checked_sub(1)?;
        let statistic = counts.iter().map(|(observed, expected)| (observed - expected).powi(2) / expected).sum();
        let p = ChiSquared::new(degrees_of_freedom as f64).ok()?.sf(statistic);
        let least_expected = counts.iter().map(|&(_, expected)| expected).fold(f64::INFINITY, f64::min);
        Some(Self { statistic, degrees_of_freedom, p, least_expected })
    }
}
