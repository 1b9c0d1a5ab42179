"""Reading the deals and answers that people write."""
