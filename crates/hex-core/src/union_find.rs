/// Disjoint sets over `0..len`, joined by size so that no tree is deeper than log₂(len).
#[derive(Clone, Debug)]
pub(crate) struct UnionFind {
    /// A member's parent, or minus the size of its set if it is the root.
    links: Box<[i16]>,
}

impl UnionFind {
    pub(crate) fn new(len: usize) -> UnionFind {
        UnionFind { links: vec![-1; len].into() }
    }

    pub(crate) fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.root(a), self.root(b));
        if a != b {
            let (larger, smaller) = if self.links[a] <= self.links[b] { (a, b) } else { (b, a) };
            self.links[larger] += self.links[smaller];
            self.links[smaller] = larger as i16;
        }
    }

    pub(crate) fn joined(&self, a: usize, b: usize) -> bool {
        self.root(a) == self.root(b)
    }

    fn root(&self, mut member: usize) -> usize {
        while let Ok(parent) = usize::try_from(self.links[member]) {
            member = parent;
        }
        member
    }
}
