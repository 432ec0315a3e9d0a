//! The kernels for 64-bit ARM. Activations stay below 128, so they are multiplied as signed bytes.

use std::arch::aarch64::*;
use std::arch::asm;

use bytemuck::must_cast;

use super::{Sums, TILE, Tile, WIDTH, quad_of};

/// For processors with no dot product, such as that of the Raspberry Pi 4.
#[target_feature(enable = "neon")]
pub(in crate::network) fn neon(tile: Tile<'_>, sums: &mut Sums) {
    for part in 0..WIDTH / 4 {
        // Each of the part's four outputs has two lanes, which are added at the end.
        let mut totals = [[vdupq_n_s32(0); 2]; TILE];
        for (cells, weights) in tile.taps() {
            for (pair, weights) in weights.0.as_chunks::<2>().0.iter().enumerate() {
                let even: int8x16_t = must_cast(weights[0].as_chunks::<4>().0[part]);
                let odd: int8x16_t = must_cast(weights[1].as_chunks::<4>().0[part]);
                for (total, cell) in totals.iter_mut().zip(cells) {
                    let first = vreinterpretq_s8_s32(vdupq_n_s32(quad_of(cell, 2 * pair)));
                    let second = vreinterpretq_s8_s32(vdupq_n_s32(quad_of(cell, 2 * pair + 1)));
                    let low = vmull_s8(vget_low_s8(first), vget_low_s8(even));
                    let low = vmlal_s8(low, vget_low_s8(second), vget_low_s8(odd));
                    let high = vmlal_high_s8(vmull_high_s8(first, even), second, odd);
                    *total = [vpadalq_s16(total[0], low), vpadalq_s16(total[1], high)];
                }
            }
        }
        for (sums, [low, high]) in sums.iter_mut().zip(totals) {
            sums.as_chunks_mut::<4>().0[part] = must_cast(vpaddq_s32(low, high));
        }
    }
}

/// Eight outputs and four quads at a time, so that their weights stay in registers for a whole tile.
#[target_feature(enable = "neon,dotprod")]
pub(in crate::network) fn neon_dot(tile: Tile<'_>, sums: &mut Sums) {
    for part in 0..WIDTH / 8 {
        let mut totals = [[vdupq_n_s32(0); 2]; TILE];
        for (cells, weights) in tile.taps() {
            for (half, quads) in weights.0.as_chunks::<4>().0.iter().enumerate() {
                let weights = |quad: usize| -> [int8x16_t; 2] {
                    must_cast(quads[quad].as_chunks::<8>().0[part])
                };
                let weights = [weights(0), weights(1), weights(2), weights(3)];
                for (total, cell) in totals.iter_mut().zip(cells) {
                    let inputs: int8x16_t = must_cast(cell.as_chunks::<16>().0[half]);
                    add_dots::<0>(total, weights[0], inputs);
                    add_dots::<1>(total, weights[1], inputs);
                    add_dots::<2>(total, weights[2], inputs);
                    add_dots::<3>(total, weights[3], inputs);
                }
            }
        }
        for (sums, total) in sums.iter_mut().zip(totals) {
            sums.as_chunks_mut::<8>().0[part] = must_cast(total);
        }
    }
}

/// Adds to each lane of `totals` the dot product of its four weights and one quad of `inputs`.
#[inline]
#[target_feature(enable = "neon,dotprod")]
#[expect(unsafe_code, reason = "the intrinsic for SDOT is not stable")]
fn add_dots<const QUAD: usize>(
    totals: &mut [int32x4_t; 2],
    weights: [int8x16_t; 2],
    inputs: int8x16_t,
) {
    for (total, weights) in totals.iter_mut().zip(weights) {
        // SAFETY: the instruction touches only these registers, and belongs to `dotprod`.
        unsafe {
            asm!(
                "sdot {total:v}.4s, {weights:v}.16b, {inputs:v}.4b[{quad}]",
                total = inout(vreg) *total,
                weights = in(vreg) weights,
                inputs = in(vreg) inputs,
                quad = const QUAD,
                options(pure, nomem, nostack, preserves_flags),
            );
        }
    }
}
