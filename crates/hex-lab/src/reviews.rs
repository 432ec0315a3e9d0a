//! Reviewing played-out games, to find positions on which the engine fails.

use std::io::{Write, stdout};
use std::ops::RangeInclusive;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use clap::value_parser;
use hex_core::{ByColor, Color, Position, Size};
use hex_engine::review::{self, Step};
use hex_engine::{Engine, Level, LevelStyles, Style};

use crate::{openings, progress};

const SIDES: RangeInclusive<usize> = 5..=13;

#[derive(clap::Args)]
pub struct Options {
    /// How many games. Any 576 in a row have every size with every pair of levels
    #[arg(long, default_value_t = 576, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The number of the first game. A game's number is its seed, so it can be played again alone
    #[arg(long, default_value_t = 0)]
    first: u32,
    /// Cap the players' searches, which take most of the time. Reviews keep their own
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    max_nodes: Option<u32>,
}

pub fn run(options: &Options) -> Result<()> {
    let bar = progress::bar("reviews", options.games as usize);
    let (mut positions, mut failures) = (0, 0);
    for number in (options.first as usize..).take(options.games as usize) {
        let (size, levels) = pairing(number);
        let (mut engine, mut game) = (Engine::new(number as u64), Position::new(size));
        let styles = levels.map(|level| capped(LevelStyles::shipped()[level], options.max_nodes));
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            play_out(&mut engine, &mut game, styles)?;
            check(&game, &review::whole_game(&mut engine, &game))
        }));
        positions += game.ply() + 1;
        if let Err(error) = outcome.unwrap_or_else(|_| Err(anyhow!("the engine panicked"))) {
            failures += 1;
            let (black, white) = (levels.black.get(), levels.white.get());
            let title = format!("game {number}, {size}, level {black} against {white}");
            let moves = openings::format(&game);
            bar.suspend(|| writeln!(stdout(), "{title}: {error:#}\n  {moves}"))?;
        }
        bar.inc(1);
    }
    drop(bar);
    writeln!(stdout(), "{} games, {positions} positions, {failures} failed", options.games)?;
    ensure!(failures == 0, "some games failed");
    Ok(())
}

/// Nine sizes and eight levels share no factor, so even a short run meets them all.
fn pairing(number: usize) -> (Size, ByColor<Level>) {
    let (sizes, levels) = (SIDES.count(), Level::ALL.len());
    let size = Size::new(SIDES.start() + number % sizes).expect("the sides are sizes");
    let white = 3 * number + 1 + number / (sizes * levels);
    (size, ByColor { black: number, white }.map(|index| Level::ALL[index % levels]))
}

fn capped(style: Style, most: Option<u32>) -> Style {
    match (style, most) {
        (Style::Search { nodes, from_stones }, Some(most)) => {
            Style::Search { nodes: nodes.min(most), from_stones }
        }
        _ => style,
    }
}

fn play_out(engine: &mut Engine, game: &mut Position, styles: ByColor<Style>) -> Result<()> {
    while let Some(cell) =
        engine.think_in_style((&*game).into(), styles[game.to_move()], Duration::MAX)
    {
        game.play(cell).context("a player's move is illegal")?;
    }
    Ok(())
}

/// Checks what the review's page relies on, and that no two proofs contradict each other.
fn check(game: &Position, steps: &[Step]) -> Result<()> {
    ensure!(steps.len() == game.ply() + 1, "the review has {} steps", steps.len());
    let is_won_by = |step: &Step, color| step.black_chance == f32::from(color == Color::Black);
    for (ply, step) in steps.iter().enumerate() {
        let mut position = game.clone();
        position.truncate(ply);
        let (mover, chance) = (position.to_move(), step.black_chance);
        ensure!((0.0..=1.0).contains(&chance), "after {ply} stones the chance is {chance}");
        match position.winner() {
            Some(winner) => ensure!(is_won_by(step, winner), "the end is not {winner}'s win"),
            None => {
                ensure!(!step.line.is_empty(), "after {ply} stones there is no best move");
                let escapes =
                    is_won_by(step, mover.opponent()) && is_won_by(&steps[ply + 1], mover);
                ensure!(!escapes, "after {ply} stones a proven loss has a winning move");
            }
        }
        let line = step.line.iter().try_for_each(|&cell| position.play(cell));
        line.with_context(|| format!("after {ply} stones the best line is illegal"))?;
    }
    let points = review::turning_points(game.moves(), steps, game.winner().map(Color::opponent));
    ensure!(points.iter().filter(|point| point.decisive).count() <= 1, "it was lost twice");
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_full_cycle_has_every_size_with_every_pair_of_levels() {
        let pairings = (100..676).map(pairing).map(|(size, by)| (size, by.black, by.white));
        assert_eq!(HashSet::<_>::from_iter(pairings).len(), 9 * 8 * 8);
    }

    #[test]
    fn a_faulty_review_is_noticed() {
        let moves = ["b1", "a1", "a2"].map(|cell| cell.parse().unwrap());
        let game = Position::from_moves(Size::MIN, &moves).unwrap();
        let sound = review::whole_game(&mut Engine::new(0), &game);
        check(&game, &sound).unwrap();
        for (ply, black_chance, line, fault) in [
            (0, f32::NAN, &moves[..1], "the chance is NaN"),
            (1, 1.0, &[], "no best move"),
            (1, 1.0, &moves[..1], "the best line is illegal"),
            (2, 0.0, &moves[2..], "a proven loss has a winning move"),
            (3, 0.5, &[], "not black's win"),
        ] {
            let mut steps = sound.clone();
            steps[ply] = Step { black_chance, line: line.to_vec() };
            let error = check(&game, &steps).unwrap_err();
            assert!(error.to_string().contains(fault), "{error}");
        }
    }
}
