//! The lengths of a board's walks, and their counts, as bar charts.

use pourpath::maze::{Count, Lengths};

use crate::render::{self, Words};
use crate::svg::chart::{Bar, Chart, MOST_BARS, ticks};
use crate::svg::{BLUE, Picture};

const UNDECIDED: &str = "#f59e0b";

/// The lengths from `first` to `last`, in twos, dealt into bars.
struct Axis {
    first: u64,
    last: u64,
    /// The steps from one bar to the next.
    stride: u64,
}

impl Axis {
    fn new(first: u64, last: u64) -> Self {
        Self { first, last, stride: 2 * ((last - first) / 2 / MOST_BARS + 1) }
    }

    fn bar(&self, length: u64) -> usize {
        ((length - self.first) / self.stride) as usize
    }

    fn chart(&self, y_label: &'static str, height: f64) -> Chart {
        let (bars, left) = (self.bar(self.last) + 1, self.first as f64 - 1.0);
        let x_label = match self.stride / 2 {
            1 => "steps".to_owned(),
            lengths => format!("steps (a bar stands for {lengths} lengths)"),
        };
        let span = left..=left + (bars as u64 * self.stride) as f64;
        Chart {
            bars: vec![None; bars],
            gap_means: Some("no walk has this length"),
            span,
            x_label,
            y_label,
            levels: Vec::new(),
            height,
        }
    }

    /// Round numbers, moved to the lengths' parity.
    fn marks(&self, most: u64) -> Vec<u64> {
        ticks(self.first / 2..=self.last / 2, most).map(|half| 2 * half + self.first % 2).collect()
    }
}

pub fn lengths(lengths: &Lengths, words: &Words) -> Picture {
    let ends = || {
        lengths.feasible().iter().chain(lengths.undecided()).flat_map(|r| [*r.start(), *r.end()])
    };
    let axis = Axis::new(ends().min().unwrap_or(0), ends().max().unwrap_or(0));
    let key = if lengths.limit().is_some() {
        "blue: feasible; orange: undecided"
    } else {
        "feasible lengths"
    };
    let mut chart = axis.chart(key, 60.0);
    for (ranges, colour, height) in
        [(lengths.feasible(), BLUE, 1.0), (lengths.undecided(), UNDECIDED, 0.5)]
    {
        for range in ranges {
            let bar = Bar { height, colour, note: String::new() };
            chart.bars[axis.bar(*range.start())..=axis.bar(*range.end())].fill(Some(bar));
        }
    }
    chart.picture(words, |most| axis.marks(most))
}

/// The scale is logarithmic, as the counts of one board span many orders of magnitude.
pub fn counts(counts: &[(u64, Count)], words: &Words) -> Picture {
    let length = |row: Option<&(u64, Count)>| row.map_or(0, |row| row.0);
    let axis = Axis::new(length(counts.first()), length(counts.last()));
    let powers: Vec<f64> = counts.iter().map(|(_, count)| render::log10(count)).collect();
    let highest = powers.iter().copied().fold(1.0, f64::max);
    // The floor is a little below 1, so that a single walk still has a bar.
    let height = |power: f64| 0.06 + 0.94 * power / highest;
    let mut chart = axis.chart("walks (logarithmic)", 260.0);
    chart.levels = ticks(0..=highest as u64, 8)
        .map(|power| (height(power as f64), power_of_ten(power)))
        .collect();
    for ((steps, count), &power) in counts.iter().zip(&powers) {
        let bar = &mut chart.bars[axis.bar(*steps)];
        if bar.as_ref().is_none_or(|bar| bar.height < height(power)) {
            *bar = Some(Bar { height: height(power), colour: BLUE, note: count.to_string() });
        }
    }
    chart.picture(words, |most| axis.marks(most))
}

fn power_of_ten(power: u64) -> String {
    if power < 4 {
        return 10_u64.pow(power as u32).to_string();
    }
    let raised =
        |digit: u8| ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'][usize::from(digit - b'0')];
    "10".chars().chain(power.to_string().bytes().map(raised)).collect()
}
