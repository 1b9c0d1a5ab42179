"""The screens of Make 10."""
