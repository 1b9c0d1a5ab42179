"""What is kept between runs: the save file, results, and typed settings."""
