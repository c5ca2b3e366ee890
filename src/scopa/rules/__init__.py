"""The rules of Scopa: pure, immutable, and free of I/O."""
