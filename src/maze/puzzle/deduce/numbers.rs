//! The numbers on a Numbrix, and its techniques. A *place* is a number less one.

use super::deduction::{Breach, Deduction, Level, Mark, Technique};
use super::places::Places;
use crate::maze::puzzle::graph::Graph;
use crate::maze::puzzle::rules::Puzzle;

#[derive(Clone)]
pub struct Numbers<'a> {
    graph: &'a Graph,
    /// By place: the node that has it.
    holder: Vec<Option<usize>>,
    /// By node: its place.
    place: Vec<Option<usize>>,
    /// What distances allow. It is made only when the easy techniques fail.
    possible: Option<Places>,
}

impl<'a> Numbers<'a> {
    pub fn new(puzzle: &Puzzle, graph: &'a Graph) -> Result<Self, Breach> {
        let none = vec![None; graph.cells.len()];
        let mut numbers = Self { graph, holder: none.clone(), place: none, possible: None };
        puzzle
            .numbers()
            .iter()
            .try_for_each(|&(cell, it)| numbers.write(Mark::Number(cell, it)))?;
        Ok(numbers)
    }

    pub fn len(&self) -> usize {
        self.place.len()
    }

    /// The memory that the medium techniques take.
    pub fn bytes(&self) -> u64 {
        (self.len() as u64).pow(2) / 8
    }

    pub fn is_solved(&self) -> bool {
        !self.place.contains(&None)
    }

    pub fn write(&mut self, mark: Mark) -> Result<(), Breach> {
        let Mark::Number(cell, number) = mark else { return Err(Breach::Misplaced) };
        let node = self.graph.find(cell).filter(|&node| self.place[node].is_none());
        let node = node.ok_or(Breach::Misplaced)?;
        if !(1..=self.len() as u64).contains(&number) {
            return Err(Breach::OutOfRange(number));
        }
        let place = number as usize - 1;
        if self.holder[place].is_some() {
            return Err(Breach::Repeated(number));
        }
        if let Some(apart) = self.next_to(place).find(|&it| self.is_apart(node, it)) {
            return Err(Breach::Apart([place.min(apart), place.max(apart)].map(number_of)));
        }
        (self.holder[place], self.place[node]) = (Some(node), Some(place));
        Ok(())
    }

    pub fn deduce(&mut self, most: Level) -> Result<Option<Deduction>, Breach> {
        let beside = self.missing().filter_map(|place| self.beside(place));
        let easy = beside.chain(self.empty().filter_map(|node| self.between(node))).next();
        match easy {
            None if most > Level::Easy => self.by_distance(),
            found => found.transpose(),
        }
    }

    /// The numbers that have two cells left, and the cells that have two numbers left.
    pub fn choices(&self) -> Vec<[Mark; 2]> {
        let Some(possible) = &self.possible else { return Vec::new() };
        let holders = possible.holders();
        let of_number =
            |place: usize| holders[place].iter().map(|&it| self.mark(it, place)).collect();
        let of_cell = |node| possible.of(node).map(|place| self.mark(node, place)).collect();
        let all = self.missing().map(of_number).chain(self.empty().map(of_cell));
        all.filter_map(|marks: Vec<Mark>| marks.try_into().ok()).collect()
    }

    /// Places a number that has one cell left beside its known neighbours.
    fn beside(&self, place: usize) -> Option<Result<Deduction, Breach>> {
        let known = self.next_to(place).find_map(|it| self.holder[it])?;
        let fits = |&node: &usize| {
            self.place[node].is_none() && !self.next_to(place).any(|it| self.is_apart(node, it))
        };
        let mut nodes = self.graph.steps(known).map(|(_, node)| node).filter(fits);
        match (nodes.next(), nodes.next()) {
            (None, _) => Some(Err(Breach::NoPlace(number_of(place)))),
            (Some(node), None) => {
                Some(Ok(self.counted(Technique::Beside, self.next_to(place), node, place)))
            }
            _ => None,
        }
    }

    /// Fills a cell so hemmed in that its number is an end, or next to a number beside it.
    fn between(&self, node: usize) -> Option<Result<Deduction, Breach>> {
        let around = || self.graph.steps(node).map(|(_, next)| self.place[next]);
        let room = Some(around().filter(Option::is_none).count()).filter(|&room| room < 2)?;
        let fits = |&place: &usize| {
            self.holder[place].is_none()
                && !self.next_to(place).any(|it| self.is_apart(node, it))
                && self.next_to(place).filter(|&it| self.holder[it].is_none()).count() <= room
        };
        let following = around().flatten().flat_map(|place| self.next_to(place));
        let mut places = following.chain([0, self.len() - 1]).filter(fits);
        let cell = self.graph.cells[node];
        let Some(place) = places.next() else { return Some(Err(Breach::NoNumber(cell))) };
        let only = || {
            self.step(Technique::Between(cell), self.graph.steps(node).map(|it| it.1), node, place)
        };
        places.all(|other| other == place).then(|| Ok(only()))
    }

    fn by_distance(&mut self) -> Result<Option<Deduction>, Breach> {
        let mut possible = self.possible.take().unwrap_or_else(|| Places::new(self.len()));
        possible.narrow(self.graph, &self.place);
        let found = self.alone_in(&possible);
        self.possible = Some(possible);
        found
    }

    /// A number with one cell left, in the shortest gap, or else a cell with one number left.
    fn alone_in(&self, possible: &Places) -> Result<Option<Deduction>, Breach> {
        let holders = possible.holders();
        if let Some(place) = self.missing().find(|&place| holders[place].is_empty()) {
            return Err(Breach::NoPlace(number_of(place)));
        }
        if let Some(node) = self.empty().find(|&node| possible.of(node).next().is_none()) {
            return Err(Breach::NoNumber(self.graph.cells[node]));
        }
        let gap = |&place: &usize| self.nearest(place).map(|it| it.abs_diff(place)).max();
        if let Some(place) = self.missing().filter(|&it| holders[it].len() == 1).min_by_key(gap) {
            let node = holders[place][0];
            return Ok(Some(self.counted(Technique::Distance, self.nearest(place), node, place)));
        }
        Ok(self.empty().find(|&node| possible.of(node).nth(1).is_none()).and_then(|node| {
            let place = possible.of(node).next()?;
            let known = self.nearest(place).filter_map(|it| self.holder[it]);
            Some(self.step(Technique::Reach(self.graph.cells[node]), known, node, place))
        }))
    }

    /// A deduction that rests on those of `places` that are known.
    fn counted(
        &self,
        technique: fn(Vec<u64>) -> Technique,
        places: impl Iterator<Item = usize>,
        node: usize,
        place: usize,
    ) -> Deduction {
        let known = places.filter_map(|it| Some((number_of(it), self.holder[it]?)));
        let (numbers, nodes): (Vec<u64>, Vec<usize>) = known.unzip();
        self.step(technique(numbers), nodes.into_iter(), node, place)
    }

    fn step(
        &self,
        technique: Technique,
        grounds: impl Iterator<Item = usize>,
        node: usize,
        place: usize,
    ) -> Deduction {
        let cells = grounds.chain([node]).map(|it| self.graph.cells[it]).collect();
        Deduction { technique, cells, marks: vec![self.mark(node, place)] }
    }

    fn mark(&self, node: usize, place: usize) -> Mark {
        Mark::Number(self.graph.cells[node], number_of(place))
    }

    fn missing(&self) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(|&place| self.holder[place].is_none())
    }

    fn empty(&self) -> impl Iterator<Item = usize> {
        self.graph.floor().filter(|&node| self.place[node].is_none())
    }

    /// The places before and after `place`.
    fn next_to(&self, place: usize) -> impl Iterator<Item = usize> {
        [place.wrapping_sub(1), place + 1].into_iter().filter(|&it| it < self.len())
    }

    /// The nearest known places before and after `place`.
    fn nearest(&self, place: usize) -> impl Iterator<Item = usize> {
        let is_known = |&it: &usize| self.holder[it].is_some();
        (0..place).rfind(is_known).into_iter().chain((place..self.len()).find(is_known))
    }

    /// Whether `place` is known to be somewhere that is not beside `node`.
    fn is_apart(&self, node: usize, place: usize) -> bool {
        self.holder[place].is_some_and(|holder| self.graph.edge(node, holder).is_none())
    }
}

fn number_of(place: usize) -> u64 {
    place as u64 + 1
}
