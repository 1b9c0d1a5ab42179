"""Reading boards from text, however it was typed, pasted or saved."""
