//! What a certificate holds, field for field as in its JSON. Users store these, so a change
//! needs a new version, and the old one must still be read.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// The latest format. Each only adds to the one before.
pub const VERSION: u64 = 2;
/// What one step is worth, in shares and losses.
pub const UNIT: i64 = 1 << 16;

/// A place on the board, counted from 0 in reading order.
pub type Cell = usize;

/// All that every version has in common.
#[derive(Deserialize)]
pub struct Version {
    pub format: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Content {
    pub format: u64,
    pub claim: Claim,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<Puzzle>,
    pub proof: Proof,
}

impl Content {
    /// The first format that has all of this. That is the one written, so that more releases read it.
    pub fn least_format(&self) -> u64 {
        let is_newer = match (&self.proof, &self.puzzle) {
            (Proof::Walks(walks), _) => walks.parts.iter().any(|part| part.plan.is_some()),
            (_, puzzle) => matches!(puzzle, Some(Puzzle { goal: Goal::Total(_), .. })),
        };
        if is_newer { 2 } else { 1 }
    }
}

/// What a certificate says of its board or puzzle. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Claim {
    /// No walk has more steps than this. Every walk has one, so 0 says that there is no walk.
    Most(i64),
    /// No walk has exactly this many steps.
    Not(u64),
    /// No plan costs less than this or, if it is `None`, there is no plan.
    Least(#[serde(serialize_with = "quote", deserialize_with = "unquote")] Option<u128>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Proof {
    Walks(Walks),
    Layers(Vec<Layer>),
    Invariants,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Walks {
    /// Each is a cut vertex, called the hinge, and a cell that it cuts off from both ends.
    pub pockets: Vec<[Cell; 2]>,
    pub parts: Vec<Part>,
}

/// The floor from the exit of the part before, or from the start, up to an exit of its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub exit: Cell,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bound: Option<Box<Bound>>,
    /// Since format 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plan: Option<Box<Plan>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gaps: Vec<Gap>,
}

impl Part {
    pub fn bare(exit: Cell) -> Self {
        Self { exit, bound: None, plan: None, gaps: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bound {
    /// For each link, the share of its first node.
    pub shares: Vec<i64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gates: Vec<Gate>,
    pub regions: Vec<Region>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gate {
    /// Each link of a cut by its number, with the gate's share of it.
    pub tolls: Vec<(usize, i64)>,
    /// Whether routes that take none of these links get a bound of their own.
    pub crossed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Region {
    /// What every route loses here, on top of the extras of the earlier regions inside.
    pub extra: u64,
    pub order: Vec<Cell>,
}

/// A floor plan, in which no way through the doors has more than `most` steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    /// The numbers of some links, in the order in which to decide them.
    pub doors: Vec<usize>,
    pub most: u32,
}

/// How to find which lengths from `least` to `most` the routes have.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gap {
    pub least: u32,
    pub most: u32,
    pub shares: Vec<i64>,
    pub order: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    pub capacities: Vec<Quoted<u64>>,
    pub start: Vec<Quoted<u64>>,
    pub tap: bool,
    pub drain: bool,
    pub goal: Goal,
    pub cost: Cost,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    Measure(Quoted<u64>),
    Split(Quoted<u64>),
    Reach(Vec<Option<Quoted<u64>>>),
    /// Since format 2.
    Total(Quoted<u64>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cost {
    Moves,
    Volume,
}

/// States that no plan reaches for less than `cost`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layer {
    pub cost: Quoted<u128>,
    /// The states back to back, each with a level for each vessel.
    pub levels: Vec<u64>,
}

/// A number as a string, so that what is claimed is exact in any reader of JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quoted<T>(pub T);

impl<T: Display> Serialize for Quoted<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Quoted<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(de::Error::custom)
    }
}

fn quote<S: Serializer>(least: &Option<u128>, serializer: S) -> Result<S::Ok, S::Error> {
    least.map(Quoted).serialize(serializer)
}

fn unquote<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u128>, D::Error> {
    Ok(Option::deserialize(deserializer)?.map(|Quoted(least)| least))
}

impl Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Most(..=0) => write!(f, "There is no walk."),
            Self::Most(most) => write!(f, "No walk has a length of more than {most}."),
            Self::Not(steps) => write!(f, "No walk has a length of exactly {steps}."),
            Self::Least(Some(least)) => write!(f, "No plan costs less than {least}."),
            Self::Least(None) => write!(f, "There is no plan."),
        }
    }
}
