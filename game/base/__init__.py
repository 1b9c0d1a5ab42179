"""What every layer shares: errors, translation, files, keys and chapter files. It knows no puzzle."""
