//! The weights' file, and their conversion to the integers that the kernels multiply.
//!
//! The file is the line `hexnet 1`, the numbers of blocks and of channels as `u32`, and then
//! `f32` tensors in the order in which [`Network::from_bytes`] reads them, all little-endian. The
//! trainer reads and writes the same file, so training can resume from any network.

use std::sync::{Arc, LazyLock};

use super::features::ONE;
use super::kernel::{Aligned, QUADS, TAPS, TapWeights, WIDTH};

const MAGIC: &[u8] = b"hexnet 1\n";
const MAX_BLOCKS: usize = 40;
const MAX_CHANNELS: usize = 256;
/// The size of the value head's hidden layer.
const VALUE_UNITS: usize = 64;
/// The largest weight and the largest activation, as integers.
pub(super) const LARGEST: f32 = 127.0;

/// A policy and value network: a residual tower of hexagonal convolutions, for any board size.
pub struct Network {
    pub(super) channels: usize,
    pub(super) stem: Convolution,
    pub(super) blocks: Vec<Block>,
    pub(super) policy: Dense,
    pub(super) value_hidden: Dense,
    pub(super) value: Dense,
}

pub(super) struct Block {
    pub(super) first: Convolution,
    /// In every second block, the board's mean activation shifts the first convolution's bias.
    pub(super) pooling: Option<Dense>,
    pub(super) second: Convolution,
}

pub(super) struct Convolution {
    /// For each input channel, what turns an activation into an integer.
    pub(super) input_scale: Vec<f32>,
    /// By output band, input band and tap.
    pub(super) weights: Vec<TapWeights>,
    /// For each output channel, what turns a sum back into an activation.
    pub(super) output_scale: Vec<f32>,
    pub(super) bias: Vec<f32>,
}

pub(super) struct Dense {
    /// By output, then input.
    pub(super) weights: Vec<f32>,
    pub(super) bias: Vec<f32>,
}

/// Why some bytes are no network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetworkError {
    /// Another kind of file, or another version of the format.
    #[error("the file does not start with the line `hexnet 1`")]
    Format,
    /// The header names a tower that the engine cannot run.
    #[error(
        "a network has at most {MAX_BLOCKS} blocks, and {WIDTH} to {MAX_CHANNELS} channels in steps of {WIDTH}"
    )]
    Shape,
    /// The file was cut short, or has more after its last tensor.
    #[error("the file's length does not fit the network's shape")]
    Length,
    /// Training diverged, or the file is damaged.
    #[error("a weight is not a finite number")]
    NotFinite,
}

impl Network {
    /// The file of the network that is built into the engine.
    pub const SHIPPED_FILE: &'static [u8] = include_bytes!("../../network/shipped.hexnet");

    /// The network that is built into the engine, read on first use.
    pub fn shipped() -> Arc<Network> {
        static SHIPPED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            Arc::new(Network::from_bytes(Network::SHIPPED_FILE).expect("a test reads this file"))
        });
        Arc::clone(&SHIPPED)
    }

    /// Reads a file that the trainer wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, NetworkError> {
        let mut file = Reader(bytes.strip_prefix(MAGIC).ok_or(NetworkError::Format)?);
        let (blocks, channels) = (file.count()?, file.count()?);
        if blocks > MAX_BLOCKS
            || !(WIDTH..=MAX_CHANNELS).contains(&channels)
            || !channels.is_multiple_of(WIDTH)
        {
            return Err(NetworkError::Shape);
        }
        let stem = file.convolution(vec![f32::from(ONE); WIDTH], channels)?;
        let blocks = (0..blocks).map(|index| file.block(channels, index % 2 == 1));
        let network = Network {
            channels,
            stem,
            blocks: blocks.collect::<Result<_, _>>()?,
            policy: file.dense(channels, 1)?,
            value_hidden: file.dense(2 * channels, VALUE_UNITS)?,
            value: file.dense(VALUE_UNITS, 1)?,
        };
        // The head that predicts the winning path serves only in training.
        file.dense(channels, 2)?;
        if file.0.is_empty() { Ok(network) } else { Err(NetworkError::Length) }
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn words(&mut self, count: usize) -> Result<&[[u8; 4]], NetworkError> {
        Ok(self.0.split_off(..4 * count).ok_or(NetworkError::Length)?.as_chunks().0)
    }

    fn count(&mut self) -> Result<usize, NetworkError> {
        Ok(u32::from_le_bytes(self.words(1)?[0]) as usize)
    }

    fn floats(&mut self, count: usize) -> Result<Vec<f32>, NetworkError> {
        let floats = self.words(count)?.iter().map(|&word| f32::from_le_bytes(word));
        floats.map(|x| if x.is_finite() { Ok(x) } else { Err(NetworkError::NotFinite) }).collect()
    }

    fn dense(&mut self, inputs: usize, outputs: usize) -> Result<Dense, NetworkError> {
        Ok(Dense { weights: self.floats(inputs * outputs)?, bias: self.floats(outputs)? })
    }

    /// A block starts with the largest activation that each convolution's channels should expect.
    fn block(&mut self, channels: usize, pools: bool) -> Result<Block, NetworkError> {
        let mut scales = self.floats(2 * channels)?;
        scales.iter_mut().for_each(|range| *range = LARGEST / range.max(1e-3));
        let second_scales = scales.split_off(channels);
        Ok(Block {
            first: self.convolution(scales, channels)?,
            second: self.convolution(second_scales, channels)?,
            pooling: pools.then(|| self.dense(channels, channels)).transpose()?,
        })
    }

    /// The file has the weights by output, tap and input.
    fn convolution(
        &mut self,
        input_scale: Vec<f32>,
        outputs: usize,
    ) -> Result<Convolution, NetworkError> {
        let inputs = input_scale.len();
        let Dense { weights: floats, bias } = self.dense(TAPS * inputs, outputs)?;
        let per_band = inputs / WIDTH * TAPS;
        let mut weights = vec![Aligned([[[0; 4]; WIDTH]; QUADS]); outputs / WIDTH * per_band];
        let mut output_scale = Vec::new();
        for (output, row) in floats.chunks(TAPS * inputs).enumerate() {
            let scaled = row.iter().zip(input_scale.iter().cycle()).map(|(w, scale)| w / scale);
            let step = scaled.clone().fold(f32::EPSILON, |most, w| most.max(w.abs())) / LARGEST;
            // An input is much the same at all seven taps, so their rounding errors would add up to
            // a bias in the value. Each is carried into the next tap instead.
            let mut errors = vec![0.0; inputs];
            for (index, weight) in scaled.enumerate() {
                let (tap, input) = (index / inputs, index % inputs);
                let exact = weight / step + errors[input];
                let rounded = exact.round().clamp(-LARGEST, LARGEST);
                errors[input] = exact - rounded;
                let tap = &mut weights[output / WIDTH * per_band + input / WIDTH * TAPS + tap].0;
                tap[input % WIDTH / 4][output % WIDTH][input % 4] = rounded as i8;
            }
            output_scale.push(step);
        }
        Ok(Convolution { input_scale, weights, output_scale, bias })
    }
}
