//! The innermost loop of a convolution, once for each instruction set.
//!
//! All kernels compute the same integers. Activations stay below 128, so that the sums of two
//! products which AVX2 and NEON form in 16 bits cannot overflow.

#[cfg(target_arch = "aarch64")]
pub(super) mod arm;
#[cfg(target_arch = "x86_64")]
pub(super) mod x86;

use std::fmt;

/// Channels come in bands of this many.
pub(crate) const WIDTH: usize = 32;
/// The cells that one call computes: a row of the standard board, whose sums fit the registers.
pub(super) const TILE: usize = 11;
/// A cell and its six neighbours.
pub(super) const TAPS: usize = 7;
/// Input channels are multiplied four at a time.
pub(super) const QUADS: usize = WIDTH / 4;

/// A value that starts a cache line.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Aligned<T>(pub(super) T);

/// The weights from one band to another through one tap, as `[quad][output][input in the quad]`.
pub(super) type TapWeights = Aligned<[[[i8; 4]; WIDTH]; QUADS]>;
/// One band of output channels for each cell of a tile.
pub(super) type Sums = [[i32; WIDTH]; TILE];

/// What one call multiplies: for each tap of each input band, a run of cells and its weights.
#[derive(Clone, Copy)]
pub(super) struct Tile<'a> {
    /// Starts at the offset 0 of `runs`.
    pub(super) input: &'a [[u8; WIDTH]],
    pub(super) runs: &'a [usize],
    pub(super) weights: &'a [TapWeights],
}

impl<'a> Tile<'a> {
    #[inline(always)]
    fn taps(self) -> impl Iterator<Item = (&'a [[u8; WIDTH]; TILE], &'a TapWeights)> {
        let run = move |&at: &usize| self.input[at..].first_chunk().expect("a band ends in slack");
        self.runs.iter().map(run).zip(self.weights)
    }
}

/// An instruction set that this processor has, and the network's code for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(pub(super) Instructions);

/// Only [`Kernel::available`] may make one of these, since running it rests on that check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Vnni,
    #[cfg(target_arch = "aarch64")]
    Neon,
    #[cfg(target_arch = "aarch64")]
    NeonDot,
}

impl Kernel {
    /// The kernels that run here, from the portable one to the fastest.
    pub fn available() -> Vec<Kernel> {
        let kernels = [
            (Instructions::Portable, true),
            #[cfg(target_arch = "x86_64")]
            (Instructions::Avx2, is_x86_feature_detected!("avx2")),
            #[cfg(target_arch = "x86_64")]
            (
                Instructions::Vnni,
                is_x86_feature_detected!("avx512f")
                    && is_x86_feature_detected!("avx512bw")
                    && is_x86_feature_detected!("avx512vnni"),
            ),
            #[cfg(target_arch = "aarch64")]
            (Instructions::Neon, std::arch::is_aarch64_feature_detected!("neon")),
            #[cfg(target_arch = "aarch64")]
            (Instructions::NeonDot, std::arch::is_aarch64_feature_detected!("dotprod")),
        ];
        kernels.into_iter().filter(|&(_, runs)| runs).map(|(set, _)| Kernel(set)).collect()
    }

    /// The fastest kernel that runs here.
    pub fn fastest() -> Kernel {
        Kernel::available().pop().expect("the portable kernel runs anywhere")
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.0 {
            Instructions::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => "AVX2",
            #[cfg(target_arch = "x86_64")]
            Instructions::Vnni => "AVX-512 VNNI",
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon => "NEON",
            #[cfg(target_arch = "aarch64")]
            Instructions::NeonDot => "NEON dot",
        })
    }
}

pub(super) fn portable(tile: Tile<'_>, sums: &mut Sums) {
    *sums = [[0; WIDTH]; TILE];
    for (cells, weights) in tile.taps() {
        // Each output's weights are laid side by side, so that the compiler can vectorise the sum.
        let mut rows = [[0_i16; WIDTH]; WIDTH];
        for (quad, weights) in weights.0.iter().enumerate() {
            for (row, &[a, b, c, d]) in rows.iter_mut().zip(weights) {
                row.as_chunks_mut().0[quad] = [a.into(), b.into(), c.into(), d.into()];
            }
        }
        for (cell, sums) in cells.iter().zip(&mut *sums) {
            let mut inputs = [0_i16; WIDTH];
            inputs.iter_mut().zip(cell).for_each(|(input, &byte)| *input = byte.into());
            for (sum, row) in sums.iter_mut().zip(&rows) {
                *sum += dot(&inputs, row);
            }
        }
    }
}

/// Kept out of line, since the compiler vectorises it well only on its own.
#[inline(never)]
fn dot(a: &[i16; WIDTH], b: &[i16; WIDTH]) -> i32 {
    a.iter().zip(b).map(|(&a, &b)| i32::from(a) * i32::from(b)).fold(0, i32::wrapping_add)
}

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
#[inline(always)]
fn quad_of(cell: &[u8; WIDTH], quad: usize) -> i32 {
    i32::from_le_bytes(cell.as_chunks().0[quad])
}
