"""What is kept between runs: the save file, typed settings, and upgrades of old saves. It knows no puzzle."""
