//! Adam, the rule by which both the networks and the levels' taste follow their gradients.

/// Its settings. The caller keeps each weight's running means.
pub struct Adam {
    /// How much of the running mean of the slope, and of its square, outlasts a step.
    pub memory: (f32, f32),
    /// Added to every slope. It keeps the means of an idle weight out of the subnormal numbers,
    /// where arithmetic is very slow.
    pub least_slope: f32,
    /// Added to the divisor, so that it is never zero.
    pub epsilon: f32,
}

impl Adam {
    /// Takes a weight's `slope` into its running `mean` and `square`, and gives what to take off it.
    #[inline(always)]
    pub fn stride(&self, rate: f32, slope: f32, mean: &mut f32, square: &mut f32) -> f32 {
        let slope = slope + self.least_slope;
        *mean = self.memory.0 * *mean + (1.0 - self.memory.0) * slope;
        *square = self.memory.1 * *square + (1.0 - self.memory.1) * slope * slope;
        rate * *mean / (square.sqrt() + self.epsilon)
    }

    /// The factor on the rate that makes up, at the step with that number, for means begun at zero.
    pub fn bias_correction(&self, step: i32) -> f32 {
        (1.0 - self.memory.1.powi(step)).sqrt() / (1.0 - self.memory.0.powi(step))
    }
}
