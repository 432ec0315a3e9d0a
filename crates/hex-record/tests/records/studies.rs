//! Studies as the study board makes them, with the edits of `web/src/study/tree.ts`.

use hex_core::{Cell, Color};
use hex_record::{Action, Move, Node, Placement, Record, Stones};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{position, reading, seeded};

/// What a study starts from. The board is so small that play often goes on after a win.
const IMPORTS: [&str; 7] = [
    "3x3",
    "3x3\nb1 swap-pieces",
    "3x3\nb1 swap-sides",
    "3x3\nb1 swap-pieces c3 pass resign",
    "3x3\nb1 swap-sides resign",
    "(;AP[HexGui:0.9.GIT]GM[11]SZ[3]GN[old];B[b1];W[swap-pieces]TR[b1])",
    "(;SZ[3]PB[Ann]RE[W];W[ba];B[swap];W[cc])",
];

#[derive(Clone, Debug)]
enum Edit {
    GoTo(Index),
    Play(Index),
    SetStone(Index, Option<Color>),
    ChangeTurn,
    MakeMainLine,
    RemoveBranch,
}

fn edit() -> impl Strategy<Value = Edit> {
    let stone = select(&[None, Some(Color::Black), Some(Color::White)][..]);
    prop_oneof![
        2 => any::<Index>().prop_map(Edit::GoTo),
        5 => any::<Index>().prop_map(Edit::Play),
        2 => (any::<Index>(), stone).prop_map(|(cell, stone)| Edit::SetStone(cell, stone)),
        3 => Just(Edit::ChangeTurn),
        1 => Just(Edit::MakeMainLine),
        1 => Just(Edit::RemoveBranch),
    ]
}

struct Study {
    record: Record,
    node: usize,
}

impl Study {
    fn path(&self) -> Vec<usize> {
        let up = std::iter::successors(Some(self.node), |&node| self.record.nodes[node].parent);
        Vec::from_iter(up).into_iter().rev().collect()
    }

    fn children(&self, parent: usize) -> impl Iterator<Item = usize> {
        let nodes = &self.record.nodes;
        (0..nodes.len()).filter(move |&node| nodes[node].parent == Some(parent))
    }

    /// A node and all that follows from it, in the order of a file.
    fn branch(&self, node: usize) -> Vec<usize> {
        [node].into_iter().chain(self.children(node).flat_map(|next| self.branch(next))).collect()
    }

    /// Only the nodes in `order`, with `node` on the board.
    fn reordered(&self, order: &[usize], node: usize) -> Study {
        let place = |old| order.iter().position(|&kept| kept == old).unwrap();
        let nodes = order.iter().map(|&old| self.record.nodes[old].clone());
        let nodes = nodes.map(|kept| Node { parent: kept.parent.map(place), ..kept }).collect();
        Study { record: Record { nodes, ..self.record.clone() }, node: place(node) }
    }

    fn stones(&self) -> Stones {
        self.reordered(&self.path(), self.node).record.check().unwrap()
    }

    fn append(&mut self) -> &mut Node {
        self.record.nodes.push(Node { parent: Some(self.node), ..Node::default() });
        self.node = self.record.nodes.len() - 1;
        &mut self.record.nodes[self.node]
    }

    fn setup_node(&mut self) -> &mut Node {
        let here = self.node;
        let is_fixed = self.record.nodes[here].play.is_some() || self.children(here).count() > 0;
        if is_fixed { self.append() } else { &mut self.record.nodes[here] }
    }

    fn apply(&mut self, edit: Edit) {
        // Nothing can follow a resignation, so what is added there goes beside it.
        let here = &self.record.nodes[self.node];
        let has_resigned = here.play.is_some_and(|play| play.action == Action::Resign);
        if has_resigned && !matches!(edit, Edit::MakeMainLine | Edit::RemoveBranch) {
            self.node = here.parent.unwrap();
        }
        let Stones { black, white, to_move } = self.stones();
        let cells: Vec<Cell> = self.record.size.cells().collect();
        let all = 0..self.record.nodes.len();
        match edit {
            Edit::GoTo(node) => self.node = node.index(all.end),
            Edit::Play(cell) => {
                let cell = *cell.get(&cells);
                if !black.contains(&cell) && !white.contains(&cell) {
                    self.append().play = Some(Move { color: to_move, action: Action::Place(cell) });
                }
            }
            Edit::SetStone(cell, stone) => {
                let (cell, setup) = (*cell.get(&cells), &mut self.setup_node().setup);
                setup.retain(|placed| placed.cell != cell);
                setup.push(Placement { cell, stone });
            }
            Edit::ChangeTurn => self.setup_node().turn = Some(to_move.opponent()),
            Edit::MakeMainLine => {
                let path = self.path();
                let rest = all.filter(|node| !path.contains(node)).collect();
                *self = self.reordered(&[path.clone(), rest].concat(), self.node);
            }
            Edit::RemoveBranch => {
                if let Some(parent) = self.record.nodes[self.node].parent {
                    let gone = self.branch(self.node);
                    let kept = Vec::from_iter(all.filter(|node| !gone.contains(node)));
                    *self = self.reordered(&kept, parent);
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_study_comes_back_the_same_after_export_and_import(
        import in select(&IMPORTS[..]), edits in prop::collection::vec(edit(), 0..24),
    ) {
        let record = reading(import).record;
        let mut study = Study { node: record.nodes.len() - 1, record };
        edits.into_iter().for_each(|edit| study.apply(edit));
        let (record, end) = (&study.record, study.record.check().unwrap());
        let in_file_order = study.reordered(&study.branch(0), 0).record;
        prop_assert_eq!(reading(record.sgf()).record, in_file_order, "{}", record.sgf());
        for text in [record.hexworld_link(), record.move_list()].into_iter().flatten() {
            prop_assert_eq!(&reading(&text).position, &end, "{}", text);
        }
    }
}

#[test]
fn a_change_of_turn_after_a_swap_does_not_change_its_kind() {
    assert_eq!(position("(;GM[11];B[d2];W[swap-pieces];PL[W];W[f6])"), "11||b4 f6|black");
    assert_eq!(position("(;GM[11];B[d2];W[swap-sides];PL[B];B[f6])"), "11|d2 f6||white");
}
