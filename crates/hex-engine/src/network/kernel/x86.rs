//! The kernels for x86-64.

use std::arch::x86_64::*;

use bytemuck::must_cast;

use super::{QUADS, Sums, TILE, Tile, WIDTH, quad_of};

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
