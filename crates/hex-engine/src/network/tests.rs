use hex_core::Color;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::grid::STEPS;
use crate::grid::tests::{grid, random_games};

/// A file of random weights, whose 64 channels take two bands.
fn wide_file() -> Vec<u8> {
    let mut rng = SmallRng::seed_from_u64(1);
    wide_file_of(|low, high| rng.random_range(low..high))
}

/// `pick` chooses each weight from its range.
fn wide_file_of(mut pick: impl FnMut(f32, f32) -> f32) -> Vec<u8> {
    let mut file = [b"hexnet 1\n", &2_u32.to_le_bytes()[..], &64_u32.to_le_bytes()].concat();
    let mut add = |count: usize, low: f32, high: f32| {
        (0..count).for_each(|_| file.extend(pick(low, high).to_le_bytes()));
    };
    add(64 * (7 * 32 + 1), -0.15, 0.15);
    for pooling in [0, 64 * 65] {
        add(2 * 64, 3.0, 4.0);
        add(2 * 64 * (7 * 64 + 1) + pooling, -0.08, 0.08);
    }
    add(65 + 64 * 129 + 65 + 2 * 65, -0.1, 0.1);
    file
}

/// The network in plain floats, straight from its file: the logits by slot, and the value.
fn reference(file: &[u8], grid: &Grid) -> (Vec<f32>, f32) {
    type Cells = Vec<Vec<f32>>;
    let words = file[9..].as_chunks().0;
    let [blocks, channels] = [0, 1].map(|at| u32::from_le_bytes(words[at]) as usize);
    let floats: Vec<f32> = words[2..].iter().map(|&word| f32::from_le_bytes(word)).collect();
    let mut rest = &floats[..];
    let mut layer = |skip: usize, inputs: usize, outputs: usize| {
        let taken = &rest.split_off(..skip + (inputs + 1) * outputs).unwrap()[skip..];
        let (weights, bias) = taken.split_at(inputs * outputs);
        move |x: &Vec<f32>| -> Vec<f32> {
            let dot = |row: &[f32]| row.iter().zip(x).map(|(w, x)| w * x).sum::<f32>();
            weights.chunks(inputs).zip(bias).map(|(row, bias)| dot(row) + bias).collect()
        }
    };
    let side = grid.side() as i32;
    let taps = |cells: &Cells| -> Cells {
        let blank = vec![0.0; cells[0].len()];
        let at = |column, row| match (0..side).contains(&column) && (0..side).contains(&row) {
            true => &cells[(row * side + column) as usize],
            false => &blank,
        };
        let steps = [(0, 0)].into_iter().chain(STEPS);
        let around = |n| steps.clone().flat_map(move |(x, y)| at(n % side + x, n / side + y));
        (0..side * side).map(|n| around(n).copied().collect()).collect()
    };
    let relu = |x: &Vec<f32>| x.iter().map(|x| x.max(0.0)).collect::<Vec<_>>();
    let add = |a: &Vec<f32>, b: &Vec<f32>| a.iter().zip(b).map(|(a, b)| a + b).collect::<Vec<_>>();
    let pool = |cells: &Cells, join: &dyn Fn(f32, f32) -> f32| -> Vec<f32> {
        (0..channels).map(|c| cells.iter().map(|cell| cell[c]).fold(0.0, join)).collect()
    };
    let mean = |sum, x| sum + x / (side * side) as f32;

    let mut planes = Vec::new();
    features::encode(grid, &mut planes);
    let planes = planes.iter().map(|cell| cell.map(|x| f32::from(x) / 64.0).to_vec()).collect();
    let mut stream: Cells = taps(&planes).iter().map(layer(0, 7 * WIDTH, channels)).collect();
    for block in 0..blocks {
        let outer = stream.iter().map(relu).collect();
        let first = layer(2 * channels, 7 * channels, channels);
        let second = layer(0, 7 * channels, channels);
        let shift = match block % 2 {
            1 => layer(0, channels, channels)(&pool(&outer, &mean)),
            _ => vec![0.0; channels],
        };
        let inner = taps(&outer).iter().map(|x| relu(&add(&first(x), &shift))).collect();
        stream = taps(&inner).iter().zip(&stream).map(|(x, old)| add(&second(x), old)).collect();
    }
    let last: Cells = stream.iter().map(relu).collect();
    let logits = last.iter().flat_map(layer(0, channels, 1)).collect();
    let hidden = layer(0, 2 * channels, 64)(&[pool(&last, &mean), pool(&last, &f32::max)].concat());
    (logits, layer(0, 64, 1)(&relu(&hidden))[0].tanh())
}

fn run(evaluator: &mut Evaluator, grid: &Grid) -> (Vec<f32>, f32) {
    let opinion = evaluator.evaluate(grid);
    (opinion.logits.to_vec(), opinion.value)
}

#[test]
fn every_kernel_gives_exactly_the_portable_one_s_output_on_every_size() {
    // `scripts/check-arm` reads this line.
    let names = Vec::from_iter(Kernel::available().iter().map(Kernel::to_string));
    println!("Kernels: {}", names.join(", "));
    for network in [Network::shipped(), Network::from_bytes(&wide_file()).unwrap().into()] {
        let evaluator = |kernel| Evaluator::new(Arc::clone(&network), kernel);
        let mut evaluators: Vec<_> = Kernel::available().into_iter().map(evaluator).collect();
        for grid in (2..=19).flat_map(|side| random_games(side, side * side * 2 / 3).take(1)) {
            let portable = run(&mut evaluator(Kernel::available()[0]), &grid);
            for evaluator in &mut evaluators {
                assert_eq!(run(evaluator, &grid), portable, "{}", evaluator.kernel);
            }
        }
    }
}

#[test]
fn every_kernel_holds_the_largest_weights_times_the_largest_activations() {
    // Equal weights all round to 127, and drive every activation to its cap.
    let network = Arc::new(Network::from_bytes(&wide_file_of(|_, high| high)).unwrap());
    let grid = grid(5, "c3", "b4");
    let output = |kernel| run(&mut Evaluator::new(Arc::clone(&network), kernel), &grid);
    for kernel in Kernel::available() {
        assert_eq!(output(kernel), output(Kernel::available()[0]), "{kernel}");
    }
}

#[test]
fn integer_arithmetic_stays_close_to_the_float_weights() {
    for (file, side) in [(Network::SHIPPED_FILE, 11), (&wide_file(), 13)] {
        let network = Network::from_bytes(file).unwrap();
        let mut evaluator = Evaluator::new(network.into(), Kernel::fastest());
        for grid in random_games(side, 105).take(6) {
            let ((logits, value), (exact, exact_value)) =
                (run(&mut evaluator, &grid), reference(file, &grid));
            assert!((value - exact_value).abs() < 0.08, "{value} for {exact_value}");
            // Logits mean the same after a shift, so it is their spread that counts.
            let spread = |x: &[f32]| {
                let mean = x.iter().sum::<f32>() / x.len() as f32;
                x.iter().map(|x| (x - mean).abs()).sum::<f32>()
            };
            let errors: Vec<f32> = logits.iter().zip(&exact).map(|(a, b)| a - b).collect();
            assert!(spread(&errors) < 0.08 * spread(&exact), "{errors:?}");
        }
    }
}

#[test]
fn white_sees_a_mirrored_board_as_black_sees_the_original() {
    let black = grid(11, "f3 e5 b9 c9", "a1 g7 h5 j4");
    let white = Grid { mover: Color::White, ..grid(11, "a1 g7 e8 d10", "c6 e5 i2 i3") };
    let mut evaluator = Evaluator::new(Network::shipped(), Kernel::fastest());
    assert_eq!(run(&mut evaluator, &black), run(&mut evaluator, &white));
}

#[test]
fn the_shipped_network_is_under_two_megabytes() {
    assert!(Network::SHIPPED_FILE.len() < 2_000_000);
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let error_after = |damage: fn(&mut Vec<u8>)| {
        let mut file = Network::SHIPPED_FILE.to_vec();
        damage(&mut file);
        Network::from_bytes(&file).err()
    };
    assert_eq!(error_after(|file| file[7] = b'2'), Some(NetworkError::Format));
    assert_eq!(error_after(|file| file[12] = 255), Some(NetworkError::Shape));
    assert_eq!(error_after(|file| file[13] += 1), Some(NetworkError::Shape));
    assert_eq!(error_after(|file| file.truncate(9_000)), Some(NetworkError::Length));
    assert_eq!(error_after(|file| file.push(0)), Some(NetworkError::Length));
    assert_eq!(error_after(|file| file[17..21].fill(255)), Some(NetworkError::NotFinite));
}
