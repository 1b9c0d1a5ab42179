"""Why a position is lost, and why a tap loses."""
