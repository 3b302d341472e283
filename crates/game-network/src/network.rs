//! The network as it plays, in whole numbers. So every machine gets the same sums, and they can be
//! updated any number of times without drifting.

use crate::WIDTH;
use multiversion::multiversion;
use serde::{Deserialize, Serialize};

/// What stands for 1 in the first layer, in an activation, and in the weights of an output.
pub(crate) const INPUT_SCALE: f32 = 1024.0;
const ACTIVATION_SCALE: f32 = 4096.0;
pub(crate) const OUTPUT_SCALE: f32 = 512.0;

/// A number for each hidden unit, on cache lines of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<i16>", try_from = "Vec<i16>")]
#[repr(align(64))]
pub(crate) struct Row(pub(crate) [i16; WIDTH]);

impl From<Row> for Vec<i16> {
    fn from(row: Row) -> Self {
        row.0.to_vec()
    }
}

impl TryFrom<Vec<i16>> for Row {
    type Error = &'static str;

    fn try_from(numbers: Vec<i16>) -> Result<Self, Self::Error> {
        numbers.try_into().map(Self).or(Err("a row has the wrong width"))
    }
}

/// A trained network.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Network {
    /// What each feature adds to the hidden units while it is on.
    pub(crate) inputs: Vec<Row>,
    pub(crate) bias: Row,
    /// Each output's weights and bias.
    pub(crate) outputs: Vec<(Row, i16)>,
}

/// The hidden layer for the features that it saw last. Positions that are judged one after another
/// differ in few features, so only those are added or taken away.
#[derive(Clone)]
pub struct Accumulator {
    features: Vec<u64>,
    sums: Row,
}

impl Network {
    /// How many features it reads.
    pub fn input_count(&self) -> usize {
        self.inputs.len()
    }

    /// How many numbers it gives.
    pub fn output_count(&self) -> usize {
        self.outputs.len()
    }

    /// An accumulator with every feature off.
    pub fn accumulator(&self) -> Accumulator {
        Accumulator { features: vec![0; self.inputs.len().div_ceil(64)], sums: self.bias }
    }

    /// Fills `outputs` with as many of the first outputs as it holds. `features` are 64 to a word.
    #[inline]
    pub fn evaluate(&self, accumulator: &mut Accumulator, features: &[u64], outputs: &mut [f32]) {
        evaluate(self, accumulator, features, outputs);
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn evaluate(network: &Network, state: &mut Accumulator, features: &[u64], outputs: &mut [f32]) {
    let mut sums = state.sums.0;
    let words = state.features.iter_mut().zip(features);
    for ((old, &new), rows) in words.zip(network.inputs.chunks(64)) {
        let mut changed = std::mem::replace(old, new) ^ new;
        while changed != 0 {
            let bit = changed.trailing_zeros();
            changed &= changed - 1;
            let Some(row) = rows.get(bit as usize) else { break };
            // Multiplying by the sign spares a branch that cannot be predicted.
            let sign = 2 * (new >> bit & 1) as i16 - 1;
            for (sum, weight) in sums.iter_mut().zip(&row.0) {
                *sum = sum.wrapping_add(weight.wrapping_mul(sign));
            }
        }
    }
    state.sums.0 = sums;
    // The activation is a squared clipped ReLU.
    for sum in &mut sums {
        let clipped = i32::from((*sum).clamp(0, INPUT_SCALE as i16) << 4);
        *sum = ((clipped * clipped) >> 16) as i16;
    }
    for (output, (weights, bias)) in outputs.iter_mut().zip(&network.outputs) {
        let mut total = 0i32;
        for (&activation, &weight) in sums.iter().zip(&weights.0) {
            total = total.wrapping_add(i32::from(activation) * i32::from(weight));
        }
        *output = (total as f32 / ACTIVATION_SCALE + f32::from(*bias)) / OUTPUT_SCALE;
    }
}
