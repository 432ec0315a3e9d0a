//! The innermost loop of a convolution, once for each instruction set.
//!
//! All kernels compute the same integers. Activations stay below 128, so that the sums of two
//! products which AVX2 forms in 16 bits cannot saturate.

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

#[cfg(target_arch = "x86_64")]
pub(super) mod x86 {
    use std::arch::x86_64::*;

    use bytemuck::must_cast;

    use super::{QUADS, Sums, TILE, Tile, WIDTH};

    #[inline(always)]
    fn quad_of(cell: &[u8; WIDTH], quad: usize) -> i32 {
        i32::from_le_bytes(cell.as_chunks().0[quad])
    }

    #[target_feature(enable = "avx2")]
    pub(in crate::network) fn avx2(tile: Tile<'_>, sums: &mut Sums) {
        let ones = _mm256_set1_epi16(1);
        for part in 0..WIDTH / 8 {
            let mut totals = [_mm256_setzero_si256(); TILE];
            for (cells, weights) in tile.taps() {
                for quad in 0..QUADS {
                    let weights: __m256i = must_cast(weights.0[quad].as_chunks::<8>().0[part]);
                    for (total, cell) in totals.iter_mut().zip(cells) {
                        let inputs = _mm256_set1_epi32(quad_of(cell, quad));
                        let pairs = _mm256_maddubs_epi16(inputs, weights);
                        *total = _mm256_add_epi32(*total, _mm256_madd_epi16(pairs, ones));
                    }
                }
            }
            for (sums, total) in sums.iter_mut().zip(totals) {
                sums.as_chunks_mut::<8>().0[part] = must_cast(total);
            }
        }
    }

    #[target_feature(enable = "avx512f,avx512bw,avx512vnni")]
    pub(in crate::network) fn vnni(tile: Tile<'_>, sums: &mut Sums) {
        let mut totals = [[_mm512_setzero_si512(); 2]; TILE];
        for (cells, weights) in tile.taps() {
            for quad in 0..QUADS {
                let [low, high]: [__m512i; 2] = must_cast(weights.0[quad]);
                for (total, cell) in totals.iter_mut().zip(cells) {
                    let inputs = _mm512_set1_epi32(quad_of(cell, quad));
                    total[0] = _mm512_dpbusd_epi32(total[0], inputs, low);
                    total[1] = _mm512_dpbusd_epi32(total[1], inputs, high);
                }
            }
        }
        *sums = must_cast(totals);
    }
}
