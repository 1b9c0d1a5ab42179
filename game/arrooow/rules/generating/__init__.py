"""Making new boards, and grading how fair they are."""
