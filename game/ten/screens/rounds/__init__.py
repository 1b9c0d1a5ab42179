"""The screens of Countdown's rounds: one for each part of a run."""
