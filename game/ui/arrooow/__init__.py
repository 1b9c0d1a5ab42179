"""The screens of Arrooow."""
