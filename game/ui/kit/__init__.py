"""What every screen is made of. It knows neither puzzle."""
