//! One pass through the network.
//!
//! Everything here is inlined into one function for each kernel, so that the compiler vectorises
//! these plain loops with that kernel's instructions.

use super::kernel::{self, Aligned, Instructions, Kernel, Sums, TAPS, TILE, Tile, WIDTH};
use super::weights::{Convolution, Dense, LARGEST, Network};
use crate::grid::STEPS;

type Band = [f32; WIDTH];

/// The buffers for one network on one size of board.
pub(super) struct Tower {
    side: usize,
    /// A convolution's input, band by band. Each band has a blank row above and below the board
    /// and a blank cell between rows, which are never written and stand for "off the board".
    input: Vec<[u8; WIDTH]>,
    /// Where each tap of each band of `input` finds the neighbour of the board's first cell.
    runs: Vec<usize>,
    /// The residual stream and a block's inner layer, by band and cell.
    stream: Vec<Aligned<Band>>,
    inner: Vec<Aligned<Band>>,
    /// The policy's logits, by cell.
    pub(super) logits: Vec<f32>,
}

impl Tower {
    pub(super) fn new(network: &Network, side: usize) -> Tower {
        let bands = network.channels / WIDTH;
        let taps = [(0, 0)].into_iter().chain(STEPS).cycle().take(bands * TAPS);
        let runs = taps.enumerate().map(|(index, (across, down))| {
            let step = down * (side as i32 + 1) + across;
            row_start(side, index / TAPS, 0).wrapping_add_signed(step as isize)
        });
        Tower {
            side,
            input: vec![[0; WIDTH]; row_start(side, bands, 0)],
            runs: runs.collect(),
            stream: vec![Aligned([0.0; WIDTH]); bands * side * side],
            inner: vec![Aligned([0.0; WIDTH]); bands * side * side],
            logits: vec![0.0; side * side],
        }
    }

    pub(super) fn side(&self) -> usize {
        self.side
    }

    /// Fills in the logits and returns the value, from −1 to 1.
    #[cfg_attr(
        any(target_arch = "x86_64", target_arch = "aarch64"),
        expect(unsafe_code, reason = "vector instructions are chosen at run time")
    )]
    pub(super) fn run(&mut self, kernel: Kernel, network: &Network, cells: &[[u8; WIDTH]]) -> f32 {
        for (row, cells) in cells.chunks(self.side).enumerate() {
            self.input[row_start(self.side, 0, row)..][..self.side].copy_from_slice(cells);
        }
        match kernel.0 {
            Instructions::Portable => self.forward(network, kernel::portable),
            // SAFETY: `Kernel::available` makes this kernel only after detecting AVX2.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { self.forward_avx2(network) },
            // SAFETY: `Kernel::available` makes this kernel only after detecting its three features.
            #[cfg(target_arch = "x86_64")]
            Instructions::Vnni => unsafe { self.forward_vnni(network) },
            // SAFETY: `Kernel::available` makes this kernel only after detecting NEON.
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon => unsafe { self.forward_neon(network) },
            // SAFETY: `Kernel::available` makes this kernel only after detecting dot products,
            // which are an extension of NEON.
            #[cfg(target_arch = "aarch64")]
            Instructions::NeonDot => unsafe { self.forward_neon_dot(network) },
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn forward_avx2(&mut self, network: &Network) -> f32 {
        self.forward(network, |tile, sums| kernel::x86::avx2(tile, sums))
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx512f,avx512bw,avx512vnni")]
    fn forward_vnni(&mut self, network: &Network) -> f32 {
        self.forward(network, |tile, sums| kernel::x86::vnni(tile, sums))
    }

    #[cfg(target_arch = "aarch64")]
    #[target_feature(enable = "neon")]
    fn forward_neon(&mut self, network: &Network) -> f32 {
        self.forward(network, |tile, sums| kernel::arm::neon(tile, sums))
    }

    #[cfg(target_arch = "aarch64")]
    #[target_feature(enable = "neon,dotprod")]
    fn forward_neon_dot(&mut self, network: &Network) -> f32 {
        self.forward(network, |tile, sums| kernel::arm::neon_dot(tile, sums))
    }

    #[inline(always)]
    fn forward(&mut self, network: &Network, kernel: impl Fn(Tile<'_>, &mut Sums)) -> f32 {
        let Tower { side, input, runs, stream, inner, logits } = self;
        let mut layer = Layer { side: *side, input, runs, kernel };
        let area = logits.len();
        layer.convolve::<false>(&network.stem, &network.stem.bias, stream);
        for block in &network.blocks {
            layer.load(&block.first, stream);
            let mut bias = block.first.bias.clone();
            if let Some(pooling) = &block.pooling {
                let [means, _] = pool(stream, area);
                bias.iter_mut().zip(apply(pooling, &means)).for_each(|(b, shift)| *b += shift);
            }
            layer.convolve::<false>(&block.first, &bias, inner);
            layer.load(&block.second, inner);
            layer.convolve::<true>(&block.second, &block.second.bias, stream);
        }

        logits.fill(0.0);
        for (band, weights) in stream.chunks(area).zip(network.policy.weights.as_chunks().0) {
            for (logit, &Aligned(mut cell)) in logits.iter_mut().zip(band) {
                cell.iter_mut().for_each(|x| *x = relu(*x));
                *logit += dot(&cell, weights);
            }
        }
        let mut hidden = apply(&network.value_hidden, &pool(stream, area).concat());
        hidden.iter_mut().for_each(|unit| *unit = relu(*unit));
        apply(&network.value, &hidden)[0].tanh()
    }
}

/// What every convolution of a pass shares.
struct Layer<'a, K> {
    side: usize,
    input: &'a mut [[u8; WIDTH]],
    runs: &'a [usize],
    kernel: K,
}

impl<K: Fn(Tile<'_>, &mut Sums)> Layer<'_, K> {
    /// Rectifies `activations` and rounds them into the input of `convolution`.
    #[inline(always)]
    fn load(&mut self, convolution: &Convolution, activations: &[Aligned<Band>]) {
        /// Adding 2²³ leaves a small float, rounded, in the low bits; a cast would not vectorise.
        const ROUNDER: f32 = 8_388_608.0;
        for (index, row) in activations.chunks(self.side).enumerate() {
            let band = index / self.side;
            let scale: Band = convolution.input_scale.as_chunks().0[band];
            let input = &mut self.input[row_start(self.side, band, index % self.side)..];
            for (bytes, &Aligned(cell)) in input.iter_mut().zip(row) {
                for channel in 0..WIDTH {
                    let scaled = relu(cell[channel] * scale[channel]);
                    let capped = if scaled < LARGEST { scaled } else { LARGEST };
                    bytes[channel] = (capped + ROUNDER).to_bits() as u8;
                }
                keep_cells_apart();
            }
        }
    }

    /// Convolves the input, and either adds the result to `output` or replaces it.
    #[inline(always)]
    fn convolve<const ADD: bool>(
        &self,
        layer: &Convolution,
        bias: &[f32],
        output: &mut [Aligned<Band>],
    ) {
        let runs = &self.runs[..layer.input_scale.len() / WIDTH * TAPS];
        let mut sums = Aligned([[0; WIDTH]; TILE]);
        for (index, row) in output.chunks_mut(self.side).enumerate() {
            let band = index / self.side;
            let weights = &layer.weights[band * runs.len()..];
            let scale: Band = layer.output_scale.as_chunks().0[band];
            let bias: Band = bias.as_chunks().0[band];
            for (part, cells) in row.chunks_mut(TILE).enumerate() {
                let input = &self.input[index % self.side * (self.side + 1) + part * TILE..];
                (self.kernel)(Tile { input, runs, weights }, &mut sums.0);
                for (Aligned(cell), &sums) in cells.iter_mut().zip(&sums.0) {
                    for channel in 0..WIDTH {
                        let value = sums[channel] as f32 * scale[channel] + bias[channel];
                        cell[channel] = if ADD { cell[channel] + value } else { value };
                    }
                    keep_cells_apart();
                }
            }
        }
    }
}

/// Where a row of a band starts in the padded input. A tile may read past the last row's end.
fn row_start(side: usize, band: usize, row: usize) -> usize {
    band * ((side + 2) * (side + 1) + TILE) + (row + 1) * (side + 1) + 1
}

/// Stops the compiler from vectorising a loop across cells, with slow gathers, so that it
/// vectorises across each cell's channels.
#[inline(always)]
fn keep_cells_apart() {
    std::hint::black_box(());
}

/// Unlike `f32::max`, this is a single vector instruction.
#[inline(always)]
fn relu(x: f32) -> f32 {
    if x > 0.0 { x } else { 0.0 }
}

/// Each channel's mean and maximum over the board, after rectifying.
#[inline(always)]
fn pool(activations: &[Aligned<Band>], area: usize) -> [Vec<f32>; 2] {
    let (mut means, mut maxima) = (Vec::new(), Vec::new());
    for band in activations.chunks(area) {
        let (mut sum, mut most) = ([0.0; WIDTH], [0.0; WIDTH]);
        for Aligned(cell) in band {
            for channel in 0..WIDTH {
                let x = cell[channel];
                sum[channel] += relu(x);
                most[channel] = if x > most[channel] { x } else { most[channel] };
            }
        }
        means.extend(sum.map(|sum| sum / area as f32));
        maxima.extend(most);
    }
    [means, maxima]
}

#[inline(always)]
fn apply(dense: &Dense, inputs: &[f32]) -> Vec<f32> {
    let mut outputs = dense.bias.clone();
    for (output, row) in outputs.iter_mut().zip(dense.weights.chunks(inputs.len())) {
        for (inputs, weights) in inputs.as_chunks().0.iter().zip(row.as_chunks().0) {
            *output += dot(inputs, weights);
        }
    }
    outputs
}

/// Sums by halves: that order vectorises, and is the same under every kernel.
#[inline(always)]
fn dot(a: &Band, b: &Band) -> f32 {
    let mut terms = [0.0; WIDTH];
    for channel in 0..WIDTH {
        terms[channel] = a[channel] * b[channel];
    }
    for half in [16, 8, 4, 2, 1] {
        for channel in 0..half {
            terms[channel] += terms[channel + half];
        }
    }
    terms[0]
}
