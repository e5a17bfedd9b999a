//! Things that are joined in pairs, and the groups that this makes.

/// For each thing, an earlier one of its group, or else itself.
#[derive(Default)]
pub(super) struct Groups(Vec<usize>);

impl Groups {
    pub fn of(count: usize) -> Groups {
        Groups((0..count).collect())
    }

    /// Adds a thing that is alone, and gives its index.
    pub fn add(&mut self) -> usize {
        self.0.push(self.0.len());
        self.0.len() - 1
    }

    pub fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.first(one), self.first(other));
        self.0[one.max(other)] = one.min(other);
    }

    fn first(&mut self, mut thing: usize) -> usize {
        while self.0[thing] != thing {
            self.0[thing] = self.0[self.0[thing]];
            thing = self.0[thing];
        }
        thing
    }

    /// The group of each thing. Groups are numbered in the order of their first things.
    pub fn numbers(self) -> Vec<usize> {
        let (mut numbers, mut next) = (self.0, 0..);
        for thing in 0..numbers.len() {
            let earlier = numbers[thing];
            numbers[thing] =
                if earlier == thing { next.next().unwrap_or(0) } else { numbers[earlier] };
        }
        numbers
    }

    /// The things of each group.
    pub fn gather<T: Copy>(self, things: &[T]) -> Vec<Vec<T>> {
        let mut groups = Vec::<Vec<T>>::new();
        for (&thing, number) in things.iter().zip(self.numbers()) {
            groups.resize_with(groups.len().max(number + 1), Vec::new);
            groups[number].push(thing);
        }
        groups
    }
}
